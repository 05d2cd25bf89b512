"""A user's function as it was written: its lines, and the statement that each belongs to."""

import ast
import dis
import linecache
from collections.abc import Iterator
from functools import cached_property
from types import CodeType

from wordle_widget.display.text import printable

Definition = ast.FunctionDef | ast.Lambda
LOOPS = (ast.For, ast.While)

_LONGEST_LINE = 200


class Function:
    """The source of one function. Lines are numbered as in its cell or its file."""

    def __init__(self, code: CodeType, definition: Definition, file_lines: list[str]) -> None:
        self.name = code.co_name
        self.definition = definition
        self.global_names = _global_names(code)
        first = _first_line(definition)
        last = definition.end_lineno or definition.lineno
        first_text = file_lines[first - 1]
        margin = len(first_text) - len(first_text.lstrip())
        self.lines = {
            number: _without_margin(file_lines[number - 1], margin)
            for number in range(first, last + 1)
        }

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """The function's statements from top to bottom, including those in loops and branches."""
        return list(_statements_in(self.definition))

    @cached_property
    def _statement_of_line(self) -> dict[int, ast.stmt]:
        # In reverse, so that the first of two statements on one line overwrites the second.
        return {line: each for each in reversed(self.statements) for line in own_lines(each)}

    def statement_at(self, line: int) -> ast.stmt | None:
        """The statement that a line is part of. Of two on one line, it is the first."""
        return self._statement_of_line.get(line)

    def indentation_at(self, line: int) -> int:
        """How far a line's statement is indented, in columns, beyond the first statement."""
        statement = self.statement_at(line)
        return statement.col_offset - self.statements[0].col_offset if statement else 0

    def text_at(self, line: int) -> str:
        """The `own_lines` of the statement at a line, as one unindented line, cut short if long."""
        statement = self.statement_at(line)
        numbers = own_lines(statement) if statement else [line]
        return " ".join(self.lines.get(number, "").strip() for number in numbers)[:_LONGEST_LINE]


def function_of(code: CodeType) -> Function | None:
    """The source of the function that has this code, or None if it cannot be found.

    Lambdas that start on the same line cannot be told apart, so all get the same source.
    """
    linecache.checkcache(code.co_filename)  # the file may have been mended and loaded again
    file_lines = linecache.getlines(code.co_filename)
    try:
        nodes = ast.walk(ast.parse("".join(file_lines)))
    except SyntaxError:
        return None
    for node in nodes:
        if isinstance(node, Definition) and _first_line(node) == code.co_firstlineno:
            name = node.name if isinstance(node, ast.FunctionDef) else "<lambda>"
            if name == code.co_name:
                return Function(code, node, file_lines)
    return None


def head_expression(statement: ast.stmt) -> ast.expr | None:
    """The test of an `if` or a `while`, or what a `for` goes through.

    It is None for every other statement, even one with a body, such as `with` or `try`.
    """
    if isinstance(statement, ast.If | ast.While):
        return statement.test
    return statement.iter if isinstance(statement, ast.For) else None


def own_lines(statement: ast.stmt) -> range:
    """The numbers of a statement's lines, without those of its body.

    A statement with a body but no `head_expression`, such as `with`, has only its first line.
    """
    if head := head_expression(statement):
        last = head.end_lineno
    elif hasattr(statement, "body") or isinstance(statement, ast.Match):
        last = statement.lineno
    else:
        last = statement.end_lineno
    return range(statement.lineno, (last or statement.lineno) + 1)


def condition_of(statement: ast.stmt | None) -> ast.expr | None:
    """The test of an `if`, a `while` or a line such as `return a if test else b`, or else None."""
    match statement:
        case ast.If(test) | ast.While(test):
            return test
        case (
            ast.Return(value=ast.IfExp(test))
            | ast.Assign(value=ast.IfExp(test))
            | ast.AugAssign(value=ast.IfExp(test))
        ):
            return test
    return None


def all_lines(first: ast.stmt, last: ast.stmt) -> range:
    """The line numbers from the start of one statement to the end of another, bodies and all."""
    return range(first.lineno, (last.end_lineno or last.lineno) + 1)


def names_in(node: ast.AST) -> list[str]:
    """The names that a piece of code uses, each once."""
    return list(dict.fromkeys(each.id for each in ast.walk(node) if isinstance(each, ast.Name)))


def indexes_in(code: ast.AST, *names: str | None) -> Iterator[str]:
    """Each variable that is by itself an index, or a slice's end, in one of the named sequences.

    The start of a slice does not count, nor does an index that is worked out. A variable is
    given once for each use, and a name of None matches nothing.

    >>> list(indexes_in(ast.parse("marks[i], marks[:j], marks[i]"), "marks"))
    ['i', 'j', 'i']
    >>> list(indexes_in(ast.parse("marks[i:], marks[i + 1], marks[0], pool[i]"), "marks"))
    []
    """
    for node in ast.walk(code):
        match node:
            case ast.Subscript(
                ast.Name(name), ast.Name(index) | ast.Slice(upper=ast.Name(index))
            ) if name in names:
                yield index


def runs_nothing(statement: ast.stmt) -> bool:
    """Whether a statement is a docstring or a declaration, at which a tracer never stops."""
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or isinstance(statement, ast.Global | ast.Nonlocal)


def _statements_in(node: ast.AST) -> Iterator[ast.stmt]:
    """The statements inside a node, at any depth, but not those inside a nested function."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, ast.expr | ast.FunctionDef):
            yield from _statements_in(child)


def _global_names(code: CodeType) -> list[str]:
    """The names that a function, or a comprehension in it, looks up outside itself."""
    instructions = dis.get_instructions(code)
    names = [each.argval for each in instructions if each.opname.endswith("_GLOBAL")]
    nested_code = [each for each in code.co_consts if isinstance(each, CodeType)]
    return names + [name for each in nested_code for name in _global_names(each)]


def _first_line(definition: Definition) -> int:
    """The number of a definition's first line, which may be a decorator's."""
    decorators = definition.decorator_list if isinstance(definition, ast.FunctionDef) else []
    return decorators[0].lineno if decorators else definition.lineno


def _without_margin(line: str, margin: int) -> str:
    """A line as it is shown: moved left by `margin` columns, and cut short if it is long."""
    text = line[margin:] if line[:margin].isspace() else line
    return printable(text.rstrip().expandtabs(4)[:_LONGEST_LINE])
