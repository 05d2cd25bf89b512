"""`Solution`, a complete strategy: a guess for every position that following it can reach.

After the class come the helpers that save it, draw it, and build it from a search.
"""

import hashlib
import json
from collections import Counter
from operator import index
from typing import Any, Literal

from wordle_widget.display import html, svg
from wordle_widget.display.text import counted
from wordle_widget.engine.lexicon import pattern_marks
from wordle_widget.engine.search import Search
from wordle_widget.engine.space import Bound, Node
from wordle_widget.games.base import Board
from wordle_widget.games.game import Game, is_against_the_adversary, position_in_play
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.written_clues import Clues
from wordle_widget.solver.tree import (
    MAX_DEPTH,
    TOO_DEEP,
    Tree,
    game_lines,
    read_tree,
    room_to_recurse,
    tree_lines,
)
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.support.json_formats import Document, Unreadable, envelope, reading
from wordle_widget.support.read_only import ReadOnlyDict
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

_JSON_VERSION = 1
_DEEPEST_DRAWN = 20
_NOT_THE_ADVERSARY = ". These figures are for a fixed answer, and not for the adversary"

Objective = Literal["mean", "worst"]


class Solution(HasInternalNames):
    """A whole strategy, as `solve` and `Solution.from_text` give it.

    Call it with a position to get its move there, so that it is a bot. In a cell it is a tree that
    opens on a click, down to 20 guesses.

    Attributes
    ----------
    position : Position
        Where it starts.
    guess : str
        What to play there.
    total, worst : int
        Guesses from there on: for all the answers together, and for the hardest.
    mean : float
        The same on average, by the answers' weights.
    distribution : dict
        For each number of guesses, how many answers take that many.
    by : str
        Its objective: "mean" or "worst".
    proven : bool
        Whether no strategy is better by that objective, given the first guess if one was fixed.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> start = ww.Position().after("crane", "---G-")
    >>> solution = ww.solve(start)
    >>> ww.benchmark(solution, start=start).total == solution.total
    True
    """

    _internal = ("as_found_for",)

    def __init__(
        self,
        position: Position,
        tree: Tree,
        *,
        proven: bool,
        by: Objective = "mean",
        remark: str = "",
    ) -> None:
        self.position = position
        self.proven = proven
        self.by = by
        self._tree = tree
        self._remark = remark  # added to the end of the summary
        self.guess = tree.guess
        self.__name__ = f"solution from {position.words.spelling(tree.guess)}"  # its name as a bot
        depths = dict(tree.depths())
        self.distribution = ReadOnlyDict(sorted(Counter(depths.values()).items()))
        self.total = sum(depths.values())
        self.mean = position.mean_of(depths)
        self.worst = max(depths.values())
        if self.worst > MAX_DEPTH:
            raise Refusal(TOO_DEEP)

    def after(self, clues: Clues) -> "Solution":
        """The rest of the strategy, once its first guess has had its colours.

        Parameters
        ----------
        clues : str or Feedback
            As for `Position.after`.

        Returns
        -------
        Solution
            From there on.

        Raises
        ------
        ValueError
            If no answer gives those clues, or they end the game.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.solve(ww.Position(ww.WordList(["cat", "cot"])), first="cat").after("G-G").guess
        'cot'
        """
        position = position_in_play(self.position.after(self.guess, clues))
        # The least worst case overall need not be the least in each branch.
        is_proven = self.proven and self.by == "mean"
        tree = self._tree_at(position)
        return Solution(position, tree, proven=is_proven, by=self.by, remark=self._remark)

    def as_found_for(
        self, asked: Position | Game | Board[Game], by: Objective, *, proven: bool
    ) -> "Solution":
        """A copy with the same moves, for the position and objective that `solve` was asked about.

        The search may have had other rules, such as a lower guess limit.
        """
        remark = _NOT_THE_ADVERSARY if is_against_the_adversary(asked) else ""
        return Solution(position_in_play(asked), self._tree, proven=proven, by=by, remark=remark)

    def __call__(self, position_or_game: Position | Game | Board[Game]) -> str:
        return self._tree_at(position_in_play(position_or_game)).guess

    def _tree_at(self, position: Position) -> Tree:
        """The part of the tree that starts at this position. A ValueError if it is not reached."""
        rows_at_start = len(self.position.history)
        if position.history[:rows_at_start] != self.position.history:
            raise ValueError(f"This solution starts from {self.position!r}")
        tree = self._tree
        for row in position.history[rows_at_start:]:
            if row.word != tree.guess:
                raise ValueError(f"This solution plays {tree.guess} where the game had {row.word}")
            branch = tree.after.get(row)
            if branch is None:
                advice = "Play it on its own list, as with start=solution.position"
                raise ValueError(f"No answer in this solution's word list gives {row}. {advice}")
            tree = branch
        return tree

    def to_text(self, format: Literal["tree", "games"] = "tree") -> str:
        """The strategy, with a line for each answer.

        Parameters
        ----------
        format : {"tree", "games"}
            The tree format of github.com/alex1770/wordle, or each game's words with commas between.

        Returns
        -------
        str
            What `from_text` reads.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.solve(ww.Position(ww.WordList(["cat", "cot"])), first="cat").to_text("games").split()
        ['cat,cot', 'cat']
        """
        if format not in ("tree", "games"):
            raise ValueError(f"format must be 'tree' or 'games', not {format!r}")
        turn = len(self.position.history) + 1
        lines = tree_lines(self._tree, turn) if format == "tree" else game_lines(self._tree)
        with room_to_recurse(self.worst):
            return "".join(f"{line}\n" for line in lines)

    @staticmethod
    def from_text(
        text: str,
        *,
        words: WordList | None = None,
        mode: str = "normal",
        max_guesses: int | None = 6,
    ) -> "Solution":
        r"""Read a strategy for a whole game, and check it by playing it.

        Parameters
        ----------
        text : str
            In either format of `to_text`, up to 50 million characters.
        words, mode, max_guesses : optional
            As for `Position`.

        Returns
        -------
        Solution
            It is not `proven`.

        Raises
        ------
        ValueError
            If a line cannot be played, which it names, or an answer has no line.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Solution.from_text("cat\ncat,cot", words=ww.WordList(["cat", "cot"])).total
        3
        """
        start = Position(words, mode=mode, max_guesses=max_guesses)
        return Solution(start, read_tree(text, start), proven=False)

    def to_json(self) -> str:
        """The strategy with its rules, to save.

        Returns
        -------
        str
            What `from_json` reads.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> '"proven": true' in ww.solve(ww.Position().after("crane", "-GG-G")).to_json()
        True
        """
        document = envelope("solution", _JSON_VERSION) | identity_of(self.position)
        document["proven"] = self.proven
        if self.by != "mean":
            document["by"] = self.by
        with room_to_recurse(self.worst):
            return json.dumps(document | {"tree": _tree_to_json(self._tree)}, ensure_ascii=False)

    @staticmethod
    def from_json(text: str, *, words: WordList | None = None) -> "Solution":
        """Read what `to_json` wrote, and check it by playing it.

        Parameters
        ----------
        text : str
            The JSON.
        words : WordList, optional
            The list that it was made for.

        Returns
        -------
        Solution
            As it was saved.

        Raises
        ------
        ValueError
            If the text is damaged, or was made for another list.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> saved = ww.solve(ww.Position().after("crane", "-GG-G")).to_json()
        >>> ww.Solution.from_json(saved).proven
        True
        """
        words = Rules(words).words
        with (
            room_to_recurse(len(words.answers)),
            reading(text, "solution", _JSON_VERSION) as document,
        ):
            if document["words"] != _fingerprint(words):
                raise Unreadable("it was made for another word list, so pass that one as words=")
            position = Position.under(Rules(words, document["mode"], document["max_guesses"]))
            for guess, clues in document["history"]:
                position = position.after(guess, clues)
            tree = _tree_from_json(document["tree"], position)
            by: Objective = "worst" if document.get("by") == "worst" else "mean"
            return Solution(position, tree, proven=document["proven"] is True, by=by)

    def to_svg(self, depth: int = 2) -> str:
        """A picture of the top of the tree, with the largest groups of each guess.

        Parameters
        ----------
        depth : int
            How many guesses to show with their colours, up to 20.

        Returns
        -------
        str
            A standalone SVG, to write to a file as UTF-8 or to show with `IPython.display.SVG`.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.solve(ww.Position().after("crane", "-GG-G")).to_svg(depth=1)[:4]
        '<svg'
        """
        if not 1 <= index(depth) <= _DEEPEST_DRAWN:
            raise ValueError(f"depth must be from 1 to {_DEEPEST_DRAWN}, not {depth}")
        words = self.position.words
        root = [html.Tile(words.alphabet.capital(x)) for x in split_letters(self.guess)]
        title = f"Solution: {self._summary()}"
        return svg.tree(root, _drawn_branches(self._tree, words, depth), title)

    def _summary(self) -> str:
        """One line with the first guess, the figures, and whether they are proven."""
        word = self.position.words.spelling(self.guess)
        figures = f"total {self.total:,}, mean {self.mean:.4f}, worst {self.worst}"
        proof = "proven optimal" if self.proven else "not proven optimal"
        objective = " for the worst case" if self.by == "worst" else ""
        return f"play {word}; {figures}, {proof}{objective}{self._remark}"

    def __repr__(self) -> str:
        return f"<Solution: {self._summary()}>"

    def _repr_html_(self) -> str:
        return html.tree(
            _drawn_branches(self._tree, self.position.words, _DEEPEST_DRAWN),
            f"Solution: {self._summary()}",
        )


