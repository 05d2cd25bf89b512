"""Choosing a list's words from books."""

import os
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path

import regex

from wordle_widget.display.progress import progress_bar
from wordle_widget.tables.files import FilePath, stream_text
from wordle_widget.words import bundled
from wordle_widget.words.account import Account, Skipped
from wordle_widget.words.alphabet import Alphabet, Language, alphabet_of
from wordle_widget.words.given_words import as_words
from wordle_widget.words.letters import composed, split_letters
from wordle_widget.words.limits import MAX_TEXT_BYTES, MAX_WORDS

_TEXT_SUFFIXES = (".txt", ".text", ".md")
_ROMAN = re.compile("m{0,4}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_GUTENBERG_MARK = regex.compile(
    r"\*\*\* ?(?P<edge>START|END) OF TH(?:E|IS) PROJECT GUTENBERG(?:[^*]{0,300}\*\*\*|.*)"
    r"|(?P<edge>End) of (?:the |this )?Project Gutenberg"
)
# A word with whatever is joined to it by apostrophes and hyphens. A dash, or "--", ends it.
_COMPOUND = regex.compile(
    r"’?[\p{L}\p{M}\d]+(?:['’‘ʼ´`‐‑\u00ad-][\p{L}\p{M}\d]+)*(?:[‐-]$|['’](?!\w))?"
)
_HYPHEN = regex.compile("[‐‑-]")
_APOSTROPHE = regex.compile("['’‘ʼ´`]")
# What is left of "queen's" and "l'arbre" is a word. What is left of "doesn't" is not.
_CLITIC = regex.compile(r"(?i)['’ʼ´`]s$|^(?:[cdjlmnst]|qu)['’ʼ](?=[^bcdfgj-np-tv-xz])")
_SOFT_HYPHEN = "\u00ad"
_DASH = regex.compile(r"\w(?:--|[–—])\w")
_ADDRESS = regex.compile(r"://|www\.|\w@\w")
_WORD_BROKEN_AT_LINE_END = regex.compile(r"[‐\u00ad-](?<=\p{L}.)[ \t]*\r?\n\s*")
_CAPITAL_INSIDE_A_SENTENCE = regex.compile(
    r"\p{Lu}(?<=(?:[\p{Ll},]|\bM(?:r|rs|s)\.) {1,2}.)\p{Ll}[\p{L}\p{M}]*"
)
_PARAGRAPH_GAPS, _WORD_GAPS = ("\n\n", "\n\r\n"), (".\n", "\n", " ", ",", "。")
_LONGEST_PARAGRAPH = 1 << 16


class WordCounts:
    """The words of one length in running text, with what the text shows about each."""

    def __init__(self, length: int, alphabet: Alphabet) -> None:
        self._length, self._alphabet = length, alphabet
        self.counts: Counter[str] = Counter()
        self.spellings: dict[str, str] = {}  # as first seen in lower case, where that differs
        self.standalone: set[str] = set()  # seen other than as a piece of a compound
        self.beside_a_dash: set[str] = set()  # whole, unless it is a stammer such as "beauti--ful"
        self.in_lower_case: set[str] = set()
        self.capitalised_mid_sentence: set[str] = set()

    def add_text(self, text: str) -> None:
        # Prose repeats itself, so each distinct token is taken apart only once.
        for token, count in Counter(
            _WORD_BROKEN_AT_LINE_END.sub(_SOFT_HYPHEN, text).split()
        ).items():
            for spelling, is_whole in _words_in(token):
                if word := self._of_the_length(spelling):
                    self.counts[word] += count
                    if is_whole:
                        (self.beside_a_dash if _DASH.search(token) else self.standalone).add(word)
                    if not spelling[0].isupper():
                        if spelling != word and word not in self.in_lower_case:
                            self.spellings[word] = spelling
                        self.in_lower_case.add(word)
        capitalised = set(_CAPITAL_INSIDE_A_SENTENCE.findall(text))
        self.capitalised_mid_sentence.update(filter(None, map(self._of_the_length, capitalised)))
        self._check_size()

    def add_counts(self, other: "WordCounts") -> None:
        self.counts.update(other.counts)
        self.spellings = other.spellings | self.spellings
        self.standalone |= other.standalone
        self.beside_a_dash |= other.beside_a_dash
        self.in_lower_case |= other.in_lower_case
        self.capitalised_mid_sentence |= other.capitalised_mid_sentence
        self._check_size()

    def empty_copy(self) -> "WordCounts":
        return WordCounts(self._length, self._alphabet)

    def _of_the_length(self, spelling: str) -> str | None:
        if spelling.isascii() and not self._alphabet.folds and len(spelling) != self._length:
            return None
        word = self._alphabet.normalise(spelling)
        return word if len(split_letters(word)) == self._length else None

    def _check_size(self) -> None:
        if len(self.counts) > MAX_WORDS:
            raise ValueError(f"The texts have too many different words: the limit is {MAX_WORDS:,}")


def _count_book(pieces: Iterable[str], story: WordCounts, boilerplate: WordCounts | None) -> None:
    """Count one file. What lies outside Project Gutenberg's marks goes to `boilerplate`."""
    part, is_outside = story.empty_copy(), False
    for text in _recut(pieces):
        start = 0
        if boilerplate is not None and "utenberg" in text.lower():
            for mark in _GUTENBERG_MARK.finditer(text):
                part.add_text(text[start : mark.start()])
                is_start = mark["edge"] == "START"
                (boilerplate if is_start or is_outside else story).add_counts(part)
                part, is_outside, start = story.empty_copy(), not is_start, mark.end()
        part.add_text(text[start:])
    (boilerplate if is_outside and boilerplate else story).add_counts(part)


