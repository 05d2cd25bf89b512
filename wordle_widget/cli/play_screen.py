"""A game as lines of text, in colour where a terminal wants it."""

import os
import sys

from wordle_widget.display.text import counted
from wordle_widget.games.game import Game
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.position import Status

_PLAIN = {Mark.CORRECT: "[{}]", Mark.PRESENT: "~{}~", Mark.ABSENT: "X{}X"}
# Ink and background, from the 256-colour palette.
_COLOURS = {Mark.CORRECT: (231, 28), Mark.PRESENT: (16, 179), Mark.ABSENT: (231, 241)}
_HIGH_CONTRAST = _COLOURS | {Mark.CORRECT: (16, 208), Mark.PRESENT: (16, 117)}


class Terminal:
    def __init__(self, game: Game, *, high_contrast: bool) -> None:
        self._game, self._alphabet = game, game.words.alphabet
        self._high_contrast = high_contrast
        self._has_colour = (
            sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"
        )
        self._is_typed = sys.stdin is not None and sys.stdin.isatty()

    def opening(self) -> str:
        game = self._game
        puzzle = "" if game.number is None else f"Puzzle {game.number:,}. "
        dodges = ", which changes to dodge you" if game.is_adversarial else ""
        legend = "   ".join(f"{self._tile('c', mark)} {mark}" for mark in reversed(Mark))
        return f"{puzzle}Find the {game.words.length}-letter word{dodges}.\n{legend}"

    def prompt(self) -> str:
        left, played = self._game.guesses_left, len(self._game.history)
        count = f"{counted(left, 'guess', 'guesses')} left" if left else f"Guess {played + 1}"
        return f"{count}: " if self._is_typed else f"{count}\n"

    def after_guess(self) -> str:
        """In colour, the whole board and its keyboard. Otherwise the new row alone."""
        history = self._game.history
        if not self._has_colour:
            return self._row(history[-1])
        keyboard = self._keyboard() if self._game.status is Status.PLAYING else []
        return "\n".join(["", *(f"  {self._row(row)}" for row in history), "", *keyboard])

    def ending(self) -> str:
        game = self._game
        share = game.share(dark=True, high_contrast=self._high_contrast)
        if game.status is Status.WON:
            played = counted(len(game.history), "guess", "guesses")
            return f"You found {self._answer()} in {played}.\n\n{share}"
        return f"No guesses left. The answer was {self._answer()}.\n\n{share}"

    def farewell(self) -> str:
        new_line = "\n" if self._is_typed else ""
        return f"{new_line}The answer was {self._answer()}."

    def _answer(self) -> str:
        return self._alphabet.in_capitals(self._game.answer or "")

    def _row(self, row: Feedback) -> str:
        return " ".join(map(self._tile, row.letters, row.marks))

    def _keyboard(self) -> list[str]:
        marks = self._game.keyboard
        rows = self._alphabet.keyboard
        return [
            *("  " + "".join(self._tile(key, marks.get(key)) for key in row) for row in rows),
            "",
        ]

    def _tile(self, letter: str, mark: Mark | None) -> str:
        label = f" {self._alphabet.capital(letter)} "
        if mark is None:
            return label
        if not self._has_colour:
            return _PLAIN[mark].format(letter)
        ink, background = (_HIGH_CONTRAST if self._high_contrast else _COLOURS)[mark]
        return f"\x1b[1;38;5;{ink};48;5;{background}m{label}\x1b[0m"
