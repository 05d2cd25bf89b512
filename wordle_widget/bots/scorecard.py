"""How a strategy did against every answer."""

import copy
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from wordle_widget.display import html
from wordle_widget.display.results import ResultTable, data_frame
from wordle_widget.display.text import columns, counted, listed, printable, some_of
from wordle_widget.rules.position import Position
from wordle_widget.rules.strategy import MOST_GUESSES
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.support.read_only import ReadOnlyDict

if TYPE_CHECKING:
    import pandas

_HARDEST_KEPT = 10
_SHARED = "asked once for each position"


@dataclass(frozen=True, eq=False, repr=False)
class Scorecard(HasInternalNames):
    """How a bot did, as `benchmark` gives it.

    A lost game counts as one guess more than it was allowed, so that losing never looks better than
    winning.

    Attributes
    ----------
    name : str
        The bot's.
    games : dict
        From each answer to the words played.
    errors : dict
        For each game that ended in a fault: what the bot said, and why it was refused.
    each_game : bool
        Whether each game was played apart. If not, the bot was asked once for each position.
    error : str or None
        Why it forfeited, and so lost every game.
    rank : int
        Its place by the mean, with forfeits last.
    gap, gap_error : float or None
        On a sample, how far its mean is behind the best bot's, and that gap's standard error, game
        by game.
    """

    _internal = ("hardest_as_spelt", "is_a_sample", "loss", "scores", "unplayed")

    name: str
    start: Position
    games: ReadOnlyDict[str, tuple[str, ...]]
    errors: ReadOnlyDict[str, str]
    each_game: bool = False
    is_a_sample: bool = False
    is_adversarial: bool = False
    unplayed: int = 0  # games, in a run that was stopped
    error: str | None = None
    rank: int = 1
    gap: float | None = None  # to the best of a comparison, on the same sample
    gap_error: float | None = None

    @property
    def total(self) -> int:
        """The guesses of all its games."""
        return sum(self.scores.values())

    @property
    def mean(self) -> float:
        """The guesses of a game on average, by the answers' weights unless they are a sample."""
        if self.is_a_sample or self.is_adversarial or self.unplayed:
            return self.total / len(self.scores)
        return self.start.mean_of(self.scores)

    @property
    def standard_error(self) -> float | None:
        """That of the mean, where the answers are a sample, or else None."""
        is_known = self.is_a_sample and not self.error
        return _standard_error(list(self.scores.values())) if is_known else None

    @property
    def loss(self) -> int:
        """What a lost game counts for."""
        return (self.start.guesses_left or MOST_GUESSES) + 1

    @property
    def worst(self) -> int:
        """The guesses of its longest game, so 7 if it lost one of six rows."""
        return max(self.scores.values())

    @property
    def failures(self) -> tuple[str, ...]:
        """The answers that it did not find."""
        return tuple(answer for answer in self.scores if answer not in self._wins)

    @property
    def distribution(self) -> dict[int, int]:
        """From guesses to the games won in so many."""
        return dict(sorted(Counter(self._wins.values()).items()))

    @property
    def hardest(self) -> tuple[str, ...]:
        """The ten answers that took longest."""
        return tuple(sorted(self.scores, key=lambda word: -self.scores[word])[:_HARDEST_KEPT])

    @cached_property
    def _wins(self) -> dict[str, int]:
        games = () if self.error else self.games.items()
        return {answer: len(words) for answer, words in games if words[-1:] == (answer,)}

    @cached_property
    def scores(self) -> dict[str, int]:
        """The guesses that each game counts for."""
        return ReadOnlyDict(dict.fromkeys(self.games, self.loss) | self._wins)

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each game.

        Returns
        -------
        DataFrame
            Take means of its `score`, in which a loss counts as it does in `mean`.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> card = ww.benchmark(ww.strategies.entropy, words=ww.WordList(["cat", "cot"]))
        >>> list(card.to_pandas())
        ['answer', 'guesses', 'won', 'played', 'score', 'error']
        """
        names, errors = ["answer", "guesses", "won", "played", "score", "error"], self.errors
        rows = (
            (x, len(words), x in self._wins, words, self.scores[x], errors.get(x, self.error))
            for x, words in self.games.items()
        )
        return data_frame((dict(zip(names, row, strict=True)) for row in rows), names)

    def hardest_as_spelt(self) -> list[str]:
        return list(map(self.start.words.spelling, self.hardest))

    def _summary(self) -> str:
        if self.error:
            return f"{printable(self.name)}: forfeited, since {self.error}"
        name = printable(self.name) + " against the adversary" * self.is_adversarial
        worst = f"{self.worst}" + " (a loss)" * bool(self.failures)
        figures = f"total {self.total:,}, mean {_mean(self)}, worst {worst}"
        return f"{name}: {figures}, {len(self.failures):,} lost, {_asked(self)}{_unplayed(self)}"

    def _notes(self) -> list[str]:
        notes = [f"Hardest: {', '.join(self.hardest_as_spelt())}.", *_meanings([self])]
        if errors := list(self.errors.values()):
            games = counted(len(errors), "game")
            notes.append(f"{games} ended in a fault: see .errors. The first: {errors[0][:300]}")
        return notes

    def __repr__(self) -> str:
        return f"<Scorecard of {self._summary()}>"

    def __str__(self) -> str:
        counts = [("Guesses", "Games"), *self.distribution.items(), ("lost", len(self.failures))]
        return "\n".join([self._summary(), columns(counts), *self._notes()])

    def _repr_html_(self) -> str:
        note = " ".join(self._notes())
        return html.table(["Guesses", "Games"], _chart([self]), self._summary(), note)


class Comparison(ResultTable[Scorecard]):
    """Several bots' results: a table of `Scorecard`, in the order given."""

    _header = ("Rank", "Strategy", "Total", "Mean", "Worst", "Lost", "Hardest")

    def __init__(self, scorecards: Sequence[Scorecard], note: str = "") -> None:
        """Equal means share a rank. A forfeit comes last, even where none finished."""
        means = [round(card.mean, 9) for card in scorecards if card.error is None]

        def rank(card: Scorecard) -> int:
            if card.error is not None:
                return len(means) + 1 if means else len(scorecards)
            return 1 + sum(mean < round(card.mean, 9) for mean in means)

        cards = [replace(card, rank=rank(card)) for card in scorecards]
        best = min(cards, key=lambda card: card.rank, default=None)
        cards = [_with_gap(card, best) for card in cards if best]
        caption = "Against the adversary" * any(card.is_adversarial for card in cards)
        super().__init__(cards, caption, note)

    def by_rank(self) -> "Comparison":
        """The same table, with the best first.

        Returns
        -------
        Comparison
            A new table.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> bots = {"stuck": lambda position: "cat", "entropy": ww.strategies.entropy}
        >>> ww.benchmark(bots, words=ww.WordList(["cat", "cot"])).by_rank()[0].name
        'entropy'
        """
        ranked: Comparison = copy.copy(self)
        ranked._rows = tuple(sorted(self, key=lambda card: card.rank))
        return ranked

    def legend(self) -> str:
        played = [card for card in self if not card.error]
        apart = [card.name for card in played if card.each_game]
        if 0 < len(apart) < len(played):
            asked = [f"Played game by game: {listed(apart)}. The others were {_SHARED}."]
        else:
            asked = [f"Each was {_asked(card)}." for card in played[:1]]
        return " ".join([*asked, *_meanings(self)])

    def _cells(self, row: Scorecard) -> list[object]:
        if row.error:
            return [row.rank, row.name, "", "", "", "", f"Forfeit: {row.error[:300]}"]
        gap = f", gap {row.gap:.2f} ± {row.gap_error:.2f}" if row.gap_error is not None else ""
        figures = [f"{row.total:,}", _mean(row) + gap, row.worst, len(row.failures)]
        return [row.rank, row.name + _unplayed(row), *figures, some_of(row.hardest_as_spelt(), 3)]

    def to_pandas(self) -> "pandas.DataFrame":
        """One row for each strategy."""
        names = ["name", "total", "mean", "worst", "lost", "rank", "error"]
        names += ["standard_error", "gap", "gap_error", "each_game"]
        rows = (
            {x: len(row.failures) if x == "lost" else getattr(row, x) for x in names}
            for row in self
        )
        return data_frame(rows, names)

    def _repr_html_(self) -> str:
        played = [row for row in self if not row.error]
        chart = html.table(["Guesses", *(row.name for row in played)], _chart(played))
        return html.stack(super()._repr_html_(), chart if played else "")


