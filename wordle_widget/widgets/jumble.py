"""The Jumble's board."""

import math
import threading
from collections.abc import Mapping
from typing import Any

import traitlets

from wordle_widget.rules import changes
from wordle_widget.rules.jumble import HINT_COST, PAUSE_SECONDS, POINTS, JumbleGame
from wordle_widget.rules.jumble_round import Round
from wordle_widget.rules.seeds import Seed
from wordle_widget.widgets.base import Handler, Widget, bundle, field
from wordle_widget.words.letters import capital, direction_of, in_capitals
from wordle_widget.words.puzzles import PuzzleSource


class Jumble(Widget):
    """Unscramble a word from its clue. `puzzles` is a `{word: clue}` mapping or a file's path.

    >>> j = Jumble({"ice cream": "A cold dessert"})
    >>> j.guess("ice cream"), j.score
    (True, 10)
    """

    _esm = bundle("jumble.js")
    _css = bundle("jumble.css")

    _table = traitlets.Dict(read_only=True).tag(sync=True)
    letters = traitlets.Tuple(read_only=True).tag(sync=True)
    clue = traitlets.Unicode(read_only=True).tag(sync=True)
    score = traitlets.Int(read_only=True).tag(sync=True)
    sound = traitlets.Bool(True).tag(sync=True, browser_may_write=True)

    _game: JumbleGame | None = None
    _alarm: threading.Timer | None = None

    def __init__(
        self,
        puzzles: PuzzleSource = None,
        *,
        seconds: float | None = None,
        sound: bool = True,
        seed: Seed | None = None,
        encoding: str | None = None,
        theme: str = "auto",
        high_contrast: bool = False,
    ) -> None:
        self._game = JumbleGame(puzzles, seconds=seconds, seed=seed, encoding=encoding)
        super().__init__(sound=sound, theme=theme, high_contrast=high_contrast)
        changes.watch(self._game, self._follow_game)
        self._follow_game()

    @property
    def game(self) -> JumbleGame:
        assert self._game is not None
        return self._game

    def swap(self, first: int, second: int) -> bool:
        """Swap two tiles, counted from 0. Returns whether that solved the puzzle."""
        return self.game.swap(first, second)

    def guess(self, word: str) -> bool:
        """Arrange the tiles to spell this. Returns whether that solved the puzzle."""
        return self.game.guess(word)

    def hint(self) -> bool:
        """Place one letter, at a cost. Returns whether that solved the puzzle."""
        return self.game.hint()

    def skip(self) -> str:
        """Go on to the next puzzle. Returns the word that was skipped."""
        return self.game.skip()

    def close(self) -> None:
        with changes.LOCK:
            if self._game is not None:
                changes.unwatch(self._game, self._follow_game)
            self._set_alarm(math.inf)
        super().close()

    def _follow_game(self) -> None:
        game = self.game
        self._set_alarm(game._time_to_deadline())
        current = game._round
        self._publish(
            _table=_snapshot(game),
            letters=current.letters,
            clue=current.puzzle.clue,
            score=game._score,
        )

    def _set_alarm(self, seconds: float) -> None:
        """The game notices that time is up only when it is looked at."""
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm = None
        if seconds < math.inf:
            self._alarm = threading.Timer(seconds + 0.02, self.game._check_clock)
            self._alarm.daemon = True
            self._alarm.start()

    def _handlers(self) -> Mapping[str, Handler]:
        return {
            "swap": self._in_round(
                lambda r: self.swap(field(r, "first", int), field(r, "second", int))
            ),
            "hint": self._in_round(lambda _: self.hint()),
            "skip": self._in_round(lambda _: self.skip()),
            "start": self._in_round(lambda _: self.game._start_clock()),
            "clock": lambda _: _clock(self.game),
        }

    def _current_round(self) -> int:
        return self.game._round.number

    def _static_html(self) -> str:
        return self.game._repr_html_()

    def __repr__(self) -> str:
        return f"<Jumble: {self.game._summary()}>"


def _snapshot(game: JumbleGame) -> dict[str, Any]:
    """js/jumble/snapshot.ts describes the same shapes. Only an ended round shows its word."""
    ending = game._ending and {
        **_row(game._ending.round),
        "word": in_capitals(game._ending.round.puzzle.word),
        "outcome": game._ending.outcome,
        "points": POINTS[game._ending.outcome],
    }
    return {
        **_row(game._round),
        "is_another_word": game._spells_another_word(),
        "score": game._score,
        "ending": ending,
        "clock": _clock(game),
        "hint_cost": HINT_COST,
        "pause": PAUSE_SECONDS,
    }


def _row(round_: Round) -> dict[str, Any]:
    return {
        "round": round_.number,
        "clue": round_.puzzle.clue,
        "shape": list(round_.puzzle.shape),
        "tiles": [capital(letter) for letter in round_.tiles],
        "direction": direction_of(round_.tiles),
        "order": list(round_.order),
        "fixed": round_.fixed,
    }


def _clock(game: JumbleGame) -> dict[str, float | None]:
    left = game._time_to_deadline()
    return {"seconds": game._seconds, "left": left if left < math.inf else None}
