"""Keeping a loop of moves from flooding the browser, where the server would drop the last ones.

Each update that is sent adds a short pause to a backlog, which drains as time passes. While the
backlog is no longer than one burst's, updates go out at once. After that they wait, and are merged.
"""

import time
from collections.abc import Callable, Iterable

from wordle_widget.support.lock import locked
from wordle_widget.support.timers import Cancel, call_later, work_clock

_BURST = 20  # updates that go out at once: more than a whole game needs
_SECONDS_PER_UPDATE = 0.05
_PAUSE_PER_SECOND_OF_SENDING = 20  # a huge board also takes the browser long to read


class Throttle:
    """Sends traits at once while updates are few. In a flood it merges them, and sends the last."""

    def __init__(self, send: Callable[[list[str]], None]) -> None:
        self._send = send
        self._unsent: dict[str, None] = {}  # the names of traits, as a set that keeps its order
        self._busy_until = 0.0  # when the updates so far would have ended, evenly spaced
        self._cancel_flush: Cancel | None = None  # None unless a flush is scheduled

    @locked
    def submit(self, names: Iterable[str]) -> None:
        """Send these traits now, or if too many updates have just gone out, a little later."""
        self._unsent.update(dict.fromkeys(names))
        if self._cancel_flush is not None:
            return
        backlog = self._busy_until - time.monotonic()
        wait = backlog - _BURST * _SECONDS_PER_UPDATE
        if wait <= 0:
            self.flush()
        else:
            self._cancel_flush = call_later(wait, self.flush)

    @locked
    def flush(self) -> None:
        """Send every waiting trait now, in one update, and add its pause to the backlog."""
        if self._cancel_flush is not None:
            self._cancel_flush()
        self._cancel_flush = None
        names = list(self._unsent)
        self._unsent = {}
        if names:
            began = time.monotonic()
            work_before = work_clock()
            self._send(names)
            seconds_sending = work_clock() - work_before
            pause = max(_SECONDS_PER_UPDATE, seconds_sending * _PAUSE_PER_SECOND_OF_SENDING)
            self._busy_until = max(self._busy_until, began) + pause
