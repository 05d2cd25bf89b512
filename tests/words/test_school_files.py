"""How the readers do on thousands of made-up files, and all that they say about them.

Some of the files could not be settled by a person either. A change of rule shows in the counts.
"""

import re
import warnings
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import wordle_widget as ww
from tests.words import school_files
from tests.words.school_files import ANY_LENGTH, FIVE_LETTERS
from wordle_widget.words.reading.spelling_words import read_spelling_words

FILES = 1_500


def list_in(path, **options):
    return list(ww.WordList.from_file(path, **options).answers)


def spellings_in(path):
    return list(read_spelling_words(path).written)


def puzzles_in(path):
    return [(row.word, row.clue) for row in ww.JumbleGame(path).puzzles]


READERS = {
    "from_file": (partial(school_files.word_list, pool=FIVE_LETTERS), list_in),
    "length=5": (partial(school_files.word_list, pool=FIVE_LETTERS), partial(list_in, length=5)),
    "from_list": (partial(school_files.word_list, pool=ANY_LENGTH), spellings_in),
    "puzzles": (school_files.puzzles, puzzles_in),
}


def outcome(read, file, path):
    """How the reading went, and what the user was told."""
    path.write_bytes(file.text.encode())
    with warnings.catch_warnings(record=True, action="always") as told:
        try:
            verdict = "right" if sorted(read(path)) == sorted(file.entries) else "wrong"
        except ValueError as refusal:
            return "refused", [str(refusal)]
    return verdict + " with a warning" * bool(told), [str(each.message) for each in told]


def gist(sentence):
    return re.sub(r"""\[.*\]|'.*?'|".*?"|\d+|\w+\.(txt|csv)""", "", sentence)


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.slow
def test_made_up_files(reader, snapshot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("wordle_widget.words.bundled.dictionary", lambda *_: ())  # for speed
    make, read = READERS[reader]
    verdicts, counts, examples = Counter(), Counter(), {}
    for file in map(make, range(FILES)):
        verdict, sentences = outcome(read, file, Path(file.name))
        verdicts[f"{file.layout}: {verdict}"] += 1
        for sentence in sentences:
            counts[gist(sentence)] += 1
            examples.setdefault(gist(sentence), f"{file.text!r}\n    {sentence}")
    lines = [f"{verdict}: {count}" for verdict, count in sorted(verdicts.items())]
    lines += [f"{counts[key]} like {examples[key]}" for key in sorted(counts)]
    assert "\n".join(lines) == snapshot
