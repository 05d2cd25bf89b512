"""What to play next on several boards at once.

Each board takes one guess to finish, whatever is played. The game is shortened by guesses that do
finish one, and by what they tell of the others on the way.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import prod

import numpy as np

from wordle_widget.advice.ranking import Ranking
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, percent
from wordle_widget.engine.lexicon import Array, Lexicon, lexicon_of
from wordle_widget.engine.playout import Playout
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Position, Status
from wordle_widget.words.word_list import WordList

COLUMNS = ("score", "bits", "probability", "is_candidate")
# What each is worth beside a sure win on one board. They are fitted to simulated games.
_PER_BIT, _PER_NEXT_WIN = 0.2, 0.7
# On four boards of the bundled list, it beat the top score by 0.03 guesses in simulation.
_OPENER = "crane"
_MOST_COMBINATIONS, _MOST_ANSWERS, _CONTENDERS = 3_000, 150, 8


@dataclass(frozen=True)
class MultiSuggestion:
    """A row of `suggest` for several boards.

    A sure answer comes first. Otherwise the order is by `score`, until so few answers are left that
    the leaders can be played out. On four boards of the bundled list it opens with crane, which did
    best in simulation.

    Attributes
    ----------
    word : str
        The guess.
    score : float
        Its `probability`, with a share of its bits and of the chances of a win on the next guess.
    bits, probability : float
        What it tells of each board, and its chance of solving each, added up.
    is_candidate : bool
        Whether it could solve a board.
    expected_guesses : float or None
        The guesses still needed with simple play, if it was played out.
    """

    word: str
    score: float
    bits: float
    probability: float
    is_candidate: bool
    expected_guesses: float | None  # None unless the game was played out after it


class MultiSuggestions(ResultTable[MultiSuggestion]):
    _row_type = MultiSuggestion
    _header = ("Word", "Expected guesses", "Score", "Bits", "Chance of solving a board")

    def _cells(self, row: MultiSuggestion) -> list[object]:
        expected = f"{row.expected_guesses:.2f}" if row.expected_guesses else ""
        chance = percent(row.probability)
        return [self._spell(row.word), expected, f"{row.score:.3f}", f"{row.bits:.3f}", chance]


def suggest_for_boards(game: MultiGame, n: int | None, by: str | None) -> MultiSuggestions:
    """Like the coach, it does not know of an unlisted answer."""
    if by not in (None, *COLUMNS):
        raise ValueError(
            f"Cannot rank by {by!r} on several boards: choose from {', '.join(COLUMNS)}"
        )
    game.status.require_playing()
    positions = [
        x.widened_if_empty() for x in game.positions_as_listed if x.status is Status.PLAYING
    ]
    if not (boards := [position for position in positions if position.candidates]):
        raise Refusal("No listed word fits these clues")
    lexicon, prospects = lexicon_of(game.words), np.array([_prospects(x) for x in boards])
    bits, next_wins, chance = prospects.sum(axis=0)
    score = (chance + _PER_BIT * bits + _PER_NEXT_WIN * next_wins).round(9)
    figures = {
        "score": score,
        "bits": bits,
        "probability": chance.clip(max=1),
        "is_candidate": chance > 0,
    }
    # A sure answer must be played some time, and until then its clues go unused.
    is_sure = (prospects[:, 2] == 1).any(axis=0)
    has_none_to_spare = game.guesses_left is not None and game.guesses_left <= len(positions)
    first_key = 1.0 * figures[by] if by else 2 * is_sure + chance * has_none_to_spare
    order = np.lexsort([-score, -first_key])
    order = order[(lexicon.is_polite | (chance > 0.5))[order]]
    if not (by or game.guesses) and (game.boards, game.words) == (4, WordList.builtin()):
        order = np.append(lexicon.id_of(_OPENER), order)
    expected: dict[int, float] = {}
    if not (by or is_sure.any() or has_none_to_spare):
        contenders = [*order[:_CONTENDERS], *order[chance[order] > 0][:_CONTENDERS]]
        expected = _played_out(lexicon, boards, list(map(int, contenders)))
    ranked = [
        *sorted(expected, key=expected.__getitem__),
        *order[: n and n + len(expected) + 1].tolist(),
    ]
    rows = [
        MultiSuggestion(
            lexicon.words[at],
            expected_guesses=expected.get(at),
            **{name: column[at].item() for name, column in figures.items()},
        )
        for at in list(dict.fromkeys(ranked))[:n]
    ]
    caption = (
        f"Best guesses{f' by {by},' if by else ''} for {counted(len(positions), 'open board')}"
    )
    return MultiSuggestions(rows, caption, spell=game.words.spelling)


def _played_out(lexicon: Lexicon, boards: list[Position], guesses: list[int]) -> dict[int, float]:
    """Empty where the answers are too many."""
    sizes = [len(board.candidates) for board in boards]
    if prod(sizes) > _MOST_COMBINATIONS or sum(sizes) > _MOST_ANSWERS:
        return {}
    playout = Playout(lexicon, [board.probabilities for board in boards], guesses)
    return {guess: round(playout.after(guess), 9) for guess in guesses}


@lru_cache(maxsize=16)  # at first the boards are all alike, and in every game
def _prospects(position: Position) -> Array:
    return Ranking(position).prospects()
