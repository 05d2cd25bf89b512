"""A cell as statements, each compiled alone so that one that fails does not stop the next."""

import __future__

import ast
import linecache
from collections.abc import Container
from contextlib import suppress
from types import CodeType
from typing import NamedTuple

from wordle_widget.grading.cells import Cell, as_python
from wordle_widget.grading.jobs import Fault


class Statement(NamedTuple):
    place: str  # of its cell
    node: ast.stmt
    code: CodeType  # if it is an expression, `eval` gives its value

    @property
    def where(self) -> str:
        return _where(self.place, self.code.co_filename, self.node.lineno)

    @property
    def form(self) -> str:
        """Its text, with no comments and in one layout, to compare with another's."""
        return ast.unparse(self.node)

    @property
    def has_a_value(self) -> bool:
        return isinstance(self.node, ast.Expr)

    def only_shows(self, functions: Container[str]) -> bool:
        """Whether it uses one of these functions of ours, and stores nothing."""
        for node in ast.walk(self.node) if self.has_a_value else ():
            match node:
                case ast.Attribute(ast.Name("ww" | "wordle_widget"), name) if name in functions:
                    return True
        return False


class Compiler:
    """Compiles one file's cells. It remembers `from __future__ import annotations`."""

    def __init__(self) -> None:
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def statements(self, cell: Cell) -> list[Statement] | Fault:
        # Errors and traces quote their lines by this name, so no two cells may share it.
        name = cell.place
        while name in linecache.cache:
            name += " "
        try:
            nodes = _parsed(cell.source, name).body
            return [Statement(cell.place, node, self._compiled(node, name)) for node in nodes]
        except SyntaxError as fault:
            where = _where(cell.place, name, fault.lineno or 1)
            sentence = f"{type(fault).__name__} at {where}: {fault.msg}"
            return Fault("a syntax error", sentence if sentence.endswith("?") else f"{sentence}.")
        except (ValueError, RecursionError, MemoryError) as fault:
            return Fault("a syntax error", f"Python cannot read {cell.place}: {fault}.")

    def _compiled(self, node: ast.stmt, name: str) -> CodeType:
        if isinstance(node, ast.Expr):
            code: CodeType = compile(ast.Expression(node.value), name, "eval", self._flags, True)
        else:
            code = compile(ast.Module([node], []), name, "exec", self._flags, True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        return code


def _parsed(source: str, name: str) -> ast.Module:
    """Parse a cell, and keep its lines under this name.

    A script that Colab exported, or the body of a magic, may have IPython's syntax too.
    """
    _keep_lines(source, name)
    try:
        return ast.parse(source)
    except SyntaxError:
        with suppress(SyntaxError):
            python = as_python(source)
            tree = ast.parse(python)
            _keep_lines(python, name)
            return tree
        raise


def _keep_lines(source: str, name: str) -> None:
    linecache.cache[name] = len(source), None, source.splitlines(True), name


def _where(place: str, name: str, line: int) -> str:
    return f"line {line} of {place}, `{linecache.getline(name, line).strip()[:200]}`"
