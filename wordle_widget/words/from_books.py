"""Choosing a list's words from books, for `WordList.from_texts`.

`words_from_books` makes two passes. First `WordCounts` counts every word of the wanted length, and
notes how it was written: in lower case or not, alone or as part of "topsy-turvy". Then `WordFilter`
uses those notes to leave out names, numerals and pieces of words. A book is read in pieces, and is
never held whole.
"""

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
_SMALL_FILE_BYTES = 1000  # only a smaller file is checked for being blank
_ROMAN_NUMERAL = re.compile("m{0,4}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_GUTENBERG_MARK = regex.compile(
    # *** START OF THE PROJECT GUTENBERG EBOOK EMMA ***
    # A title may run over lines. With no closing stars in 300 characters, the mark ends its line.
    r"\*\*\* ?(?P<edge>START|END) OF TH(?:E|IS) PROJECT GUTENBERG(?:[^*]{0,300}\*\*\*|.*)"
    # End of the Project Gutenberg EBook
    r"|(?P<edge>End) of (?:the |this )?Project Gutenberg"
)

# Taking a token apart. A token is whatever stands between two spaces. `_words_in` has examples.
_LETTERS_OR_DIGITS = r"[\p{L}\p{M}\d]+"
_JOINER = r"['’‘ʼ´`‐‑\u00ad-]"  # an apostrophe or a hyphen
_LOOSE_END = r"[‐-]$|['’](?!\w)"  # as in "pre-" and "nothin'"
# A word with whatever is joined to it, such as "mother-in-law's". A dash, or "--", ends it.
_COMPOUND = regex.compile(
    rf"’?{_LETTERS_OR_DIGITS}(?:{_JOINER}{_LETTERS_OR_DIGITS})*(?:{_LOOSE_END})?"
)
_HYPHEN = regex.compile("[‐‑-]")
_SOFT_HYPHEN = "\u00ad"
_APOSTROPHE = regex.compile("['’‘ʼ´`]")
_POSSESSIVE = r"['’ʼ´`]s$"  # the end of "queen's"
_NO_CONSONANT_BUT_H = "[^bcdfgj-np-tv-xz]"
_FRENCH_ELISION = rf"^(?:[cdjlmnst]|qu)['’ʼ](?={_NO_CONSONANT_BUT_H})"  # the start of "l'arbre"
# What is left without one of these is a word. What is left of "doesn't" would not be.
_CLITIC = regex.compile(f"(?i){_POSSESSIVE}|{_FRENCH_ELISION}")
_DASH = regex.compile(r"\w(?:--|[–—])\w")  # as in "well--then"
_WEB_OR_EMAIL_ADDRESS = regex.compile(r"://|www\.|\w@\w")

# These two match a rare character first and then look behind it, which is quicker on a whole book.
# A hyphen after a letter, with the line break that follows, as in "beauti-\nful".
_WORD_BROKEN_AT_LINE_END = regex.compile(r"[‐\u00ad-](?<=\p{L}.)[ \t]*\r?\n\s*")
# The "Alice" of "said Alice", "well, Alice" or "Mrs. Alice".
_CAPITAL_INSIDE_A_SENTENCE = regex.compile(
    r"\p{Lu}(?<=(?:[\p{Ll},]|\bM(?:r|rs|s)\.) {1,2}.)\p{Ll}[\p{L}\p{M}]*"
)

# Where a text may be cut into pieces, the best place first.
_PARAGRAPH_GAPS = ("\n\n", "\n\r\n")
_WORD_GAPS = (".\n", "\n", " ", ",", "。")
_LONGEST_PARAGRAPH = 65_536  # characters


