"""Reviewing a series of games."""

from collections.abc import Iterable
from itertools import islice
from statistics import fmean

from wordle_widget.advice.review_table import Review
from wordle_widget.bots.scorecard import Scorecard
from wordle_widget.display.progress import progress_bar
from wordle_widget.skill.played_games import PlayedGame, played_games
from wordle_widget.skill.reviews_table import ReviewedGame, Reviews
from wordle_widget.words.account import Account

MAX_GAMES = 20_000


def review_all(games: Iterable[object] | Scorecard) -> Reviews:
    """Review a series of games, and draw skill and luck over time.

    Parameters
    ----------
    games : list, past games, shares or Scorecard
        Up to 20,000 of whatever `review` takes or gives, or of shares that have words. Words with
        no clues are taken as a win. The keys of a dict or a pandas Series may be dates.

    Returns
    -------
    table of ReviewedGame
        In the order given. A game that cannot be reviewed has no row, and is in the table's
        `skipped` under its reason. So is a slice of a review, and a past game that is a replay or
        is not finished.

    Raises
    ------
    TypeError
        If it is given one game or one string, and not a series.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> year = ww.review_all(["crane moist guano", "crane mois"])
    >>> len(year), list(year.skipped)
    (1, ["Row 2: 'mois' has 4 letters, not 5"])
    """
    played = list(islice(played_games(games), MAX_GAMES + 1))
    if len(played) > MAX_GAMES:
        raise ValueError(f"Too many games to review: the limit is {MAX_GAMES:,}")
    rows = []
    account = Account()  # of the games that are left out, and why
    with progress_bar("Reviewing", len(played), "game") as progress:
        for number, game in enumerate(played, 1):
            try:
                rows.append(_table_row(number, game, game.review()))
            except (ValueError, TypeError) as fault:
                account.leave_out(str(fault), f"game {number}, {game.name}")
            progress.advance()
    return Reviews(rows, account.skipped())


def _table_row(number: int, game: PlayedGame, review: Review) -> ReviewedGame:
    """Sum up one game's review as a row. Raises ValueError if the review is partial or empty.

    A bot's game that ended in a fault may be empty. The fault counts as a move of skill 0, and the
    game's cost is raised to that of a loss.
    """
    if not review.is_whole:
        raise ValueError("It is only a part of a review")
    if len(review) == 0 and game.failure is None:
        raise ValueError("No guess was made")
    skills = [move.skill for move in review]
    cost = sum(move.cost for move in review)
    luck = sum(move.luck for move in review)
    if game.failure:
        skills.append(0)
        # Par is the guesses that best play expects to need, and guesses = par + cost - luck.
        # So this cost makes the game as long as a lost one.
        cost = max(cost, game.failure.length - review.par + luck)
    return ReviewedGame(
        date=game.date,
        answer=review.answer,
        won=any(move.feedback.solved for move in review),
        guesses=len(review),
        skill=fmean(skills),
        cost=cost,
        luck=luck,
        review=review,
        number=number,
        error=game.failure.error if game.failure else None,
    )
