"""Whose each file is, by its path. One that fits nobody, or two pupils equally, is not guessed."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, takewhile
from pathlib import PurePosixPath

import regex

from wordle_widget.grading.roster import Pupil

# AnnLee2 has three words. In a script with no capitals, a vowel sign is part of its word.
_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+|[\p{Lo}\p{Lm}\p{M}]+")
_ACCENT = regex.compile(r"\p{Block=Combining_Diacritical_Marks}")
_PLAIN_LETTERS = str.maketrans("øłđıØŁĐ", "oldiOLD")  # their marks are no separate accents
_SHORTEST_ID = 3  # a shorter one is a last resort, or teach-1.ipynb would be pupil 1's
_MOST_WORDS = 60

Span = tuple[int, int]
Index = dict[str, set[int]]  # from words run together, to places on the roster


def owners_by_path(
    names: Sequence[str], code_names: Sequence[str]
) -> tuple[list[Pupil], list[list[int]]]:
    """The pupil is the first part of the path that differs between the files of code."""
    paths = [_parts(name) for name in code_names]
    levels = [set(parts) for parts in zip(*paths, strict=False)]
    shared = [min(level) for level in takewhile(lambda level: len(level) == 1, levels)]
    common = shared if len(shared) < len(levels) else []  # as where there is only one file
    depth = len(common)
    places: dict[str, int] = {}
    owners = [
        [places.setdefault(parts[depth], len(places))]
        if parts[:depth] == common and parts[depth:]
        else []
        for parts in map(_parts, names)
    ]
    return [Pupil(name) for name in places], owners


def owners_on_roster(
    names: Sequence[str], code_names: Sequence[str], pupils: Sequence[Pupil]
) -> list[list[int]]:
    """For each file, the places on the roster of the pupils who fit its path best."""
    roster = _Roster(pupils)
    by_path, places = owners_by_path(names, code_names)
    owners = []
    for name, place in zip(names, places, strict=True):
        own_part = by_path[place[0]].name if place else ""
        owners.append(sorted(roster.best_fits(_parts(name)) or roster.with_the_id(own_part)))
    return owners


class _Roster:
    """The pupils, looked up by the words of their names and IDs."""

    def __init__(self, pupils: Sequence[Pupil]) -> None:
        self._by_name: Index = defaultdict(set)
        self._by_id: Index = defaultdict(set)
        self._by_number: Index = defaultdict(set)  # the 4101 of "Participant 4101"
        for at, pupil in enumerate(pupils):
            words = _words(pupil.name) if pupil.has_a_name else []
            for turn in range(len(words)):  # the surname may be first or last
                self._by_name["".join(words[turn:] + words[:turn])].add(at)
            for words in filter(None, map(_words, pupil.ids)):
                self._by_id["".join(words)].add(at)
                if words[1:] and words[-1].isdigit():
                    self._by_number[words[-1]].add(at)

    def best_fits(self, parts: list[str]) -> set[int]:
        """The outermost part that fits anyone decides, and later parts only settle its ties."""
        best: set[int] = set()
        for text in [*parts, "/".join(parts)]:
            fits = self._fits(text)
            scores = {at: fits[at] for at in best or fits}
            best = {at for at, score in scores.items() if score == max(scores.values())}
        return best

    def with_the_id(self, text: str) -> set[int]:
        return self._by_id.get("".join(_words(text)), set())

    def _fits(self, text: str) -> Counter[int]:
        """For each pupil, 1 if the text has their name, and 1 if it has an ID of theirs."""
        words = _words(text)[:_MOST_WORDS]
        # Whole words only, so that Ann Lee is not found in Joann Leeson.
        runs = {(a, b): "".join(words[a:b]) for a, b in combinations(range(len(words) + 1), 2)}
        names = {span for span, run in runs.items() if run in self._by_name}
        ids = {x for x, run in runs.items() if run in self._by_id and len(run) >= _SHORTEST_ID}
        longest = {span for span in names | ids if not _lies_within(span, names | ids)}
        named = {at for span in names & longest for at in self._by_name[runs[span]]}
        identified = {at for span in ids & longest for at in self._by_id[runs[span]]}
        identified |= {at for word in words for at in self._by_number.get(word, ()) if at in named}
        return Counter(named) + Counter(identified)


def _parts(name: str) -> list[str]:
    path = PurePosixPath(name)
    return [*path.parent.parts, path.stem]


def _words(text: str) -> list[str]:
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN_LETTERS)
    return [word.casefold() for word in _WORD.findall(plain)]


def _lies_within(span: Span, others: set[Span]) -> bool:
    """Whether it is a part of another, as Ann Lee is of Mary Ann Lee."""
    return any(span != other and other[0] <= span[0] and span[1] <= other[1] for other in others)
