"""How one guess sorts the possible answers into groups."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from math import fsum, inf, log2

from wordle_widget.display import html, svg
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, percent
from wordle_widget.games.base import Board
from wordle_widget.games.game import Game, position_in_play
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.position import Position, Status
from wordle_widget.words.given_words import as_words


@dataclass(frozen=True)
class Group:
    """A row of `groups`.

    Attributes
    ----------
    guess, pattern : str
        The guess and its colours. Several guesses, and their patterns, are joined by spaces.
    size : int
        How many answers give this pattern.
    words : tuple of str
        Those answers.
    probability : float
        The chance of this pattern.
    bits : float
        What it tells: −log₂ of that chance.
    """

    guess: str
    pattern: str
    size: int
    words: tuple[str, ...]
    probability: float
    bits: float
    rows: tuple[Feedback, ...] = field(repr=False)
    chance_shown: str = field(repr=False)  # exact where it can be, so that a sum can be checked


class Groups(ResultTable[Group]):
    """What `groups` gives: a table of `Group`."""

    _row_type = Group
    _header = ("Clues", "Answers", "Probability", "Bits", "Such as")

    @property
    def bits(self) -> float:
        """The groups' bits, on average."""
        return fsum(row.probability * row.bits for row in self if row.probability)

    def to_svg(self) -> str:
        """A histogram: a bar for each group's chance, above its pattern. It has up to 243 bars.

        Returns
        -------
        str
            A standalone SVG, to write to a file as UTF-8 or to show with `IPython.display.SVG`.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.groups(ww.Position(), "crane").to_svg()[:4]
        '<svg'
        """
        columns = [
            svg.Column(group.probability, group.size, [row.tiles() for row in group.rows])
            for group in self
        ]
        return svg.histogram(columns, self._caption, self._note)

    def _text_cells(self, row: Group) -> list[object]:
        """A row's cells for plain text."""
        figures = [row.size, row.chance_shown, f"{row.bits:.2f}"]
        return [row.pattern, *figures, self._some_of(row.words)]

    def _html_cells(self, row: Group) -> list[object]:
        """A row's cells for HTML, with the pattern as tiles and the chance as a bar."""
        clues = html.lines(html.tiles(each.tiles(), size=20) for each in row.rows)
        bar = html.bar(row.probability, self[0].probability, row.chance_shown)
        _pattern, size, _chance, bits, examples = self._text_cells(row)
        return [clues, size, bar, bits, examples]


def groups(position_or_game: Position | Game | Board[Game], guess: str | Iterable[str]) -> Groups:
    """How a guess sorts the possible answers, by the colours that each would give.

    Parameters
    ----------
    position_or_game : Position, Game or Wordle
        Only what the player knows is used.
    guess : str or list of str
        A guess, or several that are played in turn.

    Returns
    -------
    Groups
        A row for each group, the likeliest first.

    Raises
    ------
    InvalidGuess
        If a guess may not be played.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.groups(ww.Position(), "crane")[0].pattern
    '-----'
    """
    start = position_in_play(position_or_game)
    guesses = checked_guesses(start, guess)
    rows = [_group(start, guesses, outcome) for outcome in _outcomes_after(start, guesses)]
    rows.sort(key=lambda group: -group.probability)
    spell = start.words.spelling
    answers = counted(len(start.candidates), "answer")
    caption = (
        f"{' then '.join(map(spell, guesses))} sorts {answers} into {counted(len(rows), 'group')}"
    )
    note = f"On average: {Groups(rows).bits:.3f} bits, the sum of probability × bits."
    return Groups(rows, caption, note, spell)


def _outcomes_after(start: Position, guesses: list[str]) -> list[Position]:
    """Every position that playing these guesses in turn can reach. A game may end on the way."""
    outcomes = [start]
    for word in guesses:
        following = (
            position.outcomes(word) if position.status is Status.PLAYING else [position]
            for position in outcomes
        )
        outcomes = list(chain.from_iterable(following))
    return outcomes


def _group(start: Position, guesses: list[str], outcome: Position) -> Group:
    """The group of answers for which these guesses lead from `start` to `outcome`."""
    chances = start.probabilities
    played = outcome.history[len(start.history) :]
    words = tuple(outcome.probabilities)
    chance = fsum(map(chances.__getitem__, words))
    fraction = "" if start.words.is_weighted else f"{len(words):,}/{len(chances):,}, "
    return Group(
        guess=" ".join(guesses),
        pattern=" ".join(row.pattern for row in played),
        size=len(words),
        words=words,
        probability=chance,
        bits=abs(log2(chance)) if chance else inf,
        rows=played,
        chance_shown=fraction + percent(chance),
    )


def checked_guesses(start: Position, given: str | Iterable[str]) -> list[str]:
    """A user's guess or guesses as a list, each normalised and checked to be legal at `start`."""
    if isinstance(given, str):
        return [start.checked(given)]
    words = [start.checked(x, failing="cannot be played") for x in as_words(given, "The guesses")]
    if not words:
        raise ValueError("Give at least one guess")
    return words
