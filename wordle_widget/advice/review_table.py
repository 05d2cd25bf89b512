"""The table that `review` returns, and how its figures are shown."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from wordle_widget.advice.judge import Appraisal
from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.locales.phrases import figure, joined, phrase
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.position import Position

TOP_SKILL = 99  # for a move that cost nothing

_MEANINGS = phrase(
    "Par is the guesses that best play takes, on average. "
    "Cost is how much longer your choice made the game, on average, than the best word would have. "
    "Skill is 99 for a choice that cost nothing, and 0 for one that cost a whole guess. "
    "Luck is the guesses that the colours saved you, or lost you. Each bit halves the words left."
)
_ESTIMATE = phrase("* An estimate.")
_RISKY = phrase("† No sure win was found with this move, so its figures assume extra rows.")


@dataclass(frozen=True)
class Move:
    """A row of a `Review`.

    Attributes
    ----------
    word, pattern : str
        The guess and its colours.
    candidates : tuple of str
        The answers that fit after it, the likeliest first.
    words_left : int
        How many candidates there are.
    cost : float
        How much longer it made the game, on average, than the best move would have.
    skill : int
        99 × (1 − cost), and at least 0. It is 0 for a last guess that could not win.
    luck : float
        The guesses that its colours saved, against the average.
    best : str
        The best move: this one if none is better, or else the most familiar of equals.
    bits, expected_bits : float
        What its colours told, and would tell on average.
    cost_is_estimate, luck_is_estimate : bool
        Whether the figure is not proven. It is then drawn with *.
    is_risky : bool
        Whether no sure win was found with it, so that play is counted past the limit. It is then
        drawn with †.
    position : Position
        What the player knew before it, to go on from with `suggest`, `solve` or a `Helper`.
    """

    word: str
    pattern: str
    words_left: int
    cost: float
    luck: float
    best: str
    cost_is_estimate: bool
    luck_is_estimate: bool
    is_risky: bool
    skill: int
    candidates: tuple[str, ...]
    bits: float
    expected_bits: float
    feedback: Feedback = field(repr=False)
    position: Position = field(repr=False)

    @property
    def cost_shown(self) -> str:
        """The cost as text, with † if the move is risky, or else with * if it is an estimate."""
        cost = f"{self.cost:.2f}"
        return figure(f"{cost}†" if self.is_risky else _starred(cost, self.cost_is_estimate))

    @property
    def luck_shown(self) -> str:
        """The luck as text, with its sign, and with * if it is an estimate."""
        return figure(_starred(format_luck(self.luck), self.luck_is_estimate))


class Review(ResultTable[Move]):
    """What `review` gives: a table of `Move`.

    For a won game, guesses taken = par + total cost − total luck.

    Attributes
    ----------
    moves : tuple of Move
        The rows.
    par : float
        The guesses that best play takes, on average.
    par_is_estimate : bool
        Whether that figure is not proven.
    answer : str or None
        None while it is not known.
    """

    _internal = ("best_shown", "has_an_unknown_word", "is_a_win_assumed", "is_whole")

    is_a_win_assumed = False  # the text had no clues, so its last word was taken as the answer
    has_an_unknown_word = False  # a word that was typed is not listed, and may be misspelt
    is_whole = True  # false in a slice of the review
    _row_type = Move
    _header = ("Guess", "Skill", "Cost", "Luck", "Best", "Bits (expected)", "Words left")

    def __init__(
        self,
        moves: list[Move],
        opening: Appraisal,
        play_best: Callable[[], Iterable[Feedback]],
        spell: Callable[[str], str],
        answer: str | None,
        remarks: str,
    ) -> None:
        self._play_best = play_best  # slow, so it is called only when `best_play` is wanted
        self.answer = answer
        self.par, self.par_is_estimate = opening.expected, not opening.is_exact
        par = figure(_starred(f"{self.par:.2f}", self.par_is_estimate))
        caption = joined([phrase("Par: {par} guesses", par=par), remarks], ". ")
        super().__init__(moves, caption, spell=spell)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._rows

    def spelling(self, word: str) -> str:
        """A word as its list spells it."""
        return self._spell(word)

    @cached_property
    def best_play(self) -> tuple[Feedback, ...]:
        """The rows that the best words would have had. Empty while the answer is unknown."""
        return tuple(self._play_best())

    def best_shown(self, move: Move) -> str:
        """The best word in place of a move, as text, with * if the move's cost is an estimate."""
        return _starred(self._spell(move.best), move.cost_is_estimate)

    def legend(self) -> str:
        """What the figures mean, and what * and † mean if they are shown."""
        notes = [_MEANINGS]
        if self.par_is_estimate or any(m.cost_is_estimate or m.luck_is_estimate for m in self):
            notes.append(_ESTIMATE)
        if any(move.is_risky for move in self):
            notes.append(_RISKY)
        return joined(notes)

    def _keep_only(self, rows: tuple[Move, ...]) -> None:
        """Cut this copy down to some moves, for a slice."""
        super()._keep_only(rows)
        self.is_whole = False
        self.best_play = ()  # best play is a whole game, so a slice has none

    def _text_cells(self, row: Move) -> list[object]:
        """A row's cells for plain text."""
        words_left = f"{row.words_left:,}: {self._some_of(row.candidates, 3)}"
        return [
            f"{self._spell(row.word)} {row.pattern}",
            row.skill,
            row.cost_shown,
            row.luck_shown,
            self.best_shown(row),
            f"{row.bits:.1f} ({row.expected_bits:.1f})",
            "" if row.feedback.solved else words_left,
        ]

    def _html_cells(self, row: Move) -> list[object]:
        """A row's cells for HTML, with the guess as coloured tiles."""
        _guess, *others = self._text_cells(row)
        return [html.tiles(row.feedback.tiles(), size=28), *others]

    def __repr__(self) -> str:
        rows = ", ".join(f"{self._spell(row.word)} {row.pattern}" for row in self.best_play)
        return super().__repr__() + (f"\nBest play: {rows}" if rows else "")

    def _repr_html_(self) -> str:
        rows = [[html.tiles(row.tiles(), size=20)] for row in self.best_play]
        return html.stack(super()._repr_html_(), html.table(["Best play"], rows) if rows else "")


def format_luck(luck: float) -> str:
    """Luck to two decimal places, as in "+0.25" or "-1.00". Zero has no sign."""
    return f"{luck:+.2f}" if round(luck, 2) else "0.00"


def _starred(text: str, is_estimate: bool) -> str:
    """The text, with * after it if it is an estimate."""
    return f"{text}*" if is_estimate else text
