"""The letters of a language: how they are spelt, shown, and laid out on its keyboard."""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.words import letters as plain
from wordle_widget.words.letters import (
    composed,
    is_letter,
    is_visible,
    split_letters,
    without_accents,
)

DATA = Path(__file__).parent / "data"
_KEYS_PER_ROW = 10
# The first and last letters of Latin, Greek, Cyrillic, Armenian and Hebrew.
_SCRIPTS = [("a", "z"), ("α", "ω"), ("а", "я"), ("ա", "ֆ"), ("\u05d0", "\u05ea")]


class Alphabet(HasInternalNames):
    """A language's letters and keyboard, to pass as `language=`.

    Parameters
    ----------
    keyboard : list of str
        The characters of each row of keys. These are the alphabet, and may be digits and signs.
    folds : dict, optional
        How to spell a character that has no key, as in {"œ": "oe"}.
    capitals : dict, optional
        The capitals that `str.upper` gets wrong, as in {"i": "İ", "ı": "I"}.
    ignore_accents : bool
        An accented letter with no key is its bare letter.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> swedish = ww.Alphabet(["qwertyuiopå", "asdfghjklöä", "zxcvbnm"], ignore_accents=True)
    >>> ww.WordList(["Räv", "idé"], language=swedish).answers
    ('räv', 'ide')
    >>> ww.score("1+2=3", "3-2=1", language=ww.Alphabet(["1234567890", "+-*/="])).pattern
    'Y-GGY'
    """

    _internal = (
        *("arguments", "capital", "has_signs", "in_capitals"),
        *("in_lower_case", "normalise", "objection"),
    )

    def __init__(
        self,
        keyboard: Iterable[str],
        *,
        folds: Mapping[str, str] | None = None,
        capitals: Mapping[str, str] | None = None,
        ignore_accents: bool = False,
    ) -> None:
        rows = [keyboard] if isinstance(keyboard, str) else keyboard
        self._capitals = {composed(k): composed(v) for k, v in (capitals or {}).items()}
        self._small_of = {big: small for small, big in self._capitals.items()}
        keys = ([self._small(key) for key in _keys_in(row)] for row in rows)
        self._keyboard = tuple(tuple(row) for row in keys if row)
        self._letters = frozenset(key for row in self._keyboard for key in row)
        self._has_signs = not all(map(is_letter, self._letters))
        self._folds = _emoji_without_selectors(self._letters)
        self._folds |= {self._small(k): self._small(v) for k, v in (folds or {}).items()}
        self._ignore_accents = bool(ignore_accents)
        self._leaves_ascii = not any(key.isascii() for key in [*self._folds, *self._small_of])
        self._check()

    @property
    def keyboard(self) -> tuple[tuple[str, ...], ...]:
        return self._keyboard

    @property
    def letters(self) -> frozenset[str]:
        return self._letters

    @property
    def has_signs(self) -> bool:
        """Whether any key is a digit or a sign, so that punctuation may be part of a word."""
        return self._has_signs

    @property
    def folds(self) -> Mapping[str, str]:
        return MappingProxyType(self._folds)

    @property
    def ignore_accents(self) -> bool:
        return self._ignore_accents

    def normalise(self, word: object) -> str:
        """The one spelling that keys, guesses, lists and scoring share."""
        if not isinstance(word, str) or (self._leaves_ascii and word.isascii()):
            return plain.normalise(word)
        if not (self._folds or self._ignore_accents or self._capitals):
            return plain.normalise(word)
        return "".join(map(self._fold, split_letters(composed(word.strip()))))

    def capital(self, letter: str) -> str:
        if letter in self._folds and self._fold(letter.upper()) == self._folds[letter]:
            return letter.upper()  # as ς has Σ
        return self._capitals.get(letter) or plain.capital(letter)

    def in_lower_case(self, word: str) -> str:
        """With nothing folded."""
        return plain.normalise("".join(self._small_of.get(x, x) for x in composed(word)))

    def in_capitals(self, word: str) -> str:
        return "".join(map(self.capital, split_letters(word)))

    def objection(self, characters: Iterable[str]) -> str | None:
        """A sentence about the first character that is not in this alphabet, if there is one."""
        for character in characters:
            if character not in self._letters:
                if not (is_letter(character) or self._has_signs):
                    return f"{character!r} is not a letter"
                if self._letters:
                    return f"{character!r} is not a letter of this word list's alphabet"
        return None

    def arguments(self) -> dict[str, Any]:
        """Plain data from which `Alphabet(**arguments)` makes an equal alphabet."""
        return {
            "keyboard": [" ".join(row) for row in self._keyboard],
            "folds": dict(self._folds),
            "capitals": dict(self._capitals),
            "ignore_accents": self._ignore_accents,
        }

    def _small(self, character: str) -> str:
        return self._small_of.get(character) or plain.normalise(character)

    def _fold(self, character: str) -> str:
        if character in self._letters or not is_letter(character):
            return self._folds.get(character, character)
        letter = self._small(character)
        if self._ignore_accents and letter not in self._letters and letter not in self._folds:
            letter = without_accents(letter)
        return self._folds.get(letter, letter)

    def _check(self) -> None:
        keys = [key for row in self._keyboard for key in row]
        for key, count in Counter(keys).items():
            if not is_visible(key):
                raise ValueError(f"{key!r} cannot be a key: it is not a visible character")
            if count > 1:
                raise ValueError(f"{key!r} is on the keyboard twice")
        for source, spelling in self._folds.items():
            if len(split_letters(source)) != 1 or source in self._letters:
                raise ValueError(f"{source!r} cannot be folded: it must be one letter with no key")
            if not spelling or not self._letters.issuperset(split_letters(spelling)):
                raise ValueError(f"{source!r} cannot fold to {spelling!r}, which has no key")
        for letter, big in self._capitals.items():
            if letter not in self._letters or len(split_letters(big)) != 1:
                raise ValueError(
                    f"capitals must pair a key with one letter, not {letter!r}: {big!r}"
                )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Alphabet):
            return NotImplemented
        return self is other or self.arguments() == other.arguments()

    def __hash__(self) -> int:
        return hash(self._keyboard)

    def __repr__(self) -> str:
        return f"<Alphabet: {' '.join(sorted(self._letters))}>"


