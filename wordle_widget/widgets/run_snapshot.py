"""A learner's scorer, traced on one pair, as the lesson's view draws it."""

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

_MOST_PARTS = 30


class Variable(TypedDict):
    """A value's text. That of a short collection is in parts, so that a change can be marked."""

    name: str
    opening: str
    parts: list[str]
    closing: str
    is_changed: bool


class Listing(TypedDict):
    first_line: int
    lines: list[str]
    not_run: list[int]


class ScorerStep(TypedDict):
    listing: int
    lines: list[int]
    place: str
    sentences: list[str]  # with code between backticks
    variables: list[Variable]
    marks: list[Mark | None]  # None for a tile that has no colour yet
    pointers: dict[str, int]  # such as `i`, with the tile that it is at


class WrongStep(TypedDict):
    step: int
    tile: int | None
    sentences: list[str]


class ScorerSteps(TypedDict):
    name: str
    listings: list[Listing]
    steps: list[ScorerStep]  # the first is the start of the call
    verdict: str
    fault: WrongStep | None


# Not None, which a trait does not keep on its way to the site's views.
NO_RUN: ScorerSteps = {"name": "", "listings": [], "steps": [], "verdict": "", "fault": None}


def run_snapshot(run: ScorerRun, expected: Feedback) -> ScorerSteps:
    functions = run.recording.functions
    drawing = _Drawing(run)
    steps = [drawing.start(), *map(drawing.step, run.steps, run.marks.history[1:])]
    if run.got:  # some scorers keep their marks nowhere, and have them only now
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
        "fault": _fault(run, expected),
    }


def _fault(run: ScorerRun, expected: Feedback) -> WrongStep | None:
    if run.got == run.expected:
        return None
    step, sentences = findings_in(run)
    tile = first_wrong_tile(run.expected, run.got)
    if isinstance(run.outcome, NoMarks):
        sentences = [run.outcome.sentence, *sentences]
    else:
        sentences = [*sentences, reason(expected, run.got)]
    return {"step": step, "tile": tile, "sentences": list(map(printable, sentences))}


class _Drawing:
    """Turns each step of a run into what the view shows."""

    def __init__(self, run: ScorerRun) -> None:
        self._run, self._functions = run, run.recording.functions
        self._tile_variables = {each: run.tile_variables(each) for each in self._functions}

    def start(self) -> ScorerStep:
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
        listing = self._functions.index(step.function)
        places = {name: step.variables.get(name) for name in self._tile_variables[step.function]}
        return {
            "listing": listing,
            "lines": list(own_lines(step.statement)) if step.statement else [step.line],
            "place": f"Line {step.line} of {step.function.name}"
            if listing
            else f"Line {step.line}",
            "sentences": _sentences(step),
            "variables": _variables(step.variables, step.changed),
            "marks": self._marks(symbols),
            "pointers": {
                name: place
                for name, place in places.items()
                if type(place) is int and 0 <= place < len(self._run.expected)
            },
        }

    def _marks(self, symbols: Symbols | None) -> list[Mark | None]:
        """One for each tile. The variable itself shows any that are too many."""
        marks = list(map(mark_of, symbols or ()))
        return [marks[at] if at < len(marks) else None for at in range(len(self._run.expected))]


def _sentences(step: TraceStep) -> list[str]:
    facts = [f"`{name}` is now `{text_of(step.variables[name])}`" for name in step.changed]
    sentences = [step.note, listed(facts) if facts else ""]
    if step.printed:
        sentences.append(f"prints `{step.printed.strip() or ' '}`")
    return [f"{capitalised(x)}." for x in sentences if x] or ["No variable changes."]


def _variables(values: Variables, changed: tuple[str, ...]) -> list[Variable]:
    drawn: list[Variable] = []
    for name, value in values.items():
        opening, parts, closing = _in_parts(value)
        drawn.append(
            Variable(
                name=name, opening=opening, parts=parts, closing=closing, is_changed=name in changed
            )
        )
    return drawn


def _in_parts(value: object) -> tuple[str, list[str], str]:
    if isinstance(value, list) and len(value) <= _MOST_PARTS:
        return "[", list(map(text_of, value)), "]"
    if isinstance(value, dict) and len(value) <= _MOST_PARTS:
        return "{", [f"{text_of(key)}: {text_of(each)}" for key, each in value.items()], "}"
    return "", [text_of(value)], ""
