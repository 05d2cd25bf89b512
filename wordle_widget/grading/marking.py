"""Marking one file, inside its process: run it, mark its scorer, and run the lesson's checks."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from wordle_widget.display.text import listed
from wordle_widget.grading.cells import Cell
from wordle_widget.grading.jobs import MISSING, ExerciseResult, MarkedWork
from wordle_widget.grading.lesson import Exercise
from wordle_widget.grading.pupil_code import code_of, code_of_a_cell, doubts_about
from wordle_widget.grading.pupil_work import Work
from wordle_widget.grading.scorer_marking import ScorerMarking
from wordle_widget.support.muted_console import muted
from wordle_widget.teaching.exercise_check import Outcome
from wordle_widget.teaching.report import Report
from wordle_widget.teaching.scorer_calls import of_error


@dataclass(frozen=True)
class Marking:
    """The task of `grade`. The mark is the scorer's, or else the share of exercises passed."""

    exercises: Sequence[Exercise]
    scorer: ScorerMarking | None

    def __call__(self, work: Work) -> MarkedWork:
        work.run()
        if self.scorer is None:
            marked = _by_exercises(self.exercises, work)
        else:
            marked = self.scorer(work)._replace(scorer=self.scorer.name)
            attempts = (
                ExerciseResult(each.name, marked.ok)
                if each is self.scorer.exercise
                else attempt(each, work)
                for each in self.exercises
            )
            marked = marked._replace(attempts=tuple(attempts))
        notes = (note for note in work.notes if note != marked.diagnosis)
        return marked._replace(notes=(*marked.notes, *notes))


def _by_exercises(exercises: Sequence[Exercise], work: Work) -> MarkedWork:
    attempts = tuple(attempt(exercise, work) for exercise in exercises)
    failed = [each.exercise for each in attempts if not each.passed]
    doubts = tuple(dict.fromkeys(doubt for each in attempts for doubt in each.doubts))
    if not failed:
        return MarkedWork(1.0, None, "✅ Every exercise passes.", doubts, attempts=attempts)
    mistake, diagnosis = None, f"Not yet: {listed(failed)}."
    if all(_is_untouched(exercise, work) for exercise in exercises):
        mistake, diagnosis = "the untouched starter", "Every exercise is the starter, unchanged."
        doubts = (diagnosis,)
    elif all(_is_missing(exercise, work) for exercise in exercises):
        mistake, diagnosis = MISSING, "The file has none of the lesson's exercises."
        doubts = (" ".join([diagnosis, *work.notes[:1]]),)
    share = 1 - len(failed) / len(attempts)
    return MarkedWork(share, mistake, diagnosis, doubts=doubts, attempts=attempts)


def _is_untouched(exercise: Exercise, work: Work) -> bool:
    statements = [each.statement for name in exercise.defined for each in work.definitions[name]]
    is_broken = work.broken_definition(exercise.subject) is not None
    return bool(statements) and not is_broken and all(map(exercise.has_in_its_starter, statements))


def _is_missing(exercise: Exercise, work: Work) -> bool:
    name = exercise.subject
    return bool(name) and not work.definitions[name] and not work.broken_definition(name)


def attempt(exercise: Exercise, work: Work) -> ExerciseResult:
    """Run an exercise's checks on each definition of its function, until one passes.

    The one that counts keeps the name, since a later exercise may call it.
    """
    name = exercise.subject
    definitions = sorted(
        work.functions(name), key=lambda x: exercise.has_in_its_starter(x.statement)
    )
    if not definitions:
        return _with_no_function(exercise, work)
    failures = []
    for function, _ in definitions:
        work.names[name] = function
        checked = _checked(exercise, work)._replace(code=code_of(function))
        if checked.passed:
            return checked
        failures.append(checked)
    work.names[name] = function = definitions[0].value
    if _is_untouched(exercise, work):
        return failures[0]._replace(sentence="This is the starter, unchanged.")
    return failures[0]._replace(doubts=(*failures[0].doubts, *doubts_about(function, name, work)))


def _with_no_function(exercise: Exercise, work: Work) -> ExerciseResult:
    """The answer is a variable, or the function is missing. The checks may define names too."""
    name, checked = exercise.subject, _checked(exercise, work)
    if values := work.definitions[name]:
        checked = checked._replace(code=values[-1].statement.form)
    if checked.passed or not name:
        return checked
    if broken := work.broken_definition(name):
        sentence, code = broken.fault.sentence, code_of_a_cell(broken.source)
        return ExerciseResult(exercise.name, False, sentence, code, (sentence,))
    if _is_missing(exercise, work):
        sentence = f"The file gives no value to {name}."
        return ExerciseResult(exercise.name, False, sentence, doubts=(sentence,))
    return checked


def _checked(exercise: Exercise, work: Work) -> ExerciseResult:
    """The result of its first check cell that fails. All are run, for the names they define."""
    results = [_result_of(cell, exercise.name, work) for cell in exercise.checks]
    result = next((each for each in results if not each.passed), results[0])
    doubts = [doubt for each in results for doubt in each.doubts]
    for name in sorted(exercise.inputs):
        is_a_right_answer = result.passed and name in exercise.defined
        if len(work.definitions[name]) > 1 and not (is_a_right_answer or work.functions(name)):
            doubts.append(f"The check of {exercise.name} uses `{name}`, which is set twice.")
    return result._replace(doubts=tuple(doubts))


def _result_of(check: Cell, name: str, work: Work) -> ExerciseResult:
    subject = f"The check of {name}"
    with muted() as heard:
        try:
            *earlier, value = work.in_time(partial(work.values_of, check))
            passed = work.in_time(partial(bool, value))
        except BaseException as error:
            sentence = of_error(error, subject).sentence
            doubts = () if isinstance(error, AssertionError) else (sentence,)
            return ExerciseResult(name, False, sentence, doubts=doubts)
    if value is None or isinstance(value, str | list | tuple):
        doubt = f"{subject} ended with {reprlib.repr(value)}, and not with True or False."
        return ExerciseResult(name, passed, doubts=(doubt,))
    if passed and any(isinstance(each, Outcome | Report) and not each for each in earlier):
        return ExerciseResult(
            name, True, doubts=(f"{subject} passed its last test, but not another.",)
        )
    said = repr(value) if isinstance(value, Outcome | Report) else "".join(heard).strip()
    return ExerciseResult(name, passed, "" if passed else said)
