"""What marking one file comes to. A pupil's process makes it, and the rows and pages show it."""

from typing import NamedTuple

from wordle_widget.grading.jobs import Fault

VERDICT_COLUMNS = ("name", "ok", "mark", "mistake", "diagnosis", "note")
OUR_COLUMNS = ("pupil", *VERDICT_COLUMNS, "needs_a_look")  # no exercise or roster may take these


class Part(NamedTuple):
    """How a scorer did on one kind of case."""

    kind: str
    right: int
    cases: int


class Attempt(NamedTuple):
    """How a pupil did on one exercise."""

    exercise: str
    passed: bool
    sentence: str = ""  # what its check said, if it failed
    code: str = ""
    doubts: tuple[str, ...] = ()


class MarkedWork(NamedTuple):
    mark: float  # not rounded if it is a share of the exercises, so that 5 of 6 can be scaled
    mistake: str | None
    diagnosis: str
    doubts: tuple[str, ...] = ()  # why the teacher should look
    notes: tuple[str, ...] = ()
    code: str = ""  # of the scorer
    report: str = ""  # as HTML
    parts: tuple[Part, ...] = ()
    form_faults: tuple[Fault, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    scorer: str = ""  # its name, if the mark is a scorer's

    @property
    def ok(self) -> bool:
        return self.mark == 1

    @classmethod
    def unmarked(cls, fault: Fault, code: str = "") -> "MarkedWork":
        """Work that gets 0 without being tried. The teacher should always look at that."""
        return cls(0.0, fault.name, fault.sentence, doubts=(fault.sentence,), code=code)
