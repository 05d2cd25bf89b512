"""Playing a strategy against every answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import overload

from wordle_widget.analysis.scorecard import Comparison, Scorecard
from wordle_widget.analysis.solution import Solution
from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import printable
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.position import Position, Status
from wordle_widget.words.word_list import WordList

Strategy = Callable[[Position], str]
Strategies = Mapping[str, Strategy] | Iterable[Strategy]

# Where a game has no limit, a bot that has not won by now is taken to be going in circles.
MOST_GUESSES = 100


class StrategyError(ValueError):
    """A strategy raised, or chose something that cannot be played, in `position`."""

    def __init__(self, message: str, position: Position) -> None:
        super().__init__(message, position)
        self.position = position

    def __str__(self) -> str:
        return printable(f"{self.args[0]}, in {self.position!r}")


def ask(strategy: Strategy, position: Position) -> str:
    """The strategy's move, checked."""
    try:
        word = strategy(position)
    except Exception as error:
        raise StrategyError(f"{_name_of(strategy)} raised {error!r}", position) from error
    try:
        return position.checked(word)
    except (InvalidGuess, TypeError) as refusal:
        raise StrategyError(f"{_name_of(strategy)} chose {word!r}: {refusal}", position) from None


@overload
def benchmark(
    strategy: Strategy,
    *,
    words: WordList | None = None,
    mode: str = "normal",
    first: str | None = None,
    max_guesses: int | None = 6,
    start: Position | Game | None = None,
) -> Scorecard: ...
@overload
def benchmark(
    strategy: Strategies,
    *,
    words: WordList | None = None,
    mode: str = "normal",
    first: str | None = None,
    max_guesses: int | None = 6,
    start: Position | Game | None = None,
) -> Comparison: ...
def benchmark(
    strategy: Strategy | Strategies,
    *,
    words: WordList | None = None,
    mode: str = "normal",
    first: str | None = None,
    max_guesses: int | None = 6,
    start: Position | Game | None = None,
) -> Scorecard | Comparison:
    """Play a strategy against every answer, asking it once for each position that comes up.

    A list of strategies, or a mapping from names to strategies, compares them. `first` fixes the
    first guess. `start` plays on from a position or a game, under its rules.

    >>> benchmark(lambda position: position.candidates[0], words=WordList(["cat", "cot"])).total
    3
    """
    position = Position(words, mode=mode, max_guesses=max_guesses)
    if start is not None:
        if (words, mode, max_guesses) != (None, "normal", 6):
            raise TypeError("words, mode and max_guesses cannot be given with start")
        position = position_in_play(start)
    if callable(strategy):
        return _play_all(_name_of(strategy), strategy, position, first)
    named = _named(strategy)
    with progress_bar("Comparing", len(named), "strategy") as progress:
        scorecards = []
        for name, each in named:
            scorecards.append(_play_all(name, each, position, first))
            progress.advance()
    return Comparison(scorecards)


def _play_all(name: str, strategy: Strategy, start: Position, first: str | None) -> Scorecard:
    played: dict[str, tuple[str, ...]] = {}
    waiting = [start]
    with progress_bar(name, len(start.candidates), "answer") as progress:
        while waiting:
            position = waiting.pop()
            rows = position.history[len(start.history) :]
            is_stuck = position.max_guesses is None and len(rows) == MOST_GUESSES
            if position.status is Status.PLAYING and not is_stuck:
                guess = ask(strategy, position) if rows or first is None else first
                waiting += position.outcomes(guess)
                progress.advance(0)
            else:
                played |= dict.fromkeys(position.candidates, tuple(row.word for row in rows))
                progress.advance(len(position.candidates))
    return Scorecard(name, {answer: played[answer] for answer in start.candidates}, start)


def _named(strategies: Strategies) -> list[tuple[str, Strategy]]:
    if isinstance(strategies, Mapping):
        named = [(str(name), each) for name, each in strategies.items()]
    else:
        listed = strategies if isinstance(strategies, Iterable) else ()
        named = [(_name_of(each), each) for each in listed]
    if not named or not all(callable(each) for _, each in named):
        raise TypeError(
            "Expected a function from a Position to a word, or a list or dict of such functions"
        )
    uses = Counter(name for name, _ in named)
    return [
        (f"{name} {number}" if uses[name] > 1 else name, each)
        for number, (name, each) in enumerate(named, 1)
    ]


def _name_of(strategy: object) -> str:
    if isinstance(strategy, Solution):
        return f"solution from {strategy.position.words.spelling(strategy.guess)}"
    return str(getattr(strategy, "__name__", type(strategy).__name__))
