"""Testing a learner's scorer on every case there is, and writing the report.

The cases come from cases.py: pairs of real words, and then a made-up pair of each shape. A pair's
shape is which of its ten letters are equal, and the report calls it a "kind of pair". `Check` calls
the scorer on them all. If any fail, it picks the simplest, traces the scorer on that pair, and
reports what the trace shows.

An "outcome" is what one call came to: a pattern such as "--Y-G", or a `NoMarks` that says why not.
"""

import re
from itertools import compress, islice, takewhile
from operator import ne
from typing import NamedTuple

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
from wordle_widget.teaching.findings import findings_in, leftover_collections
from wordle_widget.teaching.mistakes import Mistake, mistake_behaving_like, mistake_with_sign
from wordle_widget.teaching.report import Report, reason, verdict
from wordle_widget.teaching.scorer_calls import CallResult, NoMarks, Scorer, ScorerCalls
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.words.letters import in_capitals

_FIRST_PAIRS = 200  # a scorer that gives no marks for any of these is spared the rest
_MADE_UP_SAMPLE = 20  # a scorer that refuses so many made-up pairs, of all sorts, is given no more
_MOST_LOOKALIKES = 200  # real pairs that are tried in the search for a simpler failing one

# What may differ between two reports of one error: an address in memory, with the rest of its line,
# and the line that Python blames. `_comparable` has examples.
_VARYING_DETAILS = re.compile(r"0x.*|at line \d+(, `.*`)?")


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


class _Failure(NamedTuple):
    """A pair on which a scorer is wrong, to show in the report."""

    pair: Pair
    outcome: CallResult
    hint: str = ""  # a sentence, if the scorer fails only on real words or only on made-up ones