def _emoji_without_selectors(keys: frozenset[str]) -> dict[str, str]:
    """Folds for a key such as a heart, which is typed and pasted with U+FE0F or without."""
    bare = {key.replace("\ufe0f", ""): key for key in sorted(keys)}
    return {form: key for form, key in bare.items() if form and form not in keys}


def _keys_in(row: object) -> list[str]:
    if not isinstance(row, str):
        raise TypeError(f"A row of keys must be a string, not {type(row).__name__}")
    return [key for part in composed(row).split() for key in split_letters(part)]


Language = str | Alphabet | None

# With no keys it objects to no letter, and folds none.
ANY_LETTERS = Alphabet([])


def alphabet_of(language: Language) -> Alphabet:
    if language is None:
        return ANY_LETTERS
    if isinstance(language, Alphabet):
        return language
    if not isinstance(language, str) or language not in _tables():
        raise ValueError(
            f"Unknown language {language!r}: choose from {', '.join(_tables())}, "
            "or define an Alphabet"
        )
    return _built_in(language)


def alphabet_from(characters: Iterable[str]) -> Alphabet:
    """The letters among `characters`, laid out as on a QWERTY keyboard where they have keys."""
    letters, english = set(filter(is_letter, characters)), alphabet_of("en")
    rows = [[key for key in row if key in letters] for row in english.keyboard]
    others = sorted(letters - english.letters)
    rows += [others[i : i + _KEYS_PER_ROW] for i in range(0, len(others), _KEYS_PER_ROW)]
    return Alphabet(map(" ".join, rows))


def with_rest_of_script(letters: set[str]) -> set[str]:
    """These letters, and the other basic letters of each script that they come from."""
    scripts = ({*map(chr, range(ord(first), ord(last) + 1))} for first, last in _SCRIPTS)
    return letters.union(*(script for script in scripts if script & letters))


@cache
def _built_in(code: str) -> Alphabet:
    return Alphabet(**_tables()[code])


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((DATA / "alphabets.toml").read_text(encoding="utf-8"))


def spellings_among(written: Mapping[str, str], alphabet: Alphabet) -> dict[str, str]:
    """From each folded word to its spelling, where that is not the word itself."""
    if not (alphabet.folds or alphabet.ignore_accents):
        return {}
    spelt = ((word, alphabet.in_lower_case(text)) for word, text in written.items())
    return {word: spelling for word, spelling in spelt if spelling != word}


def with_final_form(word: str, alphabet: Alphabet) -> str:
    """The best that can be done for a word that no list spells."""
    for form, letter in alphabet.folds.items():
        if word.endswith(letter) and "FINAL" in unicodedata.name(form[0], ""):
            return word.removesuffix(letter) + form
    return word
