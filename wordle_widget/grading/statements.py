"""Compiling a cell's statements one by one, so that one that fails need not stop the next."""

import __future__

import ast
import linecache
from collections.abc import Container
from contextlib import suppress
from types import CodeType
from typing import NamedTuple

from wordle_widget.grading.cells import Cell, as_python
from wordle_widget.grading.jobs import Fault

_LONGEST_QUOTE = 200  # of a line, in a message
_SHOWING = ("ww", "wordle_widget", "print", "display")  # what a line that only shows begins with


class Statement(NamedTuple):
    """One top-level statement of a cell, compiled and ready to run."""

    place: str  # how messages name its cell, such as "cell 3"
    node: ast.stmt
    code: CodeType  # if it is an expression, `eval` gives its value

    @property
    def where(self) -> str:
        """Its position and first line, for messages, such as "line 2 of cell 3, `x = 1`"."""
        return _where(self.place, self.code.co_filename, self.node.lineno)

    @property
    def text(self) -> str:
        """Its text, with no comments and in one layout, to compare with another's."""
        return ast.unparse(self.node)

    @property
    def has_a_value(self) -> bool:
        """Whether it is an expression, and not an assignment, a loop or the like."""
        return isinstance(self.node, ast.Expr)

    def only_shows(self, functions: Container[str]) -> bool:
        """Whether it only shows the result of one of these functions of ours, and stores nothing.

        `ww.trace(f)` and `print(ww.trace(f).result)` do. `kept.append(ww.trace(f))` does not, and
        nor does a plain `trace(f)`, which may be the pupil's own.
        """
        if not isinstance(self.node, ast.Expr) or _first_name(self.node.value) not in _SHOWING:
            return False
        for node in ast.walk(self.node):
            match node:
                case ast.Attribute(ast.Name("ww" | "wordle_widget"), name) if name in functions:
                    return True
        return False


class Compiler:
    """Compiles one file's cells. It remembers `from __future__ import annotations`."""

    def __init__(self) -> None:
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def statements(self, cell: Cell) -> list[Statement] | Fault:
        """A cell's compiled statements, or the fault if it has a syntax error."""
        filename = _unused_filename(cell.place)
        try:
            nodes = _parse(cell.source, filename).body
            return [Statement(cell.place, node, self._compile(node, filename)) for node in nodes]
        except SyntaxError as fault:
            where = _where(cell.place, filename, fault.lineno or 1)
            sentence = f"{type(fault).__name__} at {where}: {fault.msg}"
            return Fault("a syntax error", sentence if sentence.endswith("?") else f"{sentence}.")
        except (ValueError, RecursionError, MemoryError) as fault:
            return Fault("a syntax error", f"Python cannot read {cell.place}: {fault}.")

    def _compile(self, node: ast.stmt, filename: str) -> CodeType:
        """Compile one statement. An expression is compiled so that `eval` gives its value."""
        if isinstance(node, ast.Expr):
            expression = ast.Expression(node.value)
            code: CodeType = compile(expression, filename, "eval", self._flags, dont_inherit=True)
        else:
            module = ast.Module([node], type_ignores=[])
            code = compile(module, filename, "exec", self._flags, dont_inherit=True)
        # After `from __future__ import annotations`, later statements need its flag too.
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        return code


def _first_name(expression: ast.expr) -> str:
    """The name that a chain of calls begins with, as `ww` in `ww.suggest(p)[0].word`, or ""."""
    match expression:
        case ast.Call(inner) | ast.Attribute(inner) | ast.Subscript(inner):
            return _first_name(inner)
        case ast.Name(name):
            return name
    return ""


def _unused_filename(place: str) -> str:
    """A name to compile a cell under: its place, with spaces added until it is a new name.

    Errors and traces look up their lines by this name, so no two cells may share it.
    """
    filename = place
    while filename in linecache.cache:
        filename += " "
    return filename


def _parse(source: str, filename: str) -> ast.Module:
    """Parse a cell, and keep its lines under this name.

    A script that Colab exported, or the body of a magic, may have IPython's syntax too.
    """
    _keep_lines(source, filename)
    try:
        return ast.parse(source)
    except SyntaxError:
        with suppress(SyntaxError):
            python = as_python(source)
            tree = ast.parse(python)
            _keep_lines(python, filename)
            return tree
        raise  # the first error, which is about the lines that the pupil wrote


def _keep_lines(source: str, filename: str) -> None:
    """Put a cell's lines in `linecache`, where tracebacks and traces look for them."""
    modified = None  # with no time, linecache never drops the lines as out of date
    linecache.cache[filename] = len(source), modified, source.splitlines(keepends=True), filename


def _where(place: str, filename: str, line: int) -> str:
    """A line's position and text, for messages, such as "line 2 of cell 3, `x = 1`"."""
    quoted = linecache.getline(filename, line).strip()[:_LONGEST_QUOTE]
    return f"line {line} of {place}, `{quoted}`"
