"""Testing a learner's scorer on every case there is."""

import re
from functools import partial
from itertools import compress, islice, takewhile
from operator import ne

from wordle_widget.display.text import printable
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.scoring import score
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.arguments import require_a_function
from wordle_widget.support.muted_console import muted
from wordle_widget.teaching.cases import (
    Cases,
    Pair,
    all_cases,
    complexity,
    in_real_words,
    pattern_of,
    real_cases,
)
from wordle_widget.teaching.findings import findings_in, left_over
from wordle_widget.teaching.mistakes import Mistake, behaving_like, with_sign
from wordle_widget.teaching.report import Report, reason, verdict
from wordle_widget.teaching.scorer_calls import NoMarks, Outcome, Scorer, ScorerCalls
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.words.letters import in_capitals

_FIRST_LOOK = 200  # a function that gives no marks for any of these is spared the rest
_MADE_UP_LOOK = 20  # one that refuses so many made-up pairs, of all sorts, is given no more


def check_scorer(function: Scorer) -> Report:
    """Test a learner's scorer on every kind of five-letter pair, and show where it goes wrong.

    A scorer that treats all letters alike sees only which of the ten letters are equal, and there
    are 115,975 ways for that to be. So for such a scorer, passing is a proof. About 10,000 pairs of
    real words look for one that does not treat letters alike.

    A scorer may refuse words that are not in the bundled list. If it gives 20 made-up pairs no
    marks, or all the same marks, it is tried on real words alone, with every way in which they
    place a letter.

    A function that gives no marks for the first 200 pairs, or other marks when asked again, is
    spared the rest. One that takes two seconds over a pair is stopped there.

    Parameters
    ----------
    function : function
        It takes the guess and the answer, in lower case. It may return marks in any form that
        `Position.after` takes, or a list of 0, 1 and 2. What it prints for the failing pair is
        shown.

    Returns
    -------
    Report
        What to tell the learner.

    Raises
    ------
    TypeError
        If it is not a function.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.check_scorer(lambda guess, answer: None).mistake
    'no return'
    """
    require_a_function(function, "check_scorer(my_scorer), without calling it")
    with muted():
        return Check(function, all_cases()).report()


