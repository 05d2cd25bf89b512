"""How large a word list and its sources may be."""

from numbers import Integral

MIN_LENGTH, MAX_LENGTH = 3, 12
LENGTHS = range(MIN_LENGTH, MAX_LENGTH + 1)
SPELLING_LENGTHS = range(2, 21)  # a spelling board can do without a dictionary and advice
MAX_WORDS = 500_000
MAX_CLUE_LENGTH = 500
MAX_LIST_BYTES = 50_000_000
MAX_TEXT_BYTES = 2_000_000_000


def length_objection(length: int, lengths: range = LENGTHS) -> str | None:
    if length in lengths:
        return None
    return f"Words must have {lengths[0]} to {lengths[-1]} letters"


def require_length(length: object) -> None:
    if isinstance(length, bool) or not isinstance(length, Integral):
        raise TypeError(f"length must be a whole number, not {length!r}")
    if objection := length_objection(int(length)):
        raise ValueError(f"{objection}, not {length}")
