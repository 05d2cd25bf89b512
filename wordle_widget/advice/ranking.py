"""Ordering the legal guesses by one move's look ahead."""

from collections.abc import Callable, Sequence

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

Figures = dict[str, Array]

MAX_PAIRS = 10**10
# 1 where less is better, -1 where more is.
DIRECTIONS = {
    "bits": -1,
    "expected_left": 1,
    "worst_case": 1,
    "groups": -1,
    "is_candidate": -1,
    "expected_guesses": 1,
    "probability": -1,
}

_BLOCK_BYTES = 1 << 24
_SAMPLE, _FINALISTS = 150, 120


class Ranking:
    def __init__(
        self, position: Position, among: Array | None = None, asked: Sequence[str] = ()
    ) -> None:
        """`among` is a mask of the guesses to consider. `asked` are, even if they are offensive."""
        self._position, self._among, self._asked = position, among, asked
        self._lexicon = lexicon_of(position.words)
        self._is_weighted = position.words.is_weighted
        chances = position.probabilities
        self._answers, self._weights = self._lexicon.ids(chances), whole_weights(chances.values())

    def best(self, n: int | None, by: str) -> list[str]:
        guesses = self._contenders(n, by)
        figures = self._figures(guesses, in_full=by in ("expected_guesses", "probability"))
        keys = {name: DIRECTIONS[name] * column for name, column in figures.items()}
        chance = keys.get("probability", keys["is_candidate"])
        order = [chance, keys["is_candidate"]] if self._position.guesses_left == 1 else []
        order += [keys[by], chance, keys["bits"]]
        contenders = np.arange(len(guesses))
        if n is not None and n < len(guesses):
            (contenders,) = (order[0] <= np.partition(order[0], n - 1)[n - 1]).nonzero()
        places = np.lexsort([key[contenders] for key in reversed(order)])[:n]
        return [self._lexicon.words[guess] for guess in guesses[contenders[places]]]

    def figures_of(self, words: Sequence[str]) -> Figures:
        return self._figures(self._lexicon.ids(words), in_full=True)

    def prospects(self) -> Array:
        """For each word: its bits, and the chances of a win by the next guess or by itself."""
        guesses, chances = np.arange(len(self._lexicon.words)), self._weights / self._weights.sum()
        wins = np.zeros(len(guesses))
        wins[self._answers] = chances
        self._require_rankable(len(guesses))
        figures = self._figures(guesses, in_full=False)
        if self._is_weighted:
            found = self._in_blocks(
                self._answers, guesses, lambda x: heaviest_of_groups(x, self._weights)
            )[1]
            return np.array([figures["bits"], found / self._weights.sum(), wins])
        return np.array([figures["bits"], figures["groups"] / len(chances), wins])

    def _require_rankable(self, guesses: int) -> None:
        if len(self._answers) * guesses > MAX_PAIRS:
            raise Refusal(
                f"Too large to rank: {len(self._answers):,} answers times {guesses:,} guesses "
                f"is over the limit of {MAX_PAIRS:,} pairs"
            )

    def _contenders(self, n: int | None, by: str) -> Array:
        lexicon, answers = self._lexicon, self._answers
        is_legal = allowed_guesses(lexicon, requirements_in(self._position, lexicon)).copy()
        is_legal &= lexicon.is_polite if self._among is None else lexicon.is_polite & self._among
        is_legal[[answers[0], *map(lexicon.id_of, self._asked)]] = True
        (guesses,) = is_legal.nonzero()
        self._require_rankable(len(guesses))
        if n == 1 and (perfect := self._perfect_candidates()).size:
            return perfect  # nothing beats these, and bots mostly end up here
        if by == "bits" and n and len(answers) > _SAMPLE and self._position.guesses_left != 1:
            return self._informative(guesses, n)
        if by == "expected_guesses" and n is not None and len(answers) > _SAMPLE:
            return self._finalists(guesses, _FINALISTS + n)
        return guesses

    def _perfect_candidates(self) -> Array:
        """The likeliest answers that tell all the others apart."""
        answers = self._answers
        if len(answers) > 20:  # too unlikely to be worth a look
            return answers[:0]
        likeliest = answers[self._weights == self._weights[0]]
        likeliest = likeliest[self._lexicon.is_polite[likeliest]]
        columns = self._lexicon.patterns(answers, likeliest).T.tolist() if likeliest.size else []
        return np.sort(likeliest[[len(set(column)) == len(answers) for column in columns]])

    def _informative(self, guesses: Array, n: int) -> Array:
        """The guesses that could tell as much as the best n of a promising few."""
        most = most_bits(self._lexicon, self._answers, self._weights)[guesses]
        few = guesses[np.argsort(-most, kind="stable")[: _FINALISTS + n]]
        to_beat = np.sort(self._figures(few, in_full=False)["bits"])[-n:][0]
        return guesses.compress(most >= to_beat - 1e-6)

    def _finalists(self, guesses: Array, count: int) -> Array:
        """The guesses that do best on a sample of the answers, spaced evenly by weight."""
        ends = self._weights.cumsum()
        size = max(_SAMPLE, len(ends) // 20)
        rows = ends.searchsorted((np.arange(size) + 0.5) / size * ends[-1])
        sample = self._answers[rows]
        bits = self._in_blocks(sample, guesses, lambda table: [measure_splits(table).bits])[0]
        is_finalist = np.zeros(len(self._lexicon.words), bool)
        is_finalist[guesses[np.argsort(-bits, kind="stable")[:count]]] = True
        is_finalist[self._answers[self._weights >= ends[-1] / _SAMPLE]] = True  # they may well win
        return guesses[is_finalist[guesses]]

    def _figures(self, guesses: Array, *, in_full: bool) -> Figures:
        """Equal weights have a quicker way to the first four."""
        turns, all_correct = self._position.guesses_left, self._lexicon.all_correct

        def measure(table: Array) -> Sequence[Array]:
            quick = () if self._is_weighted else measure_splits(table)
            if quick and not in_full:
                return quick
            return (*quick, *weigh_splits(table, self._weights, all_correct, turns)[len(quick) :])

        columns = self._in_blocks(self._answers, guesses, measure)
        figures = dict(zip(Outlook._fields, columns, strict=False))
        return {"is_candidate": np.isin(guesses, self._answers, kind="table"), **figures}

    def _in_blocks(
        self, answers: Array, guesses: Array, measure: Callable[[Array], Sequence[Array]]
    ) -> list[Array]:
        width = max(_BLOCK_BYTES // (len(answers) * self._lexicon.dtype.itemsize), 256)
        blocks = []
        with progress_bar("Ranking", len(guesses), "guess") as progress:
            for left in range(0, len(guesses), width):
                block = guesses[left : left + width]
                blocks.append(measure(self._lexicon.patterns(answers, block)))
                progress.advance(len(block))
        return list(map(np.concatenate, zip(*blocks, strict=True)))
