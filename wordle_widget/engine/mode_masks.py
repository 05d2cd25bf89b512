"""Which words hard and ultra mode allow, as a mask over all the words of a lexicon.

The rows played so far become a set of requirements, such as "an E at place 2" or "at most one S".
`rules/modes.py` has the same rules for one guess.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wordle_widget.engine.lexicon import Array, Lexicon
from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position

AT, NOT_AT, AT_LEAST, AT_MOST = range(4)

# One of the kinds above, a letter, and a place or a number of copies.
Requirement = tuple[int, int, int]
Requirements = frozenset[Requirement]


def requirements_of(letters: Sequence[int], marks: Sequence[Mark], mode: Mode) -> Requirements:
    """What one row demands of later guesses. Its letters are given by their ids in the lexicon."""
    if mode is Mode.NORMAL:
        return frozenset()
    found = []
    copies = dict.fromkeys(letters, 0)  # each letter's green and yellow tiles
    for place, (letter, mark) in enumerate(zip(letters, marks, strict=True)):
        if mark is not Mark.ABSENT:
            copies[letter] += 1
            found.append((AT_LEAST, letter, copies[letter]))
        if mark is Mark.CORRECT:
            found.append((AT, letter, place))
        elif mode is Mode.ULTRA:
            found.append((NOT_AT, letter, place))
    if mode is Mode.ULTRA:  # a grey copy of a letter shows that the answer has no more
        found += [(AT_MOST, letter, n) for letter, n in copies.items() if n < letters.count(letter)]
    return frozenset(found)


def requirements_in(position: Position, lexicon: Lexicon) -> Requirements:
    """What all the rows of a position demand of the next guess."""
    rows = [
        ([lexicon.letter_ids[letter] for letter in row.letters], row.marks)
        for row in position.history
    ]
    return frozenset().union(*(requirements_of(*row, position.mode) for row in rows))


@lru_cache(maxsize=256)
def allowed_guesses(lexicon: Lexicon, requirements: Requirements) -> Array:
    """A mask of the words that meet all the requirements. It is shared, and so is read-only."""
    allowed = np.ones(len(lexicon.words), bool)
    for requirement in requirements:
        allowed &= _meets(lexicon, requirement)
    allowed.flags.writeable = False
    return allowed


@lru_cache(maxsize=512)
def _meets(lexicon: Lexicon, requirement: Requirement) -> Array:
    """A mask of the words that meet one requirement."""
    kind, letter, number = requirement
    if kind in (AT, NOT_AT):
        return np.equal(lexicon.letters[number] == letter, kind == AT)  # type: ignore[no-any-return]
    copies = (lexicon.letters == letter).sum(axis=0)
    return copies >= number if kind == AT_LEAST else copies <= number  # type: ignore[no-any-return]
