"""The Wordle board."""

from collections.abc import Callable, Mapping, Set
from functools import partial
from typing import Any, Self, TypedDict, Unpack

import traitlets

from wordle_widget.daily.puzzle import Day, local_date
from wordle_widget.locking import exclusively
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.events import CaughtUp, Event, Restarted
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.seeds import Seed
from wordle_widget.storage.session import Session
from wordle_widget.storage.store import Store
from wordle_widget.widgets import panels
from wordle_widget.widgets.base import GameWidget, bundle
from wordle_widget.widgets.requests import handler, handler_in_round
from wordle_widget.widgets.snapshot import Snapshot, Snapshots
from wordle_widget.words.word_list import WordList


class Saving(TypedDict):
    is_on: bool
    problem: str


class GameOptions(TypedDict, total=False):
    words: WordList | None
    mode: str
    max_guesses: int | None
    seed: Seed | None


class DailyOptions(TypedDict, total=False):
    words: WordList | None
    mode: str
    max_guesses: int | None
    theme: str
    high_contrast: bool
    coach: bool
    save: bool


class Wordle(GameWidget):
    """A board for a new game, or for a `Game` that you already have.

    >>> w = Wordle("those", theme="dark")
    >>> w.guess("geese")
    <Feedback geese ---GG>
    >>> w.guesses, w.status
    (('geese',), 'playing')
    """

    _esm = bundle("wordle.js")
    _css = bundle("wordle.css")

    board = traitlets.Dict(read_only=True).tag(sync=True, shape=Snapshot)
    guesses = traitlets.Tuple(read_only=True).tag(sync=True)
    status = traitlets.Unicode(read_only=True).tag(sync=True)
    mode = traitlets.Unicode("normal").tag(sync=True, shape=Mode)
    coach = traitlets.Bool(False).tag(sync=True)
    _saving = traitlets.Dict(read_only=True).tag(sync=True, shape=Saving)

    _session: Session

    def __init__(
        self,
        answer_or_game: str | Game | Session | None = None,
        *,
        theme: str = "auto",
        high_contrast: bool = False,
        coach: bool = False,
        save: bool = True,
        **game_options: Unpack[GameOptions],
    ) -> None:
        if isinstance(answer_or_game, Session):
            session = answer_or_game
        else:
            game = _game_from(answer_or_game, game_options, Rules())
            session = Session(game, Store() if save else None)
        super().__init__(theme=theme, high_contrast=high_contrast, coach=coach)
        self._snapshots = Snapshots()
        self._show(session)

    @classmethod
    def daily(
        cls, date: Day = None, *, source: str | None = None, **options: Unpack[DailyOptions]
    ) -> Self:
        """A board for `Game.daily`. It saves every move, and resumes a game that was started."""
        settings: dict[str, Any] = dict(options)
        if "seed" in settings:
            raise TypeError("A daily game takes no seed")
        _require_known(settings.keys() - DailyOptions.__annotations__.keys())
        rules = Rules(**{name: settings.pop(name) for name in vars(Rules()) if name in settings})
        store = Store() if settings.get("save", True) else None
        return cls(Session.daily(local_date(date), source, rules, store), **settings)

    @property
    def game(self) -> Game:
        """The game on the board. The board follows any move made on it."""
        return self._session.game

    def guess(self, word: str) -> Feedback:
        """Play a word as if it were typed. Raises as `Game.guess` does."""
        return self.game.guess(word)

    def new_game(
        self, answer_or_game: str | Game | None = None, **game_options: Unpack[GameOptions]
    ) -> None:
        """Replace the game, by default with another word under the same rules."""
        rules = self.game.rules.but(mode=self.mode)
        game = _game_from(answer_or_game, game_options, rules, self.game)
        self._show(Session(game, self._session.store))

    def play(self, strategy: Callable[[Position], str]) -> None:
        """Let a bot finish the game. The board reveals its moves one by one."""
        from wordle_widget.analysis.benchmarking import MOST_GUESSES, ask

        game = self.game
        for _ in range(position_in_play(game).guesses_left or MOST_GUESSES):
            game.guess(ask(strategy, game.position))
            if game.status is not Status.PLAYING:
                break

    def _show(self, session: Session) -> None:
        def switch() -> None:
            self._session = session
            self._follow(session.follow(partial(self._hear, session)))
            self._snapshots.next_round()
            self._publish_game()

        self._holding(session.game, switch)

    def _hear(self, session: Session, event: Event) -> None:
        def draw() -> None:
            if session is self._session:
                if isinstance(event, Restarted | CaughtUp):
                    self._snapshots.next_round()
                self._publish_game()

        exclusively(self, draw)

    def _publish_game(self) -> None:
        game, store = self.game, self._session.store
        self._publish(
            board=self._snapshots.take(game, coach=self.coach),
            guesses=game.record().guesses,
            status=game.status.value,
            mode=game.mode.value,
            _saving=Saving(is_on=store is not None, problem=store.problem if store else ""),
        )

    @traitlets.observe("coach")
    def _show_words_left(self, _change: object) -> None:
        def draw() -> None:
            self._publish(board=self._snapshots.take(self.game, coach=self.coach))

        if self.board:
            self._holding(self.game, draw)

    @traitlets.validate("mode")
    def _apply_mode(self, proposal: Mapping[str, Any]) -> str:
        """The mode is the game's while it lasts, and then the one that the next game will have."""
        mode = Mode(proposal["value"])
        if self.game.status is Status.PLAYING and mode is not self.game.mode:
            self.game.mode = mode
        return mode.value

    def _current_round(self) -> int:
        return self._snapshots.round

    @handler_in_round
    def _on_guess(self, word: str) -> None:
        self._snapshots.end_streak()
        self._session.by_hand(lambda: self.guess(word))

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
    def _on_mode(self, mode: str) -> None:
        self.mode = mode

    @handler
    def _on_hint(self) -> list[str]:
        if not self.coach:
            raise Refusal("Hints need Wordle(coach=True)")
        return panels.hint(self.game)

    @handler
    def _on_review(self) -> panels.ReviewPanel:
        if self.game.status is Status.PLAYING:
            raise Refusal("The review comes after the game")
        return panels.review_panel(self.game)

    @handler
    def _on_stats(self) -> panels.StatsPanel:
        if self._session.store is None:
            raise Refusal("This board was made with save=False")
        return panels.stats_panel(self._session.store)

    def _static_html(self) -> str:
        return self.game._repr_html_()

    def __repr__(self) -> str:
        return f"<Wordle: {self.game.summary()}>"

    def __str__(self) -> str:
        return str(self.game)


def _require_known(unknown: Set[str]) -> None:
    if unknown:
        known = ", ".join(GameOptions.__annotations__)
        raise TypeError(
            f"Unknown keyword {min(unknown)!r}: a game's options are {known}, "
            "and a board's are theme, high_contrast, coach, save"
        )


def _game_from(
    answer_or_game: str | Game | None,
    options: GameOptions,
    defaults: Rules,
    previous: Game | None = None,
) -> Game:
    _require_known(options.keys() - GameOptions.__annotations__.keys())
    if isinstance(answer_or_game, Game):
        if options:
            raise TypeError(f"{', '.join(options)} cannot be given with a Game, which has its own")
        return answer_or_game
    if not isinstance(answer_or_game, str | None):
        raise TypeError(f"Expected an answer or a Game, not {type(answer_or_game).__name__}")
    rules = defaults.but(**{name: value for name, value in options.items() if name != "seed"})
    if previous is not None and answer_or_game is None and "seed" not in options:
        return previous.successor(rules)
    return Game(answer_or_game, seed=options.get("seed"), **vars(rules))
