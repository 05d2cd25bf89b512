"""Running a pupil's file once, from top to bottom. An error stops only its own statement.

Every value that a name is given is kept, so each of a pupil's attempts at a function can be marked.
"""

import builtins
import inspect
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Container
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from wordle_widget.grading.cells import Cell
from wordle_widget.grading.jobs import MISSING, Fault, Job, Journal, Value
from wordle_widget.grading.stand_ins import TYPED_WORD, Shell, answering_input
from wordle_widget.grading.statements import Compiler, Statement
from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.scorer_calls import PATIENCE_SECONDS, outcome_of_error

# Functions of ours that test work, and those that only show something. A line such as
# `ww.trace(my_score, "smoky", "dryly")` defines nothing, so it need not be run.
CHECKS = {"check", "check_scorer"}
SHOWS = {
    "Wordle",
    "ScoringLesson",
    "trace",
    "suggest",
    "groups",
    "benchmark",
    "tournament",
    "grade",
}

_MOST_NOTED = 3  # the most faults that a file's notes describe
_MOST_NAMED = 5  # the most other functions that are listed when one is missing
# From the `sign` that `outcome_of_error` gives an error, to the name of the fault.
_FAULT_NAMES = {
    "a loop": "a loop that never ends",
    "a wait": "too slow",
    "input": "a call to input()",
}


class Definition(NamedTuple):
    """A value that a name was given, and the statement that gave it."""

    value: Any
    statement: Statement


class BrokenCell(NamedTuple):
    """A cell or a script that Python cannot read."""

    source: str
    fault: Fault


