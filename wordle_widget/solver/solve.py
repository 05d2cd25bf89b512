"""The strategy with the fewest guesses: on average, or at worst."""

from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import counted
from wordle_widget.engine.search import Limit, Search
from wordle_widget.engine.weighted_space import space_of
from wordle_widget.games.base import Board
from wordle_widget.games.game import Game, position_in_play
from wordle_widget.rules.position import Position
from wordle_widget.solver.rank_openers import rank_openers
from wordle_widget.solver.solution import Objective, Solution, search_from
from wordle_widget.support.arguments import checked_count

_MANY_ANSWERS = 500  # on an empty board with more, `rank_openers` finds the opener sooner


class NoStrategy(ValueError):
    """A `ValueError`: no strategy, or none within the breadth searched, always wins in time.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> try:
    ...     ww.solve(ww.Position(ww.WordList(["bat", "cat", "hat"]), max_guesses=2))
    ... except ww.NoStrategy as none:
    ...     print(none)
    No strategy always wins in 2 guesses
    """

    is_proven = True  # false if a search of greater breadth might still find one


def solve(
    position_or_game: Position | Game | Board[Game],
    *,
    first: str | None = None,
    breadth: int | None = None,
    by: Objective = "mean",
) -> Solution:
    """The strategy that finds every possible answer in time, with the fewest guesses.

    With neither `first` nor `breadth`, the empty board of a full list takes minutes. For an
    adversarial game, the figures are those for a fixed answer.

    Parameters
    ----------
    position_or_game : Position, Game or Wordle
        Only what the player knows is used.
    first : str, optional
        Fixes the next guess.
    breadth : int, optional
        Tries only so many promising guesses in each position. That is far quicker, but seldom a
        proof.
    by : {"mean", "worst"}
        "worst" finds the least worst case, and then the least mean.

    Returns
    -------
    Solution
        A guess for every position that it can reach.

    Raises
    ------
    NoStrategy
        If none was found that always wins.
    ValueError
        If the table of patterns would be over 250 MB, or the strategy over 1,000 guesses deep. A
        pair of words takes 1 byte up to five letters, 2 up to ten, and then 4. The search needs up
        to 200 MB besides.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.solve(ww.Position().after("crane", "-GG-G")).proven
    True
    """
    position = position_in_play(position_or_game)
    breadth = checked_count("breadth", breadth)
    opener = None if first is None else position.checked(first)
    if by not in ("mean", "worst"):
        raise ValueError(f"by must be 'mean' or 'worst', not {by!r}")
    best = _least_mean(position, opener, breadth)
    # For the least worst case, lower the guess limit until no strategy fits within it.
    while by == "worst" and best.worst > 1:
        tighter = position.with_rules(max_guesses=len(position.history) + best.worst - 1)
        try:
            best = _least_mean(tighter, opener, breadth)
        except NoStrategy as failure:
            return best.as_found_for(position_or_game, by, proven=best.proven and failure.is_proven)
    return best.as_found_for(position_or_game, by, proven=best.proven)


def _least_mean(position: Position, opener: str | None, breadth: int | None) -> Solution:
    """The strategy with the fewest guesses on average. Raises `NoStrategy` if none always wins."""
    is_a_long_job = not position.history and len(position.candidates) > _MANY_ANSWERS
    if opener is None and breadth is None and is_a_long_job and not position.words.is_weighted:
        best = rank_openers(position, top=1)[0]
        if best.total is None:
            raise _no_strategy(position, None, None)
        opener = best.word
    # A list that accepts any letters may not have the opener.
    words = position.words.with_guesses([opener] if opener else [])
    space = space_of(position.with_rules(words=words))
    with progress_bar("Solving", 0, "guess" if opener is None else "group") as progress:
        found, solution = search_from(position, Search(space, Limit(breadth), progress), opener)
    if solution is None:
        raise _no_strategy(position, opener, None if found.is_exact else breadth)
    return solution


def _no_strategy(position: Position, opener: str | None, breadth: int | None) -> NoStrategy:
    """The error for a search that found no sure win. `breadth` is None if that is proven."""
    strategy = "No strategy" if opener is None else f"No strategy that starts with {opener}"
    limit = counted(position.max_guesses or 0, "guess", "guesses")
    if breadth is None:
        return NoStrategy(f"{strategy} always wins in {limit}")
    advice = f"try a breadth above {breadth}"
    failure = NoStrategy(f"{strategy} was found that always wins in {limit}: {advice}")
    failure.is_proven = False
    return failure
