"""The text that the `play` subcommand prints, in colour if the terminal allows it."""

import os
import sys

from wordle_widget.display.text import counted
from wordle_widget.games.game import Game
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.position import Status

_PLAIN_TILES = {Mark.CORRECT: "[{}]", Mark.PRESENT: "~{}~", Mark.ABSENT: "X{}X"}
# Ink and background, from the 256-colour palette.
_COLOURS = {Mark.CORRECT: (231, 28), Mark.PRESENT: (16, 179), Mark.ABSENT: (231, 241)}
_HIGH_CONTRAST = _COLOURS | {Mark.CORRECT: (16, 208), Mark.PRESENT: (16, 117)}
# ANSI escape codes: turn on bold, the ink and the background; write the label; turn them off.
_COLOURED_TILE = "\x1b[1;38;5;{ink};48;5;{background}m{label}\x1b[0m"


class PlayScreen:
    """Makes the text for each stage of a game in the terminal. The caller prints it."""

    def __init__(self, game: Game, *, high_contrast: bool) -> None:
        self._game = game
        self._alphabet = game.words.alphabet
        self._high_contrast = high_contrast
        self._has_colour = (
            sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"
        )
        self._input_is_a_terminal = sys.stdin is not None and sys.stdin.isatty()

    def opening(self) -> str:
        """What the player must find, and a key to the three kinds of tile."""
        game = self._game
        puzzle = "" if game.number is None else f"Puzzle {game.number:,}. "
        dodges = ", which changes to dodge you" if game.is_adversarial else ""
        legend = "   ".join(f"{self._tile('c', mark)} {mark}" for mark in reversed(Mark))
        return f"{puzzle}Find the {game.words.length}-letter word{dodges}.\n{legend}"

    def prompt(self) -> str:
        """The prompt for a guess: how many are left, or with no limit, which guess this is."""
        left = self._game.guesses_left
        played = len(self._game.history)
        count = f"{counted(left, 'guess', 'guesses')} left" if left else f"Guess {played + 1}"
        return f"{count}: " if self._input_is_a_terminal else f"{count}\n"

    def after_guess(self) -> str:
        """The text after a guess: in colour the board and keyboard, or else only the new row."""
        history = self._game.history
        if not self._has_colour:
            return self._row(history[-1])
        keyboard = self._keyboard() if self._game.status is Status.PLAYING else []
        return "\n".join(["", *(f"  {self._row(row)}" for row in history), "", *keyboard])

    def ending(self) -> str:
        """Whether the game was won, its answer, and its grid of squares to share."""
        game = self._game
        share = game.share(dark=True, high_contrast=self._high_contrast)
        if game.status is Status.WON:
            played = counted(len(game.history), "guess", "guesses")
            return f"You found {self._answer()} in {played}.\n\n{share}"
        return f"No guesses left. The answer was {self._answer()}.\n\n{share}"

    def after_giving_up(self) -> str:
        """The answer, for a player whose input ended before the game did."""
        new_line = "\n" if self._input_is_a_terminal else ""  # the cursor is still on the prompt
        return f"{new_line}The answer was {self._answer()}."

    def _answer(self) -> str:
        return self._alphabet.in_capitals(self._game.answer or "")

    def _row(self, row: Feedback) -> str:
        return " ".join(map(self._tile, row.letters, row.marks))

    def _keyboard(self) -> list[str]:
        """The keyboard's lines, with each key coloured by what is known of it, and a blank line."""
        marks = self._game.keyboard
        lines = []
        for keys in self._alphabet.keyboard:
            lines.append("  " + "".join(self._tile(key, marks.get(key)) for key in keys))
        return [*lines, ""]

    def _tile(self, letter: str, mark: Mark | None) -> str:
        """One letter, with its mark shown by colour, or without colour by signs, as in "[c]"."""
        label = f" {self._alphabet.capital(letter)} "
        if mark is None:
            return label
        if not self._has_colour:
            return _PLAIN_TILES[mark].format(letter)
        colours = _HIGH_CONTRAST if self._high_contrast else _COLOURS
        ink, background = colours[mark]
        return _COLOURED_TILE.format(ink=ink, background=background, label=label)
