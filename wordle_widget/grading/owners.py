"""Working out from a file's path which pupil handed it in.

A file's owners are a list of indices into the list of pupils. It is empty if the path fits nobody,
and has several if it fits them equally well, since a tie is never guessed.

With no roster, the paths themselves name the pupils. With one, each part of a path is split into
words, and each run of words is looked up among the names and IDs. So `Ann Lee/work.py` and
`leeann_1234_teach.py` both fit Ann Lee. "Rosters" in docs/marking.md has the rules.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from pathlib import PurePosixPath
from typing import NamedTuple

import regex

from wordle_widget.grading.roster import Pupil

_WORD = regex.compile(
    r"""
      \p{Lu}?\p{Ll}+        # ann, or the Ann and the Lee of AnnLee2
    | \p{Lu}+(?!\p{Ll})     # LEE
    | \p{N}+                # 4101
    | [\p{Lo}\p{Lm}\p{M}]+  # a word, with its vowel signs, in a script that has no capitals
    """,
    regex.VERBOSE,
)
_ACCENT = regex.compile(r"\p{Block=Combining_Diacritical_Marks}")  # the dots of a decomposed ë
_PLAIN_LETTERS = str.maketrans("øłđıØŁĐ", "oldiOLD")  # Unicode does not decompose these
_SHORTEST_ID = 3  # a shorter one is a last resort, or teach-1.ipynb would be pupil 1's
_MOST_WORDS = 60  # that are looked up in one part of a path

Span = tuple[int, int]  # the start and the end of a run of words, as in a slice
Lookup = dict[str, set[int]]  # from words run together, such as "annlee", to pupils' indices
Parts = tuple[str, ...]  # a path's folders, and then its file's name with no suffix


class _Match(NamedTuple):
    """The pupils who fit a path best, and what the path has besides their name."""

    pupils: frozenset[int]  # several, if they fit equally well
    has_an_id: bool = False  # whether the path has the ID of one of them
    has_a_number: bool = False  # whether the part that first fitted them has any ID-like number


_NOBODY = _Match(frozenset())


def owners_by_path(
    names: Sequence[str], code_names: Sequence[str]
) -> tuple[list[Pupil], list[list[int]]]:
    """The pupils, and each file's owners, for a class that has no roster.

    `names` are the paths of all the files, and `code_names` those of the files of code. A pupil is
    named for the first part of the path that differs between the files of code.

    >>> code = ["in/ann/a.py", "in/ann/b.py", "in/bo.py"]
    >>> pupils, owners = owners_by_path([*code, "notes.txt"], code)
    >>> [pupil.name for pupil in pupils], owners
    (['ann', 'bo'], [[0], [0], [1], []])
    """
    common = _common_folder(code_names)
    depth = len(common)
    indices: dict[str, int] = {}  # by the pupil's name
    owners = []
    for parts in map(_parts, names):
        if parts[:depth] == common and len(parts) > depth:
            index = indices.setdefault(parts[depth], len(indices))
            owners.append([index])
        else:
            owners.append([])
    return [Pupil(name) for name in indices], owners


def owners_on_roster(
    names: Sequence[str], code_names: Sequence[str], pupils: Sequence[Pupil]
) -> list[list[int]]:
    """For each file, the indices of the pupils who fit its path best.

    `names` are the paths of all the files, and `code_names` those of the files of code.

    >>> code = ["leeann_teach.py", "Ann Lee and Bo.py", "untitled.py"]
    >>> owners_on_roster(code, code, [Pupil("Ann Lee"), Pupil("Bo")])
    [[0], [0, 1], []]
    """
    finder = _PupilFinder(pupils)
    depth = len(_common_folder(code_names))
    shared = _shared_folders(code_names, finder)
    matches = []
    for parts in map(_parts, names):
        match = finder.best_match(_below_shared_folders(parts, shared))
        if not match.pupils and len(parts) > depth:
            match = finder.match_whole_id(parts[depth])  # the pupil's own folder or file
        matches.append(match)
    return [sorted(match.pupils) for match in _without_namesakes(matches)]


def _without_namesakes(matches: list[_Match]) -> list[_Match]:
    """The matches, with nobody for each file that seems to be a namesake's from another class.

    If most paths have their pupil's ID, the school's system wrote them. A pupil's name beside
    another number is then someone else's.
    """
    with_an_id = [match for match in matches if match.has_an_id]
    if len(with_an_id) <= len(matches) / 2:
        return matches
    return [_NOBODY if match.has_a_number and not match.has_an_id else match for match in matches]


def _common_folder(code_names: Sequence[str]) -> Parts:
    """The folder that holds all the files of code, down to where their paths first differ.

    It is () if they never differ, as when there is only one file.
    """
    common: list[str] = []
    for level in zip(*map(_parts, code_names), strict=False):
        if len(set(level)) > 1:
            return tuple(common)
        common.append(level[0])
    return ()


def _shared_folders(code_names: Sequence[str], finder: "_PupilFinder") -> set[Parts]:
    """The folders whose name fits a pupil, but which hold other pupils' files.

    `to mark` is not Mark's if it has the files of two others. For a folder around the whole class,
    one other is enough.
    """
    others_inside: dict[Parts, set[int]] = defaultdict(set)
    for parts in map(_parts, code_names):
        for depth in range(1, len(parts)):
            folder, below = parts[:depth], parts[depth:]
            fit_the_folder = finder.best_match(folder[-1:]).pupils
            others_inside[folder] |= finder.best_match(below).pupils - fit_the_folder
    common = _common_folder(code_names)
    shared = set()
    for folder, others in others_inside.items():
        is_around_the_class = len(folder) <= len(common)
        fewest_others = 1 if is_around_the_class else 2
        if len(others) >= fewest_others and finder.best_match(folder[-1:]).pupils:
            shared.add(folder)
    return shared


def _below_shared_folders(parts: Parts, shared: set[Parts]) -> Parts:
    """What is left of a path below its innermost shared folder, or all of it if it has none."""
    start = max((depth for depth in range(len(parts)) if parts[:depth] in shared), default=0)
    return parts[start:]


class _PupilFinder:
    """Looks up a roster's pupils by the words of their names and IDs."""

    def __init__(self, pupils: Sequence[Pupil]) -> None:
        self._by_name: Lookup = defaultdict(set)
        self._by_id: Lookup = defaultdict(set)
        self._by_number: Lookup = defaultdict(set)  # the 4101 of "Participant 4101"
        for index, pupil in enumerate(pupils):
            name_words = _words(pupil.name) if pupil.has_a_name else []
            for start in range(len(name_words)):  # the surname may be first or last
                rotated = name_words[start:] + name_words[:start]
                self._by_name["".join(rotated)].add(index)
            for id_words in filter(None, map(_words, pupil.ids)):
                self._by_id["".join(id_words)].add(index)
                if len(id_words) > 1 and _could_be_an_id_number(id_words[-1]):
                    self._by_number[id_words[-1]].add(index)

    def best_match(self, parts: Parts) -> _Match:
        """The pupils who fit these parts of a path best.

        The outermost part that fits anyone decides, and later parts only settle its ties. Last
        comes the whole path, in which a name or an ID may be spread over several parts. Only the
        first 60 words of each are looked up.

        >>> finder = _PupilFinder([Pupil("Ann", ("101",)), Pupil("Ann", ("102",)), Pupil("Bo")])
        >>> paths = [("Ann", "for Bo"), ("Ann", "work_102"), ("week 1", "Bo")]
        >>> [sorted(finder.best_match(parts).pupils) for parts in paths]
        [[0, 1], [1], [2]]
        """
        match = _NOBODY
        for text in [*parts, "/".join(parts)]:
            words = _words(text)[:_MOST_WORDS]
            named, identified = self._found_in(words)
            if match.pupils:
                candidates = match.pupils
                has_a_number = match.has_a_number
            else:
                candidates = frozenset(named | identified)
                has_a_number = any(map(_could_be_an_id_number, words))
            best = _best_fitting(candidates, named, identified)
            has_an_id = match.has_an_id or bool(best & identified)
            match = _Match(best, has_an_id, has_a_number)
        return match

    def match_whole_id(self, text: str) -> _Match:
        """The pupils whose ID, however short, is the whole of this text."""
        pupils = self._by_id.get("".join(_words(text)), ())
        return _Match(frozenset(pupils))

    def _found_in(self, words: list[str]) -> tuple[set[int], set[int]]:
        """The pupils whose name is among these words, and those whose ID is.

        A name or an ID inside a longer one does not count, nor does an ID of under 3 characters.
        """
        runs = _runs_of(words)
        name_spans = {span for span, run in runs.items() if run in self._by_name}
        id_spans = {
            span for span, run in runs.items() if run in self._by_id and len(run) >= _SHORTEST_ID
        }
        spans = name_spans | id_spans
        longest = {span for span in spans if not _lies_within(span, spans)}
        named = {index for span in name_spans & longest for index in self._by_name[runs[span]]}
        identified = {index for span in id_spans & longest for index in self._by_id[runs[span]]}
        # The number of an ID such as "Participant 4101" counts only beside its pupil's name.
        numbered = {index for word in words for index in self._by_number.get(word, ())}
        return named, identified | (numbered & named)


