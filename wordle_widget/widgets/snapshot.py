"""A game as plain data for the view: the value of a widget's `board` trait.

An `Outline` has what is true of the whole game, and a `Snapshot` adds the rows of one board.
`SnapshotMaker` makes both after every move, and keeps the rows that it has already worked out.
"""

import math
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

# A streak is a run of moves with no pause between them. A long one comes from a script, and is not
# a game to watch, so its rows are not animated.
_MOST_MOVES_TO_ANIMATE = 12
_PAUSE_SECONDS = 1.0

# A Mark's value, such as "correct". Users read `board`, so it holds plain strings. The annotation
# gives it the Mark type in js/host/protocol.ts.
MarkName = Annotated[str, Mark]


class Key(TypedDict):
    """One key of the on-screen keyboard."""

    letter: str
    label: str  # the letter as a capital


class Keys(TypedDict):
    """An alphabet's on-screen keyboard, and how typed characters become its letters."""

    rows: list[list[Key]]
    folds: dict[str, list[str]]  # the letters that stand for a character with no key
    ignore_accents: bool
    direction: Direction


class Tiles(TypedDict):
    """A row's letters, and the colour of each."""

    letters: list[str]
    marks: list[MarkName]


class ScoredRow(Tiles):
    """A row of a board: its tiles, why they have their colours, and what it does to the keys."""

    word: str
    reasons: list[str]  # why each tile has its colour
    keys: dict[str, MarkName]  # its letters' key colours after this row, to show as it flips


class Outline(TypedDict):
    """What a view needs of any game, on one board or on several."""

    round: int  # changes when the game is replaced or restarted
    length: int
    max_guesses: int | None
    has_advice: bool
    alphabet: Keys
    guess_count: int
    number: int | None  # a daily game's puzzle number
    # As `share_texts` gives them. They are sent ahead, since a browser may refuse to copy later.
    share: list[list[str]]
    status: Annotated[str, Status]


class Snapshot(Outline):
    """All that a view needs to draw one board."""

    is_rushed: bool  # a script is racing through moves, so rows are coloured at once
    height: int  # how many rows to draw
    is_adversarial: bool
    rows: list[ScoredRow]
    words_left: list[int]  # after each row, if there is a coach
    answer: str | None  # None until the end
    answer_label: str  # the answer as it is shown, or empty


class SnapshotMaker:
    """Makes a widget's snapshots, and counts its rounds and its streak of quick moves.

    A snapshot has only what the player may know: an answer is None until the end.
    """

    def __init__(self) -> None:
        self.round = 0
        self._streak = 0  # how many moves have come with no pause between them
        self._moves_seen = 0
        self._last_move_at = -math.inf
        self._boards: list[_BoardRows] = []

    def next_round(self, game: BaseGame) -> None:
        """Start a new round with no rows, for a game that was replaced or restarted."""
        self.round += 1
        self._moves_seen = 0
        self._boards = [_BoardRows() for _ in game.positions]

    def end_streak(self) -> None:
        """Start the streak again, so that a typed guess is animated however fast the typist."""
        self._streak = 0

    def outline(self, game: BaseGame, *, is_replay: bool) -> Outline:
        """The part of a snapshot that is about the whole game."""
        return {
            "round": self.round,
            "length": game.words.length,
            "max_guesses": game.max_guesses,
            "has_advice": has_advice(game),
            "alphabet": keys_of(game.words.alphabet),
            "guess_count": len(game.guesses),
            "number": game.number,
            "share": share_texts(game, is_replay=is_replay),
            "status": game.status.value,
        }

    def boards(self, game: BaseGame, outline: Outline, *, coach: bool) -> list[Snapshot]:
        """A snapshot of each of the game's boards. With `coach`, it counts the words left."""
        self._update_streak(len(game.guesses))
        counts_words = coach and outline["has_advice"]
        # After an undo, a board's rows are worked out afresh.
        self._boards = [
            board if board.are_start_of(position.history) else _BoardRows()
            for board, position in zip(self._boards, game.positions, strict=True)
        ]
        boards = zip(self._boards, game.positions, game.statuses, game.answers, strict=True)
        return [
            {
                **outline,
                "guess_count": len(position.history),
                "status": status.value,
                "is_rushed": self._streak > _MOST_MOVES_TO_ANIMATE,
                "height": game.height(index),
                "is_adversarial": game.is_adversarial,
                "rows": board.rows(position.history),
                "words_left": board.words_left(position.history, game) if counts_words else [],
                "answer": answer,
                "answer_label": position.words.as_shown(answer or ""),
            }
            for index, (board, position, status, answer) in enumerate(boards)
        ]

    def _update_streak(self, moves: int) -> None:
        """Add any new moves to the streak, which starts again after a pause.

        `moves` is how many the game has had in all.
        """
        if moves > self._moves_seen:
            now = time.monotonic()
            if now - self._last_move_at >= _PAUSE_SECONDS:
                self._streak = 0
            self._streak += moves - self._moves_seen
            self._last_move_at = now
        self._moves_seen = moves


