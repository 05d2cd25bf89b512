"""The search space: the states that a search moves through, and lower bounds on their costs.

The cost of a set of answers is the sum, over its answers, of the guesses still needed. A floor is a
lower bound on a cost. A guess that splits n answers by pattern into k groups has the floor 3n - k,
or one less if it may be the answer: each answer takes this guess and another, and all but one in
each group take a third.

The other terms are:

- A guess's reach is k, plus one if it may be the answer. So its floor is 3n less its reach.
- A ceiling is an upper bound on a guess's reach, known without counting its groups.
- A budget is the cost to beat. A guess whose floor is not under it can be left out.
- A pool is the guesses to choose from, with their patterns.
- A probe is a word that may be played just for what it tells. An offensive word is not one, though
  only `WeightedSpace` forbids such words.

An answer is given as its row in the table of patterns, a guess as its index in the lexicon, and a
pattern as a number, called its code.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import compress
from operator import itemgetter
from typing import NamedTuple, Self

import numpy as np

from wordle_widget.engine.ceilings import Ceilings
from wordle_widget.engine.dominance import undominated, unrepeated
from wordle_widget.engine.guess_measures import count_groups, crowding
from wordle_widget.engine.lexicon import Array, Lexicon, lexicon_of, pattern_marks
from wordle_widget.engine.mode_masks import (
    Requirements,
    allowed_guesses,
    requirements_in,
    requirements_of,
)
from wordle_widget.engine.pool import Answers, Pool, column_blocks
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position

IMPOSSIBLE = 10**17  # the cost where there is no sure win. As a budget, it means no limit.
MAX_TABLE_BYTES = 250_000_000

_MOST_ANSWERS_FOR_A_SHORTCUT = 14
_LARGEST_POOL = 32_000_000  # bytes of patterns in a pool that is made for one node
_LARGEST_SQUARE = 16_000_000  # bytes of patterns of the answers against each other
_LARGEST_KEPT = 100_000  # bytes of patterns that a survey keeps
_FEWEST_TO_TALLY = 50  # answers: with fewer, a plain loop finds their groups sooner
# For each code, a table for `bytes.translate` that turns it into 1 and every other into 0.
_SELECTOR_OF = [bytes(code) + b"\1" + bytes(255 - code) for code in range(256)]
_EMPTY = np.empty(0, np.int32)
_USELESS = 10**9  # the floor of a guess that cannot win. It fits the 32 bits of the others.


class Node(NamedTuple):
    """A state of the search: the possible answers, the turns left, and what the mode requires."""

    answers: Answers
    turns: int
    requirements: Requirements


class Bound(NamedTuple):
    """What is known of a cost: with a guess, that of the best play found, or else a floor."""

    cost: int
    guess: int | None = None
    is_capped: bool = False  # counting stopped at a budget, and could have gone higher
    is_exact: bool = False  # proven to be the least cost, or that there is no way to win


class Survey(NamedTuple):
    """The guesses that might beat some budget, with their floors."""

    guesses: Array
    floors: Array
    table: Array | None = None  # their patterns, unless those are too many to keep
    branches: int = 0  # no guess leaves more groups than this


def _table_bytes(position: Position, answers: int) -> int:
    """The size of the table of patterns for this many answers against every guess."""
    cell = np.min_scalar_type(3**position.words.length).itemsize
    return answers * len(position.words.guesses) * cell


def is_searchable(position: Position) -> bool:
    """Whether the position's table of patterns is within the limit on size."""
    return _table_bytes(position, len(position.candidates)) <= MAX_TABLE_BYTES


def require_searchable(position: Position, answers: int | None = None) -> None:
    """Raise a `Refusal` if the table for these answers, by default the candidates, is too large."""
    answers, guesses = answers or len(position.candidates), len(position.words.guesses)
    if (size := _table_bytes(position, answers)) > MAX_TABLE_BYTES:
        raise Refusal(
            f"Too large to search: {answers:,} answers and {guesses:,} guesses need a table of "
            f"{math.ceil(size / 1e6):,} MB, and the limit is {MAX_TABLE_BYTES / 1e6:.0f} MB. "
            "Play a guess first, or use suggest()."
        )


