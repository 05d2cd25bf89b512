"""The letters of a language, and how its keyboard lays them out."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from wordle_widget.words.letters import is_letter

_KEYS_PER_ROW = 10


@dataclass(frozen=True)
class Alphabet:
    keyboard: tuple[tuple[str, ...], ...]
    language: str | None = None

    @classmethod
    def of_language(cls, language: str) -> "Alphabet":
        if language not in LANGUAGES:
            raise ValueError(f"Unknown language {language!r}: choose from {', '.join(LANGUAGES)}")
        return LANGUAGES[language]

    @classmethod
    def of_letters(cls, characters: Iterable[str]) -> Self:
        """The letters among `characters`, laid out as on a QWERTY keyboard where they have keys."""
        letters = set(filter(is_letter, set(characters)))
        rows = [tuple(key for key in row if key in letters) for row in ENGLISH.keyboard]
        others = sorted(letters - ENGLISH.letters)
        rows += [tuple(others[i : i + _KEYS_PER_ROW]) for i in range(0, len(others), _KEYS_PER_ROW)]
        return cls(tuple(row for row in rows if row))

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(letter for row in self.keyboard for letter in row)

    def objection(self, characters: Iterable[str]) -> str | None:
        """A sentence about the first character that is not in this alphabet, if there is one."""
        for character in characters:
            if character not in self.letters:
                where = " of this word list's alphabet" if is_letter(character) else ""
                return f"{character!r} is not a letter{where}"
        return None


ENGLISH = Alphabet((tuple("qwertyuiop"), tuple("asdfghjkl"), tuple("zxcvbnm")), "en")
LANGUAGES = {"en": ENGLISH}
