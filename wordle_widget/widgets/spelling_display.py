"""What a board shows of its spelling list: the count, the results, and what was left out."""

from typing import TypedDict

from wordle_widget.display import html
from wordle_widget.games.spelling_list import Results, SpellingList


class ListProgress(TypedDict):
    count: str  # "3 of 20", or empty on a board with no list
    caption: str  # these two are empty until the list is over
    results: list[tuple[str, str]]
    left_out: str  # of the file, until the first move


def progress_of(words: SpellingList | None) -> ListProgress:
    if words is None:
        return {"count": "", "caption": "", "results": [], "left_out": ""}
    table = words.results() if words.is_over else Results([])
    return {
        "count": f"{words.number} of {words.size}",
        "caption": table.as_text().caption,
        "results": [(row.written, row.how_it_went) for row in table],
        "left_out": words.left_out,
    }


def share_texts(words: SpellingList) -> list[list[str]]:
    """The whole list's results in place of its last game's. They are the same in every look."""
    return [[words.share()] * 2] * 2


def summary(game_summary: str, words: SpellingList) -> str:
    """How the list and its game stand, in a line."""
    standing = f"{words.number} of {words.size}, {game_summary}"
    return f"{standing}. {words.left_out}" if words.left_out else standing


def static_html(words: SpellingList) -> str:
    """What goes under the static board."""
    if words.is_over:
        return words.results()._repr_html_()
    return html.board([], words.left_out) if words.left_out else ""
