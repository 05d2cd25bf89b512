"""Hiding the package's internal attributes from a notebook's Tab completion."""

from typing import ClassVar


class HasInternalNames:
    """A base class that leaves the attributes listed in `_internal` out of `dir()`.

    It is for names that our other modules call, so they have no underscore, but that users should
    not. Each class lists only its own. They still work as usual.
    """

    __slots__ = ()
    _internal: ClassVar[tuple[str, ...]] = ()

    def __dir__(self) -> list[str]:
        hidden = {name for cls in type(self).__mro__ for name in vars(cls).get("_internal", ())}
        return [name for name in super().__dir__() if name not in hidden]