class Work:
    """A pupil's file, to be run inside its own process, with what it defined and what went wrong.

    Making one replaces the module `__main__`, since the file runs as that.
    """

    def __init__(self, job: Job, journal: Journal) -> None:
        self._cells = job.cells
        self._journal = journal
        self.timeout = job.timeout
        module = ModuleType("__main__")
        sys.modules["__main__"] = module
        self.names = vars(module)  # the file's global variables
        self.names["__file__"] = str(job.path)
        self.definitions: dict[str, list[Definition]] = defaultdict(list)  # the earliest first
        self.stopped: list[Statement] = []  # those that took too long
        self._broken_cells: list[BrokenCell] = []
        self._faults: list[Fault] = []
        self._compiler = Compiler()

    def run(
        self, patience: float = PATIENCE_SECONDS, passed_over: Container[str] = CHECKS | SHOWS
    ) -> None:
        """Run the file. A statement is stopped after `patience` seconds.

        To save time, a bare expression that uses a function in `passed_over`, such as
        `ww.trace(f)`, is not run. No error is raised: each is described in `notes`.
        """

        def run_cell(cell: Cell) -> None:
            statements = self._compiler.statements(cell)
            if isinstance(statements, Fault):
                self._faults.append(statements)
                self._broken_cells.append(BrokenCell(cell.source, statements))
                return
            for statement in statements:
                if not statement.only_shows(passed_over):
                    self._run_statement(statement, patience)

        # A magic such as %time or %run has more code to run, which comes back to run_cell.
        vars(builtins).update(get_ipython=partial(Shell, run_cell))
        for cell in self._cells:
            run_cell(cell)

    def in_time(self, call: Callable[[], Value]) -> Value:
        """Make a call, or raise Overdue once it has used the job's timeout."""
        return self._journal.watch(call, self.timeout)

    def values_of(self, cell: Cell) -> list[object]:
        """Run a teacher's cell among the pupil's names, and give each statement's value.

        Unlike `run`, this raises the first error, and has no time limit of its own.
        """
        statements = self._compiler.statements(cell)
        if isinstance(statements, Fault):
            raise SyntaxError(statements.sentence)
        return list(map(self._evaluate, statements))

    def functions(self, name: str) -> list[Definition]:
        """Every function that had this name, the latest first."""
        return [each for each in reversed(self.definitions[name]) if callable(each.value)]

    @property
    def own_functions(self) -> dict[str, Callable[..., Any]]:
        """The functions that are written in the file and not imported, by their present names."""
        return {
            name: value
            for name, value in self.names.items()
            if inspect.isfunction(value) and value.__globals__ is self.names
        }

    def broken_definition(self, name: str) -> BrokenCell | None:
        """The last cell that would have defined this name but for a syntax error, if any."""
        # Such as `def my_score`, or `my_score =` at the start of a line.
        definition = re.compile(rf"\bdef\s+{name}\b|^{name}\s*=", re.MULTILINE)
        for cell in reversed(self._broken_cells):
            if definition.search(cell.source):
                return cell
        return None

    def why_missing(self, name: str) -> Fault:
        """Why the file gave no function of this name.

        That is a syntax error in its cell, or else the first fault of a file that has no functions
        at all, or else that it is missing.
        """
        if broken := self.broken_definition(name):
            return broken.fault
        others = list(self.own_functions)
        if self._faults and not others:
            return self._faults[0]
        it_has = f" It has {', '.join(others[:_MOST_NAMED])}." if others else ""
        return Fault(MISSING, f"The file has no function named {name}.{it_has}")

    @property
    def notes(self) -> list[str]:
        """A sentence for each of the file's first three faults, and one that counts any more."""
        sentences = list(dict.fromkeys(fault.sentence for fault in self._faults))
        if len(sentences) > _MOST_NOTED:
            sentences[_MOST_NOTED:] = [f"And {len(sentences) - _MOST_NOTED:,} more."]
        return sentences

    def _run_statement(self, statement: Statement, patience: float) -> None:
        """Run one of the pupil's statements, and note what went wrong and what it defined."""
        self._journal.note_running(statement.where)
        with answering_input() as answers:
            error = self._try_statement(statement, patience)
        self._journal.note_running("")
        if isinstance(error, Overdue):
            self.stopped.append(statement)
        # After one fault, a name with no value is most often a result of it, and not worth a note.
        follows_from_a_fault = isinstance(error, NameError) and bool(self._faults)
        if answers:  # our made-up answer may have caused any error, so that is not noted
            where = statement.where
            sentence = f"The file called input() at {where}, and was given {TYPED_WORD!r}."
            self._faults.append(Fault(_FAULT_NAMES["input"], sentence))
        elif error and not follows_from_a_fault:
            self._faults.append(_fault_from(error, statement))
        self._note_definitions(statement)

    def _note_definitions(self, statement: Statement) -> None:
        """Add a definition for each name to which this statement has just given a new value."""
        for name, value in self.names.copy().items():  # a pupil's thread may still change them
            earlier = self.definitions[name]
            if not earlier or earlier[-1].value is not value:
                earlier.append(Definition(value, statement))

    def _try_statement(self, statement: Statement, patience: float) -> BaseException | None:
        """Run a statement under a time limit. Returns what it raised, or None."""
        # An import that is stopped half-way cannot be tried again, so each counts as progress.
        count_modules = partial(len, sys.modules)
        try:
            self._journal.watch(partial(self._evaluate, statement), patience, count_modules)
        except BaseException as error:
            return error
        return None

    def _evaluate(self, statement: Statement) -> object:
        """Run a statement among the file's names. Returns its value, if it is an expression."""
        value = eval(statement.code, self.names)
        if statement.code.co_flags & inspect.CO_COROUTINE:  # it has a top-level `await`
            import asyncio  # slow to import

            return asyncio.run(value)
        return value


def _fault_from(error: BaseException, statement: Statement) -> Fault:
    """The fault to report for an error that one of the file's own statements raised."""
    subject = statement.place.capitalize() if statement.place.startswith("cell ") else "The file"
    sentence, sign, _ = outcome_of_error(error, subject)
    if isinstance(error, SystemExit):
        sentence = f"The file asked to exit at {statement.where}."
    elif isinstance(error, ImportError) and "tkinter" in str(error):
        sentence = f"No window was opened for {statement.where}."
    return Fault(_FAULT_NAMES.get(sign, "an error outside the function"), sentence)