class Check:
    """A scorer's outcome on each case, and the report that follows from them.

    Making one runs the scorer. `wrong` then has the numbers of the cases that failed. They are
    indexes into `cases`, which is replaced by `real_cases()` if the scorer refuses made-up words.

    The check stops early if the scorer runs out of time, or if on the first pairs it gives no marks
    at all, or other outcomes when it is asked again.
    """

    def __init__(self, function: Scorer, cases: Cases) -> None:
        self._function = function
        self._calls = ScorerCalls(function)
        self.cases = cases
        # The first pairs are tried twice. A scorer "has a memory" if its outcomes then differ.
        guesses, answers = cases.guesses[:_FIRST_PAIRS], cases.answers[:_FIRST_PAIRS]
        first = self._calls.run(guesses, answers)
        second = self._calls.run(guesses, answers)
        self._has_a_memory = not self.has_hung and _comparable(second) != _comparable(first)
        if self._has_a_memory:  # it may grow slower with each call, so it is spared the rest too
            self._outcomes = _worse_outcomes(first, second, cases.patterns)
        elif self.has_hung:
            self._outcomes = second or first  # there is no second run if the first one hung
        else:
            self._outcomes = first
            self._try_the_other_cases()
        are_wrong = map(ne, self._outcomes, self.cases.patterns)
        self.wrong = list(compress(range(self.tried), are_wrong))

    def _try_the_other_cases(self) -> None:
        """Go on past the first pairs, unless the scorer gave no marks for any of them.

        If it refuses made-up words, start again with cases that are all real words.
        """
        patterns = {outcome for outcome in self._outcomes if isinstance(outcome, str)}
        if not patterns:
            return
        if len(patterns) > 1 and self._refuses_made_up_words():
            self.cases = real_cases()
            self._outcomes = []
        done = self.tried
        self._outcomes += self._calls.run(self.cases.guesses[done:], self.cases.answers[done:])

    def _refuses_made_up_words(self) -> bool:
        """Whether the scorer gives a sample of made-up pairs no marks, or all the same marks."""
        cases = self.cases
        stride = self._made_up_count // _MADE_UP_SAMPLE + 1
        sample = slice(cases.real_count, None, stride)
        # Separate calls, so that a hang here does not end the check before it reaches that pair.
        calls = ScorerCalls(self._function)
        outcomes = calls.run(cases.guesses[sample], cases.answers[sample])
        replies = {outcome if isinstance(outcome, str) else None for outcome in outcomes}
        return len(replies) == 1 and not calls.has_hung

    @property
    def _made_up_count(self) -> int:
        """How many of the cases are made up."""
        return len(self.cases.patterns) - self.cases.real_count

    @property
    def tried(self) -> int:
        """How many cases were tried. Any after these were skipped."""
        return len(self._outcomes)

    @property
    def has_hung(self) -> bool:
        """Whether the scorer ran out of time on some pair."""
        return self._calls.has_hung

    def report(self) -> Report:
        """What to tell the learner. If the scorer failed, this traces it on one failing pair."""
        summary = self._summary()
        if not self.wrong:
            return Report(cases=self.tried, failures=0, summary=summary)
        (guess, answer), got, hint = self._simplest_failure()
        run = ScorerRun(self._function, guess, answer)
        if run.got != run.expected and not run.recording.was_stopped:
            got = run.outcome  # show the traced call, as a scorer with a memory may now differ
        marks = read_marks(got) if isinstance(got, str) else None
        expected = score(guess, answer)
        mistake = self._known_mistake(got, run)
        sentences = [*self._facts(got, run), reason(expected, marks), hint]
        if mistake:
            sentences.append(f"This is a known mistake: {mistake.name}. {mistake.advice}")
        words = f"for the guess {in_capitals(guess)} and the answer {in_capitals(answer)}"
        return Report(
            cases=self.tried,
            failures=len(self.wrong),
            summary=summary,
            guess=guess,
            answer=answer,
            expected_row=expected,
            got_row=Feedback(guess, marks) if marks else None,
            mistake=mistake.name if mistake else None,
            headline=f"❌ Not yet: {words}, {verdict(expected.marks, marks)}.",
            sentences=tuple(map(printable, filter(None, sentences))),
            printed=run.printed,
            trace=run.table(),
            footnote=(_how_to_step(self._function) if run.steps else "") + summary,
        )

    def _facts(self, got: CallResult, run: ScorerRun) -> list[str]:
        """Sentences on what happened on the failing pair, whose outcome was `got`."""
        sentences = [got.sentence] if isinstance(got, NoMarks) else []
        if run.agrees_with(got):
            sentences += findings_in(run).sentences
        if self._has_a_memory:
            sentences.append("It gives different results when it is asked the same thing twice.")
            sentences += leftover_collections(run)
        return sentences

    def _summary(self) -> str:
        """A sentence on how many pairs were right or wrong, or on why the check stopped early."""
        tried = self.tried
        real = self.cases.real_count
        kinds = self._made_up_count
        if not self.wrong and not kinds:
            return f"✅ Correct on all {real:,} pairs of real words. It refuses made-up words."
        if not self.wrong:
            return (
                f"✅ Correct on all {kinds:,} kinds of five-letter pair, "
                f"and on {real:,} pairs of real words."
            )
        if self.has_hung:
            return "It does not finish on one pair, so the check stopped there."
        if self._has_a_memory:
            return f"Its results changed when {tried} pairs were tried again, so the check stopped."
        if tried < real:
            return f"It gives no pattern for any of the first {_FIRST_PAIRS} pairs."
        wrong_real = len([number for number in self.wrong if number < real])
        sentence = f"It is wrong on {wrong_real:,} of {real:,} pairs of real words"
        if kinds:
            sentence += f", and on {len(self.wrong) - wrong_real:,} of the {kinds:,} kinds of pair"
        return f"{sentence}."

    def _simplest_failure(self) -> _Failure:
        """The failing pair to show: the simplest one, in real words if any can be found.

        If the check stopped early, it is the pair that hung, or else the first that failed.
        """
        cases = self.cases
        if self.has_hung:
            return self._failure_at(self.wrong[-1])
        if self.tried < len(cases.patterns):
            return self._failure_at(self.wrong[0])
        wrong = sorted(self.wrong, key=lambda number: complexity(cases.pair(number)))
        real = [number for number in wrong if number < cases.real_count]
        made_up = [number for number in wrong if number >= cases.real_count]
        if failure := self._simpler_real_failure(real, made_up):
            return failure
        if not real:
            hint = "It is right on the real words that were tried, and wrong on some made-up ones."
            return self._failure_at(made_up[0], hint)
        if self._made_up_count and not made_up:
            hint = "It passes every kind of pair, so it must treat some letters or words specially."
            return self._failure_at(real[0], hint)
        return self._failure_at(real[0])

    def _failure_at(self, number: int, hint: str = "") -> _Failure:
        """The failure of the case that has this number."""
        return _Failure(self.cases.pair(number), self._outcomes[number], hint)

    def _simpler_real_failure(self, real: list[int], made_up: list[int]) -> _Failure | None:
        """A failure on new real words that is simpler than any real case's, or None.

        `real` and `made_up` are the numbers of the failing cases, simplest first. The scorer is
        called on at most _MOST_LOOKALIKES real pairs, which have the shapes of made-up failures.
        """
        simpler = [self.cases.pair(number) for number in made_up]
        if real:
            limit = complexity(self.cases.pair(real[0]))
            simpler = list(takewhile(lambda pair: complexity(pair) < limit, simpler))
        if not simpler:
            return None
        for guess, answer in islice(in_real_words(simpler), _MOST_LOOKALIKES):
            outcomes = self._calls.run([guess], [answer])
            if outcomes and outcomes[0] != pattern_of(guess, answer):
                return _Failure((guess, answer), outcomes[0])
        return None

    def _known_mistake(self, got: CallResult, run: ScorerRun) -> Mistake | None:
        """The known mistake that the scorer has surely made, or None.

        `got` is the outcome on the failing pair. If it is a pattern, the marks on every case must
        match a faulty scorer's. Otherwise its `sign`, a label for the kind of failure, is looked up
        in mistakes.toml. Two signs are given only here: "a memory" and "None at times".
        """
        if self._has_a_memory:
            # The mistake is to keep the marks between calls, so the trace must show that the call
            # began with some. If there is no trace, that is assumed.
            began_with_marks = bool(run.marks.history[0])
            return mistake_with_sign("a memory") if began_with_marks or not run.steps else None
        if isinstance(got, str):
            return mistake_behaving_like(self.cases, self._outcomes)
        if got.sign != "None":
            return mistake_with_sign(got.sign)
        if run.ended_at_a_return:  # it returned None, but no `return` is missing
            return None
        is_always_none = all(each == got for each in self._outcomes)
        return mistake_with_sign("None" if is_always_none else "None at times")


def _how_to_step(function: Scorer) -> str:
    """A sentence on how to step through a scorer, or "" if it has no name to call it by."""
    name = getattr(function, "__name__", "")
    if not name.isidentifier():
        return ""
    return f"To step through it, run `ww.ScoringLesson(scorer={name})`. "


def _comparable(outcomes: list[CallResult]) -> list[str]:
    """The outcomes as text, without the details of an error that may differ from call to call.

    >>> _comparable(["--Y-G", NoMarks("It returned <zip at 0x7f3a5c>. Return marks.")])
    ['--Y-G', 'It returned <zip at ']
    >>> _comparable([NoMarks("It raised KeyError at line 3, `pool[x]`: 'e'.")])
    ["It raised KeyError : 'e'."]
    """
    return [
        outcome if isinstance(outcome, str) else _VARYING_DETAILS.sub("", outcome.sentence)
        for outcome in outcomes
    ]


def _worse_outcomes(
    first_run: list[CallResult], second_run: list[CallResult], patterns: list[str]
) -> list[CallResult]:
    """For each case, the first run's outcome if that is wrong, and otherwise the second run's."""
    return [
        second if first == right else first
        for first, second, right in zip(first_run, second_run, patterns, strict=False)
    ]
