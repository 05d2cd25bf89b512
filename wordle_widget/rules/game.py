"""A game of Wordle: a position, and the secret that scores it."""

import datetime
import json
import random
from operator import index
from typing import Any, Self

from wordle_widget.display import html
from wordle_widget.display.text import counted
from wordle_widget.rules import changes
from wordle_widget.rules.daily import Day, local_date, puzzle_of
from wordle_widget.rules.documents import Document, envelope, reading
from wordle_widget.rules.errors import GameOver, InvalidGuess
from wordle_widget.rules.feedback import Feedback, Mark, tiles_of, update_best_marks
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.rules.sharing import share_text
from wordle_widget.words.describing import describe, from_description
from wordle_widget.words.letters import in_capitals, split_letters
from wordle_widget.words.word_list import WordList

Seed = int | str

_JSON_VERSION = 1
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
        self._seed = _checked_seed(seed)
        self._secret = _draw(start.words, seed) if answer is None else _checked(answer, start)
        self._position = Position(
            start.words._with_answer(self._secret), mode=mode, max_guesses=max_guesses
        )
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
    def _with_any_answer(cls, answer: str, start: Position) -> Self:
        """The answer must be well formed, but need not be listed."""
        words = start.words._with_answer("".join(start._accept(answer, listed_only=False)))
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
        """None until the game is over."""
        return None if self.status is Status.PLAYING else self._secret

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
            letters = position_in_play(self)._accept(word)
            row = Feedback("".join(letters), mark_letters(letters, split_letters(self._secret)))
            self._move_to(self._position._with_history((*self.history, row)))
        return row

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
        return json.dumps(self._document(), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read what `to_json` wrote. The moves are checked by playing them."""
        with reading(text, "game", _JSON_VERSION) as saved:
            words = from_description(saved["words"])
            start = Position(words, mode=saved["mode"], max_guesses=saved["max_guesses"])
            game = cls._with_any_answer(saved["answer"], start)
            game._seed = _checked_seed(saved["seed"])
            if saved["date"] is not None:
                game._date, game._number = local_date(saved["date"]), index(saved["number"])
            for word in saved["guesses"]:
                game.guess(word)
            if saved["gave_up"]:
                game.give_up()
            return game

    def _document(self) -> Document:
        return envelope("game", _JSON_VERSION) | {
            "answer": self._secret,
            "guesses": [row.word for row in self.history],
            "gave_up": self._gave_up,
            "mode": self.mode.value,
            "max_guesses": self.max_guesses,
            "seed": self._seed,
            "date": self._date and self._date.isoformat(),
            "number": self._number,
            "words": describe(self._listed_words),
        }

    def _continues(self, earlier: "Game") -> bool:
        """Whether this state can follow that one without a restart."""
        is_reopened = earlier.status is not Status.PLAYING and self.status is Status.PLAYING
        return not is_reopened and self.history[: len(earlier.history)] == earlier.history

    def _become(self, other: "Game") -> None:
        """Take on the state of another copy of this game, unannounced."""
        vars(self).update(vars(other))

    def _options_for_next_game(self) -> dict[str, Any]:
        """The same rules with another word. A seed leads on to a fixed series of games."""
        seed = None if self._seed is None else str(random.Random(f"after {self._seed}").random())
        return {
            "words": self._listed_words,
            "mode": self.mode,
            "max_guesses": self.max_guesses,
            "seed": seed,
        }

    def _move_to(self, position: Position) -> None:
        self._position = position
        changes.announce(self)

    def _summary(self) -> str:
        played = counted(len(self.history), "guess", "guesses")
        if self.status is Status.WON:
            state = f"won in {played}"
        elif self.status is Status.LOST:
            state = f"lost after {played}, the answer was {in_capitals(self._secret)}"
        elif self.guesses_left is None:
            state = f"playing, {played} so far"
        else:
            state = f"playing, {counted(self.guesses_left, 'guess', 'guesses')} left"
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
    at_first = min(game.max_guesses or _USUAL_ROWS, _MOST_ROWS_AT_FIRST)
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


def _checked_seed(seed: object) -> Seed | None:
    if not isinstance(seed, Seed | None):
        raise TypeError(f"seed must be an int or a string, not {type(seed).__name__}")
    return seed


def _draw(words: WordList, seed: Seed | None) -> str:
    if seed is None:
        return random.SystemRandom().choice(words.answers)
    # random() is the one method whose results Python promises never to change.
    return words.answers[int(random.Random(seed).random() * len(words.answers))]


def _checked(answer: str, start: Position) -> str:
    try:
        return "".join(start._accept(answer))
    except InvalidGuess as refusal:
        raise InvalidGuess(f"{answer[:40]!r} cannot be the answer: {refusal}") from None
