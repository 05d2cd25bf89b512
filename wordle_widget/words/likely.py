"""What is known of each five-letter English word: how likely, how familiar, and how polite."""

from functools import cache
from typing import NamedTuple

from wordle_widget.words.alphabet import DATA

RAREST = 99


class WordClass(NamedTuple):
    weight: float
    rarity: int  # SCOWL's "size", from 10 for everyday words
    is_avoided: bool


@cache
def word_classes() -> dict[str, WordClass]:
    """The likeliest words come first."""
    classes: dict[str, WordClass] = {}
    for line in (DATA / "en-5-likely.txt").read_text(encoding="utf-8").splitlines():
        weight, rarity, use, *words = line.split()
        classes |= dict.fromkeys(words, WordClass(float(weight), int(rarity), use == "avoid"))
    return classes
