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
from wordle_widget.widgets.snapshot import Snapshots


class Saving(TypedDict):
    is_on: bool
    problem: str
    counts: bool  # in the statistics
    is_replay: bool
    notices: list[str]


@dataclass(frozen=True)
class Deal(Generic[Played]):
    """What a board is asked to show. Every way to start a game turns its options into one."""

    game: Played | Daily[Played]
    has_own_mode: bool = True  # which beats the one that the player last chose
    spelling_list: SpellingList | None = None


def _nothing() -> None:
    pass


class BoardState(Generic[Played]):
    """It listens to the game, has each move saved, and then tells its widget to draw."""

    def __init__(self, deal: Deal[Played], settings: Settings, *, saves_games: bool = True) -> None:
        self.settings = settings
        self.mode = BoardMode(settings)
        self.snapshots = Snapshots()
        self._saves_games = saves_games and settings.is_saving
        self._stores: dict[int, Store] = {}  # kept from game to game, to warn of a fault only once
        self._is_hand_moving = False
        self._draw: Callable[[], None] = _nothing
        self._stop_listening: Callable[[], None] = _nothing
        self._take(deal)

    @property
    def game(self) -> Played:
        return self.session.game

    @locked
    def follow(self, draw: Callable[[], None]) -> None:
        """Call `draw` now, and after every change."""
        self._stop_listening()
        self._draw, self._stop_listening = draw, listen(self.game, self._hear)
        draw()

    @locked
    def close(self) -> None:
        self._stop_listening()
        self._draw = self._stop_listening = _nothing

    @locked
    def switch_to(self, deal: Deal[Played]) -> None:
        self._take(deal)
        self.follow(self._draw)

    @locked
    def guess_by_hand(self, word: str) -> None:
        self.mode.before_typed_guess(self.game, word)
        self.snapshots.end_streak()
        self._by_hand(partial(self.game.guess, word))

    @locked
    def give_up_by_hand(self) -> None:
        self._by_hand(self.game.give_up)

    @locked
    def choose_mode(self, mode: Mode) -> None:
        self.mode.choose(self.game, mode)
        self._draw()

    @locked
    def follow_the_mode_setting(self) -> None:
        self.mode.follow_the_setting(self.game)
        self._draw()

    @locked
    def catch_up(self) -> None:
        """Show what an import has brought for this game."""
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

    def _take(self, deal: Deal[Played]) -> None:
        self.session: Session[Played] = self._session_for(deal.game)
        self.spelling_list = deal.spelling_list
        self.mode.start_afresh(has_own_mode=deal.has_own_mode)
        self.snapshots.next_round(self.game)

    def _session_for(self, game: Played | Daily[Played]) -> Session[Played]:
        store = None
        if self._saves_games:
            store = self._stores.setdefault(game.boards, Store(game.boards))
        if isinstance(game, Daily):
            return DailySession(game, store, self._show_late_save)
        return Session(game, store, self._show_late_save)

    def _show_late_save(self) -> None:
        self._draw()

    def _by_hand(self, move: Callable[[], object]) -> None:
        try:
            self._is_hand_moving = True
            move()
        finally:
            self._is_hand_moving = False

    def _hear(self, event: Event) -> None:
        if isinstance(event, Restarted | CaughtUp):
            self.snapshots.next_round(self.game)
        if IS_IN_A_BROWSER and isinstance(event, Guessed):
            self._draw()  # since a save there takes dozens of requests
        try:
            self.session.take(event, is_by_hand=self._is_hand_moving)
        finally:
            self.mode.on_event(self.game, event)
            self._draw()
