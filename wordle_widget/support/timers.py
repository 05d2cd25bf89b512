"""Calling something later, also in browser Python, which has no threads."""

import threading
import time
from collections.abc import Callable

Cancel = Callable[[], None]

# Seconds of this thread's own work. With one thread, that is the time that passes.
work_clock: Callable[[], float] = getattr(time, "thread_time", time.monotonic)


def call_later(seconds: float, callback: Callable[[], object]) -> Cancel:
    """A thread is preferred, since a running cell holds up the event loop."""
    cancelled = threading.Event()
    try:
        threading.Thread(
            target=lambda: cancelled.wait(seconds) or callback(), name=__name__, daemon=True
        ).start()
    except RuntimeError:
        import asyncio  # slow to import

        return asyncio.get_event_loop().call_later(seconds, callback).cancel
    return cancelled.set
