"""A game as plain data for the view."""

import math
import re
import time
from functools import lru_cache
from typing import Annotated, TypedDict

from wordle_widget.games.game import Game
from wordle_widget.games.multi_game import AnyGame
from wordle_widget.rules.feedback import Feedback, Mark, update_best_marks
from wordle_widget.rules.position import Position, Status, fitting
from wordle_widget.teaching.tile_reasons import tile_reasons
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import Direction, direction_of, split_letters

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
    """Within a round rows are only added, so each is worked out once."""

    def __init__(self) -> None:
        self.round = self._streak = 0
        self._last_move_at = -math.inf
        self.next_round()

    def next_round(self) -> None:
        self.round += 1
        self._rows: list[ScoredRow] = []
        self._best: dict[str, Mark] = {}
        self._words_left: list[int] = []
        self._known: Position | None = None

    def end_streak(self) -> None:
        """A typed guess is always worth watching, however fast the typist."""
        self._streak = 0

    def take(self, game: Game, *, coach: bool, is_replay: bool) -> Snapshot:
        """Made only from what the player may know: `game.answer` is None until the end."""
        for row in game.history[len(self._rows) :]:
            self._add(row)
        return {
            **outline_of(game, self.round, is_replay=is_replay),
            "is_rushed": self._streak > _MOST_MOVES_TO_ANIMATE,
            "height": game.height(),
            "is_adversarial": game.is_adversarial,
            "rows": list(self._rows),
            "words_left": self._count_words_left(game) if coach else [],
            "answer": game.answer,
            "answer_label": game.words.as_shown(game.answer or ""),
        }

    def _add(self, row: Feedback) -> None:
        update_best_marks(self._best, row)
        now = time.monotonic()
        self._streak = 1 + (self._streak if now - self._last_move_at < _LULL_SECONDS else 0)
        self._last_move_at = now
        self._rows.append(
            {
                "word": row.word,
                **tiles_of(row),
                "reasons": tile_reasons(row),
                "keys": {letter: self._best[letter].value for letter in row.letters},
            }
        )

    def _count_words_left(self, game: Game) -> list[int]:
        """An unlisted answer is not counted, since that would give it away."""
        known = self._known or Position.under(game.rules)
        for row in game.history[len(self._words_left) :]:
            rows, candidates = (*known.history, row), fitting(known.candidates, [row])
            self._known = known = Position.under(known.rules, rows, candidates).widened_if_empty()
            self._words_left.append(len(known.candidates))
        return list(self._words_left)


def outline_of(game: AnyGame, round_: int, *, is_replay: bool) -> Outline:
    return {
        "round": round_,
        "length": game.words.length,
        "max_guesses": game.max_guesses,
        "alphabet": keys_of(game.words.alphabet),
        "guess_count": len(game.record().guesses),
        "number": game.number,
        "share": _share_texts(game, " (replay)" * is_replay),
        "status": game.status.value,
    }


def tiles_of(row: Feedback) -> Tiles:
    return {"letters": list(row.letters), "marks": [mark.value for mark in row.marks]}


@lru_cache(maxsize=16)
def keys_of(alphabet: Alphabet) -> Keys:
    return {
        "rows": [
            [{"letter": letter, "label": alphabet.capital(letter)} for letter in row]
            for row in alphabet.keyboard
        ],
        "folds": {source: list(split_letters(to)) for source, to in alphabet.folds.items()},
        "ignore_accents": alphabet.ignore_accents,
        "direction": direction_of(alphabet.letters),
    }


def _share_texts(game: AnyGame, remark: str) -> list[list[str]]:
    if game.status is Status.PLAYING:
        return []
    both = (False, True)
    texts = ([game.share(dark=dark, high_contrast=on) for on in both] for dark in both)
    return [[re.sub("(?m)$", remark, text, count=1) for text in pair] for pair in texts]
