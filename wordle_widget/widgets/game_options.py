"""From a board's arguments to its game."""

from collections.abc import Iterable, Set
from typing import TypedDict

from wordle_widget.games.game import Game
from wordle_widget.rules.rules import Rules
from wordle_widget.support.seeds import Seed
from wordle_widget.words.word_list import WordList


class GameOptions(TypedDict, total=False):
    words: WordList | None
    mode: str
    max_guesses: int | None
    seed: Seed | None


class BoardOptions(TypedDict, total=False):
    theme: str | None
    high_contrast: bool | None
    coach: bool | None
    save: bool | None


class DailyOptions(BoardOptions, total=False):
    words: WordList | None
    mode: str
    max_guesses: int | None


def require_known(unknown: Set[str]) -> None:
    if unknown:
        known = ", ".join(GameOptions.__annotations__)
        raise TypeError(
            f"Unknown keyword {min(unknown)!r}: a game's options are {known}, "
            "and a board's are theme, high_contrast, coach, save"
        )


def require_only_settings(method: str, given: Iterable[str]) -> None:
    if unknown := set(given) - BoardOptions.__annotations__.keys():
        raise TypeError(f"{method}() takes no argument named {min(unknown)!r}")


def game_from(
    answer_or_game: str | Game | None,
    options: GameOptions,
    defaults: Rules,
    previous: Game | None = None,
) -> Game:
    require_known(options.keys() - GameOptions.__annotations__.keys())
    if isinstance(answer_or_game, Game):
        if options:
            raise TypeError(f"{', '.join(options)} cannot be given with a Game, which has its own")
        return answer_or_game
    if not isinstance(answer_or_game, str | None):
        raise TypeError(f"Expected an answer or a Game, not {type(answer_or_game).__name__}")
    rules = defaults.but(**{name: value for name, value in options.items() if name != "seed"})
    if previous is not None and answer_or_game is None and "seed" not in options:
        return previous.successor(rules)
    return Game(answer_or_game, seed=options.get("seed"), **vars(rules))
