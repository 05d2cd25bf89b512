"""Turning whatever `review_all` is given into a series of games, each ready to be reviewed."""

import datetime
import reprlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, cast

from wordle_widget.advice.review import review
from wordle_widget.advice.review_table import Review
from wordle_widget.bots.scorecard import Scorecard
from wordle_widget.chats.results import Share
from wordle_widget.games.base import game_or_itself
from wordle_widget.games.daily import local_date
from wordle_widget.games.game import Game
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Position
from wordle_widget.storage.past_games import PastGame


class FailedReply(NamedTuple):
    """A fault that ended a bot's game, such as an exception or a word that cannot be played."""

    error: str
    length: int  # the guesses that the lost game counts for


class PlayedGame(NamedTuple):
    """A game from any source, with a function that reviews it or raises the reason it cannot."""

    name: str  # what to call it if it is skipped
    date: datetime.date | None
    review: Callable[[], Review]
    failure: FailedReply | None = None


def played_games(games: Any) -> Iterator[PlayedGame]:  # noqa: ANN401
    """Each game in a scorecard, a dict or any other iterable.

    Once iterated, it raises TypeError for a string, a DataFrame, or anything that is not iterable.
    """
    if isinstance(games, Scorecard):
        yield from _games_of_a_bot(games)
    elif isinstance(games, str | bytes) or not isinstance(games, Iterable):
        advice = (
            ": for a game on each line, pass text.splitlines()" if isinstance(games, str) else ""
        )
        raise TypeError(f"Expected a series of games, not {type(games).__name__}{advice}")
    elif hasattr(games, "columns"):
        raise TypeError("Expected a series of games, not a table: pass one of its columns")
    elif hasattr(games, "items"):  # a dict or a pandas Series, whose keys may be dates
        yield from (_as_played_game(game, _as_a_date(key)) for key, game in games.items())
    else:
        yield from (_as_played_game(game, None) for game in games)


def _games_of_a_bot(card: Scorecard) -> Iterator[PlayedGame]:
    """Each game on a scorecard, named by its answer, with any fault that ended it."""
    lost_length = len(card.start.history) + card.loss
    for answer, words in card.games.items():
        error = card.errors.get(answer)
        if error is None and not words:  # a forfeit left this game unplayed
            error = card.error
        failure = None if error is None else FailedReply(error, lost_length)
        review_it = partial(_review_bot_game, card.start, words, answer)
        yield PlayedGame(answer, None, review_it, failure)


def _as_played_game(game: Any, date: datetime.date | None) -> PlayedGame:  # noqa: ANN401
    """One game of any kind as a `PlayedGame`. It is not checked until it is reviewed.

    `date` is from the game's key in a dict or a Series. A `PastGame` or `Share` keeps its own.
    """
    if isinstance(game, PastGame):
        return PlayedGame(str(game.date), game.date, partial(_review_past_game, game))
    if isinstance(game, Review):
        return PlayedGame("a review", date, lambda: game)
    if isinstance(game, Share):
        name = " ".join(str(part) for part in (game.player, game.date or game.title) if part)
        return PlayedGame(name, game.date, partial(_review_share, game))
    game = game_or_itself(game)
    if date is None and isinstance(game, Game):
        date = game.date
    return PlayedGame(reprlib.repr(game), date, partial(review, game))


def _as_a_date(key: Any) -> datetime.date | None:  # noqa: ANN401
    """The date that a key of a dict or a Series stands for, or None if it is not one."""
    try:
        return None if key is None else local_date(key)
    except (ValueError, TypeError):
        return None


def _review_past_game(past: PastGame) -> Review:
    """Review a saved game. Raises Refusal for a replay, or a game that is not finished."""
    if past.is_replay:
        raise Refusal("It is a replay, with the clues or the answer known")
    if past.status == "playing":
        raise Refusal("It is not finished")
    return review(cast(Game, past.game))  # `review` itself refuses a game of several boards


def _review_share(share: Share) -> Review:
    """Review a result from a chat. Raises Refusal if only its colours were shared."""
    if not share.words:
        raise Refusal("Its words were not shared")
    pairs = zip(share.words, share.patterns, strict=False)
    rows = ", ".join(f"{word} {pattern}" for word, pattern in pairs)
    return review(Position.from_text(rows, mode="hard" if share.is_hard else "normal"))


def _review_bot_game(position: Position, words: Iterable[str], answer: str) -> Review:
    """Review the words that a bot played from this position, against this answer."""
    for word in words:
        position = position.scored(word, answer)
    return review(position, answer=answer)
