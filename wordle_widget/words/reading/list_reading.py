"""From a user's files to the words of a list. Each entry is kept, refused, or accounted for."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wordle_widget.words.alphabet import Language, alphabet_of
from wordle_widget.words.letters import is_letter, split_letters
from wordle_widget.words.limits import MAX_LIST_BYTES, MAX_WORDS, length_objection
from wordle_widget.words.reading.files import FilePath, read_text
from wordle_widget.words.reading.list_files import Entry, read_entries
from wordle_widget.words.reading.list_layout import Column
from wordle_widget.words.reading.saved_lists import read_saved
from wordle_widget.words.reading.skipping import Skipped
from wordle_widget.words.reading.weight_columns import read_weights


@dataclass
class ListReader:
    """With `length`, words that do not fit are skipped. Without it, they are errors."""

    length: int | None
    language: Language
    encoding: str | None
    column: Column
    any_letters: bool
    weight_column: Column = None
    weights: dict[str, float] | None = None
    avoided: Sequence[str] = ()
    skipped: Skipped = field(default_factory=Skipped)
    _length_found: int | None = None

    def read(self, answers_path: FilePath, guesses_path: FilePath | None) -> tuple[list[str], ...]:
        answers, guesses = self._read_file(answers_path, is_main=True)
        if guesses_path is not None:
            for words in self._read_file(guesses_path, is_main=False):
                guesses += words
        return answers, guesses

    def _read_file(self, path: FilePath, *, is_main: bool) -> tuple[list[str], list[str]]:
        text = read_text(path, self.encoding, MAX_LIST_BYTES)
        if saved := read_saved(text, path):
            self.language = self.language or saved.rules.language
            self.any_letters |= saved.rules.any_letters
            main, further = saved.answers, saved.guesses
            if is_main:
                self.weights, self.avoided = saved.weights, saved.avoided
        else:
            column = self.column if is_main or _has_heading(text, self.column) else None
            length = self.length or self._length_found
            weights = self.weight_column if is_main else None
            main, further = read_entries(text, path, column, length, self.skipped, weights), ()
            main = main if weights is None else list(main)
        words = self._words(main, path)
        if not words:
            wanted = f" of {self.length} letters" if self.length else ""
            raise self.skipped.nothing_left(f"{path} has no words{wanted}")
        if is_main and self.weight_column is not None and self.weights is None:
            self.weights = self._weights(main, set(words), path)
        return words, self._words(further, path)

    def _weights(
        self, entries: Iterable[Entry], words: set[str], path: FilePath
    ) -> dict[str, float]:
        normalise = alphabet_of(self.language).normalise
        kept = [entry for entry in entries if normalise(entry.text[:1000]) in words]
        weights = dict.fromkeys(words, 0.0)
        for entry, weight in zip(kept, read_weights(kept, path), strict=True):
            weights[normalise(entry.text)] += weight
        return weights

    def _words(self, entries: Iterable[Entry], path: FilePath) -> list[str]:
        alphabet = alphabet_of(self.language)
        kept: dict[str, tuple[Entry, int]] = {}
        for entry in entries:
            word = alphabet.normalise(entry.text[:1000])
            letters = split_letters(word)
            if self.length and len(letters) != self.length:
                self.skipped.add(f"not {self.length} letters long", entry.text)
            elif objection := alphabet.objection(letters):
                if not self.length:
                    raise _refusal(path, entry, f"is not a word: {objection}")
                is_foreign = all(map(is_letter, letters))
                reason = "outside the alphabet" if is_foreign else "not only letters"
                self.skipped.add(reason, entry.text)
            elif word in kept:
                self.skipped.add("listed twice", entry.text)
            elif len(kept) == MAX_WORDS:
                raise ValueError(f"{path} has too many words: the limit is {MAX_WORDS:,}")
            else:
                kept[word] = entry, len(letters)
        self._require_one_length(list(kept.values()), path)
        return list(kept)

    def _require_one_length(self, sized: list[tuple[Entry, int]], path: FilePath) -> None:
        if not sized:
            return
        usual = self._length_found or Counter(size for _, size in sized).most_common(1)[0][0]
        for entry, size in sized:
            if size != usual:
                raise _refusal(path, entry, f"has {size} letters, but most words have {usual}")
        if objection := length_objection(usual):
            raise ValueError(f"{path}, {sized[0][0].place}: {objection}, but these have {usual}")
        self._length_found = usual


def _has_heading(text: str, column: Column) -> bool:
    """A file of guesses may be a table like that of the answers, or a plain dictionary."""
    heading = rf"(?i)[,;\t]\W?{re.escape(str(column))}\b|\b{re.escape(str(column))}\W?[,;\t]"
    return isinstance(column, str) and re.search(heading, text[:1000]) is not None


def _refusal(path: FilePath, entry: Entry, fault: str) -> ValueError:
    return ValueError(
        f"{path}, {entry.place}: {reprlib.repr(entry.text)} {fault}. Mend it, start its line "
        "with # if it is a title, or pass length= to keep only the words of that length"
    )
