"""A scorer with a switch for each place where a learner can go wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wordle_widget.rules.feedback import Mark

Word = Sequence[str]
Taking = Literal["one", "none", "all", "its own place", "the last"]
EVERY_TILE = (0, 1, 2, 3, 4)


def naive(guess: Word, answer: Word) -> list[Mark]:
    """Right place, or else anywhere in the word."""
    return [
        Mark.CORRECT if mine == theirs else Mark.PRESENT if mine in answer else Mark.ABSENT
        for mine, theirs in zip(guess, answer, strict=True)
    ]


@dataclass(frozen=True)
class FaultyScorer:
    """With the defaults, it is right."""

    order: Literal["greens first", "one pass", "yellows first"] = "greens first"
    pool_is: Literal["answer", "guess", "set", "set of the rest", "greens"] = "answer"
    green_needs: str = "place"  # one of the tests in try_green
    green_takes: Taking = "one"
    green_tiles: Sequence[int] = EVERY_TILE
    yellow_needs: str = "pool"  # one of the tests in _has_a_match
    yellow_takes: Taking = "one"
    yellow_tiles: Sequence[int] = EVERY_TILE
    yellow_goes_to: Literal["tile", "place in answer", "first in guess"] = "tile"
    on_a_green: Literal["skip", "yellow", "take again", "grey"] = "skip"
    has_else: bool = False
    stops_at: str = ""  # the colour at which the second pass ends
    must_remove: bool = False  # as list.remove does, it raises if the letter has gone
    colours: str = "-YG"
    swaps_words: bool = False
    appends: bool = False  # each pass adds its marks to the end

    def __call__(self, guess: str, answer: str) -> str:
        if self.swaps_words:
            guess, answer = answer, guess
        row = _Marking(self, guess, answer)
        greens = [(row.try_green, at) for at in self.green_tiles]
        yellows = [(row.try_yellow, at) for at in self.yellow_tiles]
        steps = yellows + greens if self.order == "yellows first" else greens + yellows
        if self.order == "one pass":
            steps.sort(key=lambda step: step[1])
        for step, at in steps:
            step(at)
        if self.appends:
            row.marks.sort(key=lambda mark: mark != "G")
        return "".join(self.colours["-YG".index(mark)] for mark in row.marks)


class _Marking:
    def __init__(self, scorer: FaultyScorer, guess: str, answer: str) -> None:
        self._scorer, self._guess, self._answer = scorer, guess, answer
        self.marks, self._has_stopped = ["-"] * len(guess), False
        pairs = list(zip(guess, answer, strict=True))
        rest = "".join(" " if mine == theirs else theirs for mine, theirs in pairs)
        self._pool = list(guess if scorer.pool_is == "guess" else answer)
        if scorer.pool_is in ("set", "set of the rest"):
            letters = answer if scorer.pool_is == "set" else rest
            self._pool = [x if letters.index(x) == at else " " for at, x in enumerate(letters)]
        if scorer.pool_is == "greens":
            self._pool = [theirs if mine == theirs else " " for mine, theirs in pairs]

    def try_green(self, at: int) -> None:
        scorer, letter = self._scorer, self._guess[at]
        is_in_place, first = letter == self._answer[at], self._guess.index(letter)
        is_green = {
            "place": is_in_place,
            "pool": is_in_place and letter in self._pool,
            "place in pool": letter == self._pool[at],
            "first copy": self._answer.find(letter) == at,
            "first in guess": letter == self._answer[first],
            "first of both": self._answer.find(letter) == first,
        }[scorer.green_needs]
        if is_green:
            self.marks[at] = "G"
            if scorer.pool_is not in ("set of the rest", "greens"):
                self._take(at, scorer.green_takes, at if self._pool[at] == letter else None)

    def try_yellow(self, at: int) -> None:
        scorer, was_green = self._scorer, self.marks[at] == "G"
        if self._has_stopped:
            return
        is_found = self._has_a_match(at)
        if is_found and (not was_green or scorer.on_a_green in ("yellow", "take again")):
            if not was_green or scorer.on_a_green == "yellow":
                self.marks[self._place_for_yellow(at)] = "Y"
            self._take(at, scorer.yellow_takes, None)
        elif scorer.has_else or (was_green and scorer.on_a_green == "grey" and not is_found):
            self.marks[at] = "-"
        self._has_stopped = self.marks[at] == scorer.stops_at

    def _has_a_match(self, at: int) -> bool:
        guess, answer, letter = self._guess, self._answer, self._guess[at]
        if self._scorer.yellow_needs == "pool":
            return letter in self._pool
        greens = [x for x, mark in zip(guess, self.marks, strict=True) if mark == "G"]
        return {
            "one too many": letter in answer
            and self._yellows(letter) + greens.count(letter) <= answer.count(letter),
            "answer": letter in answer,
            "count": guess.count(letter) <= answer.count(letter),
            "one copy": letter in answer and guess.index(letter) == at,
            "no green": letter in answer and letter not in greens,
            "further on": letter in self._pool[at:],
            "nothing": letter not in self._pool,
            "anything": True,
            "or": self.marks[at] != "G" or letter in self._pool,
            "not the first": letter in self._pool[1:] and letter != self._pool[0],
            "first copy": letter in self._pool and self.marks[guess.index(letter)] != "G",
            "not place 0": answer.find(letter) > 0,
            "the last left": [letter] == [x for x in self._pool if x != " "][-1:],
            "the last place": letter == self._pool[-1],
            "any tile": not set(guess).isdisjoint(self._pool),
            "the last": letter == answer[-1],
            "the first": letter == answer[0],
            "within the pool": letter in self._pool and at < len(guess) - len(greens),
        }[self._scorer.yellow_needs]

    def _yellows(self, letter: str) -> int:
        return sum(
            x == letter and mark == "Y" for x, mark in zip(self._guess, self.marks, strict=True)
        )

    def _place_for_yellow(self, at: int) -> int:
        letter = self._guess[at]
        if self._scorer.yellow_goes_to == "place in answer" and letter in self._pool:
            return self._pool.index(letter)
        return self._guess.index(letter) if self._scorer.yellow_goes_to == "first in guess" else at

    def _take(self, at: int, taking: Taking, place: int | None) -> None:
        copies = [index for index, x in enumerate(self._pool) if x == self._guess[at]]
        if not copies and self._scorer.must_remove and taking != "none":
            raise ValueError("list.remove(x): x not in list")
        left = [index for index, x in enumerate(self._pool) if x != " "]
        one = copies[:1] if place is None else [place]
        taken = {
            "one": one,
            "none": [],
            "all": copies,
            "its own place": [at],
            "the last": left[-1:],
        }
        for index in taken[taking]:
            self._pool[index] = " "
