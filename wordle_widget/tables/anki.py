"""Anki's "Notes in Plain Text", whose first lines say how to read it."""

import re
from html.parser import HTMLParser
from itertools import chain

from wordle_widget.tables.table import Row, Table
from wordle_widget.tables.text import find_separator, split_lines

_SETTING = re.compile(r"#(separator|html|columns|deck|notetype|tags|\w+ column):(.*?)\r?\n", re.I)
_SETTINGS = re.compile(f"(?:{_SETTING.pattern})*", re.I)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_UNSEEN_TAGS = ("script", "style")
_LINE_BREAK_TAGS = ("br", "div", "p", "li", "tr", "td", "hr")


def is_from_anki(text: str) -> bool:
    return any(
        name in ("separator", "html") or name.endswith(" column") for name in _settings(text)
    )


def anki_table(name: str, text: str) -> Table:
    r"""The notes without their markup and sounds. Anki's own columns, such as tags, are emptied.

    >>> anki_table("deck.txt", "#html:true\notter\t<b>It&nbsp;swims</b>").sample[0].cells
    ['otter', 'It swims']
    """
    settings = _settings(text)
    stated = settings.get("separator", "")
    separator = _SEPARATORS.get(stated.strip().lower(), stated[:1])
    separator = separator or find_separator(text, keep_phrases=True)
    own_columns = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "").strip().lower() == "true"

    def as_shown(row: Row) -> Row:
        fields = ("" if str(at) in own_columns else cell for at, cell in enumerate(row.cells, 1))
        return Row(row.place, [_text_of(field, is_html=is_html) for field in fields])

    notes = _SETTINGS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)
    comments: list[str] = []
    rows = split_lines(name, notes, separator, comments)
    if has_header := "columns" in settings:
        rows = chain([Row("#columns", settings["columns"].split(separator))], rows)
    return Table(name, map(as_shown, rows), has_header or None, separator, comments=comments)


def _settings(text: str) -> dict[str, str]:
    settings, at = {}, 0
    while found := _SETTING.match(text, at):
        settings[found[1].lower()], at = found[2], found.end()
    return settings


def _text_of(field: str, *, is_html: bool) -> str:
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
        self._is_unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_unseen = tag in _UNSEEN_TAGS
        self.pieces.append(" " if tag in _LINE_BREAK_TAGS else "")

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen = False
        self.pieces.append(" " if tag in _LINE_BREAK_TAGS else "")

    def handle_data(self, data: str) -> None:
        self.pieces.append("" if self._is_unseen else data)
