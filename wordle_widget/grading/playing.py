"""Playing one pupil's bot against every answer, inside that pupil's process."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordle_widget.bots.player import Player
from wordle_widget.bots.runner import Run
from wordle_widget.grading.jobs import Result
from wordle_widget.grading.pupil_work import Work
from wordle_widget.rules.position import Position
from wordle_widget.rules.strategy import StrategyError
from wordle_widget.support.muted_console import AskedForInput
from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.scorer_calls import of_error
from wordle_widget.words.word_list import WordList


@dataclass(frozen=True)
class Playing:
    words: WordList | None
    each_game: bool | None

    def __call__(self, work: Work) -> Iterator[Result]:
        start = Position(self.words)
        for run in work.runs():
            if run.function is None:
                yield {"error": run.why_missing().sentence}
                continue
            player = Player(work.name, run.function, start)
            bot = Run(player, start.candidates, each_game=self.each_game)
            try:
                work.in_time(bot.play)
                yield {"games": bot.games, "each_game": bot.each_game}
                return
            except Overdue:
                yield {"error": bot.timed_out(work.timeout)}
                return
            except StrategyError as error:
                yield {"error": str(error)}
            except AskedForInput as error:
                yield {"error": of_error(error, work.name).sentence}