class Check:
    """A scorer's outcome on each case, and the report that follows from them."""

    def __init__(self, function: Scorer, cases: Cases) -> None:
        self._function, self._calls, self.cases = function, ScorerCalls(function), cases
        guesses, answers = cases.guesses[:_FIRST_LOOK], cases.answers[:_FIRST_LOOK]
        self._outcomes = outcomes = self._calls.run(guesses, answers)
        again = self._calls.run(guesses, answers)
        self._has_a_memory = not self._calls.has_hung and _gist(again) != _gist(outcomes)
        if self._has_a_memory:  # it may grow slower with each call, so it is spared the rest too
            trios = zip(outcomes, again, cases.patterns, strict=False)
            outcomes[:] = [second if first == right else first for first, second, right in trios]
        elif self._calls.has_hung:
            self._outcomes = outcomes = again or outcomes
        elif patterns := {each for each in outcomes if isinstance(each, str)}:
            if len(patterns) > 1 and self._refuses_made_up_words():
                self.cases = cases = real_cases()
                outcomes.clear()
            done = len(outcomes)
            outcomes += self._calls.run(cases.guesses[done:], cases.answers[done:])
        self.wrong = list(compress(range(len(outcomes)), map(ne, outcomes, cases.patterns)))

    def _refuses_made_up_words(self) -> bool:
        """Whether it gives them no marks, or the same marks whatever they are."""
        cases = self.cases
        some = slice(cases.real_count, None, self._kinds // _MADE_UP_LOOK + 1)
        calls = ScorerCalls(self._function)  # a loop here is found again, in its turn
        outcomes = calls.run(cases.guesses[some], cases.answers[some])
        kinds_of_reply = {each if isinstance(each, str) else None for each in outcomes}
        return len(kinds_of_reply) == 1 and not calls.has_hung

    @property
    def _kinds(self) -> int:
        """How many of the cases are made up."""
        return len(self.cases.patterns) - self.cases.real_count

    @property
    def tried(self) -> int:
        """The cases after these were skipped."""
        return len(self._outcomes)

    @property
    def has_hung(self) -> bool:
        return self._calls.has_hung

    def report(self) -> Report:
        summary = self._summary()
        if not self.wrong:
            return Report(self.tried, 0, summary)
        (guess, answer), got, hint = self._simplest_failure()
        run = ScorerRun(self._function, guess, answer)
        if run.got != run.expected and not run.recording.was_stopped:
            got = run.outcome  # the call that was traced, since a memory can make calls differ
        marks = read_marks(got) if isinstance(got, str) else None
        expected, mistake = score(guess, answer), self._mistake(got, run)
        sentences = [*self._facts(got, run), reason(expected, marks), hint]
        if mistake:
            sentences.append(f"This is a known mistake: {mistake.name}. {mistake.advice}")
        words = f"for the guess {in_capitals(guess)} and the answer {in_capitals(answer)}"
        return Report(
            self.tried,
            len(self.wrong),
            summary,
            guess,
            answer,
            expected_row=expected,
            got_row=Feedback(guess, marks) if marks else None,
            mistake=mistake.name if mistake else None,
            headline=f"❌ Not yet: {words}, {verdict(expected.marks, marks)}.",
            sentences=tuple(map(printable, filter(None, sentences))),
            printed=run.printed,
            trace=run.table(),
            footnote=(_how_to_step(self._function) if run.steps else "") + summary,
        )

    def _facts(self, got: Outcome, run: ScorerRun) -> list[str]:
        """What happened on the failing pair."""
        sentences = [got.sentence] if isinstance(got, NoMarks) else []
        if run.bears_out(got):
            sentences += findings_in(run).sentences
        if self._has_a_memory:
            sentences.append("It gives different results when it is asked the same thing twice.")
            sentences += left_over(run)
        return sentences

    def _summary(self) -> str:
        tried, real, kinds = self.tried, self.cases.real_count, self._kinds
        if not self.wrong and not kinds:
            return f"✅ Correct on all {real:,} pairs of real words. It refuses made-up words."
        if not self.wrong:
            return (
                f"✅ Correct on all {kinds:,} kinds of five-letter pair, "
                f"and on {real:,} pairs of real words."
            )
        if self._calls.has_hung:
            return "It does not finish on one pair, so the check stopped there."
        if self._has_a_memory:
            return f"It was tried on {tried} pairs, twice over."
        if tried < real:
            return f"It gives no pattern for any of the first {_FIRST_LOOK} pairs."
        wrong_real = sum(number < real for number in self.wrong)
        sentence = f"It is wrong on {wrong_real:,} of {real:,} pairs of real words"
        if kinds:
            sentence += f", and on {len(self.wrong) - wrong_real:,} of the {kinds:,} kinds of pair"
        return f"{sentence}."

    def _simplest_failure(self) -> tuple[Pair, Outcome, str]:
        """In real words if there is one, and with a hint if only one sort of pair fails."""
        cases, outcomes = self.cases, self._outcomes
        if len(outcomes) < len(cases.patterns) or self._calls.has_hung:
            number = self.wrong[-1 if self._calls.has_hung else 0]
            return cases.pair(number), outcomes[number], ""
        real = [number for number in self.wrong if number < cases.real_count]
        kinds = self.wrong[len(real) :]
        simplest = partial(sorted, key=lambda number: complexity(cases.pair(number)))
        examples = [(cases.pair(number), outcomes[number]) for number in simplest(real)[:1]]
        # A function that fails a kind but passes words of that kind is not worth a long hunt.
        worth_a_look = [cases.pair(number) for number in simplest(kinds)]
        if examples:
            limit = complexity(examples[0][0])
            worth_a_look = list(takewhile(lambda pair: complexity(pair) < limit, worth_a_look))
        for guess, answer in islice(
            in_real_words(worth_a_look) if worth_a_look else (), _FIRST_LOOK
        ):
            if (got := self._calls.run([guess], [answer])) not in ([], [pattern_of(guess, answer)]):
                return (guess, answer), got[0], ""
        if not examples:
            hint = "It is right on the real words that were tried, and wrong on some made-up ones."
            return cases.pair(number := simplest(kinds)[0]), outcomes[number], hint
        hint = "It passes every kind of pair, so it must treat some letters or words specially."
        return *examples[0], hint if self._kinds and not kinds else ""

    def _mistake(self, got: Outcome, run: ScorerRun) -> Mistake | None:
        """One that is sure: a fault in the failing pair's result, or a habit in all the others."""
        if self._has_a_memory:
            has_old_marks = run.marks.history[0] or not run.steps
            return with_sign("a memory") if has_old_marks else None
        if isinstance(got, str):
            return behaving_like(self.cases, self._outcomes)
        if got.sign != "None":
            return with_sign(got.sign)
        if run.has_met_a_return:
            return None
        is_always = all(each == got for each in self._outcomes)
        return with_sign("None" if is_always else "None at times")


def _how_to_step(function: Scorer) -> str:
    if not (name := getattr(function, "__name__", "")).isidentifier():
        return ""
    return f"To step through it, run `ww.ScoringLesson(scorer={name})`. "


def _gist(outcomes: list[Outcome]) -> list[str]:
    """An address in memory differs from call to call, and so may the line that Python blames."""
    varying = re.compile(r"0x.*|at line \d+(, `.*`)?")
    return [each if isinstance(each, str) else varying.sub("", each.sentence) for each in outcomes]
