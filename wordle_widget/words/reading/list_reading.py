"""From a user's files to the words of a list. Each entry is kept, refused, or accounted for."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wordle_widget.words.alphabet import Language, alphabet_of
from wordle_widget.words.letters import is_letter, split_letters
from wordle_widget.words.limits import ANY_LENGTH, MAX_LIST_BYTES, MAX_WORDS, length_objection
from wordle_widget.words.reading.account import Account
from wordle_widget.words.reading.files import Source
from wordle_widget.words.reading.formats import table_of, text_of
from wordle_widget.words.reading.known_headings import WORD, has_a_heading
from wordle_widget.words.reading.list_entries import list_entries
from wordle_widget.words.reading.saved_lists import read_saved
from wordle_widget.words.reading.skipping import LISTED_TWICE
from wordle_widget.words.reading.tables import Column, Entry
from wordle_widget.words.reading.weight_cells import read_weights


@dataclass
class ListReader:
    """With `length`, words that do not fit are skipped. Without it, they are errors."""

    length: int | None = None
    language: Language = None
    encoding: str | None = None
    column: Column = None
    any_letters: bool = False
    weight_column: Column = None
    header: bool | None = None
    weights: dict[str, float] | None = None
    avoided: Sequence[str] = ()
    told: Account = field(default_factory=Account)
    _length_found: int | None = None
    _name = ""  # of the source that is being read

    def read(self, answers_source: Source, guesses_source: Source = None) -> tuple[list[str], ...]:
        """The answers and the guesses, as they are spelt."""
        with self.told.told():
            answers, guesses = self._read_one(answers_source, is_main=True)
            if guesses_source is not None:
                for words in self._read_one(guesses_source, is_main=False):
                    guesses += words
        return answers, guesses

    def _read_one(self, source: Source, *, is_main: bool) -> tuple[list[str], list[str]]:
        text = text_of(source, self.encoding, MAX_LIST_BYTES)
        if text and (saved := read_saved(text, source)):
            self._name, self.language = str(source), self.language or saved.rules.language
            self.any_letters |= saved.rules.any_letters
            main, further = saved.answers, saved.guesses
            if is_main:
                self.weights, self.avoided = saved.weights, saved.avoided
        else:
            main, further = self._entries(source, text, is_main=is_main), ()
            main = main if self.weight_column is None else list(main)
        words = self._words(main, MAX_WORDS)
        if not words:
            wanted = f" of {self.length} letters" if self.length else ""
            raise self.told.skipped.nothing_left(f"{self._name} has no words{wanted}")
        if is_main and self.weight_column is not None and self.weights is None:
            self.weights = self._weights(main, words)
        return list(words.values()), list(self._words(further, None).values())

    def _entries(self, source: Source, text: str | None, *, is_main: bool) -> Iterator[Entry]:
        table = table_of(source, text, MAX_LIST_BYTES, is_list=True)
        self._name = table.name
        # A file of guesses may be a table like that of the answers, or a plain dictionary.
        headings = {x.casefold() for row in table.top if row.filled[1:] for x in row.cells}
        is_alike = is_main or (isinstance(self.column, str) and self.column.casefold() in headings)
        length = self._length_found if self.length is None else self.length
        column = self.column if is_alike else None
        weights = self.weight_column if is_main else None
        # header=True is said of the answers, and must not cost a dictionary its first word.
        is_headed = any(has_a_heading(row.cells, WORD) for row in table.top[:1])
        header = self.header if is_alike or is_headed or not self.header else None
        return list_entries(table, length, self.told, column=column, weights=weights, header=header)

    def _weights(self, entries: Iterable[Entry], words: dict[str, str]) -> dict[str, float]:
        normalise = alphabet_of(self.language).normalise
        kept = [entry for entry in entries if normalise(entry.text[:1000]) in words]
        weights = dict.fromkeys(words, 0.0)
        for entry, weight in zip(kept, read_weights(kept, self._name), strict=True):
            weights[normalise(entry.text)] += weight
        return weights

    def _words(self, entries: Iterable[Entry], limit: int | None) -> dict[str, str]:
        """From each word to its spelling in the file."""
        alphabet, skipped = alphabet_of(self.language), self.told.skipped
        kept: dict[str, tuple[Entry, int]] = {}
        for entry in entries:
            if entry.text in kept:  # the quick way, for a file of little but repeats
                skipped.add(LISTED_TWICE, entry.text)
                continue
            word = alphabet.normalise(entry.text[:1000])
            letters = split_letters(word)
            if self.length and len(letters) != self.length:
                skipped.add(f"not {self.length} letters long", entry.text)
            elif objection := alphabet.objection(letters):
                if not self.length:
                    raise self._refusal(entry, f"is not a word: {objection}")
                is_foreign = all(map(is_letter, letters))
                reason = "outside the alphabet" if is_foreign else "not only letters"
                skipped.add(reason, entry.text)
            elif word in kept:
                skipped.add(LISTED_TWICE, entry.text)
            elif len(kept) == limit:
                raise ValueError(f"{self._name} has too many words: the limit is {limit:,}")
            else:
                kept[word] = entry, len(letters)
        self._check_lengths(list(kept.values()))
        return {word: entry.text for word, (entry, _) in kept.items()}

    def _check_lengths(self, sized: list[tuple[Entry, int]]) -> None:
        if sized:
            usual = self._length_found or Counter(size for _, size in sized).most_common(1)[0][0]
            for entry, size in sized:
                if size != usual:
                    raise self._refusal(entry, f"has {size} letters, but most words have {usual}")
            self._length_found = usual
        for entry, size in sized:
            if objection := length_objection(size):
                word = reprlib.repr(entry.text)
                raise ValueError(f"{self._name}, {entry.place}: {objection}, unlike {word}")

    def _refusal(self, entry: Entry, fault: str) -> ValueError:
        advice = (
            "Mend it, or start its line with # if it is a title, or pass length= to keep only "
            "the words of that length. Wordle.from_list plays words of any lengths"
        )
        return ValueError(
            f"{self._name}, {entry.place}: {reprlib.repr(entry.text)} {fault}. {advice}"
        )


def column_of_words(frame: Source) -> list[str]:
    """Of a DataFrame that stands in for a list of words. The caller checks them."""
    table, told = table_of(frame, None, MAX_LIST_BYTES, is_list=True), Account()
    with told.told():
        return [entry.text for entry in list_entries(table, ANY_LENGTH, told)]
