"""`benchmark`, which checks its arguments, and the `Trial` that then plays each bot's games."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from typing import Literal, TypedDict, Unpack, overload

from wordle_widget.advice.groups import checked_guesses
from wordle_widget.bots.player import Player
from wordle_widget.bots.runner import Run
from wordle_widget.bots.scorecard import Comparison, Scorecard
from wordle_widget.display.progress import progress_bar
from wordle_widget.games.base import Board
from wordle_widget.games.game import Game, is_against_the_adversary, position_in_play
from wordle_widget.rules.position import Position, fitting
from wordle_widget.rules.strategy import Strategy, StrategyError, name_of
from wordle_widget.support.arguments import checked_timeout, require_usable_executor
from wordle_widget.support.read_only import ReadOnlyDict
from wordle_widget.words.given_words import as_words
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

Strategies = Mapping[str, Strategy] | Iterable[Strategy]
OnError = Literal["raise", "forfeit", "lose"]

_FINISHED_GAMES_NOTE = (
    "The finished games are this error's .scorecard. "
    "In a notebook, run this next: import sys; card = sys.last_value.scorecard"
)


class _Options(TypedDict, total=False):
    """The keyword arguments of `benchmark`, so that its overloads need not repeat them."""

    words: WordList | None
    mode: str
    first: str | Iterable[str] | None
    max_guesses: int | None
    start: Position | Game | Board[Game] | None
    answers: WordList | Iterable[str] | None
    each_game: bool | None
    on_error: OnError
    timeout: float | None
    executor: Executor | None


@overload
def benchmark(strategy: Strategy, **options: Unpack[_Options]) -> Scorecard: ...
@overload
def benchmark(strategy: Strategies, **options: Unpack[_Options]) -> Comparison: ...
def benchmark(
    strategy: Strategy | Strategies,
    *,
    words: WordList | None = None,
    mode: str = "normal",
    first: str | Iterable[str] | None = None,
    max_guesses: int | None = 6,
    start: Position | Game | Board[Game] | None = None,
    answers: WordList | Iterable[str] | None = None,
    each_game: bool | None = None,
    on_error: OnError = "raise",
    timeout: float | None = None,
    executor: Executor | None = None,
) -> Scorecard | Comparison:
    """Play a bot against every answer.

    After an interrupt, a timeout or a fault, the finished games are the exception's `scorecard`. In
    a notebook, run `import sys; card = sys.last_value.scorecard` next.

    Parameters
    ----------
    strategy : function, or a list or dict of them
        A bot is a function from a `Position` to a word. Several are compared on the same answers.
    words, mode, max_guesses : optional
        As for `Position`. With no limit, a bot is stopped after 100 guesses.
    first : str or list of str, optional
        Fixed first guesses.
    start : Position, Game or Wordle, optional
        Plays on from there, under its rules. With `Game.adversarial()`, it is one game against the
        adversary.
    answers : list of str, optional
        A sample to play for, each once and counting the same. The bot's candidates still come from
        `words`. If it fails once none of those fits, that game is lost.
    each_game : bool, optional
        True plays each game apart, from its start. Answers that are in the list's order are
        shuffled, the same way each time. False asks once for each position, in no game's order,
        which is quicker, but wrong for a bot with dice or a memory. Left out, positions are shared
        only if the bot gives the same replies when two of its games are asked for again.
    on_error : {"raise", "forfeit", "lose"}
        With "forfeit", a bot that fails or runs out of time loses every game. With "lose", a fault
        loses only its own game, and a timeout only those that are not finished.
    timeout : float, optional
        Each bot's seconds for all its games. One that is asleep is left behind in a thread, but in
        a browser it is waited for.
    executor : Executor, optional
        Plays games side by side, with the same result. Threads share the bot, so it must keep no
        memory. Processes need a bot that can be pickled. For Dask, pass `client.get_executor()`.

    Returns
    -------
    Scorecard or Comparison
        A `Comparison` if a list or dict of bots was given.

    Raises
    ------
    StrategyError
        If a bot raises, exits, runs out of time or chooses a word that cannot be played.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> words = ww.WordList(["cat", "cot"])
    >>> ww.benchmark(lambda position: position.candidates[0], words=words).total
    3
    """
    position = Position(words, mode=mode, max_guesses=max_guesses)
    if start is not None:
        are_defaults = (words, mode, max_guesses) == (None, "normal", 6)
        if not are_defaults:
            raise TypeError("words, mode and max_guesses cannot be given with start")
        position = position_in_play(start)
    if on_error not in ("raise", "forfeit", "lose"):
        raise ValueError(f"on_error must be 'raise', 'forfeit' or 'lose', not {on_error!r}")
    timeout = None if timeout is None else checked_timeout(timeout)
    require_usable_executor(executor)
    is_adversarial = is_against_the_adversary(start)
    if is_adversarial and answers is not None:
        raise TypeError("answers cannot be given with an adversary, which chooses its own")
    tested = position.candidates if answers is None else _checked_answers(position, answers)
    if unlisted := [word for word in tested if word not in position.words]:
        position = position.with_rules(words=position.words.with_guesses(unlisted))
    openers = [] if first is None else checked_guesses(position, first)
    trial = Trial(
        start=position,
        answers=tested[:1] if is_adversarial else tested,  # the adversary plays only one game
        openers=openers,
        is_a_sample=answers is not None,
        is_adversarial=is_adversarial,
        each_game=each_game,
        on_error=on_error,
        timeout=timeout,
        executor=executor,
    )
    bots = [(name_of(strategy), strategy)] if callable(strategy) else _named_bots(strategy)

    def result() -> Scorecard | Comparison:
        """The games so far: a lone bot's scorecard, or else a comparison."""
        return trial.cards[0] if callable(strategy) else Comparison(trial.cards)

    try:
        trial.play(bots)
    except BaseException as error:
        # Finished games may have cost money, so any exception carries them, even an interrupt.
        vars(error)["scorecard"] = result() if trial.cards else None
        is_a_fault_in_a_cheap_run = isinstance(error, StrategyError) and not (each_game or timeout)
        if trial.cards and not is_a_fault_in_a_cheap_run:
            error.add_note(_FINISHED_GAMES_NOTE)
        raise
    return result()


