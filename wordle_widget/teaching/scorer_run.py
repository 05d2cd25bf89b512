"""A learner's scorer, traced on one pair of words, with the marks that it held at each step.

A trace knows only lines and variables. To follow the tiles' colours as the scorer works, this finds
where it keeps its marks. That is either a variable that ends up holding them, such as `marks`, or a
helper or generator that gives them one at a time. The result is a history, such as:

    None                         at the start of the call
    ("-", "-", "-", "-", "-")    after step 1, `marks = ["-"] * 5`
    ("-", "-", "G", "-", "-")    after step 2, `marks[2] = "G"`
"""

import ast
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.rules.written_clues import mark_of, read_marks
from wordle_widget.teaching.scorer_calls import (
    CallResult,
    NoMarks,
    Scorer,
    name_of,
    outcome_of_error,
    outcome_of_result,
    unpack_if_lazy,
)
from wordle_widget.teaching.tracing.recorder import record
from wordle_widget.teaching.tracing.recording import TooManySteps, TraceStep
from wordle_widget.teaching.tracing.source import Function, indexes_in, names_in
from wordle_widget.teaching.tracing.table import Trace, why_it_ended
from wordle_widget.teaching.tracing.values import copy_of
from wordle_widget.words.letters import split_letters

Symbols = tuple[object, ...]  # a mark for each tile, as the learner writes it: "G", 2, "green"

_MOST_PRINTED_CHARACTERS = 2000


class HeldMarks(NamedTuple):
    """The marks that a scorer held as it ran, and the name of the variable that held them.

    If a helper or a generator gave them one at a time, there is a history but no name. If they
    could not be found at all, there is no name, and every item of the history is None.
    """

    name: str | None
    history: list[Symbols | None]  # item 0 is from the start of the call, and item n after step n

    @property
    def were_found(self) -> bool:
        """Whether the marks were found anywhere, so that the history follows them."""
        return self.history[-1] is not None


