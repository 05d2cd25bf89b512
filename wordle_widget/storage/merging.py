"""Merging imported games ("theirs") into the games that are saved here ("ours").

A random game is added if we lack it. A daily may have several attempts, so it is merged as a whole:
their attempts are taken where they go on from ours, and left out where they differ.
docs/formats.md states the rules.
"""

import heapq
from collections import Counter, defaultdict
from operator import attrgetter
from typing import NamedTuple

from wordle_widget.storage.game_rows import GameRow

_Puzzle = tuple[int, str, str]  # a daily's day, feed and answer


class Merge(NamedTuple):
    """The result of a merge: all the games, and how many were added and left out."""

    rows: list[GameRow]  # in the order of play
    added: int  # games that are new, or have gone further
    left_out: int  # their attempts at dailies that we played differently


def merge(ours: list[GameRow], theirs: list[GameRow]) -> Merge:
    """Add their games that we lack to ours. No result of ours changes or stops counting."""
    changed = _changed_dailies(ours, theirs)
    kept = [row for row in ours if row.kind == "random" or _puzzle_of(row) not in changed]
    new: list[GameRow] = []
    for row in _subtract(theirs, ours):
        if row.kind == "random":
            new.append(row)
        elif _puzzle_of(row) in changed:
            new += changed.pop(_puzzle_of(row))  # all its attempts at once, to keep their order
    # A streak of random games goes by the order of the rows, so each side keeps its own.
    rows = list(heapq.merge(kept, new, key=attrgetter("day")))
    added = _subtract(rows, ours)
    left_out = _attempts_left_out(rows, theirs)
    return Merge(rows, added=len(added), left_out=len(left_out))


def _changed_dailies(ours: list[GameRow], theirs: list[GameRow]) -> dict[_Puzzle, list[GameRow]]:
    """The dailies to which their side adds something, each with all its merged attempts."""
    our_attempts = _attempts_by_puzzle(ours)
    counted_days = {row.day for row in ours if row.kind == "daily" and row.counted}
    changed = {}
    for puzzle, their_attempts in _attempts_by_puzzle(theirs).items():
        attempts = _merged_attempts(our_attempts[puzzle], their_attempts, counted_days)
        if _subtract(attempts, our_attempts[puzzle]):
            changed[puzzle] = attempts
            counted_days.update(row.day for row in attempts if row.counted)
    return changed


def _attempts_left_out(merged: list[GameRow], theirs: list[GameRow]) -> list[GameRow]:
    """Their attempts that are not in the merged record, either as they stood or played further."""
    attempts = _attempts_by_puzzle(merged)
    return [
        row
        for row in _subtract(theirs, merged)
        if not any(_continues(attempt, row) for attempt in attempts[_puzzle_of(row)])
    ]


def _merged_attempts(
    ours: list[GameRow], theirs: list[GameRow], counted_days: set[int]
) -> list[GameRow]:
    """Merge both sides' attempts at one daily, in order. Only the last may be unfinished.

    Theirs are taken only if they begin with all our finished attempts, and then have more.
    `counted_days` are the dates for which a result is already in the statistics.
    """
    finished = [row for row in ours if row.is_finished]
    unfinished = [row for row in ours if not row.is_finished]
    shared, later = theirs[: len(finished)], theirs[len(finished) :]
    is_played_differently = bool(_subtract(finished, shared))
    if is_played_differently or not later:
        return ours
    # A date counts only once, so an attempt of theirs stops counting if we have one that does.
    later = [row._replace(counted=row.counted and row.day not in counted_days) for row in later]
    if all(_continues(later[0], row) for row in unfinished):
        return finished + later  # they went on from where we stopped
    # Each side began in its own way. Ours stays last, so that it is the one to be resumed.
    return finished + [row for row in later if row.is_finished] + unfinished


def _continues(attempt: GameRow, begun: GameRow) -> bool:
    """Whether `begun` is unfinished, and `attempt` starts with the same guesses."""
    return not begun.is_finished and attempt.guesses[: len(begun.guesses)] == begun.guesses


def _attempts_by_puzzle(rows: list[GameRow]) -> defaultdict[_Puzzle, list[GameRow]]:
    """The rows of daily games, grouped by puzzle and kept in order."""
    attempts = defaultdict(list)
    for row in rows:
        if row.kind == "daily":
            attempts[_puzzle_of(row)].append(row)
    return attempts


def _puzzle_of(row: GameRow) -> _Puzzle:
    """What tells one daily puzzle from another: its day, feed and answer."""
    return row.day, row.source, row.document["answer"]


def _subtract(rows: list[GameRow], others: list[GameRow]) -> list[GameRow]:
    """The `rows` that are not among `others`, in order. Each of `others` cancels only one row."""

    def identity(row: GameRow) -> object:
        """What two rows must share to be the same game."""
        return row.kind, _puzzle_of(row), row.guesses, row.status

    unmatched = Counter(map(identity, others))
    remaining = []
    for row in rows:
        if unmatched[identity(row)] > 0:
            unmatched[identity(row)] -= 1
        else:
            remaining.append(row)
    return remaining
