"""The Jumble widget, and its game as plain data for the view. `JumbleGame` has the rules."""

from typing import TypedDict

import traitlets
from ipywidgets import Layout

from wordle_widget.display.text import Direction, direction_of
from wordle_widget.games.events import listen
from wordle_widget.jumble.game import (
    HINT_COST,
    PAUSE_SECONDS,
    POINTS,
    JumbleGame,
    JumbleState,
)
from wordle_widget.jumble.puzzles import Columns, Puzzles, PuzzleSource
from wordle_widget.jumble.results import Outcome, PuzzleResults
from wordle_widget.jumble.round import Round
from wordle_widget.locales.phrases import joined, phrase
from wordle_widget.storage.settings import Settings
from wordle_widget.support.lock import locked
from wordle_widget.support.seeds import Seed
from wordle_widget.support.timers import Cancel, call_later
from wordle_widget.widgets.base import TranslatedWidget, bundle
from wordle_widget.widgets.requests import handler, handler_in_round
from wordle_widget.words.account import Notice, Skipped
from wordle_widget.words.letters import capital, in_capitals

_ALARM_MARGIN_SECONDS = 0.02  # so that the deadline has passed when the alarm goes off


class Arrangement(TypedDict):
    """A puzzle's clue and tiles, in the order that the player has put them in."""

    round: int  # a round is the play of one puzzle
    clue: str
    shape: list[int]  # the length of each word of the entry
    tiles: list[str]
    direction: Direction
    order: list[int]  # which tile is in each place
    fixed: int  # how many places, from the left, hints have settled


class EndedRound(Arrangement):
    """A round that is over: its tiles as they were left, its answer, and how it went."""

    word: str
    outcome: Outcome
    points: int


class ClockState(TypedDict):
    """The time limit, and how much of it is left."""

    seconds: float | None  # the time for each puzzle, or None in an untimed game
    left: float | None  # in seconds, or None while the clock is stopped


class JumbleSummary(TypedDict):
    """The results of a finished game."""

    caption: str
    results: list[tuple[str, str, str]]  # each word, how it went, and its clue
    share: str  # the text to copy


class JumbleSnapshot(Arrangement):
    """All that the view draws: the current round's tiles, and how the game stands."""

    is_another_word: bool  # the tiles spell a word, but not the answer
    score: int
    ending: EndedRound | None  # the last round that ended
    clock: ClockState
    hint_cost: int
    pause: float  # the seconds for which an ended round stays on show
    rounds: int | None  # None where the game has no end
    summary: JumbleSummary | None  # once the game is over
    notice: Notice  # how the puzzles were read, and what was left out


