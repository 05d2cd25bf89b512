"""Explaining, from a scorer's trace, how one tile came to have the wrong colour.

There are two stories to tell:

- **A wrong change.** Some line gave the tile its wrong colour. That line is quoted, with the tests
  that led to it: "Line 10 changed it from G to Y".
- **A missed chance.** The line that gives the right colour, such as `marks[i] = "Y"`, never ran for
  this tile. The story is what its loop did instead: "In the loop on line 8, `i` was never 4".

A tile that no line changed gets the second story. So does one that was changed in one loop when
another loop should have made it green or yellow, after a sentence on that change.

A "test" is a condition, as of an `if`. A "turn" is one time round a loop, and a tile's turn is the
one in which the loop's index, such as `i`, is that tile's. A "symbol" is a mark as the learner
writes it, such as "G" or 2.
"""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from wordle_widget.display.text import capitalised
from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.written_clues import mark_of
from wordle_widget.teaching.run_sentences import RunSentences
from wordle_widget.teaching.scorer_run import ScorerRun, last_change
from wordle_widget.teaching.tracing.recording import TraceStep
from wordle_widget.teaching.tracing.source import LOOPS, Function, all_lines, indexes_in, names_in

_JUMPS = (ast.Break, ast.Continue, ast.Return)


class Findings(NamedTuple):
    """The step at which a run goes wrong, and sentences on what happened there."""

    step: int  # the step's number, from 1, or 0 if the run has no steps
    sentences: list[str]

    def with_opening(self, *sentences: str) -> "Findings":
        """The same findings, with these sentences put first."""
        return Findings(self.step, [*sentences, *self.sentences])


class _ColouringLine(NamedTuple):
    """A statement that gives a tile some colour, such as `marks[i] = "Y"`."""

    function: Function
    line: int
    loop: ast.stmt | None  # the outermost loop around it
    tile_variable: str | None  # the variable that picks the tile: the `i` of `marks[i]`

    def shares_a_loop_with(self, step: TraceStep) -> bool:
        """Whether a step ran a line of the loop that this statement is in."""
        if self.loop is None or step.function is not self.function:
            return False
        return step.line in all_lines(self.loop, self.loop)


