"""Which mode a board plays in, and when a choice of mode takes effect."""

from typing import TypedDict

from wordle_widget.games.events import CaughtUp, Event, Guessed, ModeChanged, Restarted
from wordle_widget.games.game import Game
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Status


class Modes(TypedDict):
    played: Mode  # the badge's
    chosen: Mode  # the gear's


class BoardMode:
    """The game owns the mode. All that is kept here is a choice that it cannot take yet.

    The player's setting waits for a first move on the board, so that scripts never meet it. A mode
    that is chosen after the end waits for the next game or a replay.
    """

    def __init__(self, setting: Mode) -> None:
        self._setting = setting
        self._has_own_mode = False  # from code, which beats the setting
        self._after_the_end: Mode | None = None
        self.remark = ""

    def chosen(self, game: Game) -> Mode:
        """As code sees it. The next game will have it too."""
        return self._after_the_end or game.mode

    def played(self, game: Game) -> Mode:
        """What a guess that is typed now must obey."""
        return game.mode if self._has_own_mode or game.record.moves else self._setting

    def shown(self, game: Game) -> Modes:
        """As the player sees it. Once a game is over, the gear is about the next."""
        following = self.chosen(game) if self._has_own_mode else self._setting
        is_playing = game.status is Status.PLAYING
        return {
            "played": self.played(game),
            "chosen": self.played(game) if is_playing else following,
        }

    def choose_in_code(self, game: Game, mode: Mode) -> None:
        self._give(game, mode)
        self._has_own_mode = True

    def take_as_the_setting(self, mode: Mode) -> None:
        """The player chose it on this board."""
        self._setting, self._has_own_mode = mode, False

    def follow_the_setting(self, game: Game, mode: Mode) -> None:
        """The player chose it on another. What an earlier choice left here gives way."""
        self._setting = mode
        is_under_way = game.status is Status.PLAYING and bool(game.record.moves)
        if not (self._has_own_mode or is_under_way or self.chosen(game) is Mode.NORMAL):
            self._give(game, mode)

    def before_typed_guess(self, game: Game, word: str) -> None:
        if self.played(game) is not game.mode:
            game.position.checked(word)  # a refused word is no first move
            game.mode = self.played(game)

    def on_new_game(self, *, has_own_mode: bool) -> None:
        self._has_own_mode |= has_own_mode
        self._after_the_end, self.remark = None, ""

    def on_event(self, game: Game, event: Event | None) -> None:
        match event:
            case ModeChanged(mode):
                self._has_own_mode |= mode is not self._setting
                self._after_the_end, self.remark = None, ""
            case Guessed() if len(game.guesses) == 1 and self._misses_the_setting(game):
                self.remark = f"This game is in {game.mode} mode, since a cell made its first move."
            case CaughtUp():
                self.on_new_game(has_own_mode=False)
            case Restarted():
                self.remark = ""
                self._give(game, self.chosen(game))

    def _misses_the_setting(self, game: Game) -> bool:
        return not self._has_own_mode and game.mode is not self._setting

    def _give(self, game: Game, mode: Mode) -> None:
        is_playing = game.status is Status.PLAYING
        if is_playing:
            game.mode = mode
        self._after_the_end = None if is_playing else mode
