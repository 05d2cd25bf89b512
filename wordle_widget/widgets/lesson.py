"""The widget that steps through the scoring of one guess."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TypedDict

import traitlets
from ipywidgets import Layout

from wordle_widget.display.text import Direction, direction_of
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.storage.settings import Settings
from wordle_widget.support.seeds import Seed, seeded_random
from wordle_widget.teaching.cases import quiz_pair
from wordle_widget.teaching.checker import check_scorer
from wordle_widget.teaching.explain import Explanation, Step, explain
from wordle_widget.teaching.faulty_scorers import naive
from wordle_widget.teaching.scorer_calls import LatestDefinition, Scorer
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.teaching.tracing.table import why_it_ended
from wordle_widget.widgets.base import Widget, bundle
from wordle_widget.widgets.requests import handler
from wordle_widget.widgets.run_snapshot import NO_RUN, ScorerSteps, run_snapshot
from wordle_widget.words.alphabet import Language
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import MAX_LENGTH

_OPENING_LINES = (1, 2)  # those of `mark_letters` that run before pass 1, counted from 0


class LessonStep(TypedDict):
    """One step of the scoring: what one pass does with one tile."""

    pass_number: int
    position: int  # of the tile in the guess
    mark: Mark | None  # None if pass 1 leaves the tile for pass 2
    source: int | None  # the position in the answer of the letter that the tile uses up
    sentence: str
    lines: list[int]  # the lines of the code that it runs, counted from 0


class LessonSnapshot(TypedDict):
    """All that the view draws of two words: their tiles, the scoring code, and every step."""

    direction: Direction
    guess: list[str]
    answer: list[str]
    marks: list[Mark]
    naive: list[Mark]  # the marks that the naive scorer gives
    code: list[str]  # empty if it is kept out of the page
    opening_lines: list[int]  # the lines to mark before the first step
    steps: list[LessonStep]


class QuizAttempt(TypedDict):
    """The learner's answer to a quiz question, which the view writes."""

    marks: list[Mark]  # the learner's colouring
    is_checked: bool


@dataclass(frozen=True)
class _Example:
    """Two words as the rules score them, and as the learner's function does, if there is one."""

    explanation: Explanation
    run: ScorerRun | None

    @cached_property
    def html(self) -> str:
        """The table of steps, as HTML. It is cached: the static copy asks for it at every step."""
        table = self.run.table() if self.run else None
        return (table or self.explanation)._repr_html_()


