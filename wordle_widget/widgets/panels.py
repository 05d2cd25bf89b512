"""What a widget's buttons ask for, as plain data. NumPy and SQLite load on the first request."""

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

_SHOWN = 8
_WORTH_SHOWING = 0.25  # guesses more than the best


class Offer(TypedDict):
    letters: list[str]
    label: str
    note: str


class Advice(TypedDict):
    count: str
    answers: list[Offer]
    guesses: list[Offer]


def advice_for(position: Position) -> Advice:
    chances = position.probabilities
    avoided = position.words.avoided
    answers = (word for word in chances if word not in avoided or chances[word] >= 0.01)
    with silenced():
        guesses = _good_guesses(position) if chances and position.status is Status.PLAYING else []
    return {
        "count": counted(len(chances), "word fits", "words fit"),
        "answers": [
            _offer(word, position.words, percent(chances[word])) for word in islice(answers, _SHOWN)
        ],
        "guesses": [
            _offer(word, position.words, "" if at else "best") for at, word in enumerate(guesses)
        ],
    }


def _good_guesses(position: Position) -> list[str]:
    """The judge's choice, and then familiar words that look nearly as good."""
    from wordle_widget.advice.judge import advise, shortlist

    ranked = shortlist(position)
    enough = min(ranked.values()) + _WORTH_SHOWING
    others = [word for word, expected in ranked.items() if expected <= enough]
    if position.guesses_left == 1:
        others = [word for word in others if word in position.candidates]
    return list(dict.fromkeys([advise(position).guess, *others]))[:_SHOWN]


def _offer(word: str, words: WordList, note: str = "") -> Offer:
    return {"letters": list(split_letters(word)), "label": words.as_shown(word), "note": note}


class ReviewedMove(TypedDict):
    row: Tiles
    figures: list[tuple[str, str]]  # each with its name
    detail: str


class ReviewPanel(TypedDict):
    caption: str
    moves: list[ReviewedMove]
    best_play: list[Tiles]
    note: str


class FirstAttempt(TypedDict):
    caption: str
    boards: list[list[Tiles]]
    share: list[list[str]]  # as a snapshot's, and empty if it was left unfinished


class StatsPage(TypedDict):
    figures: list[tuple[str, int]]
    distribution: list[tuple[int, int]]


class StatsPanel(TypedDict):
    daily: StatsPage
    random: StatsPage


def require_advice(game: BaseGame) -> None:
    if not has_advice(game):
        raise Refusal(
            plural(
                "There is no advice for words of {count} letter",
                "There is no advice for words of {count} letters",
                game.words.length,
            )
        )


def hint(game: BaseGame, mode: Mode) -> Offer:
    """The best guess in this mode, which may be a setting that the game has not taken yet."""
    from wordle_widget.advice.judge import advise
    from wordle_widget.advice.suggest import suggest

    game.status.require_playing()
    require_advice(game)
    with silenced():  # a request has no cell to draw a progress bar in
        if isinstance(game, MultiGame):
            return _offer(suggest(game, 1)[0].word, game.words)
        position = game.positions_as_listed[0].with_rules(mode=mode).widened_if_empty()
        if not position.candidates:
            raise Refusal(phrase("No listed word fits these clues"))
        return _offer(advise(position).guess, position.words)


def review_panel(game: Game | Position) -> ReviewPanel:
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
            "detail": _what_it_told(move, table.spelling),
        }
        for move in table
    ]
    return {
        "caption": table.caption,
        "moves": moves,
        "best_play": best_play,
        "note": table.legend(),
    }


def _what_it_told(move: "Move", spelling: Callable[[str], str]) -> str:
    """Sentences on a move's bits, and on the words that it left."""
    bits, expected = figure(f"{move.bits:.1f}"), figure(f"{move.expected_bits:.1f}")
    told = phrase("{bits} bits, {expected} expected.", bits=bits, expected=expected)
    if move.feedback.solved:
        return told
    some = some_of(list(map(spelling, move.candidates[:4])), 3)
    left = plural(
        "{count} word left: {words}", "{count} words left: {words}", move.words_left, words=some
    )
    return joined([told, left])


def first_attempt(game: BaseGame) -> FirstAttempt:
    return {
        "caption": _how_the_first_attempt_went(game),
        "boards": [list(map(tiles_of, position.history)) for position in game.positions],
        "share": share_texts(game, ""),
    }


def _how_the_first_attempt_went(game: BaseGame) -> str:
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


def stats_panel(store: Store) -> StatsPanel:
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


# What the Export and Import buttons ask for. SQLite loads on the first request.


class Download(TypedDict):
    name: str
    text: str
    sentence: str


def export_from(store: Store) -> Download:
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
    """Merge a file that came in base 64. Returns sentences on what became of its games."""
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
            phrase("Nothing was imported, since that file is damaged, or is no export of games.")
        ) from None
    try:
        return add_games(games, store.folder).summary()
    except StorageError as fault:
        raise Refusal(joined([phrase("The games could not be saved."), str(fault)])) from None
