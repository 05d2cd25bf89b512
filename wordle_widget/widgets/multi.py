"""Several boards at once."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Self, TypedDict, Unpack

import traitlets

from wordle_widget.games.daily import Day, local_date
from wordle_widget.games.multi_game import SPARE_GUESSES, GuessLimit, MultiGame, checked_boards
from wordle_widget.rules.feedback import Feedback
from wordle_widget.storage.daily_session import DailySession
from wordle_widget.storage.data_folder import is_saving
from wordle_widget.storage.save_retries import Store
from wordle_widget.storage.session import Session
from wordle_widget.support.seeds import Seed
from wordle_widget.widgets.base import bundle
from wordle_widget.widgets.board import BoardWidget
from wordle_widget.widgets.game_options import BoardOptions, require_only_settings
from wordle_widget.widgets.snapshot import Outline, Snapshot, Snapshots, outline_of
from wordle_widget.words.word_list import WordList

_MOST_ROWS_AT_FIRST = 13


class MultiSnapshot(Outline):
    boards: list[Snapshot]


class MultiOptions(TypedDict, total=False):
    boards: int
    words: WordList | None
    max_guesses: GuessLimit
    seed: Seed | None


class MultiWordle(BoardWidget[MultiGame]):
    """Dordle, Quordle or Octordle: for a `MultiGame`, for its answers, or for a new game.

    >>> w = MultiWordle(["those", "crane"])
    >>> w.guess("crane")[1].solved, w.status
    (True, 'playing')
    """

    _esm = bundle("multi.js")
    _css = bundle("multi.css")

    board = traitlets.Dict(read_only=True).tag(sync=True, shape=MultiSnapshot)

    def __init__(
        self,
        game: MultiGame | Iterable[str] | Session[MultiGame] | None = None,
        *,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        **game_options: Unpack[MultiOptions],
    ) -> None:
        self._is_saving, self._round = is_saving(save), 0
        session = game if isinstance(game, Session) else self._session_for(game, game_options)
        super().__init__(save=save, theme=theme, high_contrast=high_contrast, coach=coach)
        self._show(session)

    @classmethod
    def daily(
        cls,
        date: Day = None,
        *,
        boards: int = 4,
        words: WordList | None = None,
        max_guesses: GuessLimit = ...,
        **settings: Unpack[BoardOptions],
    ) -> Self:
        """A widget for `MultiGame.daily`. It saves every move, and resumes a started game."""
        require_only_settings("daily", settings)
        day, boards = local_date(date), checked_boards(boards)
        asked: dict[str, Any] = {"words": words} | (
            {} if max_guesses is ... else {"max_guesses": max_guesses}
        )
        store = Store(boards) if is_saving(settings.get("save")) else None
        new_game = partial(MultiGame.daily, day, boards=boards, **asked)
        return cls(DailySession(day, None, asked, store, new_game), **settings)

    def guess(self, word: str) -> tuple[Feedback | None, ...]:
        """Play a word as if it were typed. Raises as `MultiGame.guess` does."""
        return self.game.guess(word)

    def new_game(
        self, game: MultiGame | Iterable[str] | None = None, **game_options: Unpack[MultiOptions]
    ) -> None:
        """Replace the game, by default with other words under the same rules."""
        if game is None and not game_options:
            game = self.game.successor()
        elif not isinstance(game, MultiGame):
            game_options = {"boards": self.game.boards, "words": self.game.words, **game_options}
            if self.game.max_guesses != self.game.boards + SPARE_GUESSES:
                game_options.setdefault("max_guesses", self.game.max_guesses)
        self._show(self._session_for(game, game_options))

    def _session_for(
        self, game: MultiGame | Iterable[str] | None, options: MultiOptions
    ) -> Session[MultiGame]:
        if not isinstance(game, MultiGame):
            game = MultiGame(game, **options)
        elif options:
            raise TypeError(f"{', '.join(options)} cannot be given with a game, which has its own")
        return Session(game, Store(game.boards) if self._is_saving else None)

    def _next_round(self) -> None:
        self._round += 1
        self._snapshots = [Snapshots() for _ in self.game.games]

    def _current_round(self) -> int:
        return self._round

    def _snapshot(self) -> MultiSnapshot:
        game, boards = self.game, []
        at_first = min(game.max_guesses or game.boards + SPARE_GUESSES, _MOST_ROWS_AT_FIRST)
        for snapshots, each in zip(self._snapshots, game.games, strict=True):
            board = snapshots.take(each, coach=self.coach, is_replay=False)
            board["height"], board["share"] = max(at_first, len(each.history)), []
            boards.append(board)
        return {
            **outline_of(game, self._round, is_replay=self._session.is_replay),
            "boards": boards,
        }

    def _play_typed(self, word: str) -> None:
        for snapshots in self._snapshots:
            snapshots.end_streak()
        self._session.by_hand(lambda: self.guess(word))

    def __repr__(self) -> str:
        return f"<MultiWordle: {self.game.summary()}>"
