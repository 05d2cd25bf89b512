"""What a player knows: the rules in force and the clues so far, but no secret.

A *row* is a guess with its colours, which are its *clues*. An answer *fits* a row if it would give
that guess those colours, and the *candidates* are the answers that fit every row. A word is
*listed* if the word list has it.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from math import fsum
from operator import itemgetter

from wordle_widget.display import html, svg
from wordle_widget.display.text import counted
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.contradictions import advice_on
from wordle_widget.rules.errors import GameOver, InvalidGuess, NoAnswerFits, Reason, Refusal
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.modes import Mode, broken_rule
from wordle_widget.rules.pasted_games import Transcript, naming_row, read_transcript, row_of
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.rules.written_clues import Clues, read_marks
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.support.read_only import ReadOnlyDict
from wordle_widget.words.letters import split_letters
from wordle_widget.words.weights import as_chances
from wordle_widget.words.word_list import WordList

_LONGEST_QUOTE = 40  # characters of a word, in an error


class Status(StrEnum):
    """Whether a game is still being played, or was won or lost."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    def __repr__(self) -> str:
        return repr(self.value)

    def require_playing(self) -> None:
        """Raise `GameOver` if the game has ended."""
        if self is Status.WON:
            raise GameOver(phrase("The game is over: it was won"))
        if self is Status.LOST:
            raise GameOver(phrase("The game is over: it was lost"))


