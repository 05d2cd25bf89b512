"""What a widget's buttons ask for, as plain data: advice, reviews, statistics and exports.

Each public function builds the reply to one request. If it cannot, it raises `Refusal`, whose
message is shown to the player.

Some imports are inside the functions, so that NumPy and SQLite load only on the first request.
"""

import base64
import datetime
from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING, TypedDict

from wordle_widget.display.progress import silenced
from wordle_widget.display.text import counted, listed, percent, some_of
from wordle_widget.games.base import BaseGame
from wordle_widget.games.game import Game
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.locales.phrases import figure, joined, phrase, plural
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.storage.data_folder import StorageError
from wordle_widget.storage.store import Store
from wordle_widget.support.json_formats import NewerVersion
from wordle_widget.widgets.snapshot import Tiles, has_advice, share_texts, tiles_of
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

if TYPE_CHECKING:
    from wordle_widget.advice.review_table import Move

_MOST_OFFERS = 8  # in each list of the advice
_NEARLY_AS_GOOD = 0.25  # how many more guesses than the best a word may take, on average
_LEAST_CHANCE_IF_AVOIDED = 0.01  # an offensive word is offered only if it is this likely
_WORDS_LEFT_NAMED = 3  # after each move of a review


# Advice and hints


class Offer(TypedDict):
    """A word that is suggested to the player."""

    letters: list[str]
    label: str  # the word as it is shown
    note: str  # its chance, "best", or nothing


class Advice(TypedDict):
    """The helper's advice: how many words fit, the likeliest answers, and the best guesses."""

    count: str  # such as "12 words fit"
    answers: list[Offer]
    guesses: list[Offer]


def advice_for(position: Position) -> Advice:
    """The likeliest answers in a position, and the best guesses if the game is not over.

    Each list has at most `_MOST_OFFERS` words.
    """
    chances = position.probabilities
    avoided = position.words.avoided
    answers = (
        word for word in chances if word not in avoided or chances[word] >= _LEAST_CHANCE_IF_AVOIDED
    )
    with silenced():
        guesses = _good_guesses(position) if chances and position.status is Status.PLAYING else []
    return {
        "count": counted(len(chances), "word fits", "words fit"),
        "answers": [
            _offer(word, position.words, percent(chances[word]))
            for word in islice(answers, _MOST_OFFERS)
        ],
        "guesses": [
            _offer(word, position.words, "best" if rank == 0 else "")
            for rank, word in enumerate(guesses)
        ],
    }


def _good_guesses(position: Position) -> list[str]:
    """The best guess, and then familiar words that look nearly as good."""
    from wordle_widget.advice.judge import advise, shortlist

    expected_guesses = shortlist(position)
    limit = min(expected_guesses.values()) + _NEARLY_AS_GOOD
    others = [word for word, expected in expected_guesses.items() if expected <= limit]
    if position.guesses_left == 1:  # only a word that may be the answer can still win
        others = [word for word in others if word in position.candidates]
    best = advise(position).guess
    return [best, *(word for word in others if word != best)][:_MOST_OFFERS]


def _offer(word: str, words: WordList, note: str = "") -> Offer:
    """A word of this list as a suggestion for the view."""
    return {"letters": list(split_letters(word)), "label": words.as_shown(word), "note": note}


def require_advice(game: BaseGame) -> None:
    """Refuse the request if the game's words are too short or too long for advice."""
    if not has_advice(game):
        raise Refusal(
            plural(
                "There is no advice for words of {count} letter",
                "There is no advice for words of {count} letters",
                game.words.length,
            )
        )


def hint_for(game: BaseGame, mode: Mode) -> Offer:
    """The best word to guess next, which the Hint button offers. The game does not change.

    The word obeys `mode`, and not `game.mode`: a game takes the player's chosen mode only at its
    first typed guess. With several boards, `mode` is ignored.
    It is refused if the game is over, its words' length has no advice, or no word fits.
    """
    from wordle_widget.advice.judge import advise
    from wordle_widget.advice.suggest import suggest

    game.status.require_playing()
    require_advice(game)
    with silenced():  # a request has no cell to draw a progress bar in
        if isinstance(game, MultiGame):
            best = suggest(game, 1)[0]
            return _offer(best.word, game.words)
        position = game.positions_for_advice[0].with_rules(mode=mode).widened_if_empty()
        if not position.candidates:
            raise Refusal(phrase("No listed word fits these clues"))
        return _offer(advise(position).guess, position.words)


# The review


class ReviewedMove(TypedDict):
    """One move of a review: its tiles, its figures, and sentences on what it told the player."""

    row: Tiles
    figures: list[tuple[str, str]]  # each name and value, such as ("Skill", "87")
    detail: str


class ReviewPanel(TypedDict):
    """A game's review, as the view draws it."""

    caption: str
    moves: list[ReviewedMove]
    best_play: list[Tiles]  # the rows that the best words would have had
    note: str  # what the figures mean


