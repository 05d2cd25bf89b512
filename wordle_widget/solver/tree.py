"""A strategy's moves as a tree, and writing and reading that tree as text.

There are two text formats, each with a line for every answer. The tree format is that of
github.com/alex1770/wordle. Each guess is followed by its clues, with B for grey, and its number in
the game. What a line shares with the one above is left blank:

    cat GBG1 cot GGG2
        GGG1

The games format has the words of each game: here `cat,cot` and `cat`.
"""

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
MAX_CHARACTERS = 50_000_000

_SHALLOW = 100  # a tree of up to this many guesses needs no higher recursion limit
_USUAL_RECURSION_LIMIT = 1_000
_FRAMES_PER_GUESS = 5
_SEPARATORS = frozenset(',;"')
_CLUES = re.compile(r"(?i)(?P<colours>[BGY]+)(?P<turn>[1-9]\d{0,3})")  # such as BBYBG1
_LONGEST_QUOTE = 40  # characters of the text that an error repeats


@dataclass(frozen=True)
class Tree:
    """A guess, and the tree that follows each row of colours that it can get, or None for a win."""

    guess: str
    after: dict[Feedback, "Tree | None"]

    def depths(self) -> Iterator[tuple[str, int]]:
        """Each answer, with the number of guesses that it takes."""
        waiting = [(self, 1)]
        for tree, depth in waiting:  # the list grows as it is read, so nothing recurses
            for branch in tree.after.values():
                if branch is None:
                    yield tree.guess, depth
                else:
                    waiting.append((branch, depth + 1))


@contextmanager
def room_to_recurse(guesses: int) -> Iterator[None]:
    """Raise Python's recursion limit within the block, enough for a tree this many guesses deep.

    With no guess limit, a family of rhymes makes a tree as deep as the family is large. If the
    limit is still reached, the error becomes a `Refusal`.
    """
    before = sys.getrecursionlimit()
    if is_deep := guesses > _SHALLOW:
        needed = _USUAL_RECURSION_LIMIT + _FRAMES_PER_GUESS * min(guesses, MAX_DEPTH)
        sys.setrecursionlimit(max(before, needed))
    try:
        yield
    except RecursionError:
        raise Refusal(TOO_DEEP) from None
    finally:
        if is_deep:
            sys.setrecursionlimit(before)


# Writing a tree as text.


def tree_lines(tree: Tree, turn: int) -> Iterator[str]:
    """The lines of the tree format, in which this tree's first guess has the number `turn`."""
    lead = f"{tree.guess} "
    for row in sorted(tree.after, key=_clue_letters):
        start = f"{lead}{_clue_letters(row)}{turn}"
        branch = tree.after[row]
        if branch is None:
            yield start
        else:
            for line in tree_lines(branch, turn + 1):
                yield f"{start} {line}"
                start = " " * len(start)
        lead = " " * len(lead)


def game_lines(tree: Tree) -> Iterator[str]:
    """The lines of the games format: each answer's guesses, with commas between."""
    for row in sorted(tree.after, key=_clue_letters):
        branch = tree.after[row]
        if branch is None:
            yield tree.guess
        else:
            yield from (f"{tree.guess},{line}" for line in game_lines(branch))


def _clue_letters(row: Feedback) -> str:
    """A row's colours as the tree format writes them, such as BBYBG."""
    return row.pattern.replace("-", "B")


# Reading a tree from text.


def read_tree(text: str, start: Position) -> Tree:
    """Read a strategy in either format, and check it by playing each line from `start`."""
    lines = _split_lines(text, start.words.alphabet.letters)
    if not lines:
        raise Refusal("There is no strategy in this text")
    _, first_parts = lines[0]
    is_tree_format = any(map(_CLUES.fullmatch, first_parts))
    builder = _TreeBuilder(start)
    moves: list[_Move] = []
    for number, parts in lines:
        try:
            if is_tree_format:
                moves = _moves_in_tree_line(moves, parts)
            else:
                moves = [_Move(word) for word in parts]
            builder.add_game(number, moves)
        except Refusal as fault:
            raise Refusal(f"Line {number}: {fault}") from None
    return builder.whole_tree()


