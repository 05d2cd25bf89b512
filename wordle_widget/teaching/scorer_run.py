"""A learner's scorer, traced on one pair, with the marks that it held at each step."""

import ast
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.rules.written_clues import mark_of, read_marks
from wordle_widget.teaching.scorer_calls import (
    NoMarks,
    Outcome,
    Scorer,
    drawn_out,
    name_of,
    of_error,
    of_result,
)
from wordle_widget.teaching.tracing.recorder import record
from wordle_widget.teaching.tracing.recording import TooManySteps
from wordle_widget.teaching.tracing.source import Function, indexes_in, names_in
from wordle_widget.teaching.tracing.table import Trace, why_it_ended
from wordle_widget.teaching.tracing.values import copy_of
from wordle_widget.words.letters import split_letters

Symbols = tuple[object, ...]  # one for each tile, as the learner writes them

_MOST_PRINTED = 2000


class HeldMarks(NamedTuple):
    """A scorer's marks at the start of a call, and after each step."""

    name: str | None  # of their variable
    history: list[Symbols | None]


class ScorerRun:
    """One call of a scorer, line by line. It has no steps if the scorer has no source."""

    def __init__(self, scorer: Scorer, guess: str, answer: str) -> None:
        self.name, self.guess, self.answer = name_of(scorer), guess, answer
        self.expected = mark_letters(split_letters(guess), split_letters(answer))
        self.recording = record(lambda: drawn_out(scorer(guess, answer)))
        self.steps = self.recording.steps
        self._returned = _symbols_in(copy_of(self.recording.result))

    @cached_property
    def outcome(self) -> Outcome:
        error = self.recording.error
        if isinstance(error, TooManySteps):
            return NoMarks(why_it_ended(self.recording), "a loop")
        return of_error(error) if error else of_result(self.recording.result, len(self.expected))

    @cached_property
    def got(self) -> tuple[Mark, ...] | None:
        return read_marks(self.outcome) if isinstance(self.outcome, str) else None

    def bears_out(self, outcome: Outcome) -> bool:
        """Whether this call ended as another did. A scorer with a memory may not."""
        if isinstance(outcome, NoMarks) and isinstance(self.outcome, NoMarks):
            return outcome.sign == self.outcome.sign
        return outcome == self.outcome

    @property
    def has_met_a_return(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[-1].statement, ast.Return)

    @property
    def printed(self) -> str:
        return "".join(step.printed for step in self.steps)[:_MOST_PRINTED].rstrip()

    def table(self) -> Trace | None:
        if not self.steps:
            return None
        return Trace(self.recording, self.name, [repr(self.guess), repr(self.answer)])

    @cached_property
    def marks(self) -> HeldMarks:
        """Where the marks were kept. Of several places, it is the one that had them first."""
        places = [*self._variables_with_marks(), *self._functions_that_gave_marks()]
        nowhere = HeldMarks(None, [None] * (len(self.steps) + 1))
        return min(places, key=lambda place: last_change(place.history), default=nowhere)

    def tile_variables(self, function: Function) -> list[str]:
        """Those with which a function picks a tile of the guess or of its marks, such as `i`."""
        guesses = [name for name, value in self.recording.start.items() if value == self.guess]
        return list(indexes_in(function.definition, self.marks.name, *guesses[:1]))

    def _variables_with_marks(self) -> Iterator[HeldMarks]:
        """Those named where the function ends come first, since one list may have two names."""
        names = dict.fromkeys(name for step in self.steps for name in step.variables)
        for name in sorted(names, key=lambda name: name not in self._names_at_the_end):
            history = self._history_of(name)
            if self._holds_the_marks(name, history[-1]):
                yield HeldMarks(name, _in_their_places(history))

    def _functions_that_gave_marks(self) -> Iterator[HeldMarks]:
        """A helper that is called for each tile, or a generator, gives them one at a time.

        Numbers do not count, since those of a helper that counts letters can look just the same.
        """
        for function in self.recording.functions:
            given: Symbols = ()
            history: list[Symbols | None] = [given]
            for step in self.steps:
                if step.function is function and isinstance(step.gave, str):
                    given += (step.gave,)
                history.append(given)
            if self.got and given == self._returned:
                yield HeldMarks(None, history)

    def _history_of(self, name: str) -> list[Symbols | None]:
        history = [_symbols_in(self.recording.start.get(name))]
        for step in self.steps:
            variables = step.variables | step.outermost
            history.append(_symbols_in(variables[name]) if name in variables else history[-1])
        return history

    def _holds_the_marks(self, name: str, symbols: Symbols | None) -> bool:
        """It must read as marks, and be what was returned or be named where the function ends."""
        colours = tuple(map(mark_of, symbols or ()))
        if not symbols or not any(colours):
            return False
        is_returned = symbols == self._returned
        if not is_returned and name not in self._names_at_the_end:
            return False
        if self.got:
            return colours == self.got
        return not any(symbol in tuple(self.guess + self.answer) for symbol in symbols)

    @cached_property
    def _names_at_the_end(self) -> set[str]:
        """Those in the scorer's `return` lines, and in its last line, which may print the marks."""
        statements = self.steps[0].function.statements
        ends = [each for each in statements if isinstance(each, ast.Return)] + statements[-1:]
        return {name for statement in ends for name in names_in(statement)}


def last_change(history: Sequence[object]) -> int:
    """How many steps had been taken when a value last changed. It is 0 if it never did."""
    changes = (at for at in range(1, len(history)) if history[at] != history[at - 1])
    return max(changes, default=0)


def _in_their_places(history: list[Symbols | None]) -> list[Symbols | None]:
    """Marks that are built from the last tile to the first belong at the end of the row."""
    final, rows = history[-1] or (), [row for row in history if row]
    grows_at_the_end = all(row == final[: len(row)] for row in rows)
    if grows_at_the_end or any(row != final[-len(row) :] for row in rows):
        return history
    return [row and (None,) * (len(final) - len(row)) + row for row in history]


def _symbols_in(value: object) -> Symbols | None:
    return tuple(value) if isinstance(value, str | list | tuple) else None
