"""Asking a bot for its moves, and checking that it gives the same ones when asked again.

Games that have had the same colours so far are at one `Stage`. `Player.advance` plays them together
until they end or their colours differ. This is all that a worker thread or process does: `Run`, in
runner.py, hands out the stages and keeps the results.
"""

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

# Asking just once more would miss a bot that is only rarely random, or that counts its games. So a
# quick one is asked as often as it can answer in a moment.
_MOST_REPEATS = 500
_SECONDS_FOR_REPEATS = 0.003


class ReplyChanged(Exception):
    """A bot gave another reply when it was asked again, so its games cannot share a position."""


class Stage(NamedTuple):
    """A position without its rules, and the answers whose games have reached it."""

    history: tuple[Feedback, ...]
    candidates: tuple[str, ...]
    answers: Sequence[str]

    @staticmethod
    def at(position: Position, answers: Sequence[str]) -> "Stage":
        """The stage of these answers' games, which have all reached this position."""
        return Stage(position.history, position.candidates, answers)


class Advance(NamedTuple):
    """How far a group of games went together: to their end, to a fault, or to where they split."""

    reached: Stage
    branches: Sequence[Stage] = ()  # if they split, a stage for each pattern of the next guess
    fault: StrategyError | None = None


@dataclass
class Player:
    """A bot with the position that its games start from. It plays them a stage at a time."""

    name: str
    strategy: Strategy
    start: Position
    openers: Sequence[str] = ()  # fixed first guesses, played before the bot is asked
    is_adversarial: bool = False  # the adversary gives the colours, and not a fixed answer

    def __post_init__(self) -> None:
        self.last_asked = self.start  # the position to report after a timeout
        self.is_stopped = False  # a game in another thread then asks for no more moves

    def __getstate__(self) -> dict[str, object]:
        """The state to pickle, with the start position as bytes that are made only once.

        A process is sent the player for every stage. This lets it unpack the word list only once.
        """
        return {**vars(self), "start": self._pickled_start, "last_asked": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, start=_cached_unpickle(state["start"]))

    @cached_property
    def _pickled_start(self) -> bytes:
        return pickle.dumps(self.start)

    def advance(self, stage: Stage) -> Advance:
        """Play a stage's games until they end or split, the bot fails, or the player is stopped.

        The bot's StrategyError is returned as the result's `fault`, and is not raised.
        """
        while not self.is_stopped:
            position = self._position_at(stage)
            if self._is_over(position):
                break
            try:
                branches = self._stages_after(position, stage.answers, self._next_guess(position))
            except StrategyError as fault:
                return Advance(stage, fault=fault)
            if len(branches) > 1:
                return Advance(stage, branches)
            (stage,) = branches
        return Advance(stage)

    def ask_backwards(self, history: tuple[Feedback, ...]) -> None:
        """Ask a game's positions again, the last first. Raises ReplyChanged if a reply differs.

        A bot with a memory gives itself away, since it has seen the later clues. Its first move is
        left out, as that is the slowest to work out.
        """
        for turn in reversed(self._bot_turns(history)[1:]):
            self._require_reply(self._position_after(history[:turn]), history[turn].word)

    def play_again(self, history: tuple[Feedback, ...], *, ends_in_a_fault: bool) -> None:
        """Ask a game's positions again from its start. Raises ReplyChanged if a reply differs.

        A quick bot is asked many times for each. With `ends_in_a_fault`, it must also fail again
        after the last row.
        """
        for turn in self._bot_turns(history):
            position = self._position_after(history[:turn])
            deadline = time.perf_counter() + _SECONDS_FOR_REPEATS
            for _ in range(_MOST_REPEATS):
                self._require_reply(position, history[turn].word)
                if time.perf_counter() > deadline:
                    break
        if ends_in_a_fault:
            self._require_reply(self._position_after(history), None)

    def words_played(self, history: Sequence[Feedback]) -> tuple[str, ...]:
        """The words in a history that were played after the start position."""
        return tuple(row.word for row in history[len(self.start.history) :])

    def _bot_turns(self, history: Sequence[Feedback]) -> range:
        """The indexes of the rows that the bot chose: those after the start and the openers."""
        return range(len(self.start.history) + len(self.openers), len(history))

    def _require_reply(self, position: Position, word: str | None) -> None:
        """Raise ReplyChanged unless the bot plays `word` here. With None, it must fail instead."""
        try:
            reply = None if self.is_stopped else self._next_guess(position)
        except StrategyError:
            reply = None
        if reply != word:
            raise ReplyChanged

    def _position_after(self, history: tuple[Feedback, ...]) -> Position:
        """The position that a history leads to, with its candidates worked out afresh."""
        candidates = fitting(self.start.candidates, history[len(self.start.history) :])
        return self._position_at(Stage(history, candidates, ()))

    def _position_at(self, stage: Stage) -> Position:
        """A stage as a position, under the rules of the start."""
        if stage.history == self.start.history:
            return self.start
        return Position.under(self.start.rules, stage.history, stage.candidates)

    def _is_over(self, position: Position) -> bool:
        """Whether a game is won or lost, or has no limit and has gone on for too long."""
        has_no_limit = position.max_guesses is None
        is_stuck = has_no_limit and len(self.words_played(position.history)) == MOST_GUESSES
        return position.status is not Status.PLAYING or is_stuck

    def _next_guess(self, position: Position) -> str:
        """The next fixed opener if one is left, or else the bot's move."""
        self.last_asked = position
        turn = len(self.words_played(position.history))
        if turn < len(self.openers):
            return position.checked(self.openers[turn], failing="cannot always be played")
        return ask(self.strategy, position, self.name)

    def _stages_after(self, position: Position, answers: Sequence[str], guess: str) -> list[Stage]:
        """Split the answers by the colours that they give this guess, into a stage for each.

        Against the adversary, `answers` is ignored, and the one stage is that of its reply.
        """
        if self.is_adversarial:
            reply = Adversary().reply(position, guess)
            return [Stage.at(reply, [Adversary().answer(reply)])]
        if len(answers) == 1:
            marks = mark_letters(split_letters(guess), split_letters(answers[0]))
            return [Stage.at(_next_position(position, guess, marks), answers)]
        outcomes = {outcome.history[-1].marks: outcome for outcome in position.outcomes(guess)}
        if answers == position.candidates:  # then the outcomes have already grouped them
            return [Stage.at(outcome, outcome.candidates) for outcome in outcomes.values()]
        letters = split_letters(guess)
        groups = defaultdict(list)
        for answer in answers:
            groups[mark_letters(letters, split_letters(answer))].append(answer)
        # An answer that is not a candidate may give colours that no outcome has.
        return [
            Stage.at(outcomes.get(marks) or position.scored(guess, group[0]), group)
            for marks, group in groups.items()
        ]


@lru_cache(maxsize=4096)  # games that are played apart still meet the same rows
def _next_position(position: Position, guess: str, marks: tuple[Mark, ...]) -> Position:
    """The position after a guess gets these marks, found without working out its other outcomes."""
    row = Feedback(guess, marks, position.words.alphabet)
    if position.history:
        candidates = fitting(position.candidates, [row])
    else:
        candidates = _word_index(position).fitting(row)
    return Position.under(position.rules, (*position.history, row), candidates)


@lru_cache(maxsize=2)
def _word_index(start: Position) -> WordIndex:
    """An index of an empty board's candidates, which are too many to mark for every game."""
    return WordIndex(start.candidates)


@lru_cache(maxsize=2)
def _cached_unpickle(pickled: bytes) -> object:
    return pickle.loads(pickled)
