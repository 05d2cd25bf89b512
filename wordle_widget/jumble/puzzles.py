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
from wordle_widget.words.reading.clue_columns import Columns, clue_entries
from wordle_widget.words.reading.files import FilePath, is_pandas, read_source
from wordle_widget.words.reading.table_sources import table_of
from wordle_widget.words.reading.tables import Entry
from wordle_widget.words.word_list import WordList

if TYPE_CHECKING:
    import pandas

MAX_LETTERS, MAX_CLUE_LENGTH, MAX_PUZZLES = 24, 500, 50_000
_BREAKS = re.compile(r"[\s'’‐–-]+")

MAX_FILE_BYTES = 10_000_000


@dataclass(frozen=True)
class Puzzle:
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
    source: PuzzleSource, encoding: str | None = None, columns: Columns = None
) -> Puzzles:
    if isinstance(source, str | os.PathLike) or is_pandas(source):
        if columns is not None and (isinstance(columns, str) or len(set(columns)) != 2):
            raise TypeError('columns must name the word\'s and the clue\'s, as in ("Word", "Clue")')
        text = read_source(source, encoding, MAX_FILE_BYTES)
        table = table_of(source, text, MAX_FILE_BYTES, is_list=False)
        return _checked(clue_entries(table, columns))
    if columns is not None:
        raise TypeError("columns= needs a file or a DataFrame")
    if source is None:
        return _bundled()
    if isinstance(source, Puzzles):
        source = {puzzle.word: puzzle.clue for puzzle in source}
    if isinstance(source, Mapping):
        return _checked(Entry("puzzles", word, clue) for word, clue in source.items())
    raise TypeError(
        f"puzzles must be a {{word: clue}} mapping or a path, not {type(source).__name__}"
    )


@cache
def english_anagrams() -> frozenset[str]:
    """Real words that the letters of another word might spell."""
    listed = (DATA / "en-anagrams.txt").read_text(encoding="utf-8").split()
    return frozenset([*listed, *WordList.builtin().guesses])


@cache
def _bundled() -> Puzzles:
    return load_puzzles(DATA / "en-jumble.txt")


def _checked(entries: Iterable[Entry]) -> Puzzles:
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    for place, word, clue in entries:
        if not isinstance(clue, str):
            raise TypeError(f"The clue for {word!r} must be a string, not {type(clue).__name__}")
        word = " ".join(normalise(word).split())
        shape = tuple(len(split_letters(part)) for part in _BREAKS.split(word) if part)
        clue = " ".join(unicodedata.normalize("NFC", clue).split())
        puzzle = Puzzle(word, clue, letters_of(word), shape)
        if puzzles.setdefault(puzzle.letters, puzzle) != puzzle:
            raise ValueError(f"{place}: {word!r} is listed twice, with different clues or spacing")
        if objection := _objection(puzzle):
            raise ValueError(f"{place}: {word[:40]!r} {objection}")
        if len(puzzles) > MAX_PUZZLES:
            raise ValueError(f"Too many puzzles: the limit is {MAX_PUZZLES:,}")
    if not puzzles:
        raise ValueError("There are no puzzles")
    return Puzzles(puzzles.values(), counted(len(puzzles), "puzzle"))


def _objection(puzzle: Puzzle) -> str | None:
    if others := [character for character in puzzle.letters if not is_letter(character)]:
        return f"has {others[0]!r} in it, which is not a letter"
    if len(puzzle.letters) < 3 or len(set(puzzle.letters)) == 1:
        return "cannot be scrambled: every arrangement is the word or its reverse"
    if len(puzzle.letters) > MAX_LETTERS:
        return f"is too long: the limit is {MAX_LETTERS} letters"
    if not puzzle.clue:
        return "has no clue"
    if len(puzzle.clue) > MAX_CLUE_LENGTH:
        return f"has too long a clue: the limit is {MAX_CLUE_LENGTH} characters"
    return None