class WrongTile:
    """Works out what happened to one tile that a run coloured wrongly. Tiles count from 0."""

    def __init__(self, run: ScorerRun, tile: int) -> None:
        self._run = run
        self._tile = tile
        self._say = RunSentences(run)
        self._right_colour = run.expected[tile]
        # The tile's mark as the learner wrote it: item 0 at the start, and item n after step n.
        self._symbols = [
            row[tile] if row and tile < len(row) else None for row in run.marks.history
        ]
        # The line that should have coloured the tile. Of several, the last is taken.
        lines = list(_lines_that_give(self._right_colour, run))
        self._right_line = lines[-1] if lines else None

    def findings(self) -> Findings:
        """What happened to the tile: its last change and what led to that, or a missed chance."""
        marks = self._run.marks
        if not marks.were_found:
            return self._about_the_result()
        subject = f"Tile {self._tile + 1} is `{marks.name}[{self._tile}]`. " if marks.name else ""
        colours = [mark_of(symbol) for symbol in self._symbols]
        step_number = last_change(colours)
        # The step that first makes the marks, such as `marks = ["-"] * 5`, is not a change.
        was_never_changed = step_number == 0 or marks.history[step_number - 1] is None
        if was_never_changed:
            unchanged = subject + self._unchanged_sentence(step_number)
            return self._missed_chance().with_opening(unchanged)
        step = self._run.step_numbered(step_number)
        change = subject + self._change_sentence(step)
        if self._is_another_loops_job(step) and self._right_colour not in colours:
            return self._missed_chance().with_opening(change)
        return Findings(step_number, [change, *self._say.what_led_to(step)])

    def _about_the_result(self) -> Findings:
        """The line that returned the marks, for a scorer in which they could not be followed."""
        last = self._run.steps[-1]
        ending = capitalised(f"{self._say.quoted_step(last)}, gave that result.")
        return Findings(last.number, [ending, *self._say.value_origins([last])])

    def _unchanged_sentence(self, step_number: int) -> str:
        """A sentence saying that the tile kept the colour that it had when the marks were made.

        `step_number` is the step that made them, or 0 if they were there before the call.
        """
        symbol = _symbol_text(self._symbols[step_number])
        if step_number == 0:
            return f"It was {symbol} already when the call began, and no line changed it."
        step = self._run.step_numbered(step_number)
        line = self._say.line_name(step.function, step.line)
        return f"It began as {symbol} on {line}, and no line changed it."

    def _change_sentence(self, step: TraceStep) -> str:
        """A sentence on how a step changed the tile, which quotes the step's line."""
        old_symbol = self._symbols[step.number - 1]
        new_text = _symbol_text(self._symbols[step.number])
        if self._run.marks.name is None:  # a helper or a generator gives the marks one at a time
            change = f"gave tile {self._tile + 1} its {new_text}"
        elif mark_of(old_symbol):
            change = f"changed it from {_symbol_text(old_symbol)} to {new_text}"
        else:
            change = f"made it {new_text}"
        line = self._say.line_name(step.function, step.line)
        return capitalised(f"{line} {change}: `{step.source}`.")

    def _is_another_loops_job(self, step: TraceStep) -> bool:
        """Whether the tile's right colour is given in a loop that this step is no part of.

        This is never so for grey, which is only what a tile has when no line has coloured it.
        """
        right_line = self._right_line
        if right_line is None or right_line.loop is None or self._right_colour is Mark.ABSENT:
            return False
        return not right_line.shares_a_loop_with(step)

    def _missed_chance(self) -> Findings:
        """Why the line that gives the right colour did not give it to this tile.

        There are no sentences if no such line was found. If it is in no loop, or picks its tile by
        no variable, all that can be said is that it never ran, if that is so.
        """
        steps = self._run.steps
        right_line = self._right_line
        if right_line is None:
            return Findings(len(steps), [])
        quoted = capitalised(self._say.quoted_line(right_line.function, right_line.line))
        has_run = right_line.line not in self._run.recording.lines_not_run(right_line.function)
        opening = [] if has_run else [f"{quoted}, never ran."]
        variable = right_line.tile_variable
        if right_line.loop is None or variable is None:
            return Findings(len(steps), opening)

        loop_line = self._say.line_name(right_line.function, right_line.loop.lineno)
        loop_steps = [step for step in steps if right_line.shares_a_loop_with(step)]
        tiles_turn = [step for step in loop_steps if self._is_at_the_tile(step, variable)]
        if tiles_turn:
            found = self._about_the_tiles_turn(tiles_turn, loop_line, variable)
        elif loop_steps:
            found = self._about_a_skipped_tile(loop_steps[-1], loop_line, variable)
            if has_run:
                opening.append(f"{quoted}, uses `{variable}` to choose its tile.")
        else:
            found = self._about_a_skipped_loop(loop_line)
        return found.with_opening(*opening)

    def _is_at_the_tile(self, step: TraceStep, variable: str) -> bool:
        """Whether a variable, such as `i`, held this tile's index at a step.

        A `for` that has no turn left does not count, though it keeps the last turn's value.
        """
        loop_is_over = isinstance(step.statement, ast.For) and not step.changed
        return step.variables.get(variable) == self._tile and not loop_is_over

    def _about_the_tiles_turn(
        self, turn: list[TraceStep], loop_line: str, variable: str
    ) -> Findings:
        """The last test that a loop made for this tile, and any jump that ended the turn.

        If it made no test, the turn's last line is given. `loop_line` is a phrase such as "line 8".
        """
        say = self._say
        when = f"While `{variable}` was {self._tile} in the loop on {loop_line}"
        last = turn[-1]
        tests = [step for step in turn if step.is_a_test and not isinstance(step.statement, LOOPS)]
        if not tests:
            return Findings(last.number, [f"{when}, the last to run was {say.quoted_step(last)}."])
        last_test = tests[-1]
        times = [test.line for test in tests].count(last_test.line)
        sentences = [f"{when}, {say.test_outcome(last_test, times)}"]
        if isinstance(last.statement, _JUMPS):
            sentences.append(f"That turn ended at {say.quoted_step(last)}.")
        up_to_the_test = turn[: turn.index(last_test) + 1]
        return Findings(last_test.number, sentences + say.value_origins(up_to_the_test))

    def _about_a_skipped_tile(self, last: TraceStep, loop_line: str, variable: str) -> Findings:
        """How a loop ended without having reached this tile. `last` is the loop's last step."""
        sentences = [f"In the loop on {loop_line}, `{variable}` was never {self._tile}."]
        if isinstance(last.statement, _JUMPS):
            sentences.append(capitalised(f"{self._say.quoted_step(last)}, left the loop."))
        return Findings(last.number, sentences)

    def _about_a_skipped_loop(self, loop_line: str) -> Findings:
        """Where the call ended, without having begun the loop that gives the right colour."""
        last = self._run.steps[-1]
        ending = f"The call ended at {self._say.quoted_step(last)}."
        return Findings(last.number, [f"The loop on {loop_line} never began. {ending}"])


def _lines_that_give(colour: Mark, run: ScorerRun) -> Iterator[_ColouringLine]:
    """The lines that seem to give a tile this colour, whether or not they ran.

    They are the assignments and calls that name both the marks' variable and the colour.
    """
    marks_name = run.marks.name
    for function in run.recording.functions:
        loops = [each for each in function.statements if isinstance(each, LOOPS)]
        for statement in function.statements:
            is_simple = isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr)
            if is_simple and marks_name in names_in(statement) and colour in _colours_in(statement):
                line = statement.lineno
                loop = next((each for each in loops if line in all_lines(each, each)), None)
                tile_variable = next(indexes_in(statement, marks_name), None)
                yield _ColouringLine(function, line, loop, tile_variable)


def _colours_in(statement: ast.stmt) -> set[Mark | None]:
    """The colours that a statement spells out, as `"Y"`, `1`, `YELLOW` and `Mark.PRESENT` do.

    The set also has None, for any name or constant that is not a colour.
    """
    words: list[object] = []
    for node in ast.walk(statement):
        match node:
            case ast.Constant(word) | ast.Name(word) | ast.Attribute(attr=word):
                words.append(word)
    return set(map(mark_of, words))


def _symbol_text(symbol: object) -> str:
    """A mark as the learner writes it. A dash is quoted, or it would pass for punctuation."""
    return str(symbol) if str(symbol).isalnum() else f'"{symbol}"'
