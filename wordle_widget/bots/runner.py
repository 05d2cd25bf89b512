"""Asking a bot for its moves, checking them, and playing its games."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import printable
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.support.time_limits import Overdue, within
from wordle_widget.words.letters import split_letters

Strategy = Callable[[Position], str]
Games = dict[str, tuple[str, ...]]

# Where a game has no limit, a bot that has not won by now is taken to be going in circles.
MOST_GUESSES = 100


class StrategyError(ValueError):
    """A strategy raised, or chose something that cannot be played, in `position`."""

    def __init__(self, message: str, position: Position) -> None:
        super().__init__(message, position)
        self.position = position

    def __str__(self) -> str:
        return printable(f"{self.args[0]}, in {self.position!r}")


def ask(strategy: Strategy, position: Position, name: str = "") -> str:
    """The strategy's move, checked."""
    name = name or name_of(strategy)
    try:
        word = strategy(position)
    except (Exception, SystemExit) as error:
        raise StrategyError(f"{name} raised {error!r}", position) from error
    try:
        return position.checked(word)
    except (InvalidGuess, TypeError) as refusal:
        raise StrategyError(f"{name} chose {word!r}: {refusal}", position) from None


def name_of(strategy: object) -> str:
    return str(getattr(strategy, "__name__", type(strategy).__name__))


@dataclass
class Run:
    name: str
    strategy: Strategy
    start: Position
    openers: Sequence[str]

    def __post_init__(self) -> None:
        self._latest, self._is_stopped = self.start, False
        self._outcomes = lru_cache(maxsize=256)(_outcomes)  # games share their first rows

    def play(self, answers: Sequence[str], *, each_game: bool, timeout: float | None) -> Games:
        def play_all() -> Games:
            games: Games = {}
            with progress_bar(self.name, len(answers), "answer") as progress:
                waiting = [
                    (self.start, x)
                    for x in ([[x] for x in answers[::-1]] if each_game else [answers])
                ]
                while waiting and not self._is_stopped:
                    position, those = waiting.pop()
                    if guess := self._next_guess(position):
                        waiting += self._replies(position, guess, those)
                    else:
                        rows = position.history[len(self.start.history) :]
                        games |= dict.fromkeys(those, tuple(row.word for row in rows))
                    progress.advance(len(games) - progress.done)
            return games

        try:
            games = play_all() if timeout is None else within(timeout, play_all)
        except Overdue:
            if timeout is None:  # the limit is the caller's
                raise
            late = f"{self.name} timed out: it took over {timeout:g} seconds"
            raise StrategyError(late, self._latest) from None
        finally:
            self._is_stopped = True
        return {answer: games[answer] for answer in answers}

    def _next_guess(self, position: Position) -> str | None:
        """None once the game is over."""
        turn, self._latest = len(position.history) - len(self.start.history), position
        is_stuck = position.max_guesses is None and turn == MOST_GUESSES
        if position.status is not Status.PLAYING or is_stuck:
            return None
        if turn < len(self.openers):
            return position.checked(self.openers[turn], failing="cannot always be played")
        try:
            return ask(self.strategy, position, self.name)
        except StrategyError:
            if position.candidates:
                raise
            return None  # it believes in no word that fits, so this game is lost

    def _replies(
        self, position: Position, guess: str, answers: Sequence[str]
    ) -> list[tuple[Position, Sequence[str]]]:
        outcomes = self._outcomes(position, guess)
        if answers is position.candidates:
            return [(outcome, outcome.candidates) for outcome in outcomes.values()]
        groups, letters = defaultdict(list), split_letters(guess)
        for answer in answers:
            groups[mark_letters(letters, split_letters(answer))].append(answer)
        return [
            (outcomes.get(marks) or position.scored(guess, those[0]), those)
            for marks, those in groups.items()
        ]


def _outcomes(position: Position, guess: str) -> dict[tuple[Mark, ...], Position]:
    return {outcome.history[-1].marks: outcome for outcome in position.outcomes(guess)}
