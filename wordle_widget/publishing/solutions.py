"""Finding the folded solutions in a cell of Markdown."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import accumulate

# In code a tag is only text, and elsewhere the < of `i<n` must not be taken for one.
_CODE = re.compile(r"(?ms)^ *(`{3,}|~{3,}).*?^ *\1|`[^`\n]+`")
_FENCED = re.compile(r"(?s)```\w*\n(.*?)```")
_OTHER_BRACKET = re.compile(r"(?i)<(?!/?(details|summary)\b|!--)")


def without_solutions(markdown: str) -> tuple[str, int]:
    """The text, and how many were taken out.

    >>> without_solutions("Try.<details open><summary>Solution</summary>42</details>")
    ('Try.', 1)
    """
    kept, start, count = [], 0, 0
    for block in _Blocks(markdown).found:
        if block.is_a_solution and block.start >= start:  # and not inside the last one
            kept.append(markdown[start : block.start])
            start, count = block.end, count + 1
    return "".join(kept) + markdown[start:], count


def folded_code(markdown: str) -> list[str]:
    """The blocks of fenced code inside the solutions."""
    solutions = (markdown[x.start : x.end] for x in _Blocks(markdown).found if x.is_a_solution)
    return [code for text in solutions for code in _FENCED.findall(text) if code.strip()]


@dataclass
class _Block:
    start: int
    end: int
    classes: str
    summary: str = ""

    @property
    def is_a_solution(self) -> bool:
        """By a whole word of its summary or its class. "A hint towards the solution" is none."""
        words = set(re.findall(r"[a-z]+", f"{self.summary} {self.classes}".lower()))
        is_named = words & {"solution", "solutions"} or "sol" in self.classes.split()
        return bool(is_named) and not words & {"hint", "hints"}


class _Blocks(HTMLParser):
    """Every <details>, in the order in which they open."""

    def __init__(self, markdown: str) -> None:
        super().__init__()
        text = _CODE.sub(lambda code: code[0].replace("<", " "), markdown)
        self._text = _OTHER_BRACKET.sub(" ", text)
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._text.split("\n"))]
        self._open: list[_Block] = []
        self._is_in_a_summary = False
        self.found: list[_Block] = []
        self.feed(self._text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_in_a_summary = tag == "summary"
        if tag == "details":  # one that is never closed runs to the end, as in a browser
            self._open.append(_Block(self._here(), len(self._text), dict(attrs).get("class") or ""))
            self.found.append(self._open[-1])

    def handle_endtag(self, tag: str) -> None:
        self._is_in_a_summary = False
        if tag == "details" and self._open:
            self._open.pop().end = self._text.index(">", self._here()) + 1

    def handle_data(self, data: str) -> None:
        if self._is_in_a_summary and self._open:
            self._open[-1].summary += data

    def _here(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
