"""Counting the words of one length in running text, with what the text says about each."""

from collections import Counter
from collections.abc import Iterable, Iterator

import regex

from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import composed, split_letters
from wordle_widget.words.limits import MAX_WORDS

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


class Census:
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

    def add_census(self, other: "Census") -> None:
        self.counts.update(other.counts)
        self.spellings = other.spellings | self.spellings
        self.standalone |= other.standalone
        self.beside_a_dash |= other.beside_a_dash
        self.in_lower_case |= other.in_lower_case
        self.capitalised_mid_sentence |= other.capitalised_mid_sentence
        self._check_size()

    def empty_copy(self) -> "Census":
        return Census(self._length, self._alphabet)

    def _of_the_length(self, spelling: str) -> str | None:
        if spelling.isascii() and not self._alphabet.folds and len(spelling) != self._length:
            return None
        word = self._alphabet.normalise(spelling)
        return word if len(split_letters(word)) == self._length else None

    def _check_size(self) -> None:
        if len(self.counts) > MAX_WORDS:
            raise ValueError(f"The texts have too many different words: the limit is {MAX_WORDS:,}")


def count_book(pieces: Iterable[str], story: Census, boilerplate: Census | None) -> None:
    """Count one file. What lies outside Project Gutenberg's marks goes to `boilerplate`."""
    part, is_outside = story.empty_copy(), False
    for text in _recut(pieces):
        start = 0
        if boilerplate is not None and "utenberg" in text.lower():
            for mark in _GUTENBERG_MARK.finditer(text):
                part.add_text(text[start : mark.start()])
                is_start = mark["edge"] == "START"
                (boilerplate if is_start or is_outside else story).add_census(part)
                part, is_outside, start = story.empty_copy(), not is_start, mark.end()
        part.add_text(text[start:])
    (boilerplate if is_outside and boilerplate else story).add_census(part)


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
