"""What a view may ask of a widget. js/host/protocol.ts is generated from these annotations."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, get_type_hints

from wordle_widget.rules.errors import Refusal

Request = Mapping[str, Any]

_REPLIES_KEPT = 200


@dataclass
class Handler:
    """A method named `_on_<type>`, whose parameters are the request's fields.

    One that returns None is a move, and any other answers a question.
    """

    method: Callable[..., object]
    is_in_round: bool

    @cached_property
    def fields(self) -> dict[str, type]:
        hints = get_type_hints(self.method)
        return {name: kind for name, kind in hints.items() if name != "return"}

    def arguments(self, request: Request) -> dict[str, object]:
        """A field with a default may be left out."""
        parameters = signature(self.method).parameters
        return {
            name: field(request, name, kind)
            for name, kind in self.fields.items()
            if name in request or parameters[name].default is Parameter.empty
        }


class Replies:
    """A view repeats a request whose reply may be lost. It is still carried out only once."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[dict[str, object], bool]] = {}

    def earlier(self, request: Request) -> dict[str, object] | None:
        reply, was_repeat = self._kept.get(str(request.get("id")), (None, False))
        return reply if was_repeat or request.get("is_repeat") is True else None

    def keep(self, request: Request, reply: dict[str, object]) -> dict[str, object]:
        self._kept[str(request.get("id"))] = reply, request.get("is_repeat") is True
        if len(self._kept) > _REPLIES_KEPT:
            del self._kept[next(iter(self._kept))]
        return reply


def handler(method: Callable[..., object]) -> Handler:
    return Handler(method, is_in_round=False)


def handler_in_round(method: Callable[..., None]) -> Handler:
    """For a move that is dropped if a cell replaced the game while the request waited."""
    return Handler(method, is_in_round=True)


def handlers_of(widget_class: type) -> dict[str, Handler]:
    return {
        name.removeprefix("_on_"): member
        for base in reversed(widget_class.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, Handler)
    }


def field(request: Request, name: str, kind: type) -> Any:  # noqa: ANN401
    value = request.get(name)
    if type(value) is not kind:
        raise Refusal(f"Malformed request: {name} must be of type {kind.__name__}")
    return value
