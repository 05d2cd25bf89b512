"""How far each guess can reach on a set of answers, known without counting.

A set never splits into more groups than a set that holds it. So counts for "the answers with no E"
and "those with an A and no S" are ceilings for the groups of thousands of openers, and only the few
guesses whose ceiling is high need to be counted in each.
"""

from collections import Counter
from functools import reduce
from itertools import combinations
from operator import and_

import numpy as np

from wordle_widget.engine.guess_measures import count_groups
from wordle_widget.engine.lexicon import Array, Lexicon
from wordle_widget.engine.pool import Answers, column_blocks

_FACTS_TO_PAIR = 3
_REQUESTS_TO_PAY = 4  # a ceiling is worked out only once it has been wanted so often
_MEMORY_BYTES = 60_000_000


class Ceilings:
    def __init__(self, lexicon: Lexicon, words: Array, table: Array) -> None:
        self._table, self._all_correct = table, lexicon.all_correct
        letters = lexicon.letters[:, words]
        is_at = letters[:, None] == np.unique(letters)[:, None]  # [place, letter, answer]
        has = is_at.any(axis=0)
        facts = np.concatenate([has, ~has, *is_at])
        # Indexed [fact, answer], the rarest first. One that nearly all share says too little.
        counts = facts.sum(axis=1)
        order = counts.argsort(kind="stable")
        self._facts = facts[order[(counts[order] > 2) & (counts[order] < 0.9 * len(words))]]
        packed = np.packbits(self._facts, axis=0, bitorder="little").T
        self._facts_of = [int.from_bytes(row.tobytes(), "little") for row in packed]
        self._reach: dict[tuple[int, ...], Array] = {}
        self._requests: Counter[tuple[int, ...]] = Counter()

    def of(self, answers: Answers) -> Array | None:
        """For each word of the lexicon. None if nothing is known yet."""
        shared, facts = reduce(and_, map(self._facts_of.__getitem__, answers)), list[int]()
        while shared and len(facts) < _FACTS_TO_PAIR:
            facts.append((shared & -shared).bit_length() - 1)
            shared &= shared - 1
        ceilings = [x for x in map(self._reach_on, combinations(facts, 2)) if x is not None]
        if len(ceilings) < len(facts):
            ceilings += [x for x in map(self._reach_on, zip(facts)) if x is not None]
        return reduce(np.minimum, ceilings) if ceilings else None

    def _reach_on(self, facts: tuple[int, ...]) -> Array | None:
        if facts not in self._reach:
            self._requests[facts] += 1
            is_full = len(self._reach) * self._table[0].nbytes > _MEMORY_BYTES
            if self._requests[facts] < _REQUESTS_TO_PAY ** len(facts) or is_full:
                return None
            (rows,) = self._facts[list(facts)].all(axis=0).nonzero()
            blocks = (self._table[rows, part] for part in column_blocks(len(rows), self._table))
            reach = [count_groups(x) + (x.max(axis=0) == self._all_correct) for x in blocks]
            self._reach[facts] = np.concatenate(reach).astype(self._table.dtype)
        return self._reach[facts]
