"""What to play next, looking one guess ahead."""

from dataclasses import dataclass
from typing import overload

from wordle_widget.advice.ranking import DIRECTIONS, Ranking
from wordle_widget.advice.suggest_multi import MultiSuggestions, suggest_for_boards
from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, percent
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
    """

    word: str
    bits: float
    expected_left: float
    worst_case: int
    groups: int
    is_candidate: bool
    expected_guesses: float
    probability: float


class Suggestions(ResultTable[Suggestion]):
    _row_type = Suggestion
    _header = (
        "Word",
        "Bits",
        "Expected left",
        "Worst case",
        "Groups",
        "Expected guesses",
        "Chance of winning",
    )

    def _cells(self, row: Suggestion) -> list[object]:
        figures = [f"{row.bits:.3f}", f"{row.expected_left:.2f}", row.worst_case, row.groups]
        return [
            self._spell(row.word),
            *figures,
            f"{row.expected_guesses:.2f}",
            percent(row.probability),
        ]

    def _drawn_cells(self, row: Suggestion) -> list[object]:
        word, bits, *others = self._cells(row)
        most_bits = max(other.bits for other in self)
        state = "correct" if row.is_candidate else "absent"
        return [word, html.bar(row.bits, most_bits, str(bits), state), *others]


@overload
def suggest(
    position_or_game: Position | Game, n: int | None = 10, *, by: str | None = None
) -> Suggestions: ...
@overload
def suggest(
    position_or_game: MultiGame, n: int | None = 10, *, by: str | None = None
) -> MultiSuggestions: ...
def suggest(
    position_or_game: Position | Game | MultiGame, n: int | None = 10, *, by: str | None = None
) -> Suggestions | MultiSuggestions:
    """The best legal guesses, looking one move ahead.

    Ties go to a likelier answer, and then to more bits. With one guess left, possible answers come
    first.

    Parameters
    ----------
    position_or_game : Position, Game or MultiGame
        Only what the player knows is used.
    n : int or None
        How many, or None for all.
    by : str, optional
        Any figure of a `Suggestion`, and by default "bits". On over 150 answers, "expected_guesses"
        first narrows the guesses on a sample, unless `n` is None. For a `MultiGame` it is "score",
        "bits", "probability" or "is_candidate".

    Returns
    -------
    table of Suggestion or of MultiSuggestion
        The best first.

    Raises
    ------
    ValueError
        If the game is over, or there are over 10 billion pairs of an answer and a guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.suggest(ww.Position(), 1)[0].word
    'soare'
    """
    n = checked_count("n", n)
    if isinstance(position_or_game, MultiGame):
        return suggest_for_boards(position_or_game, n, by)
    position, by = position_in_play(position_or_game), by or "bits"
    if by not in DIRECTIONS:
        raise ValueError(f"Cannot rank by {by!r}: choose from {', '.join(DIRECTIONS)}")
    ranking = Ranking(position)
    words = ranking.best(n, by)
    figures = ranking.figures_of(words)
    rows = [
        Suggestion(word, **{name: column[at].item() for name, column in figures.items()})
        for at, word in enumerate(words)
    ]
    answers = counted(len(position.candidates), "possible answer")
    return Suggestions(rows, f"Best guesses by {by}, for {answers}", spell=position.words.spelling)
