"""The rules that one game is played under."""

from dataclasses import dataclass, replace
from typing import Any

from wordle_widget.rules.modes import Mode
from wordle_widget.support.arguments import checked_count
from wordle_widget.words.word_list import WordList


@dataclass(frozen=True, init=False)
class Rules:
    """A game's word list, mode and limit on guesses. They are checked once, and cannot change."""

    words: WordList
    mode: Mode
    max_guesses: int | None  # None is no limit

    def __init__(
        self, words: WordList | None = None, mode: str = "normal", max_guesses: int | None = 6
    ) -> None:
        if words is not None and not isinstance(words, WordList):
            raise TypeError(f"words must be a WordList, not {type(words).__name__}")
        max_guesses = checked_count("max_guesses", max_guesses)
        # A frozen dataclass refuses plain assignment.
        object.__setattr__(self, "words", words or WordList.builtin())
        object.__setattr__(self, "mode", Mode(mode))
        object.__setattr__(self, "max_guesses", max_guesses)

    def but(self, **changes: Any) -> "Rules":  # noqa: ANN401
        """A copy of these rules with some changed, as in `rules.but(mode="hard")`."""
        return replace(self, **changes)
