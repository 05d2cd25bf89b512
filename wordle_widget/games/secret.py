"""What a game keeps from its player: how it is chosen, and how it replies to a guess."""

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
    """It gives away as little as it can."""

    word = seed = date = number = None
    is_random = False
    usual_rows = 1

    @property
    def boards(self) -> tuple["Adversary", ...]:
        return (self,)

    def words_in_play(self, listed: WordList) -> WordList:
        return listed

    def reply(self, position: Position, guess: str) -> Position:
        return min(position.outcomes(guess), key=_helpfulness)

    def answer(self, end: Position) -> str:
        return end.candidates[0]

    def successor(self, _rules: Rules) -> "Adversary":
        return self


def _helpfulness(outcome: Position) -> tuple[int, int, int, list[int]]:
    marks = outcome.history[-1].marks
    # Compared from the left, the row whose first clue comes last is the least.
    ranks = [WORST_TO_BEST.index(mark) for mark in marks]
    return -len(outcome.candidates), marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), ranks


@dataclass(frozen=True, repr=False)
class FixedAnswer:
    """A word that was given, drawn at random or from a seed, or set for a date."""

    word: str
    seed: Seed | None = None
    is_random: bool = False
    date: datetime.date | None = None
    number: int | None = None
    earlier: frozenset[str] = field(default=frozenset(), compare=False)  # in this run of games

    usual_rows = 6

    @staticmethod
    def chosen(rules: Rules, answer: str | None = None, seed: Seed | None = None) -> "FixedAnswer":
        if answer is None:
            seed = checked_seed(seed)
            return FixedAnswer(_draw(rules.words, seed), seed, seed is None)
        if seed is not None:
            raise ValueError("Give an answer or a seed, not both")
        try:
            return FixedAnswer(
                Position.under(rules).checked(answer, failing="cannot be the answer")
            )
        except InvalidGuess as refusal:
            raise InvalidGuess(f"{refusal}{_way_to_play(answer)}", refusal.reason) from None

    @property
    def boards(self) -> tuple["OneBoardSecret", ...]:
        return (self,)

    def words_in_play(self, listed: WordList) -> WordList:
        return listed.with_answer(self.word)

    def reply(self, position: Position, guess: str) -> Position:
        return position.scored(guess, self.word)

    def answer(self, _end: Position) -> str:
        return self.word

    def successor(self, rules: Rules) -> "FixedAnswer":
        """With no seed, no word comes again until all have come, and none twice running."""
        if self.seed is not None:
            return FixedAnswer.chosen(rules, seed=next_seed(self.seed))
        earlier = but = self.earlier | {self.word}
        if earlier.issuperset(answers := rules.words.drawable):
            earlier, but = frozenset(), frozenset([self.word] if answers[1:] else [])
        return FixedAnswer(_draw(rules.words, None, but), is_random=True, earlier=earlier)


@dataclass(frozen=True, repr=False)
class SeveralAnswers:
    """A word for each board of a `MultiGame`."""

    words: tuple[str, ...]
    seed: Seed | None = None
    is_random: bool = False
    date: datetime.date | None = None
    number: int | None = None

    @staticmethod
    def drawn(words: WordList, boards: int, seed: Seed | None) -> "SeveralAnswers":
        if len(words.drawable) < boards:
            raise ValueError(
                f"{boards} boards need {boards} different answers, "
                f"but the list has only {len(words.drawable)}"
            )
        drawn: list[str] = []
        for board in range(boards):
            drawn.append(_draw(words, None if seed is None else f"{seed} {board}", set(drawn)))
        return SeveralAnswers(tuple(drawn), seed, seed is None)

    @property
    def boards(self) -> tuple["OneBoardSecret", ...]:
        return tuple(map(FixedAnswer, self.words))

    @property
    def word(self) -> str:
        """The key by which storage finds a day's attempts."""
        return " ".join(self.words)


OneBoardSecret = FixedAnswer | Adversary
Secret = OneBoardSecret | SeveralAnswers


def for_practice(secret: Secret) -> Secret:
    """The same answers, as neither a random game's nor a daily's. Such a game never counts."""
    if isinstance(secret, Adversary):
        return secret
    return replace(secret, is_random=False, date=None, number=None)


def _way_to_play(answer: str) -> str:
    if not answer.isalpha() or length_objection(len(answer)):
        return ""
    return (
        f". To play for it, pass words=WordList([{answer!r}], bundled_guesses=True), "
        f"or use Game.from_challenge(challenge({answer!r}))"
    )


def _draw(words: WordList, seed: Seed | None, but: Set[str] = frozenset()) -> str:
    """`but` must leave some answer to draw."""
    # random() is the one method whose results Python promises never to change.
    point = (random.SystemRandom() if seed is None else random.Random(seed)).random()
    answers = [word for word in words.drawable if word not in but] if but else words.drawable
    if (chances := words.weights) is None:
        return answers[int(point * len(answers))]
    ends = list(accumulate(chances[answer] for answer in answers))
    return answers[bisect_left(ends, point * ends[-1])]
