"""Several boards at once: a game for each, and one guess for them all."""

import copy
import datetime
import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from types import EllipsisType
from typing import Self

from wordle_widget.display import html
from wordle_widget.display.text import columns, counted, listed
from wordle_widget.games.daily import Day, local_date, number_of
from wordle_widget.games.events import CaughtUp, GaveUp, Guessed, Restarted, announce
from wordle_widget.games.game import Game
from wordle_widget.games.record import MULTI_KIND, VERSION, GameRecord
from wordle_widget.games.secret import FixedAnswer, SeveralAnswers
from wordle_widget.games.share_text import share_text_of_boards
from wordle_widget.rules.errors import GameOver
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.support.arguments import checked_count
from wordle_widget.support.json_formats import reading
from wordle_widget.support.locks import locked
from wordle_widget.support.seeds import Seed, checked_seed, next_seed
from wordle_widget.words.reading.given_words import as_words
from wordle_widget.words.word_list import WordList

MIN_BOARDS, MAX_BOARDS, SPARE_GUESSES = 2, 8, 5
GuessLimit = int | EllipsisType | None  # ... is five more guesses than boards


def checked_boards(boards: object) -> int:
    count = checked_count("boards", boards)
    if count is None or not MIN_BOARDS <= count <= MAX_BOARDS:
        raise ValueError(f"A game has {MIN_BOARDS} to {MAX_BOARDS} boards, not {boards}")
    return count


def rules_for(boards: int, words: WordList | None = None, max_guesses: GuessLimit = ...) -> Rules:
    rules = Rules(words, max_guesses=boards + SPARE_GUESSES if max_guesses is ... else max_guesses)
    if (rules.max_guesses or boards) < boards:
        raise ValueError(f"{boards} boards need at least {boards} guesses, not {max_guesses}")
    return rules


