"""Several boards at once, with one guess for them all."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from types import EllipsisType
from typing import Self, cast

from wordle_widget.display import html
from wordle_widget.display.text import columns, listed
from wordle_widget.games.base import BaseGame
from wordle_widget.games.chosen_list import chosen_list
from wordle_widget.games.daily import Day, local_date, number_of
from wordle_widget.games.record import SEVERAL_BOARDS
from wordle_widget.games.secret import Secret, SeveralAnswers
from wordle_widget.games.share_text import result_of_boards
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.support.arguments import checked_count
from wordle_widget.support.seeds import Seed, checked_seed, next_seed
from wordle_widget.words.given_words import as_words
from wordle_widget.words.word_list import WordList

GuessLimit = int | EllipsisType | None  # `...` is the default limit, and None is no limit

MIN_BOARDS, MAX_BOARDS = 2, 8
SPARE_GUESSES = 5  # by default, a game allows this many more guesses than it has boards
_MOST_ROWS_AT_FIRST = 13  # a board that allows more guesses grows as they are made


class MultiGame(BaseGame):
    """Wordle on several boards, with no widget. Each guess goes to every unsolved board.

    There is no hard mode.

    Parameters
    ----------
    answers : list of str, optional
        All different. They set the number of boards. By default they follow from `seed`, or are
        random.
    boards : int
        From 2 to 8.
    words, length, language : optional
        As for `Game`.
    max_guesses : int or None, optional
        By default five more than there are boards. None means no limit.
    seed : int or str, optional
        The same seed gives everyone the same answers.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> game = ww.MultiGame(["those", "crane"])
    >>> game.guess("crane"), game.answers
    ((<Feedback crane ----G>, <Feedback crane GGGGG>), (None, 'crane'))
    """

    _json_format = SEVERAL_BOARDS
    _allowed_modes = (Mode.NORMAL,)

    def __init__(
        self,
        answers: Iterable[str] | None = None,
        *,
        boards: int = 4,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        max_guesses: GuessLimit = ...,
        seed: Seed | None = None,
    ) -> None:
        # `under` passes a ready-made secret as `answers`, which users never do.
        if not (answers is None or isinstance(answers, SeveralAnswers)):
            answers = list(as_words(answers, "answers"))
        first_answer = answers[0] if isinstance(answers, list) and answers else None
        words = chosen_list(words, length, language, first_answer)
        secret = _secret_for(answers, boards, Rules(words), checked_seed(seed))
        rules = _rules_for(checked_boards(len(secret.words)), words, max_guesses)
        if repeated := [word for word in secret.words if secret.words.count(word) > 1]:
            raise ValueError(
                f"Each board needs a different answer, but {repeated[0]!r} is repeated"
            )
        super().__init__(rules, secret)

    @classmethod
    def under(cls, rules: Rules, secret: Secret) -> Self:
        if not isinstance(secret, SeveralAnswers):
            raise ValueError("it has only one board")
        answers = cast(Iterable[str], secret)  # the public signature does not allow for a secret
        return cls(answers, words=rules.words, max_guesses=rules.max_guesses)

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
    ) -> Self:
        """The daily game, which has the same words for everyone on a date.

        Each number of boards has its own words.

        Parameters
        ----------
        date : date or str, optional
            A local date, or text such as "2024-03-15". By default, today.
        boards, words, length, language, max_guesses : optional
            As for `MultiGame`.

        Returns
        -------
        MultiGame
            It is not saved: for that, use `MultiWordle.daily`.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.MultiGame.daily("2024-03-15", boards=8).max_guesses
        13
        """
        day, boards = local_date(date), checked_boards(boards)
        words = chosen_list(words, length, language)
        seed = f"{boards} boards on {day}"  # rewording this would change every day's answers
        words = Rules(words).words  # raises unless it is a WordList
        drawn = SeveralAnswers.drawn(words, boards, seed)
        secret = replace(drawn, seed=None, date=day, number=number_of(day))
        return cls.under(_rules_for(boards, words, max_guesses), secret)

    def successor(self) -> "MultiGame":
        """The game that comes next: new answers, under the same rules."""
        seed = next_seed(self.record.secret.seed)
        return MultiGame(
            boards=self.boards, words=self.words, max_guesses=self.max_guesses, seed=seed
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
        >>> ww.MultiGame(["those", "crane"]).guess("crane")[0].pattern
        '----G'
        """
        state = self._play(word)
        turn = len(state.record.guesses)
        histories = [position.history for position in state.positions]
        # A board that was solved earlier has no row for this turn.
        return tuple(rows[-1] if len(rows) == turn else None for rows in histories)

    def height(self, board: int) -> int:
        rows_at_first = min(self.max_guesses or self.boards + SPARE_GUESSES, _MOST_ROWS_AT_FIRST)
        return max(rows_at_first, len(self.positions[board].history))

    def summary(self) -> str:
        solved = f"{self.statuses.count(Status.WON)} of {self.boards} solved"
        if self.status is Status.WON:
            return f"won in {self._guesses_played()}, {solved}"
        if self.status is Status.LOST:
            answers = listed([self.words.as_shown(word) for word in self.answers if word])
            return f"lost after {self._guesses_played()}, {solved}, the answers were {answers}"
        return f"playing, {solved}, {self._progress()}"

    def _shared_result(self, squares: dict[Mark, str]) -> str:
        return result_of_boards(self.positions, squares)

    def __repr__(self) -> str:
        return f"<MultiGame: {self.summary()}>"

    def __str__(self) -> str:
        guesses = map(self.words.alphabet.in_capitals, self.guesses)
        patterns = ([row.pattern for row in each.history] for each in self.positions)
        rows = list(zip_longest(guesses, *patterns, fillvalue=""))
        return "\n".join(filter(None, [columns(rows), self.summary()]))

    def _repr_html_(self) -> str:
        return html.boards([position.grid() for position in self.positions], self.summary())


def checked_boards(boards: object) -> int:
    """A number of boards as an int. Raises unless a `MultiGame` can have that many."""
    count = checked_count("boards", boards)
    if count is None or not MIN_BOARDS <= count <= MAX_BOARDS:
        raise ValueError(f"A game has {MIN_BOARDS} to {MAX_BOARDS} boards, not {boards}")
    return count


def _rules_for(boards: int, words: WordList | None, max_guesses: GuessLimit) -> Rules:
    """The rules for this many boards. Raises if there are too few guesses to solve them all."""
    limit = boards + SPARE_GUESSES if max_guesses is ... else max_guesses
    rules = Rules(words, max_guesses=limit)
    if rules.max_guesses is not None and rules.max_guesses < boards:
        raise ValueError(f"{boards} boards need at least {boards} guesses, not {max_guesses}")
    return rules


def _secret_for(
    answers: list[str] | SeveralAnswers | None, boards: int, rules: Rules, seed: Seed | None
) -> SeveralAnswers:
    """The secret for a game's arguments: the given answers, checked, or else newly picked ones.

    `boards` is ignored if answers are given. Answers together with a seed are a ValueError.
    """
    if answers is None:
        return SeveralAnswers.drawn(rules.words, checked_boards(boards), seed)
    if seed is not None:
        raise ValueError("Give answers or a seed, not both")
    if isinstance(answers, SeveralAnswers):
        return answers
    checked_boards(len(answers))
    start = Position.under(rules)
    checked = tuple(start.checked(answer, failing="cannot be an answer") for answer in answers)
    return SeveralAnswers(checked)
