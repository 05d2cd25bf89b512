"""Keeping a loop of moves from flooding the browser, where the server would drop the last ones."""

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
        self._unsent: dict[str, None] = {}
        self._paid_until = 0.0  # when the updates so far would have ended, evenly spaced
        self._cancel_flush: Cancel | None = None

    @locked
    def submit(self, names: Iterable[str]) -> None:
        self._unsent.update(dict.fromkeys(names))
        if self._cancel_flush is not None:
            return
        wait = self._paid_until - time.monotonic() - _BURST * _SECONDS_PER_UPDATE
        if wait <= 0:
            self.flush()
        else:
            self._cancel_flush = call_later(wait, self.flush)

    @locked
    def flush(self) -> None:
        if self._cancel_flush is not None:
            self._cancel_flush()
        names, self._unsent, self._cancel_flush = list(self._unsent), {}, None
        if names:
            began, work_before = time.monotonic(), work_clock()
            self._send(names)
            pause = (work_clock() - work_before) * _PAUSE_PER_SECOND_OF_SENDING
            self._paid_until = max(self._paid_until, began) + max(_SECONDS_PER_UPDATE, pause)
