"""Why a move or an argument was refused. The board shows these messages to players."""


class Refusal(ValueError):
    """What was asked cannot be done, through no fault of the program."""


class InvalidGuess(Refusal):
    """The word may not be played here. It cost no turn."""


class GameOver(Refusal):
    """The game has ended, so there is no move to make."""


def require_count(name: str, value: object) -> None:
    """For an argument that is at least 1, or None for no limit."""
    if value is None:
        return
    if isinstance(value, bool) or not isinstance(value, int):
        raise TypeError(f"{name} must be a whole number or None, not {value!r}")
    if value < 1:
        raise ValueError(f"{name} must be at least 1, not {value}")
