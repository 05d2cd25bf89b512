"""Reading flashcards that Anki exported as "Notes in Plain Text".

The first lines of such a file are settings that say how to read it, such as `#separator:tab`.
"""

import re
from html.parser import HTMLParser
from itertools import chain

from wordle_widget.tables.table import Row, Table
from wordle_widget.tables.text import find_separator, split_lines

# One line such as "#html:true" or "#tags column:3".
_SETTING = re.compile(
    r"#(?P<name>separator|html|columns|deck|notetype|tags|\w+ column):(?P<value>.*?)\r?\n",
    re.IGNORECASE,
)
_RUN_OF_SETTINGS = re.compile(f"(?:{_SETTING.pattern})*", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")  # such as "[sound:otter.mp3]"
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_UNSEEN_TAGS = ("script", "style")
_LINE_BREAK_TAGS = ("br", "div", "p", "li", "tr", "td", "hr")


def is_from_anki(text: str) -> bool:
    """Whether the text starts with a setting that only Anki would write."""
    return any(
        name in ("separator", "html") or name.endswith(" column") for name in _settings(text)
    )


def anki_table(name: str, text: str) -> Table:
    r"""Anki's notes as a table, without their markup and sounds.

    Anki's own columns, such as the tags, are emptied.

    >>> anki_table("deck.txt", "#html:true\notter\t<b>It&nbsp;swims</b>").sample[0].cells
    ['otter', 'It swims']
    """
    settings = _settings(text)
    separator = _stated_separator(settings) or find_separator(text, keep_phrases=True)
    # Their numbers from 1, as text: "#tags column:3" gives "3".
    own_columns = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "").strip().lower() == "true"

    def cleaned(row: Row) -> Row:
        cells = [
            "" if str(column) in own_columns else _plain_text(cell, is_html=is_html)
            for column, cell in enumerate(row.cells, 1)
        ]
        return Row(row.place, cells)

    # The settings become blank lines, so that the notes keep their line numbers.
    notes = _RUN_OF_SETTINGS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)
    comments: list[str] = []
    rows = split_lines(name, notes, separator, comments)
    has_header = None  # unknown, unless the file names its columns
    if "columns" in settings:
        has_header = True
        rows = chain([Row("#columns", settings["columns"].split(separator))], rows)
    return Table(name, map(cleaned, rows), has_header, separator, comments=comments)


def _settings(text: str) -> dict[str, str]:
    """The settings at the top of the text, by their names in lower case."""
    settings = {}
    position = 0
    while found := _SETTING.match(text, position):
        settings[found["name"].lower()] = found["value"]
        position = found.end()
    return settings


def _stated_separator(settings: dict[str, str]) -> str:
    """The separator that the settings give, by name or as a character, or "" if they give none."""
    stated = settings.get("separator", "")
    return _SEPARATORS.get(stated.strip().lower(), stated[:1])


def _plain_text(field: str, *, is_html: bool) -> str:
    """A note's field with no sounds or runs of spaces, and if `is_html`, with no markup."""
    if is_html:
        reader = _TextOfHtml()
        reader.feed(field.replace("<![", "&lt;!["))  # the parser fails on a stray one
        reader.close()
        field = "".join(reader.pieces)
    return " ".join(_SOUND.sub(" ", field).split())


class _TextOfHtml(HTMLParser):
    """Collects the visible text of some HTML in `pieces`, with a space for each line break."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_unseen = tag in _UNSEEN_TAGS
        if tag in _LINE_BREAK_TAGS:
            self.pieces.append(" ")

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen = False
        if tag in _LINE_BREAK_TAGS:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._is_unseen:
            self.pieces.append(data)