class WordCounts:
    """Counts the words of one length in running text, and notes how each was written."""

    def __init__(self, length: int, alphabet: Alphabet) -> None:
        self._length = length
        self._alphabet = alphabet
        self.counts: Counter[str] = Counter()
        self.spellings: dict[str, str] = {}  # as first seen in lower case, where that differs
        self.standalone: set[str] = set()  # seen other than as a piece of a compound
        self.beside_a_dash: set[str] = set()  # whole, unless it is a stammer such as "beauti--ful"
        self.in_lower_case: set[str] = set()
        self.capitalised_mid_sentence: set[str] = set()

    def add_text(self, text: str) -> None:
        """Count the words in a piece of text. Over `MAX_WORDS` different ones is a ValueError."""
        tokens = _WORD_BROKEN_AT_LINE_END.sub(_SOFT_HYPHEN, text).split()
        # Prose repeats itself, so each distinct token is taken apart only once.
        for token, count in Counter(tokens).items():
            for spelling, is_whole in _words_in(token):
                if word := self._word_if_right_length(spelling):
                    self.counts[word] += count
                    self._note_how_written(word, spelling, token, is_whole)
        capitalised = set(_CAPITAL_INSIDE_A_SENTENCE.findall(text))
        self.capitalised_mid_sentence.update(
            filter(None, map(self._word_if_right_length, capitalised))
        )
        self._check_size()

    def add_counts(self, other: "WordCounts") -> None:
        """Add another count's words and notes to this one."""
        self.counts.update(other.counts)
        self.spellings = other.spellings | self.spellings
        self.standalone |= other.standalone
        self.beside_a_dash |= other.beside_a_dash
        self.in_lower_case |= other.in_lower_case
        self.capitalised_mid_sentence |= other.capitalised_mid_sentence
        self._check_size()

    def empty_copy(self) -> "WordCounts":
        """A new count for the same length and alphabet, with no words yet."""
        return WordCounts(self._length, self._alphabet)

    def _note_how_written(self, word: str, spelling: str, token: str, is_whole: bool) -> None:
        """Note whether a word stood alone in this token, and whether it was in lower case."""
        if is_whole:
            if _DASH.search(token):
                self.beside_a_dash.add(word)
            else:
                self.standalone.add(word)
        if not spelling[0].isupper():
            if spelling != word and word not in self.in_lower_case:
                self.spellings[word] = spelling
            self.in_lower_case.add(word)

    def _word_if_right_length(self, spelling: str) -> str | None:
        """The normalised word, or None if it does not have the wanted length."""
        if spelling.isascii() and not self._alphabet.folds and len(spelling) != self._length:
            return None  # the quick way, since normalising cannot change its length
        word = self._alphabet.normalise(spelling)
        return word if len(split_letters(word)) == self._length else None

    def _check_size(self) -> None:
        if len(self.counts) > MAX_WORDS:
            raise ValueError(f"The texts have too many different words: the limit is {MAX_WORDS:,}")


def _count_book(pieces: Iterable[str], story: WordCounts, boilerplate: WordCounts | None) -> None:
    """Add one file's words to `story`, or to `boilerplate` if outside Project Gutenberg's marks.

    What comes before a START mark or after an END mark is outside. With no `boilerplate`, the marks
    are ignored.
    """
    # The words since the last mark are held apart, since only a START shows what came before it.
    section = story.empty_copy()
    is_after_the_end = False
    for text in _cut_at_gaps(pieces):
        start = 0
        if boilerplate is not None and "utenberg" in text.lower():  # quicker than the pattern
            for mark in _GUTENBERG_MARK.finditer(text):
                section.add_text(text[start : mark.start()])
                is_start = mark["edge"] == "START"
                if is_start or is_after_the_end:
                    boilerplate.add_counts(section)
                else:
                    story.add_counts(section)
                section = story.empty_copy()
                is_after_the_end = not is_start
                start = mark.end()
        section.add_text(text[start:])
    if is_after_the_end and boilerplate is not None:
        boilerplate.add_counts(section)
    else:
        story.add_counts(section)


def _cut_at_gaps(pieces: Iterable[str]) -> Iterator[str]:
    """The same text in new pieces, cut between paragraphs if it has any, or else between words.

    Each letter is composed with its accents. A very long run with no gap is cut anywhere.
    """
    rest = ""
    for piece in pieces:
        text = rest + piece
        # What follows the cut waits for the next piece, so it must not grow without limit.
        earliest_cut = max(0, len(text) - _LONGEST_PARAGRAPH)
        gaps = _PARAGRAPH_GAPS + _WORD_GAPS if earliest_cut > 0 else _PARAGRAPH_GAPS
        last_of_each_gap = (text.rfind(gap, earliest_cut) for gap in gaps)
        cut = next((at for at in last_of_each_gap if at >= 0), earliest_cut)
        yield composed(text[:cut])
        rest = text[cut:]
    yield composed(rest)


