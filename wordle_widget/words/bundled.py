"""The word files that ship with the package, and what they say of each five-letter word.

A file's name gives its language, length and kind, as in data/en-5-answers.txt.
"""

from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from wordle_widget.words.alphabet import DATA, Language, alphabet_of

DEFAULT_LENGTH = 5  # every bundled language has a list of this length
RAREST = 99  # the rarity of a word that SCOWL, the source of the English lists, does not have


def has_list(language: Language, length: int) -> bool:
    """Whether answers are bundled for this language and length."""
    return [language, str(length)] in _languages_and_lengths("answers")


def read_list(language: Language, length: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A bundled list's answers and guesses. If there is none, the error names those there are."""
    if not has_list(language, length):
        choices = "; ".join(
            f"language={code!r}, length={', '.join(size for _, size in group)}"
            for code, group in groupby(_languages_and_lengths("answers"), key=itemgetter(0))
        )
        raise ValueError(
            f"No list is bundled for language={language!r}, length={length!r}. Bundled: {choices}"
        )
    return _read_words(f"{language}-{length}-answers"), _read_words(f"{language}-{length}-guesses")


def dictionary(language: Language, length: int) -> tuple[str, ...]:
    """Every bundled word of this length, in English if no language is given. There may be none."""
    code = language or "en"
    if [code, str(length)] not in _languages_and_lengths("guesses"):
        return ()
    return _read_words(f"{code}-{length}-guesses")


def required_dictionary(language: Language, length: int) -> tuple[str, ...]:
    """Every bundled word of this language and length. It is a ValueError if there are none."""
    if words := dictionary(language, length):
        return words
    raise ValueError(
        f"No words of {length} letters are bundled for {language!r}. "
        "Give guesses of your own, or any_letters=True"
    )


@cache
def spellings(language: Language) -> dict[str, str]:
    """The bundled words that are always written with an accent, by their folded forms."""
    words: list[str] = []
    for code, length in _languages_and_lengths("spellings"):
        if code == language:
            words += _read_words(f"{code}-{length}-spellings")
    return {alphabet_of(language).normalise(word): word for word in words}


class WordClass(NamedTuple):
    """How likely a word is as an answer, how rare it is, and whether it is offensive."""

    weight: float
    rarity: int  # SCOWL's "size", from 10 for everyday words
    is_avoided: bool


@cache
def word_classes() -> dict[str, WordClass]:
    """The class of each five-letter English word, with the likeliest words first."""
    classes: dict[str, WordClass] = {}
    for line in (DATA / "en-5-likely.txt").read_text(encoding="utf-8").splitlines():
        weight, rarity, use, *words = line.split()  # as in "0.985 10 use heard level quiet"
        classes |= dict.fromkeys(words, WordClass(float(weight), int(rarity), use == "avoid"))
    return classes


@cache
def _languages_and_lengths(kind: str) -> list[list[str]]:
    """The language and length of each file of a kind, as in [["en", "4"], ["en", "5"], ...]."""
    return sorted(path.name.split("-")[:2] for path in DATA.glob(f"*-{kind}.txt"))


def _read_words(name: str) -> tuple[str, ...]:
    return tuple((DATA / f"{name}.txt").read_text(encoding="utf-8").split())
