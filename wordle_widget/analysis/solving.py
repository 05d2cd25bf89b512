"""The strategy with the fewest total guesses."""

from collections.abc import Callable

from wordle_widget.analysis.lexicon import pattern_marks
from wordle_widget.analysis.search import Search
from wordle_widget.analysis.solution import Solution, Tree
from wordle_widget.analysis.space import Node, Space
from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import counted
from wordle_widget.rules.errors import require_count
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.position import Position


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
    require_count("breadth", breadth)
    opener = None if first is None else position._legal(first)
    # A list that accepts any letters may not have the opener.
    space = Space(position._with_words(position.words._with_guesses([opener] if opener else [])))
    total, unit = (0, "guess") if opener is None else (len(position.candidates), "answer")
    with progress_bar("Solving", total, unit) as progress:
        search = Search(space, progress, breadth)
        try:
            if opener is None:
                tree = _grow(search, space.root)
            else:
                tree = _grow(search, space.root, space.lexicon.id_of(opener), progress.advance)
        except NoStrategy:
            raise NoStrategy(_why_not(position, opener, search, breadth)) from None
    return Solution(position, tree, proven=search.is_exhaustive)


def _grow(
    search: Search,
    node: Node,
    guess: int | None = None,
    on_answers_done: Callable[[int], None] = lambda _: None,
) -> Tree:
    if guess is None and (guess := search.best(node).guess) is None:
        raise NoStrategy
    lexicon = search.space.lexicon
    word = lexicon.words[guess]
    children = search.space.children(node, guess)
    branches: dict[int, Tree | None] = {}
    for code, child in children.items():
        branches[code] = _grow(search, child)
        on_answers_done(len(child.answers))
    if sum(len(child.answers) for child in children.values()) < len(node.answers):
        branches[lexicon.all_correct] = None
    patterns = (Feedback(word, pattern_marks(code, lexicon.length)).pattern for code in branches)
    return Tree(word, dict(zip(patterns, branches.values(), strict=True)))


def _why_not(position: Position, opener: str | None, search: Search, breadth: int | None) -> str:
    strategy = "No strategy" if opener is None else f"No strategy that starts with {opener}"
    limit = counted(position.max_guesses or 0, "guess", "guesses")
    if search.is_exhaustive:
        return f"{strategy} always wins in {limit}"
    return f"{strategy} was found that always wins in {limit}: try a breadth above {breadth}"
