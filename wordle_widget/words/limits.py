"""How large a word list and its sources may be."""

from numbers import Integral

MIN_LENGTH = 3
MAX_LENGTH = 12
LENGTHS = range(MIN_LENGTH, MAX_LENGTH + 1)
SPELLING_LENGTHS = range(2, 21)  # wider, as a spelling board needs no dictionary or advice
MAX_WORDS = 500_000
MAX_CLUE_LENGTH = 500
MAX_LIST_BYTES = 50_000_000
MAX_TEXT_BYTES = 2_000_000_000  # of a book
CHARACTERS_EXAMINED = 1000  # of one entry, so that a huge cell is quick to turn away


def length_objection(length: int, lengths: range = LENGTHS) -> str | None:
    """A sentence that gives the allowed lengths, or None if this is one of them."""
    if length in lengths:
        return None
    return f"Words must have {lengths[0]} to {lengths[-1]} letters"


def require_length(length: object) -> None:
    """Raise an error unless a `length=` argument is a whole number in `LENGTHS`."""
    if isinstance(length, bool) or not isinstance(length, Integral):
        raise TypeError(f"length must be a whole number, not {length!r}")
    if objection := length_objection(int(length)):
        raise ValueError(f"{objection}, not {length}")
