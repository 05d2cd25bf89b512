"""Finding the best guess, and the expected length of the game after any guess.

The coach, the helper and the review all ask here, so that they agree. Effort is bounded, and
`appraise` takes one of three ways:

- On the default list's empty board, it reads from a file the best opener and par, which is the
  number of guesses that best play takes, on average.
- On a long weighted list, or where the table of patterns would be too large, it is quick: it makes
  a narrow search of the likelier answers, or looks just one move ahead.
- Otherwise it searches: for a proof where it can afford one, or else more narrowly.

A plan is a list of limits to search under, in turn, until a search finds a sure win or proves that
there is none. A space holds the answers, guesses and patterns that a search works on. A trap is a
group of answers, such as rhymes, that cannot be tried one by one in the turns left.
"""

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

# The limits that plans are made of. A plan needs several, since a wide search may run out of
# effort, and in hard mode a narrow one can miss the few guesses that avoid a trap.
_PROOF = Limit(effort=2e8)
_ESTIMATE = Limit(breadth=10, effort=7e8)
_GLANCE = Limit(breadth=4, effort=7e8)
_GREEDY = Limit(breadth=1)
_MOST_ANSWERS_FOR_A_PROOF = 400
_EFFORT_FOR_A_FAMILIAR_WORD = 2e7

# On a long weighted list, such as likely(), advice is quick, in familiar words, and
# ignores absurd answers.
_QUICK = Limit(breadth=4, effort=2e7)
_MOST_ANSWERS_FOR_A_QUICK_SEARCH = 100
_NEGLIGIBLE_CHANCE = 0.005  # the least likely answers are ignored, up to this chance in all
_LIKELY_CHANCE = 0.02  # an answer this likely may be advised even if it is not familiar
_FEW_TURNS = 4  # with more, a sure win is taken for granted
_SHORTLIST_LENGTH = 40
FAMILIAR = 50  # the largest rarity of a word that most people know


class Appraisal(NamedTuple):
    """A guess, and how long the game is expected to last if it is played."""

    guess: str
    expected: float  # guesses still to be made, this one included
    is_exact: bool  # `expected` is proven, and not an estimate
    is_safe: bool = True  # it always wins within the limit. A quick appraisal may only assume so.


def advise(position: Position) -> Appraisal:
    """The best guess: among equals the most familiar, and on the last row one that can win."""
    if position.guesses_left != 1:
        return appraise(position)
    chances = position.probabilities
    top_chance = max(chances.values())
    likeliest = [word for word, chance in chances.items() if chance == top_chance]
    return appraise(position, min(likeliest, key=rarities(position.words).__getitem__))


@lru_cache(maxsize=2048)  # a year's games share their first rows, which are the slowest by far
def appraise(position: Position, guess: str | None = None) -> Appraisal:
    """Appraise a guess from the word list or, if none is given, find and appraise the best."""
    if guess is None and (par := shipped_par(position)):
        return Appraisal(*par, is_exact=True)
    words = position.words
    if not is_searchable(position) or (
        words.is_weighted and len(words.answers) > _MOST_ANSWERS_FOR_A_PROOF
    ):
        return _appraise_quickly(position, guess)
    return _appraise_by_search(position, guess)


def _appraise_by_search(position: Position, guess: str | None) -> Appraisal:
    """Appraise a guess, or the best one, by searching over all the possible answers.

    A game that may be lost has no expected length, so play is then taken to go on past the limit.
    """
    space = space_of(position)
    if position.guesses_left != 0 and (safe := _appraise_in_space(position, space, guess)):
        return safe
    risky = _appraise_in_space(position, space.without_limit(), guess)
    assert risky is not None  # with no limit, even a greedy search wins
    return risky._replace(is_exact=False, is_safe=False)


@lru_cache(maxsize=8)
def shortlist(position: Position) -> dict[str, float]:
    """The guesses that look best one move ahead, each with the guesses expected if it is played.

    Only familiar words and likely answers are considered.
    """
    ranking = Ranking(position, _familiar_or_likely(position))
    words = ranking.best(_SHORTLIST_LENGTH, "expected_guesses")
    return _expected_guesses(position, words, ranking.figures_of(words))


