"""What to play next on several boards at once.

Each board takes one guess to finish, whatever is played. The game is shortened by guesses that do
finish one, and by what they tell of the others on the way.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod

import numpy as np

from wordle_widget.advice.groups import fixed_guesses
from wordle_widget.advice.ranking import Ranking
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, percent
from wordle_widget.engine.lexicon import Array, Lexicon, lexicon_of
from wordle_widget.engine.playout import Playout
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.locales.phrases import phrase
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
    rank : int
        Its place among all the legal guesses, from 1.
    """

    word: str
    score: float
    bits: float
    probability: float
    is_candidate: bool
    expected_guesses: float | None  # None unless the game was played out after it
    rank: int


class MultiSuggestions(ResultTable[MultiSuggestion]):
    _row_type = MultiSuggestion
    _header = ("Word", "Expected guesses", "Score", "Bits", "Chance of solving a board", "Rank")

    def _cells(self, row: MultiSuggestion) -> list[object]:
        expected = f"{row.expected_guesses:.2f}" if row.expected_guesses else ""
        figures = [f"{row.score:.3f}", f"{row.bits:.3f}", percent(row.probability)]
        return [self._spell(row.word), expected, *figures, f"{row.rank:,}"]


def suggest_for_boards(
    game: MultiGame, n: int | None, by: str | None, guesses: str | Iterable[str] | None
) -> MultiSuggestions:
    """The best `n` guesses, or the rows of `guesses`. It does not know of an unlisted answer."""
    game.status.require_playing()
    open_boards = counted(game.statuses.count(Status.PLAYING), "open board")
    scope = f"{f' by {by},' if by else ''} for {open_boards}"
    if guesses is None:
        return MultiSuggestions(
            _best(game, n, by), f"Best guesses{scope}", spell=game.words.spelling
        )
    asked = fixed_guesses(Position(game.words), guesses)
    if unlisted := [word for word in asked if word not in game.words.guesses]:
        raise Refusal(f"On several boards only listed words are ranked, and not {unlisted[0]!r}")
    rows = _best(game, None, by, asked)
    caption = f"Ranks among {counted(len(rows), 'guess', 'guesses')}{scope}"
    wanted = set(asked)
    return MultiSuggestions(
        [row for row in rows if row.word in wanted], caption, spell=game.words.spelling
    )


def _best(
    game: MultiGame, n: int | None, by: str | None, asked: Sequence[str] = ()
) -> list[MultiSuggestion]:
    """The best guesses in order. Those that were `asked` about are in it, even if offensive."""
    if by not in (None, *COLUMNS):
        raise ValueError(
            f"Cannot rank by {by!r} on several boards: choose from {', '.join(COLUMNS)}"
        )
    positions = [
        x.widened_if_empty() for x in game.positions_as_listed if x.status is Status.PLAYING
    ]
    if not (boards := [position for position in positions if position.candidates]):
        raise Refusal(phrase("No listed word fits these clues"))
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
    is_offered = lexicon.is_polite | (chance > 0.5)
    is_offered[[lexicon.id_of(word) for word in asked]] = True
    order = order[is_offered[order]]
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
    return [
        MultiSuggestion(
            lexicon.words[at],
            expected_guesses=expected.get(at),
            rank=rank,
            **{name: column[at].item() for name, column in figures.items()},
        )
        for rank, at in enumerate(list(dict.fromkeys(ranked))[:n], 1)
    ]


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
