"""Why a move was refused. The board shows these messages to players."""

from typing import Literal

Reason = Literal["not_a_letter", "wrong_length", "not_in_list", "breaks_mode", "other"]


class Refusal(ValueError):
    """What was asked cannot be done, through no fault of the program."""


class InvalidGuess(Refusal):
    """The word may not be played here. It cost no turn. `reason` is for programs to tell why."""

    def __init__(self, message: str = "", reason: Reason = "other") -> None:
        super().__init__(message)
        self.reason = reason


class NoAnswerFits(Refusal):
    """Some clues rule out every answer."""


class GameOver(Refusal):
    """The game has ended, so there is no move to make."""
