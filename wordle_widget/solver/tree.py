"""A strategy's moves, as a tree."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from wordle_widget.display.text import counted
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.scoring import score
from wordle_widget.rules.written_clues import pasted_text

MAX_DEPTH = 1_000
TOO_DEEP = f"The strategy is too deep: the limit is {MAX_DEPTH:,} guesses"
_SHALLOW = 100


@dataclass(frozen=True)
class Tree:
    """A guess, and what follows each row that it can get. Nothing follows a win."""

    guess: str
    after: dict[Feedback, "Tree | None"]

    def depths(self) -> Iterator[tuple[str, int]]:
        """Each answer, with the guesses that it takes."""
        waiting = [(self, 1)]
        for tree, depth in waiting:
            for branch in tree.after.values():
                if branch is None:
                    yield tree.guess, depth
                else:
                    waiting.append((branch, depth + 1))


@contextmanager
def room_to_recurse(guesses: int) -> Iterator[None]:
    """With no guess limit, a family of rhymes makes a tree as deep as the family is large."""
    before = sys.getrecursionlimit()
    if is_deep := guesses > _SHALLOW:
        sys.setrecursionlimit(max(before, 1000 + 5 * min(guesses, MAX_DEPTH)))
    try:
        yield
    except RecursionError:
        raise Refusal(TOO_DEEP) from None
    finally:
        if is_deep:
            sys.setrecursionlimit(before)


# A tree as text: in the format of github.com/alex1770/wordle, or with a game on each line.


MAX_CHARACTERS = 50_000_000
_SEPARATORS = frozenset(',;"')
_CLUES = re.compile(r"(?i)([BGY]+)([1-9]\d{0,3})")  # and the guess's number


def tree_lines(tree: Tree, turn: int) -> Iterator[str]:
    """What a line shares with the one before it is left blank."""
    lead = f"{tree.guess} "
    for row in sorted(tree.after, key=_letters_for):
        start = f"{lead}{_letters_for(row)}{turn}"
        branch = tree.after[row]
        if branch is None:
            yield start
        else:
            for line in tree_lines(branch, turn + 1):
                yield f"{start} {line}"
                start = " " * len(start)
        lead = " " * len(lead)


def game_lines(tree: Tree) -> Iterator[str]:
    for row in sorted(tree.after, key=_letters_for):
        branch = tree.after[row]
        if branch is None:
            yield tree.guess
        else:
            yield from (f"{tree.guess},{line}" for line in game_lines(branch))


def _letters_for(row: Feedback) -> str:
    return row.pattern.replace("-", "B")


def read_tree(text: str, start: Position) -> Tree:
    """Either format. Each line is a game, and is played to check it."""
    lines = enumerate(pasted_text(text, MAX_CHARACTERS).splitlines(), 1)
    keys = start.words.alphabet.letters  # a sign that is a tile separates nothing
    part = re.compile(rf"[^\s{''.join(_SEPARATORS - keys)}]+")
    split = [(at, part.findall(x if "#" in keys else x.partition("#")[0])) for at, x in lines]
    filled = [(number, parts) for number, parts in split if parts]
    if not filled:
        raise Refusal("There is no strategy in this text")
    is_a_tree = any(map(_CLUES.fullmatch, filled[0][1]))
    games, moves = _Games(start), list[_Move]()
    for number, parts in filled:
        try:
            moves = _path(moves, parts) if is_a_tree else [_Move(word) for word in parts]
            games.add(number, moves)
        except Refusal as fault:
            raise Refusal(f"Line {number}: {fault}") from None
    return games.whole_tree()


class _Move(NamedTuple):
    word: str
    clues: str | None = None


def _path(above: list[_Move], parts: list[str]) -> list[_Move]:
    """A line's moves, with those that it shares with the line above. Their numbers tell which."""
    path, word = above.copy(), None
    for at, part in enumerate(parts):
        if not (clues := _CLUES.fullmatch(part)):
            if word or at == len(parts) - 1:
                raise Refusal(f"{(word or part)[:40]!r} has no clues, such as BBYBG1")
            word = part
            continue
        turn = int(clues[2])
        is_next = word is not None and turn == len(path) + 1
        if not (is_next or (at <= 1 and turn <= len(path))):
            raise Refusal(f"{part[:40]} does not follow on from the guesses before it")
        path[turn - 1 :] = [_Move(word or path[turn - 1].word, clues[1].upper())]
        word = None
    return path


@dataclass
class _Choice:
    tree: Tree
    line: int  # the first that made it
    outcomes: dict[Feedback, Position]


class _Games:
    def __init__(self, start: Position) -> None:
        self._start, self._answers = start, set(start.candidates)
        self._choices: dict[tuple[Feedback, ...], _Choice] = {}

    def add(self, line: int, moves: list[_Move]) -> None:
        if len(moves) > MAX_DEPTH:
            raise Refusal(TOO_DEEP)
        alphabet, position = self._start.words.alphabet, self._start
        if (answer := alphabet.normalise(moves[-1].word)) not in self._answers:
            raise Refusal(f"{answer[:40]!r} is not an answer. For another list, pass words=")
        for move in moves:
            if position.status is not Status.PLAYING:
                after = counted(len(position.history), "guess", "guesses")
                raise Refusal(f"the game is {position.status} after {after}, but the line goes on")
            choice = self._choice(position, move.word, line)
            row = score(choice.tree.guess, answer, language=alphabet)
            if move.clues not in (None, _letters_for(row)):
                raise Refusal(f"{row.word} gets {_letters_for(row)} for {answer}, not {move.clues}")
            position = choice.outcomes[row]
        choice.tree.after[row] = None

    def _choice(self, position: Position, word: str, line: int) -> _Choice:
        guess, rows = position.checked(word, failing="cannot be played"), position.history
        if rows not in self._choices:
            outcomes = {outcome.history[-1]: outcome for outcome in position.outcomes(guess)}
            self._choices[rows] = _Choice(Tree(guess, {}), line, outcomes)
            if rows:
                self._choices[rows[:-1]].tree.after[rows[-1]] = self._choices[rows].tree
        choice = self._choices[rows]
        if choice.tree.guess != guess:
            other = f"line {choice.line} plays {choice.tree.guess}"
            raise Refusal(f"it plays {guess} where {other}, though the clues are the same")
        return choice

    def whole_tree(self) -> Tree:
        tree = self._choices[()].tree
        if missing := sorted(self._answers - dict(tree.depths()).keys()):
            others = f", nor for {counted(len(missing) - 1, 'other answer')}" * bool(missing[1:])
            advice = "For another list, pass words="
            raise Refusal(f"There is no line for {missing[0]!r}{others}. {advice}")
        return tree
