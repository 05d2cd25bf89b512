import random
from itertools import product

import pytest

import wordle_widget as ww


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