@lru_cache(maxsize=256)  # a player has a few openers, and each is measured on the whole list
def figures_of(position: Position, word: str) -> Figures:
    """One guess's figures, such as its bits, each as an array of one item."""
    return _cached_ranking(position).figures_of([word])


_cached_ranking = lru_cache(maxsize=8)(Ranking)


def _expected_guesses(position: Position, words: list[str], figures: Figures) -> dict[str, float]:
    """Each word's expected guesses, from its figures, with a penalty for the chance of losing."""
    expected, chance = figures["expected_guesses"], figures["probability"]
    if position.guesses_left == 1:
        chance_of_losing = 1 - chance
    elif position.guesses_left == 2:
        # A win now counts 1 guess, a win next 2 and a loss 3, so expected = 2 - chance + losing.
        chance_of_losing = expected + chance - 2
    else:
        chance_of_losing = np.zeros_like(chance)
    return dict(zip(words, (expected + LOSS_PENALTY * chance_of_losing).tolist(), strict=True))


def _familiar_or_likely(position: Position) -> Array:
    """A mask of the guesses that are familiar words or likely answers."""
    mask = _familiar_mask(position.words).copy()
    likely = takewhile(lambda item: item[1] >= _LIKELY_CHANCE, position.probabilities.items())
    mask[lexicon_of(position.words).ids(word for word, _ in likely)] = True
    return mask


@lru_cache(maxsize=4)
def _familiar_mask(words: WordList) -> Array:
    """A mask of the guesses that most people know."""
    rarity = rarities(words)
    return np.array([rarity[word] <= FAMILIAR for word in words.guesses])


def _appraise_in_space(position: Position, space: Space, word: str | None) -> Appraisal | None:
    """Search with a plan that suits the number of answers. None if no sure win is found."""
    if len(position.candidates) <= _MOST_ANSWERS_FOR_A_PROOF:
        return _search(position, space, word, [_PROOF, _ESTIMATE, _GREEDY])
    if word is None:
        return _search(position, space, None, [_ESTIMATE, _GREEDY])
    # Where par is shipped, the opener is all that a player waits for, so it is worth hurrying.
    glance = [_GLANCE] if shipped_par(position) else []
    return _search_by_groups(space, word, [*glance, _ESTIMATE, _PROOF, _GREEDY])


def _search_by_groups(space: Space, word: str, plan: Sequence[Limit]) -> Appraisal | None:
    """Appraise a guess by searching each group of answers that it leaves. None if one has no win.

    Each group goes through the plan alone, so that only those with a trap get a wide search.
    """
    searches = [_new_search(space, limit) for limit in plan]
    weight = space.weight(space.root.answers)
    total = weight  # every answer takes this guess
    is_exact = True
    for group in space.children(space.root, space.lexicon.id_of(word)).values():
        if (found := _first_win(searches, methodcaller("best", group))) is None:
            return None
        total += found.cost
        is_exact = is_exact and found.is_exact
    return Appraisal(word, total / weight, is_exact)


def _new_search(space: Space, limit: Limit) -> Search:
    return Search(space, limit, Progress(title="", total=0, unit=""))


def _first_win(searches: Iterable[Search], run: Callable[[Search], Bound]) -> Bound | None:
    """Run each search until one finds a sure win. None if there is none, or none is found."""
    for search in searches:
        with suppress(OutOfEffort):
            found = run(search)
            if found.guess is not None:
                return found
            if found.is_exact:
                break
    return None


