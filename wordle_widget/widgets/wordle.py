"""The Wordle board."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Self, TypedDict, Unpack

import traitlets

from wordle_widget.games.daily import Day, local_date
from wordle_widget.games.events import Event, ModeChanged, Restarted
from wordle_widget.games.game import Game, position_in_play
from wordle_widget.games.spelling_list import Results, SpellingList
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.storage.daily_session import DailySession
from wordle_widget.storage.data_folder import is_saving
from wordle_widget.storage.save_retries import Store
from wordle_widget.storage.session import Session
from wordle_widget.support.seeds import Seed
from wordle_widget.widgets import panels
from wordle_widget.widgets.base import bundle
from wordle_widget.widgets.board import BoardWidget
from wordle_widget.widgets.game_options import (
    BoardOptions,
    DailyOptions,
    GameOptions,
    game_from,
    require_known,
    require_only_settings,
)
from wordle_widget.widgets.requests import handler
from wordle_widget.widgets.snapshot import Snapshot, Snapshots
from wordle_widget.words.alphabet import Language
from wordle_widget.words.reading.files import FilePath
from wordle_widget.words.word_list import WordList


class ListProgress(TypedDict):
    count: str  # "3 of 20", or empty on a board with no list
    caption: str  # these two are empty until the list is over
    results: list[tuple[str, str]]


class Modes(TypedDict):
    played: Mode  # the badge's
    chosen: Mode  # the gear's


def progress_of(spelling_list: SpellingList | None) -> ListProgress:
    count = f"{spelling_list.number} of {spelling_list.size}" if spelling_list else ""
    if spelling_list is None or not spelling_list.is_over:
        return {"count": count, "caption": "", "results": []}
    table = spelling_list.results()
    results = [
        (
            row.word,
            f"in {row.guesses}"
            if row.status == "won"
            else "missed"
            if row.status == "lost"
            else row.status,
        )
        for row in table
    ]
    return {"count": count, "caption": table.as_text().caption, "results": results}


class Wordle(BoardWidget[Game]):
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
    mode = traitlets.Unicode("normal").tag(sync=True, shape=Mode)
    _modes = traitlets.Dict(read_only=True).tag(sync=True, shape=Modes)
    _list = traitlets.Dict(read_only=True).tag(sync=True, shape=ListProgress)

    _spelling_list: SpellingList | None = None
    _players_mode: Mode | None  # it waits for a first move on the board, so scripts never meet it

    def __init__(
        self,
        answer_or_game: str | Game | Session[Game] | None = None,
        *,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        **game_options: Unpack[GameOptions],
    ) -> None:
        if isinstance(answer_or_game, Session):
            session = answer_or_game
        else:
            game = game_from(answer_or_game, game_options, Rules())
            session = Session(game, Store() if is_saving(save) else None)
        super().__init__(save=save, theme=theme, high_contrast=high_contrast, coach=coach)
        self._snapshots = Snapshots()
        has_own_mode = isinstance(answer_or_game, Game) or "mode" in game_options
        remembered = Mode(self._settings.resolved(mode=None)["mode"])
        self._players_mode = None if has_own_mode or remembered is Mode.NORMAL else remembered
        self._show(session)

    @classmethod
    def daily(
        cls, date: Day = None, *, source: str | None = None, **options: Unpack[DailyOptions]
    ) -> Self:
        """A board for `Game.daily`. It saves every move, and resumes a game that was started."""
        settings: dict[str, Any] = dict(options)
        if "seed" in settings:
            raise TypeError("A daily game takes no seed")
        require_known(settings.keys() - DailyOptions.__annotations__.keys())
        asked = {name: settings[name] for name in vars(Rules()) if name in settings}
        store = Store() if is_saving(settings.get("save")) else None
        day = local_date(date)
        new_game = partial(Game.daily, day, source=source, **asked)
        return cls(DailySession(day, source, asked, store, new_game), **settings)

    @classmethod
    def from_list(
        cls,
        path_or_words: FilePath | Iterable[str] | WordList,
        *,
        seed: Seed | None = None,
        column: str | int | None = None,
        language: Language = None,
        encoding: str | None = None,
        mode: str | None = None,
        max_guesses: int | None = 6,
        **settings: Unpack[BoardOptions],
    ) -> Self:
        """A board that deals each word of a spelling list once. Any real word may be guessed.

        >>> Wordle.from_list(["because", "friend", "said"])
        <Wordle: 1 of 3, playing, 6 guesses left>
        """
        from wordle_widget.games.spelling_list import lists_by_length

        require_only_settings("from_list", settings)
        spelling_list = SpellingList(
            lists_by_length(path_or_words, column, language, encoding), seed
        )
        game = spelling_list.deal(Rules(None, mode or "normal", max_guesses))
        board: Self = cls(
            game if mode else Session(game, Store() if is_saving(settings.get("save")) else None),
            **settings,
        )
        board._spelling_list = spelling_list
        board._draw(None)
        return board

    @property
    def results(self) -> Results:
        """How each word of a `from_list` board has gone."""
        return self._spelling_list.results() if self._spelling_list else Results([])

    def guess(self, word: str) -> Feedback:
        """Play a word as if it were typed. Raises as `Game.guess` does."""
        return self.game.guess(word)

    def new_game(
        self, answer_or_game: str | Game | None = None, **game_options: Unpack[GameOptions]
    ) -> None:
        """Replace the game, by default with another word under the same rules."""
        rules = self.game.rules.but(mode=self.mode)
        game = game_from(answer_or_game, game_options, rules, self.game)
        if (
            self._spelling_list
            and answer_or_game is None
            and not game_options.keys() & {"words", "seed"}
        ):
            game = self._spelling_list.deal(game.rules)
        else:
            self._spelling_list = None
        if isinstance(answer_or_game, Game) or "mode" in game_options:
            self._players_mode = None
        self._show(Session(game, self._session.store))

    def play(self, strategy: Callable[[Position], str]) -> None:
        """Let a bot finish the game. The board reveals its moves one by one."""
        from wordle_widget.bots.runner import MOST_GUESSES, ask

        game = self.game
        for _ in range(position_in_play(game).guesses_left or MOST_GUESSES):
            game.guess(ask(strategy, game.position))
            if game.status is not Status.PLAYING:
                break

    def _next_round(self) -> None:
        self._snapshots.next_round()

    def _draw(self, event: Event | None) -> None:
        if isinstance(event, ModeChanged):
            self._players_mode = None
        if isinstance(event, Restarted):
            self.game.mode = self.mode  # it may have been chosen after the end
        mode = Mode(self.mode) if event is None else self.game.mode
        self._publish_game(
            mode=mode.value, _modes=self._modes_with(mode), _list=progress_of(self._spelling_list)
        )

    def _snapshot(self) -> Snapshot:
        return self._snapshots.take(self.game, coach=self.coach, is_replay=self._session.is_replay)

    def _modes_with(self, chosen: Mode) -> Modes:
        waiting = self._waiting_mode()
        return {"played": waiting or self.game.mode, "chosen": waiting or chosen}

    def _waiting_mode(self) -> Mode | None:
        return None if self.game.record().moves else self._players_mode

    @traitlets.validate("mode")
    def _apply_mode(self, proposal: Mapping[str, Any]) -> str:
        """The mode is the game's while it lasts, and then the one that the next game will have."""
        mode = Mode(proposal["value"])
        if self.game.status is Status.PLAYING:
            self.game.mode = mode
        self._players_mode = None
        self._holding(self.game, lambda: self._publish(_modes=self._modes_with(mode)))
        return mode.value

    def _current_round(self) -> int:
        return self._snapshots.round

    def _play_typed(self, word: str) -> None:
        self._snapshots.end_streak()
        if mode := self._waiting_mode():
            self.game.position.checked(word)  # a refused word is no first move
            self.game.mode = mode
        self._session.by_hand(lambda: self.guess(word))

    @handler
    def _on_mode(self, mode: str) -> None:
        self.mode = mode
        self._settings.remember(mode=mode)

    @handler
    def _on_review(self) -> panels.ReviewPanel:
        if self.game.status is Status.PLAYING:
            raise Refusal("The review comes after the game")
        return panels.review_panel(self.game)

    def _static_html(self) -> str:
        is_over = self._spelling_list is not None and self._spelling_list.is_over
        return self.game._repr_html_() + (self.results._repr_html_() if is_over else "")

    def __repr__(self) -> str:
        parts = progress_of(self._spelling_list)["count"], self.game.summary()
        return f"<Wordle: {', '.join(filter(None, parts))}>"
