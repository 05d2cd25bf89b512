"""What a game keeps from its player: how it is chosen, and how it replies to a guess.

There are three kinds of secret: `FixedAnswer`, `Adversary` and `SeveralAnswers`. Each has `boards`,
which gives a one-board secret for each board. The first two are those one-board secrets, and have
the same methods, so a game need not know which it has.

To draw an answer is to pick it from the word list, at random or by a seed.
"""

import datetime
import random
from bisect import bisect_left
from collections.abc import Set
from dataclasses import dataclass, field, replace
from itertools import accumulate

from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.rules.feedback import WORST_TO_BEST, Mark
from wordle_widget.rules.position import Position
from wordle_widget.rules.rules import Rules
from wordle_widget.support.seeds import Seed, checked_seed, next_seed
from wordle_widget.words.limits import length_objection
from wordle_widget.words.word_list import WordList


@dataclass(frozen=True)
class Adversary:
    """The secret of an Absurdle game. It has no answer, and gives away as little as it can."""

    # Every secret has these attributes, though an adversary has nothing to put in them.
    word = seed = date = number = None
    is_random = False

    usual_rows = 1  # to show at first, in a game with no limit on guesses

    @property
    def boards(self) -> tuple["Adversary", ...]:
        """The secret of each board: just this one."""
        return (self,)

    def words_in_play(self, words: WordList) -> WordList:
        """The word list that the board uses: the given one, unchanged."""
        return words

    def reply(self, position: Position, guess: str) -> Position:
        """The position after a guess, with the colours that help the player least."""
        return min(position.outcomes(guess), key=_helpfulness)

    def answer(self, end: Position) -> str:
        """The word to reveal when the game ends: the first that still fits."""
        return end.candidates[0]

    def successor(self, _rules: Rules) -> "Adversary":
        """The next game's secret, which is the same adversary."""
        return self


def _helpfulness(outcome: Position) -> tuple[int, int, int, list[int]]:
    """A sort key for how much a reply helps the player. The adversary chooses the lowest.

    Lowest is the most answers left, then the fewest greens, and then the fewest yellows.
    """
    marks = outcome.history[-1].marks
    # Compared from the left, the row whose first clue comes last is the least.
    ranks = [WORST_TO_BEST.index(mark) for mark in marks]
    return -len(outcome.candidates), marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), ranks


@dataclass(frozen=True, repr=False)
class FixedAnswer:
    """A secret that is one word: given, drawn at random or from a seed, or set for a date."""

    word: str
    seed: Seed | None = None
    is_random: bool = False  # drawn with no seed, so the game may count in the statistics
    date: datetime.date | None = None  # a daily's
    number: int | None = None  # a daily's
    # The answers of the games before this one, which `successor` avoids.
    earlier: frozenset[str] = field(default=frozenset(), compare=False)

    usual_rows = 6  # to show at first, in a game with no limit on guesses

    @staticmethod
    def chosen(rules: Rules, answer: str | None = None, seed: Seed | None = None) -> "FixedAnswer":
        """The secret for a game's arguments: the given answer, checked, or a newly drawn one.

        An answer must be a valid guess, and cannot come with a seed.
        """
        if answer is None:
            seed = checked_seed(seed)
            return FixedAnswer(_draw(rules.words, seed), seed, is_random=seed is None)
        if seed is not None:
            raise ValueError("Give an answer or a seed, not both")
        try:
            return FixedAnswer(
                Position.under(rules).checked(answer, failing="cannot be the answer")
            )
        except InvalidGuess as refusal:
            advice = _advice_on_unlisted_answer(answer)
            raise InvalidGuess(f"{refusal}{advice}", refusal.reason) from None

    @property
    def boards(self) -> tuple["OneBoardSecret", ...]:
        """The secret of each board: just this one."""
        return (self,)

    def words_in_play(self, words: WordList) -> WordList:
        """The word list that the board uses: the given one, with this answer added if need be."""
        return words.with_answer(self.word)

    def reply(self, position: Position, guess: str) -> Position:
        """The position after a guess has been marked against this answer."""
        return position.scored(guess, self.word)

    def answer(self, _end: Position) -> str:
        """The word to reveal when the game ends."""
        return self.word

    def successor(self, rules: Rules) -> "FixedAnswer":
        """The next game's secret, which follows from the seed if there is one.

        With no seed, no word comes again until all have come, and none comes twice running.
        """
        if self.seed is not None:
            return FixedAnswer.chosen(rules, seed=next_seed(self.seed))
        answers = rules.words.drawable
        earlier = excluded = self.earlier | {self.word}
        if earlier.issuperset(answers):  # every word has had its turn, so start again
            earlier = frozenset()
            excluded = frozenset([self.word] if len(answers) > 1 else [])
        return FixedAnswer(_draw(rules.words, None, excluded), is_random=True, earlier=earlier)


@dataclass(frozen=True, repr=False)
class SeveralAnswers:
    """The secret of a `MultiGame`: a word for each board."""

    words: tuple[str, ...]
    seed: Seed | None = None
    is_random: bool = False  # drawn with no seed, so the game may count in the statistics
    date: datetime.date | None = None  # a daily's
    number: int | None = None  # a daily's

    @staticmethod
    def drawn(words: WordList, boards: int, seed: Seed | None) -> "SeveralAnswers":
        """Draw a different answer for each board. Raises ValueError if the list has too few."""
        if len(words.drawable) < boards:
            raise ValueError(
                f"{boards} boards need {boards} different answers, "
                f"but the list has only {len(words.drawable)}"
            )
        drawn: list[str] = []
        for board in range(boards):
            board_seed = None if seed is None else f"{seed} {board}"
            drawn.append(_draw(words, board_seed, excluded=set(drawn)))
        return SeveralAnswers(tuple(drawn), seed, is_random=seed is None)

    @property
    def boards(self) -> tuple["OneBoardSecret", ...]:
        """The secret of each board."""
        return tuple(map(FixedAnswer, self.words))

    @property
    def word(self) -> str:
        """All the answers as one string, by which storage finds the attempts at a daily."""
        return " ".join(self.words)


OneBoardSecret = FixedAnswer | Adversary
Secret = OneBoardSecret | SeveralAnswers


def for_practice(secret: Secret) -> Secret:
    """The same secret, marked as neither random nor daily, to keep it out of the statistics."""
    if isinstance(secret, Adversary):
        return secret
    return replace(secret, is_random=False, date=None, number=None)


def _advice_on_unlisted_answer(answer: str) -> str:
    """Text to add to the refusal of an answer, on how to play for it anyway.

    It is empty if no list could hold the word.
    """
    if not answer.isalpha() or length_objection(len(answer)):
        return ""
    return (
        f". To play for it, pass words=WordList([{answer!r}], bundled_guesses=True), "
        f"or use Game.from_challenge(challenge({answer!r}))"
    )


def _draw(words: WordList, seed: Seed | None, excluded: Set[str] = frozenset()) -> str:
    """Pick an answer at random or by a seed, in proportion to its weight if the list has weights.

    `excluded` must leave some answer to pick. A seed must give the same word in every release.
    """
    generator = random.SystemRandom() if seed is None else random.Random(seed)
    # random() is the one method whose results Python promises never to change.
    fraction = generator.random()
    answers = words.drawable
    if excluded:
        answers = [word for word in answers if word not in excluded]
    if (weights := words.weights) is None:
        return answers[int(fraction * len(answers))]
    running_totals = list(accumulate(weights[answer] for answer in answers))
    return answers[bisect_left(running_totals, fraction * running_totals[-1])]
