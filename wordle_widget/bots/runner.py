"""Playing one bot's games, in turn or side by side, and keeping each as it ends.

The work is a queue of jobs. A job plays a group of games for as long as they get the same colours.
Where the colours differ the group splits, and each part is queued as a new job. So the jobs form a
tree, and the bot is asked only once for each position, which makes a slow bot quick to measure.

Sharing a reply is wrong for a bot that is random or has a memory. So the bot is checked by asking
for two games again: the first backwards, and at the end the worst from its start. If a reply
differs, the run begins again, and each game is played apart.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from functools import partial
from heapq import heappop, heappush
from itertools import islice
from math import inf
from random import Random

from wordle_widget.bots.player import Advance, Player, ReplyChanged, Stage
from wordle_widget.display.progress import Progress, progress_bar
from wordle_widget.rules.strategy import StrategyError
from wordle_widget.support.time_limit import Overdue, time_limit

Games = dict[str, tuple[str, ...]]  # from each answer to the words played
Job = Callable[[], Advance | None]  # it plays a stage, or checks the bot and returns None
# A job's path in the tree: (0, 2) is the third branch of the first job. Sorting by it gives the
# order in which the jobs would be done in turn.
Order = tuple[int, ...]
Running = dict[Future[Advance | None], Order]  # the jobs that an executor has been given

_ROOT: Order = ()  # it sorts before every stage, so a job queued here is done next
_MOST_AT_ONCE = 512  # jobs in an executor
_SECONDS_BETWEEN_POLLS = 0.05


class Run:
    """One bot's games against some answers.

    `games` and `errors` have what is finished, however `play` ends. With `each_game` True, each
    game is played apart. With False, games share the bot's replies. With None, they share them
    unless the bot fails its checks.

    A fault is a `StrategyError`. It ends the run, unless `continues_after_a_fault` is set or the
    bot had no candidates left. Then it loses only its own game.
    """

    def __init__(
        self,
        player: Player,
        answers: Sequence[str],
        *,
        each_game: bool | None,
        continues_after_a_fault: bool = False,
    ) -> None:
        self._player = player
        self._answers = answers
        self._continues_after_a_fault = continues_after_a_fault
        self._checks_the_bot = each_game is None and len(answers) > 1
        self._reset(each_game=bool(each_game) or len(answers) == 1)

    def _reset(self, *, each_game: bool) -> None:
        """Forget any results, and queue the games from their start, apart or as one group."""
        self.each_game = each_game
        self._games: Games = {}
        self._errors: dict[str, str] = {}  # by answer, the faults that lost only one game
        self._fatal_faults: dict[Order, StrategyError] = {}  # `play` raises the earliest
        self._waiting: list[tuple[Order, Job]] = []  # a heap
        self._worst_game: Advance | None = None
        groups = [[answer] for answer in self._order_of_play()] if each_game else [self._answers]
        self._queue_branches(_ROOT, [Stage.at(self._player.start, group) for group in groups])

    def _order_of_play(self) -> Sequence[str]:
        """The answers as they were given, or shuffled if they are in the list's order.

        A bot sees that order in `candidates`, so one with a memory would know each answer.
        """
        answers = list(self._answers)
        given = set(answers)
        if answers == [word for word in self._player.start.candidates if word in given]:
            Random(0).shuffle(answers)
        return answers

    @property
    def games(self) -> Games:
        """The finished games, in the order of the answers, whatever order they were played in."""
        games = self._games.copy()
        in_order = {answer: games[answer] for answer in self._answers if answer in games}
        return in_order | games  # an adversary may end on an answer that was not given

    @property
    def errors(self) -> dict[str, str]:
        """The fault's message for each game that was lost by one, by its answer."""
        return {answer: self._errors[answer] for answer in self.games if answer in self._errors}

    def play(self, timeout: float | None = None, executor: Executor | None = None) -> None:
        """Play all the games. Raises StrategyError after a fatal fault, or `timeout` seconds."""
        try:
            with progress_bar(self._player.name, len(self._answers), "answer") as progress:
                self._play_in_time(progress, timeout, executor)
        except Overdue:
            raise StrategyError(
                self.timeout_message(timeout or 0), self._player.last_asked
            ) from None
        finally:
            self._player.is_stopped = True
        if self._fatal_faults:
            raise self._fatal_faults[min(self._fatal_faults)]

    def timeout_message(self, seconds: float) -> str:
        """The sentence for a bot that ran out of time."""
        how = " game by game" if self.each_game and len(self._answers) > 1 else ""
        return f"{self._player.name} timed out: it took over {seconds:g} seconds{how}"

    def _play_in_time(
        self, progress: Progress, timeout: float | None, executor: Executor | None
    ) -> None:
        """Play on the executor if there is one, or else in turn. Raises Overdue at the timeout."""
        in_turn = partial(self._work_in_turn, progress)
        if executor is not None:
            deadline = time.monotonic() + (timeout or inf)
            self._play_and_check(partial(self._work_side_by_side, progress, executor, deadline))
        elif timeout is not None:
            time_limit(partial(self._play_and_check, in_turn), timeout, by_the_clock=True)
        else:
            self._play_and_check(in_turn)

    def _play_and_check(self, do_the_jobs: Callable[[], None]) -> None:
        """Play the games, and replay the worst if the bot is being checked.

        If a check finds a changed reply, the results are dropped and each game is played apart.
        """
        try:
            do_the_jobs()
            # With no game finished, the fault was in the first, and sharing cannot have caused it.
            if self._worst_game is not None and self._games:
                self._queue_replay(self._worst_game)
                do_the_jobs()
        except ReplyChanged:
            if not self._player.is_stopped:
                self._checks_the_bot = False
                self._reset(each_game=True)
                do_the_jobs()

    # Doing the jobs

    def _work_in_turn(self, progress: Progress) -> None:
        """Do the waiting jobs one at a time, along with those that they lead to."""
        for order, job in self._pop_jobs():
            self._record(order, job())
            progress.advance(len(self._games) - progress.done)

    def _work_side_by_side(self, progress: Progress, executor: Executor, deadline: float) -> None:
        """Do the jobs on an executor. Raises Overdue once `time.monotonic` passes `deadline`.

        However it ends, the jobs that were finished are recorded.
        """
        running: Running = {}
        try:
            self._submit_jobs(executor, running)
            while any(map(self._is_needed, running.values())):
                for future in wait(running, _SECONDS_BETWEEN_POLLS, FIRST_COMPLETED).done:
                    self._record(running.pop(future), future.result())
                progress.advance(len(self._games) - progress.done)
                if time.monotonic() > deadline:
                    raise Overdue
                self._submit_jobs(executor, running)
        finally:
            for future in running:
                future.cancel()
            for future, order in running.items():
                # The job may be unfinished, or have failed like the one whose error is under way.
                with suppress(BaseException):
                    self._record(order, future.result(0))

    def _submit_jobs(self, executor: Executor, running: Running) -> None:
        """Hand waiting jobs to the executor, as far as there is room, and add them to `running`."""
        for order, job in islice(self._pop_jobs(), _MOST_AT_ONCE - len(running)):
            running[executor.submit(job)] = order

    def _pop_jobs(self) -> Iterator[tuple[Order, Job]]:
        """Take jobs off the queue, the earliest first, for as long as they are needed."""
        while self._waiting:
            earliest, _ = self._waiting[0]
            if not self._is_needed(earliest):
                return
            yield heappop(self._waiting)

    def _is_needed(self, order: Order) -> bool:
        """Whether a job still matters: the run is not stopped, and no fatal fault comes before it.

        An earlier job may yet find an earlier fault, which is the one that playing in turn meets.
        """
        return not self._player.is_stopped and all(order < other for other in self._fatal_faults)

    # Recording what a job did

    def _record(self, order: Order, advance: Advance | None) -> None:
        """Act on a job's result: queue its branches, or keep its finished games or its fault."""
        if advance is None or self._player.is_stopped:  # a job left behind may be cut short
            return
        stage, branches, fault = advance
        if branches:
            self._queue_branches(order, branches)
            return
        if self._checks_the_bot:
            self._plan_checks(advance)
        if fault is None:
            self._finish_games(stage.answers, stage)
        elif self._continues_after_a_fault or not stage.candidates:
            # With no candidates, the answer is a word that the bot does not know. That is excused.
            self._lose_one_game(order, stage, fault)
        else:
            self._fatal_faults[order] = fault

    def _finish_games(self, answers: Sequence[str], stage: Stage) -> None:
        """Keep the words played up to this stage as the game of each of these answers."""
        self._games |= dict.fromkeys(answers, self._player.words_played(stage.history))

    def _lose_one_game(self, order: Order, stage: Stage, fault: StrategyError) -> None:
        """Charge a fault to the stage's first game, and queue its other games to be tried again."""
        lost, others = stage.answers[:1], stage.answers[1:]
        self._errors |= dict.fromkeys(lost, str(fault))
        self._finish_games(lost, stage)
        if others:
            self._queue(order, partial(self._player.advance, stage._replace(answers=others)))

    def _plan_checks(self, game: Advance) -> None:
        """Queue the backwards check if this is the first game to end, and note the worst so far."""
        if self._worst_game is None and game.fault is None:
            self._queue(_ROOT, partial(self._player.ask_backwards, game.reached.history))
        if self._worst_game is None or _badness(game) >= _badness(self._worst_game):
            self._worst_game = game

    # Queueing jobs

    def _queue_replay(self, game: Advance) -> None:
        """Queue a check that the bot plays this game the same way again."""
        has_fault = game.fault is not None
        check = partial(self._player.play_again, game.reached.history, ends_in_a_fault=has_fault)
        self._queue(_ROOT, check)

    def _queue_branches(self, parent: Order, stages: Sequence[Stage]) -> None:
        """Queue a job to play each stage, below `parent` in the tree."""
        for place, stage in enumerate(stages):
            self._queue((*parent, place), partial(self._player.advance, stage))

    def _queue(self, order: Order, job: Job) -> None:
        heappush(self._waiting, (order, job))


def _badness(game: Advance) -> tuple[bool, int]:
    """A sort key for how badly a game went: a fault is worst, and then the most guesses.

    A bot whose memory was misled by shared positions most likely failed, or took long.
    """
    return game.fault is not None, len(game.reached.history)
