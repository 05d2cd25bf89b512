"""What to play next on several boards at once.

Each board takes one guess to finish, whatever is played. The game is shortened by guesses that do
finish one, and by what they tell of the others on the way.

To play out a guess is to simulate the rest of the game after it, for every combination of answers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod

import numpy as np

from wordle_widget.advice.groups import checked_guesses
from wordle_widget.advice.ranking import Prospects, Ranking
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, percent
from wordle_widget.engine.lexicon import Array, Lexicon, lexicon_of
from wordle_widget.engine.playout import Playout
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Position, Status
from wordle_widget.words.word_list import WordList

_FIGURES_TO_RANK_BY = ("score", "bits", "probability", "is_candidate")
# What a bit, and a win by the next guess, add to a score in which a sure win on one board is 1.
# They are fitted to simulated games.
_SCORE_PER_BIT = 0.2
_SCORE_PER_NEXT_WIN = 0.7
# On four boards of the bundled list, this opener beat the top score by 0.03 guesses in simulation.
_FOUR_BOARD_OPENER = "crane"
_CHANCE_TO_OFFER_AN_OFFENSIVE_WORD = 0.5  # it must be likelier than this to solve a board
# The leading guesses, and as many leading answers, are played out if the boards are small enough.
_LEADERS_TO_PLAY_OUT = 8
_MOST_COMBINATIONS = 3_000  # of one answer from each board
_MOST_ANSWERS = 150  # on all the boards together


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
    """What `suggest` gives for several boards: a table of `MultiSuggestion`."""

    _row_type = MultiSuggestion
    _header = ("Word", "Expected guesses", "Score", "Bits", "Chance of solving a board", "Rank")

    def _text_cells(self, row: MultiSuggestion) -> list[object]:
        expected = f"{row.expected_guesses:.2f}" if row.expected_guesses else ""
        figures = [f"{row.score:.3f}", f"{row.bits:.3f}", percent(row.probability)]
        return [self._spell(row.word), expected, *figures, f"{row.rank:,}"]


def suggest_for_boards(
    game: MultiGame, n: int | None, by: str | None, guesses: str | Iterable[str] | None
) -> MultiSuggestions:
    """`suggest` for several boards: the best `n` guesses, or the rows of `guesses`.

    It uses only the words of the game's word list, so that it cannot give away an answer from
    outside it. Raises a `Refusal` if one of `guesses` is not in that list.
    """
    game.status.require_playing()
    open_boards = counted(game.statuses.count(Status.PLAYING), "open board")
    scope = f" by {by}, for {open_boards}" if by else f" for {open_boards}"
    if guesses is None:
        return MultiSuggestions(
            _best(game, n, by), f"Best guesses{scope}", spell=game.words.spelling
        )
    asked = checked_guesses(Position(game.words), guesses)
    if unlisted := [word for word in asked if word not in game.words.guesses]:
        raise Refusal(
            f"On several boards a word must be listed to be ranked: {unlisted[0]!r} is not"
        )
    rows = _best(game, None, by, asked)
    caption = f"Ranks among {counted(len(rows), 'guess', 'guesses')}{scope}"
    wanted = set(asked)
    return MultiSuggestions(
        [row for row in rows if row.word in wanted], caption, spell=game.words.spelling
    )


def _best(
    game: MultiGame, n: int | None, by: str | None, asked: Sequence[str] = ()
) -> list[MultiSuggestion]:
    """The best `n` guesses, or all, in order. Words in `asked` are ranked even if offensive.

    With no `by`, the order is the one that `MultiSuggestion` describes. A board that no word fits
    is left out, and if that leaves none it raises a `Refusal`.
    """
    if by is not None and by not in _FIGURES_TO_RANK_BY:
        raise ValueError(
            f"Cannot rank by {by!r} on several boards: choose from {', '.join(_FIGURES_TO_RANK_BY)}"
        )
    open_boards = [
        position.widened_if_empty()
        for position in game.positions_for_advice
        if position.status is Status.PLAYING
    ]
    if not (boards := [position for position in open_boards if position.candidates]):
        raise Refusal(phrase("No listed word fits these clues"))

    # Each array has an entry for every word of the lexicon, and a guess is an index into it.
    lexicon = lexicon_of(game.words)
    prospects = [_prospects(board) for board in boards]
    bits, win_by_next, chance = np.sum(prospects, axis=0)
    score = (chance + _SCORE_PER_BIT * bits + _SCORE_PER_NEXT_WIN * win_by_next).round(9)
    figures = {
        "score": score,
        "bits": bits,
        "probability": chance.clip(max=1),
        "is_candidate": chance > 0,
    }
    is_sure = np.any([board.win_now == 1 for board in prospects], axis=0)
    has_none_to_spare = game.guesses_left is not None and game.guesses_left <= len(open_boards)
    priority = figures[by].astype(float) if by else _urgency(is_sure, chance, has_none_to_spare)
    order = np.lexsort([-score, -priority])  # by priority, and then by score

    is_offered = lexicon.is_polite | (chance > _CHANCE_TO_OFFER_AN_OFFENSIVE_WORD)
    is_offered[lexicon.ids(asked)] = True
    order = order[is_offered[order]]
    if not by and _is_start_of_four_bundled_boards(game):
        order = np.append(lexicon.id_of(_FOUR_BOARD_OPENER), order)
    expected: dict[int, float] = {}
    if not (by or is_sure.any() or has_none_to_spare):
        answers = order[chance[order] > 0]
        leaders = [*order[:_LEADERS_TO_PLAY_OUT], *answers[:_LEADERS_TO_PLAY_OUT]]
        expected = _played_out(lexicon, boards, list(map(int, leaders)))
    return [
        MultiSuggestion(
            lexicon.words[guess],
            expected_guesses=expected.get(guess),
            rank=rank,
            **{name: column[guess].item() for name, column in figures.items()},
        )
        for rank, guess in enumerate(_final_order(order, expected, n), 1)
    ]


def _urgency(is_sure: Array, chance: Array, has_none_to_spare: bool) -> Array:
    """How far each word goes ahead of better scores, in the default order.

    A sure answer comes first: it must be played some time, and until then its clues go unused.
    With no guess to spare, every guess must solve a board, so the chance of that counts too.
    """
    urgency = np.where(is_sure, 2.0, 0.0)
    return urgency + chance if has_none_to_spare else urgency


def _is_start_of_four_bundled_boards(game: MultiGame) -> bool:
    return not game.guesses and game.boards == 4 and game.words == WordList.builtin()


def _final_order(order: Array, expected: dict[int, float], n: int | None) -> list[int]:
    """The first `n` guesses: those that were played out, quickest first, and then the rest."""
    if n is not None:
        order = order[: n + len(expected) + 1]  # those guesses, and the opener, may come twice
    played_out = sorted(expected, key=expected.__getitem__)
    return list(dict.fromkeys([*played_out, *order.tolist()]))[:n]


def _played_out(lexicon: Lexicon, boards: list[Position], guesses: list[int]) -> dict[int, float]:
    """The game's expected length after each guess. Empty if there are too many answers."""
    sizes = [len(board.candidates) for board in boards]
    if prod(sizes) > _MOST_COMBINATIONS or sum(sizes) > _MOST_ANSWERS:
        return {}
    playout = Playout(lexicon, [board.probabilities for board in boards], guesses)
    return {guess: round(playout.after(guess), 9) for guess in guesses}


@lru_cache(maxsize=16)  # at first the boards are all alike, and in every game
def _prospects(position: Position) -> Prospects:
    return Ranking(position).prospects()
