"""Playing one bot's games, in turn or side by side, and keeping each as it ends.

Games that reach the same position can share the bot's reply, which makes a slow bot quick to
measure. That is wrong for a bot with dice or a memory. So two games are asked for again: the first
backwards, and at the end the worst from its start. If a reply differs, the run begins again, and
each game is played apart.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from functools import partial
from heapq import heappop, heappush
from math import inf
from random import Random

from wordle_widget.bots.player import Advance, Player, Stage, Unsteady
from wordle_widget.display.progress import Progress, progress_bar
from wordle_widget.rules.strategy import StrategyError
from wordle_widget.support.time_limit import Overdue, time_limit

Games = dict[str, tuple[str, ...]]
Order = tuple[int, ...]  # a job's place, were they all done in turn
Job = Callable[[], Advance | None]  # a stage to play, or a check on the bot

_FIRST: Order = ()  # before every stage
_MOST_AT_ONCE = 512


class Run:
    """One bot's games. `games` and `errors` have what is finished, however `play` ends."""

    def __init__(
        self,
        player: Player,
        answers: Sequence[str],
        *,
        each_game: bool | None,
        goes_on: bool = False,
    ) -> None:
        """With `goes_on`, a fault loses only its own game."""
        self._player, self._answers, self._goes_on = player, answers, goes_on
        self._checks_the_bot = each_game is None and len(answers) > 1
        self._begin(each_game=bool(each_game) or len(answers) == 1)

    def _begin(self, *, each_game: bool) -> None:
        self.each_game = each_game
        self._games: Games = {}
        self._errors: dict[str, str] = {}
        self._faults: dict[Order, StrategyError] = {}
        self._waiting: list[tuple[Order, Job]] = []
        self._worst: Advance | None = None
        groups = [[answer] for answer in self._order_of_play()] if each_game else [self._answers]
        self._add((), [Stage.at(self._player.start, group) for group in groups])

    def _order_of_play(self) -> Sequence[str]:
        """The answers as they were given, or shuffled if they are in the list's order.

        A bot sees that order in `candidates`, so one with a memory would know each answer.
        """
        answers, given = list(self._answers), set(self._answers)
        if answers == [word for word in self._player.start.candidates if word in given]:
            Random(0).shuffle(answers)
        return answers

    @property
    def games(self) -> Games:
        """In the order of the answers, however they were played."""
        games = self._games.copy()
        return {answer: games[answer] for answer in self._answers if answer in games} | games

    @property
    def errors(self) -> dict[str, str]:
        return {answer: self._errors[answer] for answer in self.games if answer in self._errors}

    def play(self, timeout: float | None = None, executor: Executor | None = None) -> None:
        try:
            with progress_bar(self._player.name, len(self._answers), "answer") as progress:
                in_turn = partial(self._play, partial(self._work_in_turn, progress))
                if executor is not None:
                    deadline = time.monotonic() + (timeout or inf)
                    self._play(partial(self._work_side_by_side, progress, executor, deadline))
                elif timeout is not None:
                    time_limit(in_turn, timeout, by_the_clock=True)
                else:
                    in_turn()
        except Overdue:
            raise StrategyError(self.timed_out(timeout or 0), self._player.latest) from None
        finally:
            self._player.is_stopped = True
        if self._faults:
            raise self._faults[min(self._faults)]

    def timed_out(self, seconds: float) -> str:
        """The sentence for a bot that ran out of time."""
        how = " game by game" if self.each_game and len(self._answers) > 1 else ""
        return f"{self._player.name} timed out: it took over {seconds:g} seconds{how}"

    def _play(self, do_the_jobs: Callable[[], None]) -> None:
        try:
            do_the_jobs()
            if self._worst is not None and self._games:  # a fault in the first game is real
                history, has_fault = self._worst.reached.history, self._worst.fault is not None
                check = partial(self._player.play_again, history, ends_in_a_fault=has_fault)
                self._queue(_FIRST, check)
                do_the_jobs()
        except Unsteady:
            if not self._player.is_stopped:
                self._checks_the_bot = False
                self._begin(each_game=True)
                do_the_jobs()

    def _work_in_turn(self, progress: Progress) -> None:
        for order, job in self._due():
            self._take(order, job())
            progress.advance(len(self._games) - progress.done)

    def _work_side_by_side(self, progress: Progress, executor: Executor, deadline: float) -> None:
        running: dict[Future[Advance | None], Order] = {}
        try:
            while self._submit(executor, running):
                for future in wait(running, 0.05, FIRST_COMPLETED).done:
                    self._take(running.pop(future), future.result())
                progress.advance(len(self._games) - progress.done)
                if time.monotonic() > deadline:
                    raise Overdue
        finally:
            for future in running:
                future.cancel()
            for future, order in running.items():
                with suppress(BaseException):  # it is not done, or we are raising its like
                    self._take(order, future.result(0))

    def _submit(self, executor: Executor, running: dict[Future[Advance | None], Order]) -> bool:
        """Returns whether there is anything to wait for."""
        due = self._due()
        while len(running) < _MOST_AT_ONCE and (following := next(due, None)):
            running[executor.submit(following[1])] = following[0]
        return any(map(self._matters, running.values()))

    def _due(self) -> Iterator[tuple[Order, Job]]:
        while self._waiting and self._matters(self._waiting[0][0]):
            yield heappop(self._waiting)

    def _matters(self, order: Order) -> bool:
        """After a fault, an earlier one may yet be found: the one that playing in turn meets."""
        return not self._player.is_stopped and all(order < other for other in self._faults)

    def _take(self, order: Order, advance: Advance | None) -> None:
        if advance is None or self._player.is_stopped:  # a job left behind may be cut short
            return
        (history, candidates, answers), parts, fault = advance
        if parts:
            self._add(order, parts)
            return
        if self._checks_the_bot:
            self._plan_checks(advance)
        if fault and candidates and not self._goes_on:
            self._faults[order] = fault
        else:  # a bot that believes in no word that fits has lost this game, and no more
            ended = answers[:1] if fault else answers
            self._errors |= dict.fromkeys(ended, str(fault)) if fault else {}
            self._games |= dict.fromkeys(ended, self._player.played(history))
            if others := answers[len(ended) :]:
                rest = Stage(history, candidates, others)
                self._queue(order, partial(self._player.advance, rest))

    def _plan_checks(self, ended: Advance) -> None:
        if self._worst is None and ended.fault is None:
            self._queue(_FIRST, partial(self._player.ask_backwards, ended.reached.history))
        self._worst = max(ended, self._worst or ended, key=_badness)

    def _add(self, order: Order, stages: Sequence[Stage]) -> None:
        for place, stage in enumerate(stages):
            self._queue((*order, place), partial(self._player.advance, stage))

    def _queue(self, order: Order, job: Job) -> None:
        heappush(self._waiting, (order, job))


def _badness(ended: Advance) -> tuple[bool, int]:
    """A bot whose memory was misled most likely failed, or took long."""
    return ended.fault is not None, len(ended.reached.history)