def _split_lines(text: str, letters: frozenset[str]) -> list[tuple[int, list[str]]]:
    """Each line's number with its words and clues, leaving out blank lines and # comments.

    A sign that is one of the alphabet's `letters` neither separates words nor starts a comment.
    """
    separators = "".join(_SEPARATORS - letters)
    word_or_clues = re.compile(rf"[^\s{separators}]+")  # "crane" or "BBYBG1"
    lines = []
    for number, line in enumerate(pasted_text(text, MAX_CHARACTERS).splitlines(), 1):
        content = line if "#" in letters else line.partition("#")[0]
        if parts := word_or_clues.findall(content):
            lines.append((number, parts))
    return lines


class _Move(NamedTuple):
    """A guess as the text gives it, with its clue letters if the format has them."""

    word: str
    clues: str | None = None


def _moves_in_tree_line(above: list[_Move], parts: list[str]) -> list[_Move]:
    """All the moves of a line in the tree format, with those that it shares with the line above.

    The number after its first clues tells how many of the moves `above` it shares.
    """
    moves = above.copy()
    word = None  # a guess that is waiting for its clues
    for at, part in enumerate(parts):
        if not (clues := _CLUES.fullmatch(part)):
            if word or at == len(parts) - 1:
                raise Refusal(f"{(word or part)[:_LONGEST_QUOTE]!r} has no clues, such as BBYBG1")
            word = part
            continue
        turn = int(clues["turn"])
        is_next_move = word is not None and turn == len(moves) + 1
        # Only a line's first clues, with or without their word, may go back to an earlier turn.
        is_new_branch = at <= 1 and turn <= len(moves)
        if not (is_next_move or is_new_branch):
            raise Refusal(f"{part[:_LONGEST_QUOTE]} does not follow on from the guesses before it")
        guess = word or moves[turn - 1].word
        moves[turn - 1 :] = [_Move(guess, clues["colours"].upper())]
        word = None
    return moves


@dataclass
class _Choice:
    """The guess that the text plays in one position, and the position after each of its rows."""

    tree: Tree
    line: int  # the number of the first line that played it
    outcomes: dict[Feedback, Position]


class _TreeBuilder:
    """Builds a tree from games, checking that they are legal and agree with each other."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._answers = set(start.candidates)
        self._choices: dict[tuple[Feedback, ...], _Choice] = {}  # by the rows played before each

    def add_game(self, line: int, moves: list[_Move]) -> None:
        """Play one line's moves, taking its last word as the answer, and add them to the tree."""
        if len(moves) > MAX_DEPTH:
            raise Refusal(TOO_DEEP)
        alphabet = self._start.words.alphabet
        position = self._start
        if (answer := alphabet.normalise(moves[-1].word)) not in self._answers:
            quoted = answer[:_LONGEST_QUOTE]
            raise Refusal(f"{quoted!r} is not an answer. For another list, pass words=")
        for move in moves:
            if position.status is not Status.PLAYING:
                after = counted(len(position.history), "guess", "guesses")
                raise Refusal(f"the game is {position.status} after {after}, but the line goes on")
            choice = self._choice(position, move.word, line)
            row = score(choice.tree.guess, answer, language=alphabet)
            clues = _clue_letters(row)
            if move.clues not in (None, clues):
                raise Refusal(f"{row.word} gets {clues} for {answer}, not {move.clues}")
            position = choice.outcomes[row]
        choice.tree.after[row] = None  # the last move is the win

    def _choice(self, position: Position, word: str, line: int) -> _Choice:
        """The choice at this position, added if it is new. Refuses a second, different guess."""
        guess = position.checked(word, failing="cannot be played")
        rows = position.history
        if rows not in self._choices:
            outcomes = {outcome.history[-1]: outcome for outcome in position.outcomes(guess)}
            self._choices[rows] = _Choice(Tree(guess, {}), line, outcomes)
            if rows:
                parent = self._choices[rows[:-1]]
                parent.tree.after[rows[-1]] = self._choices[rows].tree
        choice = self._choices[rows]
        if choice.tree.guess != guess:
            other = f"line {choice.line} plays {choice.tree.guess}"
            raise Refusal(f"it plays {guess} where {other}, though the clues are the same")
        return choice

    def whole_tree(self) -> Tree:
        """The finished tree. Raises a `Refusal` if some answer has no line."""
        tree = self._choices[()].tree
        if missing := sorted(self._answers - dict(tree.depths()).keys()):
            others = ""
            if len(missing) > 1:
                others = f", nor for {counted(len(missing) - 1, 'other answer')}"
            advice = "For another list, pass words="
            raise Refusal(f"There is no line for {missing[0]!r}{others}. {advice}")
        return tree
