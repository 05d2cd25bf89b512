"""A list's file as a table and as entries, by the rules that suit its alphabet.

An alphabet *has signs* if any of its keys is not a letter, as in a game of sums. The usual rules,
in layout.py, would split 12+35=47 at its punctuation, so then each line is taken as it stands.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from wordle_widget.tables.files import Source
from wordle_widget.tables.reading import read_table
from wordle_widget.tables.table import TOP_ROWS, Row, Sheet, Table
from wordle_widget.words.account import Account
from wordle_widget.words.alphabet import Alphabet, Language, alphabet_of
from wordle_widget.words.from_table import Entry, entries_of, rows_below
from wordle_widget.words.layout import Wanted
from wordle_widget.words.letters import is_letter, split_letters
from wordle_widget.words.limits import CHARACTERS_EXAMINED, MAX_LIST_BYTES
from wordle_widget.words.saved_lists import saved_language


def read_list_table(
    source: Source, language: Language, encoding: str | None, sheet: Sheet = None
) -> Table:
    """A list's rows. They are whole lines if its alphabet, given or saved with it, has signs."""

    def has_signs(text: str) -> bool:
        return alphabet_of(language or saved_language(text)).has_signs

    return read_table(source, MAX_LIST_BYTES, encoding=encoding, sheet=sheet, keep_lines=has_signs)


def list_entries(
    table: Table, wanted: Wanted, language: Language, account: Account
) -> Iterator[Entry]:
    """A table's entries: by the usual rules, or every cell if the alphabet has signs.

    With signs, it is a ValueError to have chosen a column. What is left out goes into `account`.
    """
    alphabet = alphabet_of(language)
    if not alphabet.has_signs:
        return entries_of(table, wanted, account)
    if wanted.column is not None or wanted.beside is not None:
        raise ValueError(
            "With digits or signs as tiles, a file has only words, so no column can be chosen. "
            "Read it with csv or pandas, and pass the words"
        )
    table = _without_csv_marks(table, alphabet)
    rows = rows_below(_count_titles(table, wanted.header, alphabet), table, account)
    return (Entry(row.place, cell) for row in rows for cell in row.filled)


def _without_csv_marks(table: Table, alphabet: Alphabet) -> Table:
    """The table, with quotes, commas and semicolons trimmed from its cells, except for keys."""
    marks = "".join({'"', ",", ";"} - alphabet.letters)
    rows = (row._replace(cells=[cell.strip(marks) for cell in row.cells]) for row in table.rows())
    return replace(table, unread=rows)


def _count_titles(table: Table, header: bool | None, alphabet: Alphabet) -> int:
    """How many top rows to leave out: one if there is a header, and none if `header` is False.

    Otherwise it is those that start with a letter that is not in the alphabet, such as "Sums".
    """

    def is_a_title(row: Row) -> bool:
        tiles = split_letters(alphabet.normalise(row.text[:CHARACTERS_EXAMINED]))
        return bool(tiles) and is_letter(tiles[0]) and tiles[0] not in alphabet.letters

    if header or table.has_header:
        return 1
    if header is False:
        return 0
    return len(list(takewhile(is_a_title, table.sample[:TOP_ROWS])))
