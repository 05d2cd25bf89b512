"""Upper bounds on how finely each guess can split a set of answers, known without counting.

A guess sorts answers into groups by their patterns. Its reach is the number of groups, plus one if
it may be the answer. A ceiling is a number that its reach cannot exceed.

A subset never splits into more groups than the whole set. So the reach on "the answers with no
E" or "those with an A and no S" is a ceiling for the groups of thousands of openers, and only the
few guesses whose ceiling is high need to be counted in each.
"""

from collections import Counter
from functools import reduce
from itertools import combinations
from operator import and_

import numpy as np

from wordle_widget.engine.guess_measures import count_groups
from wordle_widget.engine.lexicon import Array, Lexicon
from wordle_widget.engine.pool import Answers, column_blocks

_FACTS_TO_PAIR = 3  # only this many of the facts that a set shares are used, the rarest first
# A fact's ceilings are worked out once they have been wanted this often. For a pair, it is squared.
_REQUESTS_TO_PAY = 4
_MEMORY_BYTES = 60_000_000  # no more ceilings are worked out once they fill this much


class Ceilings:
    """A cache of each guess's reach on the answers that share one or two facts.

    A fact is "has this letter", "lacks this letter" or "has this letter at this place". `table`
    holds the patterns, indexed [answer, guess], and `words` gives each answer's index in the
    lexicon.
    """

    def __init__(self, lexicon: Lexicon, words: Array, table: Array) -> None:
        self._table, self._all_correct = table, lexicon.all_correct
        letters = lexicon.letters[:, words]
        is_at = letters[:, None] == np.unique(letters)[:, None]  # [place, letter, answer]
        has = is_at.any(axis=0)
        facts = np.concatenate([has, ~has, *is_at])
        # `_facts` is indexed [fact, answer], the rarest fact first. One that nearly all answers
        # share says too little.
        counts = facts.sum(axis=1)
        order = counts.argsort(kind="stable")
        self._facts = facts[order[(counts[order] > 2) & (counts[order] < 0.9 * len(words))]]
        packed = np.packbits(self._facts, axis=0, bitorder="little").T
        # For each answer, an integer with a bit for each fact that is true of it.
        self._facts_of = [int.from_bytes(row.tobytes(), "little") for row in packed]
        self._reach: dict[tuple[int, ...], Array] = {}
        self._requests: Counter[tuple[int, ...]] = Counter()

    def of(self, answers: Answers) -> Array | None:
        """Each word's ceiling on these answers, or None if no ceiling is known yet.

        Asking counts towards working one out, so a later call may give what an earlier did not.
        """
        shared, facts = reduce(and_, map(self._facts_of.__getitem__, answers)), list[int]()
        while shared and len(facts) < _FACTS_TO_PAIR:
            facts.append((shared & -shared).bit_length() - 1)  # the lowest bit: the rarest fact
            shared &= shared - 1  # clears that bit
        ceilings = [
            reach for reach in map(self._reach_on, combinations(facts, 2)) if reach is not None
        ]
        if len(ceilings) < len(facts):  # too few pairs are known, so try the facts singly
            ceilings += [reach for reach in map(self._reach_on, zip(facts)) if reach is not None]
        return reduce(np.minimum, ceilings) if ceilings else None

    def _reach_on(self, facts: tuple[int, ...]) -> Array | None:
        """Each word's reach on the answers that have all these facts.

        It is None until it has been wanted often enough to be worth counting, or if memory is full.
        """
        if facts not in self._reach:
            self._requests[facts] += 1
            is_full = len(self._reach) * self._table[0].nbytes > _MEMORY_BYTES
            if self._requests[facts] < _REQUESTS_TO_PAY ** len(facts) or is_full:
                return None
            (rows,) = self._facts[list(facts)].all(axis=0).nonzero()
            blocks = (self._table[rows, part] for part in column_blocks(len(rows), self._table))
            reach = [
                count_groups(block) + (block.max(axis=0) == self._all_correct) for block in blocks
            ]
            self._reach[facts] = np.concatenate(reach).astype(self._table.dtype)
        return self._reach[facts]
