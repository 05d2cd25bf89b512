"""Keeping the package's own names out of what a notebook offers on Tab."""

from typing import ClassVar


class HasInternalNames:
    """A base for a class that users hold, on which other modules call names that users should not.

    Each class lists its own in `_internal`. They work as usual, but `dir()` leaves them out.
    """

    __slots__ = ()
    _internal: ClassVar[tuple[str, ...]] = ()

    def __dir__(self) -> list[str]:
        hidden = {name for each in type(self).__mro__ for name in vars(each).get("_internal", ())}
        return [name for name in super().__dir__() if name not in hidden]
