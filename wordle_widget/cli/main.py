"""Choosing a subcommand, and turning its failures into one line."""

import argparse
import errno
import io
import os
import re
import sys
import warnings
from collections.abc import Sequence

from wordle_widget.cli import grade, notebooks, play, site, tournament, words
from wordle_widget.display.text import printable

_INTERRUPTED, _BROKEN_PIPE = 130, 141  # as a shell reports those signals
_IS_ON_WINDOWS = sys.platform == "win32"
_KEYWORD = re.compile(
    r"\b(length|column|encoding|any_letters|language|header|sheet|force)=(True|False)?"
)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="wordle-widget", description="Wordle for Jupyter, and for the terminal too."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND", title="commands")
    for name, module in {
        "play": play,
        "words": words,
        "grade": grade,
        "tournament": tournament,
        "notebooks": notebooks,
        "site": site,
    }.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        module.add_options(command)

    _prepare_streams()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning  # type: ignore[assignment]
            try:
                options = parser.parse_args(arguments)
            finally:
                sys.stdout.flush()  # --help prints and exits
            options.run(options)
            sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except (OSError, ValueError, LookupError, RuntimeError) as error:
        if _is_a_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes on exit
            return _BROKEN_PIPE
        print(f"wordle-widget: {printable(_sentence(error))}", file=sys.stderr)
        return 1
    return 0


def _is_a_closed_pipe(error: Exception) -> bool:
    """Whether the reader of our output has left, as `head` does. Windows reports a bare EINVAL."""
    if _IS_ON_WINDOWS and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _prepare_streams() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe a code page with no squares, and a terminal may lack a letter.
            is_ours_to_choose = not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))
            stream.reconfigure(encoding="utf-8" if is_ours_to_choose else None, errors="replace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # the classic one prints escape codes unless asked


def _sentence(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {_with_flags(error.strerror or '')}"
    return _with_flags(str(error))


def _with_flags(advice: str) -> str:
    """The library's advice names keywords, which here are flags."""

    def flag(keyword: re.Match[str]) -> str:
        return f"--{'no-' * (keyword[2] == 'False')}{keyword[1].replace('_', '-')} "

    return re.sub(r" (?=[ ,]|$)", "", _KEYWORD.sub(flag, advice))


def _show_warning(message: Warning | str, *_where: object) -> None:
    print(f"wordle-widget: {printable(_with_flags(str(message)))}", file=sys.stderr)
