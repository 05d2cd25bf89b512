"""Whose each file is, by its path. A file that fits nobody, or two, is not guessed."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, takewhile
from pathlib import PurePosixPath

import regex

from wordle_widget.grading.roster import Pupil

_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{L}+")  # AnnLee2 has three
_PLAIN_LETTERS = str.maketrans("øłđıØŁĐ", "oldiOLD")  # their marks are no separate accents
_SHORTEST_ID = 3  # a shorter one must be a whole part, or teach-1.ipynb would be pupil 1's
_MOST_WORDS = 60

Span = tuple[int, int]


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


def owners_on_roster(names: Sequence[str], pupils: Sequence[Pupil]) -> list[list[int]]:
    """For each file, the places on the roster of those whose name or ID is in its path."""
    by_name, by_id = defaultdict(set), defaultdict(set)
    for at, pupil in enumerate(pupils):
        words = _words(pupil.name)
        for turn in range(len(words)):  # the surname may be first or last
            by_name["".join(words[turn:] + words[:turn])].add(at)
        for identity in pupil.ids:
            by_id["".join(_words(identity))].add(at)
    return [sorted(_owners(name, by_name, by_id)) for name in names]


def _owners(name: str, by_name: dict[str, set[int]], by_id: dict[str, set[int]]) -> set[int]:
    parts = _parts(name)
    runs = dict(_runs(_words("/".join(parts))[:_MOST_WORDS]))
    ids = [run for run in runs.values() if len(run) >= _SHORTEST_ID]
    ids += ["".join(_words(part)) for part in parts]
    identified = {at for run in ids if run for at in by_id.get(run, ())}
    spans = [span for span, run in runs.items() if run in by_name]
    named: set[int] = set()
    for span in spans:
        if not any(_lies_within(span, other) for other in spans):  # as Ann Lee in Mary Ann Lee
            namesakes = by_name[runs[span]]
            named |= namesakes & identified or namesakes
    return named | identified


def _parts(name: str) -> list[str]:
    path = PurePosixPath(name)
    return [*path.parent.parts, path.stem]


def _words(text: str) -> list[str]:
    plain = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", text)).translate(_PLAIN_LETTERS)
    return [word.casefold() for word in _WORD.findall(plain)]


def _runs(words: list[str]) -> Iterator[tuple[Span, str]]:
    """Whole words only, so that Ann Lee is not found in Joann Leeson."""
    for start, end in combinations(range(len(words) + 1), 2):
        yield (start, end), "".join(words[start:end])


def _lies_within(span: Span, other: Span) -> bool:
    return span != other and other[0] <= span[0] and span[1] <= other[1]
