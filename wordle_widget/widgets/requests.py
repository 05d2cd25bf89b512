"""The requests that a view may send a widget, and the methods that handle them.

The request `{"type": "mode", "mode": "hard"}` calls this method:

    @handler
    def _on_mode(self, mode: str) -> None: ...

Its annotations check the request's fields, and js/host/protocol.ts is generated from them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, NamedTuple, get_type_hints

from wordle_widget.rules.errors import Refusal

Request = Mapping[str, Any]

_REPLIES_KEPT = 200


@dataclass
class Handler:
    """Wraps a method named `_on_<type>`, whose parameters are the request's fields.

    The decorators below put this in the method's place, so only a request can call the method.
    One that returns None is a move, and any other answers a question.
    """

    method: Callable[..., object]
    is_in_round: bool  # the request is for one game or puzzle, and is dropped if that is gone

    @cached_property
    def fields(self) -> dict[str, type]:
        """The name and type of each field that the method takes."""
        hints = get_type_hints(self.method)
        return {name: kind for name, kind in hints.items() if name != "return"}

    def arguments(self, request: Request) -> dict[str, object]:
        """The method's arguments from a request, checked. One with a default may be left out."""
        parameters = signature(self.method).parameters
        return {
            name: field(request, name, kind)
            for name, kind in self.fields.items()
            if name in request or parameters[name].default is Parameter.empty
        }


class _KeptReply(NamedTuple):
    """A reply, and whether the request that got it was marked as a repeat."""

    reply: dict[str, object]
    was_repeat: bool


class Replies:
    """The latest replies, by their requests' ids.

    A view repeats a request whose reply may be lost. With these, it is still carried out only once.
    """

    def __init__(self) -> None:
        self._kept: dict[str, _KeptReply] = {}

    def earlier(self, request: Request) -> dict[str, object] | None:
        """The reply that another copy of this request has had, or None if it is new.

        Two requests are copies if they have the same id, and either is marked as a repeat.
        """
        kept = self._kept.get(str(request.get("id")))
        # Either copy may be the repeat, since that can arrive before the original.
        if kept is not None and (kept.was_repeat or is_repeat(request)):
            return kept.reply
        return None

    def keep(self, request: Request, reply: dict[str, object]) -> None:
        """Remember a request's reply, and forget the oldest if there are too many."""
        self._kept[str(request.get("id"))] = _KeptReply(reply, is_repeat(request))
        if len(self._kept) > _REPLIES_KEPT:
            oldest = next(iter(self._kept))
            del self._kept[oldest]


def is_repeat(request: Request) -> bool:
    """Whether the view has sent this request before, and had no reply."""
    return request.get("is_repeat") is True


def handler(method: Callable[..., object]) -> Handler:
    """Mark a method named `_on_<type>` as the handler of requests of that type."""
    return Handler(method, is_in_round=False)


def handler_in_round(method: Callable[..., None]) -> Handler:
    """Mark a method as the handler of a move that is meant for one game or puzzle.

    The move is dropped if a cell replaced the game while the request waited.
    """
    return Handler(method, is_in_round=True)


def handlers_of(widget_class: type) -> dict[str, Handler]:
    """A widget class's handlers, inherited ones included, by the type of their request."""
    return {
        name.removeprefix("_on_"): member
        for base in reversed(widget_class.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, Handler)
    }


def field(request: Request, name: str, kind: type) -> Any:  # noqa: ANN401
    """The value of a request's field. It is refused if missing, or not exactly of this type."""
    value = request.get(name)
    if type(value) is not kind:
        raise Refusal(f"Malformed request: {name} must be of type {kind.__name__}")
    return value
