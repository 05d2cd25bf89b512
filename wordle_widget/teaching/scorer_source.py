"""What a scorer's own lines tell, where its marks alone cannot."""

import ast
import inspect
import textwrap

from wordle_widget.teaching.mistakes import Mistake, with_sign
from wordle_widget.teaching.scorer_calls import Scorer


class ScorerSource:
    """A function whose source cannot be had tells nothing."""

    def __init__(self, function: Scorer) -> None:
        try:
            lines, self._first_line = inspect.getsourcelines(function)
            self._text = textwrap.dedent("".join(lines))
            self._nodes = list(ast.walk(ast.parse(self._text)))
        except (OSError, TypeError, SyntaxError):
            self._nodes = []

    def idle_lines(self) -> list[str]:
        """A sentence on each line that was meant to store something, and does not."""
        sentences = []
        for node in self._nodes:
            match node:
                case ast.Expr(ast.Compare(ops=[ast.Eq()])):
                    why = "compares, and stores nothing: write = in place of =="
                case ast.Expr(ast.Call(ast.Attribute(attr="replace"))):
                    why = "makes a new string and drops it: store the result with ="
                case _:
                    continue
            line = self._text.splitlines()[node.lineno - 1].strip()[:200]
            sentences.append(f"Line {self._first_line + node.lineno - 1}, `{line}`, {why}.")
        return sentences

    def borne_out(self, mistakes: list[Mistake]) -> list[Mistake]:
        """Two slips may give the same marks and need different advice. Only the lines can tell."""
        kept = []
        for mistake in mistakes:
            if mistake.name == "only one yellow per letter" and self._lacks_a_break():
                kept += with_sign("no break")
            elif mistake.name != "return inside the loop" or self._may_leave_a_loop():
                kept.append(mistake)
        return kept

    def _may_leave_a_loop(self) -> bool:
        inside = [x for loop in filter(_is_a_loop, self._nodes) for x in ast.walk(loop)]
        return not inside or any(isinstance(x, ast.Return | ast.Break) for x in inside)

    def _lacks_a_break(self) -> bool:
        loops = [node for node in self._nodes if _is_a_loop(node)]
        inner = [x for loop in loops for x in ast.walk(loop) if x is not loop and _is_a_loop(x)]
        return any(not any(isinstance(x, ast.Break) for x in ast.walk(loop)) for loop in inner)


def _is_a_loop(node: ast.AST) -> bool:
    return isinstance(node, ast.For | ast.While)
