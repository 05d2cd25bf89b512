"""Describing what the test of an `if` or a `while` compared, and how it came out.

Python does not tell a tracer the values inside an expression. So the test is worked out a second
time, on copies of the variables, where it can neither change anything nor call the user's code.
"""

import ast
import builtins
import copy
from collections.abc import Mapping
from typing import Any

from wordle_widget.teaching.tracing.values import Described, copy_of, text_of

# The built-in functions that a test may call when it is worked out again.
_HARMLESS_NAMES = """
    abs all any bool chr dict enumerate int isinstance len list
    max min ord range reversed set sorted str sum tuple type zip
"""
HARMLESS_BUILTINS = {name: getattr(builtins, name) for name in _HARMLESS_NAMES.split()}


def describe_test(test: ast.expr, names: Mapping[str, object], outcome: bool | None) -> str:
    """A test in words, such as "`'s' == 'b'` is False".

    `names` has the values that the test may use, and `outcome` is how it really came out, if that
    is known. A test that cannot be worked out again, or comes out otherwise, is quoted as it was
    written, with its outcome. If that is unknown too, the description is empty.

    >>> test = ast.parse("n > 1", mode="eval").body
    >>> describe_test(test, {"n": 3}, True)
    '`3 > 1` is True'
    >>> describe_test(test, {}, True)
    '`n > 1` is True'
    >>> describe_test(test, {}, None)
    ''
    """
    evaluator = _Evaluator(names)
    try:
        result = evaluator.evaluate(test)
    except Exception:
        result = None
    contradicts_the_run = outcome is not None and result != outcome
    if result is None or contradicts_the_run:
        return "" if outcome is None else f"`{ast.unparse(test)}` is {outcome}"
    facts = ", then ".join(evaluator.facts)
    has_parts = isinstance(test, ast.BoolOp) or _is_a_negation(test)
    return f"{facts}, so the test is {result}" if has_parts else facts


def _is_a_negation(node: ast.expr) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


class _Evaluator:
    """Works a test out part by part, and keeps a phrase in `facts` for each part it reaches."""

    def __init__(self, names: Mapping[str, object]) -> None:
        usable = {name: each for name, each in names.items() if not isinstance(each, Described)}
        # Without an empty `__builtins__`, `eval` would offer all of them, such as `print`.
        self._names = copy.deepcopy(usable) | {"__builtins__": {}}
        self.facts: list[str] = []

    def evaluate(self, node: ast.expr) -> bool:
        """Whether an expression counts as true. `and` and `or` stop early, as Python's do."""
        match node:
            case ast.BoolOp(ast.And(), parts):
                return all(map(self.evaluate, parts))
            case ast.BoolOp(ast.Or(), parts):
                return any(map(self.evaluate, parts))
            case ast.UnaryOp(ast.Not(), part):
                return not self.evaluate(part)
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
        """Whether a comparison is true. Its fact has values, as in "`'s' == 'b'` is False"."""
        # Each side is evaluated only once, since it may have an effect, as `pool.pop()` does. Its
        # value is stored under a name with a space, which no variable of the user's can have.
        stored: list[ast.expr] = []
        shown: list[ast.expr] = []
        for number, side in enumerate([node.left, *node.comparators]):
            value = self._value_of(side)
            name = f"side {number}"
            self._names[name] = value
            stored.append(ast.Name(name, ast.Load()))
            shown.append(ast.Name(text_of(copy_of(value)), ast.Load()))
        result = bool(self._value_of(ast.Compare(stored[0], node.ops, stored[1:])))
        comparison = ast.unparse(ast.Compare(shown[0], node.ops, shown[1:]))
        self.facts.append(f"`{comparison}` is {result}")
        return result

    def _value_of(self, node: ast.expr) -> Any:  # noqa: ANN401
        """Evaluate an expression, using only the copied names."""
        expression = ast.fix_missing_locations(ast.Expression(node))
        return eval(compile(expression, "<test>", "eval"), self._names)