def identity_of(position: Position) -> Document:
    """The words, rules and rows of a position as JSON data, to say what a saved result is for."""
    return {
        "words": _fingerprint(position.words),
        "mode": position.mode.value,
        "max_guesses": position.max_guesses,
        "history": [[row.word, row.pattern] for row in position.history],
    }


def _fingerprint(words: WordList) -> str:
    """A short hash of a list's answers, guesses and weights, whatever their order."""
    weights = [sorted(words.weights.items())] if words.weights else []
    text = json.dumps([sorted(words.answers), sorted(words.guesses), *weights])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _tree_to_json(tree: Tree) -> dict[str, Any]:
    """A tree as nested dicts, keyed by pattern. Wins are left out."""
    after = {row.pattern: _tree_to_json(branch) for row, branch in tree.after.items() if branch}
    return {"guess": tree.guess, "after": after}


def _tree_from_json(saved: dict[str, Any], position: Position) -> Tree:
    """The tree that `_tree_to_json` saved, checked by playing it from this position."""
    after: dict[Feedback, Tree | None] = {}
    for outcome in position.outcomes(saved["guess"]):
        row = outcome.history[-1]
        is_won = outcome.status is Status.WON
        after[row] = None if is_won else _tree_from_json(saved["after"][row.pattern], outcome)
    return Tree(row.word, after)


