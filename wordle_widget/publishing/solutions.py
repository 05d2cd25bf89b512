"""Finding the folded solutions in a cell of Markdown.

A folded solution is a block such as `<details><summary>Solution</summary>...</details>`.
"""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import accumulate

# Any code in Markdown.
_CODE = re.compile(
    r"""
      ^[ ]* (?P<fence> `{3,} | ~{3,} ) .*? ^[ ]* (?P=fence)   # a block between two like fences
    | ` [^`\n]+ `                                             # or `code` within a line
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
# A block that opens with ``` or ```python. The group is the code inside.
_FENCED_CODE = re.compile(r"```\w*\n(.*?)```", re.DOTALL)
# A < that starts no <details> or <summary> tag and no comment, such as the one in "i<n".
_OTHER_BRACKET = re.compile(r"<(?!/?(details|summary)\b|!--)", re.IGNORECASE)


def without_solutions(markdown: str) -> tuple[str, int]:
    """The Markdown without its folded solutions, and how many were taken out.

    >>> without_solutions("Try.<details open><summary>Solution</summary>42</details>")
    ('Try.', 1)
    """
    kept = []
    position = 0
    count = 0
    for block in _solution_blocks(markdown):
        if block.start >= position:  # or else it is inside the last one, and has gone with it
            kept.append(markdown[position : block.start])
            position = block.end
            count += 1
    return "".join(kept) + markdown[position:], count


def folded_code(markdown: str) -> list[str]:
    """The blocks of fenced code inside the solutions."""
    solutions = (markdown[block.start : block.end] for block in _solution_blocks(markdown))
    return [code for text in solutions for code in _FENCED_CODE.findall(text) if code.strip()]


def _solution_blocks(markdown: str) -> list["_Block"]:
    """The <details> blocks that are solutions, in the order in which they open."""
    return [block for block in _DetailsParser(markdown).found if block.is_a_solution]


@dataclass
class _Block:
    """One <details> element: where it is in the text, its class attribute and its summary."""

    start: int
    end: int
    classes: str
    summary: str = ""

    @property
    def is_a_solution(self) -> bool:
        """Whether its summary or class has the word "solution", or it has the class "sol".

        A hint is never one, even "A hint towards the solution".
        """
        words = set(re.findall(r"[a-z]+", f"{self.summary} {self.classes}".lower()))
        if "hint" in words or "hints" in words:
            return False
        return "solution" in words or "solutions" in words or "sol" in self.classes.split()


class _DetailsParser(HTMLParser):
    """Parses Markdown, and lists every <details> in `found`, in the order in which they open."""

    def __init__(self, markdown: str) -> None:
        super().__init__()
        # Hide each < that is in code or starts no tag of ours. A space keeps the positions true.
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
        if tag == "details":
            classes = dict(attrs).get("class") or ""
            # One that is never closed runs to the end, as in a browser.
            block = _Block(start=self._position(), end=len(self._text), classes=classes)
            self._open.append(block)
            self.found.append(block)

    def handle_endtag(self, tag: str) -> None:
        self._is_in_a_summary = False
        if tag == "details" and self._open:
            block = self._open.pop()
            block.end = self._text.index(">", self._position()) + 1

    def handle_data(self, data: str) -> None:
        if self._is_in_a_summary and self._open:
            self._open[-1].summary += data

    def _position(self) -> int:
        """The index in the text at which the current tag starts."""
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
