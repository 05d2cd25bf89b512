"""What to play next, looking one guess ahead."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import overload

from wordle_widget.advice.groups import checked_guesses
from wordle_widget.advice.ranking import DIRECTIONS, Ranking
from wordle_widget.advice.suggest_multi import MultiSuggestions, suggest_for_boards
from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, percent
from wordle_widget.games.base import Board, game_or_itself
from wordle_widget.games.game import Game, position_in_play
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.rules.position import Position
from wordle_widget.support.arguments import checked_count


@dataclass(frozen=True)
class Suggestion:
    """A row of `suggest`.

    Attributes
    ----------
    word : str
        The guess.
    bits : float
        What its colours tell, on average. Each bit halves the words left.
    expected_left : float
        The answers that remain, on average.
    worst_case : int
        The most that can remain.
    groups : int
        The different patterns that it can get.
    is_candidate : bool
        Whether it could be the answer.
    expected_guesses : float
        An estimate of the guesses still needed, this one included. With one or two guesses left, a
        loss counts as one more.
    probability : float
        The chance that it is the answer.
    rank : int
        Its place among all the legal guesses, from 1.
    """

    word: str
    bits: float
    expected_left: float
    worst_case: int
    groups: int
    is_candidate: bool
    expected_guesses: float
    probability: float
    rank: int


class Suggestions(ResultTable[Suggestion]):
    """What `suggest` gives for one board: a table of `Suggestion`."""

    _row_type = Suggestion
    _header = (
        "Word",
        "Bits",
        "Expected left",
        "Worst case",
        "Groups",
        "Expected guesses",
        "Chance of winning",
        "Rank",
    )

    def _text_cells(self, row: Suggestion) -> list[object]:
        """A row's cells for plain text."""
        figures = [f"{row.bits:.3f}", f"{row.expected_left:.2f}", row.worst_case, row.groups]
        return [
            self._spell(row.word),
            *figures,
            f"{row.expected_guesses:.2f}",
            percent(row.probability),
            f"{row.rank:,}",
        ]

    def _html_cells(self, row: Suggestion) -> list[object]:
        """A row's cells for HTML, with the bits as a bar that is green for a possible answer."""
        word, bits, *others = self._text_cells(row)
        most_bits = max(other.bits for other in self)
        state = "correct" if row.is_candidate else "absent"
        return [word, html.bar(row.bits, most_bits, str(bits), state), *others]


@overload
def suggest(
    position_or_game: Position | Game | Board[Game],
    n: int | None = 10,
    *,
    by: str | None = None,
    guesses: str | Iterable[str] | None = None,
) -> Suggestions: ...
@overload
def suggest(
    position_or_game: MultiGame | Board[MultiGame],
    n: int | None = 10,
    *,
    by: str | None = None,
    guesses: str | Iterable[str] | None = None,
) -> MultiSuggestions: ...
def suggest(
    position_or_game: Position | Game | MultiGame | Board[Game] | Board[MultiGame],
    n: int | None = 10,
    *,
    by: str | None = None,
    guesses: str | Iterable[str] | None = None,
) -> Suggestions | MultiSuggestions:
    """The best legal guesses, looking one move ahead.

    Ties go to a likelier answer, and then to more bits. With one guess left, possible answers come
    first.

    Parameters
    ----------
    position_or_game : Position, Game, MultiGame or a board
        Only what the player knows is used.
    n : int or None
        How many, or None for all.
    by : str, optional
        Any figure of a `Suggestion`, and by default "bits". On over 150 answers, "expected_guesses"
        first narrows the guesses on a sample, unless `n` is None. For a `MultiGame` it is "score",
        "bits", "probability" or "is_candidate".
    guesses : str or list of str, optional
        Gives the rows of just these words, each with its rank, whatever `n` is.

    Returns
    -------
    table of Suggestion or of MultiSuggestion
        The best first.

    Raises
    ------
    InvalidGuess
        If one of `guesses` may not be played.
    ValueError
        If the game is over, or there are over 10 billion pairs of an answer and a guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.suggest(ww.Position(), 1)[0].word
    'soare'
    >>> ww.suggest(ww.Position(), guesses=["adieu"])[0].rank
    3379
    """
    n = checked_count("n", n)
    given = game_or_itself(position_or_game)
    if isinstance(given, MultiGame):
        return suggest_for_boards(given, n, by, guesses)
    position = position_in_play(given)
    by = by or "bits"
    if by not in DIRECTIONS:
        raise ValueError(f"Cannot rank by {by!r}: choose from {', '.join(DIRECTIONS)}")
    if guesses is not None:
        return _ranks_of(checked_guesses(position, guesses), position, by)
    ranking = Ranking(position)
    ranks = {word: rank for rank, word in enumerate(ranking.best(n, by), 1)}
    caption = f"Best guesses by {by}, for {_answers_in(position)}"
    return Suggestions(_rows(ranks, ranking), caption, spell=position.words.spelling)


def _ranks_of(asked: list[str], position: Position, by: str) -> Suggestions:
    """The rows of just the words asked about, each with its rank among all the legal guesses."""
    # A list that accepts any letters as a guess may not have these words, so add them.
    position = position.with_rules(words=position.words.with_guesses(asked))
    ranking = Ranking(position, asked=asked)
    wanted = set(asked)
    spell = position.words.spelling
    order = ranking.best(None, by)
    ranks = {word: rank for rank, word in enumerate(order, 1) if word in wanted}
    among = counted(len(order), "guess", "guesses")
    caption = f"Ranks by {by} among {among}, for {_answers_in(position)}"
    note = f"The best is {spell(order[0])}."
    return Suggestions(_rows(ranks, ranking), caption, note, spell)


def _rows(ranks: dict[str, int], ranking: Ranking) -> list[Suggestion]:
    """A row for each of these words, with its rank and its figures."""
    figures = ranking.figures_of(list(ranks))
    return [
        Suggestion(word, rank=rank, **{name: column[at].item() for name, column in figures.items()})
        for at, (word, rank) in enumerate(ranks.items())
    ]


def _answers_in(position: Position) -> str:
    """The number of candidates for a caption, as in "12 possible answers"."""
    return counted(len(position.candidates), "possible answer")
