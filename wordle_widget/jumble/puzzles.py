"""The Jumble's puzzles, each a word with a clue, and how they are loaded and checked."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Union

from wordle_widget.display.messages import hiding_the_traceback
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

MIN_LETTERS, MAX_LETTERS = 3, 24
MAX_PUZZLES = 50_000
MAX_FILE_BYTES = 10_000_000

# Spaces, apostrophes and hyphens, as in "ice cream", "o'clock" and "merry-go-round".
_GAPS = re.compile(r"[\s'’‐–-]+")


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
    letters: tuple[str, ...] = field(repr=False)  # one for each tile
    shape: tuple[int, ...] = field(repr=False)  # each part's length: (3, 5) for "ice cream"


class Puzzles(ResultTable[Puzzle]):
    """A table of puzzles, with a row for each word and its clue."""

    _row_type = Puzzle
    _header = ("Word", "Clue")

    def _text_cells(self, row: Puzzle) -> list[object]:
        return [row.word, row.clue]


PuzzleSource = Union[Mapping[str, str], FilePath, Puzzles, "pandas.DataFrame", None]
Columns = Sequence[str | int] | None


def letters_of(text: str) -> tuple[str, ...]:
    """The letters of a text, one for each tile. Spaces, hyphens and apostrophes get no tile.

    >>> "".join(letters_of("Jack-o'-lantern pie"))
    'jackolanternpie'
    """
    return tuple(split_letters(_GAPS.sub("", normalise(text))))


@hiding_the_traceback()
def load_puzzles(
    source: PuzzleSource,
    encoding: str | None = None,
    columns: Columns = None,
    *,
    header: bool | None = None,
    sheet: Sheet = None,
    skip_unplayable: bool = True,
) -> tuple[Puzzles, Skipped]:
    """Read puzzles from a file, a pandas table or a dict. With no source, give the bundled ones.

    Returns the puzzles, and what was left out. Raises ValueError if none can be played.
    `JumbleGame` describes the arguments. `encoding` is ignored unless the source is a file.
    """
    require_header_argument(header)
    # These mean nothing for a dict. header=False is let through, since a dict has no header.
    table_options = {"columns": columns, "sheet": sheet, "header": header or None}
    given_options = [name for name, value in table_options.items() if value is not None]
    account = Account()
    with account.warning_of_doubts():
        if isinstance(source, str | os.PathLike) or is_pandas(source):
            wanted = Wanted(*_word_and_clue_columns(columns), header, is_puzzles=True)
            table = read_table(source, MAX_FILE_BYTES, encoding=encoding, sheet=sheet)
            name = table.name
            entries = entries_of(table, wanted, account)
        elif given_options:
            raise TypeError(f"{given_options[0]}= needs a file or a DataFrame")
        elif source is None:
            return _bundled_puzzles(), account.skipped()
        else:
            name = "The dict"
            entries = _entries_of_mapping(source)
        puzzles = _playable_puzzles(entries, account)
        if not skip_unplayable:
            account.refuse_unplayable(name)
        if not puzzles:
            raise account.nothing_left(f"{name} has no puzzles, each a word and its clue")
    return Puzzles(puzzles, counted(len(puzzles), "puzzle")), account.skipped()


def _word_and_clue_columns(columns: Columns) -> tuple[Column, Column]:
    """Check the `columns` argument, and return the word's column and the clue's, or two Nones."""
    if columns is None:
        return None, None
    if isinstance(columns, str) or len(set(columns)) != 2:
        raise TypeError('columns must name the word\'s and the clue\'s, as in ("Word", "Clue")')
    word, clue = columns
    for column in columns:
        require_column_argument("Each item of columns", column)
    return word, clue


@cache
def english_anagrams() -> frozenset[str]:
    """The English words that a puzzle's letters might spell by accident."""
    listed = (DATA / "en-anagrams.txt").read_text(encoding="utf-8").split()
    return frozenset([*listed, *WordList.builtin().guesses])


@cache
def _bundled_puzzles() -> Puzzles:
    """The puzzles that ship with the package."""
    puzzles, _ = load_puzzles(DATA / "en-jumble.txt")
    return puzzles


def _entries_of_mapping(source: object) -> Iterator[Entry]:
    """An entry for each word and clue of a dict, or of another Jumble's table of puzzles."""
    if isinstance(source, Puzzles):
        source = {puzzle.word: puzzle.clue for puzzle in source}
    if not isinstance(source, Mapping):
        raise TypeError(
            f"puzzles must be a {{word: clue}} mapping or a path, not {type(source).__name__}"
        )
    numbered = enumerate(source.items(), start=1)
    return (Entry(f"item {number}", word, clue) for number, (word, clue) in numbered)


def _playable_puzzles(entries: Iterable[Entry], account: Account) -> list[Puzzle]:
    """Make a puzzle of each entry that can be played, and note the others in `account`.

    Of entries with the same letters, only the first is kept. More than `MAX_PUZZLES` is an error.
    """
    puzzles: dict[tuple[str, ...], Puzzle] = {}  # by their letters
    make_puzzle = cache(_make_puzzle)  # so that a huge file of repeated lines is still quick
    for place, word, clue in entries:
        puzzle = make_puzzle(word, _checked_clue(word, clue))
        if not puzzle.word:
            fault = f"{place} has no word for the clue {clue[:40]!r}"
            account.unplayable(clue, phrase("no word"), fault)
        elif objection := _why_unplayable(puzzle):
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


def _checked_clue(word: str, clue: object) -> str:
    """The clue, which must be a string."""
    if not isinstance(clue, str):
        raise TypeError(f"The clue for {word!r} must be a string, not {type(clue).__name__}")
    return clue


def _make_puzzle(word: str, clue: str) -> Puzzle:
    """A puzzle for a word and its clue, with their Unicode and spacing normalised."""
    word = " ".join(normalise(word).split())
    shape = tuple(len(split_letters(part)) for part in _GAPS.split(word) if part)
    clue = " ".join(unicodedata.normalize("NFC", clue).split())
    return Puzzle(word, clue, letters_of(word), shape)


def _why_unplayable(puzzle: Puzzle) -> tuple[str, str] | None:
    """Why a puzzle cannot be played, or None if it can.

    The first text is the short reason for `skipped`, and the second is for an error message.
    """
    if others := [character for character in puzzle.letters if not is_letter(character)]:
        return phrase("not only letters"), f"has {others[0]!r} in it, which is not a letter"
    if len(puzzle.letters) < MIN_LETTERS or len(set(puzzle.letters)) == 1:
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
