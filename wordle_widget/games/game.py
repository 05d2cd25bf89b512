"""A game of Wordle: a position, and the secret who scores it."""

import datetime
import json
from typing import Self

from wordle_widget.display import html
from wordle_widget.display.text import counted
from wordle_widget.games.challenges import read_challenge
from wordle_widget.games.daily import Day, local_date, puzzle_of
from wordle_widget.games.events import CaughtUp, GaveUp, Guessed, ModeChanged, Restarted, announce
from wordle_widget.games.record import VERSION, GameRecord
from wordle_widget.games.secret import Adversary, FixedAnswer, OneBoardSecret, SeveralAnswers
from wordle_widget.games.share_text import share_text
from wordle_widget.rules.errors import GameOver, Refusal
from wordle_widget.rules.feedback import Feedback, Mark, update_best_marks
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.support.json_formats import reading
from wordle_widget.support.locks import locked
from wordle_widget.support.seeds import Seed
from wordle_widget.words.word_list import WordList

_MOST_ROWS_AT_FIRST = 10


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
        answer: str | OneBoardSecret | None = None,
        *,
        words: WordList | None = None,
        mode: str = "normal",
        max_guesses: int | None = 6,
        seed: Seed | None = None,
    ) -> None:
        self._rules = rules = Rules(words, mode, max_guesses)
        self._secret = (
            answer
            if isinstance(answer, OneBoardSecret)
            else FixedAnswer.chosen(rules, answer, seed)
        )
        self._position = Position.under(rules.but(words=self._secret.words_in_play(rules.words)))
        self._gave_up = False

    @classmethod
    def under(cls, rules: Rules, secret: OneBoardSecret) -> Self:
        return cls(secret, **vars(rules))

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
        rules, day = Rules(words, mode, max_guesses), local_date(date)
        number, answer = puzzle_of(day, rules.words, source)
        return cls.under(rules, FixedAnswer(answer, date=day, number=number))

    @classmethod
    def adversarial(
        cls, *, words: WordList | None = None, mode: str = "normal", max_guesses: int | None = None
    ) -> Self:
        """Absurdle. No answer is chosen: each guess gets the marks that leave the most answers.

        >>> Game.adversarial(words=WordList(["cat", "cot", "cut"])).guess("cat")
        <Feedback cat G-G>
        """
        return cls.under(Rules(words, mode, max_guesses), Adversary())

    @classmethod
    def from_challenge(
        cls, code: str, *, mode: str = "normal", max_guesses: int | None = 6
    ) -> Self:
        """The game for a code that `challenge` gave."""
        word, words = read_challenge(code)
        return cls.under(Rules(words, mode, max_guesses), FixedAnswer(word))

    @classmethod
    def from_record(cls, record: GameRecord) -> Self:
        """The moves are checked by playing them."""
        if isinstance(record.secret, SeveralAnswers):
            raise ValueError("it has several boards")
        game = cls.under(record.rules, record.secret)
        record.play_on(game)
        return game

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read what `to_json` wrote."""
        with reading(text, "game", VERSION) as document:
            return cls.from_record(GameRecord.from_document(document))

    def to_json(self) -> str:
        """The whole game, its answer included."""
        return json.dumps(self.record().to_document(), ensure_ascii=False)

    def record(self) -> GameRecord:
        guesses = tuple(row.word for row in self.history)
        return GameRecord(self._rules, self._secret, guesses, self._gave_up)

    def successor(self, rules: Rules) -> "Game":
        """The next game of this kind."""
        return Game.under(rules, self._secret.successor(rules))

    @property
    def rules(self) -> Rules:
        """As they were given: unlike `words`, their list never gains the answer."""
        return self._rules

    @property
    def date(self) -> datetime.date | None:
        """A daily game's date."""
        return self._secret.date

    @property
    def number(self) -> int | None:
        """A daily game's number."""
        return self._secret.number

    @property
    def is_adversarial(self) -> bool:
        return isinstance(self._secret, Adversary)

    @property
    def position(self) -> Position:
        """All that the player knows."""
        return self._position

    @property
    def position_as_listed(self) -> Position:
        """The position without its one hint of the secret: an unlisted answer among its words."""
        if self._position.words is self._rules.words:
            return self._position
        return self._position.with_rules(words=self._rules.words)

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
        return None if self.status is Status.PLAYING else self._secret.answer(self._position)

    @property
    def mode(self) -> Mode:
        """`normal`, `hard` or `ultra`. After the first guess it can only be relaxed."""
        return self._position.mode

    @mode.setter
    @locked
    def mode(self, name: str) -> None:
        mode = Mode(name)
        if self.history and mode.is_stricter_than(self.mode):
            raise Refusal(f"{mode.title()} mode can only be chosen before the first guess")
        if mode is not self.mode:
            self._rules = self._rules.but(mode=mode)
            self._position = self._position.with_rules(mode=mode)
            announce(self, ModeChanged(mode))

    @locked
    def guess(self, word: str) -> Feedback:
        """Play a word. Raises `InvalidGuess` or `GameOver`, and then nothing has changed."""
        self._position = self._secret.reply(position_in_play(self), word)
        row = self.history[-1]
        announce(self, Guessed(row.word))
        return row

    @locked
    def give_up(self) -> None:
        """End the game as a loss, which reveals `answer`."""
        position_in_play(self)
        self._gave_up = True
        announce(self, GaveUp())

    @locked
    def restart(self) -> None:
        """Clear the board, to play for the same answer again."""
        if self.history or self._gave_up:
            self._position, self._gave_up = Position.under(self._position.rules), False
            announce(self, Restarted())

    @locked
    def catch_up(self, record: GameRecord) -> None:
        """Become what another copy of this game has become."""
        if record != self.record():
            vars(self).update(vars(Game.from_record(record)))
            announce(self, CaughtUp())

    def share(
        self, title: str = "Wordle Widget", *, dark: bool = False, high_contrast: bool = False
    ) -> str:
        """The result and its squares, with no letters."""
        if self.status is Status.PLAYING:
            raise ValueError("A game can be shared once it is over")
        return share_text(
            self._position, title, self.number, dark=dark, high_contrast=high_contrast
        )

    def height(self) -> int:
        """The rows to draw. With many guesses or no limit, the board grows a row at a time."""
        at_first = min(self.max_guesses or self._secret.usual_rows, _MOST_ROWS_AT_FIRST)
        return max(at_first, len(self.history) + (self.status is Status.PLAYING))

    def summary(self) -> str:
        played = counted(len(self.history), "guess", "guesses")
        if self.status is Status.WON:
            state = f"won in {played}"
        elif answer := self.answer:
            state = f"lost after {played}, the answer was {self.words.as_shown(answer)}"
        elif self.guesses_left is None:
            state = f"playing, {played} so far"
        else:
            state = f"playing, {counted(self.guesses_left, 'guess', 'guesses')} left"
        state += ", adversarial" * self.is_adversarial
        return state if self.mode is Mode.NORMAL else f"{state}, {self.mode} mode"

    def __repr__(self) -> str:
        return f"<Game: {self.summary()}>"

    def __str__(self) -> str:
        return "\n".join([*map(str, self.history), self.summary()])

    def _repr_html_(self) -> str:
        rows = [row.tiles() for row in self.history]
        rows += [[html.Tile()] * self.words.length] * (self.height() - len(rows))
        return html.board(rows, self.summary())


def known_position(position_or_game: Position | Game) -> Position:
    if isinstance(position_or_game, Game):
        return position_or_game.position
    if not isinstance(position_or_game, Position):
        name = type(position_or_game).__name__
        advice = ": pass its .game" if hasattr(position_or_game, "game") else ""
        advice += ": pass one of its .positions" * hasattr(position_or_game, "positions")
        raise TypeError(f"Expected a Position or a Game, not {name}{advice}")
    return position_or_game


def position_in_play(position_or_game: Position | Game) -> Position:
    """What the player knows, provided that there is a move to make."""
    position = known_position(position_or_game)
    if position_or_game.status is not Status.PLAYING:
        raise GameOver(f"The game is over: it was {position_or_game.status}")
    return position
