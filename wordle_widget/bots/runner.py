"""Playing one bot's games, in turn or side by side, and keeping each as it ends."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from heapq import heappop, heappush
from math import inf

from wordle_widget.bots.player import Advance, Player, Stage, StrategyError
from wordle_widget.display.progress import progress_bar
from wordle_widget.support.time_limit import Overdue, time_limit

Games = dict[str, tuple[str, ...]]
Order = tuple[int, ...]  # a stage's place, were they all played in turn

_MOST_AT_ONCE = 512


class Run:
    """`games` and `errors` have what is finished, however `play` ends."""

    def __init__(
        self, player: Player, answers: Sequence[str], *, each_game: bool, goes_on: bool = False
    ) -> None:
        """With `goes_on`, a fault loses only its own game."""
        self._player, self._answers, self._goes_on = player, answers, goes_on
        self._games: Games = {}
        self._errors: dict[str, str] = {}
        self._faults: dict[Order, StrategyError] = {}
        self._waiting: list[tuple[Order, Stage]] = []
        groups = [[answer] for answer in answers] if each_game else [answers]
        self._add((), [Stage.at(player.start, group) for group in groups])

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
            if executor is not None:
                self._play_side_by_side(executor, time.monotonic() + (timeout or inf))
            elif timeout is not None:
                time_limit(self._play_in_turn, timeout, by_the_clock=True)
            else:
                self._play_in_turn()
        except Overdue:
            late = f"{self._player.name} timed out: it took over {timeout:g} seconds"
            raise StrategyError(late, self._player.latest) from None
        finally:
            self._player.is_stopped = True
        if self._faults:
            raise self._faults[min(self._faults)]

    def _play_in_turn(self) -> None:
        with progress_bar(self._player.name, len(self._answers), "answer") as progress:
            for order, stage in self._due():
                self._take(order, self._player.advance(stage))
                progress.advance(len(self._games) - progress.done)

    def _play_side_by_side(self, executor: Executor, deadline: float) -> None:
        running: dict[Future[Advance], Order] = {}
        with progress_bar(self._player.name, len(self._answers), "answer") as progress:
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

    def _submit(self, executor: Executor, running: dict[Future[Advance], Order]) -> bool:
        """Returns whether there is anything to wait for."""
        due = self._due()
        while len(running) < _MOST_AT_ONCE and (following := next(due, None)):
            running[executor.submit(self._player.advance, following[1])] = following[0]
        return any(map(self._matters, running.values()))

    def _due(self) -> Iterator[tuple[Order, Stage]]:
        while self._waiting and self._matters(self._waiting[0][0]):
            yield heappop(self._waiting)

    def _matters(self, order: Order) -> bool:
        """After a fault, an earlier one may yet be found: the one that playing in turn meets."""
        return not self._player.is_stopped and all(order < other for other in self._faults)

    def _take(self, order: Order, advance: Advance) -> None:
        (history, candidates, answers), parts, fault = advance
        if self._player.is_stopped:  # it was left behind, and may have been cut short
            return
        if parts:
            self._add(order, parts)
        elif fault and candidates and not self._goes_on:
            self._faults[order] = fault
        else:  # a bot that believes in no word that fits has lost this game, and no more
            ended = answers[:1] if fault else answers
            self._errors |= dict.fromkeys(ended, str(fault)) if fault else {}
            self._games |= dict.fromkeys(ended, self._player.played(history))
            if others := answers[len(ended) :]:
                heappush(self._waiting, (order, Stage(history, candidates, others)))

    def _add(self, order: Order, stages: Sequence[Stage]) -> None:
        for place, stage in enumerate(stages):
            heappush(self._waiting, ((*order, place), stage))
