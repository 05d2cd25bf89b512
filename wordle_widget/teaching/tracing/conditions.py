"""What the test of an `if` or a `while` compared, and how it came out.

Python does not tell a tracer the values inside an expression. So the test is worked out a second
time, on copies of the variables, where it can neither change anything nor call the user's code.
"""

import ast
import builtins
import copy
from collections.abc import Mapping
from typing import Any

from wordle_widget.teaching.tracing.values import Described, copy_of, text_of

_HARMLESS = (
    *("abs", "all", "any", "bool", "chr", "dict", "enumerate", "int", "isinstance", "len", "list"),
    *("max", "min", "ord", "range", "reversed", "set", "sorted", "str", "sum", "tuple", "type"),
    "zip",
)
HARMLESS_BUILTINS = {name: getattr(builtins, name) for name in _HARMLESS}


def told(test: ast.expr, names: Mapping[str, object], outcome: bool | None) -> str:
    """A test in words, such as "`'s' == 'b'` is False".

    `names` are those that it may use, and `outcome` is how it came out, if that is known. A test
    that cannot be worked out from them is quoted as it was written.
    """
    working = _Working(names)
    try:
        result = working.decide(test)
    except Exception:
        result = None
    if result is None or outcome not in (None, result):
        return "" if outcome is None else f"`{ast.unparse(test)}` is {outcome}"
    facts = ", then ".join(working.facts)
    has_parts = isinstance(test, ast.BoolOp) or _is_a_negation(test)
    return f"{facts}, so the test is {result}" if has_parts else facts


def _is_a_negation(node: ast.expr) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


class _Working:
    """Works a test out part by part, and keeps a fact for each part that Python reached."""

    def __init__(self, names: Mapping[str, object]) -> None:
        usable = {name: each for name, each in names.items() if not isinstance(each, Described)}
        self._names = copy.deepcopy(usable) | {"__builtins__": {}}
        self.facts: list[str] = []

    def decide(self, node: ast.expr) -> bool:
        match node:
            case ast.BoolOp(ast.And(), parts):
                return all(map(self.decide, parts))
            case ast.BoolOp(ast.Or(), parts):
                return any(map(self.decide, parts))
            case ast.UnaryOp(ast.Not(), part):
                return not self.decide(part)
            case ast.Compare():
                return self._compare(node)
        value = self._value_of(node)
        if isinstance(value, bool):
            self.facts.append(f"`{ast.unparse(node)}` is {value}")
        else:
            gives = f"`{ast.unparse(node)}` gives `{text_of(copy_of(value))}`"
            self.facts.append(f"{gives}, which counts as {bool(value)}")
        return bool(value)

    def _compare(self, node: ast.Compare) -> bool:
        """Work out each side once, and write the comparison with values in place of them."""
        sides: list[ast.expr] = []
        shown: list[ast.expr] = []
        for side in (node.left, *node.comparators):
            value, name = self._value_of(side), f"side {len(sides)}"
            self._names[name] = value
            sides.append(ast.Name(name, ast.Load()))
            shown.append(ast.Name(text_of(copy_of(value)), ast.Load()))
        result = bool(self._value_of(ast.Compare(sides[0], node.ops, sides[1:])))
        comparison = ast.unparse(ast.Compare(shown[0], node.ops, shown[1:]))
        self.facts.append(f"`{comparison}` is {result}")
        return result

    def _value_of(self, node: ast.expr) -> Any:  # noqa: ANN401
        expression = ast.fix_missing_locations(ast.Expression(node))
        return eval(compile(expression, "<test>", "eval"), self._names)