def _best_fitting(
    candidates: frozenset[int], named: set[int], identified: set[int]
) -> frozenset[int]:
    """The candidates found by both name and ID, or else by either, or else all of them."""
    if by_both := candidates & named & identified:
        return by_both
    if by_either := candidates & (named | identified):
        return by_either
    return candidates


def _could_be_an_id_number(word: str) -> bool:
    """Whether a word is two or more digits. One is more often a copy's, as in teach (1).ipynb."""
    return word.isdigit() and len(word) > 1


def _parts(name: str) -> Parts:
    """A path's folders, and then its file's name with no suffix."""
    path = PurePosixPath(name)
    return (*path.parent.parts, path.stem)


def _words(text: str) -> list[str]:
    """The words and numbers in a name, an ID or a path, in lower case and with no accents.

    >>> _words("ZoëLee_teach2")
    ['zoe', 'lee', 'teach', '2']
    """
    decomposed = unicodedata.normalize("NFKD", text)
    plain = _ACCENT.sub("", decomposed).translate(_PLAIN_LETTERS)
    return [word.casefold() for word in _WORD.findall(plain)]


def _runs_of(words: list[str]) -> dict[Span, str]:
    """Every run of consecutive words, joined with no spaces.

    Runs are of whole words, so that Ann Lee is not found in Joann Leeson.

    >>> _runs_of(["ann", "lee"])
    {(0, 1): 'ann', (0, 2): 'annlee', (1, 2): 'lee'}
    """
    spans = combinations(range(len(words) + 1), 2)
    return {(start, end): "".join(words[start:end]) for start, end in spans}


def _lies_within(span: Span, spans: set[Span]) -> bool:
    """Whether a span is a part of a longer one, as Ann Lee is of Mary Ann Lee."""
    start, end = span
    return any(
        other_start <= start and end <= other_end for other_start, other_end in spans - {span}
    )
