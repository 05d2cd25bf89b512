"""Reading plain text as a table: a row for each line, split by the file's one separator.

`text_table` works in two steps. `find_separator` chooses the separator from the first lines, and
then `split_lines` splits every line by it. The rules are the first of the five in docs/files.md.

    A line such as           is split by       into
    otter,it swims           ","               otter | it swims
    otter - it swims         PUNCTUATION       otter | it swims
    otter heron stoat        SPACES            otter | heron | stoat
    otter                    NO_SEPARATOR      otter

In the patterns, `*+` and `++` are like `*` and `+`, but never give back what they have matched.
That keeps them fast on a long line.
"""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice

from wordle_widget.tables.list_marks import LIST_NUMBER, TRAILING_MARKS, without_list_number
from wordle_widget.tables.table import SAMPLE_ROWS, Row, Table

# A separator is one of CSV's delimiters, or one of these three.
SPACES = " "
PUNCTUATION = "punctuation"
NO_SEPARATOR = ""
_DELIMITERS = ("\t", ";", "|", ",")  # in the order that breaks a tie

# Only the start of a long line is looked at, to choose the separator.
_MOST_CHARACTERS_CLEANED = 100_000
_MOST_CHARACTERS_SAMPLED = 1000

_DELIMITER = r"[,;|\t]"
_NOT_A_DELIMITER = r"[^,;|\t]"
_LETTER_OR_DIGIT = r"[^\W_]"

# The start of a line such as "# Week 3" or "// Week 3".
_COMMENT = re.compile(
    rf"""
    \s*+
    (?: //
      | \#
        (?! \d )                    # but not "#1", which numbers an entry
        (?! [ ]*+ {_DELIMITER} )    # nor "#,Word", where it heads a column of numbers
        (?! \S.* {_DELIMITER} \# )  # nor a row of data such as "#alee,Ann,#"
    )
    """,
    re.VERBOSE,
)
# Excel's first line, such as "sep=;".
_STATED_SEPARATOR = re.compile(rf'"?sep=(?P<separator>{_DELIMITER})')
# A line with no letter or digit, such as "-----"; Markdown's code fence; or Excel's "sep=;".
_NO_CONTENT = re.compile(rf"[\W_]*+$|```|{_STATED_SEPARATOR.pattern}")
# A cell of CSV in quotes, such as "small, furry".
_QUOTED_CELL = re.compile(
    r"""
    (?<! [^,;|\t\n] ) [ ]?     # at the start of a line or after a delimiter, perhaps with a space
    " (?: [^"] | "" )*+ "      # a quote inside is doubled
    """,
    re.VERBOSE,
)
_ALL_IN_QUOTES = re.compile(r'"(?P<inside>[^"]*)"')
# Spaces, and any list number after them, as between the words of "otter    11. heron".
_GAP_AND_NUMBER = re.compile(rf" ++(?:{LIST_NUMBER} ++)?")

# One character of the punctuation that may come between an entry and its note.
_SYMBOL = (
    "["
    r"!#$%&()*+\-./:<=>?@\[\\\]^`{}~"  # ASCII's, less the quotes, the delimiters and _
    r"\u2010-\u2015"  # dashes
    r"\u2020-\u2027"  # daggers, bullets and the ellipsis
    r"\u2190-\u2bff"  # arrows, mathematical signs and shapes
    r"\uff01-\uff0f\uff1a-\uff20"  # full-width marks, as in Chinese and Japanese
    "]"
)
# A sign that joins the parts of a word, as in "t-shirt" and "and/or". A colon, an equals sign or a
# long dash never does.
_SIGN_INSIDE_A_WORD = r"(?<=[^\s*])[^\w\s,;|:=–—](?=\w)"
# A line that PUNCTUATION splits, such as "otter - it swims" or "**otter** (it swims)".
_ENTRY_AND_NOTE = re.compile(
    rf"""
    (?P<entry>
        (?: (?!{_SYMBOL}) {_NOT_A_DELIMITER}  # ordinary characters,
          | {_SIGN_INSIDE_A_WORD}
          | \*\*                              # and Markdown's bold marks
        )*+
    )
    (?: (?= [(\[] )                           # an opening bracket stays with the note,
      | {_SYMBOL}++ [ ]*+                     # and any other symbols are dropped
    )
    (?= .* {_LETTER_OR_DIGIT} )               # the note must say something
    (?P<note> {_NOT_A_DELIMITER} .* )
    """,
    re.VERBOSE,
)

# The dictionaries of the Hunspell spell checker start with a count, such as "4200". Then each word
# may have flags, as in "stoat/SM".
_HUNSPELL_COUNT = re.compile(r"\d+\s*\n")
_WORD_AND_FLAGS = re.compile(r"^(?P<word>[^\s,;|:/]++)/.*", re.MULTILINE)


def text_table(name: str, text: str, *, keep_phrases: bool = False) -> Table:
    """Text as a table, split by the separator that it states or that `find_separator` chooses.

    >>> [row.cells for row in text_table("pets.txt", "1. cat - it purrs").rows()]
    [['cat', 'it purrs']]
    """
    if _HUNSPELL_COUNT.match(text):
        text = _WORD_AND_FLAGS.sub(r"\g<word>", text)
    stated = _STATED_SEPARATOR.match(text)
    separator = stated["separator"] if stated else find_separator(text, keep_phrases=keep_phrases)
    comments: list[str] = []
    rows = split_lines(name, text, separator, comments)
    return Table(name, rows, separator=separator, comments=comments)


