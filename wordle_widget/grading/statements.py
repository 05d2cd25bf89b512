"""A cell as statements, each compiled alone so that one that fails does not stop the next."""

import __future__

import ast
import dis
import linecache
from contextlib import suppress
from types import CodeType
from typing import NamedTuple

from wordle_widget.grading.cells import Cell, as_python
from wordle_widget.grading.jobs import Fault


class Statement(NamedTuple):
    place: str  # of its cell
    line: int
    column: int
    code: CodeType

    @property
    def where(self) -> str:
        text = linecache.getline(self.code.co_filename, self.line).strip()[:200]
        return f"line {self.line} of {self.place}, `{text}`"

    def defines(self, name: str) -> bool:
        """`score = score("a", "b")` does not: it reads the name too."""
        steps = dis.get_instructions(self.code) if name in self.code.co_names else ()
        uses = {step.opname for step in steps if step.argval == name}
        return "STORE_NAME" in uses and "LOAD_NAME" not in uses


class Compiler:
    """It remembers `from __future__ import annotations`, as a notebook does."""

    def __init__(self) -> None:
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def statements(self, cell: Cell) -> list[Statement] | Fault:
        # Errors quote their lines from here. Two cells may have one place, but not one name.
        name = cell.place
        while name in linecache.cache:
            name += " "
        linecache.cache[name] = len(cell.source), None, cell.source.splitlines(True), name
        try:
            return [
                Statement(cell.place, node.lineno, node.col_offset, self._compiled(node, name))
                for node in _parsed(cell.source).body
            ]
        except SyntaxError as fault:
            text = linecache.getline(name, fault.lineno or 1).strip()[:200]
            where = f"line {fault.lineno or 1} of {cell.place}, `{text}`"
            sentence = f"{type(fault).__name__} at {where}: {fault.msg}"
            return Fault("a syntax error", sentence + "." * (not sentence.endswith("?")))
        except (ValueError, RecursionError, MemoryError) as fault:
            return Fault("a syntax error", f"Python cannot read {cell.place}: {fault}.")

    def _compiled(self, node: ast.stmt, name: str) -> CodeType:
        code: CodeType = compile(ast.Module([node], []), name, "exec", self._flags, True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        return code


def _parsed(source: str) -> ast.Module:
    """A script that Colab exported, or the body of a magic, may have IPython's syntax too."""
    try:
        return ast.parse(source)
    except SyntaxError:
        with suppress(SyntaxError):
            return ast.parse(as_python(source))
        raise
