"""The words of a `WordList` from a user's files. Each entry is kept, refused, or accounted for."""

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
from wordle_widget.words.limits import MAX_WORDS, length_objection
from wordle_widget.words.list_tables import list_entries, read_list_table
from wordle_widget.words.saved_lists import read_saved
from wordle_widget.words.weights import checked_weight


@dataclass
class ListReader:
    """Reads the answers, and then any guesses. A saved list brings its own rules and weights.

    With a length wanted, words that do not fit are skipped. Without one, they are errors.
    """

    wanted: Wanted
    language: Language
    any_letters: bool
    encoding: str | None
    weights: dict[str, float] | None = None
    avoided: Sequence[str] = ()
    account: Account = field(default_factory=Account)
    _length_found: int | None = None

    def read(
        self, answers_source: Source, guesses_source: Source, sheet: Sheet
    ) -> tuple[list[str], list[str]]:
        """The answers and the guesses, as they are spelt."""
        with self.account.warning_of_doubts():
            table = read_list_table(answers_source, self.language, self.encoding, sheet)
            answers, guesses = self._read_one(table, self.wanted, is_main=True)
            if guesses_source is not None:
                of_answers, self.account.reading = self.account.reading, ""
                table = read_list_table(guesses_source, self.language, self.encoding)
                for words in self._read_one(table, self._wanted_of_guesses(table), is_main=False):
                    guesses += words
                of_guesses = self.account.reading and f"For the guesses: {self.account.reading}"
                self.account.reading = f"{of_answers} {of_guesses}".strip()
        return answers, guesses

    def _wanted_of_guesses(self, table: Table) -> Wanted:
        """The guesses may be a table like that of the answers, or a plain dictionary."""
        column, length = self.wanted.column, self.wanted.length or self._length_found
        headers = (row for row in table.sample[:TOP_ROWS] if row.filled[1:])
        if isinstance(column, str) and any(columns_called(column, row.cells) for row in headers):
            return self.wanted._replace(beside=None, length=length)
        header = False if self.wanted.header is False else None
        return Wanted(header=header, has_one_length=True, length=length)

    def _read_one(
        self, table: Table, wanted: Wanted, *, is_main: bool
    ) -> tuple[list[str], list[str]]:
        entries: Iterable[Entry]
        further: Iterable[Entry] = ()
        if saved := read_saved(table):
            entries, further = saved.answers, saved.guesses
            self.language = self.language or saved.rules.language
            self.any_letters |= saved.rules.any_letters
            if is_main:
                self.weights, self.avoided = saved.weights, saved.avoided
        else:
            entries = list_entries(table, wanted, self.language, self.account)
        needs_weights = wanted.beside is not None and self.weights is None
        entries = list(entries) if needs_weights else entries
        words = self._words(table.name, entries, MAX_WORDS)
        if not words:
            of_length = f" of {self.wanted.length} letters" if self.wanted.length else ""
            raise self.account.nothing_left(f"{table.name} has no words{of_length}")
        if needs_weights:
            self.weights = self._weights(table, entries, words)
        return list(words.values()), list(self._words(table.name, further, None).values())

    def _weights(
        self, table: Table, entries: Iterable[Entry], words: dict[str, str]
    ) -> dict[str, float]:
        normalise = alphabet_of(self.language).normalise
        kept = [entry for entry in entries if normalise(entry.text[:1000]) in words]
        weights = dict.fromkeys(words, 0.0)
        for entry, weight in zip(kept, read_weights(kept, table), strict=True):
            weights[normalise(entry.text)] += weight
        return weights

    def _words(self, name: str, entries: Iterable[Entry], limit: int | None) -> dict[str, str]:
        """From each word to its spelling in the file."""
        alphabet, length = alphabet_of(self.language), self.wanted.length
        kept: dict[str, tuple[Entry, int]] = {}
        for entry in entries:
            if entry.text in kept:  # the quick way, for a file of little but repeats
                self.account.leave_out(LISTED_TWICE, kept[entry.text][0].text)
                continue
            word = alphabet.normalise(entry.text[:1000])
            letters = split_letters(word)
            if length and len(letters) != length:
                self.account.leave_out(f"not {length} letters long", entry.text)
            elif objection := alphabet.objection(letters):
                if not length:
                    raise _refusal(name, entry, f"is not a word: {objection}")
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
        usual = self._length_found or Counter(size for _, size in sized).most_common(1)[0][0]
        for entry, size in sized:
            if size != usual:
                raise _refusal(name, entry, f"has {size} letters, but most words have {usual}")
        if objection := length_objection(usual):
            first, _ = sized[0]
            raise ValueError(
                f"{name}, {first.place}: {objection}, unlike {reprlib.repr(first.text)}"
            )
        self._length_found = usual


def _refusal(name: str, entry: Entry, fault: str) -> ValueError:
    advice = (
        "Mend it, or start its line with # if it is a title, or pass length= to keep only "
        "the words of that length. Wordle.from_list plays words of any lengths"
    )
    return ValueError(f"{name}, {entry.place}: {reprlib.repr(entry.text)} {fault}. {advice}")


# A column of weights as numbers, whether a spreadsheet wrote 1,234.5 or 1.234,5.


_NOTATIONS = {
    point: re.compile(
        rf"[-+]?(?=.?\d)([1-9]\d{{0,2}}([{group} '’]\d{{3}})+|\d*)([{point}]\d*)?([eE][-+]?\d+)?"
    )
    for point, group in (".,", ",.")
}


def read_weights(entries: Sequence[Entry], table: Table) -> list[float]:
    """Each entry's weight, in the one notation that fits most of them."""
    # A spreadsheet separates with semicolons where its numbers have a decimal comma.
    marks_in_doubt = {",", "."} if table.separator == ";" else {","}
    texts = [" ".join(entry.beside[:100].removesuffix("%").split()) for entry in entries]
    readings = [[_number(text, point) for text in texts] for point in _NOTATIONS]
    numbers = min(readings, key=lambda reading: reading.count(None))
    weights = []
    for entry, text, number, other in zip(entries, texts, numbers, readings[1], strict=True):
        try:
            if not text:
                raise ValueError(f"{entry.text!r} has no weight")
            weight = checked_weight(entry.text, text if number is None else number)
            weights.append(weight / 100 if entry.beside.endswith("%") else weight)
            if marks_in_doubt & set(text) and number != other and None not in readings[1]:
                raise ValueError(
                    f"the mark in {text!r}, the weight of {entry.text!r}, could be for thousands "
                    "or decimals. Take it out if it is for thousands, or else add a 0 at the end"
                )
        except ValueError as fault:
            raise ValueError(f"{table.name}, {entry.place}: {fault}") from None
    return weights


def _number(text: str, point: str) -> float | None:
    if not _NOTATIONS[point].fullmatch(text):
        return None
    return float(re.sub(rf"[^-+\deE{point}]", "", text).replace(",", "."))
