"""What a letter is, in any language: one grapheme cluster, however it was typed or stored."""

import unicodedata
from collections.abc import Sequence


def normalise(word: object) -> str:
    """The one spelling that lists, guesses and scoring share: trimmed, lower case, composed."""
    if not isinstance(word, str):
        raise TypeError(f"A word must be a string, not {type(word).__name__}")
    return unicodedata.normalize("NFC", word.strip().lower())


def split_letters(word: str) -> Sequence[str]:
    """The word's tiles. A letter with combining marks is one tile of several code points."""
    if word.isascii():
        return word
    import regex  # slow to import, and English never needs it

    return regex.findall(r"\X", word)


def is_letter(character: str) -> bool:
    return character[0].isalpha()


def capital(letter: str) -> str:
    """The letter as a tile shows it. ß stays as it is, since SS would be two letters."""
    upper = letter.upper()
    return upper if len(split_letters(upper)) == 1 else letter


def in_capitals(word: str) -> str:
    return "".join(map(capital, split_letters(word)))
