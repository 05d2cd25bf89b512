"""Words with clues, for the Jumble."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Union

from wordle_widget.display.messages import only_the_sentence
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted
from wordle_widget.locales.phrases import phrase
from wordle_widget.tables.files import FilePath, is_pandas
from wordle_widget.tables.reading import read_table
from wordle_widget.tables.table import Column, Sheet
from wordle_widget.words.account import LISTED_TWICE, Account, Skipped
from wordle_widget.words.alphabet import DATA
from wordle_widget.words.from_table import (
    Entry,
    entries_of,
    require_column_argument,
    require_header_argument,
)
from wordle_widget.words.layout import Wanted
from wordle_widget.words.letters import is_letter, normalise, split_letters
from wordle_widget.words.limits import MAX_CLUE_LENGTH
from wordle_widget.words.word_list import WordList

if TYPE_CHECKING:
    import pandas

MAX_LETTERS, MAX_PUZZLES = 24, 50_000
_BREAKS = re.compile(r"[\s'’‐–-]+")

MAX_FILE_BYTES = 10_000_000


@dataclass(frozen=True)
class Puzzle:
    """A row of a Jumble's `puzzles`. Another Jumble can be given that table.

    Attributes
    ----------
    word, clue : str
        As they were read.
    """

    word: str
    clue: str
    letters: tuple[str, ...] = field(repr=False)
    shape: tuple[int, ...] = field(repr=False)  # the length of each part, as in "ice cream"


class Puzzles(ResultTable[Puzzle]):
    _row_type = Puzzle
    _header = ("Word", "Clue")

    def _cells(self, row: Puzzle) -> list[object]:
        return [row.word, row.clue]


PuzzleSource = Union[Mapping[str, str], FilePath, Puzzles, "pandas.DataFrame", None]
Columns = Sequence[str | int] | None


def letters_of(text: str) -> tuple[str, ...]:
    """Spaces, hyphens and apostrophes are gaps in the row, and not tiles."""
    return tuple(split_letters(_BREAKS.sub("", normalise(text))))


@only_the_sentence()
def load_puzzles(
    source: PuzzleSource,
    encoding: str | None = None,
    columns: Columns = None,
    *,
    header: bool | None = None,
    sheet: Sheet = None,
    skip_unplayable: bool = True,
) -> tuple[Puzzles, Skipped]:
    """Read a file, a pandas table or a dict. With no source, the bundled puzzles."""
    require_header_argument(header)
    of_a_table = {"columns": columns, "sheet": sheet, "header": header or None}
    given = [name for name, value in of_a_table.items() if value is not None]
    account = Account()
    with account.warning_of_doubts():
        if isinstance(source, str | os.PathLike) or is_pandas(source):
            wanted = Wanted(*_word_and_clue(columns), header, is_puzzles=True)
            table = read_table(source, MAX_FILE_BYTES, encoding=encoding, sheet=sheet)
            name, entries = table.name, entries_of(table, wanted, account)
        elif given:
            raise TypeError(f"{given[0]}= needs a file or a DataFrame")
        elif source is None:
            return _bundled(), account.skipped()
        else:
            name, entries = "The dict", _given_entries(source)
        puzzles = _playable(entries, account)
        if not skip_unplayable:
            account.refuse_unplayable(name)
        if not puzzles:
            raise account.nothing_left(f"{name} has no puzzles, each a word and its clue")
    return Puzzles(puzzles, counted(len(puzzles), "puzzle")), account.skipped()


def _word_and_clue(columns: Columns) -> tuple[Column, Column]:
    if columns is None:
        return None, None
    if isinstance(columns, str) or len(set(columns)) != 2:
        raise TypeError('columns must name the word\'s and the clue\'s, as in ("Word", "Clue")')
    word, clue = columns
    for column in columns:
        require_column_argument("Each of columns", column)
    return word, clue


@cache
def english_anagrams() -> frozenset[str]:
    """Real words that the letters of another word might spell."""
    listed = (DATA / "en-anagrams.txt").read_text(encoding="utf-8").split()
    return frozenset([*listed, *WordList.builtin().guesses])


@cache
def _bundled() -> Puzzles:
    return load_puzzles(DATA / "en-jumble.txt")[0]


def _given_entries(source: object) -> Iterator[Entry]:
    if isinstance(source, Puzzles):
        source = {puzzle.word: puzzle.clue for puzzle in source}
    if not isinstance(source, Mapping):
        raise TypeError(
            f"puzzles must be a {{word: clue}} mapping or a path, not {type(source).__name__}"
        )
    return (Entry(f"item {at}", *pair) for at, pair in enumerate(source.items(), 1))


def _playable(entries: Iterable[Entry], account: Account) -> list[Puzzle]:
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    made = cache(_puzzle)  # for a file of little but repeats
    for place, word, clue in entries:
        puzzle = made(word, _checked(word, clue))
        if not puzzle.word:
            fault = f"{place} has no word for the clue {clue[:40]!r}"
            account.unplayable(clue, phrase("no word"), fault)
        elif objection := _objection(puzzle):
            reason, fault = objection
            account.unplayable(word, reason, f"{place}: {puzzle.word[:40]!r} {fault}")
        elif puzzle.letters not in puzzles:
            puzzles[puzzle.letters] = puzzle
        elif puzzles[puzzle.letters] == puzzle:
            account.leave_out(LISTED_TWICE, word)
        else:
            fault = "is listed twice, with different clues or spacing"
            account.unplayable(word, LISTED_TWICE, f"{place}: {puzzle.word!r} {fault}")
        if len(puzzles) + len(account.faults) > MAX_PUZZLES:
            raise ValueError(f"Too many puzzles: the limit is {MAX_PUZZLES:,}")
    return list(puzzles.values())


def _checked(word: str, clue: object) -> str:
    if not isinstance(clue, str):
        raise TypeError(f"The clue for {word!r} must be a string, not {type(clue).__name__}")
    return clue


def _puzzle(word: str, clue: str) -> Puzzle:
    word = " ".join(normalise(word).split())
    shape = tuple(len(split_letters(part)) for part in _BREAKS.split(word) if part)
    clue = " ".join(unicodedata.normalize("NFC", clue).split())
    return Puzzle(word, clue, letters_of(word), shape)


def _objection(puzzle: Puzzle) -> tuple[str, str] | None:
    """The reason to give in `skipped`, and the fault to give in an error."""
    if others := [character for character in puzzle.letters if not is_letter(character)]:
        return phrase("not only letters"), f"has {others[0]!r} in it, which is not a letter"
    if len(puzzle.letters) < 3 or len(set(puzzle.letters)) == 1:
        fault = "cannot be scrambled: every arrangement is the word or its reverse"
        return phrase("cannot be scrambled"), fault
    if len(puzzle.letters) > MAX_LETTERS:
        return phrase("too long"), f"is too long: the limit is {MAX_LETTERS} letters"
    if not puzzle.clue:
        return phrase("no clue"), "has no clue"
    if len(puzzle.clue) > MAX_CLUE_LENGTH:
        fault = f"has too long a clue: the limit is {MAX_CLUE_LENGTH} characters"
        return phrase("too long a clue"), fault
    return None
