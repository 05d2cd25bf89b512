"""Rank a class's bots. This runs the pupils' code, and is no sandbox."""

import argparse

from wordle_widget.cli.options import add_paths, exiting_cleanly_on_signals, require_function_name
from wordle_widget.words.word_list import WordList


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_paths(parser)
    add("--function", default="curious", metavar="NAME", help="the bot (default: curious)")
    add("--words", metavar="FILE", help="a word list (default: the bundled one)")
    add("--timeout", type=float, default=60, metavar="SECONDS", help="for each bot (default: 60)")
    add("--each-game", action="store_true", default=None, help="play every bot game by game")


def run(options: argparse.Namespace) -> None:
    """Play each pupil's bot, and print the ranking."""
    from wordle_widget.grading.tournament import tournament

    require_function_name(options.function)
    words = WordList.from_file(options.words) if options.words else None
    with exiting_cleanly_on_signals():
        table = tournament(
            options.paths,
            options.function,
            words=words,
            timeout=options.timeout,
            each_game=options.each_game,
        )
    print(table)
