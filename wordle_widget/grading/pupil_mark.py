"""A scorer's mark: an equal part for each kind of case, however rare that kind is."""

from collections import Counter
from collections.abc import Sequence

from wordle_widget.grading.marked_work import Part
from wordle_widget.teaching.cases import LENGTH, Cases
from wordle_widget.teaching.checker import Check

KINDS = (
    "Rows with no yellow",
    "Yellows, with no letter repeated in the guess",
    "Repeated letters that are all coloured",
    "Spare copies that must stay grey",
)
MOST_WITH_A_FAULT, MOST_IN_ANOTHER_FORM = 0.99, 0.9


def parts_of(check: Check, kinds: bytes) -> tuple[Part, ...]:
    """How many cases of each kind were right. One that was not reached counts as wrong."""
    failed = Counter(map(kinds.__getitem__, check.wrong)) + Counter(kinds[check.tried :])
    totals = map(kinds.count, range(len(KINDS)))
    return tuple(Part(KINDS[at], total - failed[at], total) for at, total in enumerate(totals))


def mark_for(parts: Sequence[Part], *, is_in_another_form: bool) -> float:
    """The share that was right of each kind of case, on average."""
    mark = round(sum(part.right / part.cases for part in parts) / len(parts), 2)
    if is_in_another_form:
        return min(mark, MOST_IN_ANOTHER_FORM)
    if any(part.right < part.cases for part in parts):
        return min(mark, MOST_WITH_A_FAULT)
    return mark


def kinds_of(cases: Cases) -> bytes:
    """Each case's place in KINDS."""
    return bytes(map(_kind_of, cases.guesses, cases.answers, cases.patterns))


def _kind_of(guess: str, answer: str, pattern: str) -> int:
    if sum(map(answer.__contains__, guess)) > LENGTH - pattern.count("-"):
        return 3
    return 0 if "Y" not in pattern else 1 if len(set(guess)) == LENGTH else 2
