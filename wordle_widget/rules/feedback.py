"""A scored guess: its letters, and a mark for each."""

from collections.abc import Iterable, Sequence
from dataclasses import InitVar, dataclass
from enum import StrEnum

from wordle_widget.display import html
from wordle_widget.locales.phrases import phrase
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.words.alphabet import ANY_LETTERS, Alphabet
from wordle_widget.words.letters import split_letters


class Mark(StrEnum):
    """What a tile says about its letter.

    Attributes
    ----------
    CORRECT : Mark
        Green: it is in this place.
    PRESENT : Mark
        Yellow: it is in another place.
    ABSENT : Mark
        Grey: the answer has no more of it.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.score("cat", "cot").marks[0] is ww.Mark.CORRECT
    True
    """

    ABSENT = "absent"
    PRESENT = "present"
    CORRECT = "correct"


WORST_TO_BEST = tuple(Mark)
SYMBOLS = {Mark.ABSENT: "-", Mark.PRESENT: "Y", Mark.CORRECT: "G"}
COLOUR_NAMES = {
    Mark.ABSENT: phrase("grey"),
    Mark.PRESENT: phrase("yellow"),
    Mark.CORRECT: phrase("green"),
}
HIGH_CONTRAST_NAMES = COLOUR_NAMES | {Mark.PRESENT: phrase("blue"), Mark.CORRECT: phrase("orange")}
SQUARES = {Mark.ABSENT: "⬜", Mark.PRESENT: "🟨", Mark.CORRECT: "🟩"}


@dataclass(frozen=True, repr=False)
class Feedback(HasInternalNames):
    """One row of the board, as `score` and `guess` give it.

    Parameters
    ----------
    word : str
        The guess.
    marks : tuple of Mark, or str
        One for each letter. They may be given as a pattern.
    drawn_in : Alphabet, optional
        Whose capitals its tiles show.

    Raises
    ------
    ValueError
        If there is not one mark for each letter.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> row = ww.Feedback("speed", "--Y-Y")
    >>> row.emoji, row.solved
    ('⬜⬜🟨⬜🟨', False)
    """

    _internal = ("alphabet", "drawn_in", "tiles")

    word: str
    marks: tuple[Mark, ...]
    drawn_in: InitVar[Alphabet] = ANY_LETTERS
    _alphabet = ANY_LETTERS  # not a field: rows are equal however they are drawn

    def __post_init__(self, drawn_in: Alphabet) -> None:
        object.__setattr__(self, "_alphabet", drawn_in)  # the only way into a frozen dataclass
        # Scoring makes many rows whose marks are right already, so those are not parsed.
        are_marks = type(self.marks) is tuple and set(map(type, self.marks)) == {Mark}
        if not (are_marks and len(self.marks) == len(split_letters(self.word))):
            object.__setattr__(self, "marks", _parse_marks(self.word, self.marks))

    @property
    def alphabet(self) -> Alphabet:
        """The alphabet whose capitals the tiles show."""
        return self._alphabet

    @property
    def letters(self) -> Sequence[str]:
        """The word, one tile at a time."""
        return tuple(split_letters(self.word))

    @property
    def pattern(self) -> str:
        """The marks as text: `G` correct, `Y` present, `-` absent."""
        return "".join(SYMBOLS[mark] for mark in self.marks)

    @property
    def code(self) -> int:
        """The marks in base 3, with the first tile lowest: 0 absent, 1 present, 2 correct."""
        return sum(WORST_TO_BEST.index(mark) * 3**place for place, mark in enumerate(self.marks))

    @property
    def emoji(self) -> str:
        """The marks as coloured squares."""
        return "".join(SQUARES[mark] for mark in self.marks)

    @property
    def solved(self) -> bool:
        """Whether every tile is correct."""
        return self.marks.count(Mark.CORRECT) == len(self.marks)

    def positions(self, mark: Mark) -> tuple[int, ...]:
        """The tiles that have a mark.

        Parameters
        ----------
        mark : Mark
            Or its name.

        Returns
        -------
        tuple of int
            Their places, from 0.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.score("speed", "abide").positions(ww.Mark.PRESENT)
        (2, 4)
        """
        wanted = Mark(mark)
        return tuple(index for index, given in enumerate(self.marks) if given is wanted)

    def tiles(self) -> list[html.Tile]:
        """The row as tiles to draw, each with a capital letter and its mark."""
        pairs = zip(self.letters, self.marks, strict=True)
        return [html.Tile(self._alphabet.capital(letter), mark.value) for letter, mark in pairs]

    def __repr__(self) -> str:
        return f"<Feedback {self.word} {self.pattern}>"

    def __str__(self) -> str:
        return f"{self._alphabet.in_capitals(self.word)} {self.pattern}"

    def _repr_html_(self) -> str:
        return html.board([self.tiles()])


def _parse_marks(word: str, given: Iterable[object]) -> tuple[Mark, ...]:
    """A mark for each letter of a word, from marks, their names, or a pattern such as "--Y-G"."""
    known = {name: mark for mark, symbol in SYMBOLS.items() for name in (mark, symbol.lower())}
    names = [str(each).lower() for each in given]
    if len(names) != len(split_letters(word)) or any(name not in known for name in names):
        raise ValueError(f"{word!r} needs a Mark, or G, Y or -, for each letter, not {given!r}")
    return tuple(known[name] for name in names)


def update_best_marks(best: dict[str, Mark], row: Feedback) -> None:
    """Add a row to `best`, which keeps each letter's best mark so far, to colour the keys."""
    for letter, mark in zip(row.letters, row.marks, strict=True):
        best[letter] = max(mark, best.get(letter, mark), key=WORST_TO_BEST.index)