class Jumble(TranslatedWidget):
    """A game of unscrambling words from their clues.

    Solving gives 10 points, a hint costs 2, and running out of time costs 5.

    Parameters
    ----------
    puzzles : dict, DataFrame or path, optional
        Words and their clues, or a text, CSV, JSON or .xlsx file of them. By default, 232 bundled
        puzzles.
    seconds : float, optional
        The time for each puzzle, up to 3,600. The clock starts with the first move.
    sound : bool
        Sounds play only after a click or a key in the widget.
    seed : int or str, optional
        Fixes the order and the scrambling.
    encoding : str, optional
        Such as "windows-1252". By default a file is UTF-8, or UTF-16 with a byte-order mark.
    columns : tuple, optional
        The columns of the word and the clue, as two headings or two numbers from 0.
    once : bool
        Each puzzle comes once, and the game ends with a score and how each word went.
    header : bool, optional
        Whether the file has a header, where the rules would take it the wrong way.
    sheet : str or int, optional
        A workbook's sheet, by its name or number from 0. By default, the first filled one.
    skip_unplayable : bool
        Puzzles that cannot be played are left out, and named. With False, they are an error.
    theme : {"auto", "light", "dark"}, optional
        "auto" follows the notebook. Left out, each setting is as the player last chose.
    high_contrast : bool, optional
        Orange and blue, with shapes.
    locale : {"en", "de", "es", "fr"}, optional
        The language of the messages. The bundled puzzles are in English.
    layout : dict or ipywidgets.Layout, optional
        As for any widget, such as `{"width": "320px"}`.

    Raises
    ------
    ValueError
        If the puzzles cannot be read. The limits are 24 letters, 500 characters in a clue, 50,000
        puzzles and a file of 10 MB.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> j = ww.Jumble({"listen": "Pay attention with your ears"})
    >>> j.guess("listen"), j.score
    (True, 10)
    """

    _esm = bundle("jumble.js")
    _css = bundle("jumble.css")

    _jumble = traitlets.Dict(read_only=True).tag(sync=True, shape=JumbleSnapshot)
    letters = traitlets.Tuple(
        read_only=True, help="A read-only trait: the tiles, in their present order."
    ).tag(sync=True)
    clue = traitlets.Unicode(
        read_only=True, help="A read-only trait: the clue. It moves on as soon as a round ends."
    ).tag(sync=True)
    score = traitlets.Int(read_only=True, help="A read-only trait: the points so far.").tag(
        sync=True
    )
    sound = traitlets.Bool(
        True, help="A trait: whether sounds play. The mute button also sets it."
    ).tag(sync=True, browser_may_write=True)

    _cancel_alarm: Cancel | None = None

    def __init__(
        self,
        puzzles: PuzzleSource = None,
        *,
        seconds: float | None = None,
        sound: bool = True,
        seed: Seed | None = None,
        encoding: str | None = None,
        columns: Columns = None,
        once: bool = False,
        header: bool | None = None,
        sheet: str | int | None = None,
        skip_unplayable: bool = True,
        theme: str | None = None,
        high_contrast: bool | None = None,
        locale: str | None = None,
        layout: Layout | dict[str, str] | None = None,
    ) -> None:
        self._game = JumbleGame(
            puzzles,
            seconds=seconds,
            seed=seed,
            encoding=encoding,
            columns=columns,
            once=once,
            header=header,
            sheet=sheet,
            skip_unplayable=skip_unplayable,
        )
        super().__init__(
            Settings(), layout, sound=sound, theme=theme, high_contrast=high_contrast, locale=locale
        )
        self._stop_listening = listen(self._game, self._draw)
        self._draw(self._game.state())

    @property
    def game(self) -> JumbleGame:
        """The `JumbleGame` that is shown."""
        return self._game

    @property
    def puzzles(self) -> Puzzles:
        """The words and clues as they were read, as a table with `word` and `clue`."""
        return self.game.puzzles

    @property
    def skipped(self) -> Skipped:
        """What was left out of the puzzles, as a mapping from each reason to its entries."""
        return self.game.skipped

    @property
    def results(self) -> PuzzleResults:
        """How each puzzle so far has gone."""
        return self.game.results

    @property
    def is_over(self) -> bool:
        """Whether a game with `once=True` has ended."""
        return self.game.is_over

    def swap(self, first: int, second: int) -> bool:
        """Swap two tiles.

        Parameters
        ----------
        first, second : int
            Their places, from 0.

        Returns
        -------
        bool
            Whether that solved the puzzle.

        Raises
        ------
        InvalidGuess
            If those tiles cannot be swapped.
        GameOver
            If a game with `once=True` has ended.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Jumble({"otter": "A river mammal"})
        >>> game.guess("toter"), game.swap(0, 1)
        (False, True)
        """
        return self.game.swap(first, second)

    def guess(self, word: str) -> bool:
        """Put the tiles in the order of a word.

        Parameters
        ----------
        word : str
            It must use just these letters.

        Returns
        -------
        bool
            Whether that solved the puzzle.

        Raises
        ------
        InvalidGuess
            If the tiles cannot spell it.
        GameOver
            If a game with `once=True` has ended.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Jumble({"otter": "A river mammal"}).guess("otter")
        True
        """
        return self.game.guess(word)

    def hint(self) -> bool:
        """Move the right letter into the first wrong place and lock it there. It costs 2 points.

        Returns
        -------
        bool
            Whether that solved the puzzle.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Jumble({"otter": "A river mammal"})
        >>> game.guess("toter"), game.hint()
        (False, True)
        """
        return self.game.hint()

    def skip(self) -> str:
        """Go on to the next puzzle, for no points.

        Returns
        -------
        str
            The word that was skipped.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Jumble({"otter": "A river mammal"}).skip()
        'otter'
        """
        return self.game.skip()

    def close(self) -> None:
        """Take the widget off the page, stop its clock, and free it."""
        if self.comm is not None:
            self._stop_listening()
            self._set_alarm(None)
        super().close()

    def _draw(self, state: JumbleState) -> None:
        """Set every trait from the game's state, and set the alarm for its deadline."""
        self._set_alarm(state.time_to_deadline)
        self._publish(
            _jumble=_snapshot(state),
            letters=state.round.letters,
            clue=state.round.puzzle.clue,
            score=state.score,
        )

    @locked
    def _set_alarm(self, seconds: float | None) -> None:
        """Have the game check its clock in so many seconds, in place of any earlier alarm.

        None only cancels that alarm.
        """
        if self._cancel_alarm is not None:
            self._cancel_alarm()
        if seconds is not None:
            self._cancel_alarm = call_later(seconds + _ALARM_MARGIN_SECONDS, self.game.check_clock)

    def _current_round(self) -> int:
        return self.game.state().round.number

    @handler
    def _on_in_time(self, round: int, ms_left: int) -> bool:
        """Put the clock back to the view's, if time ran out while a move waited for the kernel.

        A timed view sends this before each move, with the time that its own clock had left. The
        reply is always True.
        """
        self.game.wind_back(round, ms_left / 1000)
        return True

    @handler_in_round
    def _on_swap(self, first: int, second: int) -> None:
        self.swap(first, second)

    @handler_in_round
    def _on_hint(self) -> None:
        self.hint()

    @handler_in_round
    def _on_skip(self) -> None:
        self.skip()

    @handler_in_round
    def _on_start(self) -> None:
        """Start the clock."""
        self.game.start_clock()

    @handler
    def _on_clock(self) -> ClockState:
        """The clock as it stands now."""
        return _clock(self.game.state())

    def _static_html(self) -> str:
        return self.game._repr_html_()

    def __repr__(self) -> str:
        return f"<Jumble: {self.game.summary()}>"