def _recut(pieces: Iterable[str]) -> Iterator[str]:
    """The same text, cut between paragraphs if it has any, or else between words."""
    rest = ""
    for piece in pieces:
        text = rest + piece
        tail = max(0, len(text) - _LONGEST_PARAGRAPH)
        gaps = _PARAGRAPH_GAPS + _WORD_GAPS if tail else _PARAGRAPH_GAPS
        breaks = (text.rfind(gap, tail) for gap in gaps)
        cut = next((at for at in breaks if at >= 0), tail)
        yield composed(text[:cut])
        rest = text[cut:]
    yield composed(rest)


def _words_in(token: str) -> Iterator[tuple[str, bool]]:
    """Each word, and whether it is surely whole: "topsy-turvy" and "nothin’" leave a doubt."""
    if token.isalpha() and "ʼ" not in token:
        yield token, True
    elif not _ADDRESS.search(token):
        for compound in _COMPOUND.findall(token):
            parts = _HYPHEN.split(compound)
            for part in parts:
                word = _CLITIC.sub("", part.replace(_SOFT_HYPHEN, ""))
                is_doubtful = _SOFT_HYPHEN in part or word.endswith(("in’", "in'"))
                word = word.rstrip("'’")
                if word and not _APOSTROPHE.search(word) and not any(map(str.isdigit, word)):
                    yield word, len(parts) == 1 and not is_doubtful


@dataclass(frozen=True)
class WordFilter:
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
    ) -> "WordFilter":
        if not isinstance(min_count, Integral) or min_count < 1:
            raise ValueError(f"min_count must be a whole number from 1 up, not {min_count!r}")
        alphabet, allowed = alphabet_of(language), None
        if dictionary is not None:
            allowed = frozenset(map(alphabet.normalise, as_words(dictionary, "dictionary")))
        names = language != "de" if skip_names is None else skip_names
        known = allowed or frozenset(bundled.dictionary(language, length))
        return WordFilter(alphabet, min_count, names, skip_numerals, skip_repeats, allowed, known)

    def objection(self, word: str, seen: WordCounts, *, can_check: bool) -> str | None:
        letters = split_letters(word)
        is_known = word in self.known_words
        is_lower = word in seen.in_lower_case
        # Page numbers are the only numerals in lower case, and "mix" is not one.
        is_numeral = _ROMAN.fullmatch(word) and (not is_lower or set(word) <= set("ivxl"))
        if self.alphabet.objection(letters):
            return "outside the alphabet"
        if is_numeral and self.skip_roman_numerals:
            return "Roman numeral"
        if self.skip_names and not is_lower and not is_numeral:
            if word in seen.capitalised_mid_sentence:
                return "proper name"
            if not is_known:
                return "never in lower case, so maybe a name"
        is_whole = word in seen.standalone or (word in seen.beside_a_dash and not can_check)
        if not is_whole and not is_known:
            return "maybe only part of a word"
        if seen.counts[word] < self.min_count:
            return f"seen fewer than {self.min_count} times"
        if self.skip_repeated_letters and len(set(letters)) < len(letters):
            return "repeated letter"
        if self.dictionary is not None and word not in self.dictionary:
            return "not in the dictionary"
        return None


def harvest(
    paths: FilePath | Iterable[FilePath],
    length: int,
    word_filter: WordFilter,
    *,
    skip_boilerplate: bool,
    encoding: str | None,
) -> tuple[list[str], Skipped]:
    """The words that pass, commonest first."""
    account = Account()
    files = list(_files_in(paths, account))
    story, boilerplate = (
        WordCounts(length, word_filter.alphabet),
        WordCounts(length, word_filter.alphabet),
    )
    size = sum(file.stat().st_size for file in files if file.exists())
    with progress_bar("Reading", size, "B") as progress:
        for file in files:
            pieces = stream_text(file, encoding, MAX_TEXT_BYTES, progress.advance)
            _count_book(pieces, story, boilerplate if skip_boilerplate else None)

    # With no language given, the text may not be in the dictionary's.
    can_check = 2 * sum(word in word_filter.known_words for word in story.counts) > len(
        story.counts
    )
    words = []
    for word, _ in story.counts.most_common():
        if reason := word_filter.objection(word, story, can_check=can_check):
            account.leave_out(reason, word)
        else:
            words.append(story.spellings.get(word, word))
    for word in boilerplate.counts:
        if word not in story.counts:
            account.leave_out("Project Gutenberg's boilerplate", word)
    if not words:
        raise account.nothing_left(f"The texts have no words of {length} letters")
    return words, account.skipped()


def _files_in(paths: FilePath | Iterable[FilePath], account: Account) -> Iterator[Path]:
    for given in [paths] if isinstance(paths, str | os.PathLike) else paths:
        path = Path(given).expanduser()
        if not path.is_dir():
            yield path
            continue
        for file in sorted(filter(Path.is_file, path.rglob("*"))):
            if any(part.startswith(".") for part in file.relative_to(path).parts):
                continue  # such as Jupyter's checkpoints, which would count each word twice
            if file.suffix.lower() not in _TEXT_SUFFIXES:
                account.leave_out("file that is not .txt or .md", str(file))
            elif file.stat().st_size < 1000 and not file.read_bytes().strip():
                account.leave_out("empty file", str(file))
            else:
                yield file
