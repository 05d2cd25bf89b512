"""Which mode a board plays in, and when a choice of mode takes effect."""

from typing import TypedDict

from wordle_widget.games.base import BaseGame
from wordle_widget.games.events import CaughtUp, Event, Guessed, ModeChanged, Restarted, Undone
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.modes import MODE_NAMES, Mode
from wordle_widget.rules.position import Status
from wordle_widget.storage.settings import Settings


class Modes(TypedDict):
    played: Mode  # the badge's
    chosen: Mode  # the gear's


class BoardMode:
    """The rules by which a game's mode and the player's setting meet.

    The game owns its mode, and `Settings` the player's. That waits for a first move on the board,
    so that scripts never meet it. A choice on this very board is given to its game at once, as
    setting the trait is. All that is kept here is a mode that was chosen after the end, which waits
    for the next game or a replay.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._after_the_end: Mode | None = None
        self.remark = ""

    @property
    def _setting(self) -> Mode:
        return Mode(self._settings.choice("mode"))

    @property
    def _is_set_in_code(self) -> bool:
        return "mode" in self._settings.set_in_code

    def chosen(self, game: BaseGame) -> Mode:
        """The mode that code sees. The next game will have it too."""
        return self._after_the_end or game.mode

    def played(self, game: BaseGame) -> Mode:
        """The mode that a guess must obey if it is typed now."""
        return game.mode if self._is_set_in_code or game.record.moves else self._setting

    def shown(self, game: BaseGame) -> Modes:
        """The modes for the badge and the gear. After the end, the gear has the next game's."""
        played = self.played(game)
        following = self.chosen(game) if self._is_set_in_code else self._setting
        return {"played": played, "chosen": played if game.status is Status.PLAYING else following}

    def choose(self, game: BaseGame, mode: Mode) -> None:
        """Set the mode on this board, over the player's setting."""
        self._give(game, mode)
        self._settings.set_in_code.add("mode")

    def follow_the_setting(self, game: BaseGame) -> None:
        """Drop an earlier choice on this board for one on another, which a cell must not meet."""
        is_under_way = game.status is Status.PLAYING and bool(game.record.moves)
        if not (self._is_set_in_code or is_under_way or self.chosen(game) is Mode.NORMAL):
            self._give(game, Mode.NORMAL)
            self._settings.set_in_code.discard("mode")  # `on_event` took that change for a cell's

    def before_typed_guess(self, game: BaseGame, word: str) -> None:
        if self.played(game) is not game.mode:
            game.positions[0].checked(word)  # a refused word is no first move
            game.mode = self.played(game)

    def start_afresh(self, *, has_own_mode: bool) -> None:
        if has_own_mode:
            self._settings.set_in_code.add("mode")
        self._after_the_end, self.remark = None, ""

    def on_event(self, game: BaseGame, event: Event) -> None:
        match event:
            case ModeChanged(mode):
                self.start_afresh(has_own_mode=mode is not self._setting)
            case Guessed() if len(game.guesses) == 1 and self._misses_the_setting(game):
                self.remark = phrase(
                    "This game is in {mode} mode, since a cell made its first move.",
                    mode=MODE_NAMES[game.mode],
                )
            case CaughtUp():
                self.start_afresh(has_own_mode=False)
            case Undone():  # the game is on again, in its own mode
                self._after_the_end = None
                self.remark = self.remark if game.guesses else ""
            case Restarted():
                self.remark = ""
                self._give(game, self.chosen(game))

    def _misses_the_setting(self, game: BaseGame) -> bool:
        return not self._is_set_in_code and game.mode is not self._setting

    def _give(self, game: BaseGame, mode: Mode) -> None:
        is_playing = game.status is Status.PLAYING
        if is_playing:
            game.mode = mode
        self._after_the_end = None if is_playing else mode
