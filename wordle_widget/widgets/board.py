"""What the widgets with one board and with several share: their traits, and a view's requests."""

from typing import Any, Generic

import traitlets

from wordle_widget.games.game import Game
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import InvalidGuess, Refusal
from wordle_widget.rules.position import Status
from wordle_widget.storage.session import Played
from wordle_widget.storage.store import Store
from wordle_widget.support.lock import locked
from wordle_widget.widgets import hidden_letters, panels
from wordle_widget.widgets.base import TranslatedWidget
from wordle_widget.widgets.board_state import BoardState, Saving
from wordle_widget.widgets.requests import handler, handler_in_round
from wordle_widget.widgets.snapshot import Outline


class BoardWidget(TranslatedWidget, Generic[Played]):
    """The base of `Wordle` and `MultiWordle`, which shows a `BoardState` as traits.

    It keeps nothing of the game itself. Each `_on_...` method handles one request from a view.
    """

    board = traitlets.Dict(read_only=True).tag(sync=True, shape=Outline)
    guesses = traitlets.Tuple(read_only=True, help="A read-only trait: the words played.").tag(
        sync=True
    )
    status = traitlets.Unicode(
        read_only=True, help='A read-only trait: "playing", "won" or "lost".'
    ).tag(sync=True)
    coach = traitlets.Bool(
        False, help="A trait: whether to count the words left, and give hints."
    ).tag(sync=True, browser_may_write=True)
    hide_letters = traitlets.Bool(
        False, help="A trait: whether the page gets only colours. Python still sees the letters."
    ).tag(sync=True)
    _saving = traitlets.Dict(read_only=True).tag(sync=True, shape=Saving)

    def __init__(self, state: BoardState[Played], layout: object, **traits: object) -> None:
        self._state = state
        super().__init__(state.settings, layout, **traits)
        state.follow(self._draw)
        self.observe(lambda _: self._draw(), "coach")
        self.observe(self._hide_or_show_letters, "hide_letters")

    @property
    def game(self) -> Played:
        """The game that is shown. The widget follows any move made on it."""
        return self._state.game

    def undo(self) -> None:
        """Take back the last move, as `Game.undo` does. Its row turns back.

        Raises
        ------
        ValueError
            On a daily game, or if no move has been made.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> w = ww.Wordle("those")
        >>> _ = w.guess("crane")
        >>> w.undo()
        >>> w.guesses
        ()
        """
        self.game.undo()

    def new_game(self) -> None:
        """Replace the game with the next one. Each kind of board takes its own options."""
        raise NotImplementedError

    def close(self) -> None:
        """Take the widget off the page, and free it."""
        if self.comm is not None:
            self._state.close()
        super().close()

    def _own_traits(self) -> dict[str, object]:
        """The values of `board`, and of the other traits that only this kind of board has."""
        raise NotImplementedError

    @locked
    def _draw(self) -> None:
        """Set every trait from the state."""
        self._publish(
            guesses=self.game.guesses,
            status=self.game.status.value,
            _saving=self._state.saving(),
            **self._own_traits(),
        )

    def get_state(self, *arguments: object, **keywords: object) -> dict[str, Any]:
        """The traits as the page gets them, with no letters if those are hidden."""
        state = super().get_state(*arguments, **keywords)
        return hidden_letters.remove_from_traits(state) if self.hide_letters else state

    def _hide_or_show_letters(self, _change: object) -> None:
        """Send the page every trait again, now that `hide_letters` has changed."""
        self._draw()
        self._send_all()

    def _require_letters(self) -> None:
        """Refuse the request if the letters are hidden, since its reply would show some."""
        if self.hide_letters:
            raise Refusal(phrase("This board hides its letters"))

    def _current_round(self) -> int:
        return self._state.snapshots.round

    @handler_in_round
    def _on_guess(self, word: str, rows_seen: int = -1) -> None:
        """Play a typed word, unless a cell played that very word while the request waited.

        `rows_seen` is how many rows the view had when the word was typed, or -1 if it did not say.
        """
        if rows_seen >= 0 and word in self.game.guesses[rows_seen:]:
            return
        try:
            self._state.guess_by_hand(word)
        except InvalidGuess as refusal:
            if self.hide_letters:
                raise hidden_letters.remove_from_refusal(refusal) from None
            raise

    @handler_in_round
    def _on_give_up(self) -> None:
        self._state.give_up_by_hand()

    @handler_in_round
    def _on_restart(self) -> None:
        """Clear a daily game's rows for a replay. Any other game is left as it is."""
        if self.game.date is not None:
            self.game.restart()

    @handler_in_round
    def _on_new_game(self) -> None:
        """Start the next game, but only if this one is over."""
        if self.game.status is not Status.PLAYING:
            self.new_game()

    @handler
    def _on_hint(self) -> panels.Offer:
        """The best guess to play now. It is refused unless the coach is on."""
        self._require_letters()
        if not self.coach:
            raise Refusal(f"Hints need {type(self).__name__}(coach=True)")
        return panels.hint_for(self.game, self._state.mode.for_typed_guess(self.game))

    @handler
    def _on_first_attempt(self) -> panels.FirstAttempt:
        """The rows and result of the first attempt at a daily that is being replayed."""
        self._require_letters()
        return panels.first_attempt_panel(self._state.session.first_attempt())

    @handler
    def _on_first_review(self) -> panels.ReviewPanel:
        """The review of the first attempt at a daily that is being replayed.

        It is refused if that attempt was left unfinished, or has several boards.
        """
        self._require_letters()
        game = self._state.session.first_attempt()
        if not isinstance(game, Game) or game.status is Status.PLAYING:
            raise Refusal(phrase("That attempt has no review"))
        return panels.review_panel(game)

    @handler
    def _on_stats(self) -> panels.StatsPanel:
        """The player's statistics."""
        return panels.stats_panel(self._required_store())

    @handler
    def _on_export_games(self) -> panels.Download:
        """The player's saved games, as a file to download."""
        self._require_letters()
        return panels.export_from(self._required_store())

    @handler
    def _on_import_games(self, content: str) -> str:
        """Merge an exported file, in base 64, into the saved games, and say how that went."""
        sentences = panels.import_into(self._required_store(), content)
        self._state.catch_up()
        return sentences

    def _required_store(self) -> Store:
        """The store of saved games. The request is refused if this board has none."""
        if (store := self._state.session.store) is None:
            raise Refusal(phrase("This board does not save its games"))
        return store

    def _static_html(self) -> str:
        return hidden_letters.as_html(self.game) if self.hide_letters else self.game._repr_html_()

    def _summary(self) -> str:
        """How the game stands, in a line. It does not name the answer if letters are hidden."""
        return hidden_letters.summary(self.game) if self.hide_letters else self.game.summary()

    def __str__(self) -> str:
        return hidden_letters.as_text(self.game) if self.hide_letters else str(self.game)


def not_ellipsis(**options: object) -> dict[str, Any]:
    """The options that were not left as `...`."""
    return {name: value for name, value in options.items() if value is not ...}


def not_none(**options: object) -> dict[str, Any]:
    """The options that were not left as None."""
    return {name: value for name, value in options.items() if value is not None}