class MultiGame:
    """The answers are those given, which set the number of boards, or seeded, or random.

    >>> game = MultiGame(["those", "crane"])
    >>> game.guess("crane")
    (<Feedback crane ----G>, <Feedback crane GGGGG>)
    >>> game.answers
    (None, 'crane')
    """

    _games: tuple[Game, ...]
    _guesses: tuple[str, ...]

    def __init__(
        self,
        answers: Iterable[str] | SeveralAnswers | None = None,
        *,
        boards: int = 4,
        words: WordList | None = None,
        max_guesses: GuessLimit = ...,
        seed: Seed | None = None,
    ) -> None:
        self._secret = secret = _secret_for(answers, boards, Rules(words), checked_seed(seed))
        self._rules = rules_for(checked_boards(len(secret.words)), words, max_guesses)
        if repeated := [word for word in secret.words if secret.words.count(word) > 1]:
            raise ValueError(
                f"Each board needs a different answer, but {repeated[0]!r} is repeated"
            )
        self._clear()

    @classmethod
    def daily(
        cls,
        date: Day = None,
        *,
        boards: int = 4,
        words: WordList | None = None,
        max_guesses: GuessLimit = ...,
    ) -> Self:
        """The puzzle of a local date, today by default. Each number of boards has its own."""
        day, boards = local_date(date), checked_boards(boards)
        drawn = SeveralAnswers.drawn(Rules(words).words, boards, f"{boards} boards on {day}")
        secret = replace(drawn, seed=None, date=day, number=number_of(day))
        return cls(secret, words=words, max_guesses=max_guesses)

    @classmethod
    def from_record(cls, record: GameRecord) -> Self:
        """The moves are checked by playing them."""
        if not isinstance(record.secret, SeveralAnswers):
            raise ValueError("it has only one board")
        game = cls(record.secret, words=record.rules.words, max_guesses=record.rules.max_guesses)
        record.play_on(game)
        return game

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read what `to_json` wrote."""
        with reading(text, MULTI_KIND, VERSION) as document:
            return cls.from_record(GameRecord.from_document(document))

    def to_json(self) -> str:
        """The whole game, its answers included."""
        return json.dumps(self.record().to_document(), ensure_ascii=False)

    def record(self) -> GameRecord:
        return GameRecord(self._rules, self._secret, self._guesses, self._gave_up)

    def successor(self) -> "MultiGame":
        seed = next_seed(self._secret.seed)
        return MultiGame(
            boards=self.boards, words=self.words, max_guesses=self.max_guesses, seed=seed
        )

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def games(self) -> tuple[Game, ...]:
        """Each board's, to be read and not played."""
        return self._games

    @property
    def boards(self) -> int:
        return len(self._games)

    @property
    def positions(self) -> tuple[Position, ...]:
        """What the player knows of each board. A solved one has no rows after its win."""
        return tuple(game.position for game in self._games)

    @property
    def guesses(self) -> tuple[str, ...]:
        return self._guesses

    @property
    def answers(self) -> tuple[str | None, ...]:
        """Each is None until its board is solved or the game is over."""
        return tuple(game.answer for game in self._games)

    @property
    def status(self) -> Status:
        statuses = {game.status for game in self._games}
        return next(x for x in (Status.PLAYING, Status.LOST, Status.WON) if x in statuses)

    @property
    def words(self) -> WordList:
        return self._rules.words

    @property
    def max_guesses(self) -> int | None:
        return self._rules.max_guesses

    @property
    def guesses_left(self) -> int | None:
        return None if self.max_guesses is None else self.max_guesses - len(self._guesses)

    @property
    def date(self) -> datetime.date | None:
        return self._secret.date

    @property
    def number(self) -> int | None:
        return self._secret.number

    def open_games(self) -> list[Game]:
        """Raises `GameOver` if there are none."""
        if self.status is not Status.PLAYING:
            raise GameOver(f"The game is over: it was {self.status}")
        return [game for game in self._games if game.status is Status.PLAYING]

    @locked
    def guess(self, word: str) -> tuple[Feedback | None, ...]:
        """A row for each board, or None for one solved earlier. A refused word changes nothing."""
        open_games = self.open_games()
        guess = open_games[0].position_as_listed.checked(word)
        # Played on copies, so that an interrupt cannot leave some boards a row behind.
        games = tuple(map(copy.copy, self._games))
        rows = tuple(x.guess(guess) if x.status is Status.PLAYING else None for x in games)
        self._games, self._guesses = games, (*self._guesses, guess)
        announce(self, Guessed(guess))
        return rows

    @locked
    def give_up(self) -> None:
        """End the game as a loss, which reveals `answers`."""
        self.open_games()
        self._games, self._gave_up = tuple(map(copy.copy, self._games)), True
        for game in self.open_games():
            game.give_up()
        announce(self, GaveUp())

    @locked
    def restart(self) -> None:
        """Clear the boards, to play for the same answers again."""
        if self.record().moves:
            self._clear()
            announce(self, Restarted())

    @locked
    def catch_up(self, record: GameRecord) -> None:
        """Become what another copy of this game has become."""
        if record != self.record():
            vars(self).update(vars(MultiGame.from_record(record)))
            announce(self, CaughtUp())

    def share(
        self, title: str = "Wordle Widget", *, dark: bool = False, high_contrast: bool = False
    ) -> str:
        """The result and its squares, with no letters."""
        if self.status is Status.PLAYING:
            raise ValueError("A game can be shared once it is over")
        return share_text_of_boards(
            self.positions, title, self.number, dark=dark, high_contrast=high_contrast
        )

    def summary(self) -> str:
        played = counted(len(self._guesses), "guess", "guesses")
        solved = f"{sum(x.status is Status.WON for x in self._games)} of {self.boards} solved"
        if self.status is Status.WON:
            return f"won in {played}, {solved}"
        if self.status is Status.LOST:
            answers = listed([self.words.as_shown(word) for word in self._secret.words])
            return f"lost after {played}, {solved}, the answers were {answers}"
        if self.guesses_left is None:
            return f"playing, {solved}, {played} so far"
        return f"playing, {solved}, {counted(self.guesses_left, 'guess', 'guesses')} left"

    def _clear(self) -> None:
        self._games = tuple(Game.under(self._rules, FixedAnswer(x)) for x in self._secret.words)
        self._guesses = ()
        self._gave_up = False

    def __repr__(self) -> str:
        return f"<MultiGame: {self.summary()}>"

    def __str__(self) -> str:
        patterns = ([row.pattern for row in game.history] for game in self._games)
        rows = zip_longest(
            map(self.words.alphabet.in_capitals, self._guesses), *patterns, fillvalue=""
        )
        return "\n".join(filter(None, [columns(list(rows)), self.summary()]))

    def _repr_html_(self) -> str:
        blank = [html.Tile()] * self.words.length
        grids = ([row.tiles() for row in game.history] or [blank] for game in self._games)
        return html.boards(grids, self.summary())


def _secret_for(
    answers: Iterable[str] | SeveralAnswers | None, boards: int, rules: Rules, seed: Seed | None
) -> SeveralAnswers:
    if answers is None:
        return SeveralAnswers.drawn(rules.words, checked_boards(boards), seed)
    if seed is not None:
        raise ValueError("Give answers or a seed, not both")
    if isinstance(answers, SeveralAnswers):
        return answers
    given = list(as_words(answers, "answers"))
    checked_boards(len(given))
    start = Position.under(rules)
    return SeveralAnswers(tuple(start.checked(x, failing="cannot be an answer") for x in given))


AnyGame = Game | MultiGame


def game_of(record: GameRecord) -> AnyGame:
    return (MultiGame if isinstance(record.secret, SeveralAnswers) else Game).from_record(record)