class Position(HasInternalNames):
    """What a player knows: the rules and the clues so far, but no secret.

    It is immutable and hashable.

    Parameters
    ----------
    words : WordList, optional
        By default, the bundled English list of five letters.
    mode : {"normal", "hard", "ultra"}
        In hard mode a guess must reuse the letters found. In ultra it must fit every clue.
    max_guesses : int or None
        None means no limit.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.Position().after("crane", "---G-").after("moist", "GG---").candidates
    ('mound',)
    """

    _internal = (
        *("checked", "grid", "mean_of", "of_transcript"),
        *("outcomes", "rules", "scored", "steps"),
        *("through", "under", "widened_if_empty", "with_rules"),
    )

    __slots__ = ("_candidates", "_chances", "_history", "_rules")

    def __init__(
        self, words: WordList | None = None, *, mode: str = "normal", max_guesses: int | None = 6
    ) -> None:
        self._rules = Rules(words, mode, max_guesses)
        self._history: tuple[Feedback, ...] = ()
        self._candidates: tuple[str, ...] | None = None
        self._chances: dict[str, float] | None = None

    @staticmethod
    def under(
        rules: Rules, history: tuple[Feedback, ...] = (), candidates: tuple[str, ...] | None = None
    ) -> "Position":
        """A position with these rules and rows, which are known to be sound and are not checked.

        If the candidates are not given, they are worked out when they are first asked for.
        """
        position: Position = Position.__new__(Position)
        position._rules = rules
        position._history = history
        position._candidates = candidates
        position._chances = None
        return position

    @staticmethod
    def from_text(
        text: str, words: WordList | None = None, mode: str = "normal", max_guesses: int | None = 6
    ) -> "Position":
        """A game that was played elsewhere, from what players type and paste.

        Parameters
        ----------
        text : str
            Words with their clues, as in "crane ---G-, moist GG---". Or a shared grid and its
            words, or Scoredle's rows, or just the words of a won game. A heading's star means hard
            mode. Talk around a grid of bare squares is left out. The limit is 10,000 characters.
        words : WordList, optional
            By default `WordList.likely()`. Neither a guess nor a winning word need be listed.
        mode, max_guesses : optional
            As for `Position`.

        Returns
        -------
        Position
            After the last row.

        Raises
        ------
        ValueError
            If a row cannot be read, or leaves no answer. It names the row.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Position.from_text("crane ---G-, moist GG---").probabilities["mound"] > 0.9
        True
        """
        rules = Rules(WordList.likely() if words is None else words, mode, max_guesses)
        return Position.of_transcript(read_transcript(text, rules))

    @staticmethod
    def of_transcript(transcript: Transcript, answer: str | None = None) -> "Position":
        """The position after a transcript's rows. It raises the refusal that `through` returns."""
        position, fault = Position.under(transcript.rules).through(transcript.rows, answer)
        if fault is not None:
            raise fault
        return position

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def words(self) -> WordList:
        """The `WordList`."""
        return self._rules.words

    @property
    def mode(self) -> Mode:
        """One of "normal", "hard" or "ultra"."""
        return self._rules.mode

    @property
    def max_guesses(self) -> int | None:
        """The limit on guesses, or None."""
        return self._rules.max_guesses

    @property
    def history(self) -> tuple[Feedback, ...]:
        """The rows so far, each a `Feedback`."""
        return self._history

    @property
    def guesses_left(self) -> int | None:
        """The rows not yet used, or None where there is no limit."""
        return None if self.max_guesses is None else self.max_guesses - len(self._history)

    @property
    def status(self) -> Status:
        """One of "playing", "won" or "lost"."""
        if self._history and self._history[-1].solved:
            return Status.WON
        return Status.LOST if self.guesses_left == 0 else Status.PLAYING

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit every clue, in the list's order, or else the winning word."""
        if self.status is Status.WON:
            return (self._history[-1].word,)
        if self._candidates is None:
            self._candidates = fitting(self.words.answers, self._history)
        return self._candidates

    @property
    def probabilities(self) -> dict[str, float]:
        """Each candidate's chance of being the answer, the likeliest first."""
        if self._chances is None:
            weights = self.words.weights or {}
            chances = as_chances({word: weights.get(word, 1) for word in self.candidates})
            self._chances = ReadOnlyDict(sorted(chances.items(), key=itemgetter(1), reverse=True))
        return self._chances

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        """The listed words that may be played now, in the list's order."""
        guesses = self.words.guesses if self.status is Status.PLAYING else ()
        if self.mode is Mode.NORMAL or not self._history:
            return guesses
        return tuple(
            word
            for word in guesses
            if not broken_rule(split_letters(word), self._history, self.mode)
        )

    def mean_of(self, figures: Mapping[str, int]) -> float:
        """The mean of a figure for each candidate, weighted by the candidates' chances.

        `figures` must have every candidate, and no other word.
        """
        if not self.words.is_weighted:
            return sum(figures.values()) / len(figures)
        return fsum(chance * figures[word] for word, chance in self.probabilities.items())

    def allows(self, word: str) -> bool:
        """Whether a game would accept a word as its next guess.

        Parameters
        ----------
        word : str
            The guess.

        Returns
        -------
        bool
            False for every word once the game is over.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Position().allows("crnae")
        False
        """
        return self.refusal(word) is None

    def refusal(self, word: str) -> str | None:
        """Why a game would refuse a word, so that a bot can try again.

        Parameters
        ----------
        word : str
            The guess.

        Returns
        -------
        str or None
            The game's own sentence, or None if it would accept the word.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Position().refusal("crnae")
        'Not in word list'
        """
        try:
            self.checked(word)
        except (InvalidGuess, GameOver) as refusal:
            return str(refusal)
        return None

    def to_text(self) -> str:
        """The rows as text, such as for a prompt. The rules are not in it.

        Returns
        -------
        str
            A line for each row, as `from_text` reads it.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Position().after("crane", "00020").to_text()
        'crane ---G-'
        """
        return "\n".join(f"{row.word} {row.pattern}" for row in self._history)

    def to_svg(self) -> str:
        """A picture of the rows so far.

        Returns
        -------
        str
            A standalone SVG, to write to a file as UTF-8 or to show with `IPython.display.SVG`.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Position().after("crane", "---G-").to_svg()[:4]
        '<svg'
        """
        return svg.boards([self.grid()])

    def after(self, guess: str, clues: Clues) -> "Position":
        """The position once a guess has had its colours, here or in any other Wordle.

        Parameters
        ----------
        guess : str
            It need not be listed, since other games accept other words.
        clues : str, Feedback or list of Mark
            Green is G, 2, 🟩 or 🟧. Yellow is Y, 1, 🟨 or 🟦. Grey is -, B, 0, X, a dot, _, ⬜
            or ⬛. A list may have the marks' names.

        Returns
        -------
        Position
            With one more row.

        Raises
        ------
        ValueError
            If no answer fits. It names the row, and any other listed word that fits.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Position().after("crane", "bbbgb").after("moist", "🟩🟩⬛⬛⬛").candidates
        ('mound',)
        """
        word, marks = self.checked(guess, listed_only=False), read_marks(clues)
        with naming_row(len(self._history) + 1):
            if isinstance(clues, Feedback) and self.words.alphabet.normalise(clues.word) != word:
                raise Refusal(f"the guess is {word}, but the clues are for {clues.word}")
            row = row_of(word, marks, self.words)
        return _with_fitting_row(self, row)

    def through(
        self, rows: Sequence[Feedback], answer: str | None = None
    ) -> tuple["Position", Refusal | None]:
        """Add rows until one is refused. Return the position before it, and its refusal or None.

        A row is refused if its guess cannot be played then, or if it leaves no possible answer.
        The guesses need not be listed. Nor need the answer, if it is given or a row wins.
        """
        position = self
        if not answer:
            answer = next((row.word for row in rows if row.solved), None)
        for row in rows:
            try:
                with naming_row(len(position.history) + 1):
                    position.checked(row.word, listed_only=False)
                position = _with_fitting_row(position, row, answer)
            except Refusal as fault:
                return position, fault
        return position, None

    def widened_if_empty(self) -> "Position":
        """This position, or if no listed answer fits, the same one with any guess as an answer."""
        return self if self.candidates else self.with_rules(words=self.words.widened())

    def checked(self, word: str, *, listed_only: bool = True, failing: str = "") -> str:
        """A guess, normalised. It raises `InvalidGuess` or `GameOver` if it cannot be played now.

        With `listed_only=False`, the word need not be in the list. With `failing`, such as
        "cannot be played", the error's message starts with the word and that phrase.
        """
        guess = self.words.alphabet.normalise(word)
        self.status.require_playing()
        if objection := self._objection(guess, listed_only):
            reason, sentence = objection
            if failing:
                sentence = f"{word[:_LONGEST_QUOTE]!r} {failing}: {sentence}"
            raise InvalidGuess(sentence, reason)
        return guess

    def scored(self, word: str, answer: str) -> "Position":
        """The position once a guess is marked against this answer. It raises as `checked` does."""
        guess = self.checked(word)
        marks = mark_letters(split_letters(guess), split_letters(answer))
        candidates = self._candidates
        if candidates:  # whoever asked for them will ask again, so narrow them now
            candidates = fitting(candidates, [Feedback(guess, marks)])
        return self._with_row(guess, marks, candidates)

    def outcomes(self, word: str) -> list["Position"]:
        """Every position that a guess can lead to, those with most candidates first.

        It raises as `checked` does.
        """
        guess = self.checked(word)
        letters = split_letters(guess)
        groups: dict[tuple[Mark, ...], list[str]] = {}
        for answer in self.candidates:
            groups.setdefault(mark_letters(letters, split_letters(answer)), []).append(answer)
        by_size = sorted(groups.items(), key=lambda group: -len(group[1]))
        return [self._with_row(guess, marks, tuple(answers)) for marks, answers in by_size]

    def steps(self) -> list["Position"]:
        """Every position of the game so far, from the empty board to this one."""
        steps = [Position.under(self._rules)]
        for row in self._history:
            before = steps[-1]
            history = (*before.history, row)
            steps.append(Position.under(self._rules, history, _candidates_after(before, row)))
        return steps

    def with_rules(self, **changes: object) -> "Position":
        """The same rows, under other rules."""
        candidates = None if "words" in changes else self._candidates
        return Position.under(self._rules.but(**changes), self._history, candidates)

    def _objection(self, guess: str, listed_only: bool) -> tuple[Reason, str] | None:
        """Why a normalised guess is refused, as a reason and a sentence, or None if it is not."""
        words = self.words
        letters = split_letters(guess)
        if objection := words.alphabet.objection(letters):
            return "not_a_letter", objection
        if len(letters) < words.length:
            return "wrong_length", phrase("Not enough letters")
        if len(letters) > words.length:
            return "wrong_length", phrase("Too many letters")
        if listed_only and guess not in words:
            return "not_in_list", phrase("Not in word list")
        broken = broken_rule(letters, self._history, self.mode)
        return ("breaks_mode", broken) if broken else None

    def _with_row(
        self, guess: str, marks: tuple[Mark, ...], candidates: tuple[str, ...] | None = None
    ) -> "Position":
        """This position with one more row, which is not checked."""
        row = Feedback(guess, marks, self.words.alphabet)
        return Position.under(self._rules, (*self._history, row), candidates)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._history, self._rules) == (other.history, other.rules)

    def __hash__(self) -> int:
        return hash((self._history, self._rules))

    def _summary(self) -> str:
        # Only a count: naming the last candidate would give a game's answer away.
        mode = "" if self.mode is Mode.NORMAL else f", {self.mode} mode"
        return counted(len(self.candidates), "possible answer") + mode

    def __repr__(self) -> str:
        rows = "".join(f"{row.word} {row.pattern}, " for row in self._history)
        return f"<Position: {rows}{self._summary()}>"

    def __str__(self) -> str:
        return "\n".join([*map(str, self._history), self._summary()])

    def _repr_html_(self) -> str:
        return html.board(self.grid(), self._summary())

    def grid(self) -> list[list[html.Tile]]:
        """The rows as tiles, or one empty row."""
        return [row.tiles() for row in self._history] or [[html.Tile()] * self.words.length]


