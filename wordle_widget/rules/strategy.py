"""A bot, and asking it for one move."""

from collections.abc import Callable

from wordle_widget.display.text import printable
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.rules.position import Position

Strategy = Callable[[Position], str]  # a bot: it is given a position, and returns its guess

# Where a game has no limit, a bot that has not won by now is taken to be going in circles.
MOST_GUESSES = 100


class StrategyError(ValueError):
    """A `ValueError`: a bot raised, ran out of time, or chose something that cannot be played.

    Parameters
    ----------
    message : str
        What it did.
    position : Position
        Where. It is kept as an attribute.

    Attributes
    ----------
    scorecard : Scorecard, Comparison or None
        From `benchmark`, the games that were finished, if any.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> try:
    ...     ww.benchmark(lambda position: "crnae")
    ... except ww.StrategyError as fault:
    ...     fault.position.history
    ()
    """

    scorecard: object = None

    def __init__(self, message: str, position: Position) -> None:
        super().__init__(message, position)
        self.position = position

    def __str__(self) -> str:
        return printable(f"{self.args[0]}, in {self.position!r}")


def ask(strategy: Strategy, position: Position, name: str = "") -> str:
    """Ask a bot for its next guess. It is a `StrategyError` if the bot fails or breaks a rule."""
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
    """A bot's name for messages: its function's, or else its class's."""
    return str(getattr(strategy, "__name__", type(strategy).__name__))
