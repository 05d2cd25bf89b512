"""Telling widgets that a game has changed, while the game itself stays plain, copyable data."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from weakref import WeakKeyDictionary

# A kernel may handle a typed guess on one thread while a cell plays on another, so a change and
# its announcement happen under a lock. One lock serves all games: linked boards cannot deadlock.
LOCK = threading.RLock()

_watchers: WeakKeyDictionary[object, list[Callable[[], None]]] = WeakKeyDictionary()


def watch(game: object, callback: Callable[[], None]) -> None:
    _watchers.setdefault(game, []).append(callback)


def unwatch(game: object, callback: Callable[[], None]) -> None:
    _watchers[game] = [other for other in _watchers.get(game, ()) if other != callback]


def announce(game: object) -> None:
    """Call every watcher, even if one of them raises."""
    if watchers := _watchers.get(game):
        with ExitStack() as calls:
            for callback in reversed(watchers):
                calls.callback(callback)
