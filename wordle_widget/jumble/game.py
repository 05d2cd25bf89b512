"""The Jumble with no widget: a deck of puzzles, a score and a clock.

Each puzzle is played as a `Round`. Every move goes through `JumbleGame._move`, which ends the round
if it is solved, and then announces a `JumbleState` for the widget to draw. The game runs no timer:
it keeps a deadline, and compares that with the time whenever it is read or played.

A move that was made in time may reach a busy kernel after the deadline. `wind_back` then undoes the
time-out, and keeps the round that was dealt after it until its turn comes.
"""

from collections.abc import Callable
from numbers import Real
from time import monotonic
from typing import NamedTuple

from wordle_widget.display import html
from wordle_widget.games.events import announce
from wordle_widget.jumble.puzzles import (
    Columns,
    Puzzle,
    Puzzles,
    PuzzleSource,
    english_anagrams,
    letters_of,
    load_puzzles,
)
from wordle_widget.jumble.results import Outcome, PuzzleResult, PuzzleResults
from wordle_widget.jumble.round import Round, scramble
from wordle_widget.locales.phrases import phrase, plural
from wordle_widget.rules.errors import GameOver, InvalidGuess
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.support.lock import locked
from wordle_widget.support.seeds import Seed, seeded_random
from wordle_widget.words.account import NO_NOTICE, Notice, Skipped, as_one_line
from wordle_widget.words.letters import capital, in_capitals

POINTS = {"solved": 10, "skipped": 0, "timeout": -5}
HINT_COST = 2
PAUSE_SECONDS = 1.8  # between rounds, while a board shows how the last one ended
MAX_SECONDS = 3600


class RoundEnding(NamedTuple):
    """A round that is over, with its tiles in the right order, and how it ended."""

    round: Round
    outcome: Outcome


class JumbleState(NamedTuple):
    """All that a board draws. The game announces one after each change."""

    round: Round
    spells_another_word: bool  # whether the player has made a real word that is not the answer
    score: int
    ending: RoundEnding | None  # the last round to have ended
    seconds: float | None  # allowed for each puzzle, or None in an untimed game
    time_to_deadline: float | None  # None while the clock is stopped
    rounds: int | None  # how many there are in all, or None if the game has no end
    results: PuzzleResults | None  # None until the game is over
    notice: Notice  # on what was read from the file of puzzles