def review_panel(game: Game | Position) -> ReviewPanel:
    """Review a game's moves, and give the result as plain data for the view."""
    from wordle_widget.advice.review import review

    with silenced():
        table = review(game)
        best_play = [tiles_of(row) for row in table.best_play]
    moves: list[ReviewedMove] = [
        {
            "row": tiles_of(move.feedback),
            "figures": [
                (phrase("Skill"), str(move.skill)),
                (phrase("Cost"), move.cost_shown),
                (phrase("Luck"), move.luck_shown),
                (phrase("Best"), table.best_shown(move)),
            ],
            "detail": _move_detail(move, table.spelling),
        }
        for move in table
    ]
    return {
        "caption": table.caption,
        "moves": moves,
        "best_play": best_play,
        "note": table.legend(),
    }


def _move_detail(move: "Move", spelling: Callable[[str], str]) -> str:
    """Sentences on how many bits of information a move gave, and on the words that still fit."""
    bits = figure(f"{move.bits:.1f}")
    expected = figure(f"{move.expected_bits:.1f}")
    told = phrase("{bits} bits, {expected} expected.", bits=bits, expected=expected)
    if move.feedback.solved:
        return told
    # With one word more than it names, `some_of` knows to end with "...".
    first_words = [spelling(word) for word in move.candidates[: _WORDS_LEFT_NAMED + 1]]
    some = some_of(first_words, _WORDS_LEFT_NAMED)
    left = plural(
        "{count} word left: {words}", "{count} words left: {words}", move.words_left, words=some
    )
    return joined([told, left])


# The first attempt at a daily that is being replayed


class FirstAttempt(TypedDict):
    """An earlier attempt at a game: how it went, and the rows of each board."""

    caption: str
    boards: list[list[Tiles]]
    share: list[list[str]]  # as a snapshot's, and empty if it was left unfinished


def first_attempt_panel(game: BaseGame) -> FirstAttempt:
    """Describe `game` for the panel that shows the player their first attempt at a daily.

    `game` is that first attempt, which the caller has loaded, and not the replay on the board.
    """
    return {
        "caption": _how_the_first_attempt_went(game),
        "boards": [list(map(tiles_of, position.history)) for position in game.positions],
        "share": share_texts(game, is_replay=False),
    }


def _how_the_first_attempt_went(game: BaseGame) -> str:
    """The caption of a first attempt. If it was lost, the caption names the answers."""
    if game.status is Status.PLAYING:
        return phrase("Your first attempt: left unfinished.")
    guesses = len(game.guesses)
    if game.status is Status.WON:
        return plural(
            "Your first attempt: won in {count} guess.",
            "Your first attempt: won in {count} guesses.",
            guesses,
        )
    lost = plural(
        "Your first attempt: lost after {count} guess.",
        "Your first attempt: lost after {count} guesses.",
        guesses,
    )
    answers = listed([game.words.as_shown(word) for word in game.answers if word])
    if game.boards == 1:
        return joined([lost, phrase("The answer was {answer}.", answer=answers)])
    return joined([lost, phrase("The answers were {answers}.", answers=answers)])


# Statistics


class StatsPage(TypedDict):
    """The statistics of one kind of game."""

    figures: list[tuple[str, int]]  # each name and value
    distribution: list[tuple[int, int]]  # each number of guesses, with the games won in so many


class StatsPanel(TypedDict):
    """The player's statistics, with a page for daily games and one for random games."""

    daily: StatsPage
    random: StatsPage


def stats_panel(store: Store) -> StatsPanel:
    """Read the player's statistics from the saved games."""
    from wordle_widget.storage.statistics import read_stats

    def page(kind: str) -> StatsPage:
        stats = read_stats(store.database, kind)
        return {
            "figures": list(stats.figures().items()),
            "distribution": list(stats.distribution.items()),
        }

    try:
        return {"daily": page("daily"), "random": page("random")}
    except StorageError as fault:
        raise Refusal(str(fault)) from None


# Export and import


class Download(TypedDict):
    """A file for the browser to save."""

    name: str
    text: str
    sentence: str  # tells the player what was exported


def export_from(store: Store) -> Download:
    """Every saved game, as a JSON file that is named after today's date."""
    from wordle_widget.storage.transfer import exported, saved_games

    try:
        saved = saved_games(store.folder)
        text = exported(saved)
    except (StorageError, ValueError) as fault:
        raise Refusal(joined([phrase("Your games could not be exported."), str(fault)])) from None
    name = f"wordle-games-{datetime.date.today()}.json"
    sentence = plural(
        "{count} game is in {file}.", "{count} games are in {file}.", saved.size, file=name
    )
    return {"name": name, "text": text, "sentence": sentence}


def import_into(store: Store, content: str) -> str:
    """Merge an exported file, in base 64, into the store. Returns sentences on how that went."""
    from wordle_widget.storage.export_format import from_json
    from wordle_widget.storage.transfer import add_games

    try:
        games = from_json(base64.b64decode(content))
    except NewerVersion:
        raise Refusal(
            phrase("Nothing was imported, since that file is from a newer version.")
        ) from None
    except ValueError:
        raise Refusal(
            phrase(
                "Nothing was imported, since that file is damaged, or is not an export of games."
            )
        ) from None
    try:
        return add_games(games, store.folder).summary()
    except StorageError as fault:
        raise Refusal(joined([phrase("The games could not be saved."), str(fault)])) from None
