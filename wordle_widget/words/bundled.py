"""The word files that ship with the package, and what they say of each five-letter word."""

from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from wordle_widget.words.alphabet import DATA, Language, alphabet_of

RAREST = 99


def has_list(language: Language, length: int) -> bool:
    return [language, str(length)] in _names("answers")


def read_list(language: Language, length: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if not has_list(language, length):
        choices = "; ".join(
            f"language={code!r}, length={', '.join(size for _, size in group)}"
            for code, group in groupby(_names("answers"), key=itemgetter(0))
        )
        raise ValueError(
            f"No list is bundled for language={language!r}, length={length!r}. Bundled: {choices}"
        )
    return _read(f"{language}-{length}-answers"), _read(f"{language}-{length}-guesses")


def dictionary(language: Language, length: int) -> tuple[str, ...]:
    """Every bundled word of this length, in English if no language is given. There may be none."""
    code = language or "en"
    return _read(f"{code}-{length}-guesses") if [code, str(length)] in _names("guesses") else ()


@cache
def _names(kind: str) -> list[list[str]]:
    return sorted(path.name.split("-")[:2] for path in DATA.glob(f"*-{kind}.txt"))


def _read(name: str) -> tuple[str, ...]:
    return tuple((DATA / f"{name}.txt").read_text(encoding="utf-8").split())


def required_dictionary(language: Language, length: int) -> tuple[str, ...]:
    if words := dictionary(language, length):
        return words
    raise ValueError(
        f"No words of {length} letters are bundled for {language!r}. "
        "Give guesses of your own, or any_letters=True"
    )


@cache
def spellings(language: Language) -> dict[str, str]:
    """The bundled words that are always written with an accent, by their folded forms."""
    names = [f"{code}-{size}-spellings" for code, size in _names("spellings") if code == language]
    return {alphabet_of(language).normalise(word): word for name in names for word in _read(name)}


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
