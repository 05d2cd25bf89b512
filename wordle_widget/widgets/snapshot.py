"""A game as plain data for the view."""

import math
import re
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, TypedDict

from wordle_widget.display.text import Direction, direction_of
from wordle_widget.games.base import BaseGame
from wordle_widget.rules.feedback import Feedback, Mark, update_best_marks
from wordle_widget.rules.position import Position, Status, fitting
from wordle_widget.support.read_only import ReadOnlyList, read_only
from wordle_widget.teaching.tile_reasons import tile_reasons
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import LENGTHS

# A streak of moves with no lull is a script racing, and not a game to watch.
_MOST_MOVES_TO_ANIMATE, _LULL_SECONDS = 12, 1.0

MarkName = Annotated[str, Mark]  # users read `board`, so it holds plain strings


class Key(TypedDict):
    letter: str
    label: str


class Keys(TypedDict):
    rows: list[list[Key]]
    folds: dict[str, list[str]]  # the letters that stand for a character with no key
    ignore_accents: bool
    direction: Direction


class Tiles(TypedDict):
    letters: list[str]
    marks: list[MarkName]


class ScoredRow(Tiles):
    word: str
    reasons: list[str]  # why each tile has its colour
    keys: dict[str, MarkName]  # the colours of its keys by then, so that keys can follow the flips


class Outline(TypedDict):
    """What a view needs of any game, on one board or on several."""

    round: int  # changes when the game is replaced or restarted
    length: int
    max_guesses: int | None
    has_advice: bool
    alphabet: Keys
    guess_count: int
    number: int | None  # a daily game's
    share: list[list[str]]  # [dark][high contrast], ready now: a browser may refuse to copy later
    status: Annotated[str, Status]


class Snapshot(Outline):
    is_rushed: bool  # a script is racing through moves, so rows are coloured at once
    height: int
    is_adversarial: bool
    rows: list[ScoredRow]
    words_left: list[int]  # after each row, if there is a coach
    answer: str | None
    answer_label: str


class Snapshots:
    """They are made only from what the player may know: an answer is None until the end."""

    def __init__(self) -> None:
        self.round = self._streak = self._moves_seen = 0
        self._last_move_at = -math.inf
        self._boards: list[_BoardRows] = []

    def next_round(self, game: BaseGame) -> None:
        self.round, self._moves_seen = self.round + 1, 0
        self._boards = [_BoardRows() for _ in game.positions]

    def end_streak(self) -> None:
        """A typed guess is always worth watching, however fast the typist."""
        self._streak = 0

    def outline(self, game: BaseGame, *, is_replay: bool) -> Outline:
        return {
            "round": self.round,
            "length": game.words.length,
            "max_guesses": game.max_guesses,
            "has_advice": has_advice(game),
            "alphabet": keys_of(game.words.alphabet),
            "guess_count": len(game.guesses),
            "number": game.number,
            "share": share_texts(game, " (replay)" * is_replay),
            "status": game.status.value,
        }

    def boards(self, game: BaseGame, outline: Outline, *, coach: bool) -> list[Snapshot]:
        self._follow_streak(len(game.guesses))
        coach = coach and outline["has_advice"]
        self._boards = [
            board if board.lead_to(position.history) else _BoardRows()
            for board, position in zip(self._boards, game.positions, strict=True)
        ]
        boards = zip(self._boards, game.positions, game.statuses, game.answers, strict=True)
        return [
            {
                **outline,
                "guess_count": len(position.history),
                "status": status.value,
                "is_rushed": self._streak > _MOST_MOVES_TO_ANIMATE,
                "height": game.height(at),
                "is_adversarial": game.is_adversarial,
                "rows": board.rows(position.history),
                "words_left": board.words_left(position.history, game) if coach else [],
                "answer": answer,
                "answer_label": position.words.as_shown(answer or ""),
            }
            for at, (board, position, status, answer) in enumerate(boards)
        ]

    def _follow_streak(self, moves: int) -> None:
        if moves > self._moves_seen:
            now = time.monotonic()
            if now - self._last_move_at >= _LULL_SECONDS:
                self._streak = 0
            self._streak += moves - self._moves_seen
            self._last_move_at = now
        self._moves_seen = moves


class _BoardRows:
    """A board's rows so far, each worked out once."""

    def __init__(self) -> None:
        self._history: Sequence[Feedback] = ()
        self._rows: list[ScoredRow] = []
        self._best: dict[str, Mark] = {}
        self._words_left: list[int] = []
        self._known: Position | None = None

    def lead_to(self, history: Sequence[Feedback]) -> bool:
        """Whether they are the first rows of this history, so that none was taken back."""
        return history[: len(self._history)] == self._history

    def rows(self, history: Sequence[Feedback]) -> list[ScoredRow]:
        self._history = history
        for row in history[len(self._rows) :]:
            self._rows.append(read_only(scored_row(row, tile_reasons(row), self._best)))
        return ReadOnlyList(self._rows)

    def words_left(self, history: Sequence[Feedback], game: BaseGame) -> list[int]:
        """An unlisted answer is not counted, since that would give it away."""
        known = self._known or Position.under(game.rules.but(words=game.words_for_advice))
        for row in history[len(self._words_left) :]:
            rows, candidates = (*known.history, row), fitting(known.candidates, [row])
            self._known = known = Position.under(known.rules, rows, candidates).widened_if_empty()
            self._words_left.append(len(known.candidates))
        return ReadOnlyList(self._words_left)


def has_advice(game: BaseGame) -> bool:
    """Whether a board offers its coach and review. No dictionary has a spelling list's extremes."""
    return game.words.length in LENGTHS


def scored_row(row: Feedback, reasons: list[str], keyboard: dict[str, Mark]) -> ScoredRow:
    """A row for the view. `keyboard` has the keys' colours before it, and is brought up to date."""
    update_best_marks(keyboard, row)
    keys = {letter: keyboard[letter].value for letter in row.letters}
    return {"word": row.word, **tiles_of(row), "reasons": reasons, "keys": keys}


def tiles_of(row: Feedback) -> Tiles:
    return {"letters": list(row.letters), "marks": [mark.value for mark in row.marks]}


@lru_cache(maxsize=16)
def keys_of(alphabet: Alphabet) -> Keys:
    keys: Keys = {
        "rows": [
            [{"letter": letter, "label": alphabet.capital(letter)} for letter in row]
            for row in alphabet.keyboard
        ],
        "folds": {source: list(split_letters(to)) for source, to in alphabet.folds.items()},
        "ignore_accents": alphabet.ignore_accents,
        "direction": direction_of(alphabet.letters),
    }
    return read_only(keys)


def share_texts(game: BaseGame, remark: str) -> list[list[str]]:
    if game.status is Status.PLAYING:
        return []
    both = (False, True)
    texts = ([game.share(dark=dark, high_contrast=on) for on in both] for dark in both)
    return [[re.sub("(?m)$", remark, text, count=1) for text in pair] for pair in texts]
