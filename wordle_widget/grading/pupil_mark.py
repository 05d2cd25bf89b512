"""A pupil's mark: an equal part for each kind of case, however rare that kind is."""

from collections import Counter

from wordle_widget.teaching.cases import LENGTH, Cases
from wordle_widget.teaching.checker import Check

KINDS = ("no yellows", "yellows, no repeats", "repeats, all coloured", "spare copies")
MOST_IN_ANOTHER_FORM = 0.9


def mark_for(check: Check, kinds: bytes) -> float:
    """The share that it got right of each kind of case, on average. Any fault is below 1."""
    failed = Counter(map(kinds.__getitem__, check.wrong)) + Counter(kinds[check.tried :])
    shares = [1 - failed[kind] / kinds.count(kind) for kind in range(max(kinds) + 1)]
    return min(round(sum(shares) / len(shares), 2), 0.99 if failed else 1.0)


def kinds_of(cases: Cases) -> bytes:
    """Each case's place in KINDS."""
    return bytes(map(_kind_of, cases.guesses, cases.answers, cases.patterns))


def _kind_of(guess: str, answer: str, pattern: str) -> int:
    if sum(map(answer.__contains__, guess)) > LENGTH - pattern.count("-"):
        return 3
    return 0 if "Y" not in pattern else 1 if len(set(guess)) == LENGTH else 2
