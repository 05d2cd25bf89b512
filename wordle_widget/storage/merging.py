"""Two records of games as one. docs/formats.md states these rules."""

import heapq
from collections import Counter, defaultdict
from operator import attrgetter
from typing import NamedTuple

from wordle_widget.storage.game_rows import GameRow

_Puzzle = tuple[int, str, str]  # a daily's day, feed and answer


class Merge(NamedTuple):
    rows: list[GameRow]  # in the order of play
    added: int  # games that are new, or have gone further
    left_out: int  # attempts at a daily that we played differently


def merge(ours: list[GameRow], theirs: list[GameRow]) -> Merge:
    """Our games with those of theirs that we lack. No result of ours changes or stops counting."""
    changed = _changed_dailies(ours, theirs)
    kept = [row for row in ours if row.kind == "random" or _puzzle(row) not in changed]
    new: list[GameRow] = []
    for row in _lacking(ours, theirs):
        if row.kind == "random":
            new.append(row)
        elif _puzzle(row) in changed:
            new += changed.pop(_puzzle(row))  # all its attempts at once, to keep their order
    # A streak of random games goes by the order of the rows, so each side keeps its own.
    rows = list(heapq.merge(kept, new, key=attrgetter("day")))
    return Merge(rows, added=len(_lacking(ours, rows)), left_out=len(_left_out(rows, theirs)))


def _changed_dailies(ours: list[GameRow], theirs: list[GameRow]) -> dict[_Puzzle, list[GameRow]]:
    """The dailies to which their side adds something, each with all its attempts."""
    our_attempts = _attempts_by_puzzle(ours)
    counted_days = {row.day for row in ours if row.kind == "daily" and row.counted}
    changed = {}
    for puzzle, their_attempts in _attempts_by_puzzle(theirs).items():
        attempts = _merged_attempts(our_attempts[puzzle], their_attempts, counted_days)
        if _lacking(our_attempts[puzzle], attempts):
            changed[puzzle] = attempts
            counted_days.update(row.day for row in attempts if row.counted)
    return changed


def _left_out(merged: list[GameRow], theirs: list[GameRow]) -> list[GameRow]:
    """Their attempts that are not in the merged record, either as they stood or played further."""
    attempts = _attempts_by_puzzle(merged)
    return [
        row
        for row in _lacking(merged, theirs)
        if not any(_goes_on_from(row, attempt) for attempt in attempts[_puzzle(row)])
    ]


def _merged_attempts(
    ours: list[GameRow], theirs: list[GameRow], counted_days: set[int]
) -> list[GameRow]:
    """The attempts at one daily, in order. Only the last may be unfinished."""
    finished = [row for row in ours if row.is_finished]
    unfinished = [row for row in ours if not row.is_finished]
    shared, later = theirs[: len(finished)], theirs[len(finished) :]
    if _lacking(shared, finished) or not later:
        return ours  # they played it differently, or no further
    later = [row._replace(counted=row.counted and row.day not in counted_days) for row in later]
    if all(_goes_on_from(row, later[0]) for row in unfinished):
        return finished + later  # they went on from where we stopped
    # Each side began in its own way. Ours stays last, so that it is the one to be resumed.
    return finished + [row for row in later if row.is_finished] + unfinished


def _goes_on_from(begun: GameRow, attempt: GameRow) -> bool:
    """Whether an attempt is an unfinished one as it stood later."""
    return not begun.is_finished and attempt.guesses[: len(begun.guesses)] == begun.guesses


def _attempts_by_puzzle(rows: list[GameRow]) -> defaultdict[_Puzzle, list[GameRow]]:
    attempts = defaultdict(list)
    for row in rows:
        if row.kind == "daily":
            attempts[_puzzle(row)].append(row)
    return attempts


def _puzzle(row: GameRow) -> _Puzzle:
    return row.day, row.source, row.document["answer"]


def _lacking(rows: list[GameRow], others: list[GameRow]) -> list[GameRow]:
    """Those of `others` that are not among `rows`. A game that was played twice counts twice."""

    def identity(row: GameRow) -> object:
        return row.kind, _puzzle(row), row.guesses, row.status

    copies, lacking = Counter(map(identity, rows)), []
    for row in others:
        copies[identity(row)] -= 1
        if copies[identity(row)] < 0:
            lacking.append(row)
    return lacking
