"""Which mode a board plays in, and when a choice of mode takes effect.

A mode (normal, hard or ultra) can come from three places:

- Code, as in `Wordle(mode="hard")` or `w.mode = "hard"`. The game takes it at once, and it
  overrules the player's setting.
- The player, in this board's settings panel. The game takes it at once, as when the trait is set,
  and it becomes the player's setting.
- The player's setting, chosen on another board or another day. The game takes it only when its
  first move is typed on the board, so that a script runs the same for everyone.

While "mode" is in `Settings.set_in_code`, the board ignores the player's setting. Code and the
settings panel both reach `choose`, which puts it there. For the panel, the widget then calls
`Settings.remember`, which takes it out again.
"""

from typing import TypedDict

from wordle_widget.games.base import BaseGame
from wordle_widget.games.events import CaughtUp, Event, Guessed, ModeChanged, Restarted, Undone
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.modes import MODE_NAMES, Mode
from wordle_widget.rules.position import Status
from wordle_widget.storage.settings import Settings


class Modes(TypedDict):
    """The two modes that a view shows."""

    played: Mode  # on the board's badge
    chosen: Mode  # in the settings panel


class BoardMode:
    """Decides between a game's own mode and the player's setting, for one board.

    The game owns its mode, and `Settings` owns the player's. The only mode that is kept here is one
    that was chosen after the game's end, which waits for the next game or a replay.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._next_game_mode: Mode | None = None
        self.remark = ""  # tells the player why the game is not in the mode of their setting

    @property
    def _setting(self) -> Mode:
        """The mode that the player last chose, on any board."""
        return Mode(self._settings.choice("mode"))

    @property
    def _is_set_in_code(self) -> bool:
        """Whether code gave this board a mode, which overrules the player's setting."""
        return "mode" in self._settings.set_in_code

    def for_trait(self, game: BaseGame) -> Mode:
        """The value of the `mode` trait: the game's mode, or one that was chosen after its end.

        The next game will have it too.
        """
        return self._next_game_mode or game.mode

    def for_typed_guess(self, game: BaseGame) -> Mode:
        """The mode that a guess must obey if it is typed now."""
        if self._is_set_in_code or game.record.moves:
            return game.mode
        return self._setting

    def for_view(self, game: BaseGame) -> Modes:
        """The modes to show. Once the game is over, the settings panel has the next game's."""
        played = self.for_typed_guess(game)
        if game.status is Status.PLAYING:
            return {"played": played, "chosen": played}
        next_mode = self.for_trait(game) if self._is_set_in_code else self._setting
        return {"played": played, "chosen": next_mode}

    def choose(self, game: BaseGame, mode: Mode) -> None:
        """Set the mode on this board, overruling the player's setting."""
        self._apply(game, mode)
        self._settings.set_in_code.add("mode")

    def follow_the_setting(self, game: BaseGame) -> None:
        """Put this board back in normal mode, now that the player has chosen a mode on another.

        The new setting then applies from the next typed first move, and so never to a cell's moves.
        Nothing changes if the mode was set in code, or the game is under way.
        """
        is_under_way = game.status is Status.PLAYING and bool(game.record.moves)
        if self._is_set_in_code or is_under_way or self.for_trait(game) is Mode.NORMAL:
            return
        self._apply(game, Mode.NORMAL)
        # `on_event` may have taken that change for one that was made in code.
        self._settings.set_in_code.discard("mode")

    def before_typed_guess(self, game: BaseGame, word: str) -> None:
        """Put the game in the mode of the player's setting, if this word is its first move.

        A mode that was set in code stays. This may raise `InvalidGuess`, as the guess itself would.
        """
        mode = self.for_typed_guess(game)
        if mode is not game.mode:
            game.positions[0].checked(word)  # raises, so that a refused word changes no mode
            game.mode = mode

    def reset(self, *, has_own_mode: bool) -> None:
        """Forget the remark, and any mode that was kept for the next game.

        With `has_own_mode`, also mark the mode as set in code. False does not remove that mark.
        """
        if has_own_mode:
            self._settings.set_in_code.add("mode")
        self._next_game_mode = None
        self.remark = ""

    def on_event(self, game: BaseGame, event: Event) -> None:
        """Bring the remark and the next game's mode up to date with an event of the game."""
        match event:
            case ModeChanged(mode):
                self.reset(has_own_mode=mode is not self._setting)
            case Guessed() if len(game.guesses) == 1 and self._differs_from_setting(game):
                self.remark = phrase(
                    "This game is in {mode} mode, since a cell made its first move.",
                    mode=MODE_NAMES[game.mode],
                )
            case CaughtUp():
                self.reset(has_own_mode=False)
            case Undone():  # the game is on again, in its own mode
                self._next_game_mode = None
                if not game.guesses:
                    self.remark = ""
            case Restarted():
                self.remark = ""
                self._apply(game, self.for_trait(game))

    def _differs_from_setting(self, game: BaseGame) -> bool:
        """Whether the game is not in the player's mode, though code did not ask for another."""
        return not self._is_set_in_code and game.mode is not self._setting

    def _apply(self, game: BaseGame, mode: Mode) -> None:
        """Put the game in this mode, or if it is over, keep the mode for the next game."""
        if game.status is Status.PLAYING:
            game.mode = mode
            self._next_game_mode = None
        else:
            self._next_game_mode = mode
