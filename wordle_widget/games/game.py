"""A game of Wordle on one board."""

from typing import Self, cast

from wordle_widget.display import html
from wordle_widget.games.base import BaseGame, Board, game_or_itself
from wordle_widget.games.challenges import read_challenge
from wordle_widget.games.chosen_list import chosen_list
from wordle_widget.games.daily import Day, local_date, puzzle_of
from wordle_widget.games.record import ONE_BOARD
from wordle_widget.games.secret import Adversary, FixedAnswer, OneBoardSecret, Secret
from wordle_widget.games.share_text import result_of_one_board
from wordle_widget.rules.feedback import Feedback, Mark, update_best_marks
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.strategy import MOST_GUESSES, Strategy, ask
from wordle_widget.support.seeds import Seed
from wordle_widget.words.word_list import WordList

_MOST_ROWS_AT_FIRST = 10  # a board that allows more guesses grows as they are made


class Game(BaseGame):
    """Wordle with no widget. It never touches the disk.

    Parameters
    ----------
    answer : str, optional
        By default it follows from `seed`, or is random. It must be a valid guess. If it is not a
        listed answer, it joins this game's answers.
    words : WordList, optional
        By default a bundled list: the English one for the answer's length, or of five letters.
    length : int, optional
        Chooses the bundled list with words of this length: 4 to 8 in English.
    language : {"en", "es"}, optional
        Chooses the bundled list in English or Spanish.
    mode : {"normal", "hard", "ultra"}
        In hard mode a guess must reuse the letters found. In ultra it must fit every clue.
    max_guesses : int or None
        None means no limit.
    seed : int or str, optional
        The same seed gives everyone the same answer.

    Raises
    ------
    InvalidGuess
        If the answer is not a valid guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> game = ww.Game("those")
    >>> game.guess("geese")
    <Feedback geese ---GG>
    >>> game.status, game.answer
    ('playing', None)
    """

    _internal = ("position_for_advice",)

    _json_format = ONE_BOARD
    _allowed_modes = tuple(Mode)

    def __init__(
        self,
        answer: str | None = None,
        *,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        mode: str = "normal",
        max_guesses: int | None = 6,
        seed: Seed | None = None,
    ) -> None:
        rules = Rules(chosen_list(words, length, language, answer), mode, max_guesses)
        secret: object = answer  # `under` passes a ready-made secret here, which users never do
        if not isinstance(secret, OneBoardSecret):
            secret = FixedAnswer.chosen(rules, answer, seed)
        super().__init__(rules, secret)

    @classmethod
    def under(cls, rules: Rules, secret: Secret) -> Self:
        if not isinstance(secret, OneBoardSecret):
            raise ValueError("it has several boards")
        answer = cast(str, secret)  # the public signature does not show that a secret is allowed
        return cls(answer, words=rules.words, mode=rules.mode, max_guesses=rules.max_guesses)

    @classmethod
    def daily(
        cls,
        date: Day = None,
        *,
        source: str | None = None,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        mode: str = "normal",
        max_guesses: int | None = 6,
    ) -> Self:
        """The daily game, which has the same word for everyone on a date.

        The game's `number` is the days since 2021-06-19, and its word is `answers[number %
        len(answers)]`, passing over any that weigh 0. A list in alphabetical order gets a warning:
        to avoid that, use `WordList.shuffled`.

        Parameters
        ----------
        date : date or str, optional
            A local date, or text such as "2024-03-15". By default, today.
        source : str, optional
            The http or https URL of a feed that gives the word, in which `{date}` stands for the
            date.
        words, length, language, mode, max_guesses : optional
            As for `Game`.

        Returns
        -------
        Game
            It is not saved: for that, use `Wordle.daily`.

        Raises
        ------
        FeedError
            If the feed gives no usable word.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Game.daily("2024-03-15").number
        1000
        """
        rules = Rules(chosen_list(words, length, language), mode, max_guesses)
        day = local_date(date)
        number, answer = puzzle_of(day, rules.words, source)
        return cls.under(rules, FixedAnswer(answer, date=day, number=number))

    @classmethod
    def adversarial(
        cls,
        *,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        mode: str = "normal",
        max_guesses: int | None = None,
    ) -> Self:
        """A game of Absurdle, in which no answer is chosen.

        Each guess gets the colours that leave the most answers. Ties go to the fewest greens, then
        the fewest yellows, and then the row whose first clue is furthest right. If the game is
        lost, its `answer` is the first word that still fits.

        Parameters
        ----------
        words, length, language, mode, max_guesses : optional
            As for `Game`, but by default there is no limit.

        Returns
        -------
        Game
            It does not count in the statistics.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Game.adversarial(words=ww.WordList(["cat", "cot", "cut"])).guess("cat")
        <Feedback cat G-G>
        """
        rules = Rules(chosen_list(words, length, language), mode, max_guesses)
        return cls.under(rules, Adversary())

    @classmethod
    def from_challenge(
        cls, code: str, *, mode: str = "normal", max_guesses: int | None = 6
    ) -> Self:
        """The game for a code that `challenge` gave.

        A guess may be any bundled word of that length, or any letters if none is bundled.

        Parameters
        ----------
        code : str
            Letter case, spaces and hyphens do not matter.
        mode, max_guesses : optional
            As for `Game`.

        Returns
        -------
        Game
            With the code's word as its answer.

        Raises
        ------
        ValueError
            If the code was mistyped.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Game.from_challenge("1D4Z-9PCV-5BPD").guess("typhon").pattern
        'YGYGGG'
        """
        word, words = read_challenge(code)
        return cls.under(Rules(words, mode, max_guesses), FixedAnswer(word))

    def successor(self, rules: Rules) -> "Game":
        """The game that comes next, under these rules: a new answer, or the adversary again."""
        return Game.under(rules, self._only_secret.successor(rules))

    @property
    def _only_secret(self) -> OneBoardSecret:
        """The secret of the game's one board."""
        return self.record.secret.boards[0]

    @property
    def position(self) -> Position:
        """The `Position`: all that the player knows."""
        return self.positions[0]

    @property
    def position_for_advice(self) -> Position:
        """The position that advice and bots are given. A spelling game hides its list from them."""
        return self.position

    @property
    def words(self) -> WordList:
        """The game's `WordList`. An unlisted answer is hidden among its answers."""
        return self.position.words

    @property
    def history(self) -> tuple[Feedback, ...]:
        """The rows so far, each a `Feedback`."""
        return self.position.history

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that still fit."""
        return self.position.candidates

    @property
    def keyboard(self) -> dict[str, Mark]:
        """The best mark that each guessed letter has had."""
        best: dict[str, Mark] = {}
        for row in self.history:
            update_best_marks(best, row)
        return best

    @property
    def answer(self) -> str | None:
        """The answer, or None until the game is over. A winning adversary names any that fits."""
        return self.answers[0]

    def guess(self, word: str) -> Feedback:
        """Play a word.

        Parameters
        ----------
        word : str
            In any letter case. Spaces around it are ignored.

        Returns
        -------
        Feedback
            Its colours.

        Raises
        ------
        InvalidGuess
            If the word may not be played. Nothing has changed then.
        GameOver
            If the game has ended.
        TypeError
            If it is not a string.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Game("those").guess("GEESE").pattern
        '---GG'
        """
        return self._play(word).positions[0].history[-1]

    def play(self, strategy: Strategy) -> None:
        """Let a bot finish the game. With no limit on guesses, it is stopped after 100.

        Parameters
        ----------
        strategy : function
            From a `Position` to a word.

        Raises
        ------
        StrategyError
            If the bot fails, or chooses a word that cannot be played.
        GameOver
            If the game has ended already.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Game("mound")
        >>> game.play(ww.strategies.entropy)
        >>> game.status
        'won'
        """
        self.status.require_playing()
        for _ in range(self.guesses_left or MOST_GUESSES):
            self.guess(ask(strategy, self.position_for_advice))
            if self.status is not Status.PLAYING:
                break

    def height(self, board: int = 0) -> int:
        rows_at_first = min(self.max_guesses or self._only_secret.usual_rows, _MOST_ROWS_AT_FIRST)
        rows_in_use = len(self.guesses)
        if self.status is Status.PLAYING:
            rows_in_use += 1  # the row being typed
        return max(rows_at_first, rows_in_use)

    def summary(self) -> str:
        if self.status is Status.WON:
            state = f"won in {self._guesses_played()}"
        elif answer := self.answer:
            shown = self.words.as_shown(answer)
            state = f"lost after {self._guesses_played()}, the answer was {shown}"
        else:
            state = f"playing, {self._progress()}"
        if self.is_adversarial:
            state += ", adversarial"
        return state if self.mode is Mode.NORMAL else f"{state}, {self.mode} mode"

    def _shared_result(self, squares: dict[Mark, str]) -> str:
        return result_of_one_board(self.position, squares)

    def __repr__(self) -> str:
        return f"<Game: {self.summary()}>"

    def __str__(self) -> str:
        return "\n".join([*map(str, self.history), self.summary()])

    def _repr_html_(self) -> str:
        return html.board(self.grid(0), self.summary())


def known_position(given: Position | Game | Board[Game]) -> Position:
    """The position to advise on, given a position, a `Game` or a `Wordle`.

    Anything else is a TypeError.
    """
    found = game_or_itself(given)
    if isinstance(found, Game):
        return found.position_for_advice
    if isinstance(found, Position):
        return found
    expected = f"Expected a Position, a Game or a Wordle, not {type(given).__name__}"
    if hasattr(found, "positions"):
        raise TypeError(f"{expected}: pass one of its .positions")
    if hasattr(found, "position"):
        raise TypeError(f"{expected}: pass its .position")
    raise TypeError(expected)


def position_in_play(given: Position | Game | Board[Game]) -> Position:
    """The same as `known_position`, but raises `GameOver` if there is no move left to make."""
    position = known_position(given)
    game_or_itself(given).status.require_playing()
    return position


def is_against_the_adversary(given: object) -> bool:
    """Whether this is an adversarial game, or a widget that shows one."""
    game = game_or_itself(given)
    return isinstance(game, Game) and game.is_adversarial
