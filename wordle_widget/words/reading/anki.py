"""Anki's "Notes in Plain Text", whose first lines say how to read it."""

import re
from html.parser import HTMLParser
from itertools import chain

from wordle_widget.words.reading.separators import find_separator, split_lines
from wordle_widget.words.reading.tables import Row, Table

_SETTING = re.compile(
    r"#(separator|html|columns|deck|notetype|tags|\w+ column):(.*?)\r?\n", re.IGNORECASE
)
_SETTINGS = re.compile(f"(?:{_SETTING.pattern})+", re.IGNORECASE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_MARKUP_ONLY = ("script", "style")
_LINE_BREAKS = ("br", "div", "p", "li", "tr", "td", "hr")


def is_from_anki(text: str) -> bool:
    return any(re.fullmatch(r"separator|html|\w+ column", name) for name in _settings(text))


def anki_table(name: str, text: str) -> Table:
    r"""Markup goes, and so do the columns of Anki's own, such as the tags.

    >>> anki_table("deck.txt", "#html:true\notter\t<b>It&nbsp;swims</b>").sample[0].cells
    ['otter', 'It swims']
    """
    settings = _settings(text)
    stated = settings.get("separator", "")
    separator = _SEPARATORS.get(stated.strip().lower(), stated[:1])
    separator = separator or ("\t" if "\t" in text else find_separator(text, is_list=False))
    ankis = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "").strip().lower() == "true"

    def as_shown(row: Row) -> Row:
        cells = ["" if str(at) in ankis else cell for at, cell in enumerate(row.cells, 1)]
        cells = [_shown(cell, is_html=is_html) for cell in cells]
        return Row(row.place, cells, "", row.follows_a_gap, row.is_comment)

    notes = _SETTINGS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)
    rows = map(as_shown, split_lines(name, notes, separator, is_list=False))
    if "columns" not in settings:
        return Table(name, rows, separator)
    header = as_shown(Row("#columns", settings["columns"].split(separator)))
    return Table(name, chain([header], rows), separator, has_header=True)


def _settings(text: str) -> dict[str, str]:
    settings, at = {}, 0
    while found := _SETTING.match(text, at):
        settings[found[1].lower()], at = found[2], found.end()
    return settings


def _shown(field: str, *, is_html: bool) -> str:
    if is_html:
        reader = _TextOfHtml()
        reader.feed(field.replace("<![", "&lt;!["))  # the parser fails on a stray one
        reader.close()
        field = "".join(reader.pieces)
    return " ".join(re.sub(r"\[sound:[^\[\]]*\]", " ", field).split())


class _TextOfHtml(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_hidden = tag in _MARKUP_ONLY
        self.pieces.append(" " if tag in _LINE_BREAKS else "")

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False
        self.pieces.append(" " if tag in _LINE_BREAKS else "")

    def handle_data(self, data: str) -> None:
        self.pieces.append("" if self._is_hidden else data)
