"""The words of a `WordList` from a user's files. Each entry is kept, refused, or accounted for.

`ListReader` does the work of `WordList.from_file`. The functions at the end read its weights.
"""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wordle_widget.tables.files import Source
from wordle_widget.tables.table import TOP_ROWS, Sheet, Table
from wordle_widget.words.account import LISTED_TWICE, Account, reason_for_no_word
from wordle_widget.words.alphabet import Language, alphabet_of
from wordle_widget.words.from_table import Entry
from wordle_widget.words.headings import columns_called
from wordle_widget.words.layout import Wanted
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import CHARACTERS_EXAMINED, MAX_WORDS, length_objection
from wordle_widget.words.list_tables import list_entries, read_list_table
from wordle_widget.words.saved_lists import read_saved
from wordle_widget.words.weights import checked_weight


@dataclass
class ListReader:
    """Reads a word list's answers from one file, and any further guesses from another.

    With a length wanted, words that do not fit are skipped. Without one, they are errors.

    Reading fills in `weights` and `account`. A file from `WordList.save` may also set `language`,
    `any_letters` and `avoided`.
    """

    wanted: Wanted
    language: Language
    any_letters: bool
    encoding: str | None
    weights: dict[str, float] | None = None
    avoided: Sequence[str] = ()
    account: Account = field(default_factory=Account)
    _length_found: int | None = None  # the answers' length, which the guesses must have too

    def read(
        self, answers_source: Source, guesses_source: Source, sheet: Sheet
    ) -> tuple[list[str], list[str]]:
        """The answers and the guesses, as the files spell them. `guesses_source` may be None.

        It raises a ValueError if a file has no words, too many, or a weight that cannot be read.
        It warns if a header or a column may have been mistaken.
        """
        with self.account.warning_of_doubts():
            table = read_list_table(answers_source, self.language, self.encoding, sheet)
            answers, guesses = self._read_table(table, self.wanted, has_the_answers=True)
            if guesses_source is not None:
                guesses += self._read_guesses(guesses_source)
        return answers, guesses

    def _read_guesses(self, source: Source) -> list[str]:
        """Every word in the file of guesses. The account then says how both files were read."""
        of_answers = self.account.reading
        self.account.reading = ""
        table = read_list_table(source, self.language, self.encoding)
        wanted = self._wanted_of_guesses(table)
        words, saved_guesses = self._read_table(table, wanted, has_the_answers=False)
        of_guesses = f"For the guesses: {self.account.reading}" if self.account.reading else ""
        self.account.reading = f"{of_answers} {of_guesses}".strip()
        return words + saved_guesses

    def _wanted_of_guesses(self, table: Table) -> Wanted:
        """What to read from the guesses: the answers' column, if it is there, or a plain list."""
        column = self.wanted.column
        length = self.wanted.length or self._length_found
        headers = (row for row in table.sample[:TOP_ROWS] if len(row.filled) > 1)
        if isinstance(column, str) and any(columns_called(column, row.cells) for row in headers):
            return self.wanted._replace(beside=None, length=length)
        header = False if self.wanted.header is False else None
        return Wanted(header=header, is_word_list=True, length=length)

    def _read_table(
        self, table: Table, wanted: Wanted, *, has_the_answers: bool
    ) -> tuple[list[str], list[str]]:
        """One table's words, and the further guesses that it has if it is a saved list.

        It also sets `weights`, from the wanted column. A saved list is read whole, whatever column
        is wanted, and brings its own settings. Only the answers' file gives weights and `avoided`.
        """
        entries: Iterable[Entry]
        saved_guesses: Iterable[Entry] = ()
        if saved := read_saved(table):
            entries = saved.answers
            saved_guesses = saved.guesses
            self.language = self.language or saved.rules.language
            self.any_letters |= saved.rules.any_letters
            if has_the_answers:
                self.weights = saved.weights
                self.avoided = saved.avoided
        else:
            entries = list_entries(table, wanted, self.language, self.account)
        needs_weights = wanted.beside is not None and self.weights is None
        if needs_weights:
            entries = list(entries)  # they are gone through twice
        words = self._kept_words(table.name, entries, MAX_WORDS)
        if not words:
            of_length = f" of {self.wanted.length} letters" if self.wanted.length else ""
            raise self.account.nothing_left(f"{table.name} has no words{of_length}")
        if needs_weights:
            self.weights = self._weights_of(table, entries, words)
        guesses = self._kept_words(table.name, saved_guesses, limit=None)
        return list(words.values()), list(guesses.values())

    def _weights_of(
        self, table: Table, entries: Iterable[Entry], words: dict[str, str]
    ) -> dict[str, float]:
        """The weight of each of `words`. A word that is listed twice has its weights added."""
        normalise = alphabet_of(self.language).normalise
        kept = [entry for entry in entries if normalise(entry.text[:CHARACTERS_EXAMINED]) in words]
        weights = dict.fromkeys(words, 0.0)
        for entry, weight in zip(kept, _read_weights(kept, table), strict=True):
            weights[normalise(entry.text)] += weight
        return weights

    def _kept_words(self, name: str, entries: Iterable[Entry], limit: int | None) -> dict[str, str]:
        """Map each word that is kept to its spelling in the file, which is called `name`.

        Repeats go into the account. So does an entry of the wrong length or letters if the user
        gave a length, and otherwise it is a ValueError. More than `limit` words is one too.
        """
        alphabet = alphabet_of(self.language)
        length = self.wanted.length
        kept: dict[str, tuple[Entry, int]] = {}  # each word's first entry, and its length
        for entry in entries:
            if entry.text in kept:  # the quick way, for a file of little but repeats
                first, _ = kept[entry.text]
                self.account.leave_out(LISTED_TWICE, first.text)
                continue
            word = alphabet.normalise(entry.text[:CHARACTERS_EXAMINED])
            letters = split_letters(word)
            if length and len(letters) != length:
                self.account.leave_out(f"not {length} letters long", entry.text)
            elif objection := alphabet.objection(letters):
                if not length:
                    raise _entry_error(name, entry, f"is not a word: {objection}")
                self.account.leave_out(reason_for_no_word(letters, alphabet), entry.text)
            elif word in kept:
                self.account.leave_out(LISTED_TWICE, entry.text)
            elif len(kept) == limit:
                raise ValueError(f"{name} has too many words: the limit is {limit:,}")
            else:
                kept[word] = entry, len(letters)
        if kept:
            self._check_lengths(name, list(kept.values()))
        return {word: entry.text for word, (entry, _) in kept.items()}

    def _check_lengths(self, name: str, sized: list[tuple[Entry, int]]) -> None:
        """Raise a ValueError unless all the entries have one allowed length, and remember it.

        `sized` pairs each entry with its length. Guesses must have the answers' length.
        """
        commonest, _ = Counter(size for _, size in sized).most_common(1)[0]
        usual = self._length_found or commonest
        for entry, size in sized:
            if size != usual:
                raise _entry_error(name, entry, f"has {size} letters, but most words have {usual}")
        if objection := length_objection(usual):
            first, _ = sized[0]
            raise ValueError(
                f"{name}, {first.place}: {objection}, and {reprlib.repr(first.text)} does not"
            )
        self._length_found = usual


