"""What a board shows of its spelling list: the count, the clue, the results, and the notice.

The notice says how the list was read, and which entries were left out.
"""

from typing import TypedDict

from wordle_widget.display import html
from wordle_widget.display.text import printable
from wordle_widget.games.spelling_list import Results, SpellingList
from wordle_widget.locales.phrases import phrase
from wordle_widget.words.account import NO_NOTICE, Notice, as_one_line


class ListProgress(TypedDict):
    """How far the player has come through a spelling list, as the view shows it."""

    count: str  # "3 of 20", or empty on a board with no list
    clue: str
    caption: str  # of the results. Both are empty until the list is over
    results: list[tuple[str, str, str]]  # each word, how it went, and its clue
    notice: Notice  # how the list was read, and what was left out


def progress_of(words: SpellingList | None) -> ListProgress:
    """A spelling list's progress for the view, which is blank for a board with no list."""
    if words is None:
        return {"count": "", "clue": "", "caption": "", "results": [], "notice": NO_NOTICE}
    table = words.results() if words.is_over else Results([])
    return {
        "count": phrase("{number} of {size}", number=words.number, size=words.size),
        "clue": words.clue,
        "caption": table.caption,
        "results": [(row.written, row.how_it_went, row.clue) for row in table],
        "notice": words.notice,
    }


def share_texts(words: SpellingList) -> list[list[str]]:
    """The whole list's results to share, in place of its last game's.

    A view looks them up as `texts[dark][high_contrast]`, but all four are the same.
    """
    text = words.share()
    return [[text, text], [text, text]]


def summary(game_summary: str, words: SpellingList) -> str:
    """A line such as "3 of 20, playing, 6 guesses left", and any notice about the list's file."""
    standing = f"{words.number} of {words.size}, {game_summary}"
    return ". ".join(filter(None, [standing, as_one_line(words.notice)]))


def lines_below(words: SpellingList) -> list[str]:
    """The clue and the notice, for under a board that is printed or static."""
    clue = words.clue
    lines = [f"Clue: {printable(clue)}" if clue else "", as_one_line(words.notice)]
    return [line for line in lines if line]


def static_html(words: SpellingList) -> str:
    """The HTML for under the static board: the clue and the notice, or at the end the results."""
    if words.is_over:
        return words.results()._repr_html_()
    return "".join(html.board([], line) for line in lines_below(words))