def _candidates_after(position: Position, row: Feedback) -> tuple[str, ...]:
    """The position's candidates that also fit one more row."""
    if position.history:
        return fitting(position.candidates, [row])
    return _answers_after_opener(position.words, row)


@lru_cache(maxsize=256)
def _answers_after_opener(words: WordList, row: Feedback) -> tuple[str, ...]:
    """The answers that fit a first row.

    They are cached, since that row takes longest by far, and a player's games share it.
    """
    return fitting(words.answers, [row])


def fitting(words: Iterable[str], rows: Iterable[Feedback]) -> tuple[str, ...]:
    """The words that, as the answer, would give every one of these rows its marks."""
    for row in rows:
        guess = row.letters
        found = {
            letter for letter, mark in zip(guess, row.marks, strict=True) if mark is not Mark.ABSENT
        }
        missing = set(guess) - found
        words = [
            word
            for word in words
            # The two tests of sets turn most words away, for far less than it costs to mark them.
            if missing.isdisjoint(letters := split_letters(word))
            and found.issubset(letters)
            and mark_letters(guess, letters) == row.marks
        ]
    return tuple(words)


def _with_fitting_row(position: Position, row: Feedback, answer: str | None = None) -> Position:
    """The position with one more row. It raises `NoAnswerFits` if that leaves no answer.

    Two words count as answers even if they are not listed: this row's if it wins, and `answer`.
    """
    rows = (*position.history, row)
    candidates = _candidates_after(position, row)
    unlisted = [row.word, answer] if answer else [row.word]
    if not candidates and not fitting(unlisted, rows):
        advice = advice_on(rows, position.rules, fitting(position.words.guesses, rows))
        raise NoAnswerFits(f"Row {len(rows)} ({row}) leaves no possible answer. {advice}")
    return Position.under(position.rules, rows, candidates)