def _appraise_quickly(position: Position, word: str | None) -> Appraisal:
    """Appraise a guess, or the best one, by a narrow search of the plausible answers.

    If those are too many, or this is the last turn, it looks only one move ahead. With no turn left
    it ignores `word`, and gives an empty guess with the cost of a loss.
    """
    turns = position.guesses_left
    if turns == 0:
        return Appraisal("", 1 + LOSS_PENALTY, is_exact=False, is_safe=False)
    plausible = _plausible_answers(position)
    if turns == 1 or len(plausible) > _MOST_ANSWERS_FOR_A_QUICK_SEARCH:
        found = _estimate_one_move_ahead(position, word)
        is_safe = list(plausible) == [found.guess] if turns == 1 else turns != 2
        return found._replace(is_safe=is_safe)
    plan = [_QUICK, _GREEDY]
    probes = _familiar_or_likely(position)  # the words that the search is free to play
    searched = _search(position, LenientSpace(position, plausible, probes), word, plan)
    found = searched or _estimate_one_move_ahead(position, word)
    # That search may have accepted a loss, so a stricter one says whether the guess always wins.
    is_safe = (
        turns is None
        or turns > _FEW_TURNS
        or _search(position, WeightedSpace(position, plausible), found.guess, plan) is not None
    )
    return found._replace(is_exact=len(position.candidates) <= 2, is_safe=is_safe)


def _plausible_answers(position: Position) -> dict[str, float]:
    """The answers and their chances, without the least likely, whose total is negligible."""
    chances = position.probabilities
    totals_from_least_likely = list(accumulate(reversed(chances.values())))
    negligible = bisect_left(totals_from_least_likely, _NEGLIGIBLE_CHANCE)
    return dict(islice(chances.items(), len(chances) - negligible))


def _estimate_one_move_ahead(position: Position, word: str | None) -> Appraisal:
    """Appraise a guess, or the best of the shortlist, with no search. Familiar words win ties."""
    if word:
        expected = _expected_guesses(position, [word], figures_of(position, word))
    else:
        expected = shortlist(position)
    rarity = rarities(position.words)
    choice = min(expected, key=lambda each: (round(expected[each], 6), rarity[each]))
    return Appraisal(choice, expected[choice], is_exact=False)


def _search(
    position: Position, space: Space, word: str | None, plan: Sequence[Limit]
) -> Appraisal | None:
    """Appraise a guess, or the best one, by following a plan. None if no sure win is found."""
    root, lexicon = space.root, space.lexicon

    def run(search: Search) -> Bound:
        if word is not None:
            return search.cost(root, lexicon.id_of(word))
        if len(root.answers) > _MOST_ANSWERS_FOR_A_PROOF:
            return search.best(root)
        return _most_familiar(position, search, search.best(root))

    found = _first_win((_new_search(space, limit) for limit in plan), run)
    if found is None or found.guess is None:
        return None
    expected = found.cost / space.weight(root.answers)
    return Appraisal(lexicon.words[found.guess], expected, found.is_exact)


def _most_familiar(position: Position, search: Search, best: Bound) -> Bound:
    """The most familiar guess that is as good as `best`, or `best` itself if none is found."""
    if best.guess is None:
        return best
    root, lexicon = search.space.root, search.space.lexicon
    rarity = rarities(position.words)  # its keys are in order, the most familiar first
    to_beat = rarity[lexicon.words[best.guess]]
    commoner = map(lexicon.id_of, takewhile(lambda word: rarity[word] < to_beat, rarity))
    found = search.first_within(root, commoner, best.cost, _EFFORT_FOR_A_FAMILIAR_WORD)
    if found.guess is None:
        return best
    return found._replace(is_exact=best.is_exact)


@lru_cache(maxsize=4)
def rarities(words: WordList) -> dict[str, int]:
    """Each guess's rarity, in order from the most familiar word. Offensive words come last.

    Rarities are known only for English words of five letters, and any other word gets `RAREST`. An
    answer is at most `FAMILIAR`, except in a weighted list of such words.
    """
    classes = word_classes() if words.language in (None, "en") and words.length == 5 else {}
    # A weighted list may have even the rarest words among its answers.
    familiar_answers = set() if classes and words.is_weighted else set(words.answers)

    def rarity(word: str) -> int:
        word_class = classes.get(word)
        if word_class and word_class.is_avoided:
            return RAREST + 1
        listed_rarity = word_class.rarity if word_class else RAREST
        return min(listed_rarity, FAMILIAR if word in familiar_answers else RAREST)

    return dict(sorted(((word, rarity(word)) for word in words.guesses), key=itemgetter(1)))
