"""The run of a learner's scoring function on one guess and answer, as data for the lesson's view.

In a `ScorerRun`, `expected` has the correct marks and `got` has those that the function gave.
"""

from typing import TypedDict

from wordle_widget.display.text import capitalised, listed, printable
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.written_clues import mark_of
from wordle_widget.teaching.findings import findings_in, first_wrong_tile
from wordle_widget.teaching.report import reason, verdict
from wordle_widget.teaching.scorer_calls import NoMarks
from wordle_widget.teaching.scorer_run import ScorerRun, Symbols
from wordle_widget.teaching.tracing.recording import TraceStep, Variables
from wordle_widget.teaching.tracing.source import own_lines
from wordle_widget.teaching.tracing.values import text_of

_MOST_PARTS = 30  # a longer list or dict is shown as one piece of text


class Variable(TypedDict):
    """A variable's name, and its value as text.

    A short list or dict has a part for each item, so that the view can mark the one that changed.
    """

    name: str
    opening: str  # "[", "{" or nothing
    parts: list[str]
    closing: str
    is_changed: bool


class Listing(TypedDict):
    """The source of one function that ran."""

    first_line: int
    lines: list[str]
    not_run: list[int]  # the numbers of the lines that never ran


class ScorerStep(TypedDict):
    """One step of the scorer: the lines that ran, what they did, and how things stand after."""

    listing: int  # which function it is in, as an index into the listings
    lines: list[int]
    place: str  # such as "Line 4"
    sentences: list[str]  # with code between backticks
    variables: list[Variable]
    marks: list[Mark | None]  # None for a tile that has no colour yet
    pointers: dict[str, int]  # such as `i`, with the tile that it is at


class WrongStep(TypedDict):
    """The step at which the scorer went wrong, with sentences that say how."""

    step: int
    tile: int | None  # the first wrong tile, or None if the scorer gave no marks
    sentences: list[str]


class ScorerSteps(TypedDict):
    """A whole run of a learner's scorer: its source, every step, and whether it was right."""

    name: str
    listings: list[Listing]
    steps: list[ScorerStep]  # the first is the start of the call
    verdict: str
    fault: WrongStep | None  # None if every tile is right


# For a lesson with no scorer. None would not do, since JupyterLite loses it on the way to a view.
NO_RUN: ScorerSteps = {"name": "", "listings": [], "steps": [], "verdict": "", "fault": None}


def run_snapshot(run: ScorerRun, correct_row: Feedback) -> ScorerSteps:
    """A scorer's run as plain data for the view. `correct_row` is the guess, rightly scored."""
    functions = run.recording.functions
    describer = _StepDescriber(run)
    marks_after_each_step = run.marks.history[1:]
    steps = [describer.start(), *map(describer.step, run.steps, marks_after_each_step)]
    if run.got:  # some scorers keep their marks in no variable, and have them only at the end
        steps[-1]["marks"] = list(run.got)
    ending = verdict(run.expected, run.got)
    if run.recording.was_stopped:
        ending = "your function was stopped before it had finished"
    return {
        "name": run.name,
        "listings": [
            {
                "first_line": min(function.lines),
                "lines": list(function.lines.values()),
                "not_run": run.recording.lines_not_run(function),
            }
            for function in functions
        ],
        "steps": steps,
        "verdict": f"On this pair, {ending}.",
        "fault": _wrong_step(run, correct_row),
    }


def _wrong_step(run: ScorerRun, correct_row: Feedback) -> WrongStep | None:
    """Where and how the run went wrong, or None if it gave the right marks."""
    if run.got == run.expected:
        return None
    step, sentences = findings_in(run)
    tile = first_wrong_tile(run.expected, run.got)
    if isinstance(run.outcome, NoMarks):
        sentences = [run.outcome.sentence, *sentences]
    else:
        sentences = [*sentences, reason(correct_row, run.got)]
    return {"step": step, "tile": tile, "sentences": list(map(printable, sentences))}


class _StepDescriber:
    """Turns each step of a run into what the view shows."""

    def __init__(self, run: ScorerRun) -> None:
        self._run = run
        self._functions = run.recording.functions  # the scorer, and then those that it calls
        self._tile_variables = {each: run.tile_variables(each) for each in self._functions}

    def start(self) -> ScorerStep:
        """The first step, which shows the call before any line has run."""
        run = self._run
        return {
            "listing": 0,
            "lines": [self._functions[0].definition.lineno],
            "place": "Start",
            "sentences": [f"The call is `{run.name}({run.guess!r}, {run.answer!r})`."],
            "variables": _variables(run.recording.start, ()),
            "marks": self._marks(run.marks.history[0]),
            "pointers": {},
        }

    def step(self, step: TraceStep, symbols: Symbols | None) -> ScorerStep:
        """A traced step, for the view. `symbols` are the learner's marks after it, if any."""
        listing = self._functions.index(step.function)
        place = f"Line {step.line}"
        if listing > 0:  # not in the scorer itself
            place += f" of {step.function.name}"
        return {
            "listing": listing,
            "lines": list(own_lines(step.statement)) if step.statement else [step.line],
            "place": place,
            "sentences": _sentences(step),
            "variables": _variables(step.variables, step.changed),
            "marks": self._marks(symbols),
            "pointers": self._pointers(step),
        }

    def _pointers(self, step: TraceStep) -> dict[str, int]:
        """The variables that point at a tile after this step, such as `i`, each with its tile."""
        values = {name: step.variables.get(name) for name in self._tile_variables[step.function]}
        return {
            name: value
            for name, value in values.items()
            if type(value) is int and 0 <= value < len(self._run.expected)
        }

    def _marks(self, symbols: Symbols | None) -> list[Mark | None]:
        """The learner's symbols as a mark or None for each tile.

        Any past the last tile are dropped. The variable itself still shows them.
        """
        marks = list(map(mark_of, symbols or ()))
        return [marks[at] if at < len(marks) else None for at in range(len(self._run.expected))]


def _sentences(step: TraceStep) -> list[str]:
    """What a step did, in sentences: its note, the variables that changed, and what it printed."""
    facts = [f"`{name}` is now `{text_of(step.variables[name])}`" for name in step.changed]
    sentences = [step.note, listed(facts) if facts else ""]
    if step.printed:
        sentences.append(f"prints `{step.printed.strip() or ' '}`")
    sentences = [f"{capitalised(sentence)}." for sentence in sentences if sentence]
    return sentences or ["No variable changes."]


def _variables(values: Variables, changed: tuple[str, ...]) -> list[Variable]:
    """The variables for the view, with those that are named in `changed` marked."""
    variables: list[Variable] = []
    for name, value in values.items():
        opening, parts, closing = _in_parts(value)
        variables.append(
            Variable(
                name=name, opening=opening, parts=parts, closing=closing, is_changed=name in changed
            )
        )
    return variables


def _in_parts(value: object) -> tuple[str, list[str], str]:
    """A value's text as its opening bracket, its items and its closing bracket.

    Anything but a short list or dict is one part, with no brackets.
    """
    if isinstance(value, list) and len(value) <= _MOST_PARTS:
        return "[", list(map(text_of, value)), "]"
    if isinstance(value, dict) and len(value) <= _MOST_PARTS:
        return "{", [f"{text_of(key)}: {text_of(each)}" for key, each in value.items()], "}"
    return "", [text_of(value)], ""