def table_of_lines(name: str, text: str) -> Table:
    """Text as a table with each line as one cell. Only "# " starts a comment here."""
    comments: list[str] = []

    def rows() -> Iterator[Row]:
        for number, line in enumerate(map(str.strip, _lines(text)), 1):
            if line.startswith("# "):
                comments.append(line)
            else:
                yield Row(f"line {number}", [line], line, number=number)

    return Table(name, rows(), comments=comments)


def is_a_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def find_separator(text: str, *, keep_phrases: bool = False) -> str:
    r"""The separator that splits most lines. The first may be a title, so it only breaks a tie.

    But it is SPACES if three quarters of the lines have spaces and lack that separator. With
    `keep_phrases`, it is never SPACES or PUNCTUATION.

    >>> find_separator("Week 3: rivers\notter, heron"), find_separator("otter: small, furry")
    (',', 'punctuation')
    """
    lines = _sample_lines(text)
    body = lines[1:] or lines  # without the first line, unless it is the only one

    def score(separator: str) -> tuple[int, int]:
        return _count_split(separator, body), _count_split(separator, lines)

    candidates = _DELIMITERS if keep_phrases else (PUNCTUATION, *_DELIMITERS)
    best = max(NO_SEPARATOR, *candidates, key=score)  # the earliest wins a tie
    unsplit = [line for line in body if not _splits(best, line)]
    if not keep_phrases and _count_split(SPACES, unsplit) >= len(body) * 3 / 4:
        return SPACES
    return best


def _sample_lines(text: str) -> list[str]:
    """The first lines with content, without their list marks, for choosing the separator.

    Each quoted cell becomes an "x", so that nothing inside it counts as a separator.
    """
    filled = filter(None, map(str.rstrip, _lines(text)))
    cleaned = (_without_false_separators(line[:_MOST_CHARACTERS_CLEANED]) for line in filled)
    starts = (line[:_MOST_CHARACTERS_SAMPLED] for line in cleaned)
    content = (line for line in starts if not (_NO_CONTENT.match(line) or is_a_comment(line)))
    sample = "\n".join(islice(content, SAMPLE_ROWS))  # a quoted cell may span several lines
    return _QUOTED_CELL.sub("x", sample).split("\n")


def _without_false_separators(line: str) -> str:
    """A line without the list numbers and closing marks that could be taken for a separator.

    >>> _without_false_separators("1. otter    11. heron •")
    'otter heron'
    """
    return _GAP_AND_NUMBER.sub(" ", without_list_number(line)).rstrip(TRAILING_MARKS)


def _lines(text: str) -> Iterator[str]:
    """The text's lines one at a time, with each kind of line ending turned into a newline."""
    # StringIO would be simpler, but it copies the text at four bytes a character.
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")


def _count_split(separator: str, lines: list[str]) -> int:
    """How many of these lines the separator would split."""
    return sum(1 for line in lines if _splits(separator, line))


def _splits(separator: str, line: str) -> bool:
    """Whether the separator would split this line into several cells."""
    if separator == PUNCTUATION:
        return _ENTRY_AND_NOTE.match(line.strip()) is not None
    if separator == SPACES:
        return len(line.split()) > 1
    return separator != NO_SEPARATOR and separator in line


def split_lines(name: str, text: str, separator: str, comments: list[str]) -> Iterator[Row]:
    """A row for each line with content. Comments are added to `comments` as they are met.

    A line loses any list number at its start. Raises ValueError at a quote that is never closed.
    """
    lines = enumerate(_lines(text), 1)
    for number, typed in lines:
        if not (trimmed := typed.rstrip()):
            continue
        place = f"line {number}"
        if trimmed.isalpha():  # a short cut for a lone word, since a dictionary has very many
            yield Row(place, [trimmed], trimmed, number=number)
        elif is_a_comment(typed):
            comments.append(typed.strip())
        elif not _NO_CONTENT.match(line := without_list_number(typed)):
            following = (later_line for _, later_line in lines)  # this loop skips any that are read
            try:
                cells = _split_line(line, separator, following)
            except csv.Error:
                fault = "a quotation mark is not closed at the end of its cell"
                raise ValueError(f"{name}, {place}: {fault}") from None
            yield Row(place, [cell.strip() for cell in cells], line.strip(), number=number)


def _split_line(line: str, separator: str, following: Iterator[str]) -> list[str]:
    """One line's cells. A quoted cell of CSV may run on, and take lines from `following`."""
    if separator == NO_SEPARATOR:
        return [_unquoted(line)]
    if separator == SPACES:
        return list(map(_unquoted, line.split()))
    if separator == PUNCTUATION:
        parts = _ENTRY_AND_NOTE.match(line.strip())
        cells = [parts["entry"], parts["note"]] if parts else [line]
        return list(map(_unquoted, cells))
    if '"' not in line:
        return line.split(separator)
    return _split_quoted_line(line, separator, following)


def _split_quoted_line(line: str, separator: str, following: Iterator[str]) -> list[str]:
    """The cells of a line of CSV with quotes. Raises csv.Error if a quote is not closed."""
    # The empty line at the end makes a quote that is left open on the last line run on too.
    lines = chain([line.rstrip(" \n") + "\n"], following, [""])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error:
        if reader.line_num > 1:  # the cell ran on, and was never properly closed
            raise
    return line.split(separator)  # the quotes are around only a part of the cell


def _unquoted(cell: str) -> str:
    """A cell without its double quotes, if one pair is around the whole of it."""
    quoted = _ALL_IN_QUOTES.fullmatch(cell.strip())
    return quoted["inside"] if quoted else cell