class _BoardRows:
    """A board's rows so far, each worked out once."""

    def __init__(self) -> None:
        self._history: Sequence[Feedback] = ()
        self._rows: list[ScoredRow] = []
        self._keyboard: dict[str, Mark] = {}  # each letter's best mark in `_rows`
        self._words_left: list[int] = []
        self._position: Position | None = None  # after the rows that `_words_left` has counted

    def are_start_of(self, history: Sequence[Feedback]) -> bool:
        """Whether the rows kept here begin this history, so that none was taken back."""
        return history[: len(self._history)] == self._history

    def rows(self, history: Sequence[Feedback]) -> list[ScoredRow]:
        """Every row of this history, for the view. Only the new ones are worked out."""
        self._history = history
        for row in history[len(self._rows) :]:
            self._rows.append(read_only(scored_row(row, tile_reasons(row), self._keyboard)))
        return ReadOnlyList(self._rows)

    def words_left(self, history: Sequence[Feedback], game: BaseGame) -> list[int]:
        """How many words still fit after each row of this history.

        An answer that is not among the word list's own is not counted, which would give it away.
        If none of the list's answers fits, the valid guesses that fit are counted instead.
        """
        position = self._position or Position.under(game.rules.but(words=game.words_for_advice))
        for row in history[len(self._words_left) :]:
            rows = (*position.history, row)
            candidates = fitting(position.candidates, [row])
            position = Position.under(position.rules, rows, candidates).widened_if_empty()
            self._position = position
            self._words_left.append(len(position.candidates))
        return ReadOnlyList(self._words_left)


def has_advice(game: BaseGame) -> bool:
    """Whether a board offers its coach and review, which depends on the length of its words.

    A spelling list may have words that are shorter or longer than those of any dictionary here.
    """
    return game.words.length in LENGTHS


def scored_row(row: Feedback, reasons: list[str], keyboard: dict[str, Mark]) -> ScoredRow:
    """A row for the view. `keyboard` has the keys' colours before it, and is brought up to date."""
    update_best_marks(keyboard, row)
    keys = {letter: keyboard[letter].value for letter in row.letters}
    return {"word": row.word, **tiles_of(row), "reasons": reasons, "keys": keys}


def tiles_of(row: Feedback) -> Tiles:
    """A row's letters and colours, as plain strings."""
    return {"letters": list(row.letters), "marks": [mark.value for mark in row.marks]}


@lru_cache(maxsize=16)
def keys_of(alphabet: Alphabet) -> Keys:
    """An alphabet's keyboard, for the view. It is read-only, since the result is cached."""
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


def share_texts(game: BaseGame, *, is_replay: bool) -> list[list[str]]:
    """A game's text to share in each colour scheme, as `texts[dark][high_contrast]`.

    It is empty until the game ends. With `is_replay`, the first line ends in "(replay)".
    """
    if game.status is Status.PLAYING:
        return []
    suffix = " (replay)" if is_replay else ""

    def text(*, dark: bool, high_contrast: bool) -> str:
        heading, newline, rest = game.share(dark=dark, high_contrast=high_contrast).partition("\n")
        return heading + suffix + newline + rest

    return [
        [text(dark=dark, high_contrast=False), text(dark=dark, high_contrast=True)]
        for dark in (False, True)
    ]
