"""The trace table: a call's steps, as a learner would write them down at school."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import listed, numbered, printable
from wordle_widget.support.arguments import require_a_function
from wordle_widget.teaching.scorer_calls import name_of, outcome_of_error
from wordle_widget.teaching.tracing.recorder import record
from wordle_widget.teaching.tracing.recording import MOST_STEPS, Recording, TooManySteps, TraceStep
from wordle_widget.teaching.tracing.values import copy_of, text_of


@dataclass(frozen=True)
class TraceRow:
    """A row of `trace`.

    Attributes
    ----------
    step : int
        The row's number, from 1.
    function : str
        The name of the function that the line is in.
    line : int
        Its number in the cell or the file.
    source : str
        Its text, without the indentation.
    changed : tuple of str
        The variables that it changed.
    note : str
        What a test compared and how it came out, or what was called, returned or raised.
    printed : str
        What it printed.
    """

    step: int
    function: str
    line: int
    source: str
    changed: tuple[str, ...]
    note: str
    printed: str
    indentation: int = field(repr=False)  # in columns, from the function's first statement
    _variables: dict[str, Any] = field(repr=False, hash=False)

    @property
    def variables(self) -> dict[str, Any]:
        """The variables after the line, with any data outside the function that it names."""
        return copy.deepcopy(self._variables)


class Trace(ResultTable[TraceRow]):
    """What `trace` gives: a table of `TraceRow`.

    Attributes
    ----------
    result : object
        What the call returned, or None.
    error : str
        Why it did not return, or "".
    """

    _row_type = TraceRow
    _rows_shown = 150, 10  # of a long trace: the first rows, and the last

    def __init__(self, recording: Recording, name: str, arguments: Sequence[str]) -> None:
        steps = recording.steps
        self.result = recording.result
        self.error = why_it_ended(recording)
        # Each variable that ever changes has a column.
        self._changing_names = list(dict.fromkeys(name for step in steps for name in step.changed))
        self._has_helpers = len(recording.functions) > 1
        self._has_prints = any(step.printed for step in steps)
        caption = f"`{name}({', '.join(arguments)})`"
        if not self.error:
            caption += f" gives `{text_of(copy_of(self.result))}`"
        notes = [self.error, self._unchanged_note(recording), _lines_not_run_note(recording)]
        super().__init__(map(_row_of, steps), printable(caption), " ".join(filter(None, notes)))

    def _unchanged_note(self, recording: Recording) -> str:
        """A sentence with the values of the variables that never change, or "" if all do."""
        facts = [
            f"`{name}` stays `{text_of(value)}`"
            for name, value in recording.start.items()
            if name not in self._changing_names
        ]
        return f"{listed(facts)}." if facts else ""

    def _html_headings(self) -> list[str]:
        """The headings of the HTML table, which has no column for the notes."""
        printed = ["Printed"] if self._has_prints else []
        return ["Step", "Line", "Code", *self._changing_names, *printed]

    def _headings(self) -> list[str]:
        """The headings of the plain-text table, in which the notes have the last column."""
        return [*self._html_headings(), "What happened"]

    def _line_label(self, row: TraceRow) -> str:
        """A row's line number, after its function's name if the trace has several functions."""
        return f"{row.function} {row.line}" if self._has_helpers else str(row.line)

    def _changed_values(self, row: TraceRow) -> list[str]:
        """A row's cell for each variable. As on paper, a value is written only where it changes."""
        values = row.variables
        return [
            text_of(values[name]) if name in row.changed else "" for name in self._changing_names
        ]

    def _text_cells(self, row: TraceRow) -> list[object]:
        """A row's cells in plain text, one for each of `_headings`."""
        code = " " * row.indentation + row.source
        printed = [row.printed.strip().replace("\n", "\\n")] if self._has_prints else []
        return [
            row.step,
            self._line_label(row),
            code,
            *self._changed_values(row),
            *printed,
            row.note,
        ]

    def _html_cells(self, row: TraceRow) -> list[object]:
        """A row's cells in HTML. The note goes under its line, as a column would not fit."""
        line = html.traced_line(row.source, row.indentation, row.note)
        values = [
            html.value(text, is_marked=True) if text else "" for text in self._changed_values(row)
        ]
        printed = [html.value(row.printed.strip())] if self._has_prints else []
        return [row.step, self._line_label(row), line, *values, *printed]

    def _pandas_columns(self) -> list[str]:
        """The names of the columns in pandas, where all the variables share one."""
        return [*super()._pandas_columns(), "variables"]

    def _repr_html_(self) -> str:
        caption = html.with_code(self._caption)
        note = html.with_code(self._footer())
        headings = self._html_headings()
        # `_shown` makes a long table's row of dots as wide as the plain-text table, so trim it.
        rows = (cells[: len(headings)] for cells in self._shown(self._html_cells))
        return html.table(headings, rows, caption, note)


def trace(function: Callable[..., object], *arguments: object) -> Trace:
    """Run a call, and give a row for each line that ran, with the variables as it left them.

    It follows the helper functions that you wrote. A line that calls one has a row before the
    helper's rows, and a row after them. The trace ends at an error, after 1,000 steps, or at a line
    that takes two seconds.

    The call is made once, and gives what it would without the trace. A test's values are worked out
    on copies of strings, numbers and collections of up to 300 items. A test on anything else is
    quoted as it was written, with its outcome.

    Parameters
    ----------
    function : function
        One that was written in a cell or a file. After editing a file, import it again.
    *arguments : object
        What to call it with.

    Returns
    -------
    Trace
        A table of `TraceRow`.

    Raises
    ------
    TypeError
        If it is not a function.
    ValueError
        If no line of yours ran.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> def has_an_e(word):
    ...     for letter in word:
    ...         if letter == "e":
    ...             return True
    >>> ww.trace(has_an_e, "bed")
    `has_an_e('bed')` gives `True`
    Step  Line  Code                   letter  What happened
    1     2     for letter in word:    'b'
    2     3         if letter == "e":          `'b' == 'e'` is False
    3     2     for letter in word:    'e'
    4     3         if letter == "e":          `'e' == 'e'` is True
    5     4             return True            returns `True`
    `word` stays `'bed'`.
    """
    require_a_function(function, "trace(my_function, 'crane'), with the arguments after it")
    # Written down first, since the call may change its arguments.
    argument_texts = [text_of(copy_of(each)) for each in arguments]
    recording = record(partial(function, *arguments))
    if not recording.steps and not recording.error:
        raise ValueError(
            "No line of yours ran in this call. "
            "trace follows functions that were written in a cell or a file"
        )
    return Trace(recording, name_of(function), argument_texts)


def why_it_ended(recording: Recording) -> str:
    """A sentence on the error or the limit that ended a call, or "" if the call returned."""
    if isinstance(recording.error, TooManySteps):
        return f"The trace stops at its limit of {MOST_STEPS:,} steps."
    return printable(outcome_of_error(recording.error).sentence) if recording.error else ""


def _row_of(step: TraceStep) -> TraceRow:
    """The table's row for a recorded step."""
    return TraceRow(
        step=step.number,
        function=step.function.name,
        line=step.line,
        source=step.source,
        changed=step.changed,
        note=step.note,
        printed=step.printed,
        indentation=step.function.indentation_at(step.line),
        _variables=step.variables,
    )


def _lines_not_run_note(recording: Recording) -> str:
    """A sentence for each function that has lines that never ran, or "" if none has."""
    sentences = []
    for function in recording.functions:
        if lines := recording.lines_not_run(function):
            sentences.append(f"In `{function.name}`, {numbered('line', lines)} never ran.")
    return " ".join(sentences)
