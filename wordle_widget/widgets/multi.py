"""Several boards at once."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Self, TypedDict, Unpack

import traitlets

from wordle_widget.games.daily import Day, local_date
from wordle_widget.games.multi_game import SPARE_GUESSES, GuessLimit, MultiGame, checked_boards
from wordle_widget.rules.feedback import Feedback
from wordle_widget.storage.daily_session import Daily
from wordle_widget.storage.settings import Settings
from wordle_widget.support.seeds import Seed
from wordle_widget.widgets import panels
from wordle_widget.widgets.base import bundle
from wordle_widget.widgets.board import BoardOptions, BoardWidget, Deal, require_board_options
from wordle_widget.widgets.snapshot import Outline, Snapshot
from wordle_widget.words.word_list import WordList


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
        game: MultiGame | Iterable[str] | None = None,
        *,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        **game_options: Unpack[MultiOptions],
    ) -> None:
        deal = self._first_deal or _deal_for(game, game_options)
        super().__init__(
            deal, Settings(save), theme=theme, high_contrast=high_contrast, coach=coach
        )

    @classmethod
    def daily(
        cls,
        date: Day = None,
        *,
        boards: int = 4,
        words: WordList | None = None,
        max_guesses: GuessLimit = ...,
        **options: Unpack[BoardOptions],
    ) -> Self:
        """A widget for `MultiGame.daily`. It saves every move, and resumes a started game."""
        require_board_options("daily", options)
        day, boards = local_date(date), checked_boards(boards)
        asked: dict[str, Any] = {"words": words}
        if max_guesses is not ...:
            asked["max_guesses"] = max_guesses
        new_game = partial(MultiGame.daily, day, boards=boards, **asked)
        return cls._showing(Deal(Daily(day, asked, new_game, boards=boards)), options)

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
        self._switch_to(_deal_for(game, game_options))

    def _snapshot(self) -> MultiSnapshot:
        outline = self._snapshots.outline(self.game, is_replay=self._session.is_replay)
        boards = self._snapshots.boards(self.game, {**outline, "share": []}, coach=self.coach)
        return {**outline, "boards": boards}

    def _hint(self) -> panels.Offer:
        return panels.hint_for_boards(self.game)

    def __repr__(self) -> str:
        return f"<MultiWordle: {self.game.summary()}>"


def _deal_for(game: MultiGame | Iterable[str] | None, options: MultiOptions) -> Deal[MultiGame]:
    if not isinstance(game, MultiGame):
        return Deal(MultiGame(game, **options))
    if options:
        raise TypeError(f"{', '.join(options)} cannot be given with a game, which has its own")
    return Deal(game)
