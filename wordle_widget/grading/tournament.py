"""A tournament between the bots in a class's files.

`Playing` plays each file's bot in that file's own process, and `tournament` ranks the results.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordle_widget.bots.player import Player
from wordle_widget.bots.runner import Games, Run
from wordle_widget.bots.scorecard import Comparison, Scorecard
from wordle_widget.grading.handed_in import Sources, handed_in, safe_text
from wordle_widget.grading.jobs import Fault
from wordle_widget.grading.processes import Processes, require_a_name
from wordle_widget.grading.pupil_work import Work
from wordle_widget.grading.work_copy import WorkCopies
from wordle_widget.rules.position import Position
from wordle_widget.rules.strategy import StrategyError
from wordle_widget.support.muted_console import AskedForInput
from wordle_widget.support.read_only import ReadOnlyDict
from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.scorer_calls import outcome_of_error
from wordle_widget.words.word_list import WordList


class Played(NamedTuple):
    """The games of a bot that finished, as its process sends them back."""

    games: Games
    each_game: bool  # whether each was played apart, from its start, as in `benchmark`


BotResult = Played | str  # a bot's games, or a sentence that says why it forfeits


def tournament(
    folder_or_paths: Sources,
    function: str,
    *,
    words: WordList | None = None,
    timeout: float = 60,
    each_game: bool | None = None,
) -> Comparison:
    """Rank the bots in the files that a class handed in, each run in a process of its own.

    This runs their code with your rights, and is no sandbox. A bot that fails forfeits, and ranks
    last.

    Parameters
    ----------
    folder_or_paths : path or list of paths
        A folder, a zip, or files. The limits are 2,000 files of code, of 50 MB each, and for zips
        20,000 entries and 1,000 MB unpacked.
    function : str
        The bot's name.
    words : WordList, optional
        By default, the bundled English list of five letters.
    timeout : float
        Each bot's seconds, of CPU time or of waiting.
    each_game : bool, optional
        As for `benchmark`.

    Returns
    -------
    Comparison
        The best first.

    Raises
    ------
    ValueError
        If there is no file of code, or Python is running in a browser.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> import pathlib, tempfile
    >>> folder = pathlib.Path(tempfile.mkdtemp())
    >>> _ = (folder / "ann.py").write_text("def lazy(position): return position.candidates[0]")
    >>> ww.tournament(folder, "lazy", words=ww.WordList(["cat", "cot"]))[0].total
    3
    """
    require_a_name(function)
    processes = Processes(timeout)
    start = Position(words)
    with handed_in(folder_or_paths) as files:
        code_files = [file for file in files if file.is_code]
        playing = Playing(function, words, each_game)
        runs = processes.run("Playing", playing, code_files, WorkCopies(files))
    cards = [
        _best_scorecard(file.name, start, run.result)
        for file, run in zip(code_files, runs, strict=True)
    ]
    others = ", ".join(file.name for file in files if not file.is_code)
    note = f"Passed over, as neither .py nor .ipynb: {others}" if others else ""
    return Comparison(cards, note).by_rank()


def _best_scorecard(name: str, start: Position, result: list[BotResult] | Fault) -> Scorecard:
    """The scorecard of the best of a file's definitions of the bot."""
    results = [result.sentence] if isinstance(result, Fault) else result
    cards = [_scorecard(name, start, each) for each in results]
    return Comparison(cards, "").by_rank()[0]


def _scorecard(name: str, start: Position, result: BotResult) -> Scorecard:
    """The scorecard of one definition of a bot. One that forfeits has lost every game."""
    if isinstance(result, str):
        lost: Games = dict.fromkeys(start.candidates, ())
        return Scorecard(name, start, ReadOnlyDict(lost), ReadOnlyDict(), error=safe_text(result))
    games = ReadOnlyDict(result.games)
    return Scorecard(name, start, games, ReadOnlyDict(), each_game=result.each_game)


# Playing one pupil's bot against every answer, inside that pupil's process.


@dataclass(frozen=True)
class Playing:
    """The task that `tournament` sends to each pupil's process: call it to play their bot.

    It runs the file, and returns a result for each definition of the bot.
    """

    name: str  # of the bot's function
    words: WordList | None
    each_game: bool | None

    def __call__(self, work: Work) -> list[BotResult]:
        work.run()
        results = [self._play(each.value, work) for each in work.functions(self.name)]
        return results or [work.why_missing(self.name).sentence]

    def _play(self, function: Callable[..., Any], work: Work) -> BotResult:
        """Play one definition of the bot against every answer, within the time limit."""
        start = Position(self.words)
        bot = Run(Player(self.name, function, start), start.candidates, each_game=self.each_game)
        try:
            work.in_time(bot.play)
        except Overdue:
            return bot.timeout_message(work.timeout)
        except StrategyError as error:
            return str(error)
        except AskedForInput as error:
            return outcome_of_error(error, self.name).sentence
        return Played(bot.games, bot.each_game)
