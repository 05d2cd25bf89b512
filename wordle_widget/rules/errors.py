"""Why a move was refused. The messages are written for players, and the board shows them."""


class InvalidGuess(ValueError):
    """The word may not be played here. It cost no turn."""


class GameOver(ValueError):
    """The game has ended, so there is no move to make."""
