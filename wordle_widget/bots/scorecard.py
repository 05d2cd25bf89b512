"""The results of `benchmark`: one bot's `Scorecard`, and a `Comparison` of several."""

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
_LONGEST_ERROR_SHOWN = 300  # characters
_MEAN_DECIMALS = 9  # means that agree to so many places are equal
_ASKED_ONCE = "asked once for each position"


@dataclass(frozen=True, eq=False, repr=False)
class Scorecard(HasInternalNames):
    """How a bot did, as `benchmark` gives it.

    A lost game counts as one guess more than it was allowed, so that losing never looks better than
    winning.

    Attributes
    ----------
    name : str
        The bot's name.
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
        # The weights apply only if every candidate was played.
        if self.is_a_sample or self.is_adversarial or self.unplayed:
            return self.total / len(self.scores)
        return self.start.mean_of(self.scores)

    @property
    def standard_error(self) -> float | None:
        """The standard error of the mean if the answers are a sample, or else None."""
        is_known = self.is_a_sample and not self.error
        return _standard_error(list(self.scores.values())) if is_known else None

    @property
    def loss(self) -> int:
        """The guesses that a lost game counts for: one more than were allowed."""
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
        """How many games it won in each number of guesses."""
        return dict(sorted(Counter(self._wins.values()).items()))

    @property
    def hardest(self) -> tuple[str, ...]:
        """The ten answers that took longest."""
        return tuple(sorted(self.scores, key=lambda word: -self.scores[word])[:_HARDEST_KEPT])

    @cached_property
    def _wins(self) -> dict[str, int]:
        """The guesses of each game that was won, by its answer. A forfeit wins none."""
        games = () if self.error else self.games.items()
        return {answer: len(words) for answer, words in games if words[-1:] == (answer,)}

    @cached_property
    def scores(self) -> dict[str, int]:
        """The guesses that each game counts for, by its answer. A lost game counts as `loss`."""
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
        rows = (
            {
                "answer": answer,
                "guesses": len(words),
                "won": answer in self._wins,
                "played": words,
                "score": self.scores[answer],
                "error": self.errors.get(answer, self.error),
            }
            for answer, words in self.games.items()
        )
        return data_frame(rows, ["answer", "guesses", "won", "played", "score", "error"])

    def hardest_as_spelt(self) -> list[str]:
        """The hardest answers, as the word list spells them for display."""
        return list(map(self.start.words.spelling, self.hardest))

    def _summary(self) -> str:
        """One line with the bot's name and its main figures, or with why it forfeited."""
        name = printable(self.name)
        if self.error:
            return f"{name}: forfeited, since {self.error}"
        if self.is_adversarial:
            name += " against the adversary"
        worst = f"{self.worst} (a loss)" if self.failures else str(self.worst)
        figures = f"total {self.total:,}, mean {_mean_text(self)}, worst {worst}"
        lost = f"{len(self.failures):,} lost"
        return f"{name}: {figures}, {lost}, {_how_played(self)}{_stopped_note(self)}"

    def _notes(self) -> list[str]:
        """The sentences below the table: the hardest answers, the legend, and any faults."""
        notes = [f"Hardest: {', '.join(self.hardest_as_spelt())}.", *_legend_notes([self])]
        if errors := list(self.errors.values()):
            games = counted(len(errors), "game")
            first = errors[0][:_LONGEST_ERROR_SHOWN]
            notes.append(f"{games} ended in a fault: see .errors. The first: {first}")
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
        cards = _ranked(scorecards)
        if cards:
            best = min(cards, key=lambda card: card.rank)
            cards = [_with_gap(card, best) for card in cards]
        caption = "Against the adversary" if any(card.is_adversarial for card in cards) else ""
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
        """The note below the table: how the games were played, and what the figures mean."""
        played = [card for card in self if not card.error]
        apart = [card.name for card in played if card.each_game]
        notes = []
        if 0 < len(apart) < len(played):
            notes.append(f"Played game by game: {listed(apart)}. The others were {_ASKED_ONCE}.")
        elif played:
            notes.append(f"Each was {_how_played(played[0])}.")
        return " ".join([*notes, *_legend_notes(self)])

    def _text_cells(self, row: Scorecard) -> list[object]:
        """A bot's cells, in text and in HTML. A forfeit has its reason in place of figures."""
        if row.error:
            forfeit = f"Forfeit: {row.error[:_LONGEST_ERROR_SHOWN]}"
            return [row.rank, row.name, "", "", "", "", forfeit]
        gap = f", gap {row.gap:.2f} ± {row.gap_error:.2f}" if row.gap_error is not None else ""
        figures = [f"{row.total:,}", _mean_text(row) + gap, row.worst, len(row.failures)]
        hardest = some_of(row.hardest_as_spelt(), 3)
        return [row.rank, row.name + _stopped_note(row), *figures, hardest]

    def to_pandas(self) -> "pandas.DataFrame":
        """One row for each strategy."""
        names = ["name", "total", "mean", "worst", "lost", "rank", "error"]
        names += ["standard_error", "gap", "gap_error", "each_game"]
        rows = (
            {name: len(card.failures) if name == "lost" else getattr(card, name) for name in names}
            for card in self
        )
        return data_frame(rows, names)

    def _repr_html_(self) -> str:
        played = [row for row in self if not row.error]
        chart = html.table(["Guesses", *(row.name for row in played)], _chart(played))
        return html.stack(super()._repr_html_(), chart if played else "")


