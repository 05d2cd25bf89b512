"""Calling something later, also in browser Python, which has no threads."""

import threading
import time
from collections.abc import Callable

Cancel = Callable[[], None]

# A clock of this thread's CPU time, in seconds. Where there is none, as in a browser, there is
# only one thread, and the ordinary clock serves.
work_clock: Callable[[], float] = getattr(time, "thread_time", time.monotonic)


def call_later(seconds: float, callback: Callable[[], object]) -> Cancel:
    """Call `callback` after so many seconds. Returns a function that cancels the call.

    It waits in a thread if it can, since a running cell holds up the event loop.
    """
    cancelled = threading.Event()

    def wait_and_call() -> None:
        if not cancelled.wait(seconds):
            callback()

    try:
        threading.Thread(target=wait_and_call, name=__name__, daemon=True).start()
    except RuntimeError:  # a browser cannot start a thread
        import asyncio  # slow to import

        return asyncio.get_event_loop().call_later(seconds, callback).cancel
    return cancelled.set
