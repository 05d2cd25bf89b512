"""The ways in which people get scoring wrong, each written out so that it can be recognised."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.scoring import mark_letters

Word = Sequence[str]
Marks = Sequence[Mark]
CORRECT, PRESENT, ABSENT = Mark.CORRECT, Mark.PRESENT, Mark.ABSENT


def naive(guess: Word, answer: Word) -> Marks:
    """Right place, or else anywhere in the word."""
    return [
        CORRECT if mine == theirs else PRESENT if mine in answer else ABSENT
        for mine, theirs in zip(guess, answer, strict=True)
    ]


def _greens(guess: Word, answer: Word) -> tuple[list[Mark], list[str]]:
    """A sound first pass: the marks so far, and the pool."""
    pairs = list(zip(guess, answer, strict=True))
    marks = [CORRECT if mine == theirs else ABSENT for mine, theirs in pairs]
    return marks, [theirs for mine, theirs in pairs if mine != theirs]


def _hand_out(
    guess: Word, marks: list[Mark], pool: list[str], *, spares_greens: bool = True
) -> Marks:
    for place, letter in enumerate(guess):
        if letter in pool and not (spares_greens and marks[place] is CORRECT):
            marks[place] = PRESENT
            pool.remove(letter)
    return marks


def _one_pass(guess: Word, answer: Word) -> Marks:
    marks, pool = [], list(answer)
    for mine, theirs in zip(guess, answer, strict=True):
        marks.append(CORRECT if mine == theirs else PRESENT if mine in pool else ABSENT)
        if mine in pool:
            pool.remove(mine)
    return marks


def _one_pass_that_crashes(guess: Word, answer: Word) -> Marks:
    """A green removes its letter from the pool, which raises if a yellow took it first."""
    marks, pool = _one_pass(guess, answer), list(answer)
    for letter, mark in zip(guess, marks, strict=True):
        if mark is not ABSENT:
            pool.remove(letter)
    return marks


def _one_pass_losing_the_green(guess: Word, answer: Word) -> Marks:
    """A letter is coloured only while copies are left, even in the right place."""
    marks = naive(guess, answer)
    return [
        marks[place] if guess[:place].count(letter) < answer.count(letter) else ABSENT
        for place, letter in enumerate(guess)
    ]


def _one_pass_crossing_out(guess: Word, answer: Word) -> Marks:
    """Used letters are blanked in the answer itself, which a later tile is then compared with."""
    marks, rest = [], list(answer)
    for place, letter in enumerate(guess):
        marks.append(CORRECT if letter == rest[place] else PRESENT if letter in rest else ABSENT)
        if letter in rest:
            rest[place if letter == rest[place] else rest.index(letter)] = ""
    return marks


def _greens_stay_in_pool(guess: Word, answer: Word) -> Marks:
    return _hand_out(guess, _greens(guess, answer)[0], list(answer))


def _yellows_stay_in_pool(guess: Word, answer: Word) -> Marks:
    marks, pool = _greens(guess, answer)
    return _hand_out(guess, marks, pool * len(guess))


def _green_overwritten(guess: Word, answer: Word) -> Marks:
    return _hand_out(guess, *_greens(guess, answer), spares_greens=False)


def _every_green_overwritten(guess: Word, answer: Word) -> Marks:
    return [PRESENT if letter in answer else ABSENT for letter in guess]


def _greens_wiped(guess: Word, answer: Word) -> Marks:
    return [ABSENT if mark is CORRECT else mark for mark in mark_letters(guess, answer)]


def _right_to_left(guess: Word, answer: Word) -> Marks:
    return mark_letters(guess[::-1], answer[::-1])[::-1]


def _one_yellow_per_letter(guess: Word, answer: Word) -> Marks:
    marks, pool = _greens(guess, answer)
    return _hand_out(guess, marks, list(set(pool)))


def _one_yellow_per_letter_of_the_answer(guess: Word, answer: Word) -> Marks:
    return _hand_out(guess, _greens(guess, answer)[0], list(set(answer)))


def _one_yellow_per_letter_with_no_green(guess: Word, answer: Word) -> Marks:
    marks, _ = _greens(guess, answer)
    green = {letter for letter, mark in zip(guess, marks, strict=True) if mark is CORRECT}
    return _hand_out(guess, marks, list(set(answer) - green))


class Mistake(NamedTuple):
    name: str
    advice: str
    scorers: tuple[Callable[[Word, Word], Marks], ...]


MISTAKES = (
    Mistake(
        "no counting of repeats",
        "A letter turns yellow whenever the answer contains it, however often it has been matched "
        "already. Keep a pool of the answer's unmatched letters, and take one out for each match.",
        (naive,),
    ),
    Mistake(
        "one pass",
        "An early yellow steals the letter that a later green needs. Mark all the greens first, "
        "and hand out yellows in a second pass.",
        (_one_pass, _one_pass_that_crashes, _one_pass_losing_the_green, _one_pass_crossing_out),
    ),
    Mistake(
        "greens not taken out of the pool",
        "A letter that made a tile green goes on to make another one yellow. Remove it from the "
        "pool in the first pass.",
        (_greens_stay_in_pool,),
    ),
    Mistake(
        "yellows not taken out of the pool",
        "There is no counting of repeats in the second pass, so one letter of the answer makes "
        "several tiles yellow. Remove it from the pool when a tile takes it.",
        (_yellows_stay_in_pool,),
    ),
    Mistake(
        "a green overwritten by yellow",
        "The search for yellows also visits tiles that are already green. Skip those.",
        (_green_overwritten, _every_green_overwritten),
    ),
    Mistake(
        "a green overwritten by grey",
        "The second pass greys every tile that it does not turn yellow. Leave the greens alone.",
        (_greens_wiped,),
    ),
    Mistake(
        "yellows given right to left",
        "The number of yellows is right, but they belong to the leftmost copies of the letter.",
        (_right_to_left,),
    ),
    Mistake(
        "only one yellow per letter",
        "An answer with two copies of a letter can colour two tiles. Count the copies: a set, or "
        "replace() with no count, forgets how many there are.",
        (
            _one_yellow_per_letter,
            _one_yellow_per_letter_of_the_answer,
            _one_yellow_per_letter_with_no_green,
        ),
    ),
    Mistake(
        "arguments swapped",
        "These are the marks for the answer's letters. The guess comes first: f(guess, answer).",
        (lambda guess, answer: mark_letters(answer, guess),),
    ),
    Mistake(
        "no yellows",
        "The greens are right. Now mark the letters that the answer has in another place.",
        (lambda guess, answer: _greens(guess, answer)[0],),
    ),
)
