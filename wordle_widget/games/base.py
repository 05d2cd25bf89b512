"""What `Game` and `MultiGame` share: the moves, what follows from them, and their JSON."""

import copy
import datetime
import json
from abc import ABC, abstractmethod
from dataclasses import replace
from operator import index
from typing import Any, ClassVar, Protocol, Self, TypeVar

from wordle_widget.display import svg
from wordle_widget.display.html import Tile
from wordle_widget.display.text import counted
from wordle_widget.games.events import (
    CaughtUp,
    Event,
    GaveUp,
    Guessed,
    ModeChanged,
    Restarted,
    Undone,
    announce,
)
from wordle_widget.games.record import VERSION, GameRecord
from wordle_widget.games.secret import Adversary, Secret, for_practice
from wordle_widget.games.share_text import squares_for
from wordle_widget.games.state import GameState
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.support.json_formats import reading
from wordle_widget.support.lock import locked
from wordle_widget.words.word_list import WordList

_TOO_LATE_FOR_MODE = {
    Mode.HARD: phrase("Hard mode can only be chosen before the first guess"),
    Mode.ULTRA: phrase("Ultra mode can only be chosen before the first guess"),
}


class BaseGame(HasInternalNames, ABC):
    """The base of `Game` and `MultiGame`: a secret, and a position for each board.

    The secret is the answers, or an adversary. A position is what the player knows of one board.
    An answer is "unlisted" if it is not one of the word list's own answers.

    A game keeps one immutable `GameState`. Each move replaces that state, and is then announced to
    the game's listeners, such as the widget that shows it.
    """

    _internal: ClassVar[tuple[str, ...]] = (
        "catch_up",
        "from_record",
        "grid",
        "height",
        "positions_for_advice",
        "record",
        "rules",
        "statuses",
        "successor",
        "summary",
        "under",
        "words_for_advice",
    )

    _json_format: ClassVar[str]
    _allowed_modes: ClassVar[tuple[Mode, ...]]

    def __init__(self, rules: Rules, secret: Secret) -> None:
        self._state = GameState.of(GameRecord(rules, secret))

    @classmethod
    @abstractmethod
    def under(cls, rules: Rules, secret: Secret) -> Self:
        """Make a game with these rules, for a secret that has already been chosen.

        Raises ValueError if the secret is for the other kind of game: one board, or several.
        """

    @classmethod
    def from_record(cls, record: GameRecord) -> Self:
        """Rebuild a game from its record. The moves are checked by playing them."""
        game = cls.under(record.rules, record.secret)
        game.catch_up(replace(record, rules=game.rules))
        return game

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Rebuild a game from the JSON that `to_json` wrote.

        Parameters
        ----------
        text : str
            The JSON.

        Returns
        -------
        Game or MultiGame
            The game as it stood when it was written.

        Raises
        ------
        ValueError
            If the text is damaged, or from a newer version.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Game.from_json(ww.Game("those").to_json()).guess("those").solved
        True
        """
        with reading(text, cls._json_format, VERSION) as document:
            return cls.from_record(GameRecord.from_document(document))

    def to_json(self) -> str:
        """The whole game as JSON, with every answer in plain text.

        Returns
        -------
        str
            What `from_json` reads.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> '"answer": "those"' in ww.Game("those").to_json()
        True
        """
        return json.dumps(self.record.to_document(), ensure_ascii=False)

    @property
    def record(self) -> GameRecord:
        """The game's rules, secret and moves, which are all that is needed to rebuild it."""
        return self._state.record

    @property
    def rules(self) -> Rules:
        """The rules as they were given. An unlisted answer is never added to their word list."""
        return self.record.rules

    @property
    def words(self) -> WordList:
        """The game's `WordList`."""
        return self.rules.words

    @property
    def max_guesses(self) -> int | None:
        """The limit on guesses, or None."""
        return self.rules.max_guesses

    @property
    def date(self) -> datetime.date | None:
        """A daily game's date, or None."""
        return self.record.secret.date

    @property
    def number(self) -> int | None:
        """A daily game's number, or None."""
        return self.record.secret.number

    @property
    def is_adversarial(self) -> bool:
        """Whether the game was made by `Game.adversarial`."""
        return isinstance(self.record.secret, Adversary)

    @property
    def boards(self) -> int:
        """How many boards there are."""
        return len(self.positions)

    @property
    def positions(self) -> tuple[Position, ...]:
        """What the player knows of each board. A solved one has no rows after its win."""
        return self._state.positions

    @property
    def words_for_advice(self) -> WordList:
        """The word list from which the coach and the review assume that the answer comes."""
        return self.rules.words

    @property
    def positions_for_advice(self) -> list[Position]:
        """Each board's position, with `words_for_advice` as its word list.

        Advice uses these. In `positions`, an unlisted answer has been added to the word list, so
        advice from those could give it away.
        """
        listed = self.words_for_advice
        return [
            position if position.words is listed else position.with_rules(words=listed)
            for position in self.positions
        ]

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words played so far."""
        return self.record.guesses

    @property
    def guesses_left(self) -> int | None:
        """How many guesses remain, or None if there is no limit."""
        return None if self.max_guesses is None else self.max_guesses - len(self.guesses)

    @property
    def status(self) -> Status:
        """One of "playing", "won" or "lost"."""
        return self._state.status

    @property
    def statuses(self) -> list[Status]:
        """The status of each board."""
        return self._state.statuses

    @property
    def answers(self) -> tuple[str | None, ...]:
        """Each board's answer, which is None until that board is solved or the game is over."""
        return self._state.answers

    @property
    def mode(self) -> Mode:
        """One of "normal", "hard" or "ultra". After the first guess it can only be relaxed."""
        return self.rules.mode

    @mode.setter
    @locked
    def mode(self, name: str) -> None:
        mode = Mode(name)
        if mode not in self._allowed_modes:
            raise Refusal(f"This game has no {mode} mode")
        if self.guesses and mode.is_stricter_than(self.mode):
            raise Refusal(_TOO_LATE_FOR_MODE[mode])
        if mode is not self.mode:
            self._set_state(self._state.in_mode(mode), ModeChanged(mode))

    def _set_state(self, state: GameState, event: Event) -> None:
        """Replace the state and announce the event. After an interrupt, announce it again."""
        try:
            self._state = state
            announce(self, event)
        except KeyboardInterrupt:
            if self._state is state:
                announce(self, event)  # or a board could stay a row behind its game
            raise

    @abstractmethod
    def guess(self, word: str) -> object:
        """Play a word. Raises `InvalidGuess` or `GameOver`, and then nothing has changed."""

    @locked
    def _play(self, word: str) -> GameState:
        """Play a word, and return the state that it led to, even if a listener then moves on."""
        state = self._state.after_guess(word)
        self._set_state(state, Guessed(state.record.guesses[-1]))
        return state

    @locked
    def give_up(self) -> None:
        """End the game as a loss, which reveals the answer.

        Raises
        ------
        GameOver
            If it has ended already.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Game("those")
        >>> game.give_up()
        >>> game.answer
        'those'
        """
        self._set_state(self._state.given_up(), GaveUp())

    @locked
    def undo(self) -> None:
        """Take back the last guess, or giving up. From then on the game is never counted.

        A result that was already in the statistics stays there.

        Raises
        ------
        ValueError
            On a daily game, or if no move has been made.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Game("those")
        >>> _ = game.guess("crane"), game.guess("fuzzy")
        >>> game.undo()
        >>> game.guesses
        ('crane',)
        """
        if self.date is not None:
            raise Refusal("A daily game's moves cannot be taken back. For a copy, use game.at(n)")
        if not self.record.moves:
            raise Refusal("There is no move to take back")
        self._set_state(self._state.back_to(self.record.moves - 1), Undone())

    def at(self, moves: int) -> Self:
        """A new game with the same answer and rules, as this one stood after its first guesses.

        This game stays as it is. The new one is not a daily, and never counts in the statistics.

        Parameters
        ----------
        moves : int
            How many guesses to keep, from none to all.

        Returns
        -------
        Game or MultiGame
            The new game, ready to be played on.

        Raises
        ------
        ValueError
            If the game has fewer guesses.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Game("those")
        >>> _ = game.guess("crane"), game.guess("fuzzy")
        >>> game.at(1).guess("shoes").pattern, game.guesses
        ('YGGY-', ('crane', 'fuzzy'))
        """
        branch: Self = copy.copy(self)
        if not 0 <= index(moves) <= len(branch.guesses):
            raise Refusal(f"moves must be from 0 to {len(branch.guesses)}, not {moves}")
        branch._state = branch._state.back_to(index(moves))
        return branch

    @locked
    def restart(self) -> None:
        """Clear every row, to play for the same answer again.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Game("those")
        >>> game.give_up()
        >>> game.restart()
        >>> game.status
        'playing'
        """
        if self.record.moves:
            secret = self.record.secret if self.date else for_practice(self.record.secret)
            self._set_state(GameState.of(GameRecord(self.rules, secret)), Restarted())

    @locked
    def catch_up(self, record: GameRecord) -> None:
        """Change this game to match a record, such as one saved by another copy of the game."""
        if record != self.record:
            self._set_state(GameState.of(record), CaughtUp())

    def share(
        self, title: str = "Wordle Widget", *, dark: bool = False, high_contrast: bool = False
    ) -> str:
        """The result as text to share, with no letters. X is a loss, and * is hard or ultra mode.

        Parameters
        ----------
        title : str
            What the first line calls the game.
        dark : bool
            Black squares in place of white.
        high_contrast : bool
            Orange and blue in place of green and yellow.

        Returns
        -------
        str
            Text to paste into a chat.

        Raises
        ------
        ValueError
            If the game is not over.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> game = ww.Game.daily("2024-03-15")
        >>> _ = game.guess("crane"), game.guess("swirl")
        >>> game.share().splitlines()
        ['Wordle Widget 1,000 2/6', '', '⬜🟨⬜⬜⬜', '🟩🟩🟩🟩🟩']
        """
        if self.status is Status.PLAYING:
            raise ValueError("A game can be shared once it is over")
        name = f"{title}" if self.number is None else f"{title} {self.number:,}"
        squares = squares_for(dark=dark, high_contrast=high_contrast)
        return f"{name} {self._shared_result(squares)}"

    def to_svg(self) -> str:
        """A picture of the game as it stands, with its empty rows.

        Returns
        -------
        str
            A standalone SVG, to write to a file as UTF-8 or to show with `IPython.display.SVG`.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Game("those").to_svg()[:4]
        '<svg'
        """
        return svg.boards([self.grid(board) for board in range(self.boards)])

    def grid(self, board: int) -> list[list[Tile]]:
        """A board's tiles, with its empty rows."""
        rows = [row.tiles() for row in self.positions[board].history]
        empty_row = [Tile()] * self.words.length
        return rows + [empty_row] * (self.height(board) - len(rows))

    @abstractmethod
    def _shared_result(self, squares: dict[Mark, str]) -> str:
        """The score and the rows of squares, which follow the game's name in `share`."""

    @abstractmethod
    def height(self, board: int) -> int:
        """How many rows to draw. With many guesses or no limit, a board grows a row at a time."""

    @abstractmethod
    def summary(self) -> str:
        """One line on how the game stands, such as "playing, 4 guesses left"."""

    @abstractmethod
    def _repr_html_(self) -> str: ...

    def _guesses_played(self) -> str:
        """The number of guesses made, as text such as "3 guesses"."""
        return counted(len(self.guesses), "guess", "guesses")

    def _progress(self) -> str:
        """Text such as "4 guesses left", or "2 guesses so far" if there is no limit."""
        if self.guesses_left is None:
            return f"{self._guesses_played()} so far"
        return f"{counted(self.guesses_left, 'guess', 'guesses')} left"


ShownGame = TypeVar("ShownGame", bound=BaseGame, covariant=True)


class Board(Protocol[ShownGame]):
    """A `Wordle` or a `MultiWordle`. As an argument, it stands for the game that it now shows."""

    @property
    def game(self) -> ShownGame: ...


def game_or_itself(given: object) -> Any:  # noqa: ANN401
    """The game that a widget shows, if given a widget. Anything else is returned as it is."""
    game = getattr(given, "game", None)
    return game if isinstance(game, BaseGame) else given
