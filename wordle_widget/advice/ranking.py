"""Ordering the legal guesses by looking one move ahead.

A guess sorts the possible answers into groups by their patterns, and its figures, such as bits,
measure those groups. Where only the best few guesses are wanted, most are ruled out before they are
measured. In arrays, a word is its index in the lexicon.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordle_widget.display.progress import progress_bar
from wordle_widget.engine.bit_ceilings import most_bits
from wordle_widget.engine.guess_measures import measure_splits
from wordle_widget.engine.lexicon import Array, lexicon_of
from wordle_widget.engine.mode_masks import allowed_guesses, requirements_in
from wordle_widget.engine.weighted_measures import (
    Outlook,
    heaviest_of_groups,
    weigh_splits,
    whole_weights,
)
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Position

Figures = dict[str, Array]  # for each figure's name, an entry for each guess

MAX_PAIRS = 10**10  # of an answer and a guess
# The figures to rank by: 1 where less is better, -1 where more is.
DIRECTIONS = {
    "bits": -1,
    "expected_left": 1,
    "worst_case": 1,
    "groups": -1,
    "is_candidate": -1,
    "expected_guesses": 1,
    "probability": -1,
}

_BLOCK_BYTES = 1 << 24  # how much of the table of patterns is built at once
_NARROWEST_BLOCK = 256  # guesses
_SMALLEST_SAMPLE = 150  # with more answers than this, the guesses are narrowed down first
_ANSWERS_PER_SAMPLED = 20  # on a long list, the sample has one answer for this many
_SPARE_FINALISTS = 120  # guesses that are measured in full, besides the number wanted
_MOST_ANSWERS_FOR_A_PERFECT_GUESS = 20  # with more, one is too unlikely to be worth a look
_ROUNDING_MARGIN = 1e-6  # bits


class Prospects(NamedTuple):
    """What each word of the lexicon would do as the next guess."""

    bits: Array
    win_by_next: Array  # the chance of a win with this guess or the one after it
    win_now: Array  # the chance that it is the answer


class Ranking:
    """Measures and orders the guesses at one position.

    `among` is a mask of the guesses to consider, by default all. Offensive words are left out, but
    the likeliest answer and the words in `asked` are always considered.
    """

    def __init__(
        self, position: Position, among: Array | None = None, asked: Sequence[str] = ()
    ) -> None:
        self._position, self._among, self._asked = position, among, asked
        self._lexicon = lexicon_of(position.words)
        self._is_weighted = position.words.is_weighted
        chances = position.probabilities
        self._answers = self._lexicon.ids(chances)  # the likeliest first
        self._weights = whole_weights(chances.values())

    def best(self, n: int | None, by: str) -> list[str]:
        """The best `n` guesses by the figure named `by`, the best first. With None, all of them.

        With one guess left, possible answers come first. On many answers, the best `n` by
        "expected_guesses" are shortlisted on a sample, so a good guess may be missed. Raises a
        `Refusal` over `MAX_PAIRS`.
        """
        guesses = self._contenders(n, by)
        figures = self._figures(guesses, in_full=by in ("expected_guesses", "probability"))
        keys = self._sort_keys(figures, by)
        leaders = np.arange(len(guesses))
        if n is not None and n < len(guesses):  # sort only those in the top n by the first key
            nth_best = np.partition(keys[0], n - 1)[n - 1]
            (leaders,) = (keys[0] <= nth_best).nonzero()
        order = np.lexsort([key[leaders] for key in reversed(keys)])[:n]  # its last key comes first
        return [self._lexicon.words[guess] for guess in guesses[leaders[order]]]

    def figures_of(self, words: Sequence[str]) -> Figures:
        """Every figure of each of these words."""
        return self._figures(self._lexicon.ids(words), in_full=True)

    def prospects(self) -> Prospects:
        """The bits and the chances of winning soon, for every word of the lexicon."""
        guesses = np.arange(len(self._lexicon.words))
        total_weight = self._weights.sum()
        win_now = np.zeros(len(guesses))
        win_now[self._answers] = self._weights / total_weight
        self._require_rankable(len(guesses))
        figures = self._figures(guesses, in_full=False)
        # The guess after this one finds one answer of each group: the likeliest.
        if self._is_weighted:
            _groups, weight_found = self._measure_in_blocks(
                self._answers, guesses, lambda table: heaviest_of_groups(table, self._weights)
            )
            win_by_next = weight_found / total_weight
        else:
            win_by_next = figures["groups"] / len(self._answers)
        return Prospects(figures["bits"], win_by_next, win_now)

    def _sort_keys(self, figures: Figures, by: str) -> list[Array]:
        """The keys to sort the guesses by, the most important first. In each, less is better."""
        key_of = {name: DIRECTIONS[name] * column for name, column in figures.items()}
        chance = key_of.get("probability", key_of["is_candidate"])
        keys = [key_of[by], chance, key_of["bits"]]
        if self._position.guesses_left == 1:  # only a possible answer can still win
            return [chance, key_of["is_candidate"], *keys]
        return keys

    def _require_rankable(self, guesses: int) -> None:
        """Raise a `Refusal` if this many guesses are too many to measure against the answers."""
        if len(self._answers) * guesses > MAX_PAIRS:
            raise Refusal(
                f"Too large to rank: {len(self._answers):,} answers times {guesses:,} guesses "
                f"is over the limit of {MAX_PAIRS:,} pairs"
            )

    def _contenders(self, n: int | None, by: str) -> Array:
        """The guesses that are worth measuring to find the best `n`."""
        lexicon, answers = self._lexicon, self._answers
        is_considered = allowed_guesses(lexicon, requirements_in(self._position, lexicon)).copy()
        is_considered &= lexicon.is_polite
        if self._among is not None:
            is_considered &= self._among
        is_considered[[answers[0], *map(lexicon.id_of, self._asked)]] = True
        (guesses,) = is_considered.nonzero()
        self._require_rankable(len(guesses))
        if n == 1 and (perfect := self._perfect_candidates()).size:
            return perfect  # nothing beats these, and bots mostly end up here
        has_many_answers = len(answers) > _SMALLEST_SAMPLE
        if by == "bits" and n and has_many_answers and self._position.guesses_left != 1:
            return self._most_informative(guesses, n)
        if by == "expected_guesses" and n is not None and has_many_answers:
            return self._best_on_a_sample(guesses, _SPARE_FINALISTS + n)
        return guesses

    def _perfect_candidates(self) -> Array:
        """The likeliest answers that tell all the others apart, leaving out offensive words.

        With many answers it does not look, and the result is empty.
        """
        answers = self._answers
        if len(answers) > _MOST_ANSWERS_FOR_A_PERFECT_GUESS:
            return np.empty(0, np.intp)
        likeliest = answers[self._weights == self._weights[0]]
        likeliest = likeliest[self._lexicon.is_polite[likeliest]]
        columns = self._lexicon.patterns(answers, likeliest).T.tolist() if likeliest.size else []
        return np.sort(likeliest[[len(set(column)) == len(answers) for column in columns]])

    def _most_informative(self, guesses: Array, n: int) -> Array:
        """The guesses that could be among the best `n` by bits.

        A promising few are measured. Any guess whose upper bound is below their nth best is
        dropped.
        """
        upper_bounds = most_bits(self._lexicon, self._answers, self._weights)[guesses]
        promising = guesses[np.argsort(-upper_bounds, kind="stable")[: _SPARE_FINALISTS + n]]
        to_beat = np.sort(self._figures(promising, in_full=False)["bits"])[-n:][0]
        return guesses.compress(upper_bounds >= to_beat - _ROUNDING_MARGIN)

    def _best_on_a_sample(self, guesses: Array, count: int) -> Array:
        """The `count` guesses with most bits on a sample of the answers, and any likely answers."""
        sample = self._sample_of_answers()
        (bits,) = self._measure_in_blocks(
            sample, guesses, lambda table: [measure_splits(table).bits]
        )
        is_finalist = np.zeros(len(self._lexicon.words), bool)
        is_finalist[guesses[np.argsort(-bits, kind="stable")[:count]]] = True
        is_likely = self._weights >= self._weights.sum() / _SMALLEST_SAMPLE
        is_finalist[self._answers[is_likely]] = True  # they may well win
        return guesses[is_finalist[guesses]]

    def _sample_of_answers(self) -> Array:
        """Some of the answers, spaced evenly by weight, so that a likely one may be repeated."""
        running_weight = self._weights.cumsum()
        size = max(_SMALLEST_SAMPLE, len(self._answers) // _ANSWERS_PER_SAMPLED)
        midpoints = (np.arange(size) + 0.5) / size * running_weight[-1]
        rows: Array = running_weight.searchsorted(midpoints)
        return self._answers.take(rows)

    def _figures(self, guesses: Array, *, in_full: bool) -> Figures:
        """Measure these guesses against all the possible answers.

        Without `in_full`, a list that has no weights skips `expected_guesses` and `probability`,
        since there is a quicker way to the other figures.
        """
        turns, all_correct = self._position.guesses_left, self._lexicon.all_correct

        def measure(table: Array) -> Sequence[Array]:
            if self._is_weighted:
                return weigh_splits(table, self._weights, all_correct, turns)
            splits = measure_splits(table)
            if not in_full:
                return splits
            outlook = weigh_splits(table, self._weights, all_correct, turns)
            return (*splits, outlook.expected_guesses, outlook.probability)

        columns = self._measure_in_blocks(self._answers, guesses, measure)
        figures = dict(zip(Outlook._fields, columns, strict=False))
        return {"is_candidate": np.isin(guesses, self._answers, kind="table"), **figures}

    def _measure_in_blocks(
        self, answers: Array, guesses: Array, measure: Callable[[Array], Sequence[Array]]
    ) -> list[Array]:
        """Apply `measure` to the table of patterns, and return each of its arrays for all guesses.

        The table is built a block of guesses at a time, so that it is never in memory whole.
        """
        width = max(_BLOCK_BYTES // (len(answers) * self._lexicon.dtype.itemsize), _NARROWEST_BLOCK)
        blocks = []
        with progress_bar("Ranking", len(guesses), "guess") as progress:
            for left in range(0, len(guesses), width):
                block = guesses[left : left + width]
                blocks.append(measure(self._lexicon.patterns(answers, block)))
                progress.advance(len(block))
        return list(map(np.concatenate, zip(*blocks, strict=True)))
