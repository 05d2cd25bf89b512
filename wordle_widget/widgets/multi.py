"""The `MultiWordle` widget, which plays each guess on several boards at once."""

from collections.abc import Iterable
from functools import partial
from types import EllipsisType
from typing import Any, Self

import traitlets
from ipywidgets import Layout

from wordle_widget.games.base import Board, game_or_itself
from wordle_widget.games.chosen_list import chosen_list
from wordle_widget.games.daily import Day, local_date
from wordle_widget.games.multi_game import SPARE_GUESSES, GuessLimit, MultiGame, checked_boards
from wordle_widget.rules.feedback import Feedback
from wordle_widget.storage.daily_session import Daily
from wordle_widget.storage.settings import Settings
from wordle_widget.support.seeds import Seed
from wordle_widget.widgets.base import bundle
from wordle_widget.widgets.board import BoardWidget, not_ellipsis, not_none
from wordle_widget.widgets.board_state import BoardState, Deal
from wordle_widget.widgets.snapshot import Outline, Snapshot
from wordle_widget.words.word_list import WordList


class MultiSnapshot(Outline):
    """All that the view draws: the whole game's outline, and a snapshot of each board."""

    boards: list[Snapshot]


class MultiWordle(BoardWidget[MultiGame]):
    """Several boards at once: Dordle, Quordle or Octordle.

    Parameters
    ----------
    game : MultiGame, MultiWordle or list of str, optional
        A game that you already have, or its answers. By default they are random.
    theme, high_contrast, coach, save, hide_letters, locale, layout : optional
        As for `Wordle`.
    boards, words, length, language, max_guesses, seed : optional
        As for `MultiGame`.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> w = ww.MultiWordle(["those", "crane"])
    >>> w.guess("crane")[1].solved, w.status
    (True, 'playing')
    """

    _esm = bundle("multi.js")
    _css = bundle("multi.css")

    board = traitlets.Dict(read_only=True).tag(sync=True, shape=MultiSnapshot)
    positions = traitlets.Tuple(
        read_only=True, help="A read-only trait: what the player knows of each board."
    )

    def __init__(
        self,
        game: MultiGame | Board[MultiGame] | Iterable[str] | None = None,
        *,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        hide_letters: bool = False,
        locale: str | None = None,
        layout: Layout | dict[str, str] | None = None,
        boards: int = 4,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        max_guesses: GuessLimit = ...,
        seed: Seed | None = None,
    ) -> None:
        options = not_none(words=words, length=length, language=language, seed=seed)
        options |= not_ellipsis(boards=boards, max_guesses=max_guesses)
        if boards == 4:  # the default counts as left out, so that it can come with a game
            del options["boards"]
        state = BoardState(_deal_for(game, options), Settings(save))
        super().__init__(
            state,
            layout,
            theme=theme,
            high_contrast=high_contrast,
            coach=coach,
            hide_letters=hide_letters,
            locale=locale,
        )

    @classmethod
    def daily(
        cls,
        date: Day = None,
        *,
        boards: int = 4,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        max_guesses: GuessLimit = ...,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        hide_letters: bool = False,
        locale: str | None = None,
        layout: Layout | dict[str, str] | None = None,
    ) -> Self:
        """The day's boards. It saves every move, and resumes a game that was started.

        Parameters
        ----------
        date : date or str, optional
            A local date, or text such as "2024-03-15". By default, today.
        boards, words, length, language, max_guesses : optional
            As for `MultiGame`.
        theme, high_contrast, coach, save, hide_letters, locale, layout : optional
            As for `Wordle`.

        Returns
        -------
        MultiWordle
            The widget.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.MultiWordle.daily("2024-03-15", boards=2, save=False).game.number
        1000
        """
        day = local_date(date)
        boards = checked_boards(boards)
        options = not_ellipsis(words=chosen_list(words, length, language), max_guesses=max_guesses)
        new_game = partial(MultiGame.daily, day, boards=boards, **options)
        # `__init__` also takes a Deal, though its public signature does not say so.
        deal: Any = Deal(Daily(day, options, new_game, boards=boards))
        return cls(
            deal,
            theme=theme,
            high_contrast=high_contrast,
            coach=coach,
            save=save,
            hide_letters=hide_letters,
            locale=locale,
            layout=layout,
        )

    def guess(self, word: str) -> tuple[Feedback | None, ...]:
        """Play a word on every open board.

        Parameters
        ----------
        word : str
            The guess.

        Returns
        -------
        tuple
            A `Feedback` for each board, or None for one that was solved earlier.

        Raises
        ------
        InvalidGuess
            If the word may not be played. Nothing has changed then.
        GameOver
            If the game has ended.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.MultiWordle(["those", "crane"]).guess("crane")
        (<Feedback crane ----G>, <Feedback crane GGGGG>)
        """
        return self.game.guess(word)

    def new_game(
        self,
        game: MultiGame | Board[MultiGame] | Iterable[str] | None = None,
        *,
        boards: int | EllipsisType = ...,
        words: WordList | EllipsisType | None = ...,
        length: int | None = None,
        language: str | None = None,
        max_guesses: GuessLimit = ...,
        seed: Seed | EllipsisType | None = ...,
    ) -> None:
        """Replace the game, by default with other words under the same rules.

        Parameters
        ----------
        game : MultiGame, MultiWordle or list of str, optional
            The next game, or its answers.
        boards, words, length, language, max_guesses, seed : optional
            As for `MultiGame`. What is left out stays as it was, but another language starts at
            five letters.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> w = ww.MultiWordle()
        >>> w.new_game(boards=2)
        >>> w.game.boards
        2
        """
        game_options = not_ellipsis(boards=boards, words=words, max_guesses=max_guesses, seed=seed)
        if length is not None or language is not None:
            listed = game_options.get("words")
            game_options["words"] = chosen_list(listed, length, language, last=self.game.words)
        if game is None and not game_options:
            game = self.game.successor()
        elif not isinstance(game_or_itself(game), MultiGame):
            game_options = self._options_to_keep() | game_options
        self._state.switch_to(_deal_for(game, game_options))

    def _options_to_keep(self) -> dict[str, Any]:
        """This game's options, for the next game to keep.

        The usual limit on guesses is left out, so that it follows the number of boards.
        """
        options: dict[str, Any] = {"boards": self.game.boards, "words": self.game.words}
        if self.game.max_guesses != self.game.boards + SPARE_GUESSES:
            options["max_guesses"] = self.game.max_guesses
        return options

    def _own_traits(self) -> dict[str, object]:
        snapshots = self._state.snapshots
        outline = snapshots.outline(self.game, is_replay=self._state.session.is_replay)
        # The share texts are sent once, in the outline, and not again with each board.
        boards = snapshots.boards(self.game, {**outline, "share": []}, coach=self.coach)
        return {"board": MultiSnapshot(**outline, boards=boards), "positions": self.game.positions}

    def __repr__(self) -> str:
        return f"<MultiWordle: {self._summary()}>"


def _deal_for(given_game: object, options: dict[str, Any]) -> Deal[MultiGame]:
    """The deal for a game that was given, or for a new one from its answers and options.

    A `Deal` is returned as it is, and the options are then ignored. Options that come with a game
    are a TypeError.
    """
    if isinstance(given_game, Deal):  # from `daily`
        return given_game
    game = game_or_itself(given_game)
    if not isinstance(game, MultiGame):  # the answers, or None
        return Deal(MultiGame(game, **options))
    if options:
        raise TypeError(
            f"{', '.join(options)} cannot be given with a game, which has its own rules"
        )
    return Deal(game)