class JumbleGame(HasInternalNames):
    """The Jumble with no widget. Every puzzle comes once before any comes again.

    Parameters
    ----------
    puzzles : dict, DataFrame or path, optional
        Words and their clues, or a text, CSV, JSON or .xlsx file of them. By default, 232 bundled
        puzzles.
    seconds : float, optional
        The time for each puzzle, up to 3,600. The clock starts with the first move.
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

    Raises
    ------
    ValueError
        If the puzzles cannot be read. The limits are those of `Jumble`.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> game = ww.JumbleGame({"listen": "Pay attention with your ears"})
    >>> game.guess("silent"), game.letters
    (False, ('s', 'i', 'l', 'e', 'n', 't'))
    """

    _internal = ("check_clock", "start_clock", "state", "summary", "wind_back")

    def __init__(
        self,
        puzzles: PuzzleSource = None,
        *,
        seconds: float | None = None,
        seed: Seed | None = None,
        encoding: str | None = None,
        columns: Columns = None,
        once: bool = False,
        header: bool | None = None,
        sheet: str | int | None = None,
        skip_unplayable: bool = True,
    ) -> None:
        self._seconds = _checked_seconds(seconds)
        self._puzzles, self._skipped = load_puzzles(
            puzzles, encoding, columns, header=header, sheet=sheet, skip_unplayable=skip_unplayable
        )
        self._has_begun = False
        self._puzzle_words = {"".join(each.letters) for each in self._puzzles}
        self._total_rounds = len(self._puzzles) if once else None
        self._rng = seeded_random(seed)
        self._deadline: float | None = None  # None while the clock is stopped
        self._score = 0
        self._results: list[PuzzleResult] = []
        self._deck: list[Puzzle] = []  # the puzzles still to come, dealt from the end
        self._last_ended: RoundEnding | None = None
        # These two let `wind_back` undo a time-out.
        self._timed_out: Round | None = None  # the round as it was left, until the next move
        self._dealt_early: Round | None = None  # the round after it, kept until its turn comes
        self._round = self._deal(1)

    @property
    def puzzles(self) -> Puzzles:
        """The words and clues as they were read, as a table with `word` and `clue`."""
        return self._puzzles

    @property
    def skipped(self) -> Skipped:
        """What was left out of the puzzles, as a mapping from each reason to its entries."""
        return self._skipped

    @property
    def results(self) -> PuzzleResults:
        """How each puzzle so far has gone."""
        self.check_clock()
        return self._results_table()

    @property
    def is_over(self) -> bool:
        """Whether a game with `once=True` has ended."""
        self.check_clock()
        return self._is_finished()

    @property
    def letters(self) -> tuple[str, ...]:
        """The tiles, in their present order."""
        self.check_clock()
        return self._round.letters

    @property
    def clue(self) -> str:
        """The clue of the puzzle on show."""
        self.check_clock()
        return self._round.puzzle.clue

    @property
    def score(self) -> int:
        """The points so far."""
        self.check_clock()
        return self._score

    @property
    def last_word(self) -> str | None:
        """The solution of the round before this one."""
        self.check_clock()
        return self._last_ended.round.puzzle.word if self._last_ended else None

    @property
    def seconds_left(self) -> float | None:
        """The seconds left for this puzzle, or None in an untimed game."""
        self.check_clock()
        left = self._time_to_deadline()
        if self._seconds is None or left is None:
            return self._seconds
        return min(self._seconds, left)  # the deadline also allows for the pause between rounds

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
        >>> game = ww.JumbleGame({"otter": "A river mammal"})
        >>> game.guess("toter"), game.swap(0, 1)
        (False, True)
        """
        return self._move(lambda current: current.swap(first, second)).is_solved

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
        >>> ww.JumbleGame({"otter": "A river mammal"}).guess("otter")
        True
        """
        return self._move(lambda current: current.arrange(letters_of(word))).is_solved

    def hint(self) -> bool:
        """Put the right letter in the first wrong place and lock it there. It costs 2 points.

        Returns
        -------
        bool
            Whether that solved the puzzle.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.JumbleGame({"otter": "A river mammal"})
        >>> game.guess("toter"), game.hint()
        (False, True)
        """
        return self._move(self._buy_letter).is_solved

    def skip(self) -> str:
        """Go on to the next puzzle, for no points.

        Returns
        -------
        str
            The word that was skipped.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.JumbleGame({"otter": "A river mammal"}).skip()
        'otter'
        """
        return self._move(lambda _: self._end_round("skipped")).puzzle.word

    def start_clock(self) -> None:
        """Start the clock, if it is stopped, without moving a tile. It may raise as a move does."""
        self._move(lambda _: None)

    @locked
    def check_clock(self) -> None:
        """End the round if its time is up. The game notices that only when this is called."""
        if self._time_to_deadline() == 0:
            self._end_round("timeout")
            announce(self, self.state())

    @locked
    def wind_back(self, number: int, seconds_left: float) -> None:
        """If time has just run out on round `number`, undo that and give it `seconds_left` more.

        This is for a move that the player made in time, but that had to wait for a busy kernel.
        """
        if self._timed_out is not None and self._timed_out.number == number:
            self._undo_timeout(self._timed_out)
        elif self._round.number != number or self._time_to_deadline() != 0:
            return  # that round is long past, or its time has not run out
        self._deadline = monotonic() + min(seconds_left, self._seconds or 0)

    def _undo_timeout(self, timed_out: Round) -> None:
        """Go back to the round that timed out, and take back its penalty and its result."""
        self._dealt_early = None if self._is_finished() else self._round
        self._round = timed_out
        self._timed_out = None
        self._last_ended = None
        self._score -= POINTS["timeout"]
        self._results.pop()

    def state(self) -> JumbleState:
        """All that a board needs to draw the game as it stands."""
        letters = self._round.letters
        is_rearranged = letters != self._round.tiles
        return JumbleState(
            round=self._round,
            spells_another_word=is_rearranged and self._is_word("".join(letters)),
            score=self._score,
            ending=self._last_ended,
            seconds=self._seconds,
            time_to_deadline=self._time_to_deadline(),
            rounds=self._total_rounds,
            results=self._results_table() if self._is_finished() else None,
            notice=self._notice(),
        )

    def _notice(self) -> Notice:
        """A notice of what was read from the file and what was left out, until the first move."""
        return NO_NOTICE if self._has_begun else self._skipped.notice()

    def _results_table(self) -> PuzzleResults:
        """The results so far, without checking the clock."""
        return PuzzleResults(self._results, self._tally())

    def _tally(self) -> str:
        """Text such as "3 of 5 solved"."""
        solved = [row.status for row in self._results].count("solved")
        size = self._total_rounds or len(self._results)
        return plural("{count} of {size} solved", "{count} of {size} solved", solved, size=size)

    def _is_finished(self) -> bool:
        """Whether the last round has ended, without checking the clock."""
        return self._last_ended is not None and self._last_ended.round.number == self._total_rounds

    def _is_word(self, letters: str) -> bool:
        """Whether the letters spell an English word, or the word of any of this game's puzzles."""
        return letters in self._puzzle_words or letters in english_anagrams()

    @locked
    def _move(self, change: Callable[[Round], None]) -> Round:
        """Make a move by calling `change` on the current round, and return that round.

        Any move starts the clock. One that raises changes nothing itself. If the round's time has
        run out, the round ends and `InvalidGuess` is raised. A finished game raises `GameOver`.
        """
        current = self._round
        self.check_clock()
        if self._round is not current:
            raise InvalidGuess(
                phrase("Time ran out: the word was {word}", word=current.puzzle.word)
            )
        if self._is_finished():
            raise GameOver(
                phrase("The game is over: the final score is {score}", score=self._score)
            )
        change(current)
        self._timed_out = None
        self._has_begun = True
        if self._round is current and current.is_solved:
            self._end_round("solved")
        elif self._seconds is not None and self._deadline is None and not self._is_finished():
            self._deadline = monotonic() + self._seconds
        announce(self, self.state())
        return current

    def _buy_letter(self, current: Round) -> None:
        """Place one letter as a hint, and take its cost off the score."""
        current.place_one_letter()
        self._score -= HINT_COST

    def _time_to_deadline(self) -> float | None:
        """The seconds until the deadline: 0 once it has passed, or None if the clock is stopped."""
        return None if self._deadline is None else max(self._deadline - monotonic(), 0)

    def _end_round(self, outcome: Outcome) -> None:
        """Score the current round, go on to the next if there is one, and reset the clock."""
        ended = self._round.solved()
        self._timed_out = self._round if outcome == "timeout" else None
        self._last_ended = RoundEnding(ended, outcome)
        self._score += POINTS[outcome]
        self._results.append(
            PuzzleResult(ended.puzzle.word, outcome, ended.hints, ended.puzzle.clue)
        )
        is_last = ended.number == self._total_rounds
        if is_last:
            self._round = ended
        else:
            self._round = self._dealt_early or self._deal(ended.number + 1)
        self._dealt_early = None
        # After a time-out the player may have left, so the clock waits for their next move.
        if self._seconds is None or outcome == "timeout" or is_last:
            self._deadline = None
        else:
            self._deadline = monotonic() + PAUSE_SECONDS + self._seconds

    def _deal(self, number: int) -> Round:
        """Make a round from the next puzzle in the deck, which is reshuffled when it runs out."""
        if not self._deck:
            self._deck = self._rng.sample(self._puzzles, len(self._puzzles))
            if self._last_ended and self._deck[-1] is self._last_ended.round.puzzle:
                self._deck.reverse()  # so that the same puzzle does not come twice running
        puzzle = self._deck.pop()
        return Round(number, puzzle, scramble(puzzle.letters, self._rng, self._is_word))

    def __repr__(self) -> str:
        self.check_clock()
        return f"<JumbleGame: {self.summary()}>"

    def summary(self) -> str:
        """One line on how the game stands: its letters, clue and score, or its final score."""
        if self._is_finished():
            return f"final score {self._score}, {self._tally()}"
        letters = in_capitals("".join(self._round.letters))
        summary = f"{letters}, {self._round.puzzle.clue!r}, score {self._score}"
        return ". ".join(filter(None, [summary, as_one_line(self._notice())]))

    def _repr_html_(self) -> str:
        self.check_clock()
        if self._is_finished():
            return html.board([], f"Final score {self._score}") + self.results._repr_html_()
        tiles = [html.Tile(capital(letter), "unchecked") for letter in self._round.letters]
        board = html.board([tiles], f"{self._round.puzzle.clue} (score {self._score})")
        notice = as_one_line(self._notice())
        if notice:
            board += html.board([], notice)
        return board


def _checked_seconds(seconds: float | None) -> float | None:
    """The time for each puzzle as a float, or None. Raises unless it is a number in range."""
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise TypeError(f"seconds must be a number or None, not {seconds!r}")
    if not 0 < seconds <= MAX_SECONDS:
        raise ValueError(f"seconds must be above 0 and at most {MAX_SECONDS:,}")
    return float(seconds)
