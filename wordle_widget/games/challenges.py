"""A word as a short code that does not show it.

Version 1 is "1", and then digits in base 28: the word, a space and the language if there is one,
and a check of five digits. A letter from a to z is one digit, a space is another, and any other
character is an escape and four digits. Each is shifted by a hash of the code before it.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from string import ascii_lowercase

from wordle_widget.rules.errors import Refusal
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import alphabet_of
from wordle_widget.words.word_list import WordList

_VERSION = "1"
_DIGITS = "23456789BCDFGHJKLMNPQRSTVWXZ"  # with no vowels, a code spells no word
_BASE, _PLAIN = len(_DIGITS), ascii_lowercase + " "
_ESCAPE, _ESCAPED_DIGITS = len(_PLAIN), 4
# With a prime modulus, no wrong character and no swapped pair can leave the check the same.
_CHECK_DIGITS, _PRIME = 5, 17_210_353
_LONGEST = 300


def challenge(word: str, *, language: str | None = None) -> str:
    """A code to write on the board, from which a class can play your word.

    It hides the word from a glance only: anyone with this package can read it.

    Parameters
    ----------
    word : str
        Any word of 3 to 12 letters, listed or not.
    language : str, optional
        A code such as "es".

    Returns
    -------
    str
        What `Game.from_challenge` takes.

    Raises
    ------
    ValueError
        If the word cannot be played.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.challenge("python")
    '1D4Z-9PCV-5BPD'
    """
    if not isinstance(language, str | None):
        raise TypeError("A challenge takes a language's code, such as 'es'")
    WordList([word], language=language)  # it refuses what cannot be played
    text = " ".join(filter(None, [alphabet_of(language).in_lower_case(word), language]))
    code = _VERSION
    for character in text:
        is_plain = character in _PLAIN
        for digit in (
            [_PLAIN.index(character)]
            if is_plain
            else [_ESCAPE, *_digits(ord(character), _ESCAPED_DIGITS)]
        ):
            code += _DIGITS[(digit + _shift(code)) % _BASE]
    code += _check(code)
    return "-".join(code[at : at + 4] for at in range(0, len(code), 4))


def read_challenge(code: str) -> tuple[str, WordList]:
    """The word, and the list that it is played with, which need not have it."""
    if not isinstance(code, str):
        raise TypeError(f"A challenge's code is a string, not {type(code).__name__}")
    typed = "".join(filter(str.isalnum, code[:_LONGEST])).upper()
    body, check = typed[:-_CHECK_DIGITS], typed[-_CHECK_DIGITS:]
    if not body.startswith(_VERSION):
        raise Refusal(
            f"{code[:40]!r} does not start with {_VERSION}, so it is mistyped, "
            "or was made by a newer version of wordle-widget"
        )
    if not set(body[1:]) <= set(_DIGITS) or _check(body) != check:
        raise Refusal(f"{code[:40]!r} is mistyped: check each character of the code")
    digits = ((_DIGITS.index(x) - _shift(body[:at])) % _BASE for at, x in enumerate(body) if at)
    word, _, language = "".join(_characters(digits)).partition(" ")
    own = WordList([word], language=language or None, any_letters=True)
    return own.answers[0], _bundled_list(own) or own


def _bundled_list(own: WordList) -> WordList | None:
    language = own.language or ("en" if own.answers[0].isascii() else None)
    if not isinstance(language, str):
        return None
    if bundled.has_list(language, own.length):
        return WordList.builtin(language, own.length)
    words = bundled.dictionary(language, own.length)
    return WordList(words, language=language) if words else None


def _characters(digits: Iterator[int]) -> Iterator[str]:
    for digit in digits:
        if digit == _ESCAPE:
            yield chr(sum(x * _BASE**at for at, x in enumerate(islice(digits, _ESCAPED_DIGITS))))
        else:
            yield _PLAIN[digit]


def _digits(number: int, count: int) -> list[int]:
    return [number // _BASE**at % _BASE for at in range(count)]


def _shift(before: str) -> int:
    return sha256(before.encode()).digest()[0]


def _check(body: str) -> str:
    total = sum(ord(x) * pow(1_009, at + 1, _PRIME) for at, x in enumerate(body)) % _PRIME
    return "".join(_DIGITS[digit] for digit in _digits(total, _CHECK_DIGITS))
