"""What the checker tells a learner."""

from dataclasses import dataclass

from wordle_widget.display import html
from wordle_widget.rules.feedback import Feedback
from wordle_widget.words.letters import in_capitals


@dataclass(frozen=True, repr=False)
class Report:
    """What `check_scorer` found. It is true if the scorer passed.

    Attributes
    ----------
    cases, failures : int
        How many pairs were tried, and how many failed.
    summary : str
        Both in a sentence.
    guess, answer : str or None
        The simplest failing pair, in real words if any fail: the fewest repeated letters, and then
        the fewest in common.
    diagnosis : str or None
        What went wrong and what to try.
    mistake : str or None
        A known mistake's name. A slip in the logic is named only if a model of it gives the same
        marks on about 3,000 cases.
    """

    cases: int
    failures: int
    summary: str
    guess: str | None = None
    answer: str | None = None
    expected_row: Feedback | None = None
    got_row: Feedback | None = None
    mistake: str | None = None
    diagnosis: str | None = None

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
        """The scorer's pattern for it, or None if it gave no readable marks."""
        return self.got_row.pattern if self.got_row else None

    @property
    def example(self) -> str:
        marks = f"expected {self.expected}, got {self.got or 'no marks'}"
        return f"For guess {self.guess!r} and answer {self.answer!r}: {marks}"

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        if self.ok:
            return self.summary
        return f"{self.summary}\n{self.example}.\n{self.diagnosis}"

    def _repr_html_(self) -> str:
        if self.guess is None or self.answer is None:
            return html.board([], self.summary)
        rows = self.expected_row, self.got_row
        return pair_table(
            self.guess, self.answer, *rows, self.summary, html.with_code(self.diagnosis or "")
        )


def pair_table(
    guess: str,
    answer: str,
    expected: Feedback | None,
    got: Feedback | None,
    caption: str = "",
    note: str = "",
) -> str:
    words = (html.tiles(map(html.Tile, in_capitals(word))) for word in (guess, answer))
    marks = (html.tiles(row.tiles()) if row else "no marks" for row in (expected, got))
    return html.table(["Guess", "Answer", "Expected", "Yours"], [[*words, *marks]], caption, note)
