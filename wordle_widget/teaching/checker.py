"""Testing a learner's scorer on every case there is."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import compress, islice, takewhile
from operator import ne

from wordle_widget.display.text import listed, printable
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.scoring import score
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.muted_console import muted
from wordle_widget.teaching.cases import (
    Cases,
    Pair,
    all_cases,
    complexity,
    in_real_words,
    pattern_of,
)
from wordle_widget.teaching.mistakes import Mistake, reproducing, with_sign
from wordle_widget.teaching.report import Report
from wordle_widget.teaching.scorer_calls import NoMarks, Outcome, Scorer, ScorerCalls
from wordle_widget.teaching.scorer_source import ScorerSource

_FIRST_LOOK = 200  # a function that gives no marks for any of these is spared the rest
_EVIDENCE = 1500  # so many failures, and so many other cases, must agree with a named mistake


def check_scorer(function: Scorer) -> Report:
    """Test a learner's scorer on every kind of five-letter pair, and name its mistake.

    A scorer that treats all letters alike sees only which of the ten letters are equal, and there
    are 115,975 ways for that to be. So for such a scorer, passing is a proof. About 10,000 pairs of
    real words look for one that does not treat letters alike.

    A function that gives no marks for the first 200 pairs, or other marks when asked again, is
    spared the rest. One that takes two seconds over a pair is stopped there.

    Parameters
    ----------
    function : function
        It takes the guess and the answer, in lower case. It may return marks in any form that
        `Position.after` takes, or a list of 0, 1 and 2. What it prints is discarded.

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
    if not callable(function):
        raise TypeError(
            f"Expected a function, not {type(function).__name__}: "
            "write check_scorer(my_scorer), without calling it"
        )
    with muted():
        return Check(function, all_cases()).report()


class Check:
    def __init__(self, function: Scorer, cases: Cases) -> None:
        self._function, self._calls, self._cases = function, ScorerCalls(function), cases
        guesses, answers = cases.guesses[:_FIRST_LOOK], cases.answers[:_FIRST_LOOK]
        self._outcomes = outcomes = self._calls.run(guesses, answers)
        again = self._calls.run(guesses, answers)
        self._has_a_memory = not self._calls.has_hung and _gist(again) != _gist(outcomes)
        if self._has_a_memory:  # it may grow slower with each call, so it is spared the rest too
            trios = zip(outcomes, again, cases.patterns, strict=False)
            outcomes[:] = [second if first == right else first for first, second, right in trios]
        elif self._calls.has_hung:
            self._outcomes = outcomes = again or outcomes
        elif any(isinstance(each, str) for each in outcomes):
            outcomes += self._calls.run(cases.guesses[_FIRST_LOOK:], cases.answers[_FIRST_LOOK:])
        self.wrong = list(compress(range(len(outcomes)), map(ne, outcomes, cases.patterns)))

    @property
    def tried(self) -> int:
        """The cases after these were skipped."""
        return len(self._outcomes)

    @property
    def has_hung(self) -> bool:
        return self._calls.has_hung

    def report(self) -> Report:
        report = Report(self.tried, len(self.wrong), self._summary())
        if not self.wrong:
            return report
        (guess, answer), got, hint = self._simplest_failure()
        source = ScorerSource(self._function)
        mistakes = source.borne_out(self._mistakes(got))
        sentences = [got.sentence] if isinstance(got, NoMarks) else []
        sentences += source.idle_lines()
        if mistakes:
            count = "known mistakes" if mistakes[1:] else "a known mistake"
            sentences.append(f"This matches {count}: {listed([each.name for each in mistakes])}.")
            sentences += [each.advice for each in mistakes]
        elif not sentences:
            advice = f"Compare your steps with ww.explain({guess!r}, {answer!r})."
            sentences.append(
                f"This matches no known mistake. {_contrast(got, guess, answer)} {advice}"
            )
        return replace(
            report,
            guess=guess,
            answer=answer,
            expected_row=score(guess, answer),
            got_row=Feedback(guess, read_marks(got)) if isinstance(got, str) else None,
            mistake=mistakes[0].name if mistakes else None,
            diagnosis=printable(" ".join(sentences) + hint),
        )

    def _summary(self) -> str:
        tried, real = self.tried, self._cases.real_count
        kinds = len(self._cases.patterns) - real
        if not self.wrong:
            return (
                f"✅ Correct on all {kinds:,} kinds of five-letter pair, "
                f"and on {real:,} pairs of real words."
            )
        if self._calls.has_hung:
            return "❌ Not yet: it does not finish on one pair, so the check stopped there."
        if self._has_a_memory:
            return "❌ Not yet: it gives different results when it is asked the same thing twice."
        if tried < real:
            return f"❌ Not yet: no marks for any of the first {_FIRST_LOOK} pairs."
        wrong_real = sum(number < real for number in self.wrong)
        wrong_kinds = len(self.wrong) - wrong_real
        return (
            f"❌ Not yet: wrong on {wrong_kinds:,} of the {kinds:,} kinds of pair "
            f"({wrong_kinds / kinds:.1%}), and on {wrong_real:,} of "
            f"{real:,} pairs of real words ({wrong_real / real:.1%})."
        )

    def _simplest_failure(self) -> tuple[Pair, Outcome, str]:
        """In real words if there is one, and with a hint if only one sort of pair fails."""
        cases, outcomes = self._cases, self._outcomes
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
            hint = " It fails only on made-up words, but a scorer should work without a dictionary."
            return cases.pair(number := simplest(kinds)[0]), outcomes[number], hint
        hint = " It passes every kind of pair, so it must treat some letters or words specially."
        return *examples[0], "" if kinds else hint

    def _mistakes(self, example: Outcome) -> list[Mistake]:
        if self._has_a_memory:
            return with_sign("a memory")
        outcomes = self._outcomes
        faults = [x for x in map(outcomes.__getitem__, self.wrong) if isinstance(x, NoMarks)]
        fault = example if isinstance(example, NoMarks) else next(iter(faults), None)
        if fault is None or (fault.sign == "not in a list" and len(outcomes) > _FIRST_LOOK):
            numbers = [*_spread(self.wrong), *_spread(range(len(outcomes)))]
            found = reproducing([(self._cases.pair(at), outcomes[at]) for at in numbers])
            if found or fault is None:
                return found
        if fault.sign == "None" and any(each != fault for each in outcomes):
            return with_sign("None at times")
        if fault.sign == "one mark" and any(x.sign != fault.sign for x in faults):
            return with_sign("too few marks")
        return with_sign(fault.sign)


def _contrast(got: Outcome, guess: str, answer: str) -> str:
    pairs = list(zip(str(got), pattern_of(guess, answer), strict=True))
    place = next(at for at, (mine, right) in enumerate(pairs) if mine != right)
    mine, right = ({"G": "green", "Y": "yellow", "-": "grey"}[mark] for mark in pairs[place])
    return f"Tile {place + 1} is {mine}, but should be {right}."


def _spread(numbers: Sequence[int]) -> Sequence[int]:
    return numbers[:: len(numbers) // _EVIDENCE + 1]


def _gist(outcomes: list[Outcome]) -> list[str]:
    """An address in memory differs from call to call, and so may the line that Python blames."""
    varying = re.compile(r"0x.*|at line \d+(, `.*`)?")
    return [each if isinstance(each, str) else varying.sub("", each.sentence) for each in outcomes]
