"""A variable's value as it stands at one moment, taken without calling the user's code."""

import re
import reprlib
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from enum import Enum
from types import NoneType
from typing import Any

from wordle_widget.display.text import printable
from wordle_widget.support.time_limit import is_users

MOST_ITEMS = 300

_UNCHANGING = (NoneType, bool, int, float, str, bytes, range)
_COLLECTIONS = (list, tuple, set, frozenset, deque)
_MAPPINGS = (dict, Counter, defaultdict)
_BUILT_IN_FACTORIES = (int, str, list, set, dict)
_DEEPEST, _LONGEST_TEXT, _MOST_BITS = 10, 120, 1000

_short = reprlib.Repr()
_short.maxother = _LONGEST_TEXT


@dataclass(frozen=True, repr=False)
class Described:
    """Stands for a value that is too large to copy, or is not plain data."""

    text: str

    def __repr__(self) -> str:
        return self.text


def copy_of(value: object) -> Any:  # noqa: ANN401
    """A copy of strings, numbers, and collections of them. Anything else is `Described`."""
    copier = _Copier()
    copy = copier.copy(value, depth=0)
    return copy if copier.is_whole else Described(text_of(copy))


def text_of(copy: object) -> str:
    """A copied value as one would type it, cut short if it is long."""
    text = printable(repr(dict(copy) if isinstance(copy, defaultdict) else copy))
    return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 3] + "..."


class _Copier:
    """Copies one value, and notes whether any part of it could only be described."""

    def __init__(self) -> None:
        self.is_whole, self._room = True, MOST_ITEMS

    def copy(self, value: Any, depth: int) -> Any:  # noqa: ANN401
        kind = type(value)  # and not isinstance, since a subclass may have methods of the user's
        if kind in (str, bytes, *_COLLECTIONS, *_MAPPINGS) and not self._has_room(value, depth):
            return self._described(f"<{kind.__name__} of length {len(value):,}>")
        if kind is int and value.bit_length() > _MOST_BITS:
            return self._described(f"<int of {value.bit_length():,} bits>")
        if kind in _UNCHANGING or issubclass(kind, Enum):
            return value
        if kind in _COLLECTIONS:
            return kind(self.copy(each, depth + 1) for each in value)
        if kind in _MAPPINGS:
            return self._mapping(value, depth + 1)
        return self._described(self._object_text(value, depth + 1))

    def _has_room(self, value: Any, depth: int) -> bool:  # noqa: ANN401
        if isinstance(value, str | bytes):
            return len(value) <= MOST_ITEMS
        self._room -= len(value)
        return self._room >= 0 and depth < _DEEPEST

    def _mapping(self, value: dict[Any, Any], depth: int) -> dict[Any, Any]:
        items = {self.copy(key, depth): self.copy(each, depth) for key, each in value.items()}
        if not isinstance(value, defaultdict):
            return type(value)(items)
        factory = value.default_factory
        return defaultdict(factory if factory in _BUILT_IN_FACTORIES else None, items)

    def _object_text(self, value: object, depth: int) -> str:
        """An object's own `repr`, unless the user wrote that. Then its attributes are listed."""
        kind = type(value)
        code = getattr(kind.__repr__, "__code__", None)
        if kind.__repr__ is not object.__repr__ and not (code and is_users(code)):
            return re.sub(r" at 0x\w+", "", _short.repr_instance(value, 1))
        attributes = self.copy(vars(value), depth) if kind.__dictoffset__ else None
        return f"<{kind.__name__} {attributes}>" if attributes else f"<{kind.__name__}>"

    def _described(self, text: str) -> Described:
        self.is_whole = False
        return Described(text)
