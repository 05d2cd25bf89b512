"""What is known of the openers so far, kept in a file so that a killed run can resume."""

import json
import time
from collections import defaultdict
from dataclasses import astuple
from operator import index
from pathlib import Path

from wordle_widget.rules.position import Position
from wordle_widget.solver.one_opener import Opener, Verdict
from wordle_widget.solver.solution import fingerprint
from wordle_widget.support.json_formats import Unreadable, envelope, reading
from wordle_widget.support.safe_writing import replace_text
from wordle_widget.words.reading.files import FilePath

_VERSION, _SECONDS_BETWEEN_SAVES = 1, 2.0


class Checkpoint:
    """With no path, it only remembers."""

    def __init__(self, path: FilePath | None, position: Position, breadth: int | None) -> None:
        self.verdicts: dict[str, Verdict] = {}
        self._path = None if path is None else Path(path).expanduser()
        self._task = {
            "words": fingerprint(position.words),
            "mode": position.mode.value,
            "max_guesses": position.max_guesses,
            "history": [[row.word, row.pattern] for row in position.history],
            "breadth": breadth,
        }
        if self._path and self._path.exists() and self._path.stat().st_size:
            self._load(self._path)
        self.save()  # a path that cannot be written is better found now

    def add(self, verdicts: dict[str, Verdict]) -> None:
        self.verdicts |= verdicts
        if time.monotonic() > self._saved_at + _SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        self._saved_at = time.monotonic()
        if self._path is None:
            return
        solved, ruled_out = [], defaultdict(list)
        for word, (cost, row) in self.verdicts.items():
            if row is None:
                ruled_out[cost].append(word)
            else:
                solved.append([cost, *astuple(row)])
        known = {"solved": solved, "at_least": ruled_out}
        replace_text(self._path, json.dumps(envelope("checkpoint", _VERSION) | self._task | known))

    def _load(self, path: Path) -> None:
        with reading(path.read_text("utf-8", errors="replace"), "checkpoint", _VERSION) as saved:
            for name, value in self._task.items():
                if saved[name] != value:
                    raise Unreadable(f"{path} was made with other words or rules ({name})")
            for cost, words in dict(saved["at_least"]).items():
                self.verdicts |= dict.fromkeys(words, Verdict(int(cost)))
            for cost, word, *figures in saved["solved"]:
                self.verdicts[word] = Verdict(index(cost), Opener(word, *figures))