class Space:
    """A position's table of patterns, with the nodes and floors that a search needs from it.

    Every answer weighs 1 here, and `WeightedSpace` overrides what weights change. `words` gives the
    candidates another order, or leaves some out. A search starts from `root` and `pool`.
    """

    def __init__(self, position: Position, words: Sequence[str] | None = None) -> None:
        require_searchable(position, len(words or ()))
        self.lexicon = lexicon = lexicon_of(position.words)
        self._mode, self._is_probe = position.mode, lexicon.is_polite
        self._word_of = word_of = lexicon.ids(words or position.candidates)  # lexicon indices
        answers = tuple(range(len(word_of)))
        every_word = np.arange(len(lexicon.words), dtype=np.intp)
        self._table = lexicon.patterns(word_of, every_word)
        self._as_guess = self._answers_as_guesses()
        self.pool = Pool(answers, every_word, self._table)
        # No sensible game takes more turns than there are answers.
        turns = min(position.guesses_left or IMPOSSIBLE, len(answers) + 1)
        self.root = Node(answers, turns, requirements_in(position, lexicon))

    def _answers_as_guesses(self) -> Callable[[int], Sequence[int]]:
        """A function that gives an answer's patterns, as a guess, against every answer.

        They come as memory views, which are quick to read one item at a time. If there are too many
        to hold at once, they are copied from the table on demand.
        """
        words = self._word_of
        if (capacity := _LARGEST_SQUARE // (len(words) * self._table.itemsize)) < len(words):
            return lru_cache(capacity)(lambda answer: self._table[:, words[answer]].copy().data)
        return [row.data for row in self.lexicon.patterns(words, words).T].__getitem__

    def without_limit(self) -> Self:
        """A copy with no guess limit, for play that goes on until the word is found."""
        endless = copy(self)
        endless.root = self.root._replace(turns=len(self.root.answers) + 1)
        return endless

    def ceilings(self) -> Ceilings | None:
        """A new cache of ceilings. It pays only if thousands of guesses are tried at the root."""
        return Ceilings(self.lexicon, self._word_of, self._table)

    def patterns(self, node: Node, survey: Survey, columns: Array | int) -> Array:
        """The patterns of one or more of a survey's columns, against the node's answers."""
        if survey.table is not None:
            return survey.table[:, columns]
        rows = np.array(node.answers, np.intp)
        return np.asarray(
            self._table[rows[:, None] if np.ndim(columns) else rows, survey.guesses[columns]]
        )

    def weight(self, answers: Answers) -> int:
        """The total weight of these answers, which is the cost of one guess for them all."""
        return len(answers)

    def least_cost(self, answers: Answers) -> int:
        """The cost if one answer is found at once, and every other by the next guess."""
        return 2 * len(answers) - 1

    def most_cost(self, node: Node) -> int:
        """The cost if every answer takes every turn."""
        return self.weight(node.answers) * node.turns

    def floor(self, node: Node, children: Sequence[Node]) -> int:
        """The floor of a guess that splits the node into these children."""
        return self.weight(node.answers) + sum(self.least_cost(child.answers) for child in children)

    def floor_is_cost(self, node: Node, floor: int) -> bool:
        """Whether a guess with this floor surely costs just that, as it leaves one pair at most."""
        return floor <= 2 * len(node.answers)

    def estimates(self, node: Node, floors: Array, table: Array) -> Array:
        """A number for each column, to order the guesses by, lower for one that looks cheaper.

        `floors` has the columns' floors, and must be rising.
        """
        return floors + crowding(table) if floors[0] > 2 * len(table) else floors

    def split(self, answers: Answers, patterns: Array) -> dict[int, list[int]]:
        """The answers grouped by their pattern's code, without the winning pattern."""
        groups: dict[int, list[int]] = {}
        for answer, code in zip(answers, patterns.tolist(), strict=True):
            if code in groups:
                groups[code].append(answer)
            else:
                groups[code] = [answer]
        groups.pop(self.lexicon.all_correct, None)
        return groups

    def large_groups(self, answers: Answers, patterns: Array) -> Iterator[tuple[int, list[int]]]:
        """The groups of three or more answers, with their codes, the largest first.

        They are yielded one at a time, since a search seldom needs them all.
        """
        if len(answers) < _FEWEST_TO_TALLY or patterns.itemsize > 1:
            groups = self.split(answers, patterns)
            large = [(len(group), code) for code, group in groups.items() if len(group) > 2]
            return ((code, groups[code]) for _, code in sorted(large, reverse=True))
        sizes, codes = np.bincount(patterns), patterns.tobytes()
        (large_codes,) = (sizes > 2).nonzero()
        large = list(zip(sizes[large_codes].tolist(), large_codes.tolist(), strict=True))
        return (
            (code, list(compress(answers, codes.translate(_SELECTOR_OF[code]))))
            for _, code in sorted(large, reverse=True)
        )

    def child(self, node: Node, guess: int, code: int, answers: list[int]) -> Node:
        """The node that follows when a guess gets this pattern, and leaves these answers."""
        requirements = node.requirements
        if self._mode is not Mode.NORMAL and len(answers) > 2:  # a pair needs no other guess
            requirements |= _requirements_after(self.lexicon, self._mode, guess, code)
        return Node(tuple(answers), node.turns - 1, requirements)

    def children(self, node: Node, guess: int) -> dict[int, Node]:
        """The node that each of a guess's patterns leads to, by code, the smallest first."""
        groups = self.split(node.answers, self._table[node.answers, guess])
        by_size = sorted(groups.items(), key=lambda item: len(item[1]))
        return {code: self.child(node, guess, code, group) for code, group in by_size}

    def shortcut(self, node: Node) -> Bound:
        """A quick bound on a node's cost, with the best guess if that is easy to find.

        Small sets are mostly settled by playing a possible answer, which needs no arrays.
        """
        answers, turns, _ = node
        size = len(answers)
        # One turn can find only one answer, and two turns only one for each pattern.
        if turns < min(size, 2) or (turns == 2 and size > self.lexicon.all_correct + 1):
            return Bound(IMPOSSIBLE)
        if size <= 2:
            return Bound(self.least_cost(answers), int(self._word_of[answers[0]]))
        if size > _MOST_ANSWERS_FOR_A_SHORTCUT:
            return Bound(self.least_cost(answers))
        return self._best_candidate(answers, turns)

    def _best_candidate(self, answers: Answers, turns: int) -> Bound:
        """Try each answer as the guess. Returns one that is surely best, or else just a floor."""
        size = len(answers)
        pick = itemgetter(*answers)
        result = Bound(2 * size)  # only an answer that tells all the others apart costs less
        for answer in answers:
            groups = len(set(pick(self._as_guess(answer))))
            if groups == size:
                return Bound(2 * size - 1, int(self._word_of[answer]))
            if groups == size - 1 and turns > 2 and result.guess is None:
                result = Bound(2 * size, int(self._word_of[answer]))
        return result

    def survey(self, node: Node, pool: Pool, budget: int, ceiling: Array | None = None) -> Survey:
        """The floors of the pool's playable guesses at a node.

        A guess is left out if its reach in the pool, or its `ceiling`, is too low for the budget.
        """
        too_short, allowed = self._too_short(node, budget), self._playable(node, node.answers[:1])
        if ceiling is not None:
            allowed = ceiling > too_short if allowed is None else allowed & (ceiling > too_short)
        blocks: list[Survey] = []
        for guesses, table in pool.select(node.answers, allowed, too_short):
            floors, branches = self._floors(node, table)
            blocks.append(
                Survey(
                    guesses,
                    floors,
                    table if table.nbytes <= _LARGEST_KEPT else None,
                    max(branches, too_short),
                )
            )
        if len(blocks) == 1:
            return blocks[0]
        # Join the blocks' first two fields. There may be no blocks at all.
        guesses, floors = (
            np.concatenate([block[field] for block in blocks] or [_EMPTY]) for field in (0, 1)
        )
        return Survey(guesses, floors, None, max((block.branches for block in blocks), default=0))

    def lowest_floor(self, node: Node, ceiling: Array, budget: int) -> int:
        """The lowest floor of any guess at a node, or the budget if that is lower.

        It is what a survey would find, but counts only the guesses whose ceiling leaves a doubt.
        """
        size, rows = len(node.answers), np.array(node.answers, np.intp)
        if (allowed := self._playable(node, ())) is not None:
            ceiling = ceiling * allowed
        reach = max(self._too_short(node, budget), 0)
        # First those with the highest ceilings, which mostly leave few others to count.
        for threshold in (int(ceiling.max()) * 7 // 8, 0):
            (guesses,) = (ceiling > max(threshold, reach)).nonzero()
            for part in column_blocks(size, self._table, len(guesses)):
                table = self._table.take(rows[:, None] * len(ceiling) + guesses[part])
                reach = max(reach, int((count_groups(table) + self._may_win(table)).max()))
            if reach >= threshold:
                break
            ceiling = ceiling * (ceiling <= threshold)
        return 3 * size - reach

    def fullest_tree(self, node: Node, branches: int) -> int:
        """A floor for a node at which no guess leaves more than `branches` groups.

        It is the cost if every guess from here on might win, and left that many groups.
        """
        cost, found, found_this_turn = 0, 0, 1
        for _ in range(node.turns):
            cost += self.weight(node.answers[found:])
            found, found_this_turn = found + found_this_turn, found_this_turn * branches
            if found >= len(node.answers):
                return cost
        return IMPOSSIBLE

    def first_answer(self, node: Node) -> int:
        """The node's first answer, as a guess: its index in the lexicon."""
        return int(self._word_of[node.answers[0]])

    def pool_for(self, node: Node, pool: Pool) -> Pool:
        """A smaller pool for this node and those below it, in falling order of reach.

        It drops guesses that others make pointless, and is worth making for long jobs. If it would
        take too much memory, the given pool is returned.
        """
        if len(node.answers) * len(pool.guesses) * self._table.itemsize > _LARGEST_POOL:
            return pool
        blocks = zip(*pool.select(node.answers, self._playable(node, node.answers)), strict=True)
        guesses, table = (np.concatenate(parts, axis=-1) for parts in blocks)
        if self._mode is not Mode.ULTRA:
            sift = undominated if self._mode is Mode.NORMAL else unrepeated
            words = self._word_of.take(node.answers)
            is_kept, is_probe = self._may_win(table), self._is_probe.take(guesses)
            is_kept[is_probe] |= sift(self.lexicon, words, guesses[is_probe])
            (columns,) = is_kept.nonzero()
            guesses, table = guesses[columns], table.take(columns, axis=1)
        reach = np.add(count_groups(table), self._may_win(table), dtype=np.int32)
        order = (-reach).argsort(kind="stable")
        return Pool(node.answers, guesses[order], table.take(order, axis=1), reach[order])

    def _too_short(self, node: Node, budget: int) -> int:
        """The greatest reach that is still too short for a guess to be under the budget."""
        return 3 * len(node.answers) - budget

    def _floors(self, node: Node, table: Array) -> tuple[Array, int]:
        """Each column's floor, and the most groups that any leaves to be solved."""
        groups, wins = count_groups(table), self._may_win(table)
        floors = np.subtract(3 * len(table), groups, dtype=np.int32)
        floors -= wins
        # The last guess but one must single out every answer, and any other must tell something.
        floors[groups < (len(table) if node.turns == 2 else 2)] = _USELESS
        return floors, int((groups - wins).max())

    def _may_win(self, table: Array) -> Array:
        """A mask of the columns whose guess is one of the table's answers."""
        return table.max(axis=0) == self.lexicon.all_correct  # type: ignore[no-any-return]

    def _playable(self, node: Node, even_if_avoided: Answers) -> Array | None:
        """A mask of the words that may be played at a node, or None if all may.

        `even_if_avoided` is ignored here. `WeightedSpace` plays only probes and these answers.
        """
        return allowed_guesses(self.lexicon, node.requirements) if node.requirements else None


def _requirements_after(lexicon: Lexicon, mode: Mode, guess: int, code: int) -> Requirements:
    """What the mode requires of later guesses, once this guess has got this pattern."""
    letters, marks = lexicon.letters[:, guess].tolist(), pattern_marks(code, lexicon.length)
    # Hard mode ignores grey tiles. With their letters blanked, most rows are found in the cache.
    if mode is Mode.HARD:
        letters = [
            0 if mark is Mark.ABSENT else letter
            for letter, mark in zip(letters, marks, strict=True)
        ]
    return _cached_requirements(tuple(letters), marks, mode)


_cached_requirements = lru_cache(maxsize=8192)(requirements_of)
