"""The search space when some answers are likelier than others. It builds on `space.py`.

A cost is the guesses still needed, summed over the answers, each multiplied by its weight. A floor
is a lower bound on a cost. If the answers weigh W and a guess weighs w among them, its floor is
3W - w, less the heaviest answer of each group that it splits them into.

A node is a set of possible answers with its turns left, and a budget is the cost to beat. A probe
is a word that the search is free to play at any node. Any other word, such as an offensive one, is
played only as a node's heaviest answer.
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

LOSS_PENALTY = 3  # the guesses that are added to a lost game, where a game may be lost


def space_of(position: Position) -> Space:
    """The search space for a position: a weighted one if its word list has weights."""
    if not position.words.is_weighted:
        return Space(position)
    return WeightedSpace(position, position.probabilities)


class WeightedSpace(Space):
    """A search space in which each answer counts by its chance.

    `chances` must have the likeliest first, so that each node's first answer is its heaviest.
    """

    def __init__(
        self, position: Position, chances: Mapping[str, float], probes: Array | None = None
    ) -> None:
        """`probes` is a mask over the lexicon that narrows the probes to those words."""
        super().__init__(position, list(chances))
        if probes is not None:
            self._is_probe = self._is_probe & probes
            is_playable = probes.copy()
            is_playable[self._word_of] = True
            (guesses,) = is_playable.nonzero()
            # The pool is the guesses that a search chooses from.
            self.pool = Pool(self.root.answers, guesses, self._table.take(guesses, axis=1))
        # The weights twice over: an array for NumPy, and a list, which is quicker item by item.
        self._weight_array = whole_weights(chances.values())
        self._weights: list[int] = self._weight_array.tolist()

    def weight(self, answers: Answers) -> int:
        return sum(map(self._weights.__getitem__, answers))

    def least_cost(self, answers: Answers) -> int:
        """The cost if the heaviest answer is found at once, and every other by the next guess."""
        return 2 * self.weight(answers) - self._weights[answers[0]]

    def floor_is_cost(self, node: Node, floor: int) -> bool:
        """Always false: a low floor may hide a large group of light answers."""
        return False

    def estimates(self, node: Node, floors: Array, table: Array) -> Array:
        """Each column's expected guesses, to order the guesses by. `floors` is not needed."""
        weights = self._weight_array.take(node.answers)
        return weigh_splits(table, weights, self.lexicon.all_correct, node.turns).expected_guesses

    def ceilings(self) -> None:
        """None: ceilings, which are upper bounds on each guess's groups, are of no use here.

        With weights, a count of groups says too little about a floor.
        """

    def fullest_tree(self, node: Node, branches: int) -> int:
        """The floor that `Space` gives if all the node's answers are probes, and otherwise 0.

        An answer that is not played here may be played further down, and `branches` has not counted
        its groups.
        """
        are_counted = self._is_probe.take(self._word_of.take(node.answers)).all()
        return super().fullest_tree(node, branches) if are_counted else 0

    def _too_short(self, node: Node, budget: int) -> int:
        """The greatest reach that is still too short for a guess to be under the budget.

        A guess's reach is its groups, plus one if it may win. At best the guess is the heaviest
        answer, and each of its groups is headed by one of the heaviest.
        """
        weights = [self._weights[answer] for answer in node.answers]
        return bisect_right(
            list(accumulate(weights, initial=weights[0])), 3 * sum(weights) - budget
        )

    def _floors(self, node: Node, table: Array) -> tuple[Array, int]:
        """Each column's floor, and the most groups that any leaves to be solved."""
        weights, total = self._weight_array.take(node.answers), self.weight(node.answers)
        groups, heaviest = heaviest_of_groups(table, weights)
        wins = winning_weights(table, weights, self.lexicon.all_correct)
        floors = 3 * total - heaviest - wins
        if node.turns == 2:
            floors += self._price_of_losing(total - heaviest)
        floors[groups < 2] = IMPOSSIBLE
        return floors, int((groups - (wins > 0)).max())

    def _price_of_losing(self, weight_lost: Array) -> Array:
        """The extra cost of each guess for the weight that it loses. Here no loss is allowed."""
        return (weight_lost > 0).astype(np.int64) * IMPOSSIBLE

    def _best_candidate(self, answers: Answers, turns: int) -> Bound:
        """Try each playable answer as the guess. Returns one that is surely best, or a floor."""
        twice_the_weight = 2 * self.weight(answers)
        best = Bound(twice_the_weight)  # the least that any other guess costs
        for guess in answers:
            floor, word = twice_the_weight - self._weights[guess], int(self._word_of[guess])
            if floor > best.cost or not (guess == answers[0] or self._is_probe[word]):
                continue
            patterns, group_sizes, largest = self._as_guess(guess), dict[int, int](), 1
            for answer in answers:
                group_sizes[patterns[answer]] = size = group_sizes.get(patterns[answer], 0) + 1
                if size > 1:
                    floor, largest = floor + self._weights[answer], max(largest, size)
            # The floor is the cost if no group is over a pair, and there are turns to finish.
            is_true_cost = largest <= min(2, turns - 1)
            if floor < best.cost or (floor == best.cost and is_true_cost and best.guess is None):
                best = Bound(floor, word if is_true_cost else None)
        return best

    def _playable(self, node: Node, even_if_avoided: Answers) -> Array:
        """A mask of the probes and of these answers, less any that the mode forbids at the node."""
        playable = self._is_probe.copy()
        playable[self._word_of.take(even_if_avoided)] = True
        allowed = super()._playable(node, ())
        return playable if allowed is None else playable & allowed


class LenientSpace(WeightedSpace):
    """A weighted space in which a game may be lost, at a price.

    So no guess is spent on ruling out a very unlikely answer. A lost game takes one guess more than
    the limit, and `LOSS_PENALTY` is added by the guess before the last. The root must have two
    turns or more.
    """

    def most_cost(self, node: Node) -> int:
        """The cost if every answer is lost."""
        return self.weight(node.answers) * (node.turns + 1 + LOSS_PENALTY)

    def floor(self, node: Node, children: Sequence[Node]) -> int:
        """The floor of a guess that makes these children, with the penalty for sure losses."""
        # With one turn left, all but a group's heaviest answer are lost.
        lost = sum(self.weight(child.answers[1:]) for child in children if child.turns == 1)
        return super().floor(node, children) + LOSS_PENALTY * lost

    def shortcut(self, node: Node) -> Bound:
        """A quick bound on a node's cost. On the last turn, it plays the heaviest answer."""
        if node.turns == 1:
            return Bound(self.least_cost(node.answers), int(self._word_of[node.answers[0]]))
        return super().shortcut(node)

    def fullest_tree(self, node: Node, branches: int) -> int:
        """Always 0, which bounds nothing: `Space`'s floor supposes that every answer is found."""
        return 0

    def _price_of_losing(self, weight_lost: Array) -> Array:
        """The extra cost of each guess: the penalty, times the weight that it loses."""
        return LOSS_PENALTY * weight_lost
