"""Getting the function out of a pupil's script or notebook. This runs the pupil's code."""

import ast
import json
import linecache
import re
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

from wordle_widget.support.time_limits import watched
from wordle_widget.teaching.scorer_calls import PATIENCE_SECONDS, Scorer, of_error

MAX_BYTES = 50_000_000
_MAGIC = re.compile(r"(?m)^([ \t]*)(?:\w+ *= *)?(?:%%?[a-z]|![\w./]|\?\w|[\w.]+\?\??$).*")
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun)")
_IMPORT_SECONDS = 20


class Unusable(Exception):
    """The arguments are a short name for the fault, and a sentence."""


class _Statement(NamedTuple):
    code: CodeType
    changes: set[str]
    node: ast.stmt


def load_function(path: Path, name: str) -> Scorer:
    module = sys.modules["pupil"] = ModuleType("pupil")
    module.__file__ = str(path)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"the limit is {MAX_BYTES // 10**6} MB")
        is_notebook = path.suffix.lower() == ".ipynb"
        sources = _cells(path) if is_notebook else [_script(path)]
    except (OSError, ValueError, SyntaxError, LookupError, TypeError) as fault:
        raise Unusable("an unreadable file", f"The file cannot be read: {fault}") from None
    if is_notebook:
        _run_what_is_needed(sources, name, vars(module))
    else:
        for statement in _statements(sources[0], path.name):
            _run(statement, vars(module))
    function: Scorer | None = vars(module).get(name)
    if not callable(function):
        own = [key for key, x in vars(module).items() if getattr(x, "__module__", "") == "pupil"]
        others = f" It has {', '.join(own[:5])}." if own else ""
        raise Unusable("a missing function", f"The file has no function named {name}.{others}")
    return function


def _script(path: Path) -> str:
    with tokenize.open(path) as file:
        return file.read()


def _cells(path: Path) -> list[str]:
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def _run_what_is_needed(cells: list[str], name: str, namespace: dict[str, object]) -> None:
    """The function's last definition, and the statements that set up the names that it uses."""
    statements: list[_Statement] = []
    syntax_error = None
    for number, cell in enumerate(cells, 1):
        if _OTHER_LANGUAGE.match(cell):
            continue
        try:
            found = _statements(_without_magics(cell), f"cell {number}")
        except Unusable as fault:
            if re.search(rf"(?m)^\s*(def +{name}\b|{name} *=(?!=))", cell):
                syntax_error = fault
            continue
        statements += found
        if any(name in each.changes and not _uses(each.node, name) for each in found):
            syntax_error = None
    if syntax_error:
        raise syntax_error
    _follow_calls(statements)
    definitions = [x for x in statements if name in x.changes and not _uses(x.node, name)]
    last = definitions[-1] if definitions else None
    # What is tried out below the definition must not take its names for other things.
    end = statements.index(last) + 1 if last else 0
    bound = set[str]().union(*(each.changes for each in statements[:end]))
    statements[end:] = [x for x in statements[end:] if not (_bound_by(x.node) & bound)]
    needed, size = {name, "*"}, 0
    while size < (size := len(needed)):
        needed.update(*(_names_in(x.code) for x in statements if x.changes & needed))
    for statement in (each for each in statements if each.changes & needed):
        with suppress(*([] if statement is last else [Unusable])):
            _run(statement, namespace)


def _follow_calls(statements: list[_Statement]) -> None:
    """A line such as `setup()` changes whatever that function does."""
    bodies = {x.node.name: x.node.body for x in statements if isinstance(x.node, ast.FunctionDef)}
    for statement in statements:
        match statement.node:
            case ast.Expr(ast.Call(ast.Name(called), [])) if called in bodies:
                statement.changes.update(*map(_changed_by, bodies[called]))


def _uses(node: ast.stmt, name: str) -> bool:
    """As `score = score("a", "b")` does, which is no definition."""
    reads = (x for x in ast.walk(node) if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Load))
    return not isinstance(node, ast.FunctionDef) and any(x.id == name for x in reads)


def _bound_by(node: ast.stmt) -> set[str]:
    """By assignment or by a loop. A helper that is defined again is meant to replace the first."""
    parts = [] if isinstance(node, ast.FunctionDef | ast.ClassDef) else ast.walk(node)
    return {x.id for x in parts if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}


def _without_magics(cell: str) -> str:
    """Only in a cell that needs it, since a line of Python may start with % or != too."""
    try:
        ast.parse(cell)
    except (SyntaxError, ValueError):
        return _MAGIC.sub(r"\1pass", cell)
    return cell


def _statements(source: str, place: str) -> list[_Statement]:
    linecache.cache[place] = len(source), None, source.splitlines(keepends=True), place
    try:
        return [
            _Statement(
                compile(
                    ast.Module([node], []), place, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, True
                ),
                set(_changed_by(node)),
                node,
            )
            for node in ast.parse(source, place).body
        ]
    except SyntaxError as fault:
        line = f"line {fault.lineno} of {place}, `{(fault.text or '').strip()[:200]}`"
        raise Unusable(
            "a syntax error", f"{type(fault).__name__} at {line}: {fault.msg}."
        ) from None


def _changed_by(node: ast.AST) -> Iterator[str]:
    """The global names that a statement binds, or whose values it may alter."""
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.alias(name, alias):
            yield alias or name.partition(".")[0]
        case ast.Name(name, ast.Store()):
            yield name
        case ast.Expr(
            ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" | "add" | "update"))
        ):
            yield name
        case ast.Subscript(ast.Name(name), _, ast.Store()) | ast.Attribute(
            ast.Name(name), _, ast.Store()
        ):
            yield name
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _changed_by(child)


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def _run(statement: _Statement, namespace: dict[str, object]) -> None:
    seconds = (
        _IMPORT_SECONDS
        if isinstance(statement.node, ast.Import | ast.ImportFrom)
        else PATIENCE_SECONDS
    )
    try:
        watched(partial(exec, statement.code, namespace), seconds)
    except BaseException as error:
        fault = of_error(error, "The file")
        names = {"a loop": "a loop that never ends", "input": "a call to input()"}
        raise Unusable(
            names.get(fault.sign, "an error outside the function"), fault.sentence
        ) from None
