"""What can happen to a game, and telling those who listen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from wordle_widget.rules.modes import Mode
from wordle_widget.support.lock import call_each


@dataclass(frozen=True)
class Guessed:
    word: str


@dataclass(frozen=True)
class ModeChanged:
    mode: Mode


class GaveUp:
    pass


class Undone:
    pass


class Restarted:
    pass


class CaughtUp:
    """The game took on the moves that were made on another copy of it."""


Event = Guessed | ModeChanged | GaveUp | Undone | Restarted | CaughtUp
Listener = Callable[[Any], None]

# Kept apart from the games, so that a copy of one plays on alone.
_listeners: WeakKeyDictionary[object, list[Listener]] = WeakKeyDictionary()


def listen(game: object, listener: Listener) -> Callable[[], None]:
    """Have a listener hear each event, under the lock. Returns the way to stop."""
    listeners = _listeners.setdefault(game, [])
    listeners.append(listener)
    return partial(listeners.remove, listener)


def announce(game: object, event: object) -> None:
    if listeners := _listeners.get(game):
        call_each([partial(listener, event) for listener in listeners.copy()])
