"""Whose each file is, by its path. One that fits nobody, or two pupils equally, is not guessed."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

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
Parts = tuple[str, ...]  # of a path, with no suffix


class _Match(NamedTuple):
    pupils: frozenset[int]  # who fit a path equally well
    has_an_id: bool = False  # of theirs
    has_a_number: bool = False  # in the part that first fitted them


_NOBODY = _Match(frozenset())


def owners_by_path(
    names: Sequence[str], code_names: Sequence[str]
) -> tuple[list[Pupil], list[list[int]]]:
    """The pupil is the first part of the path that differs between the files of code."""
    common = _folder_around(code_names)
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
    roster, depth = _Roster(pupils), len(_folder_around(code_names))
    shared = _class_folders(code_names, roster)
    matches = []
    for parts in map(_parts, names):
        start = max((at for at in range(len(parts)) if parts[:at] in shared), default=0)
        match = roster.best_match(parts[start:])
        matches.append(match if match.pupils else roster.whole_id("".join(parts[depth:][:1])))
    if sum(match.has_an_id for match in matches) > len(matches) / 2:
        # The school's system wrote these paths, so a name with another number is a namesake's.
        matches = [_NOBODY if x.has_a_number and not x.has_an_id else x for x in matches]
    return [sorted(match.pupils) for match in matches]


def _folder_around(code_names: Sequence[str]) -> Parts:
    """The folders that all the files of code are in, if they differ below those."""
    levels = [set(parts) for parts in zip(*map(_parts, code_names), strict=False)]
    common = tuple(min(level) for level in takewhile(lambda level: len(level) == 1, levels))
    return common if len(common) < len(levels) else ()  # as where there is only one file


def _class_folders(code_names: Sequence[str], roster: "_Roster") -> set[Parts]:
    """The folders whose names say nothing, as `to mark` is not Mark's, since others are in them."""
    others: dict[Parts, set[int]] = defaultdict(set)
    for parts in map(_parts, code_names):
        for at in range(1, len(parts)):
            inside = roster.best_match(parts[at:]).pupils
            others[parts[:at]] |= inside - roster.best_match(parts[at - 1 : at]).pupils
    around = _folder_around(code_names)
    shared = set()
    for folder, pupils in others.items():
        is_around_the_class = len(folder) <= len(around)
        holds_others = len(pupils) >= (1 if is_around_the_class else 2)
        if holds_others and roster.best_match(folder[-1:]).pupils:
            shared.add(folder)
    return shared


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
                if words[1:] and _is_a_number(words[-1]):
                    self._by_number[words[-1]].add(at)

    def best_match(self, parts: Parts) -> _Match:
        """The outermost part that fits anyone decides, and later parts only settle its ties."""
        match = _NOBODY
        for text in [*parts, "/".join(parts)]:
            words = _words(text)[:_MOST_WORDS]
            named, identified = self._found_in(words)
            candidates = match.pupils or named | identified
            scores = {at: [at in named, at in identified].count(True) for at in candidates}
            best = frozenset(at for at, score in scores.items() if score == max(scores.values()))
            has_a_number = match.has_a_number if match.pupils else any(map(_is_a_number, words))
            match = _Match(best, match.has_an_id or bool(best & identified), has_a_number)
        return match

    def whole_id(self, text: str) -> _Match:
        return _Match(frozenset(self._by_id.get("".join(_words(text)), ())))

    def _found_in(self, words: list[str]) -> tuple[set[int], set[int]]:
        """The pupils whose name is among these words, and those whose ID is."""
        # Whole words only, so that Ann Lee is not found in Joann Leeson.
        runs = {(a, b): "".join(words[a:b]) for a, b in combinations(range(len(words) + 1), 2)}
        names = {span for span, run in runs.items() if run in self._by_name}
        ids = {x for x, run in runs.items() if run in self._by_id and len(run) >= _SHORTEST_ID}
        longest = {span for span in names | ids if not _lies_within(span, names | ids)}
        named = {at for span in names & longest for at in self._by_name[runs[span]]}
        identified = {at for span in ids & longest for at in self._by_id[runs[span]]}
        numbered = {at for word in words for at in self._by_number.get(word, ())}
        return named, identified | (numbered & named)


def _is_a_number(word: str) -> bool:
    """Whether it could be an ID. One digit is more often a copy's, as in teach (1).ipynb."""
    return word.isdigit() and len(word) > 1


def _parts(name: str) -> Parts:
    path = PurePosixPath(name)
    return (*path.parent.parts, path.stem)


def _words(text: str) -> list[str]:
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN_LETTERS)
    return [word.casefold() for word in _WORD.findall(plain)]


def _lies_within(span: Span, others: set[Span]) -> bool:
    """Whether it is a part of another, as Ann Lee is of Mary Ann Lee."""
    return any(span != other and other[0] <= span[0] and span[1] <= other[1] for other in others)
