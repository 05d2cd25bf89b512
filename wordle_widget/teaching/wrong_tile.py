"""What happened to a wrong tile: the line that coloured it, or the chance that was missed."""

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
    """Where a run goes wrong, and what happened there."""

    step: int  # its number
    sentences: list[str]


class _Writer(NamedTuple):
    """A statement that gives a tile some colour, such as `marks[i] = "Y"`."""

    function: Function
    line: int
    loop: ast.stmt | None  # the outermost one around it
    tile_variable: str | None  # the `i`

    def shares_a_loop_with(self, step: TraceStep) -> bool:
        loop = self.loop
        return step.function is self.function and bool(loop and step.line in all_lines(loop, loop))


class WrongTile:
    """One tile that a run coloured wrongly."""

    def __init__(self, run: ScorerRun, tile: int) -> None:
        self._run, self._tile, self._say = run, tile, RunSentences(run)
        self._symbols = [
            row[tile] if row and tile < len(row) else None for row in run.marks.history
        ]
        writers = list(_writers_of(run.expected[tile], run))
        self._writer = writers[-1] if writers else None

    def findings(self) -> Findings:
        """Its last change and the tests that led to it, or else the chance that it missed."""
        run, (name, rows) = self._run, self._run.marks
        if rows[-1] is None:  # the marks were kept nowhere
            last = run.steps[-1]
            ending = capitalised(f"{self._say.quoted(last)}, gave that result.")
            return Findings(last.number, [ending, *self._say.origins([last])])
        subject = f"Tile {self._tile + 1} is `{name}[{self._tile}]`. " if name else ""
        colours = list(map(mark_of, self._symbols))
        number = last_change(colours)
        if number == 0 or rows[number - 1] is None:
            missed = self._missed_chance()
            return Findings(missed.step, [subject + self._beginning(number), *missed.sentences])
        step = run.steps[number - 1]
        change = subject + self._change(step)
        if self._is_another_loops_job(step) and run.expected[self._tile] not in colours:
            missed = self._missed_chance()
            return Findings(missed.step, [change, *missed.sentences])
        return Findings(number, [change, *self._say.what_led_to(step)])

    def _beginning(self, number: int) -> str:
        """For a tile that has had its colour ever since the marks were made."""
        symbol = _written(self._symbols[number])
        if number == 0:
            return f"It was {symbol} already when the call began, and no line changed it."
        step = self._run.steps[number - 1]
        line = self._say.line(step.function, step.line)
        return f"It began as {symbol} on {line}, and no line changed it."

    def _change(self, step: TraceStep) -> str:
        before, after = self._symbols[step.number - 1], _written(self._symbols[step.number])
        if self._run.marks.name is None:
            change = f"gave tile {self._tile + 1} its {after}"
        elif mark_of(before):
            change = f"changed it from {_written(before)} to {after}"
        else:
            change = f"made it {after}"
        return capitalised(f"{self._say.line(step.function, step.line)} {change}: `{step.source}`.")

    def _is_another_loops_job(self, step: TraceStep) -> bool:
        """Whether the tile's right colour is given in a loop that this step is no part of.

        Grey is nobody's job: a tile has it when no other line has claimed it.
        """
        writer, is_grey = self._writer, self._run.expected[self._tile] is Mark.ABSENT
        return bool(writer and writer.loop and not (is_grey or writer.shares_a_loop_with(step)))

    def _missed_chance(self) -> Findings:
        """Why the line that gives the right colour did not give it to this tile."""
        run, writer = self._run, self._writer
        if writer is None:
            return Findings(len(run.steps), [])
        line = capitalised(self._say.quoted_line(writer.function, writer.line))
        has_run = writer.line not in run.recording.lines_not_run(writer.function)
        sentences = [] if has_run else [f"{line}, never ran."]
        if not (writer.loop and writer.tile_variable):
            return Findings(len(run.steps), sentences)
        loop = f"the loop on {self._say.line(writer.function, writer.loop.lineno)}"
        in_the_loop = list(filter(writer.shares_a_loop_with, run.steps))
        turn = [step for step in in_the_loop if self._is_at_the_tile(step, writer.tile_variable)]
        if turn:
            found = self._about_the_turn(
                turn, f"While `{writer.tile_variable}` was {self._tile} in {loop}"
            )
        elif in_the_loop:
            found = self._about_no_turn(in_the_loop[-1], loop, writer.tile_variable)
            if has_run:
                sentences.append(f"{line}, picks its tile by `{writer.tile_variable}`.")
        else:
            ending = f"{loop} never began. The call ended at {self._say.quoted(run.steps[-1])}."
            found = Findings(len(run.steps), [capitalised(ending)])
        return Findings(found.step, sentences + found.sentences)

    def _is_at_the_tile(self, step: TraceStep, variable: str) -> bool:
        """A `for` that has no turn left does not count, though it keeps the last turn's value."""
        is_over = isinstance(step.statement, ast.For) and not step.changed
        return step.variables.get(variable) == self._tile and not is_over

    def _about_the_turn(self, turn: list[TraceStep], when: str) -> Findings:
        """The last test that a loop made for this tile, and any jump that ended the turn."""
        say, last = self._say, turn[-1]
        tests = [step for step in turn if step.is_a_test and not isinstance(step.statement, LOOPS)]
        if not tests:
            return Findings(last.number, [f"{when}, the last to run was {say.quoted(last)}."])
        test = tests[-1]
        sentences = [f"{when}, {say.test(test, sum(each.line == test.line for each in tests))}"]
        if isinstance(last.statement, _JUMPS):
            sentences.append(f"That turn ended at {say.quoted(last)}.")
        return Findings(test.number, sentences + say.origins(turn[: turn.index(test) + 1]))

    def _about_no_turn(self, last: TraceStep, loop: str, variable: str) -> Findings:
        """How a loop ended without having reached this tile."""
        sentences = [f"In {loop}, `{variable}` was never {self._tile}."]
        if isinstance(last.statement, _JUMPS):
            sentences.append(capitalised(f"{self._say.quoted(last)}, left the loop."))
        return Findings(last.number, sentences)


def _writers_of(colour: Mark, run: ScorerRun) -> Iterator[_Writer]:
    """The simple statements that name both the marks and this colour."""
    name = run.marks.name
    for function in run.recording.functions:
        loops = [each for each in function.statements if isinstance(each, LOOPS)]
        for statement in function.statements:
            is_simple = isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr)
            if is_simple and name in names_in(statement) and colour in _colours_in(statement):
                line = statement.lineno
                loop = next((each for each in loops if line in all_lines(each, each)), None)
                yield _Writer(function, line, loop, next(indexes_in(statement, name), None))


def _colours_in(statement: ast.stmt) -> set[Mark | None]:
    """Those that a statement spells out, as `"Y"`, `1`, `YELLOW` and `Mark.PRESENT` do."""
    words: list[object] = []
    for node in ast.walk(statement):
        match node:
            case ast.Constant(word) | ast.Name(word) | ast.Attribute(attr=word):
                words.append(word)
    return set(map(mark_of, words))


def _written(symbol: object) -> str:
    """A mark as the learner writes it. A dash is quoted, or it would pass for punctuation."""
    return str(symbol) if str(symbol).isalnum() else f'"{symbol}"'
