"""The search's states and floors when some answers are likelier than others.

An answer's guesses count as often as it weighs. If the answers weigh W and a guess weighs w among
them, it costs at least 3W - w, less the heaviest answer of each of its groups.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from wordle_widget.engine.lexicon import Array
from wordle_widget.engine.pool import Answers, Pool
from wordle_widget.engine.space import IMPOSSIBLE, Bound, Node, Space
from wordle_widget.engine.weighted_measures import (
    heaviest_of_groups,
    weigh_splits,
    whole_weights,
    winning_weights,
)
from wordle_widget.rules.position import Position

LOSS_PENALTY = 3  # guesses


def space_of(position: Position) -> Space:
    if not position.words.is_weighted:
        return Space(position)
    return WeightedSpace(position, position.probabilities)


class WeightedSpace(Space):
    """Answers are numbered from the heaviest, so that each set's first is its heaviest."""

    def __init__(
        self, position: Position, chances: Mapping[str, float], probes: Array | None = None
    ) -> None:
        """`probes` is a mask of the words to play, besides the heaviest answer of each node."""
        super().__init__(position, list(chances))
        if probes is not None:
            self._is_probe = self._is_probe & probes
            is_playable = probes.copy()
            is_playable[self._word_of] = True
            (guesses,) = is_playable.nonzero()
            self.pool = Pool(self.root.answers, guesses, self._table.take(guesses, axis=1))
        self._array = whole_weights(chances.values())
        self._weights: list[int] = self._array.tolist()

    def weight(self, answers: Answers) -> int:
        return sum(map(self._weights.__getitem__, answers))

    def least(self, answers: Answers) -> int:
        return 2 * self.weight(answers) - self._weights[answers[0]]

    def is_reached(self, node: Node, floor: int) -> bool:
        return False  # a low floor may hide a large group of light answers

    def promise(self, node: Node, floors: Array, table: Array) -> Array:
        weights = self._array.take(node.answers)
        return weigh_splits(table, weights, self.lexicon.all_correct, node.turns).expected_guesses

    def ceilings(self) -> None:
        """With weights, a count of groups says too little about a floor."""

    def fullest_tree(self, node: Node, branches: int) -> int:
        """An answer that is not played here may be further down, and its groups are not known."""
        are_counted = self._is_probe.take(self._word_of.take(node.answers)).all()
        return super().fullest_tree(node, branches) if are_counted else 0

    def _too_short(self, node: Node, budget: int) -> int:
        # At best a guess is the heaviest answer, and its groups part the heaviest ones.
        weights = [self._weights[answer] for answer in node.answers]
        return bisect_right(
            list(accumulate(weights, initial=weights[0])), 3 * sum(weights) - budget
        )

    def _floors(self, node: Node, table: Array) -> tuple[Array, int]:
        weights, total = self._array.take(node.answers), self.weight(node.answers)
        groups, heaviest = heaviest_of_groups(table, weights)
        wins = winning_weights(table, weights, self.lexicon.all_correct)
        floors = 3 * total - heaviest - wins
        if node.turns == 2:
            floors += self._price_of_losing(total - heaviest)
        floors[groups < 2] = IMPOSSIBLE
        return floors, int((groups - (wins > 0)).max())

    def _price_of_losing(self, weight_lost: Array) -> Array:
        return (weight_lost > 0).astype(np.int64) * IMPOSSIBLE

    def _best_candidate(self, answers: Answers, turns: int) -> Bound:
        twice = 2 * self.weight(answers)
        best = Bound(twice)  # the least that any other guess costs
        for guess in answers:
            floor, word = twice - self._weights[guess], int(self._word_of[guess])
            if floor > best.cost or not (guess == answers[0] or self._is_probe[word]):
                continue
            patterns, seen, largest = self._as_guess(guess), dict[int, int](), 1
            for answer in answers:
                seen[patterns[answer]] = size = seen.get(patterns[answer], 0) + 1
                if size > 1:
                    floor, largest = floor + self._weights[answer], max(largest, size)
            is_cost = largest <= min(2, turns - 1)
            if floor < best.cost or (floor == best.cost and is_cost and best.guess is None):
                best = Bound(floor, word if is_cost else None)
        return best

    def _playable(self, node: Node, even_if_avoided: Answers) -> Array:
        playable = self._is_probe.copy()
        playable[self._word_of.take(even_if_avoided)] = True
        allowed = super()._playable(node, ())
        return playable if allowed is None else playable & allowed


class LenientSpace(WeightedSpace):
    """A game may be lost, at a price, so that no guess is spent on ruling out a long shot.

    A lost game takes one guess more than the limit, and `LOSS_PENALTY` is added by the guess
    before the last. The root must have two turns or more.
    """

    def most(self, node: Node) -> int:
        return self.weight(node.answers) * (node.turns + 1 + LOSS_PENALTY)

    def floor(self, node: Node, children: Sequence[Node]) -> int:
        lost = sum(self.weight(child.answers[1:]) for child in children if child.turns == 1)
        return super().floor(node, children) + LOSS_PENALTY * lost

    def shortcut(self, node: Node) -> Bound:
        if node.turns == 1:
            return Bound(self.least(node.answers), int(self._word_of[node.answers[0]]))
        return super().shortcut(node)

    def fullest_tree(self, node: Node, branches: int) -> int:
        return 0  # an answer need not be found

    def _price_of_losing(self, weight_lost: Array) -> Array:
        return LOSS_PENALTY * weight_lost
