"""The letters of a language: how they are spelt, shown, and laid out on its keyboard.

To *fold* a character that has no key is to spell it with letters that have one: é as e, or œ as oe.
Words are compared in their folded form, and shown as their list spelt them.
"""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.words import letters as plain  # the rules with no language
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
        self._small_of_capital = {big: small for small, big in self._capitals.items()}
        keys = ([self._to_small(key) for key in _keys_in(row)] for row in rows)
        self._keyboard = tuple(tuple(row) for row in keys if row)
        self._letters = frozenset(key for row in self._keyboard for key in row)
        self._has_signs = not all(map(is_letter, self._letters))
        self._folds = _emoji_folds(self._letters)
        self._folds |= {self._to_small(k): self._to_small(v) for k, v in (folds or {}).items()}
        self._ignore_accents = bool(ignore_accents)
        special = [*self._folds, *self._small_of_capital]
        self._has_no_ascii_rules = not any(character.isascii() for character in special)
        self._check()

    @property
    def keyboard(self) -> tuple[tuple[str, ...], ...]:
        """The rows of keys, in lower case."""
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
        """From each character that has no key to the letters that spell it."""
        return MappingProxyType(self._folds)

    @property
    def ignore_accents(self) -> bool:
        return self._ignore_accents

    def normalise(self, word: object) -> str:
        """A word trimmed, in lower case and folded: the form that keys, lists and scoring share."""
        if not isinstance(word, str) or (self._has_no_ascii_rules and word.isascii()):
            return plain.normalise(word)
        if not (self._folds or self._ignore_accents or self._capitals):
            return plain.normalise(word)
        return "".join(map(self._fold, split_letters(composed(word.strip()))))

    def capital(self, letter: str) -> str:
        """A letter's capital in this language, as a tile shows it."""
        if letter in self._folds and self._fold(letter.upper()) == self._folds[letter]:
            return letter.upper()  # as ς has Σ
        return self._capitals.get(letter) or plain.capital(letter)

    def in_lower_case(self, word: str) -> str:
        """A word in this language's lower case, with nothing folded."""
        return plain.normalise("".join(self._small_of_capital.get(x, x) for x in composed(word)))

    def in_capitals(self, word: str) -> str:
        return "".join(map(self.capital, split_letters(word)))

    def objection(self, characters: Iterable[str]) -> str | None:
        """A sentence about the first character that is not in this alphabet, or None.

        An alphabet with no keys accepts every letter, and nothing else.
        """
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

    def _to_small(self, character: str) -> str:
        """A character in this language's lower case."""
        return self._small_of_capital.get(character) or plain.normalise(character)

    def _fold(self, character: str) -> str:
        """The letter or letters that stand for one character of a word."""
        if character in self._letters or not is_letter(character):
            return self._folds.get(character, character)
        letter = self._to_small(character)
        if self._ignore_accents and letter not in self._letters and letter not in self._folds:
            letter = without_accents(letter)
        return self._folds.get(letter, letter)

    def _check(self) -> None:
        """Raise a ValueError if a key, a fold or a capital cannot be used."""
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


def _emoji_folds(keys: frozenset[str]) -> dict[str, str]:
    """Folds that let an emoji key, such as a heart, match when it is typed without U+FE0F.

    That invisible character asks for a symbol's coloured form, and is often lost in pasting.
    """
    bare = {key.replace("\ufe0f", ""): key for key in sorted(keys)}
    return {form: key for form, key in bare.items() if form and form not in keys}


def _keys_in(row: object) -> list[str]:
    """The keys in one row of a keyboard, which may have spaces between them."""
    if not isinstance(row, str):
        raise TypeError(f"A row of keys must be a string, not {type(row).__name__}")
    return [key for part in composed(row).split() for key in split_letters(part)]


Language = str | Alphabet | None  # a code such as "es", a user's own alphabet, or none given

# The alphabet when no language is given. With no keys, it accepts every letter and folds none.
ANY_LETTERS = Alphabet([])


def alphabet_of(language: Language) -> Alphabet:
    """The alphabet that a `language=` argument stands for. An unknown code is a ValueError."""
    if language is None:
        return ANY_LETTERS
    if isinstance(language, Alphabet):
        return language
    if not isinstance(language, str) or language not in _definitions():
        raise ValueError(
            f"Unknown language {language!r}: choose from {', '.join(_definitions())}, "
            "or define an Alphabet"
        )
    return _built_in(language)


def alphabet_from(characters: Iterable[str]) -> Alphabet:
    """An alphabet of the letters among `characters`: the QWERTY rows first, then any others."""
    letters = set(filter(is_letter, characters))
    english = alphabet_of("en")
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
    return Alphabet(**_definitions()[code])


@cache
def _definitions() -> dict[str, Any]:
    """From each built-in language's code to the arguments for its `Alphabet`."""
    return tomllib.loads((DATA / "alphabets.toml").read_text(encoding="utf-8"))


def spellings_among(written: Mapping[str, str], alphabet: Alphabet) -> dict[str, str]:
    """From each folded word to its spelling in lower case, where the two differ.

    `written` maps each folded word to the way that it was written, as in {"arbol": "Árbol"}.
    """
    if not (alphabet.folds or alphabet.ignore_accents):
        return {}
    spelt = ((word, alphabet.in_lower_case(text)) for word, text in written.items())
    return {word: spelling for word, spelling in spelt if spelling != word}


def with_final_form(word: str, alphabet: Alphabet) -> str:
    """A word with its last letter in its final form, if it has one, as Greek σ has ς.

    This is the best guess at the spelling of a word that is in no list.
    """
    for form, letter in alphabet.folds.items():
        if word.endswith(letter) and "FINAL" in unicodedata.name(form[0], ""):
            return word.removesuffix(letter) + form
    return word
