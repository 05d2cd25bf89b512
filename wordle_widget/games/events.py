"""The events that can happen to a game, and how they reach its listeners."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from wordle_widget.rules.modes import Mode
from wordle_widget.support.lock import call_each


@dataclass(frozen=True)
class Guessed:
    """A word was played."""

    word: str


@dataclass(frozen=True)
class ModeChanged:
    """The game was switched to another mode."""

    mode: Mode


class GaveUp:
    """The player gave up."""


class Undone:
    """The last move was taken back."""


class Restarted:
    """Every row was cleared, to play for the same answer again."""


class CaughtUp:
    """The game took on the moves that were made on another copy of it."""


Event = Guessed | ModeChanged | GaveUp | Undone | Restarted | CaughtUp
Listener = Callable[[Any], None]

# Each game's listeners are kept here, not on the game, so that a copy of a game has none.
_listeners: WeakKeyDictionary[object, list[Listener]] = WeakKeyDictionary()


def listen(game: object, listener: Listener) -> Callable[[], None]:
    """Call `listener` with each of a game's events, under the lock. Returns a function to stop."""
    listeners = _listeners.setdefault(game, [])
    listeners.append(listener)
    return partial(listeners.remove, listener)


def announce(game: object, event: object) -> None:
    """Call each of the game's listeners with the event, even if one of them raises."""
    if listeners := _listeners.get(game):
        call_each([partial(listener, event) for listener in listeners.copy()])
