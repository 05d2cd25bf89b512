"""The report that `check_scorer` gives a learner, and the sentences on one failing pair."""

from dataclasses import dataclass, field

from wordle_widget.display import html
from wordle_widget.rules.feedback import COLOUR_NAMES, Feedback, Mark
from wordle_widget.teaching.findings import first_wrong_tile
from wordle_widget.teaching.tile_reasons import tile_reasons
from wordle_widget.teaching.tracing.table import Trace
from wordle_widget.words.letters import in_capitals


@dataclass(frozen=True, repr=False)
class Report:
    """What `check_scorer` found. It is true if the scorer passed.

    Attributes
    ----------
    cases, failures : int
        How many pairs were tried, and how many failed.
    summary : str
        Those two counts in a sentence.
    guess, answer : str or None
        The simplest failing pair, in real words if any fail: the fewest repeated letters, and then
        the fewest in common.
    mistake : str or None
        A known mistake's name. Wrong marks get one only if a scorer that makes that mistake gives
        the same marks on every pair.
    printed : str
        The start of what it printed for the failing pair.
    trace : Trace or None
        Its lines, as they ran on the failing pair. None if it passed, or has no source.
    """

    cases: int
    failures: int
    summary: str
    guess: str | None = None
    answer: str | None = None
    expected_row: Feedback | None = None  # the right marks for the failing pair
    got_row: Feedback | None = None  # the scorer's marks for it, if it gave any
    mistake: str | None = None
    headline: str = ""  # a failing report's first line: the pair, and its `verdict`
    sentences: tuple[str, ...] = ()  # those of `diagnosis`
    printed: str = ""
    trace: Trace | None = field(default=None, compare=False)
    footnote: str = ""  # a failing report's last line: how to step through it, and the summary

    @property
    def ok(self) -> bool:
        """Whether the scorer passed."""
        return self.failures == 0

    @property
    def expected(self) -> str | None:
        """The right pattern for the failing pair."""
        return self.expected_row.pattern if self.expected_row else None

    @property
    def got(self) -> str | None:
        """The scorer's pattern for the failing pair, or None if it gave no readable marks."""
        return self.got_row.pattern if self.got_row else None

    @property
    def diagnosis(self) -> str | None:
        """What happened to the first wrong tile, or why there were no marks. None if it passed."""
        return " ".join(self.sentences) or None

    @property
    def example(self) -> str:
        """The failing pair with both patterns, as a sentence without its full stop."""
        marks = f"expected {self.expected}, got {self.got or 'no pattern'}"
        return f"For guess {self.guess!r} and answer {self.answer!r}: {marks}"

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        if self.ok:
            return self.summary
        printed = [f"It printed:\n{self.printed}"] if self.printed else []
        lines = [self.headline, f"{self.example}.", *self.sentences, *printed, self.footnote]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        if self.guess is None or self.answer is None:
            return html.board([], self.summary)
        pair = pair_table(self.guess, self.answer, self.expected_row, self.got_row, self.headline)
        trace = self.trace._repr_html_() if self.trace else ""
        return html.report(pair, self.sentences, self.printed, trace, self.footnote)


def verdict(expected: tuple[Mark, ...], got: tuple[Mark, ...] | None) -> str:
    """How a scorer did on one pair, as the end of a sentence. It names only the first wrong tile.

    `got` is None if the scorer gave no marks.
    """
    if got is None:
        return "your function does not return a mark for each letter"
    tile = first_wrong_tile(expected, got)
    if tile is None:
        return "your function gets every tile right"
    right, given = COLOUR_NAMES[expected[tile]], COLOUR_NAMES[got[tile]]
    return f"tile {tile + 1} should be {right}, but your function makes it {given}"


def reason(expected: Feedback, got: tuple[Mark, ...] | None) -> str:
    """A sentence on why the first wrong tile should have another colour.

    It is "" if no tile is wrong, or if the scorer gave no marks, so that `got` is None.
    """
    tile = first_wrong_tile(expected.marks, got)
    if tile is None:
        return ""
    colour = COLOUR_NAMES[expected.marks[tile]]
    return f"Why tile {tile + 1} should be {colour}: {tile_reasons(expected)[tile]}"


def pair_table(
    guess: str, answer: str, expected: Feedback | None, got: Feedback | None, caption: str = ""
) -> str:
    """An HTML table of tiles: the two words, the right marks, and the scorer's marks."""
    words = [html.tiles(map(html.Tile, in_capitals(word))) for word in (guess, answer)]
    marks = [html.tiles(row.tiles()) if row else "no pattern" for row in (expected, got)]
    return html.table(["Guess", "Answer", "Expected", "Yours"], [[*words, *marks]], caption)
