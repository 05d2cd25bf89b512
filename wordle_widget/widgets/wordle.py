"""The Wordle board."""

import copy
from collections.abc import Callable, Mapping
from typing import Any, Self, TypedDict, Unpack

import traitlets

from wordle_widget.rules import changes
from wordle_widget.rules.daily import Day, local_date
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.seeds import Seed
from wordle_widget.storage.recording import DailyRecord
from wordle_widget.widgets.base import Handler, Request, Widget, bundle, field
from wordle_widget.widgets.saving import Saver
from wordle_widget.widgets.snapshot import Snapshots
from wordle_widget.words.word_list import WordList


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


class Wordle(Widget):
    """A board for a new game, or for a `Game` that you already have.

    >>> w = Wordle("those", theme="dark")
    >>> w.guess("geese")
    <Feedback geese ---GG>
    >>> w.guesses, w.status
    (('geese',), 'playing')
    """

    _esm = bundle("wordle.js")
    _css = bundle("wordle.css")

    board = traitlets.Dict(read_only=True).tag(sync=True)
    guesses = traitlets.Tuple(read_only=True).tag(sync=True)
    status = traitlets.Unicode(read_only=True).tag(sync=True)
    mode = traitlets.Unicode("normal").tag(sync=True)
    coach = traitlets.Bool(False).tag(sync=True)
    _saving = traitlets.Dict(read_only=True).tag(sync=True)

    _game: Game | None = None

    def __init__(
        self,
        answer_or_game: str | Game | None = None,
        *,
        theme: str = "auto",
        high_contrast: bool = False,
        coach: bool = False,
        save: bool = True,
        **game_options: Unpack[GameOptions],
    ) -> None:
        game = _game_from(answer_or_game, game_options, defaults={})
        super().__init__(theme=theme, high_contrast=high_contrast, coach=coach)
        self._saver, self._snapshots = Saver(is_on=save), Snapshots()
        self._show(game)

    @classmethod
    def daily(
        cls, date: Day = None, *, source: str | None = None, **options: Unpack[DailyOptions]
    ) -> Self:
        """A board for `Game.daily`. It saves every move, and resumes a game that was started."""
        day = local_date(date)
        settings: dict[str, Any] = dict(options)
        if "seed" in settings:
            raise TypeError("A daily game takes no seed")
        board = cls(**settings)
        try:
            rules = board.game
            record, game = board._saver.find_daily(day, rules.words, source)
            if game is None:
                mode, limit = rules.mode, rules.max_guesses
                game = Game.daily(
                    day, source=source, words=rules.words, mode=mode, max_guesses=limit
                )
        except BaseException:
            board.close()
            raise
        board._show(game, record)
        return board

    @property
    def game(self) -> Game:
        """The game on the board. The board follows any move made on it."""
        assert self._game is not None
        return self._game

    def guess(self, word: str) -> Feedback:
        """Play a word as if it were typed. Raises as `Game.guess` does."""
        with changes.LOCK:
            return self.game.guess(word)

    def new_game(
        self, answer_or_game: str | Game | None = None, **game_options: Unpack[GameOptions]
    ) -> None:
        """Replace the game, by default with another word under the same rules."""
        with changes.LOCK:
            defaults = self.game._options_for_next_game() | {"mode": self.mode}
            if answer_or_game is not None:
                del defaults["seed"]
            game = _game_from(answer_or_game, game_options, defaults)
            if self.game.is_adversarial and answer_or_game is None and "seed" not in game_options:
                limit = game.max_guesses
                game = Game.adversarial(words=game.words, mode=game.mode, max_guesses=limit)
            self._show(game)

    def play(self, strategy: Callable[[Position], str]) -> None:
        """Let a bot finish the game. The board reveals its moves one by one."""
        from wordle_widget.analysis.benchmarking import MOST_GUESSES, ask

        game = self.game
        for _ in range(position_in_play(game).guesses_left or MOST_GUESSES):
            game.guess(ask(strategy, game.position))
            if game.status is not Status.PLAYING:
                break

    def close(self) -> None:
        self._stop_watching()
        super().close()

    def _show(self, game: Game, daily: DailyRecord | None = None) -> None:
        with changes.LOCK:
            self._stop_watching()
            self._game, self._published = game, copy.copy(game)
            self._saver.follow(game, daily)
            changes.watch(game, self._follow_game)
            self._snapshots.next_round()
            self._publish_game()

    def _stop_watching(self) -> None:
        if self._game is not None:
            changes.unwatch(self._game, self._follow_game)

    def _follow_game(self) -> None:
        refusal = self._saver.save(self.game)
        if not self.game._continues(self._published):
            self._snapshots.next_round()
        self._published = copy.copy(self.game)
        self._publish_game()
        if refusal is not None:
            raise refusal

    def _publish_game(self) -> None:
        game = self.game
        self._publish(
            board=self._snapshots.take(game, coach=self.coach),
            guesses=tuple(row.word for row in game.history),
            status=game.status.value,
            mode=game.mode.value,
            _saving={"is_on": self._saver.is_on, "problem": self._saver.problem},
        )

    @traitlets.observe("coach")
    def _show_words_left(self, _change: object) -> None:
        if self._game is not None:
            with changes.LOCK:
                self._publish(board=self._snapshots.take(self.game, coach=self.coach))

    @traitlets.validate("mode")
    def _apply_mode(self, proposal: Mapping[str, Any]) -> str:
        """The mode is the game's while it lasts, and then the one that the next game will have."""
        mode = Mode(proposal["value"])
        with changes.LOCK:
            if self.game.status is Status.PLAYING and mode is not self.game.mode:
                self.game.mode = mode
        return mode.value

    def _handlers(self) -> Mapping[str, Handler]:
        return {
            "guess": self._in_round(self._on_guess),
            "give_up": self._in_round(self._on_give_up),
            "new_game": self._in_round(self._on_new_game),
            "restart": self._in_round(self._on_restart),
            "mode": self._on_mode,
            "hint": self._on_hint,
            "review": self._on_review,
            "stats": lambda _: self._saver.statistics_panel(),
        }

    def _current_round(self) -> int:
        return self._snapshots.round

    def _on_guess(self, request: Request) -> None:
        self._snapshots.end_streak()
        with self._saver.move_from_the_board():
            self.guess(field(request, "word", str))

    def _on_give_up(self, _request: Request) -> None:
        with self._saver.move_from_the_board():
            self.game.give_up()

    def _on_restart(self, _request: Request) -> None:
        if self.game.date is not None:
            self.game.restart()

    def _on_new_game(self, _request: Request) -> None:
        if self.game.status is not Status.PLAYING:
            self.new_game()

    def _on_mode(self, request: Request) -> None:
        self.mode = field(request, "mode", str)

    def _on_hint(self, _request: Request) -> list[str]:
        if not self.coach:
            raise ValueError("Hints need Wordle(coach=True)")
        from wordle_widget.widgets.coaching import hint

        return hint(self.game)

    def _on_review(self, _request: Request) -> dict[str, Any]:
        if self.game.status is Status.PLAYING:
            raise ValueError("The review comes after the game")
        from wordle_widget.widgets.coaching import review_panel

        return review_panel(self.game)

    def _static_html(self) -> str:
        return self.game._repr_html_()

    def __repr__(self) -> str:
        return f"<Wordle: {self.game._summary()}>"

    def __str__(self) -> str:
        return str(self.game)


def _game_from(
    answer_or_game: str | Game | None, options: GameOptions, defaults: dict[str, Any]
) -> Game:
    if unknown := [name for name in options if name not in GameOptions.__annotations__]:
        known = ", ".join(GameOptions.__annotations__)
        raise TypeError(
            f"Unknown keyword {unknown[0]!r}: a game's options are {known}, "
            "and a board's are theme, high_contrast, coach, save"
        )
    if not isinstance(answer_or_game, str | Game | None):
        raise TypeError(f"Expected an answer or a Game, not {type(answer_or_game).__name__}")
    if not isinstance(answer_or_game, Game):
        return Game(answer_or_game, **{**defaults, **options})
    if options:
        raise TypeError(f"{', '.join(options)} cannot be given with a Game, which has its own")
    return answer_or_game