class ScorerRun:
    """One call of a scorer, traced line by line. It has no steps if the scorer has no source."""

    def __init__(self, scorer: Scorer, guess: str, answer: str) -> None:
        self.name = name_of(scorer)
        self.guess, self.answer = guess, answer
        self.expected = mark_letters(split_letters(guess), split_letters(answer))
        self.recording = record(lambda: unpack_if_lazy(scorer(guess, answer)))
        self.steps = self.recording.steps
        self._returned_symbols = _as_symbols(copy_of(self.recording.result))

    @cached_property
    def outcome(self) -> CallResult:
        """The pattern that the scorer returned, such as "--Y-G", or why it gave none."""
        error = self.recording.error
        if isinstance(error, TooManySteps):
            return NoMarks(why_it_ended(self.recording), sign="a loop")
        return (
            outcome_of_error(error)
            if error
            else outcome_of_result(self.recording.result, len(self.expected))
        )

    @cached_property
    def got(self) -> tuple[Mark, ...] | None:
        """The marks that the scorer returned, or None if it gave no readable row of them."""
        return read_marks(self.outcome) if isinstance(self.outcome, str) else None

    def agrees_with(self, outcome: CallResult) -> bool:
        """Whether this call gave the same pattern as another, or failed in the same way.

        It may not, even on the same pair, if the scorer keeps something between calls.
        """
        if isinstance(outcome, NoMarks) and isinstance(self.outcome, NoMarks):
            return outcome.sign == self.outcome.sign
        return outcome == self.outcome

    @property
    def ended_at_a_return(self) -> bool:
        """Whether the last line to run was a `return`."""
        return bool(self.steps) and isinstance(self.steps[-1].statement, ast.Return)

    @property
    def printed(self) -> str:
        """What the scorer printed, cut short if it is long."""
        return "".join(step.printed for step in self.steps)[:_MOST_PRINTED_CHARACTERS].rstrip()

    def step_numbered(self, number: int) -> TraceStep:
        """The step that has this number. They count from 1."""
        return self.steps[number - 1]

    def table(self) -> Trace | None:
        """The run as a trace table, or None if it has no steps."""
        if not self.steps:
            return None
        return Trace(self.recording, self.name, [repr(self.guess), repr(self.answer)])

    def tile_variables(self, function: Function) -> list[str]:
        """The variables, such as `i`, with which a function indexes the guess or the marks."""
        start = self.recording.start
        guess_name = next((name for name, value in start.items() if value == self.guess), None)
        return list(indexes_in(function.definition, self.marks.name, guess_name))

    @cached_property
    def marks(self) -> HeldMarks:
        """The marks that the scorer held at each step. All are None if they cannot be found.

        If several variables or functions end up with the marks, the one that had them first is
        followed, since the others are copies of it.
        """
        holders = [*self._variables_with_marks(), *self._functions_that_gave_marks()]
        nowhere = HeldMarks(None, [None] * (len(self.steps) + 1))
        return min(holders, key=lambda holder: last_change(holder.history), default=nowhere)

    def _variables_with_marks(self) -> Iterator[HeldMarks]:
        """The history of each variable that ends up holding the marks.

        One list may have two names, so those in `_names_at_the_end` come first.
        """
        names = dict.fromkeys(name for step in self.steps for name in step.variables)
        named_at_the_end = [name for name in names if name in self._names_at_the_end]
        others = [name for name in names if name not in self._names_at_the_end]
        for name in named_at_the_end + others:
            history = self._history_of(name)
            if self._holds_the_marks(name, history[-1]):
                yield HeldMarks(name, _aligned_with_tiles(history))

    def _functions_that_gave_marks(self) -> Iterator[HeldMarks]:
        """The history of each helper or generator whose results, in order, are the returned marks.

        Only strings count. The numbers from a helper that counts letters can look just like marks.
        """
        for function in self.recording.functions:
            so_far: Symbols = ()
            history: list[Symbols | None] = [so_far]
            for step in self.steps:
                if step.function is function and isinstance(step.result, str):
                    so_far += (step.result,)
                history.append(so_far)
            if self.got and so_far == self._returned_symbols:
                yield HeldMarks(None, history)

    def _history_of(self, name: str) -> list[Symbols | None]:
        """A variable's items at the start and after each step. Out of scope, it keeps its last."""
        history = [_as_symbols(self.recording.start.get(name))]
        for step in self.steps:
            variables = step.variables | step.outermost_variables
            history.append(_as_symbols(variables[name]) if name in variables else history[-1])
        return history

    def _holds_the_marks(self, name: str, final_symbols: Symbols | None) -> bool:
        """Whether a variable that ends with these symbols is where the scorer keeps its marks.

        It must be what was returned, or be in `_names_at_the_end`. It must also read as the marks
        that were returned or, if there were none, hold some mark and no letter of the two words.
        """
        if not final_symbols:
            return False
        colours = tuple(map(mark_of, final_symbols))
        if not any(colours):
            return False
        is_returned = final_symbols == self._returned_symbols
        if not is_returned and name not in self._names_at_the_end:
            return False
        if self.got:
            return colours == self.got
        # With no result to compare, rule out the words' own letters: "b" and "y" read as marks.
        letters = tuple(self.guess + self.answer)
        return not any(symbol in letters for symbol in final_symbols)

    @cached_property
    def _names_at_the_end(self) -> set[str]:
        """The names in the scorer's `return` lines and its last line, which may print the marks."""
        statements = self.steps[0].function.statements
        ends = [each for each in statements if isinstance(each, ast.Return)] + statements[-1:]
        return {name for statement in ends for name in names_in(statement)}


def last_change(history: Sequence[object]) -> int:
    """The number of the step at which a history's value last changed, or 0 if it never did."""
    changes = (at for at in range(1, len(history)) if history[at] != history[at - 1])
    return max(changes, default=0)


def _aligned_with_tiles(history: list[Symbols | None]) -> list[Symbols | None]:
    """The history, with its rows padded on the left if the marks were built from right to left.

    >>> _aligned_with_tiles([("G",), ("Y", "G")])
    [(None, 'G'), ('Y', 'G')]
    >>> _aligned_with_tiles([("Y",), ("Y", "G")])
    [('Y',), ('Y', 'G')]
    """
    final = history[-1] or ()
    rows = [row for row in history if row]
    grows_at_the_end = all(row == final[: len(row)] for row in rows)
    grows_at_the_front = all(row == final[-len(row) :] for row in rows)
    if grows_at_the_end or not grows_at_the_front:
        return history
    return [(None,) * (len(final) - len(row)) + row if row else row for row in history]


def _as_symbols(value: object) -> Symbols | None:
    """The items of a string, a list or a tuple, or None for any other value."""
    return tuple(value) if isinstance(value, str | list | tuple) else None