class ScoringLesson(Widget):
    """The scoring of a guess, step by step, beside the code that really does it.

    With `scorer`, it steps through a learner's own function, line by line.

    After a click on it, the arrow keys step, Home and End jump, and P or Space plays and pauses.

    Parameters
    ----------
    guess, answer : str, optional
        Two words of one length, up to 12 letters. They are "geese" and "those" by default, or the
        simplest pair on which `scorer` fails.
    scorer : function, optional
        A learner's, as `check_scorer` takes it. Its marks are drawn under the right ones, with its
        variables. It has the limits of `trace`.
    show_code : bool
        False keeps our own code out of the page, for learners who are about to write theirs.
    language : str or Alphabet, optional
        "en", "es", "fr", "de", "tr", "el" or "he". It decides which letters count as the same.
    naive : bool
        Also shows the result of "right place, or else anywhere in the word", with its wrong tiles
        marked.
    quiz : bool
        The learner colours the tiles first. Further examples all repeat a letter, and three in four
        fool the naive scorer.
    seed : int or str, optional
        Fixes the order of those examples.
    theme : {"auto", "light", "dark"}, optional
        "auto" follows the notebook. Left out, each setting is as the player last chose.
    high_contrast : bool, optional
        Orange and blue, with shapes.
    layout : dict or ipywidgets.Layout, optional
        As for any widget, such as `{"width": "320px"}`.

    Raises
    ------
    ValueError
        If the words cannot be scored, if no line of `scorer` can be shown, or if it comes with
        `naive`, `quiz` or `show_code=False`.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> lesson = ww.ScoringLesson("geese", "those")
    >>> lesson.step = 7
    >>> lesson
    <ScoringLesson: geese against those, step 7 of 8>
    """

    _esm = bundle("lesson.js")
    _css = bundle("lesson.css")

    _lesson = traitlets.Dict(read_only=True).tag(sync=True, shape=LessonSnapshot)
    _run = traitlets.Dict(read_only=True).tag(sync=True, shape=ScorerSteps)
    guess = traitlets.Unicode(read_only=True, help="A read-only trait: the word that is scored.")
    answer = traitlets.Unicode(
        read_only=True, help="A read-only trait: the word that it is scored against."
    )
    step_count = traitlets.Int(
        read_only=True, help="A read-only trait: how many steps there are."
    ).tag(sync=True)
    step = traitlets.Int(
        help="A trait: the steps taken. It is clamped, so any slider can be linked to it."
    ).tag(sync=True, browser_may_write=True)
    naive = traitlets.Bool(help="A trait: whether to show the naive scorer's result.").tag(
        sync=True, browser_may_write=True
    )
    quiz = traitlets.Bool(help="A trait: whether the learner colours the tiles first.").tag(
        sync=True
    )
    _attempt = traitlets.Dict().tag(sync=True, browser_may_write=True, shape=QuizAttempt)

    def __init__(
        self,
        guess: str | None = None,
        answer: str | None = None,
        *,
        scorer: Scorer | None = None,
        show_code: bool = True,
        language: Language = None,
        naive: bool = False,
        quiz: bool = False,
        seed: Seed | None = None,
        theme: str | None = None,
        high_contrast: bool | None = None,
        layout: Layout | dict[str, str] | None = None,
    ) -> None:
        self._latest_scorer = None if scorer is None else LatestDefinition(scorer)
        if scorer is not None and (naive or quiz or not show_code):
            raise ValueError(
                "scorer= shows the learner's own code, so it cannot go with naive, quiz or "
                "show_code=False"
            )
        if scorer is not None and guess is None and answer is None:
            report = check_scorer(scorer)
            guess, answer = report.guess, report.answer
        guess = "geese" if guess is None else guess
        answer = "those" if answer is None else answer
        self._language = language
        self._rng = seeded_random(seed)
        self._shows_code = show_code
        # The words that the user chose. `_shown` differs while a quiz asks about others.
        self._chosen = self._make_example(guess, answer)
        super().__init__(
            Settings(), layout, naive=naive, quiz=quiz, theme=theme, high_contrast=high_contrast
        )
        self._start(self._chosen)

    def show(self, guess: str, answer: str) -> None:
        """Start over with two other words.

        Parameters
        ----------
        guess, answer : str
            Two words of one length.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> lesson = ww.ScoringLesson()
        >>> lesson.show("speed", "abide")
        >>> lesson.guess
        'speed'
        """
        self._chosen = self._make_example(guess, answer)
        self._start(self._chosen)

    def _make_example(self, guess: str, answer: str) -> _Example:
        """Score two words, and trace the learner's function on them if there is one.

        It is refused if the words are too long, or the function has no lines to step through.
        """
        explanation = explain(guess, answer, language=self._language)
        if len(explanation.feedback.marks) > MAX_LENGTH:
            raise Refusal(f"The lesson has room for {MAX_LENGTH} letters at most")
        if self._latest_scorer is None:
            return _Example(explanation, None)
        run = ScorerRun(self._latest_scorer.get(), explanation.feedback.word, explanation.answer)
        if not run.steps:
            why = why_it_ended(run.recording) or "Write the function in a cell or a file."
            raise Refusal(f"There are no lines of {run.name} to step through. {why}")
        return _Example(explanation, run)

    def _start(self, example: _Example, **traits: object) -> None:
        """Show an example from its start, and set any other `traits` in the same message."""
        self._shown = example
        explanation, run = example.explanation, example.run
        self._publish(
            _lesson=_snapshot(explanation, shows_code=self._shows_code and run is None),
            _run=run_snapshot(run, explanation.feedback) if run else NO_RUN,
            guess=explanation.feedback.word,
            answer=explanation.answer,
            step_count=len(run.steps if run else explanation.steps),
            step=0,
            _attempt={
                "marks": [Mark.ABSENT] * len(explanation.feedback.marks),
                "is_checked": False,
            },
            **traits,
        )

    @traitlets.validate("step")
    def _keep_in_range(self, proposal: Mapping[str, int]) -> int:
        """Clamp `step` to the lesson's steps, since a linked slider may be longer."""
        return max(0, min(proposal["value"], self.step_count))

    @handler
    def _on_words(self, guess: str, answer: str) -> None:
        """Start over with two words that were typed in the view."""
        self.show(guess, answer)

    @handler
    def _on_quiz(self, on: bool) -> None:
        """Turn the quiz on or off. Either way, start over with the words that the user chose."""
        self._start(self._chosen, quiz=on)

    @handler
    def _on_another(self) -> None:
        """Ask another quiz question."""
        self._start(self._quiz_example(), quiz=True)

    def _quiz_example(self) -> _Example:
        """A random pair of words for the quiz, scored."""
        if self._language in (None, "en", "es"):
            guess, answer = quiz_pair(self._rng, "es" if self._language == "es" else "en")
        else:  # no list is bundled, so two words are made up from the letters on show
            letters = split_letters(self.guess + self.answer)
            length = len(self._lesson["guess"])
            guess = "".join(self._rng.choices(letters, k=length))
            answer = "".join(self._rng.choices(letters, k=length))
        return self._make_example(guess, answer)

    def _static_html(self) -> str:
        return self._shown.html

    def __repr__(self) -> str:
        progress = f"step {self.step} of {self.step_count}"
        return f"<ScoringLesson: {self.guess} against {self.answer}, {progress}>"


