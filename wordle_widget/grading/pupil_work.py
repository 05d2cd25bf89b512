"""Running a pupil's file as the pupil did, to get at one function. Errors do not stop it."""

import builtins
import inspect
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any

from wordle_widget.grading.cells import Cell, is_a_notebook
from wordle_widget.grading.jobs import Fault, Job, Journal, Value
from wordle_widget.grading.stand_ins import TYPED, Shell, typist
from wordle_widget.grading.statements import Compiler, Statement
from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.scorer_calls import PATIENCE_SECONDS, of_error

Function = Callable[..., Any]

_MOST_NOTED = 3
_FAULT_NAMES = {
    "a loop": "a loop that never ends",
    "a wait": "too slow",
    "input": "a call to input()",
}


class Work:
    def __init__(self, job: Job, journal: Journal) -> None:
        self.name, self.timeout = job.function, job.timeout
        self.is_a_script = not is_a_notebook(job.path)
        self._job, self._journal = job, journal

    def in_time(self, call: Callable[[], Value]) -> Value:
        """Make a call, or raise Overdue once it has used the job's timeout."""
        return self._journal.watch(call, self.timeout)

    def runs(self) -> Iterator["Run"]:
        """The function at each point where the pupil may have seen it work.

        Whoever asks stops at the first that does, so most files are run once, and only in part.
        """
        start = partial(Run, self._job, self._journal)
        first = start("pupil" if self.is_a_script else "__main__", PATIENCE_SECONDS)
        yield from first.stages()
        if self.is_a_script and "__main__" in self._job.cells[0].source:
            yield from start("__main__", PATIENCE_SECONDS).stages()
        if first.was_cut_short and self.timeout / 3 > PATIENCE_SECONDS:
            yield from start("__main__", self.timeout / 3).stages()

    def whole_run(self, patience: float = PATIENCE_SECONDS) -> "Run":
        run = Run(self._job, self._journal, "__main__", patience)
        run.finish()
        return run


class Run:
    """One run of the file, in a new module. A statement is stopped after `patience` seconds."""

    def __init__(self, job: Job, journal: Journal, module_name: str, patience: float) -> None:
        self._job, self._journal, self._patience = job, journal, patience
        self._module = sys.modules[module_name] = ModuleType(module_name)
        self._module.__file__ = str(job.path)
        self._compiler = Compiler()
        self._faults: list[Fault] = []
        self._failed_definition: Fault | None = None
        self._is_above_the_definition = True
        self._waiting = [step for cell in job.cells for step in self._steps(cell)]
        self._functions: dict[str, Function] = {}  # the last that each name had
        self.was_cut_short = False  # above the definition, which may need what was being made
        vars(builtins).update(get_ipython=partial(Shell, self._run_cell))

    @property
    def function(self) -> Function | None:
        return self._functions.get(self._job.function)

    @property
    def names(self) -> dict[str, Any]:
        """A function's name that was later used for something else has its function back."""
        return vars(self._module) | self._functions

    def stages(self) -> Iterator["Run"]:
        """After the last definition, at the end, and with the names that were reused put back."""
        namespace = vars(self._module)
        self._run_first(self._last_definition() + 1)
        self._is_above_the_definition = False
        yield self
        if not self._waiting:
            return
        values = {name: x for name, x in namespace.items() if not self._is_own_function(x)}
        self.finish()
        yield self
        if any(namespace.get(name) is not value for name, value in values.items()):
            namespace.update(values)
            yield self

    def finish(self) -> None:
        self._run_first(len(self._waiting))

    @property
    def notes(self) -> list[str]:
        """The faults elsewhere in the file."""
        sentences = list(dict.fromkeys(fault.sentence for fault in self._faults))
        more = len(sentences) - _MOST_NOTED
        return sentences[:_MOST_NOTED] + [f"And {more:,} more."] * (more > 0)

    def other_functions(self) -> dict[str, Function]:
        """Those that could have been meant. There are none if the right name was tried."""
        named = {} if self._failed_definition else vars(self._module)
        return {name: value for name, value in named.items() if self._is_own_function(value)}

    def why_missing(self) -> Fault:
        others = list(self.other_functions())
        if self._failed_definition or (self._faults and not others):
            return self._failed_definition or self._faults[0]
        it_has = f" It has {', '.join(others[:5])}." if others else ""
        sentence = f"The file has no function named {self._job.function}.{it_has}"
        return Fault("a missing function", sentence)

    def _is_own_function(self, value: object) -> bool:
        return inspect.isfunction(value) and value.__module__ == self._module.__name__

    def _steps(self, cell: Cell) -> list[Statement]:
        statements = self._compiler.statements(cell)
        if not isinstance(statements, Fault):
            return statements
        self._note(statements, is_a_definition=f"def {self._job.function}" in cell.source)
        return []

    def _last_definition(self) -> int:
        """Or the last statement, where it is defined by such means as `import *`."""
        found = (at for at, each in enumerate(self._waiting) if each.defines(self._job.function))
        return max(found, default=len(self._waiting))

    def _run_first(self, count: int) -> None:
        statements, self._waiting = self._waiting[:count], self._waiting[count:]
        for statement in statements:
            self._run(statement)

    def _run_cell(self, cell: Cell) -> None:
        for statement in self._steps(cell):
            self._run(statement)

    def _run(self, statement: Statement) -> None:
        place = f"{statement.place}:{statement.line}:{statement.column}"
        is_a_definition = statement.defines(self._job.function)
        if ending := self._job.fatal.get(place):
            sentence = f"{ending.sentence} That was at {statement.where}."
            self._note(Fault(ending.name, sentence), is_a_definition=is_a_definition)
            return
        self._journal.running(place)
        with typist() as answers:
            error = self._execute(statement)
        self._journal.running(None)
        if answers:  # any error may be the answer's fault
            sentence = f"The file called input() at {statement.where}, and was given {TYPED!r}."
            self._note(Fault(_FAULT_NAMES["input"], sentence), is_a_definition=False)
        elif error and (is_a_definition or self._is_news(error)):
            self._note(_fault(error, statement), is_a_definition=is_a_definition)
        self._functions |= {name: x for name, x in vars(self._module).copy().items() if callable(x)}

    def _execute(self, statement: Statement) -> BaseException | None:
        evaluate = partial(self._evaluate, statement)
        try:
            # An import that is stopped half-way cannot be tried again, so each counts as progress.
            self._journal.watch(evaluate, self._patience, sys.modules.__len__)
        except BaseException as error:
            self.was_cut_short |= type(error) is Overdue and self._is_above_the_definition
            return error
        return None

    def _is_news(self, error: BaseException) -> bool:
        """After one fault, a name with no value is most often its echo."""
        return not (isinstance(error, NameError) and self._faults)

    def _evaluate(self, statement: Statement) -> None:
        if coroutine := eval(statement.code, vars(self._module)):  # from a top-level `await`
            import asyncio  # slow to import

            asyncio.run(coroutine)

    def _note(self, fault: Fault, *, is_a_definition: bool) -> None:
        self._faults.append(fault)
        if is_a_definition:
            self._failed_definition = fault


def _fault(error: BaseException, statement: Statement) -> Fault:
    subject = statement.place.capitalize() if statement.place.startswith("cell ") else "The file"
    sentence, sign = of_error(error, subject)
    if isinstance(error, SystemExit):
        sentence = f"The file asked to exit at {statement.where}."
    elif isinstance(error, ImportError) and "tkinter" in str(error):
        sentence = f"No window was opened for {statement.where}."
    return Fault(_FAULT_NAMES.get(sign, "an error outside the function"), sentence)
