"""Marking the scorer in a pupil's file: the function that colours a guess's tiles for an answer.

A *case* is a guess and an answer, with the right pattern of colours. There are four kinds of case,
and each is worth a quarter, times the share of it that was right. An *attempt* is a definition of
the scorer other than the lesson's unchanged starter, and the best attempt counts.

A scorer is *in another form* if it has another name, takes the answer first, or writes symbols of
its own. It is then adapted, and its mark is capped. A mark may come with *doubts*, which are
sentences that say why the teacher should look at it.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from types import FrameType

from wordle_widget.grading.forms import (
    AdaptedScorer,
    adapted_scorer,
    misnamed_scorer,
    takes_two_words,
)
from wordle_widget.grading.jobs import Fault, MarkedWork, Part, too_slow
from wordle_widget.grading.lesson import Exercise
from wordle_widget.grading.pupil_code import code_of, code_of_a_cell, doubts_about
from wordle_widget.grading.pupil_work import Work
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.cases import LENGTH, Cases
from wordle_widget.teaching.checker import Check
from wordle_widget.teaching.report import Report
from wordle_widget.teaching.scorer_calls import Scorer, ScorerCalls

# How a mark is made up.

KINDS = (
    "Rows with no yellow",
    "Yellows, with no letter repeated in the guess",
    "Repeated letters that are all coloured",
    "Spare copies that must stay grey",
)
_NO_YELLOW, _NO_REPEATS, _COLOURED_REPEATS, _SPARE_COPIES = range(len(KINDS))

# The highest marks for a scorer that gets any case wrong, and for one that had to be adapted.
MOST_WITH_A_FAULT = 0.99
MOST_IN_ANOTHER_FORM = 0.9


def parts_of(check: Check, kinds: bytes) -> tuple[Part, ...]:
    """How many cases of each kind were right. One that was not reached counts as wrong.

    `kinds` is what `kinds_of` gives for the check's cases.
    """
    wrong = Counter(map(kinds.__getitem__, check.wrong))
    not_reached = Counter(kinds[check.tried :])
    parts = []
    for kind, description in enumerate(KINDS):
        total = kinds.count(kind)
        parts.append(Part(description, right=total - wrong[kind] - not_reached[kind], cases=total))
    return tuple(parts)


def mark_for(parts: Sequence[Part], *, is_in_another_form: bool) -> float:
    """A scorer's mark: the mean share that was right of each kind of case, capped for any fault."""
    mark = round(sum(part.right / part.cases for part in parts) / len(parts), 2)
    if is_in_another_form:
        return min(mark, MOST_IN_ANOTHER_FORM)
    if any(part.right < part.cases for part in parts):
        return min(mark, MOST_WITH_A_FAULT)
    return mark


def kinds_of(cases: Cases) -> bytes:
    """The kind of each case, as an index into KINDS."""
    return bytes(map(_kind_of, cases.guesses, cases.answers, cases.patterns))


def _kind_of(guess: str, answer: str, pattern: str) -> int:
    """The kind of one case, as an index into KINDS.

    >>> KINDS[_kind_of("speed", "abide", "--Y-Y")]
    'Spare copies that must stay grey'
    """
    letters_in_answer = [letter for letter in guess if letter in answer]
    coloured_tiles = LENGTH - pattern.count("-")
    if len(letters_in_answer) > coloured_tiles:
        return _SPARE_COPIES
    if "Y" not in pattern:
        return _NO_YELLOW
    if len(set(guess)) == LENGTH:
        return _NO_REPEATS
    return _COLOURED_REPEATS


# Finding the scorer in a file, and checking it.

_SAMPLE_SIZE = 200  # about so many pairs are enough for a quick test
_BORROWED = Fault(
    "a borrowed scorer",
    "The function calls ww.score, or another part of wordle_widget that scores for it.",
)


