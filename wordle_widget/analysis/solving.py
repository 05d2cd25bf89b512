"""The strategy with the fewest total guesses."""

from wordle_widget.analysis.solution import Solution, Tree
from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import counted
from wordle_widget.engine.lexicon import pattern_marks
from wordle_widget.engine.search import Limit, Search
from wordle_widget.engine.space import Node
from wordle_widget.engine.weighted_space import space_of
from wordle_widget.rules.errors import checked_count
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.position import Position
from wordle_widget.words.alphabet import Alphabet


class NoStrategy(ValueError):
    """No strategy, or none within the breadth searched, finds every answer in time."""


def solve(
    position_or_game: Position | Game, *, first: str | None = None, breadth: int | None = None
) -> Solution:
    """The strategy that finds every possible answer in time, with the fewest guesses in total.

    `first` fixes the next guess. `breadth=k` tries only the k most promising guesses in each
    position, which is much faster but seldom a proof. With neither, a full list is a long job.

    >>> solve(Position().after("crane", "-GG-G")).proven
    True
    """
    position = position_in_play(position_or_game)
    breadth = checked_count("breadth", breadth)
    opener = None if first is None else position.checked(first)
    # A list that accepts any letters may not have the opener.
    space = space_of(
        position.with_rules(words=position.words.with_guesses([opener] if opener else []))
    )
    root, lexicon = space.root, space.lexicon
    with progress_bar("Solving", 0, "guess" if opener is None else "group") as progress:
        search = Search(space, Limit(breadth), progress)
        found = search.best(root) if opener is None else search.cost(root, lexicon.id_of(opener))
        if found.guess is None:
            raise NoStrategy(_why_not(position, opener, None if found.is_exact else breadth))
        tree = _grow(search, root, found.guess, position.words.alphabet)
    return Solution(position, tree, proven=found.is_exact)


def _grow(search: Search, node: Node, guess: int | None, alphabet: Alphabet) -> Tree:
    """Write out what the search has found."""
    assert guess is not None  # a way to win from the root is one from each node below it
    lexicon, children = search.space.lexicon, search.space.children(node, guess)
    branches: dict[int, Tree | None] = {
        code: _grow(search, child, search.best(child).guess, alphabet)
        for code, child in children.items()
    }
    if sum(len(child.answers) for child in children.values()) < len(node.answers):
        branches[lexicon.all_correct] = None
    word = lexicon.words[guess]
    rows = (Feedback(word, pattern_marks(code, lexicon.length), alphabet) for code in branches)
    return Tree(word, dict(zip(rows, branches.values(), strict=True)))


def _why_not(position: Position, opener: str | None, breadth: int | None) -> str:
    strategy = "No strategy" if opener is None else f"No strategy that starts with {opener}"
    limit = counted(position.max_guesses or 0, "guess", "guesses")
    if breadth is None:
        return f"{strategy} always wins in {limit}"
    return f"{strategy} was found that always wins in {limit}: try a breadth above {breadth}"
