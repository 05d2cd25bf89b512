"""Writing out the strategy that a search has found."""

from wordle_widget.engine.lexicon import pattern_marks
from wordle_widget.engine.search import Search
from wordle_widget.engine.space import Bound, Node
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.position import Position
from wordle_widget.solver.solution import Solution, Tree, room_to_recurse
from wordle_widget.words.alphabet import Alphabet


def search_from(
    position: Position, search: Search, first: str | None
) -> tuple[Bound, Solution | None]:
    """With no solution, none was found that always wins."""
    root, lexicon = search.space.root, search.space.lexicon
    with room_to_recurse(root.turns):
        found = search.best(root) if first is None else search.cost(root, lexicon.id_of(first))
        if found.guess is None:
            return found, None
        tree = _grow(search, root, found.guess, position.words.alphabet)
    return found, Solution(position, tree, proven=found.is_exact)


def _grow(search: Search, node: Node, guess: int | None, alphabet: Alphabet) -> Tree:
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
