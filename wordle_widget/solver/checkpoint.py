"""What is known of the openers so far, kept in a file so that a killed run can resume."""

import json
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple
from math import isclose
from operator import index
from pathlib import Path
from typing import TypeVar

from wordle_widget.display.messages import warn
from wordle_widget.engine.space import IMPOSSIBLE
from wordle_widget.engine.weighted_measures import whole_weights
from wordle_widget.rules.position import Position
from wordle_widget.solver.one_opener import Opener, RuledOut, Solved, Verdict
from wordle_widget.solver.solution import identity_of
from wordle_widget.support.json_formats import (
    Unreadable,
    checksum,
    envelope,
    field,
    reading,
)
from wordle_widget.support.safe_writing import InUse, replace_text
from wordle_widget.tables.files import FilePath

Result = TypeVar("Result")

_VERSION = 2
_SECONDS_BETWEEN_SAVES = 2.0
_RETRIES = 20
_SECONDS_BETWEEN_TRIES = 0.1


class Checkpoint:
    """The verdicts on openers so far, loaded from a JSON file and saved to it as they come.

    With no path, they are only kept in memory. The file is read and rewritten at once, which raises
    if it is damaged, was made for another position or breadth, or can never be written.
    """

    def __init__(self, path: FilePath | None, position: Position, breadth: int | None) -> None:
        self.verdicts: dict[str, Verdict] = {}
        self._path = None if path is None else Path(path).expanduser()
        self._position = position
        self._task = identity_of(position) | {"breadth": breadth}  # a saved file must match this
        if self._path and self._path.exists() and self._path.stat().st_size:
            self._load(self._path)
        with suppress(InUse):
            self._write()  # a path that can never be written is better found now

    def add(self, verdicts: dict[str, Verdict]) -> None:
        """Record these verdicts, and save the file if a save is due."""
        self.verdicts |= verdicts
        if time.monotonic() > self._saved_at + _SECONDS_BETWEEN_SAVES:
            with suppress(OSError):  # the next save has all that this one had
                self._write()

    def save(self) -> None:
        """Save the file at the end of a run, and warn if that fails.

        It raises no OSError, which would take the place of the run's result.
        """
        try:
            _with_retries(self._write)
        except OSError as fault:
            warn(
                f"{self._path} could not be saved ({fault.strerror}), "
                "so a later run may repeat some of this one's work."
            )

    def _write(self) -> None:
        """Replace the file with the solved openers' rows, and the others by lower bound."""
        self._saved_at = time.monotonic()
        if self._path is None:
            return
        solved = []
        at_least = defaultdict(list)
        for word, verdict in self.verdicts.items():
            if isinstance(verdict, Solved):
                solved.append([verdict.cost, *astuple(verdict.row)])
            else:
                at_least[str(verdict.at_least)].append(word)
        document = envelope("checkpoint", _VERSION) | self._task
        document |= {"solved": solved, "at_least": at_least}
        replace_text(self._path, json.dumps(document | {"checksum": checksum(document)}))

    def _load(self, path: Path) -> None:
        """Read the verdicts from a file. Raises if it is damaged, or was made for another task."""
        text = _with_retries(lambda: path.read_text("utf-8", errors="replace"))
        with reading(text, "checkpoint", _VERSION) as saved:
            has_checksum = saved["version"] != 1 or "checksum" in saved
            if has_checksum and saved.pop("checksum") != checksum(saved):
                raise ValueError(f"its checksum is wrong, so delete {path} to start again")
            for name, value in self._task.items():
                if saved[name] != value:
                    fault = f"{path} was made with other words or rules ({name})"
                    raise Unreadable(f"{fault}, so choose another name")
            for cost, words in field(saved, "at_least", dict).items():
                self.verdicts |= dict.fromkeys(words, RuledOut(int(cost)))
            for cost, word, *figures in saved["solved"]:
                self.verdicts[word] = Solved(index(cost), Opener(word, *figures))
            if not has_checksum and not self._figures_agree():
                raise ValueError(
                    f"its figures contradict each other, so delete {path} to start again"
                )

    def _figures_agree(self) -> bool:
        """Whether the loaded verdicts are consistent with each other and with the position.

        This finds damage in a file of version 1, which has no checksum but says most things twice.
        """
        position = self._position
        verdicts = self.verdicts.values()
        solved = [verdict for verdict in verdicts if isinstance(verdict, Solved)]
        solved_costs = {verdict.cost for verdict in solved}
        # A word was ruled out for not beating a solved one, or for not tying with it.
        bounds = {verdict.at_least for verdict in verdicts if isinstance(verdict, RuledOut)}
        return (
            all(map(position.allows, self.verdicts))
            and all(_is_consistent(row, cost, position) for cost, row in solved)
            and bounds <= solved_costs | {cost + 1 for cost in solved_costs}
        )


def _with_retries(use_the_file: Callable[[], Result]) -> Result:
    """Call a function that uses a file, trying again for a while after a PermissionError.

    On Windows, a virus scanner or a sync client holds a new file for a moment.
    """
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            return use_the_file()
        time.sleep(_SECONDS_BETWEEN_TRIES)
    return use_the_file()


def _is_consistent(row: Opener, cost: int, position: Position) -> bool:
    """Whether a solved opener's total, mean and worst case agree with each other and its cost."""
    if row.total is None or row.mean is None or row.worst is None:
        return (cost, row.total, row.mean, row.worst) == (IMPOSSIBLE, None, None, None)
    answers = weight = len(position.candidates)
    if position.words.is_weighted:
        weight = whole_weights(position.probabilities.values()).sum()
    elif row.mean != row.total / answers:
        return False
    # A narrow search may write out a better tree than the one whose cost it found.
    mean_fits_cost = isclose(row.mean, cost / weight, rel_tol=1e-6) or not row.proven
    most_guesses = position.guesses_left or answers + 1
    return mean_fits_cost and row.total / answers <= row.worst <= most_guesses
