"""How a strategy did against every answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from wordle_widget.bots.runner import MOST_GUESSES
from wordle_widget.display import html
from wordle_widget.display.results import ResultTable, data_frame
from wordle_widget.display.text import columns, printable, some_of
from wordle_widget.rules.position import Position
from wordle_widget.support.copies import Copied

if TYPE_CHECKING:
    import pandas

_HARDEST_KEPT = 10


@dataclass(frozen=True, eq=False, repr=False)
class Scorecard:
    """`games` maps each answer to the words played for it.

    In `total`, `mean` and `worst` a lost game counts as one guess more than it was allowed, so
    that losing never looks better than winning. `distribution` counts the games won. A bot that
    forfeited has an `error`, and has lost every game.
    """

    name: str
    start: Position
    games: Copied[dict[str, tuple[str, ...]]] = Copied()
    is_weighted: bool = False
    error: str | None = None
    rank: int = 1

    @property
    def total(self) -> int:
        return sum(self._scores.values())

    @property
    def mean(self) -> float:
        if self.is_weighted:
            return self.start.mean_of(self._scores)
        return self.total / len(self._scores)

    @property
    def worst(self) -> int:
        return max(self._scores.values())

    @property
    def failures(self) -> tuple[str, ...]:
        return tuple(answer for answer in self._scores if answer not in self._wins)

    @property
    def distribution(self) -> dict[int, int]:
        return dict(sorted(Counter(self._wins.values()).items()))

    @property
    def hardest(self) -> tuple[str, ...]:
        return tuple(sorted(self._scores, key=lambda word: -self._scores[word])[:_HARDEST_KEPT])

    @cached_property
    def _wins(self) -> dict[str, int]:
        games = self.games.items()
        return {answer: len(words) for answer, words in games if words[-1:] == (answer,)}

    @cached_property
    def _scores(self) -> dict[str, int]:
        loss = (self.start.guesses_left or MOST_GUESSES) + 1
        return dict.fromkeys(self.games, loss) | self._wins

    def to_pandas(self) -> "pandas.DataFrame":
        """One row for each answer."""
        records = (
            {"answer": answer, "guesses": len(words), "won": answer in words, "played": words}
            for answer, words in self.games.items()
        )
        return data_frame(records, ["answer", "guesses", "won", "played"])

    def hardest_as_spelt(self) -> list[str]:
        return list(map(self.start.words.spelling, self.hardest))

    def _summary(self) -> str:
        if self.error:
            return f"{printable(self.name)}: forfeited, since {self.error}"
        figures = f"total {self.total:,}, mean {self.mean:.4f}, worst {self.worst}"
        return f"{printable(self.name)}: {figures}, {len(self.failures):,} lost"

    def __repr__(self) -> str:
        return f"<Scorecard of {self._summary()}>"

    def __str__(self) -> str:
        counts = [("Guesses", "Games"), *self.distribution.items(), ("lost", len(self.failures))]
        return (
            f"{self._summary()}\n{columns(counts)}\nHardest: {', '.join(self.hardest_as_spelt())}"
        )

    def _repr_html_(self) -> str:
        note = f"Hardest: {', '.join(self.hardest_as_spelt())}"
        return html.table(["Guesses", "Games"], _chart([self]), self._summary(), note)


class Comparison(ResultTable[Scorecard]):
    """Scorecards side by side, in the order given."""

    _header = ("Rank", "Strategy", "Total", "Mean", "Worst", "Lost", "Hardest")

    def __init__(self, scorecards: Sequence[Scorecard], note: str = "") -> None:
        """Equal means share a rank. A forfeit comes last, even where none finished."""
        means = [round(card.mean, 9) for card in scorecards if card.error is None]

        def rank(card: Scorecard) -> int:
            if card.error is not None:
                return len(means) + 1 if means else len(scorecards)
            return 1 + sum(mean < round(card.mean, 9) for mean in means)

        super().__init__((replace(card, rank=rank(card)) for card in scorecards), note=note)

    def _cells(self, row: Scorecard) -> list[object]:
        if row.error:
            return [row.rank, row.name, "", "", "", "", f"Forfeit: {row.error[:300]}"]
        figures = [f"{row.total:,}", f"{row.mean:.4f}", row.worst, len(row.failures)]
        return [row.rank, row.name, *figures, some_of(row.hardest_as_spelt(), 3)]

    def to_pandas(self) -> "pandas.DataFrame":
        """One row for each strategy."""
        names = ["name", "total", "mean", "worst", "lost", "rank", "error"]
        rows = ((x.name, x.total, x.mean, x.worst, len(x.failures), x.rank, x.error) for x in self)
        return data_frame((dict(zip(names, row, strict=True)) for row in rows), names)

    def _repr_html_(self) -> str:
        played = [row for row in self if not row.error]
        chart = html.table(["Guesses", *(row.name for row in played)], _chart(played))
        return html.stack(super()._repr_html_(), chart if played else "")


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