def _snapshot(state: JumbleState) -> JumbleSnapshot:
    """The game's state as plain data for the view. Only an ended round shows its word."""
    return {
        **_arrangement(state.round),
        "is_another_word": state.spells_another_word and state.results is None,
        "score": state.score,
        "ending": _ended_round(*state.ending) if state.ending else None,
        "clock": _clock(state),
        "hint_cost": HINT_COST,
        "pause": PAUSE_SECONDS,
        "rounds": state.rounds,
        "summary": _summary(state.results, state.score) if state.results else None,
        "notice": state.notice,
    }


def _summary(results: PuzzleResults, score: int) -> JumbleSummary:
    """A finished game's results for the view, with the text to share."""
    caption = results.caption
    heading = phrase(
        "Wordle Widget Jumble: {tally}, score {score}", tally=caption, score=str(score)
    )
    lines = [joined([row.word, row.how_it_went]) for row in results]
    return {
        "caption": caption,
        "results": [(row.word, row.how_it_went, row.clue) for row in results],
        "share": joined([heading, joined(lines, "\n")], "\n\n"),
    }


def _ended_round(round_: Round, outcome: Outcome) -> EndedRound:
    """A round that is over, for the view, with its word and its points."""
    word = in_capitals(round_.puzzle.word)
    return {**_arrangement(round_), "word": word, "outcome": outcome, "points": POINTS[outcome]}


def _arrangement(round_: Round) -> Arrangement:
    """A round's clue and tiles for the view, without its word."""
    return {
        "round": round_.number,
        "clue": round_.puzzle.clue,
        "shape": list(round_.puzzle.shape),
        "tiles": [capital(letter) for letter in round_.tiles],
        "direction": direction_of(round_.tiles),
        "order": list(round_.order),
        "fixed": round_.fixed,
    }


def _clock(state: JumbleState) -> ClockState:
    """The game's clock, for the view."""
    return {"seconds": state.seconds, "left": state.time_to_deadline}