def _checked_answers(start: Position, given: WordList | Iterable[str]) -> tuple[str, ...]:
    """The `answers` argument as words. Raises ValueError for a repeat or an impossible answer."""
    listed = given.answers if isinstance(given, WordList) else list(as_words(given, "answers"))
    try:
        words = WordList(listed, language=start.words.language).answers
    except ValueError as fault:
        raise ValueError(f"These cannot be the answers: {fault}") from None
    word, times = Counter(map(start.words.alphabet.normalise, listed)).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{word!r} is among the answers {times} times: give each answer once")
    if len(split_letters(words[0])) != start.words.length:
        raise ValueError(f"{words[0]!r} cannot be an answer: it needs {start.words.length} letters")
    if misfits := set(words) - set(fitting(words, start.history)):
        raise ValueError(f"{min(misfits)!r} cannot be an answer: it does not fit the clues")
    return words


def _named_bots(strategies: Strategies) -> list[tuple[str, Strategy]]:
    """Each bot with its name. Bots that share a name have their place added, as in `bot 2`.

    Raises TypeError unless there is at least one, and all are functions.
    """
    if hasattr(strategies, "items"):  # a Mapping, or a pandas Series
        named = [(str(name), each) for name, each in strategies.items()]
    else:
        listed = strategies if isinstance(strategies, Iterable) else ()
        named = [(name_of(each), each) for each in listed]
    if not named or not all(callable(each) for _, each in named):
        raise TypeError(
            "Expected a function from a Position to a word, or a list or dict of such functions"
        )
    uses = Counter(name for name, _ in named)
    return [
        (f"{name} {number}" if uses[name] > 1 else name, each)
        for number, (name, each) in enumerate(named, 1)
    ]


@dataclass
class Trial:
    """The conditions under which bots are played, and the scorecards of those played so far.

    `each_game`, `on_error`, `timeout` and `executor` are as `benchmark` describes them.
    """

    start: Position
    answers: Sequence[str]
    openers: Sequence[str]  # fixed first guesses
    is_a_sample: bool  # the user chose the answers
    is_adversarial: bool  # the adversary gives the colours, and not a fixed answer
    each_game: bool | None
    on_error: OnError
    timeout: float | None
    executor: Executor | None
    cards: list[Scorecard] = field(default_factory=list)  # filled even if `play` raises

    def play(self, bots: Sequence[tuple[str, Strategy]]) -> None:
        """Play each named bot in turn, and add its scorecard to `cards`."""
        if len(bots) == 1:  # its own progress bar, which counts games, says more
            self._play_bot(*bots[0])
            return
        with progress_bar("Comparing", len(bots), "strategy") as progress:
            for name, bot in bots:
                self._play_bot(name, bot)
                progress.advance()

    def _play_bot(self, name: str, bot: Strategy) -> None:
        """Play one bot and add its scorecard.

        A StrategyError becomes lost games, unless `on_error` is "raise". Any other exception is
        always raised. Before raising, it adds a scorecard of the finished games, if there are any.
        """
        run = Run(
            Player(name, bot, self.start, self.openers, self.is_adversarial),
            self.answers,
            each_game=self.each_game,
            continues_after_a_fault=self.on_error == "lose",
        )
        try:
            run.play(self.timeout, self.executor)
        except BaseException as error:
            if isinstance(error, StrategyError) and self.on_error != "raise":
                self.cards.append(self._with_the_rest_lost(self._card(name, run), str(error)))
                return
            if run.games:
                unplayed = len(self.answers) - len(run.games)
                self.cards.append(replace(self._card(name, run), unplayed=unplayed))
            raise
        self.cards.append(self._card(name, run))

    def _card(self, name: str, run: Run) -> Scorecard:
        """A scorecard of the games that a run has finished."""
        return Scorecard(
            name,
            self.start,
            ReadOnlyDict(run.games),
            ReadOnlyDict(run.errors),
            each_game=run.each_game,
            is_a_sample=self.is_a_sample,
            is_adversarial=self.is_adversarial,
        )

    def _with_the_rest_lost(self, card: Scorecard, why: str) -> Scorecard:
        """A failed bot's scorecard, with its unfinished games lost, or all if it forfeits."""
        finished = card.games
        games = ReadOnlyDict({answer: finished.get(answer, ()) for answer in self.answers})
        if self.on_error == "forfeit":
            return replace(card, games=games, error=why)
        unfinished = {answer: why for answer in games if answer not in finished}
        return replace(card, games=games, errors=ReadOnlyDict(card.errors | unfinished))
