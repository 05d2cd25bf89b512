"""Calling a learner's function on many pairs, whatever it does."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from wordle_widget.display.progress import progress_bar
from wordle_widget.support.muted_console import AskedForInput
from wordle_widget.support.time_limits import Overdue, is_callers, watched
from wordle_widget.teaching.outcomes import PATIENCE_SECONDS, NoMarks, Outcome, of_error, of_result

Scorer = Callable[[str, str], object]

_BATCH = 500


class Trial:
    """What it remembers lasts for one check, so no verdict depends on an earlier one."""

    def __init__(self, function: Scorer) -> None:
        self._function, self.has_hung = function, False
        self._readings: dict[object, Outcome] = {}
        self._errors: dict[object, NoMarks] = {}

    def run(self, guesses: Sequence[str], answers: Sequence[str]) -> list[Outcome]:
        """It stops at a pair on which the function does not end, and tries none after that."""
        outcomes: list[Outcome] = []
        calls = map(self._call, guesses, answers)

        def call_all() -> None:
            with progress_bar("Checking", len(guesses), "pair") as progress:
                for _ in range(0, len(guesses), _BATCH):
                    outcomes.extend(islice(calls, _BATCH))
                    progress.advance(len(outcomes) - progress.done)

        try:
            if not self.has_hung:
                watched(call_all, PATIENCE_SECONDS, outcomes.__len__)
        except Overdue as overdue:
            self.has_hung = True
            outcomes.append(of_error(overdue))
        return outcomes[: len(guesses)]

    def _call(self, guess: str, answer: str) -> Outcome:
        try:
            result = key = self._function(guess, answer)
            if type(result) is not str:
                if isinstance(result, Iterable):
                    result = tuple(islice(result, 100))  # a generator runs the learner's code too
                # To a dict False, 0 and 0.0 are one key, so their types go into it as well.
                key = result, *map(type, result if type(result) is tuple else [result])
        except (Exception, SystemExit, AskedForInput) as error:
            return self._failure(error)
        try:
            return self._readings[key]
        except KeyError:
            return self._readings.setdefault(key, of_result(result))
        except TypeError:  # it cannot be a key
            return of_result(result)

    def _failure(self, error: BaseException) -> NoMarks:
        last = error.__traceback__
        while last and last.tb_next:
            last = last.tb_next
        key = type(error), str(error), last and (last.tb_frame.f_code, last.tb_lineno)
        if key not in self._errors:
            if is_callers(error):
                raise error
            self._errors[key] = of_error(error)
        return self._errors[key]