@dataclass(frozen=True)
class ScorerMarking:
    """Marks the scorer in a pupil's file. Call it with the work, once the file has been run."""

    name: str  # that the scorer should have
    exercise: Exercise  # that asks for it
    lesson_functions: frozenset[str]  # the lesson's own, which are never a misnamed scorer
    cases: Cases
    kinds: bytes  # of those cases, from `kinds_of`

    def __call__(self, work: Work) -> MarkedWork:
        """The marked best attempt. Unless it is right, it has the latest one's doubts too."""
        results = self._mark_each_attempt(work)
        if not results:
            results = [self._mark_with_no_attempt(work)]
        latest = results[0]
        best = max(results, key=lambda result: result.mark)
        if best is not latest:
            best = best._replace(notes=(f"An earlier {self.name} did better than the last one.",))
        if best.ok:
            return best
        doubts = [*best.doubts, *latest.doubts]
        if not best.form_faults:
            doubts += self._doubts_about_other_functions(work)
        return best._replace(doubts=tuple(dict.fromkeys(doubts)))

    def _mark_each_attempt(self, work: Work) -> list[MarkedWork]:
        """Mark each attempt, latest first, until one is right. Each is given the scorer's name."""
        results = []
        for function, statement in work.functions(self.name):
            if self.exercise.has_in_its_starter(statement):
                continue
            work.names[self.name] = function
            marked = self._mark(AdaptedScorer(function, faults=[]), work)
            results.append(marked)
            if marked.ok:
                break
        return results

    def _mark_with_no_attempt(self, work: Work) -> MarkedWork:
        """Mark a file that has no function of the right name, or only the starter.

        It gets 0, unless the starter is right as it stands or a misnamed function earns a mark.
        """
        if broken := work.broken_definition(self.name):
            return MarkedWork.unmarked(broken.fault, code_of_a_cell(broken.source))
        starters = [definition.value for definition in work.functions(self.name)]
        if starters:  # it may be right as it stands, if the pupil's part was a helper
            marked = self._mark(AdaptedScorer(starters[0], faults=[]), work)
            if marked.ok:
                return marked
        if misnamed := misnamed_scorer(self.name, self._pupils_other_functions(work)):
            marked = self._mark(misnamed, work)
            if marked.mark > 0:
                return marked
        if starters:
            fault = Fault("the untouched starter", f"{self.name} is the starter, unchanged.")
            return MarkedWork.unmarked(fault, code_of(starters[0]))
        return MarkedWork.unmarked(work.why_missing(self.name))

    def _pupils_other_functions(self, work: Work) -> dict[str, Scorer]:
        """The file's functions by name, but for the scorer and those that the lesson defines."""
        left_out = {self.name, *self.lesson_functions}
        return {name: each for name, each in work.own_functions.items() if name not in left_out}

    def _mark(self, scorer: AdaptedScorer, work: Work) -> MarkedWork:
        """Mark one function. It gets 0 if it borrows this package's scoring, or is too slow."""
        code = code_of(scorer.function)
        try:
            if work.in_time(partial(self._borrows_our_scoring, scorer.function)):
                return MarkedWork.unmarked(_BORROWED, code)
            return self._mark_on_cases(scorer, work)._replace(code=code)
        except Overdue:
            return MarkedWork.unmarked(too_slow(work.timeout), code)

    def _mark_on_cases(self, scorer: AdaptedScorer, work: Work) -> MarkedWork:
        """Mark a function by the cases that it gets right, adapting it if it is in another form."""
        faults = scorer.faults
        check, report = self._check(scorer.function, work)
        may_be_in_another_form = not report.ok and not check.has_hung
        if may_be_in_another_form and (adapted := adapted_scorer(scorer.function, self.cases)):
            check, report = self._check(adapted.function, work)
            faults = faults + adapted.faults
        # A scorer that refuses made-up words is checked on other cases.
        kinds = self.kinds if check.cases is self.cases else kinds_of(check.cases)
        parts = parts_of(check, kinds)
        mark = mark_for(parts, is_in_another_form=bool(faults))

        doubts = []
        if mark == 0 or check.tried < len(check.cases.patterns):
            doubts.append(f"Its logic could not be judged. {report.summary} {report.sentences[0]}")
        if not report.ok:
            doubts += doubts_about(scorer.function, self.name, work)
            doubts += [fault.sentence for fault in scorer.faults]
        first_fault = faults[0].name if faults else None
        return MarkedWork(
            mark,
            mistake=report.mistake or first_fault,
            diagnosis=_diagnosis(report, faults),
            doubts=tuple(doubts),
            report="" if report.ok else report._repr_html_(),
            parts=parts,
            form_faults=tuple(faults),
        )

    def _check(self, function: Scorer, work: Work) -> tuple[Check, Report]:
        """Try a function on the cases, and report on it. Either step may raise Overdue."""
        check = work.in_time(partial(Check, function, self.cases))
        return check, work.in_time(check.report)

    def _doubts_about_other_functions(self, work: Work) -> Iterator[str]:
        """A sentence for each function of another name that seems to be a right scorer."""
        guesses, answers, patterns = self._sample
        for name, function in work.own_functions.items():
            if name == self.name or not takes_two_words(function):
                continue
            try:
                outcomes = work.in_time(partial(ScorerCalls(function).run, guesses, answers))
            except Overdue:
                continue
            is_right = outcomes == patterns
            if is_right and not work.in_time(partial(self._borrows_our_scoring, function)):
                yield f"The file's function {name} seems to be a right scorer."

    def _borrows_our_scoring(self, function: Scorer) -> bool:
        """Whether a function calls this package's scoring, under whatever name it was imported."""
        called = set()

        def note_call(frame: FrameType, _event: str, _argument: object) -> None:
            called.add(frame.f_code)

        def profiled(guess: str, answer: str) -> object:
            sys.setprofile(note_call)  # no need to undo it: this thread ends with the calls
            return function(guess, answer)

        guesses, answers, _ = self._sample
        # The first pair is one that no cache of the pupil's has seen, so it cannot hide the call.
        ScorerCalls(profiled).run(["zesty", *guesses], ["tizzy", *answers])
        return mark_letters.__code__ in called

    @property
    def _sample(self) -> tuple[list[str], list[str], list[str]]:
        """The guesses, answers and patterns of some of the pairs of real words."""
        cases = self.cases
        some = slice(0, cases.real_count, cases.real_count // _SAMPLE_SIZE)
        return cases.guesses[some], cases.answers[some], cases.patterns[some]


def _diagnosis(report: Report, faults: list[Fault]) -> str:
    """What to say of a scorer: any faults in its form, and then the verdict on its logic."""
    if not report.ok:
        verdict = f"{report.example}. {report.diagnosis}"
    elif faults:
        verdict = "Apart from that it is right."
    else:
        verdict = report.summary
    return " ".join([*(fault.sentence for fault in faults), verdict])
