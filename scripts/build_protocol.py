"""Write js/host/protocol.ts from the widgets' traits and request handlers."""

from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import anywidget
import traitlets

import wordle_widget as ww
from wordle_widget.widgets.board import BoardWidget
from wordle_widget.widgets.requests import handlers_of

TARGET = Path(__file__).parent.parent / "js" / "host" / "protocol.ts"
WIDGETS = (BoardWidget, ww.Wordle, ww.MultiWordle, ww.ScoringLesson, ww.Jumble, ww.Helper)

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_TRAITS = {traitlets.Unicode: str, traitlets.Int: int, traitlets.Bool: bool}


class Translator:
    """Python's types as TypeScript's. Those with a name are declared as they are met."""

    def __init__(self) -> None:
        self.declared: dict[str, str] = {}

    def translate(self, kind: Any) -> str:  # noqa: ANN401
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.translate(parts[1])
        if origin is Literal:
            return " | ".join(f'"{value}"' for value in parts)
        if origin is not None:
            names = [self.translate(part) for part in parts]
            return {
                UnionType: " | ".join(names),
                Union: " | ".join(names),
                list: f"Array<{names[0]}>",
                dict: f"Record<{', '.join(names)}>",
                tuple: f"[{', '.join(names)}]",
            }[origin]
        if is_typeddict(kind):
            return self.declare(
                kind.__name__, self.record(get_type_hints(kind, include_extras=True))
            )
        if issubclass(kind, Enum):
            return self.declare(kind.__name__, " | ".join(f'"{each.value}"' for each in kind))
        return _PLAIN[kind]

    def record(self, fields: Mapping[str, object]) -> str:
        return _braced({name: self.translate(kind) for name, kind in fields.items()})

    def declare(self, name: str, body: str) -> str:
        if self.declared.setdefault(name, body) != body:
            raise TypeError(f"Two types are named {name}")
        return name

    def declare_widget(self, widget: type[traitlets.HasTraits]) -> None:
        inherited = anywidget.AnyWidget.class_trait_names()
        traits = {
            name: shape
            for name, trait in widget.class_traits(sync=True).items()
            if name not in inherited and (shape := _shape(trait))
        }
        moves, questions = {}, {}
        for name, handler in handlers_of(widget).items():
            fields = self.record(({"round": int} if handler.is_in_round else {}) | handler.fields)
            result = get_type_hints(handler.method)["return"]
            if result is NoneType:
                moves[name] = fields
            else:
                questions[name] = _braced({"fields": fields, "result": self.translate(result)})
        name = widget.__name__
        self.declare(f"{name}Traits", self.record(traits))
        requests = {"moves": _braced(moves), "questions": _braced(questions)}
        self.declare(f"{name}Requests", _braced(requests))


def _shape(trait: "traitlets.TraitType[Any, Any]") -> object:
    """None for a trait that no view reads."""
    if shape := trait.metadata.get("shape"):
        return shape
    if isinstance(trait, traitlets.Enum):
        return Literal[tuple(trait.values or ())]
    return _TRAITS.get(type(trait))


def _braced(fields: Mapping[str, str]) -> str:
    lines = "".join(f"\n{name}: {kind};" for name, kind in fields.items())
    return "{" + lines.replace("\n", "\n  ") + "\n}" if fields else "Record<never, never>"


def protocol() -> str:
    translator = Translator()
    for widget in WIDGETS:
        translator.declare_widget(widget)
    types = (f"\nexport type {name} = {body};\n" for name, body in translator.declared.items())
    return "// Generated from wordle_widget/widgets/ by `make js`. Do not edit.\n" + "".join(types)


if __name__ == "__main__":
    TARGET.write_text(protocol(), encoding="utf-8")
