"""The names in `players=`, and where a line has one."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import filterfalse

_EMOJI = re.compile(r"[\u2600-\u27bf\U0001f300-\U0001faff]")  # it may tell two Sams apart
_WORD = re.compile(rf"[\w\u0300-\u1fff]+|{_EMOJI.pattern}")  # \w alone leaves out vowel signs


class Players:
    """The only names that a result may go to. They are matched word by word, in any case."""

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
        """The player with that name, or else with that name less its emoji, as in `Mum ❤️`."""
        words = _words(name or "")
        return self._names.get(words) or self._names.get(tuple(filterfalse(_EMOJI.match, words)))

    def first_in(self, line: str) -> tuple[str, int, int] | None:
        """The first player that a line names, and where the name starts and ends."""
        words = list(_WORD.finditer(line))
        for at, first in enumerate(words):
            for last in reversed(words[at : at + self._most_words]):  # Ann Lee before Ann
                if player := self.called(line[first.start() : last.end()]):
                    return player, *_widened(line, first.start(), last.end(), player)
        return None


def _checked(names: Iterable[str]) -> list[str]:
    if isinstance(names, str | Mapping) or not isinstance(names, Iterable):
        raise TypeError(f"players must be a list such as ['Ann', 'Bo'], not {reprlib.repr(names)}")
    checked = list(names)
    if not checked:
        raise ValueError("players has no names")
    for name in checked:
        if not (isinstance(name, str) and _words(name)):
            raise ValueError(f"players has {reprlib.repr(name)}, which is not a name")
    return [name.strip() for name in checked]


def _widened(line: str, start: int, end: int, name: str) -> tuple[int, int]:
    """The place of a name's words, with the name's own outer signs: `+44 7700`, `Jo (work)`."""
    if line[start - 1 : start] == name[0]:
        start -= 1
    if line[end : end + 1] == name[-1]:
        end += 1
    return start, end


def _words(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFC", name).casefold()))
