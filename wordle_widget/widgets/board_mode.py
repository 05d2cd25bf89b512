"""Which mode a board plays in, and when a choice of mode takes effect."""

from typing import TypedDict

from wordle_widget.games.events import CaughtUp, Event, ModeChanged, Restarted
from wordle_widget.games.game import Game
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Status


class Modes(TypedDict):
    played: Mode  # the badge's
    chosen: Mode  # the gear's


class BoardMode:
    """The game owns the mode. All that is kept here is a choice that it cannot take yet.

    A remembered mode waits for a first move on the board, so that scripts never meet it. One that
    is chosen after the end waits for the next game or a replay.
    """

    def __init__(self, remembered: Mode) -> None:
        self._waiting: Mode | None = None if remembered is Mode.NORMAL else remembered
        self._is_remembered = True

    def chosen(self, game: Game) -> Mode:
        """As code sees it. The next game will have it too."""
        return game.mode if self._is_remembered or self._waiting is None else self._waiting

    def shown(self, game: Game) -> Modes:
        """As the player sees it."""
        remembered = self._for_first_move(game)
        return {"played": remembered or game.mode, "chosen": remembered or self.chosen(game)}

    def choose(self, game: Game, mode: Mode) -> None:
        is_playing = game.status is Status.PLAYING
        if is_playing:
            game.mode = mode
        self._waiting, self._is_remembered = None if is_playing else mode, False

    def before_typed_guess(self, game: Game, word: str) -> None:
        if remembered := self._for_first_move(game):
            game.position.checked(word)  # a refused word is no first move
            game.mode = remembered

    def on_new_game(self, *, has_own_mode: bool) -> None:
        if has_own_mode or not self._is_remembered:
            self._waiting = None

    def on_event(self, game: Game, event: Event | None) -> None:
        match event:
            case ModeChanged():
                self._waiting = None
            case CaughtUp():
                self.on_new_game(has_own_mode=False)
            case Restarted() if not self._is_remembered:
                self.choose(game, self.chosen(game))

    def _for_first_move(self, game: Game) -> Mode | None:
        return self._waiting if self._is_remembered and not game.record.moves else None
