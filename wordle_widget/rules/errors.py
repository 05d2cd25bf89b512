"""Why a move was refused. The board shows these messages to players."""

from typing import Literal

Reason = Literal["not_a_letter", "wrong_length", "not_in_list", "breaks_mode", "other"]


class Refusal(ValueError):
    """The error for a request that cannot be met, through no fault of the program."""


class InvalidGuess(Refusal):
    """A `ValueError`: the word may not be played here. It cost no turn.

    Parameters
    ----------
    message : str
        The sentence that a player sees.
    reason : str
        Kept as an attribute. It is the first that applies of "not_a_letter", "wrong_length",
        "not_in_list" and "breaks_mode". In the Jumble it is "other".

    Examples
    --------
    >>> import wordle_widget as ww
    >>> try:
    ...     ww.Game().guess("cat")
    ... except ww.InvalidGuess as refusal:
    ...     refusal.reason
    'wrong_length'
    """

    def __init__(self, message: str = "", reason: Reason = "other") -> None:
        super().__init__(message)
        self.reason = reason


class NoAnswerFits(Refusal):
    """The error for clues that rule out every answer."""


class GameOver(Refusal):
    """A `ValueError`: the game has ended, so there is no move to make.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> game = ww.Game("those")
    >>> game.give_up()
    >>> try:
    ...     game.guess("those")
    ... except ww.GameOver as refusal:
    ...     print(refusal)
    The game is over: it was lost
    """
