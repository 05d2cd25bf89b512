"""Copying a variable's value for a trace, and showing it.

No method of the user's is called, unless a library's own `repr` calls one on an item.
"""

import re
import reprlib
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from enum import Enum
from types import NoneType
from typing import Any

from wordle_widget.display.text import printable
from wordle_widget.support.time_limit import is_users_code

MOST_ITEMS = 300  # in one value, counting nested items too, or characters in one string

_IMMUTABLE = (NoneType, bool, int, float, str, bytes, range)
_COLLECTIONS = (list, tuple, set, frozenset, deque)
_MAPPINGS = (dict, Counter, defaultdict)
_BUILT_IN_FACTORIES = (int, str, list, set, dict)
_MOST_DEPTH = 10  # of collections inside collections
_LONGEST_TEXT = 120
_MOST_BITS = 1000  # of an int
_ADDRESS = re.compile(r" at 0x\w+")  # as in "<zip object at 0x7f3a5c>"

_short_repr = reprlib.Repr()
_short_repr.maxother = _LONGEST_TEXT


@dataclass(frozen=True, repr=False)
class Described:
    """A text that stands in for a value that is too large to copy, or is not plain data."""

    text: str

    def __repr__(self) -> str:
        return self.text


def copy_of(value: object) -> Any:  # noqa: ANN401
    """A deep copy of plain data: strings, numbers and the like, and collections of them.

    If any part of the value is too large or is not plain data, all of it becomes one `Described`.

    >>> copy_of([1, "a"])
    [1, 'a']
    >>> copy = copy_of([1, "a" * 1000])
    >>> copy, isinstance(copy, Described)
    ([1, <str of length 1,000>], True)
    """
    copier = _Copier()
    copy = copier.copy(value, depth=0)
    return copy if copier.is_whole else Described(text_of(copy))


def text_of(copy: object) -> str:
    """A copied value as one would type it, cut short if it is long."""
    text = printable(repr(dict(copy) if isinstance(copy, defaultdict) else copy))
    return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - len("...")] + "..."


class _Copier:
    """Copies one value, and notes whether any part of it could only be described."""

    def __init__(self) -> None:
        self.is_whole = True
        self._room = MOST_ITEMS  # how many more items may be copied

    def copy(self, value: Any, depth: int) -> Any:  # noqa: ANN401
        """A deep copy of a value, with a `Described` in place of each part that is left out."""
        kind = type(value)  # and not isinstance, since a subclass may have methods of the user's
        if kind in (str, bytes, *_COLLECTIONS, *_MAPPINGS) and not self._take_room(value, depth):
            return self._leave_out(f"<{kind.__name__} of length {len(value):,}>")
        if kind is int and value.bit_length() > _MOST_BITS:
            return self._leave_out(f"<int of {value.bit_length():,} bits>")
        if kind in _IMMUTABLE or issubclass(kind, Enum):
            return value
        if kind in _COLLECTIONS:
            return kind(self.copy(each, depth + 1) for each in value)
        if kind in _MAPPINGS:
            return self._copy_mapping(value, depth + 1)
        return self._leave_out(self._object_text(value, depth + 1))

    def _take_room(self, value: Any, depth: int) -> bool:  # noqa: ANN401
        """Count a collection's items against the limit, and return whether it may be copied.

        A string takes no room, but must not be too long itself.
        """
        if isinstance(value, str | bytes):
            return len(value) <= MOST_ITEMS
        self._room -= len(value)
        return self._room >= 0 and depth < _MOST_DEPTH

    def _copy_mapping(self, value: dict[Any, Any], depth: int) -> dict[Any, Any]:
        """A copy of a dict, a Counter or a defaultdict, of the same type."""
        items = {self.copy(key, depth): self.copy(each, depth) for key, each in value.items()}
        if not isinstance(value, defaultdict):
            return type(value)(items)
        factory = value.default_factory  # any but a built-in one may be the user's code
        return defaultdict(factory if factory in _BUILT_IN_FACTORIES else None, items)

    def _object_text(self, value: object, depth: int) -> str:
        """An object's `repr`, or its class and attributes if it has none or the user wrote it."""
        kind = type(value)
        repr_code = getattr(kind.__repr__, "__code__", None)
        has_users_repr = repr_code is not None and is_users_code(repr_code)
        if kind.__repr__ is not object.__repr__ and not has_users_repr:
            return _ADDRESS.sub("", _short_repr.repr_instance(value, 1))
        has_a_dict = kind.__dictoffset__ != 0  # `hasattr` might call the user's code
        attributes = self.copy(vars(value), depth) if has_a_dict else None
        return f"<{kind.__name__} {attributes}>" if attributes else f"<{kind.__name__}>"

    def _leave_out(self, text: str) -> Described:
        """Note that the copy is not whole, and return a stand-in with this text."""
        self.is_whole = False
        return Described(text)
