"""The one owner of what a board knows: its game, with that game's saving, mode and list."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypedDict

from wordle_widget.games.events import CaughtUp, Event, Guessed, Restarted, listen
from wordle_widget.games.spelling_list import SpellingList
from wordle_widget.rules.modes import Mode
from wordle_widget.storage.daily_session import Daily, DailySession
from wordle_widget.storage.session import Played, Session
from wordle_widget.storage.settings import Settings
from wordle_widget.storage.store import Store
from wordle_widget.support.environment import IS_IN_A_BROWSER
from wordle_widget.support.lock import locked
from wordle_widget.widgets.board_mode import BoardMode
from wordle_widget.widgets.snapshot import SnapshotMaker


class Saving(TypedDict):
    """How a game is saved and counted, as the view tells the player."""

    is_on: bool
    problem: str  # why saving has failed, or empty
    counts: bool  # whether the result goes into the statistics
    is_replay: bool
    notices: list[str]  # sentences for the player


@dataclass(frozen=True)
class Deal(Generic[Played]):
    """What a board is asked to show. Every way to start a game turns its options into one."""

    game: Played | Daily[Played]
    has_own_mode: bool = True  # if so, the game's mode overrules the player's setting
    spelling_list: SpellingList | None = None


def _do_nothing() -> None:
    """Stand in for a callback while no widget follows the state."""
    pass


class BoardState(Generic[Played]):
    """A board's current game, with its saving, its mode and its spelling list.

    It listens to the game, has each move saved, and then tells its widget to draw. A move is "by
    hand" if the player made it on the board, and not from a cell.
    """

    def __init__(self, deal: Deal[Played], settings: Settings, *, saves_games: bool = True) -> None:
        self.settings = settings
        self.mode = BoardMode(settings)
        self.snapshots = SnapshotMaker()
        self._saves_games = saves_games and settings.is_saving
        # A store for each number of boards, kept from game to game to warn of a fault only once.
        self._stores: dict[int, Store] = {}
        self._is_move_by_hand = False
        self._draw: Callable[[], None] = _do_nothing
        self._stop_listening: Callable[[], None] = _do_nothing
        self._start(deal)

    @property
    def game(self) -> Played:
        return self.session.game

    @locked
    def follow(self, draw: Callable[[], None]) -> None:
        """Call `draw` now, and after every change."""
        self._stop_listening()
        self._draw = draw
        self._stop_listening = listen(self.game, self._on_event)
        draw()

    @locked
    def close(self) -> None:
        """Stop listening to the game, and stop drawing."""
        self._stop_listening()
        self._draw = self._stop_listening = _do_nothing

    @locked
    def switch_to(self, deal: Deal[Played]) -> None:
        """Replace the game with that of another deal, and draw it."""
        self._start(deal)
        self.follow(self._draw)

    @locked
    def guess_by_hand(self, word: str) -> None:
        """Play a word that the player typed on the board."""
        self.mode.before_typed_guess(self.game, word)
        self.snapshots.end_streak()
        self._move_by_hand(partial(self.game.guess, word))

    @locked
    def give_up_by_hand(self) -> None:
        """Give up, as the player asked on the board."""
        self._move_by_hand(self.game.give_up)

    @locked
    def choose_mode(self, mode: Mode) -> None:
        """Set this board's mode, and draw."""
        self.mode.choose(self.game, mode)
        self._draw()

    @locked
    def follow_the_mode_setting(self) -> None:
        """Follow a mode that the player chose on another board, and draw."""
        self.mode.follow_the_setting(self.game)
        self._draw()

    @locked
    def catch_up(self) -> None:
        """Take on any moves that an import has stored for this game, and draw."""
        self.session.catch_up()
        self._draw()

    def saving(self) -> Saving:
        """What the player is told of how the game is kept and counted."""
        session = self.session
        notices = [session.remark, session.why_not_counted, self.mode.remark]
        return {
            "is_on": session.store is not None,
            "problem": session.store.problem if session.store else "",
            "counts": session.counts,
            "is_replay": session.is_replay,
            "notices": [notice for notice in notices if notice],
        }

    def _start(self, deal: Deal[Played]) -> None:
        """Make a deal's game the current one, in a new session and a new round."""
        self.session: Session[Played] = self._session_for(deal.game)
        self.spelling_list = deal.spelling_list
        self.mode.reset(has_own_mode=deal.has_own_mode)
        self.snapshots.next_round(self.game)

    def _session_for(self, game: Played | Daily[Played]) -> Session[Played]:
        """The session that plays this game, with a store if this board saves its games."""
        store = None
        if self._saves_games:
            store = self._stores.setdefault(game.boards, Store(game.boards))
        if isinstance(game, Daily):
            return DailySession(game, store, self._show_late_save)
        return Session(game, store, self._show_late_save)

    def _show_late_save(self) -> None:
        """Draw after a failed save was tried again, with whatever `_draw` is by then."""
        self._draw()

    def _move_by_hand(self, move: Callable[[], object]) -> None:
        """Make a move, so that the session takes its event as the player's and not a cell's."""
        try:
            self._is_move_by_hand = True
            move()
        finally:
            self._is_move_by_hand = False

    def _on_event(self, event: Event) -> None:
        """Save what has happened to the game, bring the mode up to date, and draw."""
        if isinstance(event, Restarted | CaughtUp):
            self.snapshots.next_round(self.game)
        if IS_IN_A_BROWSER and isinstance(event, Guessed):
            self._draw()  # show the row first, since a save there takes dozens of requests
        try:
            self.session.handle_event(event, is_by_hand=self._is_move_by_hand)
        finally:
            self.mode.on_event(self.game, event)
            self._draw()
