"""The one judge of the coach, the helper and the review: best play, found with bounded effort."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, islice, takewhile
from operator import itemgetter, methodcaller
from typing import NamedTuple

import numpy as np

from wordle_widget.advice.pars import shipped_par
from wordle_widget.advice.ranking import Figures, Ranking
from wordle_widget.display.progress import Progress
from wordle_widget.engine.lexicon import Array, lexicon_of
from wordle_widget.engine.search import Limit, OutOfEffort, Search
from wordle_widget.engine.space import Bound, Space, is_searchable
from wordle_widget.engine.weighted_space import LOSS_PENALTY, LenientSpace, WeightedSpace, space_of
from wordle_widget.rules.position import Position
from wordle_widget.words.bundled import RAREST, word_classes
from wordle_widget.words.word_list import WordList

# Searches to try in turn, until one finds a way to win or proves that there is none. In hard mode
# a narrow search can miss the few guesses that avoid a trap.
_PROOF, _ESTIMATE, _GREEDY = Limit(effort=2e8), Limit(breadth=10, effort=7e8), Limit(breadth=1)
_GLANCE = Limit(breadth=4, effort=7e8)
_MOST_ANSWERS_FOR_A_PROOF = 400
_EFFORT_FOR_A_FAMILIAR_WORD = 2e7

# On a long weighted list, such as likely(), advice is quick, in familiar words, and
# ignores absurd answers.
_QUICK = Limit(breadth=4, effort=2e7)
_MOST_ANSWERS_FOR_A_QUICK_SEARCH = 100
_NEGLIGIBLE_CHANCE, _LIKELY_CHANCE = 0.005, 0.02
_FEW_TURNS = 4  # with more, a sure win is taken for granted
_SHORTLIST = 40
FAMILIAR = 50  # the largest rarity of a word that most people know


class Appraisal(NamedTuple):
    guess: str
    expected: float  # guesses still to be made, this one included
    is_exact: bool
    is_safe: bool = True  # it always wins within the limit


def advise(position: Position) -> Appraisal:
    """The best guess: among equals the most familiar, and on the last row one that can win."""
    if position.guesses_left != 1:
        return appraise(position)
    chances = position.probabilities
    most = max(chances.values())
    likeliest = [word for word, chance in chances.items() if chance == most]
    return appraise(position, min(likeliest, key=rarities(position.words).__getitem__))


@lru_cache(maxsize=2048)  # a year's games share their first rows, which are the dearest by far
def appraise(position: Position, guess: str | None = None) -> Appraisal:
    """The worth of a listed guess, or of the best one."""
    if guess is None and (par := shipped_par(position)):
        return Appraisal(*par, is_exact=True)
    words = position.words
    if not is_searchable(position) or (
        words.is_weighted and len(words.answers) > _MOST_ANSWERS_FOR_A_PROOF
    ):
        return _appraise_quickly(position, guess)
    return _appraise_by_search(position, guess)


def _appraise_by_search(position: Position, guess: str | None) -> Appraisal:
    """A game that may be lost has no expected length, so play is taken to go on past the limit."""
    space = space_of(position)
    if position.guesses_left != 0 and (safe := _appraise_in(position, space, guess)):
        return safe
    risky = _appraise_in(position, space.without_limit(), guess)
    assert risky is not None  # with no limit, even a greedy search wins
    return risky._replace(is_exact=False, is_safe=False)


@lru_cache(maxsize=8)
def shortlist(position: Position) -> dict[str, float]:
    """The familiar guesses and likely answers that look best one move ahead, with their worth."""
    ranking = Ranking(position, _familiar_or_likely(position))
    words = ranking.best(_SHORTLIST, "expected_guesses")
    return _expected_guesses(position, words, ranking.figures_of(words))


@lru_cache(maxsize=256)  # a player has a few openers, and each is measured on the whole list
def figures_of(position: Position, word: str) -> Figures:
    return _ranking(position).figures_of([word])


_ranking = lru_cache(maxsize=8)(Ranking)


def _expected_guesses(position: Position, words: list[str], figures: Figures) -> dict[str, float]:
    expected, chance = figures["expected_guesses"], figures["probability"]
    lost = {1: 1 - chance, 2: expected + chance - 2}.get(position.guesses_left or 0, 0)
    return dict(zip(words, (expected + LOSS_PENALTY * lost).tolist(), strict=True))


def _familiar_or_likely(position: Position) -> Array:
    """A mask over the guesses."""
    mask = _familiar(position.words).copy()
    likely = takewhile(lambda item: item[1] >= _LIKELY_CHANCE, position.probabilities.items())
    mask[lexicon_of(position.words).ids(word for word, _ in likely)] = True
    return mask


@lru_cache(maxsize=4)
def _familiar(words: WordList) -> Array:
    rarity = rarities(words)
    return np.array([rarity[word] <= FAMILIAR for word in words.guesses])


def _appraise_in(position: Position, space: Space, word: str | None) -> Appraisal | None:
    if len(position.candidates) <= _MOST_ANSWERS_FOR_A_PROOF:
        return _search(position, space, word, [_PROOF, _ESTIMATE, _GREEDY])
    if word is None:
        return _search(position, space, None, [_ESTIMATE, _GREEDY])
    # Where par is shipped, the opener is all that a player waits for, so it is worth hurrying.
    glance = [_GLANCE] if shipped_par(position) else []
    return _search_by_groups(space, word, [*glance, _ESTIMATE, _PROOF, _GREEDY])


def _search_by_groups(space: Space, word: str, plan: Sequence[Limit]) -> Appraisal | None:
    """Each group goes through the plan alone, so that only those with a trap get a wide search."""
    searches = [Search(space, limit, Progress("", 0, "")) for limit in plan]
    weight = space.weight(space.root.answers)
    total, is_exact = weight, True
    for group in space.children(space.root, space.lexicon.id_of(word)).values():
        if (found := _first_win(searches, methodcaller("best", group))) is None:
            return None
        total, is_exact = total + found.cost, is_exact and found.is_exact
    return Appraisal(word, total / weight, is_exact)


def _first_win(searches: Iterable[Search], look: Callable[[Search], Bound]) -> Bound | None:
    for search in searches:
        with suppress(OutOfEffort):
            found = look(search)
            if found.guess is not None:
                return found
            if found.is_exact:
                break
    return None


def _appraise_quickly(position: Position, word: str | None) -> Appraisal:
    turns = position.guesses_left
    if turns == 0:
        return Appraisal("", 1 + LOSS_PENALTY, is_exact=False, is_safe=False)
    chances = position.probabilities
    negligible = bisect_left([*accumulate(reversed(chances.values()))], _NEGLIGIBLE_CHANCE)
    core = dict(islice(chances.items(), len(chances) - negligible))
    if turns == 1 or len(core) > _MOST_ANSWERS_FOR_A_QUICK_SEARCH:
        found = _estimate(position, word)
        is_safe = list(core) == [found.guess] if turns == 1 else turns != 2
        return found._replace(is_safe=is_safe)
    probes, plan = _familiar_or_likely(position), [_QUICK, _GREEDY]
    found = _search(position, LenientSpace(position, core, probes), word, plan) or _estimate(
        position, word
    )
    is_safe = (
        turns is None
        or turns > _FEW_TURNS
        or bool(_search(position, WeightedSpace(position, core), found.guess, plan))
    )
    return found._replace(is_exact=len(position.candidates) <= 2, is_safe=is_safe)


def _estimate(position: Position, word: str | None) -> Appraisal:
    expected = (
        _expected_guesses(position, [word], figures_of(position, word))
        if word
        else shortlist(position)
    )
    rarity = rarities(position.words)
    choice = min(expected, key=lambda each: (round(expected[each], 6), rarity[each]))
    return Appraisal(choice, expected[choice], is_exact=False)


def _search(
    position: Position, space: Space, word: str | None, plan: Sequence[Limit]
) -> Appraisal | None:
    root, lexicon = space.root, space.lexicon

    def look(search: Search) -> Bound:
        if word is not None:
            return search.cost(root, lexicon.id_of(word))
        if len(root.answers) > _MOST_ANSWERS_FOR_A_PROOF:
            return search.best(root)
        return _most_familiar(position, search, search.best(root))

    found = _first_win((Search(space, limit, Progress("", 0, "")) for limit in plan), look)
    if found is None or found.guess is None:
        return None
    expected = found.cost / space.weight(root.answers)
    return Appraisal(lexicon.words[found.guess], expected, found.is_exact)


def _most_familiar(position: Position, search: Search, best: Bound) -> Bound:
    """A commoner word that is as good in its place, if one is found."""
    if best.guess is None:
        return best
    root, lexicon, rarity = search.space.root, search.space.lexicon, rarities(position.words)
    to_beat = rarity[lexicon.words[best.guess]]
    commoner = map(lexicon.id_of, takewhile(lambda word: rarity[word] < to_beat, rarity))
    found = search.first_within(root, commoner, best.cost, _EFFORT_FOR_A_FAMILIAR_WORD)
    if found.guess is None:
        return best
    return found._replace(is_exact=best.is_exact)


@lru_cache(maxsize=4)
def rarities(words: WordList) -> dict[str, int]:
    """Each guess's rarity, from the most familiar. Offensive words come last.

    Where nothing else is known of a word, it is familiar if it is among a list's answers.
    """
    classes = word_classes() if words.language in (None, "en") and words.length == 5 else {}
    answers = set() if classes and words.is_weighted else set(words.answers)

    def rarity(word: str) -> int:
        kind = classes.get(word)
        if kind and kind.is_avoided:
            return RAREST + 1
        return min(kind.rarity if kind else RAREST, FAMILIAR if word in answers else RAREST)

    return dict(sorted(((word, rarity(word)) for word in words.guesses), key=itemgetter(1)))
