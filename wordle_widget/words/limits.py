"""How large a word list and its sources may be."""

from numbers import Integral

MIN_LENGTH, MAX_LENGTH = 3, 12
ANY_LENGTH = 0
MAX_WORDS = 500_000
MAX_LIST_BYTES = 50_000_000
MAX_TEXT_BYTES = 2_000_000_000


def length_objection(length: int) -> str | None:
    if MIN_LENGTH <= length <= MAX_LENGTH:
        return None
    return f"Words must have {MIN_LENGTH} to {MAX_LENGTH} letters"


def require_length(length: object) -> None:
    if isinstance(length, bool) or not isinstance(length, Integral):
        raise TypeError(f"length must be a whole number, not {length!r}")
    if objection := length_objection(int(length)):
        raise ValueError(f"{objection}, not {length}")
