import os
import random
from itertools import product
from pathlib import Path

import pytest
from hypothesis import settings

import wordle_widget as ww
from tests.fake_view import FakeView
from wordle_widget.support.environment import IS_IN_A_BROWSER

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
        if "classic" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except ModuleNotFoundError as missing:
        if IS_IN_A_BROWSER and missing.name == "regex":
            pytest.skip("the tests' Pyodide has no regex, since PyPI has no wheel for it")
        raise


@pytest.fixture(scope="session")
def classic():
    """The original game's lists, which the project does not ship."""
    folder = os.environ.get("WORDLE_CLASSIC_LISTS")
    if not folder:
        pytest.skip("set WORDLE_CLASSIC_LISTS to a folder with the classic word lists")
    names = ("answers_2315.txt", "guesses_12972.txt")
    return ww.WordList(*((Path(folder) / name).read_text().split() for name in names))


@pytest.fixture
def connect():
    return FakeView


@pytest.fixture(scope="session")
def random_words():
    """Lists over a few letters, so that repeats and look-alike words abound."""

    def make(seed, answers, guesses, letters="abcde", length=3):
        rng = random.Random(seed)
        words = list(dict.fromkeys("".join(rng.choices(letters, k=length)) for _ in range(5_000)))
        return ww.WordList(words[:answers], words[answers : answers + guesses])

    return make


@pytest.fixture(scope="session")
def traps():
    """Words that differ in one letter, with probes that only normal mode may go on using."""
    answers = ["".join(letters) for letters in product("bcfhm", "a", "t")]
    return ww.WordList(answers, ["bcf", "hmb"])


@pytest.fixture
def file(tmp_path):
    def write(content, name="list.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return tmp_path / name

    return write