def _ranked(cards: Sequence[Scorecard]) -> list[Scorecard]:
    """Copies of the scorecards with their ranks set, in the same order.

    Equal means share a rank. A forfeit comes last, even where no bot finished.
    """
    means = [round(card.mean, _MEAN_DECIMALS) for card in cards if card.error is None]

    def rank(card: Scorecard) -> int:
        if card.error is not None:
            return len(means) + 1 if means else len(cards)
        better = [mean for mean in means if mean < round(card.mean, _MEAN_DECIMALS)]
        return len(better) + 1

    return [replace(card, rank=rank(card)) for card in cards]


def _standard_error(figures: Sequence[int]) -> float | None:
    """The standard error of the figures' mean, or None if there are fewer than two."""
    return stdev(figures) / sqrt(len(figures)) if len(figures) > 1 else None


def _with_gap(card: Scorecard, best: Scorecard) -> Scorecard:
    """The scorecard with its gap to the best bot filled in, if its answers are a sample.

    The best bot has no gap, and nor has a forfeit or a sample of one answer.

    The gap is taken game by game, since a hard answer is hard for both, and that is no sign of
    either's skill.
    """
    if card is best or card.standard_error is None:
        return card
    theirs = best.scores
    gaps = [score - theirs[answer] for answer, score in card.scores.items() if answer in theirs]
    return replace(card, gap=fmean(gaps), gap_error=_standard_error(gaps)) if gaps else card


def _mean_text(card: Scorecard) -> str:
    """The mean as it is shown: `3.4210`, or `3.42 ± 0.10` for a sample."""
    error = card.standard_error
    return f"{card.mean:.4f}" if error is None else f"{card.mean:.2f} ± {error:.2f}"


def _how_played(card: Scorecard) -> str:
    """A phrase that says whether the games were played apart or shared the bot's replies."""
    return "played game by game" if card.each_game else _ASKED_ONCE


def _stopped_note(card: Scorecard) -> str:
    """A remark on the games left in a run that was stopped, or "" if none are left."""
    return f" (stopped, with {counted(card.unplayed, 'game')} to go)" if card.unplayed else ""


def _legend_notes(cards: Sequence[Scorecard]) -> list[str]:
    """Sentences that explain losses, standard errors and gaps, where these cards have any."""
    notes = []
    if with_losses := [card for card in cards if card.failures and not card.error]:
        notes.append(f"A lost game counts as {with_losses[0].loss}.")
    if any(card.standard_error is not None for card in cards):
        notes.append("After ± is the standard error.")
    if any(card.gap_error is not None for card in cards):
        notes.append(
            "A gap is how far a bot is behind the best. One under twice its error may be chance."
        )
    return notes


def _chart(scorecards: Iterable[Scorecard]) -> list[list[object]]:
    """The rows of a bar chart: one for each number of guesses, and a last for the games lost.

    A row has its label and then a bar for each scorecard. All the bars are on one scale.
    """
    cards = list(scorecards)
    distributions = [card.distribution for card in cards]
    longest_win = max((guesses for each in distributions for guesses in each), default=0)
    counts: dict[int | str, list[int]] = {
        guesses: [each.get(guesses, 0) for each in distributions]
        for guesses in range(1, longest_win + 1)
    }
    counts["lost"] = [len(card.failures) for card in cards]
    most = max((count for row in counts.values() for count in row), default=0)
    rows: list[list[object]] = []
    for label, row in counts.items():
        colour = "absent" if label == "lost" else "correct"
        rows.append([label, *(html.bar(count, most, f"{count:,}", colour) for count in row)])
    return rows
