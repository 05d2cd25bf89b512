"""What a letter is, in any language: one grapheme cluster, however it was typed or stored."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex


def composed(text: str) -> str:
    """The text with each letter and its accents as one code point, where Unicode has one."""
    return unicodedata.normalize("NFC", text)


def normalise(word: object) -> str:
    """A word trimmed, in lower case and composed. No language's own rules are applied.

    Anything but a string raises a TypeError.
    """
    if not isinstance(word, str):
        raise TypeError(f"A word must be a string, not {type(word).__name__}")
    return composed(word.strip().lower())


def split_letters(word: str) -> Sequence[str]:
    """The word's tiles. A letter with combining marks is one tile of several code points."""
    # Most words have one code point for each tile, and need no splitting: combining marks begin
    # at U+0300, and no two letters join into one tile below U+0600.
    if word.isascii() or max(word) < ("\u0600" if word.isalpha() else "\u0300"):
        return word
    return _grapheme_pattern().findall(word)


@cache
def _grapheme_pattern() -> "regex.Pattern[str]":
    """A pattern that matches one grapheme cluster: a character with all its marks."""
    import regex  # slow to import, and most alphabets never need it

    return regex.compile(r"\X")


def is_letter(character: str) -> bool:
    """Whether a tile is a letter, with or without combining marks."""
    return character[0].isalpha()


def is_visible(character: str) -> bool:
    """Whether a tile is a letter, a digit, a punctuation mark or a symbol."""
    return unicodedata.category(character[0])[0] in "LNPS"


def is_a_letter_or_accent(code_point: str) -> bool:
    return unicodedata.category(code_point)[0] in "LM"  # Unicode's letters and marks


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)  # each accent is now a part, of category Mn
    return composed("".join(part for part in parts if unicodedata.category(part) != "Mn"))


def capital(letter: str) -> str:
    """A letter's capital, for a tile. ß and ı stay as they are, as SS and I are other letters."""
    upper = composed(letter.upper())
    return upper if composed(upper.lower()) == letter else letter


def in_capitals(word: str) -> str:
    return "".join(map(capital, split_letters(word)))