def _drawn_branches(tree: Tree, words: WordList, depth: int) -> list[html.Branch]:
    """A tree's branches for HTML or SVG, down to `depth` guesses, those with most answers first."""
    sized = []
    for row, branch in tree.after.items():
        tiles, pattern = row.tiles(), row.pattern
        size = 0 if branch is None else len(list(branch.depths()))
        if branch is None:
            drawn = html.Branch(tiles, pattern, "solved")
        elif size == 1:
            drawn = html.Branch(tiles, pattern, f"leaves only {words.spelling(branch.guess)}")
        else:
            note = f"leaves {counted(size, 'word')}: play {words.spelling(branch.guess)}"
            below = _drawn_branches(branch, words, depth - 1) if depth > 1 else []
            drawn = html.Branch(tiles, pattern, note, below)
        sized.append((size, drawn))
    return [drawn for _, drawn in sorted(sized, key=lambda pair: -pair[0])]


def search_from(
    position: Position, search: Search, first: str | None
) -> tuple[Bound, Solution | None]:
    """Run a search, with `first` as the guess if it is given, and return its cost and solution.

    The solution is None if no strategy was found that always wins.
    """
    root, lexicon = search.space.root, search.space.lexicon
    with room_to_recurse(root.turns):
        found = search.best(root) if first is None else search.cost(root, lexicon.id_of(first))
        if found.guess is None:
            return found, None
        tree = _build_tree(search, root, found.guess, position.words.alphabet)
    return found, Solution(position, tree, proven=found.is_exact)


def _build_tree(search: Search, node: Node, guess: int | None, alphabet: Alphabet) -> Tree:
    """The tree that plays this guess at a node of the search, and the best guess at each below."""
    assert guess is not None  # a way to win from the root is one from each node below it
    lexicon, children = search.space.lexicon, search.space.children(node, guess)
    branches: dict[int, Tree | None] = {
        code: _build_tree(search, child, search.best(child).guess, alphabet)
        for code, child in children.items()
    }
    answers_left = sum(len(child.answers) for child in children.values())
    if answers_left < len(node.answers):  # the guess is itself one of the answers
        branches[lexicon.all_correct] = None
    word = lexicon.words[guess]
    after = {
        Feedback(word, pattern_marks(code, lexicon.length), alphabet): branch
        for code, branch in branches.items()
    }
    return Tree(word, after)
