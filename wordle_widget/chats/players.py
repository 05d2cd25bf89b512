"""The names in `players=`, and where a line has one."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator

from wordle_widget.rules.written_clues import pasted_text

_LONGEST_NAME = 100
_WORD = re.compile(r"[\w\u0300-\u1fff]+")  # \w alone would split a name at its vowel signs


class Players:
    """The only names that a result may go to. Their case and punctuation do not matter."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[tuple[str, ...], str] = {}
        for name in _checked(names):
            first = self._names.setdefault(_words(name), name)
            if first.casefold() != name.casefold():
                raise ValueError(f"The players {first!r} and {name!r} differ only in punctuation")
        self._most_words = max(map(len, self._names))

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def called(self, name: str | None) -> str | None:
        """The player with that name, if there is one."""
        return self._names.get(_words(name or ""))

    def first_in(self, line: str) -> tuple[str, int, int] | None:
        """The first player that a line names, and where the name starts and ends."""
        words = list(_WORD.finditer(line))
        for at, first in enumerate(words):
            for last in reversed(words[at : at + self._most_words]):  # Ann Lee before Ann
                if player := self.called(line[first.start() : last.end()]):
                    return player, first.start(), last.end()
        return None


def _checked(names: Iterable[str]) -> list[str]:
    given = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [None]
    if not all(isinstance(name, str) for name in given):
        raise TypeError(f"players must be a list such as ['Ann', 'Bo'], not {reprlib.repr(names)}")
    checked = [" ".join(pasted_text(str(name), _LONGEST_NAME).split()) for name in given]
    if not checked or not all(map(_words, checked)):
        raise ValueError("players must have a name or more, each with a letter or a digit in it")
    return checked


def _words(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFC", name).casefold()))