def _words_in(token: str) -> Iterator[tuple[str, bool]]:
    r"""Yield each word in a token, and whether it is surely a whole word.

    A possessive or a French article is taken off, and a dash separates whole words:

    >>> [list(_words_in(token)) for token in ("(Queen's)", "l'arbre", "well--then")]
    [[('Queen', True)], [('arbre', True)], [('well', True), ('then', True)]]

    These may not be whole. The last was broken at a line's end, and `add_text` has rejoined it:

    >>> [list(_words_in(token)) for token in ("topsy-turvy", "nothin’", "to\u00adday")]
    [[('topsy', False), ('turvy', False)], [('nothin', False)], [('today', False)]]

    These have no words:

    >>> [list(_words_in(token)) for token in ("doesn't", "2nd", "www.example.org")]
    [[], [], []]
    """
    if token.isalpha() and "ʼ" not in token:  # Unicode counts this apostrophe as a letter
        yield token, True
    elif not _WEB_OR_EMAIL_ADDRESS.search(token):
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
    """Decides which of a text's words to keep."""

    alphabet: Alphabet
    min_count: int
    skip_names: bool
    skip_roman_numerals: bool
    skip_repeated_letters: bool
    dictionary: Container[str] | None  # if there is one, only its words are kept
    # The dictionary, or else the bundled words. One of these is never left out as "maybe" a name
    # or part of a word.
    known_words: Container[str]

    @staticmethod
    def from_arguments(
        language: Language,
        length: int,
        min_count: int,
        dictionary: Iterable[str] | None,
        *,
        skip_names: bool | None,
        skip_roman_numerals: bool,
        skip_repeated_letters: bool,
    ) -> "WordFilter":
        """The filter for the arguments of `WordList.from_texts`. It checks `min_count`."""
        if not isinstance(min_count, Integral) or min_count < 1:
            raise ValueError(f"min_count must be a whole number from 1 up, not {min_count!r}")
        alphabet = alphabet_of(language)
        allowed = None
        if dictionary is not None:
            allowed = frozenset(map(alphabet.normalise, as_words(dictionary, "dictionary")))
        if skip_names is None:
            skip_names = language != "de"  # German gives every noun a capital
        return WordFilter(
            alphabet=alphabet,
            min_count=min_count,
            skip_names=skip_names,
            skip_roman_numerals=skip_roman_numerals,
            skip_repeated_letters=skip_repeated_letters,
            dictionary=allowed,
            known_words=allowed or frozenset(bundled.dictionary(language, length)),
        )

    def objection(self, word: str, seen: WordCounts, *, most_words_are_known: bool) -> str | None:
        """The reason to leave a word out, or None to keep it.

        `most_words_are_known` says whether over half of the text's words are in `known_words`. If
        so, an unknown word that is seen only beside a dash is taken for part of a word.
        """
        letters = split_letters(word)
        is_known = word in self.known_words
        is_lower = word in seen.in_lower_case
        # In lower case only a small numeral counts, as for a page. So "xviii" does, but not "mix".
        is_numeral = _ROMAN_NUMERAL.fullmatch(word) and (not is_lower or set(word) <= set("ivxl"))
        if self.alphabet.objection(letters):
            return "outside the alphabet"
        if is_numeral and self.skip_roman_numerals:
            return "Roman numeral"
        if self.skip_names and not is_lower and not is_numeral:
            if word in seen.capitalised_mid_sentence:
                return "proper name"
            if not is_known:
                return "never in lower case, so maybe a name"
        is_whole = word in seen.standalone or (
            word in seen.beside_a_dash and not most_words_are_known
        )
        if not is_whole and not is_known:
            return "maybe only part of a word"
        if seen.counts[word] < self.min_count:
            return f"seen fewer than {self.min_count} times"
        if self.skip_repeated_letters and len(set(letters)) < len(letters):
            return "repeated letter"
        if self.dictionary is not None and word not in self.dictionary:
            return "not in the dictionary"
        return None


def words_from_books(
    paths: FilePath | Iterable[FilePath],
    length: int,
    word_filter: WordFilter,
    *,
    skip_boilerplate: bool,
    encoding: str | None,
) -> tuple[list[str], Skipped]:
    """The books' words that pass the filter, commonest first, and what was left out.

    It is a ValueError if no word passes.
    """
    account = Account()
    files = list(_files_in(paths, account))
    story = WordCounts(length, word_filter.alphabet)
    boilerplate = story.empty_copy()
    size = sum(file.stat().st_size for file in files if file.exists())
    with progress_bar("Reading", size, "B") as progress:
        for file in files:
            pieces = stream_text(file, encoding, MAX_TEXT_BYTES, progress.advance)
            _count_book(pieces, story, boilerplate if skip_boilerplate else None)

    # With no language given, the text may not be in the language of the known words.
    known = [word for word in story.counts if word in word_filter.known_words]
    most_words_are_known = len(known) > len(story.counts) / 2
    words = []
    for word, _ in story.counts.most_common():
        if reason := word_filter.objection(word, story, most_words_are_known=most_words_are_known):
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
    """Yield each file given, and the text files in each folder and its subfolders.

    A folder's empty and other files go into `account`. Hidden ones are passed over in silence.
    """
    if isinstance(paths, str | os.PathLike):
        paths = [paths]
    for given in paths:
        path = Path(given).expanduser()
        if not path.is_dir():
            yield path
            continue
        for file in sorted(filter(Path.is_file, path.rglob("*"))):
            if any(part.startswith(".") for part in file.relative_to(path).parts):
                continue  # such as Jupyter's checkpoints, which would count each word twice
            if file.suffix.lower() not in _TEXT_SUFFIXES:
                account.leave_out("file that is not .txt or .md", str(file))
            elif file.stat().st_size < _SMALL_FILE_BYTES and not file.read_bytes().strip():
                account.leave_out("empty file", str(file))
            else:
                yield file
