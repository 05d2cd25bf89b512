"""A game of Wordle: a position, and the secret that scores it."""

import datetime
import json
from typing import Any, Self

from wordle_widget.display import html
from wordle_widget.display.text import counted
from wordle_widget.rules import changes
from wordle_widget.rules.adversary import least_helpful_outcome
from wordle_widget.rules.daily import Day, local_date, puzzle_of
from wordle_widget.rules.errors import GameOver
from wordle_widget.rules.feedback import Feedback, Mark, tiles_of, update_best_marks
from wordle_widget.rules.game_documents import document_of, replay
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.rules.seeds import Seed, checked_seed, draw, next_seed
from wordle_widget.rules.sharing import share_text
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

_USUAL_ROWS, _MOST_ROWS_AT_FIRST = 6, 10


class Game:
    """Wordle with no widget. The answer is the one given, or follows from `seed`, or is random.

    >>> game = Game("those")
    >>> game.guess("geese")
    <Feedback geese ---GG>
    >>> game.status, game.answer
    ('playing', None)
    """

    def __init__(
        self,
        answer: str | None = None,
        *,
        words: WordList | None = None,
        mode: str = "normal",
        max_guesses: int | None = 6,
        seed: Seed | None = None,
    ) -> None:
        start = Position(words, mode=mode, max_guesses=max_guesses)
        if answer is not None and seed is not None:
            raise ValueError("Give an answer or a seed, not both")
        self._listed_words = start.words
        self._seed = checked_seed(seed)
        if answer is None:
            secret = draw(start.words.answers, seed)
        else:
            secret = start._legal(answer, failing="cannot be the answer")
        self._secret: str | None = secret  # an adversary has none
        self._position = start._with_words(start.words._with_answer(secret))
        self._gave_up = False
        self._is_random = answer is None and seed is None
        self._date: datetime.date | None = None
        self._number: int | None = None

    @classmethod
    def daily(
        cls,
        date: Day = None,
        *,
        source: str | None = None,
        words: WordList | None = None,
        mode: str = "normal",
        max_guesses: int | None = 6,
    ) -> Self:
        """The puzzle of a local date, today by default. `source` is the URL of a JSON feed.

        >>> Game.daily("2024-03-15").number
        1000
        """
        start, day = Position(words, mode=mode, max_guesses=max_guesses), local_date(date)
        number, answer = puzzle_of(day, start.words, source)
        game = cls._with_any_answer(answer, start)
        game._date, game._number = day, number
        return game

    @classmethod
    def adversarial(
        cls, *, words: WordList | None = None, mode: str = "normal", max_guesses: int | None = None
    ) -> Self:
        """Absurdle. No answer is chosen: each guess gets the marks that leave the most answers.

        >>> Game.adversarial(words=WordList(["cat", "cot", "cut"])).guess("cat")
        <Feedback cat G-G>
        """
        game = cls(words=words, mode=mode, max_guesses=max_guesses)
        game._secret, game._is_random = None, False
        return game

    @classmethod
    def _with_any_answer(cls, answer: str, start: Position) -> Self:
        """The answer must be well formed, but need not be listed."""
        words = start.words._with_answer(start._legal(answer, listed_only=False))
        game = cls(answer, words=words, mode=start.mode, max_guesses=start.max_guesses)
        game._listed_words = start.words
        return game

    @property
    def date(self) -> datetime.date | None:
        """A daily game's date."""
        return self._date

    @property
    def number(self) -> int | None:
        """A daily game's number."""
        return self._number

    @property
    def is_adversarial(self) -> bool:
        return self._secret is None

    @property
    def position(self) -> Position:
        """All that the player knows."""
        return self._position

    @property
    def words(self) -> WordList:
        return self._position.words

    @property
    def max_guesses(self) -> int | None:
        return self._position.max_guesses

    @property
    def guesses_left(self) -> int | None:
        return self._position.guesses_left

    @property
    def history(self) -> tuple[Feedback, ...]:
        return self._position.history

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that still fit."""
        return self._position.candidates

    @property
    def keyboard(self) -> dict[str, Mark]:
        """The best mark that each guessed letter has had."""
        best: dict[str, Mark] = {}
        for row in self.history:
            update_best_marks(best, row)
        return best

    @property
    def status(self) -> Status:
        return Status.LOST if self._gave_up else self._position.status

    @property
    def answer(self) -> str | None:
        """None until the game is over. An adversary that has won names any word that fits."""
        return None if self.status is Status.PLAYING else self._secret or self.candidates[0]

    @property
    def mode(self) -> Mode:
        """`normal`, `hard` or `ultra`. After the first guess it can only be relaxed."""
        return self._position.mode

    @mode.setter
    def mode(self, name: str) -> None:
        mode = Mode(name)
        with changes.LOCK:
            if self.history and mode.is_stricter_than(self.mode):
                raise ValueError(f"{mode.title()} mode can only be chosen before the first guess")
            rules = Position(self.words, mode=mode, max_guesses=self.max_guesses)
            self._move_to(rules._with_history(self.history))

    def guess(self, word: str) -> Feedback:
        """Play a word. Raises `InvalidGuess` or `GameOver`, and then nothing has changed."""
        with changes.LOCK:
            before = position_in_play(self)
            if self._secret is None:
                after = least_helpful_outcome(before, word)
            else:
                letters = before._accept(word)
                row = before._row(letters, mark_letters(letters, split_letters(self._secret)))
                after = before._with_history((*self.history, row))
            self._move_to(after)
        return after.history[-1]

    def give_up(self) -> None:
        """End the game as a loss, which reveals `answer`."""
        with changes.LOCK:
            position_in_play(self)
            self._gave_up = True
            changes.announce(self)

    def restart(self) -> None:
        """Clear the board, to play for the same answer again."""
        with changes.LOCK:
            self._gave_up = False
            self._move_to(self._position._with_history(()))

    def share(
        self, title: str = "Wordle Widget", *, dark: bool = False, high_contrast: bool = False
    ) -> str:
        """The result and its squares, with no letters."""
        if self.status is Status.PLAYING:
            raise ValueError("A game can be shared once it is over")
        return share_text(
            self._position, title, self._number, dark=dark, high_contrast=high_contrast
        )

    def to_json(self) -> str:
        """The whole game, its answer included."""
        return json.dumps(document_of(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read what `to_json` wrote. The moves are checked by playing them."""
        return replay(text, cls)

    def _continues(self, earlier: "Game") -> bool:
        """Whether this state can follow that one without a restart."""
        is_reopened = earlier.status is not Status.PLAYING and self.status is Status.PLAYING
        return not is_reopened and self.history[: len(earlier.history)] == earlier.history

    def _become(self, other: "Game") -> None:
        """Take on the state of another copy of this game, unannounced."""
        vars(self).update(vars(other))

    def _options_for_next_game(self) -> dict[str, Any]:
        """The same rules with another word."""
        return {
            "words": self._listed_words,
            "mode": self.mode,
            "max_guesses": self.max_guesses,
            "seed": next_seed(self._seed),
        }

    def _move_to(self, position: Position) -> None:
        self._position = position
        changes.announce(self)

    def _summary(self) -> str:
        played = counted(len(self.history), "guess", "guesses")
        if self.status is Status.WON:
            state = f"won in {played}"
        elif answer := self.answer:
            state = (
                f"lost after {played}, the answer was {self.words._alphabet.in_capitals(answer)}"
            )
        elif self.guesses_left is None:
            state = f"playing, {played} so far"
        else:
            state = f"playing, {counted(self.guesses_left, 'guess', 'guesses')} left"
        state += ", adversarial" * self.is_adversarial
        return state if self.mode is Mode.NORMAL else f"{state}, {self.mode} mode"

    def __repr__(self) -> str:
        return f"<Game: {self._summary()}>"

    def __str__(self) -> str:
        return "\n".join([*map(str, self.history), self._summary()])

    def _repr_html_(self) -> str:
        rows = [tiles_of(row) for row in self.history]
        rows += [[html.Tile()] * self.words.length] * (rows_to_draw(self) - len(rows))
        return html.board(rows, self._summary())


def rows_to_draw(game: Game) -> int:
    """The height of the board. With many guesses or no limit, it grows a row at a time."""
    usual = 1 if game.is_adversarial else _USUAL_ROWS
    at_first = min(game.max_guesses or usual, _MOST_ROWS_AT_FIRST)
    return max(at_first, len(game.history) + (game.status is Status.PLAYING))


def known_position(position_or_game: Position | Game) -> Position:
    if isinstance(position_or_game, Game):
        return position_or_game.position
    if not isinstance(position_or_game, Position):
        name = type(position_or_game).__name__
        advice = ": pass its .game" if hasattr(position_or_game, "game") else ""
        raise TypeError(f"Expected a Position or a Game, not {name}{advice}")
    return position_or_game


def position_in_play(position_or_game: Position | Game) -> Position:
    """What the player knows, provided that there is a move to make."""
    position = known_position(position_or_game)
    if position_or_game.status is not Status.PLAYING:
        raise GameOver(f"The game is over: it was {position_or_game.status}")
    return position
