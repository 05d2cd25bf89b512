"""A pytest plugin for `mutate`, which notes the lines of each function that a test calls.

coverage.py cannot do this here, since some tests fill the disk and others stop threads.
"""

import inspect
import json
import os
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FrameType

import pytest

_PACKAGE = Path("wordle_widget").resolve()
_called: dict[str, set[CodeType]] = defaultdict(set)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Iterator[None]:
    called, package = _called[item.nodeid.partition("[")[0]], str(_PACKAGE)

    def note(frame: FrameType, _event: str, _argument: object) -> None:
        if frame.f_code.co_filename.startswith(package):
            called.add(frame.f_code)

    _trace(note)
    return (yield)


def pytest_sessionfinish() -> None:
    _trace(None)
    calls = [
        (test, os.path.relpath(code.co_filename), code.co_firstlineno, _last_line(code))
        for test, called in _called.items()
        for code in called
        if code.co_flags & inspect.CO_OPTIMIZED  # a function, and not a module or a class
    ]
    Path(f"calls-{os.getpid()}.json").write_text(json.dumps(calls), encoding="utf-8")


def _trace(function: Callable[[FrameType, str, object], None] | None) -> None:
    sys.settrace(function)
    threading.settrace(function)


def _last_line(code: CodeType) -> int:
    return max(line or 0 for _, line, _, _ in code.co_positions())