def _entry_error(name: str, entry: Entry, fault: str) -> ValueError:
    """The error for an entry that does not fit the list, with advice on what to do."""
    advice = (
        "Mend it, or start its line with # if it is a title, or pass length= to keep only "
        "the words of that length. Wordle.from_list plays words of any lengths"
    )
    return ValueError(f"{name}, {entry.place}: {reprlib.repr(entry.text)} {fault}. {advice}")


# A column of weights as numbers, whether a spreadsheet wrote 1,234.5 or 1.234,5.


def _number_pattern(point: str, thousands: str) -> re.Pattern[str]:
    """A pattern for numbers with this decimal point and this mark between thousands."""
    sign = "[-+]?"
    has_a_digit = r"(?=.?\d)"
    in_thousands = rf"[1-9]\d{{0,2}}([{thousands} '’]\d{{3}})+"  # 1,234 or 1 234 or 1'234
    fraction = rf"([{point}]\d*)?"
    exponent = r"([eE][-+]?\d+)?"
    return re.compile(rf"{sign}{has_a_digit}({in_thousands}|\d*){fraction}{exponent}")


_NUMBER_PATTERNS = {
    ".": _number_pattern(point=".", thousands=","),
    ",": _number_pattern(point=",", thousands="."),
}
_LONGEST_WEIGHT = 100  # characters


def _read_weights(entries: Sequence[Entry], table: Table) -> list[float]:
    """Each entry's weight, read with a decimal point or a decimal comma, whichever fits more.

    12% is read as 0.12. It is a ValueError if a weight is missing or is not a number from 0 up, or
    if it is like 1,234 and no other weight shows whether that comma is for thousands or decimals.
    """
    # 1.234 is taken as a decimal, unless semicolons separate the cells: a spreadsheet uses those
    # where its numbers have a decimal comma.
    marks_in_doubt = {",", "."} if table.separator == ";" else {","}
    texts = [
        " ".join(entry.beside[:_LONGEST_WEIGHT].removesuffix("%").split()) for entry in entries
    ]
    with_point = [_parse_number(text, ".") for text in texts]
    with_comma = [_parse_number(text, ",") for text in texts]
    numbers = with_comma if with_comma.count(None) < with_point.count(None) else with_point
    fits_both_ways = None not in with_point and None not in with_comma
    weights = []
    for entry, text, number, if_comma in zip(entries, texts, numbers, with_comma, strict=True):
        try:
            weights.append(_entry_weight(entry, text, number))
            if fits_both_ways and number != if_comma and marks_in_doubt & set(text):
                raise ValueError(
                    f"the mark in {text!r}, the weight of {entry.text!r}, could be for thousands "
                    "or decimals. For thousands, take it out. For decimals, add a 0 at the end"
                )
        except ValueError as fault:
            raise ValueError(f"{table.name}, {entry.place}: {fault}") from None
    return weights


def _entry_weight(entry: Entry, text: str, number: float | None) -> float:
    """An entry's weight, given its text and the number that this is. A bad one is a ValueError."""
    if not text:
        raise ValueError(f"{entry.text!r} has no weight")
    # Text that is no number is passed on, for the error to quote.
    weight = checked_weight(entry.text, text if number is None else number)
    return weight / 100 if entry.beside.endswith("%") else weight


def _parse_number(text: str, point: str) -> float | None:
    """The number that a text is with this decimal point, or None if it is not one.

    >>> [_parse_number(text, ".") for text in ("1,234.5", "1 234", ".5", "2e3", "0,5", "12,34")]
    [1234.5, 1234.0, 0.5, 2000.0, None, None]
    >>> [_parse_number(text, ",") for text in ("1.234,5", "1,234", "0.5")]
    [1234.5, 1.234, None]
    """
    if not _NUMBER_PATTERNS[point].fullmatch(text):
        return None
    without_thousands_marks = re.sub(rf"[^-+\deE{point}]", "", text)
    return float(without_thousands_marks.replace(",", "."))
