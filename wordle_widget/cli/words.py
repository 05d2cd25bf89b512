"""Build a word list from books."""

import argparse
from pathlib import Path

from wordle_widget.cli.options import require_writable
from wordle_widget.display.text import counted
from wordle_widget.words.word_list import WordList


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("texts", nargs="+", metavar="TEXTS", help="text files, or folders of them")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="the list to write")
    add("--force", action="store_true", help="replace FILE if it exists")
    add("--length", type=int, default=5, metavar="N", help="3 to 12 letters (default: 5)")
    add("--language", metavar="CODE", help="en, es, fr, de, tr, el or he (default: any letters)")
    add("--encoding", help="of the texts (default: UTF-8)")
    add("--min-count", type=int, default=1, metavar="N", help="skip words seen fewer than N times")
    add("--dictionary", metavar="FILE", help="skip words that are not in this list")
    add("--skip-repeated-letters", action="store_true", help="skip words such as 'geese'")
    add("--keep-names", action="store_true", help="keep proper names")
    add("--keep-roman-numerals", action="store_true", help="keep words such as 'xviii'")
    add("--keep-boilerplate", action="store_true", help="keep Project Gutenberg's licence text")


def run(options: argparse.Namespace) -> None:
    """Gather the texts' words, save them as a list, and print what was skipped."""
    output = options.output.expanduser()
    require_writable(output, force=options.force)
    words = WordList.from_texts(
        options.texts,
        length=options.length,
        language=options.language,
        encoding=options.encoding,
        skip_names=False if options.keep_names else None,
        skip_roman_numerals=not options.keep_roman_numerals,
        skip_boilerplate=not options.keep_boilerplate,
        skip_repeated_letters=options.skip_repeated_letters,
        min_count=options.min_count,
        dictionary=options.dictionary,
    )
    words.save(output)
    print(f"Wrote {counted(len(words.answers), 'word')} to {output}\n{words.skipped}")
