"""What the widgets with one board and with several share: a session, and the moves of a view."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Self, TypedDict

import traitlets

from wordle_widget.games.events import CaughtUp, Event, Restarted
from wordle_widget.games.game import Game
from wordle_widget.games.spelling_list import SpellingList
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Status
from wordle_widget.storage.daily_session import Daily, DailySession
from wordle_widget.storage.save_retries import Store
from wordle_widget.storage.session import Played, Session
from wordle_widget.storage.settings import Settings
from wordle_widget.support.thread_locks import exclusively
from wordle_widget.widgets import panels
from wordle_widget.widgets.base import GameWidget
from wordle_widget.widgets.requests import handler, handler_in_round
from wordle_widget.widgets.snapshot import Outline, Snapshots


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
    has_own_mode: bool = False  # which beats the one that the player last chose
    spelling_list: SpellingList | None = None


class BoardWidget(GameWidget, Generic[Played]):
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
    _saving = traitlets.Dict(read_only=True).tag(sync=True, shape=Saving)

    _first_deal: Deal[Played] | None = None

    def __init__(
        self, deal: Deal[Played], settings: Settings, *, saves_games: bool = True, **traits: object
    ) -> None:
        self._stores: dict[int, Store] | None = {} if settings.is_saving and saves_games else None
        self._snapshots = Snapshots()
        session = self._session_for(deal)  # if it fails, no empty widget is left open
        super().__init__(settings, **traits)
        self._show(deal, session)

    @classmethod
    def _showing(cls, deal: Deal[Played], **options: object) -> Self:
        """For the class methods. A subclass's `__init__` runs too, as for any other board."""
        board: Self = cls.__new__(cls)
        board._first_deal = deal
        initialise: Callable[..., None] = cls.__init__
        initialise(board, None, **{name: x for name, x in options.items() if x is not None})
        return board

    @property
    def game(self) -> Played:
        """The game that is shown. The widget follows any move made on it."""
        return self._session.game

    def guess(self, word: str) -> object:
        raise NotImplementedError

    def new_game(self) -> None:
        raise NotImplementedError

    def _snapshot(self) -> Outline:
        raise NotImplementedError

    def _hint(self) -> panels.Offer:
        raise NotImplementedError

    def _play_typed(self, word: str) -> None:
        self._snapshots.end_streak()
        self._session.by_hand(lambda: self.guess(word))

    def _switch_to(self, deal: Deal[Played]) -> None:
        self._show(deal, self._session_for(deal))

    def _session_for(self, deal: Deal[Played]) -> Session[Played]:
        """A board keeps its stores from game to game, so that it warns of a fault only once."""
        game, store = deal.game, None
        if self._stores is not None:
            store = self._stores.setdefault(game.boards, Store(game.boards))
        return DailySession(game, store) if isinstance(game, Daily) else Session(game, store)

    def _show(self, deal: Deal[Played], session: Session[Played]) -> None:
        def switch() -> None:
            self._deal, self._session = deal, session
            self._follow(session.follow(partial(self._hear, session)))
            self._snapshots.next_round(session.game)
            self._draw_new_game()

        self._holding(session.game, switch)

    def _hear(self, session: Session[Played], event: Event | None) -> None:
        def draw() -> None:
            if session is self._session:
                if isinstance(event, Restarted | CaughtUp):
                    self._snapshots.next_round(session.game)
                self._draw(event)

        exclusively(self, draw)

    def _draw_new_game(self) -> None:
        self._draw(None)

    def _draw(self, event: Event | None) -> None:
        """The event is None after a late save."""
        self._publish_game()

    def _publish_game(self, **traits: object) -> None:
        session = self._session
        saving: Saving = {
            "is_on": session.store is not None,
            "problem": session.store.problem if session.store else "",
            "counts": session.counts,
            "is_replay": session.is_replay,
            "notices": list(filter(None, self._notices())),
        }
        self._publish(
            board=self._snapshot(),
            guesses=self.game.guesses,
            status=self.game.status.value,
            _saving=saving,
            **traits,
        )

    def _notices(self) -> list[str]:
        return [self._session.remark, self._session.why_not_counted]

    def _current_round(self) -> int:
        return self._snapshots.round

    @traitlets.observe("coach")
    def _show_words_left(self, _change: object) -> None:
        if self.board:
            self._holding(self.game, lambda: self._publish(board=self._snapshot()))

    @handler_in_round
    def _on_guess(self, word: str, rows_seen: int = -1) -> None:
        """A cell may have played this very word while the request waited for it."""
        if rows_seen < 0 or word not in self.game.guesses[rows_seen:]:
            self._play_typed(word)

    @handler_in_round
    def _on_give_up(self) -> None:
        self._session.by_hand(self.game.give_up)

    @handler_in_round
    def _on_restart(self) -> None:
        if self.game.date is not None:
            self.game.restart()

    @handler_in_round
    def _on_new_game(self) -> None:
        if self.game.status is not Status.PLAYING:
            self.new_game()

    @handler
    def _on_hint(self) -> panels.Offer:
        if not self.coach:
            raise Refusal(f"Hints need {type(self).__name__}(coach=True)")
        return self._hint()

    @handler
    def _on_first_attempt(self) -> panels.FirstAttempt:
        return panels.first_attempt(self._session.first_attempt())

    @handler
    def _on_first_review(self) -> panels.ReviewPanel:
        game = self._session.first_attempt()
        if not isinstance(game, Game) or game.status is Status.PLAYING:
            raise Refusal("That attempt has no review")
        return panels.review_panel(game)

    @handler
    def _on_stats(self) -> panels.StatsPanel:
        if self._session.store is None:
            raise Refusal("This board does not save its games")
        return panels.stats_panel(self._session.store)

    def _static_html(self) -> str:
        return self.game._repr_html_()

    def __str__(self) -> str:
        return str(self.game)


def given(**options: object) -> dict[str, Any]:
    """Those that were not left as `...`."""
    return {name: value for name, value in options.items() if value is not ...}
