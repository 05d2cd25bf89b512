"""Playing one pupil's bot against every answer, inside that pupil's process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordle_widget.bots.player import Player
from wordle_widget.bots.runner import Games, Run
from wordle_widget.grading.pupil_work import Work
from wordle_widget.rules.position import Position
from wordle_widget.rules.strategy import StrategyError
from wordle_widget.support.muted_console import AskedForInput
from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.scorer_calls import of_error
from wordle_widget.words.word_list import WordList


class Played(NamedTuple):
    games: Games
    each_game: bool


@dataclass(frozen=True)
class Playing:
    """The task of `tournament`. For each definition of the bot, its games or why it forfeits."""

    name: str
    words: WordList | None
    each_game: bool | None

    def __call__(self, work: Work) -> list[Played | str]:
        work.run()
        results = [self._played(each.value, work) for each in work.functions(self.name)]
        return results or [work.why_missing(self.name).sentence]

    def _played(self, function: Callable[..., Any], work: Work) -> Played | str:
        start = Position(self.words)
        bot = Run(Player(self.name, function, start), start.candidates, each_game=self.each_game)
        try:
            work.in_time(bot.play)
        except Overdue:
            return bot.timed_out(work.timeout)
        except StrategyError as error:
            return str(error)
        except AskedForInput as error:
            return of_error(error, self.name).sentence
        return Played(bot.games, bot.each_game)
