"""Challenge codes: a word written as a short code that does not show it.

The code for "python" is 1D4Z-9PCV-5BPD. Without its hyphens, it has three parts:

    1         the version of the format
    D4Z9PC    the text: the word, and then a space and the language if there is one
    V5BPD     a checksum of the first two parts, which catches typing mistakes

The text is written as digits in base 28. A letter from a to z is one digit, and so is a space. Any
other character is the escape digit, and then its code point in four digits. Each digit of the text
is shifted by a hash of the code before it, so a letter does not always get the same symbol.

Codes that have been handed out must go on working, so version 1 can never change.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice
from string import ascii_lowercase

from wordle_widget.rules.errors import Refusal
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import alphabet_of
from wordle_widget.words.word_list import WordList

_VERSION = "1"
_SYMBOLS = "23456789BCDFGHJKLMNPQRSTVWXZ"  # one for each digit. With no vowels, they spell no word
_BASE = len(_SYMBOLS)
_SYMBOLS_PER_GROUP = 4  # between hyphens

_PLAIN_CHARACTERS = ascii_lowercase + " "  # these are the digits 0 to 26
_ESCAPE = len(_PLAIN_CHARACTERS)  # the one digit left, which comes before a code point
_CODE_POINT_DIGITS = 4

_CHECKSUM_DIGITS = 5
_CHECKSUM_MULTIPLIER = 1_009
# With a prime modulus, no wrong character and no swapped pair can leave the checksum the same.
_CHECKSUM_MODULUS = 17_210_353

_MAX_TYPED_LENGTH = 300  # whatever is typed after this many characters is ignored
_MAX_QUOTED_LENGTH = 40  # of a code in an error message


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
    WordList([word], language=language)  # raises if the word cannot be played
    text = alphabet_of(language).in_lower_case(word)
    if language:
        text += f" {language}"
    body = _encode(text)
    return _with_hyphens(body + _checksum(body))


def read_challenge(code: str) -> tuple[str, WordList]:
    """Decode a challenge into its word and the list to play it with. A mistyped code is refused.

    The list is a bundled one, which may lack the word. With none bundled, any letters are a guess.
    """
    if not isinstance(code, str):
        raise TypeError(f"A challenge's code is a string, not {type(code).__name__}")
    word, _, language = _decode(_checked_body(code)).partition(" ")
    one_word_list = WordList([word], language=language or None, any_letters=True)
    return one_word_list.answers[0], _bundled_list_like(one_word_list) or one_word_list


def _checked_body(code: str) -> str:
    """A typed code's version and text, without hyphens or checksum. Refuses a mistyped code."""
    typed = "".join(filter(str.isalnum, code[:_MAX_TYPED_LENGTH])).upper()
    body, checksum = typed[:-_CHECKSUM_DIGITS], typed[-_CHECKSUM_DIGITS:]
    quoted = repr(code[:_MAX_QUOTED_LENGTH])
    if not body.startswith(_VERSION):
        raise Refusal(
            f"{quoted} does not start with {_VERSION}, so it is mistyped, "
            "or was made by a newer version of wordle-widget"
        )
    has_only_symbols = all(symbol in _SYMBOLS for symbol in body.removeprefix(_VERSION))
    if not has_only_symbols or _checksum(body) != checksum:
        raise Refusal(f"{quoted} is mistyped: check each character of the code")
    return body


def _bundled_list_like(one_word_list: WordList) -> WordList | None:
    """The bundled words with this list's language and length, or None if there are none."""
    language, length = one_word_list.language, one_word_list.length
    if not language and one_word_list.answers[0].isascii():
        language = "en"
    if not isinstance(language, str):
        return None
    if bundled.has_list(language, length):
        return WordList.builtin(language, length)
    words = bundled.dictionary(language, length)
    return WordList(words, language=language) if words else None


def _encode(text: str) -> str:
    """The body of a code: the version, and then a symbol for each shifted digit of the text."""
    body = _VERSION
    for digit in _text_to_digits(text):
        body += _SYMBOLS[(digit + _shift_after(body)) % _BASE]
    return body


def _decode(body: str) -> str:
    """The text that `_encode` turned into this body."""
    digits = (
        (_SYMBOLS.index(body[place]) - _shift_after(body[:place])) % _BASE
        for place in range(len(_VERSION), len(body))
    )
    return "".join(_digits_to_characters(digits))


def _shift_after(code_so_far: str) -> int:
    """How much to add to the next digit: the first byte of a hash of all that comes before it."""
    return sha256(code_so_far.encode()).digest()[0]


def _text_to_digits(text: str) -> Iterator[int]:
    """Yield one digit for a plain character, and the escape and a code point for any other."""
    for character in text:
        if character in _PLAIN_CHARACTERS:
            yield _PLAIN_CHARACTERS.index(character)
        else:
            yield _ESCAPE
            yield from _number_to_digits(ord(character), _CODE_POINT_DIGITS)


def _digits_to_characters(digits: Iterator[int]) -> Iterator[str]:
    """Yield the characters that `_text_to_digits` turned into these digits."""
    for digit in digits:
        if digit == _ESCAPE:
            # Taking the code point's digits from the iterator also makes the loop pass over them.
            yield chr(_digits_to_number(islice(digits, _CODE_POINT_DIGITS)))
        else:
            yield _PLAIN_CHARACTERS[digit]


def _number_to_digits(number: int, count: int) -> list[int]:
    """A number as `count` digits in base 28, the least significant first."""
    return [number // _BASE**place % _BASE for place in range(count)]


def _digits_to_number(digits: Iterable[int]) -> int:
    """The number that has these digits in base 28, the least significant first."""
    return sum(digit * _BASE**place for place, digit in enumerate(digits))


def _checksum(body: str) -> str:
    """The five symbols that end a code: a sum of the body's characters, weighted by their place."""
    total = sum(
        ord(character) * pow(_CHECKSUM_MULTIPLIER, place, _CHECKSUM_MODULUS)
        for place, character in enumerate(body, start=1)
    )
    digits = _number_to_digits(total % _CHECKSUM_MODULUS, _CHECKSUM_DIGITS)
    return "".join(_SYMBOLS[digit] for digit in digits)


def _with_hyphens(code: str) -> str:
    """The code in groups of four, which are easier to copy."""
    starts = range(0, len(code), _SYMBOLS_PER_GROUP)
    return "-".join(code[start : start + _SYMBOLS_PER_GROUP] for start in starts)
