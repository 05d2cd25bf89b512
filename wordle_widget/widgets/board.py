"""What the widgets with one board and with several share: a session, and the moves of a view."""

from functools import partial
from typing import Generic, TypedDict

import traitlets

from wordle_widget.games.events import CaughtUp, Event, Restarted
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Status
from wordle_widget.storage.session import Played, Session
from wordle_widget.support.locks import exclusively
from wordle_widget.widgets import panels
from wordle_widget.widgets.base import GameWidget
from wordle_widget.widgets.panels import Offer
from wordle_widget.widgets.requests import handler, handler_in_round
from wordle_widget.widgets.snapshot import Outline


class Saving(TypedDict):
    is_on: bool
    problem: str
    counts: bool  # in the statistics
    is_replay: bool
    notices: list[str]


def saving_of(session: Session[Played]) -> Saving:
    return {
        "is_on": session.store is not None,
        "problem": session.store.problem if session.store else "",
        "counts": session.counts,
        "is_replay": session.is_replay,
        "notices": list(filter(None, [session.remark, session.why_not_counted])),
    }


class BoardWidget(GameWidget, Generic[Played]):
    board = traitlets.Dict(read_only=True).tag(sync=True, shape=Outline)
    guesses = traitlets.Tuple(read_only=True).tag(sync=True)
    status = traitlets.Unicode(read_only=True).tag(sync=True)
    coach = traitlets.Bool(False).tag(sync=True, browser_may_write=True)
    _saving = traitlets.Dict(read_only=True).tag(sync=True, shape=Saving)

    _session: Session[Played]

    @property
    def game(self) -> Played:
        """The game that is shown. The widget follows any move made on it."""
        return self._session.game

    def new_game(self) -> None:
        raise NotImplementedError

    def _next_round(self) -> None:
        raise NotImplementedError

    def _snapshot(self) -> Outline:
        raise NotImplementedError

    def _play_typed(self, word: str) -> None:
        raise NotImplementedError

    def _draw(self, event: Event | None) -> None:
        """The event is None after a late save."""
        self._publish_game()

    def _show(self, session: Session[Played]) -> None:
        def switch() -> None:
            self._session = session
            self._follow(session.follow(partial(self._hear, session)))
            self._next_round()
            self._draw(CaughtUp())

        self._holding(session.game, switch)

    def _hear(self, session: Session[Played], event: Event | None) -> None:
        def draw() -> None:
            if session is self._session:
                if isinstance(event, Restarted | CaughtUp):
                    self._next_round()
                self._draw(event)

        exclusively(self, draw)

    def _publish_game(self, **traits: object) -> None:
        self._publish(
            board=self._snapshot(),
            guesses=self.game.record().guesses,
            status=self.game.status.value,
            _saving=saving_of(self._session),
            **traits,
        )

    @traitlets.observe("coach")
    def _show_words_left(self, _change: object) -> None:
        if self.board:
            self._holding(self.game, lambda: self._publish(board=self._snapshot()))

    @handler_in_round
    def _on_guess(self, word: str) -> None:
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
    def _on_hint(self) -> Offer:
        if not self.coach:
            raise Refusal(f"Hints need {type(self).__name__}(coach=True)")
        return panels.hint(self.game)

    @handler
    def _on_stats(self) -> panels.StatsPanel:
        if self._session.store is None:
            raise Refusal("This board does not save its games")
        return panels.stats_panel(self._session.store)

    def _static_html(self) -> str:
        return self.game._repr_html_()

    def __str__(self) -> str:
        return str(self.game)
