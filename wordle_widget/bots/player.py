"""Asking a bot for its moves, and checking them. This is all that a worker does."""

import pickle
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from wordle_widget.bots.word_index import WordIndex
from wordle_widget.games.secret import Adversary
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.position import Position, Status, fitting
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.rules.strategy import MOST_GUESSES, Strategy, StrategyError, ask
from wordle_widget.words.letters import split_letters

# Asking once more would miss rare dice, and a bot that counts its games. So a quick one is asked
# as often as it can answer in a moment.
_MOST_REPEATS, _SECONDS_FOR_REPEATS = 500, 0.003


class Unsteady(Exception):
    """A bot gave another reply when it was asked again, so its games cannot share a position."""


class Stage(NamedTuple):
    """A position without its rules, and the answers whose games have reached it."""

    history: tuple[Feedback, ...]
    candidates: tuple[str, ...]
    answers: Sequence[str]

    @staticmethod
    def at(position: Position, answers: Sequence[str]) -> "Stage":
        return Stage(position.history, position.candidates, answers)


class Advance(NamedTuple):
    """How far some games went together: to their end, to a fault, or to where they part."""

    reached: Stage
    parts: Sequence[Stage] = ()
    fault: StrategyError | None = None


@dataclass
class Player:
    name: str
    strategy: Strategy
    start: Position
    openers: Sequence[str] = ()
    meets_the_adversary: bool = False

    def __post_init__(self) -> None:
        self.latest = self.start  # where it was last asked
        self.is_stopped = False  # a game in another thread then asks for no more moves

    def __getstate__(self) -> dict[str, object]:
        """A process is sent the player for every stage, and unpacks its word list only once."""
        return {**vars(self), "start": self._pickled_start, "latest": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, start=_unpickled(state["start"]))

    @cached_property
    def _pickled_start(self) -> bytes:
        return pickle.dumps(self.start)

    def advance(self, stage: Stage) -> Advance:
        while not (self.is_stopped or self._is_over(position := self._position_at(stage))):
            try:
                parts = self._replies(position, stage.answers, self._guess(position))
            except StrategyError as fault:
                return Advance(stage, fault=fault)
            if len(parts) > 1:
                return Advance(stage, parts)
            (stage,) = parts
        return Advance(stage)

    def ask_backwards(self, history: tuple[Feedback, ...]) -> None:
        """Ask a game's positions again, the last first. Raises Unsteady if a reply differs.

        A bot with a memory then knows too much. The first is left out, as it is the dearest.
        """
        for turn in reversed(self._turns(history)[1:]):
            self._require_reply(self._position_after(history[:turn]), history[turn].word)

    def play_again(self, history: tuple[Feedback, ...], *, ends_in_a_fault: bool) -> None:
        """Ask a game's positions again from its start. Raises Unsteady if a reply differs."""
        for turn in self._turns(history):
            position = self._position_after(history[:turn])
            end = time.perf_counter() + _SECONDS_FOR_REPEATS
            for _ in range(_MOST_REPEATS):
                self._require_reply(position, history[turn].word)
                if time.perf_counter() > end:
                    break
        if ends_in_a_fault:
            self._require_reply(self._position_after(history), None)

    def played(self, history: Sequence[Feedback]) -> tuple[str, ...]:
        return tuple(row.word for row in history[len(self.start.history) :])

    def _turns(self, history: Sequence[Feedback]) -> range:
        """The rows that the bot chose."""
        return range(len(self.start.history) + len(self.openers), len(history))

    def _require_reply(self, position: Position, word: str | None) -> None:
        """None stands for a fault."""
        try:
            reply = None if self.is_stopped else self._guess(position)
        except StrategyError:
            reply = None
        if reply != word:
            raise Unsteady

    def _position_after(self, history: tuple[Feedback, ...]) -> Position:
        candidates = fitting(self.start.candidates, history[len(self.start.history) :])
        return self._position_at(Stage(history, candidates, ()))

    def _position_at(self, stage: Stage) -> Position:
        if stage.history == self.start.history:
            return self.start
        return Position.under(self.start.rules, stage.history, stage.candidates)

    def _is_over(self, position: Position) -> bool:
        is_stuck = (
            position.max_guesses is None and len(self.played(position.history)) == MOST_GUESSES
        )
        return position.status is not Status.PLAYING or is_stuck

    def _guess(self, position: Position) -> str:
        turn, self.latest = len(self.played(position.history)), position
        if turn < len(self.openers):
            return position.checked(self.openers[turn], failing="cannot always be played")
        return ask(self.strategy, position, self.name)

    def _replies(self, position: Position, answers: Sequence[str], guess: str) -> list[Stage]:
        if self.meets_the_adversary:
            reply = Adversary().reply(position, guess)
            return [Stage.at(reply, [Adversary().answer(reply)])]
        if len(answers) == 1:
            marks = mark_letters(split_letters(guess), split_letters(answers[0]))
            return [Stage.at(_after(position, guess, marks), answers)]
        outcomes = {outcome.history[-1].marks: outcome for outcome in position.outcomes(guess)}
        if answers == position.candidates:
            return [Stage.at(outcome, outcome.candidates) for outcome in outcomes.values()]
        groups, letters = defaultdict(list), split_letters(guess)
        for answer in answers:
            groups[mark_letters(letters, split_letters(answer))].append(answer)
        return [
            Stage.at(outcomes.get(marks) or position.scored(guess, those[0]), those)
            for marks, those in groups.items()
        ]


@lru_cache(maxsize=4096)  # games that are played apart still meet the same rows
def _after(position: Position, guess: str, marks: tuple[Mark, ...]) -> Position:
    """One game's next position. It needs only its own group, and not all that the guess makes."""
    row = Feedback(guess, marks, position.words.alphabet)
    if position.history:
        candidates = fitting(position.candidates, [row])
    else:
        candidates = _sieve_of(position).fitting(row)
    return Position.under(position.rules, (*position.history, row), candidates)


@lru_cache(maxsize=2)
def _sieve_of(start: Position) -> WordIndex:
    return WordIndex(start.candidates)


_unpickled = lru_cache(maxsize=2)(pickle.loads)
