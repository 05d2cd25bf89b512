"""Choosing a list's words from books."""

import os
import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path

from wordle_widget.display.progress import progress_bar
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import Alphabet, Language, alphabet_of
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import MAX_TEXT_BYTES
from wordle_widget.words.reading.census import Census, count_book
from wordle_widget.words.reading.files import FilePath, stream_text
from wordle_widget.words.reading.given_words import as_words
from wordle_widget.words.reading.skipping import Skipped

_TEXT_SUFFIXES = (".txt", ".text", ".md")
_ROMAN = re.compile("m{0,4}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


@dataclass(frozen=True)
class Sieve:
    """Which of a text's words to keep."""

    alphabet: Alphabet
    min_count: int
    skip_names: bool
    skip_roman_numerals: bool
    skip_repeated_letters: bool
    dictionary: Container[str] | None
    known_words: Container[str]  # these settle what the text leaves in doubt

    @staticmethod
    def of(
        language: Language,
        length: int,
        min_count: int,
        dictionary: Iterable[str] | None,
        skip_names: bool | None,
        skip_numerals: bool,
        skip_repeats: bool,
    ) -> "Sieve":
        if not isinstance(min_count, Integral) or min_count < 1:
            raise ValueError(f"min_count must be a whole number from 1 up, not {min_count!r}")
        alphabet, allowed = alphabet_of(language), None
        if dictionary is not None:
            allowed = frozenset(map(alphabet.normalise, as_words(dictionary, "dictionary")))
        names = language != "de" if skip_names is None else skip_names
        known = allowed or frozenset(bundled.dictionary(language, length))
        return Sieve(alphabet, min_count, names, skip_numerals, skip_repeats, allowed, known)

    def objection(self, word: str, census: Census, *, can_check: bool) -> str | None:
        letters = split_letters(word)
        is_known = word in self.known_words
        is_lower = word in census.in_lower_case
        # Page numbers are the only numerals in lower case, and "mix" is not one.
        is_numeral = _ROMAN.fullmatch(word) and (not is_lower or set(word) <= set("ivxl"))
        if self.alphabet.objection(letters):
            return "outside the alphabet"
        if is_numeral and self.skip_roman_numerals:
            return "Roman numeral"
        if self.skip_names and not is_lower and not is_numeral:
            if word in census.capitalised_mid_sentence:
                return "proper name"
            if not is_known:
                return "never in lower case, so maybe a name"
        is_whole = word in census.standalone or (word in census.beside_a_dash and not can_check)
        if not is_whole and not is_known:
            return "maybe only part of a word"
        if census.counts[word] < self.min_count:
            return f"seen fewer than {self.min_count} times"
        if self.skip_repeated_letters and len(set(letters)) < len(letters):
            return "repeated letter"
        if self.dictionary is not None and word not in self.dictionary:
            return "not in the dictionary"
        return None


def harvest(
    paths: FilePath | Iterable[FilePath],
    length: int,
    sieve: Sieve,
    *,
    skip_boilerplate: bool,
    encoding: str | None,
) -> tuple[list[str], Skipped]:
    """The words that pass, commonest first."""
    skipped = Skipped()
    files = list(_files_in(paths, skipped))
    story, boilerplate = Census(length, sieve.alphabet), Census(length, sieve.alphabet)
    size = sum(file.stat().st_size for file in files if file.exists())
    with progress_bar("Reading", size, "B") as progress:
        for file in files:
            pieces = stream_text(file, encoding, MAX_TEXT_BYTES, progress.advance)
            count_book(pieces, story, boilerplate if skip_boilerplate else None)

    # With no language given, the text may not be in the dictionary's.
    can_check = 2 * sum(word in sieve.known_words for word in story.counts) > len(story.counts)
    words = []
    for word, _ in story.counts.most_common():
        if reason := sieve.objection(word, story, can_check=can_check):
            skipped.add(reason, word)
        else:
            words.append(story.spellings.get(word, word))
    for word in boilerplate.counts:
        if word not in story.counts:
            skipped.add("Project Gutenberg's boilerplate", word)
    if not words:
        raise skipped.nothing_left(f"The texts have no words of {length} letters")
    return words, skipped


def _files_in(paths: FilePath | Iterable[FilePath], skipped: Skipped) -> Iterator[Path]:
    for given in [paths] if isinstance(paths, str | os.PathLike) else paths:
        path = Path(given).expanduser()
        if not path.is_dir():
            yield path
            continue
        for file in sorted(filter(Path.is_file, path.rglob("*"))):
            if any(part.startswith(".") for part in file.relative_to(path).parts):
                continue  # such as Jupyter's checkpoints, which would count each word twice
            if file.suffix.lower() not in _TEXT_SUFFIXES:
                skipped.add("file that is not .txt or .md", str(file))
            elif file.stat().st_size < 1000 and not file.read_bytes().strip():
                skipped.add("empty file", str(file))
            else:
                yield file
