"""The lessons' exercises, with the tests that their notebooks show. A test keeps the two alike."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.position import Position
from wordle_widget.rules.scoring import score
from wordle_widget.teaching.exercise_check import Test, check
from wordle_widget.teaching.faulty_scorers import naive
from wordle_widget.words.word_list import WordList

Names = Mapping[str, Any]  # what a pupil's file defines


class Tested(NamedTuple):
    """An exercise that is a function."""

    name: str
    tests: Sequence[Test]

    def fault(self, names: Names) -> str:
        """What the pupil's own test says, or nothing if it passes."""
        if not callable(names.get(self.name)):
            return f"❌ Not yet: there is no function named `{self.name}`."
        outcome = check(names[self.name], self.tests)
        return "" if outcome.ok else outcome.summary


class Filled(NamedTuple):
    """An exercise whose answer is two strings."""

    name: str
    variables: tuple[str, str]
    are_right: Callable[[str, str], bool]

    def fault(self, names: Names) -> str:
        first, second = (str(names.get(each, "")).strip().lower() for each in self.variables)
        advice = "❌ Not yet: look again at `{}` and `{}`.".format(*self.variables)
        return "" if self.are_right(first, second) else advice


class Scorer(NamedTuple):
    """The exercise that the checker marks."""

    name: str


Exercise = Tested | Filled | Scorer


def exercises_of(lesson: str) -> Sequence[Exercise]:
    lessons = {"teach": _teach, "bots": _bots}
    if not isinstance(lesson, str) or lesson not in lessons:
        raise ValueError(f"lesson must be 'teach' or 'bots', not {lesson!r}")
    return lessons[lesson]()


def _fools_the_naive_scorer(guess: str, answer: str) -> bool:
    if not (len(guess) == len(answer) == 5 and (guess + answer).isalpha()):
        return False
    return list(naive(guess, answer)).count(Mark.PRESENT) > score(guess, answer).pattern.count("Y")


def _are_both_ways(first: str, second: str) -> bool:
    right = score("alarm", "drama").pattern, score("drama", "alarm").pattern
    return (first.upper(), second.upper()) == right


@cache
def _teach() -> Sequence[Exercise]:
    misses = ["--Y--"] * 5
    valid = [("crane", True), ("cat", False), ("xxxxx", False), ("vali*", False), ("CRANE", True)]
    grey = ("moist", "crane", "-----")
    return (
        Tested("is_valid", valid),
        Tested("greens", [grey, ("crate", "crane", "GGG-G"), ("crane", "crane", "GGGGG")]),
        Tested("naive", [grey, ("react", "crane", "YYGY-"), ("least", "stale", "YYGYY")]),
        Filled("counterexample", ("my_guess", "my_answer"), _fools_the_naive_scorer),
        Scorer("my_score"),
        Filled("symmetry", ("alarm_against_drama", "drama_against_alarm"), _are_both_ways),
        Tested(
            "status",
            [
                (misses, "playing"),
                (["GGGGG"], "won"),
                ([*misses, "GGGG-"], "lost"),
                ([*misses, "GGGGG"], "won"),
            ],
        ),
        Tested(
            "bits",
            [([8], 0), ([4, 4], 1), ([2, 2, 2, 2], 2), ([7, 1], 0.54), ([4, 1, 1, 1, 1], 2)],
        ),
    )


@cache
def _bots() -> Sequence[Exercise]:
    rhymes = ["bound", "found", "hound", "mound", "pound", "round", "sound", "wound"]
    start = Position(WordList(rhymes, guesses=["crane", "morph", "swift"]))
    return (
        Tested(
            "still_fit",
            [
                (rhymes, "morph", "YG---", []),
                (rhymes, "morph", "GG---", ["mound"]),
                (rhymes, "morph", "-G---", ["bound", "found", "sound", "wound"]),
            ],
        ),
        Tested("lazy", [(start, "bound"), (start.after("bound", "-GGGG"), "found")]),
        Tested("group_sizes", [("bound", rhymes, [1, 7]), ("morph", rhymes, [1, 1, 1, 1, 4])]),
        Tested("surprise", [(1 / 2, 1), (1 / 8, 3), (1, 0), (7 / 8, 0.19)]),
        Tested("entropy", [("morph", rhymes, 2), ("bound", rhymes, 0.54), ("bound", ["bound"], 0)]),
        Tested(
            "curious",
            [
                (start, "morph"),
                (start.after("morph", "-G---"), "swift"),
                (start.after("morph", "GG---"), "mound"),
            ],
        ),
    )