def _snapshot(explanation: Explanation, *, shows_code: bool) -> LessonSnapshot:
    """An explanation as plain data for the view."""
    guess = explanation.feedback.letters
    answer = split_letters(explanation.answer)
    capital = explanation.feedback.alphabet.capital
    return {
        "direction": direction_of(guess),
        "guess": [capital(letter) for letter in guess],
        "answer": [capital(letter) for letter in answer],
        "marks": list(explanation.feedback.marks),
        "naive": list(naive(guess, answer)),
        "code": _scoring_code() if shows_code else [],
        "opening_lines": list(_OPENING_LINES),
        "steps": [
            {
                "pass_number": step.pass_number,
                "position": step.position,
                "mark": step.mark,
                "source": step.source,
                "sentence": step.sentence,
                "lines": _lines_run_by(step),
            }
            for step in explanation.steps
        ],
    }


@cache
def _scoring_code() -> list[str]:
    """The lines of `mark_letters`, so that the lesson shows the very code that scores the game."""
    return inspect.getsource(mark_letters).splitlines()


def _lines_run_by(step: Step) -> list[int]:
    """The numbers of the lines of `mark_letters` that a step runs, counted from 0.

    Each pass has one `if`. The two lines under it run when the tile is marked correct or present.

    >>> green_s = explain("geese", "those").steps[3]
    >>> [_scoring_code()[number].strip() for number in _lines_run_by(green_s)]
    ['if letter == answer[position]:', 'marks[position] = Mark.CORRECT', 'pool.remove(letter)']
    """
    code = _scoring_code()
    if_lines = [number for number, line in enumerate(code) if line.lstrip().startswith("if ")]
    if_line = if_lines[step.pass_number - 1]
    if step.mark in (Mark.CORRECT, Mark.PRESENT):
        return [if_line, if_line + 1, if_line + 2]
    return [if_line]
