"""Words with clues, for the Jumble."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Union

from wordle_widget.display.messages import only_the_sentence
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted
from wordle_widget.words.alphabet import DATA
from wordle_widget.words.letters import is_letter, normalise, split_letters
from wordle_widget.words.reading.account import Account
from wordle_widget.words.reading.files import FilePath, is_pandas
from wordle_widget.words.reading.formats import table_of, text_of
from wordle_widget.words.reading.layout import require_header_argument
from wordle_widget.words.reading.puzzle_entries import Columns, puzzle_entries
from wordle_widget.words.reading.skipping import LISTED_TWICE, Skipped
from wordle_widget.words.reading.tables import Entry
from wordle_widget.words.word_list import WordList

if TYPE_CHECKING:
    import pandas

MAX_LETTERS, MAX_CLUE_LENGTH, MAX_PUZZLES = 24, 500, 50_000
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
    skip_unplayable: bool = False,
) -> tuple[Puzzles, Skipped]:
    require_header_argument(header)
    told = Account(skip_unplayable=skip_unplayable)
    if isinstance(source, str | os.PathLike) or is_pandas(source):
        if columns is not None and (isinstance(columns, str) or len(set(columns)) != 2):
            raise TypeError('columns must name the word\'s and the clue\'s, as in ("Word", "Clue")')
        text = text_of(source, encoding, MAX_FILE_BYTES)
        table = table_of(source, text, MAX_FILE_BYTES, is_list=False)
        with told.told():
            entries = puzzle_entries(table, columns, header, told)
            return _playable(table.name, entries, told), told.skipped
    if columns is not None or header:
        raise TypeError(f"{'header' if header else 'columns'}= needs a file or a DataFrame")
    if source is None:
        return _bundled(), told.skipped
    return _playable("puzzles", _given_entries(source), told), told.skipped


@cache
def english_anagrams() -> frozenset[str]:
    """Real words that the letters of another word might spell."""
    listed = (DATA / "en-anagrams.txt").read_text(encoding="utf-8").split()
    return frozenset([*listed, *WordList.builtin().guesses])


@cache
def _bundled() -> Puzzles:
    return load_puzzles(DATA / "en-jumble.txt")[0]


def _given_entries(source: object) -> Iterable[Entry]:
    if isinstance(source, Puzzles):
        source = {puzzle.word: puzzle.clue for puzzle in source}
    if not isinstance(source, Mapping):
        raise TypeError(
            f"puzzles must be a {{word: clue}} mapping or a path, not {type(source).__name__}"
        )
    return (Entry(f"item {at}", *pair) for at, pair in enumerate(source.items(), 1))


def _playable(name: str, entries: Iterable[Entry], told: Account) -> Puzzles:
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    made = cache(_puzzle)  # for a file of little but repeats
    for place, word, clue in entries:
        puzzle = made(word, _checked(word, clue))
        if not puzzle.word:
            told.unplayable(clue, "no word", f"{place} has no word for the clue {clue[:40]!r}")
        elif objection := _objection(puzzle):
            reason, fault = objection
            told.unplayable(word, reason, f"{place}: {puzzle.word[:40]!r} {fault}")
        elif puzzle.letters not in puzzles:
            puzzles[puzzle.letters] = puzzle
        elif puzzles[puzzle.letters] == puzzle:
            told.skipped.add(LISTED_TWICE, word)
        else:
            fault = "is listed twice, with different clues or spacing"
            told.unplayable(word, LISTED_TWICE, f"{place}: {puzzle.word!r} {fault}")
        if len(puzzles) + told.fault_count > MAX_PUZZLES:
            raise ValueError(f"Too many puzzles: the limit is {MAX_PUZZLES:,}")
    told.refuse_unplayable(name)
    if not puzzles:
        raise told.skipped.nothing_left("There are no puzzles")
    return Puzzles(puzzles.values(), counted(len(puzzles), "puzzle"))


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
        return "not only letters", f"has {others[0]!r} in it, which is not a letter"
    if len(puzzle.letters) < 3 or len(set(puzzle.letters)) == 1:
        fault = "cannot be scrambled: every arrangement is the word or its reverse"
        return "cannot be scrambled", fault
    if len(puzzle.letters) > MAX_LETTERS:
        return "too long", f"is too long: the limit is {MAX_LETTERS} letters"
    if not puzzle.clue:
        return "no clue", "has no clue"
    if len(puzzle.clue) > MAX_CLUE_LENGTH:
        return "too long a clue", f"has too long a clue: the limit is {MAX_CLUE_LENGTH} characters"
    return None
