"""The command's entry point: it runs a subcommand, and reports an expected error in one line.

Each subcommand is a module with `add_options(parser)` and `run(options)`. The module's docstring
is its text in `--help`.
"""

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
from wordle_widget.support.environment import IS_ON_WINDOWS

_SUBCOMMANDS = {
    "play": play,
    "words": words,
    "grade": grade,
    "tournament": tournament,
    "notebooks": notebooks,
    "site": site,
}
_INTERRUPTED, _BROKEN_PIPE = 130, 141  # exit statuses, as a shell reports those signals
# A keyword argument in one of the library's messages, such as "sheet=" or "header=False".
_KEYWORD = re.compile(
    r"\b(?P<name>length|column|encoding|any_letters|language|header|sheet|force)"
    r"=(?P<value>True|False)?"
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or with `sys.argv`. Returns its exit status.

    For `--help`, or arguments that cannot be parsed, argparse raises SystemExit instead.
    """
    parser = _make_parser()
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
            # Python flushes stdout as it exits, which would fail again. So send it nowhere.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return _BROKEN_PIPE
        print(f"wordle-widget: {printable(_error_message(error))}", file=sys.stderr)
        return 1
    return 0


def _make_parser() -> argparse.ArgumentParser:
    """The parser for all the subcommands. It sets `options.run` to the chosen one's `run`."""
    parser = argparse.ArgumentParser(
        prog="wordle-widget", description="Wordle for Jupyter, and for the terminal too."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND", title="commands")
    for name, module in _SUBCOMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        module.add_options(command)
    return parser


def _is_a_closed_pipe(error: Exception) -> bool:
    """Whether the reader of our output has left, as `head` does. Windows reports a bare EINVAL."""
    if IS_ON_WINDOWS and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _prepare_streams() -> None:
    """Set up stdin and stdout so that no character makes them fail, and colours work on Windows."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # Use UTF-8 for a pipe or file, since Windows' default cannot write coloured squares.
            # A terminal keeps its own encoding, and shows "?" for a letter that it lacks.
            is_ours_to_choose = not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))
            stream.reconfigure(encoding="utf-8" if is_ours_to_choose else None, errors="replace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # or the classic console shows colour codes as text


def _error_message(error: Exception) -> str:
    """What to tell the user about an error, starting with its file's name if it has one."""
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {_with_flags(error.strerror or '')}"
    return _with_flags(str(error))


def _with_flags(advice: str) -> str:
    """A message from the library, with each keyword argument rewritten as the command's flag.

    >>> _with_flags("Pass header=False, or length=6")
    'Pass --no-header, or --length 6'
    >>> _with_flags("my , list.csv needs column=")
    'my , list.csv needs --column'
    >>> _with_flags("Pass any_letters=True or sheet=, but not seed=7")
    'Pass --any-letters or --sheet, but not seed=7'

    Only the keywords in _KEYWORD are rewritten. Every run of spaces in the message becomes one.
    """

    def flag(keyword: re.Match[str]) -> str:
        prefix = "--no-" if keyword["value"] == "False" else "--"
        name = keyword["name"].replace("_", "-")
        has_a_value = keyword.string[keyword.end() :][:1] not in ("", " ", ",")
        return f"{prefix}{name} " if has_a_value else f"{prefix}{name}"

    return _KEYWORD.sub(flag, advice)


def _show_warning(message: Warning | str, *_where: object) -> None:
    """Print a warning as one line, in place of Python's display with its file and line number."""
    print(f"wordle-widget: {printable(_with_flags(str(message)))}", file=sys.stderr)
