"""Play a game in the terminal."""

import argparse
import sys
from typing import Any

from wordle_widget.cli.options import number_or_text
from wordle_widget.cli.play_screen import PlayScreen
from wordle_widget.games.game import Game
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Status
from wordle_widget.words.bundled import DEFAULT_LENGTH
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

_FEW_GUESSES = 1000  # with fewer legal guesses than this, the player is told how to allow more


def add_options(parser: argparse.ArgumentParser) -> None:
    answer = parser.add_argument_group("the answer (random by default)")
    kind = answer.add_mutually_exclusive_group()
    kind.add_argument("--answer", metavar="WORD", help="play for this word")
    kind.add_argument("--seed", type=number_or_text, help="the same seed gives the same word")
    kind.add_argument(
        "--daily", nargs="?", const="", metavar="DATE", help="the word of today, or of 2024-03-15"
    )
    kind.add_argument("--adversarial", action="store_true", help="Absurdle: the answer dodges")

    rules = parser.add_argument_group("rules")
    rules.add_argument("--mode", choices=[mode.value for mode in Mode], default="normal")
    rules.add_argument(
        "--max-guesses",
        type=_whole_number,
        metavar="N",
        help="0 for no limit (default: 6, or Absurdle's 0)",
    )
    rules.add_argument("--source", metavar="URL", help="with --daily: a JSON feed, with {date}")

    words = parser.add_argument_group("words")
    words.add_argument("--language", metavar="CODE", help="bundled: en (the default) and es")
    words.add_argument("--length", type=int, metavar="N", help="bundled: 4 to 8 (default: 5)")
    words.add_argument("--words", metavar="FILE", help="your own answers")
    words.add_argument("--guesses", metavar="FILE", help="further words that may be guessed")
    words.add_argument("--column", type=number_or_text, help="the answers' column in a CSV file")
    words.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether the file has a header"
    )
    words.add_argument("--sheet", type=number_or_text, help="the answers' sheet in a workbook")
    words.add_argument("--encoding", help="of the files (default: UTF-8)")
    words.add_argument(
        "--bundled-guesses", action="store_true", help="any bundled word may be guessed too"
    )
    words.add_argument("--any-letters", action="store_true", help="a guess need not be a word")

    parser.add_argument("--high-contrast", action="store_true", help="orange and blue")


def run(options: argparse.Namespace) -> None:
    """Play one game, with a guess on each line of input. The end of the input gives up."""
    game = _new_game(options)
    screen = PlayScreen(game, high_contrast=options.high_contrast)
    if game.words.skipped or game.words.skipped.reading:  # or remarks on how the file was read
        print(game.words.skipped, file=sys.stderr)
    if len(game.words.guesses) < _FEW_GUESSES and not options.any_letters:
        print("Only listed words can be guessed: see --bundled-guesses.", file=sys.stderr)
    print(screen.opening())
    while game.status is Status.PLAYING:
        try:
            typed = input(screen.prompt())
        except EOFError:
            game.give_up()
            print(screen.after_giving_up())
            return
        if typed.strip():
            try:
                game.guess(typed)
                print(screen.after_guess())
            except InvalidGuess as refusal:
                print(refusal)
    print(screen.ending())


def _new_game(options: argparse.Namespace) -> Game:
    """The game that the options ask for: a daily, an adversarial one, or an ordinary one.

    Raises ValueError for --source without --daily.
    """
    rules: dict[str, Any] = {"words": _word_list(options), "mode": options.mode}
    if options.max_guesses is not None:
        rules["max_guesses"] = options.max_guesses or None  # 0 means no limit
    if options.daily is not None:  # it is "" for --daily with no date, which means today
        return Game.daily(options.daily or None, source=options.source, **rules)
    if options.source:
        raise ValueError("--source needs --daily")
    if options.adversarial:
        return Game.adversarial(**rules)
    return Game(options.answer, seed=options.seed, **rules)


def _word_list(options: argparse.Namespace) -> WordList:
    """The word list that the options ask for: from the file of --words, or else a bundled one.

    Without --words, an option about its file, such as --column, raises ValueError. The length is
    then that of --length, or else of --answer, or else five.
    """
    if options.words is not None:
        return WordList.from_file(
            options.words,
            options.guesses,
            length=options.length,
            language=options.language,
            encoding=options.encoding,
            column=options.column,
            header=options.header,
            sheet=options.sheet,
            bundled_guesses=options.bundled_guesses,
            any_letters=options.any_letters,
        )
    for name in ("guesses", "column", "header", "sheet", "encoding"):
        if getattr(options, name) is not None:
            raise ValueError(f"--{name} needs --words")
    if options.length is not None:
        length = options.length
    elif options.answer:
        length = len(split_letters(options.answer.strip()))
    else:
        length = DEFAULT_LENGTH
    words = WordList.builtin(options.language or "en", length)
    if options.any_letters:
        return WordList(words.answers, words.guesses, language=words.language, any_letters=True)
    return words


def _whole_number(text: str) -> int:
    """Parse an option that is a whole number from 0 up."""
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 up")
    return int(text)
