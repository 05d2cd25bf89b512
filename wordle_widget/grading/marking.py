"""Marking one file, inside its process: run it, mark its scorer, and run the lesson's checks.

A result may come with doubts, which are sentences that say why the teacher should look at it.
"""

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
from wordle_widget.teaching.scorer_calls import outcome_of_error


@dataclass(frozen=True)
class Marking:
    """The task that `grade` sends to each pupil's process: call it to run and mark their file.

    The mark is the scorer's if there is one, and otherwise the share of exercises passed.
    """

    exercises: Sequence[Exercise]
    scorer: ScorerMarking | None

    def __call__(self, work: Work) -> MarkedWork:
        work.run()
        if self.scorer is None:
            marked = _mark_by_exercises(self.exercises, work)
        else:
            marked = _mark_by_scorer(self.scorer, self.exercises, work)
        notes = (note for note in work.notes if note != marked.diagnosis)
        return marked._replace(notes=(*marked.notes, *notes))


def _mark_by_scorer(scorer: ScorerMarking, exercises: Sequence[Exercise], work: Work) -> MarkedWork:
    """Give a file its scorer's mark. The other exercises are checked too, but count for nothing."""
    marked = scorer(work)
    results = []
    for exercise in exercises:
        if exercise is scorer.exercise:
            results.append(ExerciseResult(exercise.name, marked.ok))
        else:
            results.append(_check_exercise(exercise, work))
    return marked._replace(scorer=scorer.name, attempts=tuple(results))


def _mark_by_exercises(exercises: Sequence[Exercise], work: Work) -> MarkedWork:
    """Give a file the share of the exercises that it passes."""
    results = tuple(_check_exercise(exercise, work) for exercise in exercises)
    failed = [result.exercise for result in results if not result.passed]
    doubts = tuple(dict.fromkeys(doubt for result in results for doubt in result.doubts))
    if not failed:
        return MarkedWork(1.0, None, "✅ Every exercise passes.", doubts, attempts=results)
    if all(_is_untouched(exercise, work) for exercise in exercises):
        mistake = "the untouched starter"
        diagnosis = "Every exercise is the starter, unchanged."
        doubts = (diagnosis,)
    elif all(_is_missing(exercise, work) for exercise in exercises):
        mistake = MISSING
        diagnosis = "The file has none of the lesson's exercises."
        doubts = (" ".join([diagnosis, *work.notes[:1]]),)  # the file's first fault may say why
    else:
        mistake = None
        diagnosis = f"Not yet: {listed(failed)}."
    share = 1 - len(failed) / len(results)
    return MarkedWork(share, mistake, diagnosis, doubts=doubts, attempts=results)


def _is_untouched(exercise: Exercise, work: Work) -> bool:
    """Whether the file has an exercise's starter, and no change to anything that it defines."""
    statements = [
        definition.statement
        for name in exercise.starter_names
        for definition in work.definitions[name]
    ]
    is_broken = work.broken_definition(exercise.subject) is not None
    return bool(statements) and not is_broken and all(map(exercise.has_in_its_starter, statements))


def _is_missing(exercise: Exercise, work: Work) -> bool:
    """Whether the file has no definition of what an exercise asks for, not even a broken one."""
    name = exercise.subject
    return bool(name) and not work.definitions[name] and not work.broken_definition(name)


def _check_exercise(exercise: Exercise, work: Work) -> ExerciseResult:
    """Run an exercise's checks on each definition of its function, until one passes.

    The latest is tried first, and the starter last. If none passes, the result is that of the first
    to be tried. The function's name is left bound to the definition that gave the result, since a
    later exercise may call it.
    """
    name = exercise.subject
    definitions = sorted(
        work.functions(name), key=lambda each: exercise.has_in_its_starter(each.statement)
    )
    if not definitions:
        return _check_with_no_function(exercise, work)
    failures = []
    for definition in definitions:
        work.names[name] = definition.value
        result = _run_checks(exercise, work)._replace(code=code_of(definition.value))
        if result.passed:
            return result
        failures.append(result)
    function, failure = definitions[0].value, failures[0]
    work.names[name] = function
    if _is_untouched(exercise, work):
        return failure._replace(sentence="This is the starter, unchanged.")
    return failure._replace(doubts=(*failure.doubts, *doubts_about(function, name, work)))


def _check_with_no_function(exercise: Exercise, work: Work) -> ExerciseResult:
    """Check an exercise whose answer is a variable, or whose function is missing.

    The checks are run even then, since they may define names too.
    """
    name = exercise.subject
    result = _run_checks(exercise, work)
    if definitions := work.definitions[name]:
        result = result._replace(code=definitions[-1].statement.text)
    if result.passed or not name:
        return result
    if broken := work.broken_definition(name):
        sentence = broken.fault.sentence
        code = code_of_a_cell(broken.source)
        return ExerciseResult(exercise.name, False, sentence, code, doubts=(sentence,))
    if _is_missing(exercise, work):
        sentence = f"The file gives no value to {name}."
        return ExerciseResult(exercise.name, False, sentence, doubts=(sentence,))
    return result


def _run_checks(exercise: Exercise, work: Work) -> ExerciseResult:
    """Run an exercise's check cells, and give the result of the first that fails, or else a pass.

    All are run, for the names that they define, and the result has the doubts of them all. A doubt
    is added if the checks read a variable that the file sets twice, which may have swayed them.
    """
    results = [_run_check_cell(cell, exercise.name, work) for cell in exercise.checks]
    result = next((each for each in results if not each.passed), results[0])
    doubts = [doubt for each in results for doubt in each.doubts]
    for name in sorted(exercise.inputs):
        is_set_twice = len(work.definitions[name]) > 1
        is_a_right_answer = result.passed and name in exercise.starter_names
        if is_set_twice and not is_a_right_answer and not work.functions(name):
            doubts.append(f"The check of {exercise.name} uses `{name}`, which is set twice.")
    return result._replace(doubts=tuple(doubts))


def _run_check_cell(check: Cell, name: str, work: Work) -> ExerciseResult:
    """Run one check cell of the exercise `name`. It passes if its last value is true.

    It gets a doubt if it raises anything but AssertionError, if that value is None, text, a list or
    a tuple, or if it passes after an earlier test in it failed.
    """
    subject = f"The check of {name}"
    with muted() as printed:
        try:
            *earlier_values, value = work.in_time(partial(work.values_of, check))
            passed = work.in_time(partial(bool, value))  # this too may run the pupil's code
        except BaseException as error:
            sentence = outcome_of_error(error, subject, work.timeout).sentence
            doubts = () if isinstance(error, AssertionError) else (sentence,)
            return ExerciseResult(name, False, sentence, doubts=doubts)
    if value is None or isinstance(value, str | list | tuple):
        doubt = f"{subject} ended with {reprlib.repr(value)}, and not with True or False."
        return ExerciseResult(name, passed, doubts=(doubt,))
    if passed and any(map(_is_a_failed_test, earlier_values)):
        doubt = f"{subject} passed its last test, but failed an earlier one."
        return ExerciseResult(name, True, doubts=(doubt,))
    said = repr(value) if isinstance(value, Outcome | Report) else "".join(printed).strip()
    return ExerciseResult(name, passed, "" if passed else said)


def _is_a_failed_test(value: object) -> bool:
    """Whether a value is what `check` or `check_scorer` returns for work that is wrong."""
    return isinstance(value, Outcome | Report) and not value
