import os
from pathlib import Path

import pytest
from hypothesis import settings

import wordle_widget as ww
from tests.fake_view import FakeView

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
