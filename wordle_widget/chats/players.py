"""The names that `read_shares` is given as `players=`, and finding them in a line."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import filterfalse

_EMOJI = re.compile(r"[\u2600-\u27bf\U0001f300-\U0001faff]")
# A word of a name, or one emoji, which may tell two Sams apart. The range adds the accents and
# vowel signs that \w leaves out.
_WORD = re.compile(rf"[\w\u0300-\u1fff]+|{_EMOJI.pattern}")


class Players:
    """The only names that a result may go to. They are matched word by word, in any case.

    Raises TypeError or ValueError unless it is given a list of names that can be told apart.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[tuple[str, ...], str] = {}  # each name as it was given, by its words
        for name in _checked_names(names):
            first = self._names.setdefault(_words(name), name)
            if first.casefold() != name.casefold():
                raise ValueError(f"The players {first!r} and {name!r} differ only in punctuation")
        self._most_words = max(map(len, self._names))

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def find(self, name: str | None) -> str | None:
        """The player with this name, or None. `Mum ❤️` is Mum, unless it is a player's own name."""
        words = _words(name or "")
        return self._names.get(words) or self._names.get(tuple(filterfalse(_EMOJI.match, words)))

    def first_in(self, line: str) -> tuple[str, int, int] | None:
        """The first player that a line names, and where the name starts and ends, or None."""
        words = list(_WORD.finditer(line))
        for index, first in enumerate(words):
            # The longest name is tried first: Ann Lee before Ann.
            for last in reversed(words[index : index + self._most_words]):
                if player := self.find(line[first.start() : last.end()]):
                    start, end = _with_outer_signs(line, first.start(), last.end(), player)
                    return player, start, end
        return None


def _checked_names(names: Iterable[str]) -> list[str]:
    """The names with no spaces around them. Raises unless they are a list of one or more names."""
    if isinstance(names, str | Mapping) or not isinstance(names, Iterable):
        raise TypeError(f"players must be a list such as ['Ann', 'Bo'], not {reprlib.repr(names)}")
    checked = list(names)
    if not checked:
        raise ValueError("players has no names")
    for name in checked:
        if not (isinstance(name, str) and _words(name)):
            raise ValueError(f"players has {reprlib.repr(name)}, which is not a name")
    return [name.strip() for name in checked]


def _with_outer_signs(line: str, start: int, end: int, name: str) -> tuple[int, int]:
    """Widen the span of a name's words to take in the + of `+44 7700`, or the ) of `Jo (work)`."""
    if line[start - 1 : start] == name[0]:
        start -= 1
    if line[end : end + 1] == name[-1]:
        end += 1
    return start, end


def _words(name: str) -> tuple[str, ...]:
    """A name's words and emoji, in the form in which names are compared."""
    return tuple(_WORD.findall(unicodedata.normalize("NFC", name).casefold()))
