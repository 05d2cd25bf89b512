"""How a strategy did against every answer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from wordle_widget.bots.runner import MOST_GUESSES
from wordle_widget.display import html
from wordle_widget.display.results import ResultTable, data_frame
from wordle_widget.display.text import columns, printable, some_of
from wordle_widget.rules.position import Position

if TYPE_CHECKING:
    import pandas

_HARDEST_KEPT = 10


class Scorecard:
    """`games` maps each answer to the words played for it.

    In `total`, `mean` and `worst` a lost game counts as one guess more than it was allowed, so
    that losing never looks better than winning. `distribution` counts the games won. A bot that
    forfeited has an `error`, and has lost every game.
    """

    def __init__(
        self,
        name: str,
        games: Mapping[str, tuple[str, ...]],
        start: Position,
        *,
        is_weighted: bool = False,
        error: str | None = None,
    ) -> None:
        self.name, self.games, self.start = name, dict(games), start
        self.error, self.rank = error, 1
        won = {answer: len(words) for answer, words in games.items() if words[-1:] == (answer,)}
        self.failures = tuple(answer for answer in games if answer not in won)
        scores = dict.fromkeys(games, (start.guesses_left or MOST_GUESSES) + 1) | won
        self.total = sum(scores.values())
        self.mean = start.mean_of(scores) if is_weighted else self.total / len(scores)
        self.worst = max(scores.values())
        self.distribution = dict(sorted(Counter(won.values()).items()))
        self.hardest = tuple(sorted(games, key=lambda word: -scores[word])[:_HARDEST_KEPT])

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

    def __init__(self, scorecards: Sequence[Scorecard]) -> None:
        """Equal means share a rank, and a forfeit comes after all that played."""
        merits = [(card.error is not None, round(card.mean, 9)) for card in scorecards]
        for card, merit in zip(scorecards, merits, strict=True):
            card.rank = 1 + sum(other < merit for other in merits)
        super().__init__(scorecards)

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
