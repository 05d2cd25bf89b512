"""What the board's buttons ask for, as plain data. NumPy and SQLite load on the first request."""

from typing import TypedDict

from wordle_widget.display.progress import silenced
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.storage.home import StorageError
from wordle_widget.storage.store import Store
from wordle_widget.words.letters import split_letters


class ReviewPanel(TypedDict):
    caption: str
    header: list[str]
    figures: list[list[str]]  # the cells beside each row's tiles
    note: str


class StatsPage(TypedDict):
    figures: list[tuple[str, int]]
    distribution: list[tuple[int, int]]


class StatsPanel(TypedDict):
    daily: StatsPage
    random: StatsPage


def hint(game: Game) -> list[str]:
    from wordle_widget.strategies import entropy

    with silenced():  # a request has no cell to draw a progress bar in
        return list(split_letters(entropy(position_in_play(game))))


def review_panel(game: Game) -> ReviewPanel:
    from wordle_widget.analysis.reviewing import review

    with silenced():
        caption, header, rows, note = review(game).as_text()
    figures = [cells[1:] for cells in rows]
    return {"caption": caption, "header": header, "figures": figures, "note": note}


def stats_panel(store: Store) -> StatsPanel:
    from wordle_widget.storage.statistics import read_stats

    def page(kind: str) -> StatsPage:
        stats = read_stats(store.database, kind)
        return {
            "figures": list(stats.figures().items()),
            "distribution": list(stats.distribution.items()),
        }

    try:
        return {"daily": page("daily"), "random": page("random")}
    except StorageError as fault:
        raise Refusal(str(fault)) from None
