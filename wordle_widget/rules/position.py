"""What a player knows: the rules in force and the clues so far, but no secret."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from wordle_widget.display import html
from wordle_widget.display.text import counted, some_of
from wordle_widget.rules.errors import GameOver, InvalidGuess, require_count
from wordle_widget.rules.feedback import Feedback, Mark, tiles_of
from wordle_widget.rules.modes import Mode, broken_rule
from wordle_widget.rules.patterns import Clues, read_marks
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    def __repr__(self) -> str:
        return repr(self.value)


class Position:
    """An immutable state of play. `max_guesses=None` means no limit.

    >>> position = Position().after("crane", "---G-").after("moist", "GG---")
    >>> position.candidates
    ('mound',)
    """

    __slots__ = ("_candidates", "_history", "_max_guesses", "_mode", "_words")

    def __init__(
        self, words: WordList | None = None, *, mode: str = "normal", max_guesses: int | None = 6
    ) -> None:
        if words is not None and not isinstance(words, WordList):
            raise TypeError(f"words must be a WordList, not {type(words).__name__}")
        require_count("max_guesses", max_guesses)
        self._words = words or WordList.builtin()
        self._mode = Mode(mode)
        self._max_guesses = max_guesses
        self._history: tuple[Feedback, ...] = ()
        self._candidates: tuple[str, ...] | None = self._words.answers

    @property
    def words(self) -> WordList:
        return self._words

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def max_guesses(self) -> int | None:
        return self._max_guesses

    @property
    def history(self) -> tuple[Feedback, ...]:
        return self._history

    @property
    def guesses_left(self) -> int | None:
        """The rows not yet used, or None where there is no limit."""
        return None if self._max_guesses is None else self._max_guesses - len(self._history)

    @property
    def status(self) -> Status:
        if self._history and self._history[-1].solved:
            return Status.WON
        return Status.LOST if self.guesses_left == 0 else Status.PLAYING

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit every clue, in the list's order."""
        if self._candidates is None:
            self._candidates = fitting(self._words.answers, self._history)
        return self._candidates

    def allows(self, word: str) -> bool:
        """Whether a game would accept this word as its next guess."""
        try:
            self._accept(word)
        except (InvalidGuess, GameOver):
            return False
        return True

    def after(self, guess: str, clues: Clues) -> "Position":
        """The position once `guess` has been marked with `clues`, here or in any other Wordle.

        Clues may be `--Y-G`, `bbybg`, `00102` or squares. The guess need not be in the list,
        since other games accept other words.
        """
        letters = self._accept(guess, listed_only=False)
        row = self._row(letters, read_marks(clues))
        place = f"Row {len(self._history) + 1}"
        if isinstance(clues, Feedback) and self._words._alphabet.normalise(clues.word) != row.word:
            raise ValueError(
                f"{place}: the guess is {row.word}, but the clues are for {clues.word}"
            )
        if len(row.marks) != len(letters):
            raise ValueError(
                f"{place}: {row.word} has {len(letters)} letters, "
                f"but its clues have {counted(len(row.marks), 'mark')}"
            )
        candidates = fitting(self.candidates, [row])
        if not candidates:
            others = fitting(self._words.guesses, [*self._history, row])
            raise ValueError(f"{place} ({row}) leaves no possible answer. {_advice(others)}")
        return self._with_history((*self._history, row), candidates)

    def _accept(self, word: str, *, listed_only: bool = True) -> Sequence[str]:
        """The letters of a legal guess. Raises the first refusal that applies."""
        word = self._words._alphabet.normalise(word)
        if self.status is not Status.PLAYING:
            raise GameOver(f"The game is over: it was {self.status}")
        letters = split_letters(word)
        if objection := self._words._alphabet.objection(letters):
            raise InvalidGuess(objection)
        if len(letters) < self._words.length:
            raise InvalidGuess("Not enough letters")
        if len(letters) > self._words.length:
            raise InvalidGuess("Too many letters")
        if listed_only and word not in self._words:
            raise InvalidGuess("Not in word list")
        if rule := broken_rule(letters, self._history, self._mode):
            raise InvalidGuess(rule)
        return letters

    def _legal(self, word: str, *, listed_only: bool = True, failing: str = "") -> str:
        """A legal guess, normalised. With `failing`, a refusal names the word and says that."""
        try:
            return "".join(self._accept(word, listed_only=listed_only))
        except InvalidGuess as refusal:
            if not failing:
                raise
            raise InvalidGuess(f"{word[:40]!r} {failing}: {refusal}") from None

    def _row(self, letters: Sequence[str], marks: tuple[Mark, ...]) -> Feedback:
        return Feedback("".join(letters), marks, self._words._alphabet)

    def _with_words(self, words: WordList) -> "Position":
        """These rules and rows, over a list that has a few more words."""
        if words is self._words:
            return self
        rules = Position(words, mode=self._mode, max_guesses=self._max_guesses)
        return rules._with_history(self._history)

    def _with_history(
        self, history: tuple[Feedback, ...], candidates: tuple[str, ...] | None = None
    ) -> "Position":
        """These rules with rows that are known to be sound. Candidates can wait until asked for."""
        position = Position(self._words, mode=self._mode, max_guesses=self._max_guesses)
        if history:
            position._history, position._candidates = history, candidates
        return position

    def _steps(self) -> list["Position"]:
        """Every position of the game so far, from the empty board to this one."""
        steps = [self._with_history(())]
        for row in self._history:
            last = steps[-1]
            steps.append(self._with_history((*last.history, row), fitting(last.candidates, [row])))
        return steps

    def _outcomes(self, guess: str) -> list["Position"]:
        """Every position that a legal guess can lead to, those with most candidates first."""
        letters = self._accept(guess)
        groups: dict[tuple[Mark, ...], list[str]] = {}
        for word in self.candidates:
            groups.setdefault(mark_letters(letters, split_letters(word)), []).append(word)
        return [
            self._with_history((*self._history, self._row(letters, marks)), tuple(words))
            for marks, words in sorted(groups.items(), key=lambda group: -len(group[1]))
        ]

    def _identity(self) -> tuple[object, ...]:
        return self._history, self._mode, self._max_guesses, self._words

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _summary(self) -> str:
        # Only a count: naming the last candidate would give a game's answer away.
        mode = "" if self._mode is Mode.NORMAL else f", {self._mode} mode"
        return counted(len(self.candidates), "possible answer") + mode

    def __repr__(self) -> str:
        rows = "".join(f"{row.word} {row.pattern}, " for row in self._history)
        return f"<Position: {rows}{self._summary()}>"

    def __str__(self) -> str:
        return "\n".join([*map(str, self._history), self._summary()])

    def _repr_html_(self) -> str:
        rows = [tiles_of(row) for row in self._history] or [[html.Tile()] * self._words.length]
        return html.board(rows, self._summary())


def fitting(words: Iterable[str], rows: Iterable[Feedback]) -> tuple[str, ...]:
    for row in rows:
        guess = row.letters
        words = [word for word in words if mark_letters(guess, split_letters(word)) == row.marks]
    return tuple(words)


def _advice(fitting_guesses: Sequence[str]) -> str:
    if not fitting_guesses:
        return "No other word in the list fits either, so check the clues for a slip."
    examples = some_of(fitting_guesses)
    return (
        f"{counted(len(fitting_guesses), 'word')} outside the answers would fit ({examples}): "
        "to count every word as an answer, use WordList(words.guesses)."
    )
