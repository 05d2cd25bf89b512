"""What a letter is, in any language: one grapheme cluster, however it was typed or stored."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def normalise(word: object) -> str:
    """A word's spelling where no language has a say: trimmed, lower case, composed."""
    if not isinstance(word, str):
        raise TypeError(f"A word must be a string, not {type(word).__name__}")
    return composed(word.strip().lower())


def split_letters(word: str) -> Sequence[str]:
    """The word's tiles. A letter with combining marks is one tile of several code points."""
    # Marks begin at U+0300, and no two letters join below U+0600.
    if word.isascii() or max(word) < ("\u0600" if word.isalpha() else "\u0300"):
        return word
    return _clusters().findall(word)


@cache
def _clusters() -> "regex.Pattern[str]":
    import regex  # slow to import, and most alphabets never need it

    return regex.compile(r"\X")


def is_letter(character: str) -> bool:
    return character[0].isalpha()


def is_visible(character: str) -> bool:
    """Whether it is a letter, a digit, a punctuation mark or a symbol."""
    return unicodedata.category(character[0])[0] in "LNPS"


def is_a_letter_or_accent(code_point: str) -> bool:
    return unicodedata.category(code_point)[0] in "LM"


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return composed("".join(part for part in parts if unicodedata.category(part) != "Mn"))


def capital(letter: str) -> str:
    """The letter as a tile shows it. ß and ı stay as they are, since SS and I are other letters."""
    upper = composed(letter.upper())
    return upper if composed(upper.lower()) == letter else letter


def in_capitals(word: str) -> str:
    return "".join(map(capital, split_letters(word)))