def _standard_error(figures: Sequence[int]) -> float | None:
    return stdev(figures) / sqrt(len(figures)) if len(figures) > 1 else None


def _with_gap(card: Scorecard, best: Scorecard) -> Scorecard:
    """Game by game, since a hard answer is hard for both, and that is no sign of either's skill."""
    if card is best or card.standard_error is None:
        return card
    theirs = best.scores
    gaps = [score - theirs[answer] for answer, score in card.scores.items() if answer in theirs]
    return replace(card, gap=fmean(gaps), gap_error=_standard_error(gaps)) if gaps else card


def _mean(card: Scorecard) -> str:
    error = card.standard_error
    return f"{card.mean:.4f}" if error is None else f"{card.mean:.2f} ± {error:.2f}"


def _asked(card: Scorecard) -> str:
    return "played game by game" if card.each_game else _SHARED


def _unplayed(card: Scorecard) -> str:
    return f" (stopped, with {counted(card.unplayed, 'game')} to go)" if card.unplayed else ""


def _meanings(cards: Sequence[Scorecard]) -> list[str]:
    notes = [f"A lost game counts as {x.loss}." for x in cards if x.failures and not x.error][:1]
    if any(card.standard_error is not None for card in cards):
        notes.append("After ± is the standard error.")
    if any(card.gap_error is not None for card in cards):
        notes.append(
            "A gap is to the best, on the same answers. Under twice its error, it may be chance."
        )
    return notes


def _chart(scorecards: Iterable[Scorecard]) -> list[list[object]]:
    """Rows of bars on one scale, with a column for each scorecard."""
    cards = list(scorecards)
    distributions = [card.distribution for card in cards]
    longest_win = max((guesses for each in distributions for guesses in each), default=0)
    counts: dict[int | str, list[int]] = {
        guesses: [each.get(guesses, 0) for each in distributions]
        for guesses in range(1, longest_win + 1)
    }
    counts["lost"] = [len(card.failures) for card in cards]
    most = max((n for row in counts.values() for n in row), default=0)
    return [
        [
            label,
            *(html.bar(n, most, f"{n:,}", "absent" if label == "lost" else "correct") for n in row),
        ]
        for label, row in counts.items()
    ]
