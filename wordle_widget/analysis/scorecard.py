"""How a strategy did against every answer."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from wordle_widget.display import html
from wordle_widget.display.table import Table, data_frame
from wordle_widget.display.text import columns, printable, some_of
from wordle_widget.rules.position import Position

if TYPE_CHECKING:
    import pandas

_HARDEST_KEPT = 10


class Scorecard:
    """`games` maps each answer to the words played for it.

    In `total`, `mean` and `worst` a lost game counts as one guess more than it was allowed, so
    that losing never looks better than winning. `distribution` counts the games won.
    """

    def __init__(self, name: str, games: Mapping[str, tuple[str, ...]], start: Position) -> None:
        self.name, self.games, self.start = name, dict(games), start
        self.failures = tuple(answer for answer, words in games.items() if words[-1] != answer)
        self._scores = {
            answer: len(words) + (words[-1] != answer) for answer, words in games.items()
        }
        self.total = sum(self._scores.values())
        self.mean = start.mean_of(self._scores)
        self.worst = max(self._scores.values())
        wins = Counter(len(words) for answer, words in games.items() if words[-1] == answer)
        self.distribution = dict(sorted(wins.items()))
        self.hardest = tuple(sorted(games, key=lambda word: -self._scores[word])[:_HARDEST_KEPT])

    def to_pandas(self) -> "pandas.DataFrame":
        """One row for each answer."""
        records = (
            {"answer": answer, "guesses": len(words), "won": words[-1] == answer, "played": words}
            for answer, words in self.games.items()
        )
        return data_frame(records, ["answer", "guesses", "won", "played"])

    def hardest_as_spelt(self) -> list[str]:
        return list(map(self.start.words.spelling, self.hardest))

    def _summary(self) -> str:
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


class Comparison(Table[Scorecard]):
    """Scorecards side by side, in the order given."""

    _header = ("Strategy", "Total", "Mean", "Worst", "Lost", "Hardest")

    def _cells(self, row: Scorecard) -> list[object]:
        figures = [f"{row.total:,}", f"{row.mean:.4f}", row.worst, len(row.failures)]
        return [row.name, *figures, some_of(row.hardest_as_spelt(), 3)]

    def to_pandas(self) -> "pandas.DataFrame":
        """One row for each strategy."""
        names = ["name", "total", "mean", "worst", "lost"]
        rows = ((row.name, row.total, row.mean, row.worst, len(row.failures)) for row in self)
        return data_frame((dict(zip(names, row, strict=True)) for row in rows), names)

    def _repr_html_(self) -> str:
        chart = html.table(["Guesses", *(row.name for row in self)], _chart(self))
        return html.stack(super()._repr_html_(), chart)


def _chart(scorecards: Iterable[Scorecard]) -> list[list[object]]:
    """Rows of bars on one scale, with a column for each scorecard."""
    cards = list(scorecards)
    longest_win = max((guesses for card in cards for guesses in card.distribution), default=0)
    counts: dict[int | str, list[int]] = {
        guesses: [card.distribution.get(guesses, 0) for card in cards]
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
