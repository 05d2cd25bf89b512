"""Wordle as a Jupyter widget: play it, script it, teach it."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordle_widget.rules.errors import GameOver, InvalidGuess
from wordle_widget.rules.feed import FeedError
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.game import Game
from wordle_widget.rules.position import Position
from wordle_widget.rules.scoring import score
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.word_list import WordList

__all__ = [
    "Alphabet",
    "FeedError",
    "Feedback",
    "Game",
    "GameOver",
    "InvalidGuess",
    "Jumble",
    "JumbleGame",
    "Mark",
    "NoStrategy",
    "Position",
    "ScoringLesson",
    "Solution",
    "StrategyError",
    "WordList",
    "Wordle",
    "benchmark",
    "check_scorer",
    "explain",
    "groups",
    "past_games",
    "rank_openers",
    "review",
    "score",
    "solve",
    "stats",
    "strategies",
    "suggest",
]

# These load on first use, so that importing the package brings in neither IPython nor NumPy.
_LAZY_MODULES = {
    "Jumble": "widgets.jumble",
    "JumbleGame": "rules.jumble",
    "past_games": "storage.archive",
    "stats": "storage.statistics",
    "ScoringLesson": "widgets.lesson",
    "check_scorer": "teaching.checker",
    "explain": "teaching.steps",
    "Wordle": "widgets.wordle",
    "NoStrategy": "analysis.solving",
    "Solution": "analysis.solution",
    "StrategyError": "analysis.benchmarking",
    "benchmark": "analysis.benchmarking",
    "groups": "analysis.grouping",
    "rank_openers": "analysis.openers",
    "review": "analysis.reviewing",
    "solve": "analysis.solving",
    "suggest": "analysis.suggestions",
}

if TYPE_CHECKING:
    from wordle_widget import strategies
    from wordle_widget.analysis.benchmarking import StrategyError, benchmark
    from wordle_widget.analysis.grouping import groups
    from wordle_widget.analysis.openers import rank_openers
    from wordle_widget.analysis.reviewing import review
    from wordle_widget.analysis.solution import Solution
    from wordle_widget.analysis.solving import NoStrategy, solve
    from wordle_widget.analysis.suggestions import suggest
    from wordle_widget.rules.jumble import JumbleGame
    from wordle_widget.storage.archive import past_games
    from wordle_widget.storage.statistics import stats
    from wordle_widget.teaching.checker import check_scorer
    from wordle_widget.teaching.steps import explain
    from wordle_widget.widgets.jumble import Jumble
    from wordle_widget.widgets.lesson import ScoringLesson
    from wordle_widget.widgets.wordle import Wordle
else:

    def __getattr__(name: str) -> object:
        if name == "strategies":
            return import_module(f"{__name__}.{name}")
        if name not in _LAZY_MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
