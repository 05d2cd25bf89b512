"""Games from wherever they are kept, each as `review` takes it."""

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
    error: str
    length: int  # the guesses that the lost game counts for


class PlayedGame(NamedTuple):
    name: str  # for a message
    date: datetime.date | None
    review: Callable[[], Review]
    failure: FailedReply | None = None


def played_games(games: Any) -> Iterator[PlayedGame]:  # noqa: ANN401
    if isinstance(games, Scorecard):
        yield from _games_of_a_bot(games)
    elif isinstance(games, str | bytes) or not isinstance(games, Iterable):
        advice = ": for a game on each line, pass text.splitlines()" * isinstance(games, str)
        raise TypeError(f"Expected a series of games, not {type(games).__name__}{advice}")
    elif hasattr(games, "columns"):
        raise TypeError("Expected a series of games, not a table: pass one of its columns")
    elif hasattr(games, "items"):  # a dict or a pandas Series, whose keys may be dates
        yield from (_played(game, _as_a_date(key)) for key, game in games.items())
    else:
        yield from (_played(game, None) for game in games)


def _games_of_a_bot(card: Scorecard) -> Iterator[PlayedGame]:
    errors, length = card.errors, len(card.start.history) + card.loss
    for answer, words in card.games.items():
        error = errors.get(answer) if words else errors.get(answer, card.error)
        failure = None if error is None else FailedReply(error, length)
        yield PlayedGame(answer, None, partial(_of_a_bot, card.start, words, answer), failure)


def _played(game: Any, date: datetime.date | None) -> PlayedGame:  # noqa: ANN401
    if isinstance(game, PastGame):
        return PlayedGame(str(game.date), game.date, partial(_of_a_past_game, game))
    if isinstance(game, Review):
        return PlayedGame("a review", date, lambda: game)
    if isinstance(game, Share):
        name = " ".join(str(x) for x in (game.player, game.date or game.title) if x)
        return PlayedGame(name, game.date, partial(_of_a_share, game))
    game = game_or_itself(game)
    date = date or (game.date if isinstance(game, Game) else None)
    return PlayedGame(reprlib.repr(game), date, partial(review, game))


def _as_a_date(key: Any) -> datetime.date | None:  # noqa: ANN401
    try:
        return None if key is None else local_date(key)
    except (ValueError, TypeError):
        return None


def _of_a_past_game(past: PastGame) -> Review:
    if past.is_replay:
        raise Refusal("It is a replay, with the clues or the answer known")
    if past.status == "playing":
        raise Refusal("It is not finished")
    return review(cast(Game, past.game))  # which says why, if it has several boards


def _of_a_share(share: Share) -> Review:
    if not share.words:
        raise Refusal("Its words were not shared")
    rows = ", ".join(map("{} {}".format, share.words, share.patterns))
    return review(Position.from_text(rows, mode="hard" if share.is_hard else "normal"))


def _of_a_bot(position: Position, words: Iterable[str], answer: str) -> Review:
    for word in words:
        position = position.scored(word, answer)
    return review(position, answer=answer)
