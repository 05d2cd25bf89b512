"""Each limit in the manual: what is just within it works, and what is just past it is refused."""

import random
from itertools import islice, product
from string import ascii_lowercase

import pytest

import wordle_widget as ww
from wordle_widget.advice import ranking
from wordle_widget.engine import space
from wordle_widget.games import feed
from wordle_widget.grading import handed_in, pupil_process
from wordle_widget.solver import pattern_matrix, solution, tree
from wordle_widget.storage import database
from wordle_widget.teaching import scorer_calls
from wordle_widget.words import limits

PAIR = ww.WordList(["cat", "cot"])


def words(count):
    return map("".join, islice(product(ascii_lowercase, repeat=5), 1, count + 1))


def rows(count):
    return ww.Position.from_text("cat G-G " * count, PAIR, max_guesses=None)


@pytest.mark.parametrize(
    ("use", "most"),
    [
        (lambda n: ww.score("a" * n, "b" * n), 1_000),
        (lambda n: ww.WordList(["a" * n]), 12),
        (lambda n: ww.WordList(["a" * (6 - n)]), 3),
        (lambda n: ww.Wordle.from_list(["a" * n], skip_unplayable=False), 20),
        (lambda n: ww.Wordle.from_list(["a" * (4 - n)], skip_unplayable=False), 2),
        (lambda n: ww.challenge("a" * n), 12),
        (lambda n: ww.ScoringLesson("a" * n, "b" * n), 12),
        (lambda n: ww.MultiGame(boards=n), 8),
        (lambda n: ww.MultiGame(boards=4 - n), 2),
        (lambda n: ww.MultiGame(max_guesses=8 - n), 4),
        (lambda n: ww.MultiGame(words=ww.WordList(list(words(8 - n)))), 4),
        (lambda n: ww.Position.from_text("crane".ljust(n)), 10_000),
        (lambda n: ww.Helper(rows(n)), 30),
        (lambda n: ww.review(rows(n)), 30),
        (lambda n: ww.JumbleGame({"b".ljust(n, "a"): "Long"}, skip_unplayable=False), 24),
        (lambda n: ww.JumbleGame({"cat": "x" * n}, skip_unplayable=False), 500),
        (lambda n: ww.JumbleGame(seconds=n), 3_600),
        pytest.param(
            lambda n: ww.JumbleGame(dict.fromkeys(words(n), "A")), 50_000, marks=pytest.mark.slow
        ),
        pytest.param(lambda n: ww.WordList(words(n)), 500_000, marks=pytest.mark.slow),
    ],
)
def test_a_limit(use, most):
    assert use(most) is not None
    with pytest.raises(ValueError, match=r"\d"):
        use(most + 1)


@pytest.mark.parametrize(
    ("read", "megabytes"),
    [(ww.WordList.from_file, 50), (ww.JumbleGame, 10), (ww.WordList.from_texts, 2_000)],
)
def test_the_size_of_a_file(tmp_path, read, megabytes):
    too_large = f"is too large: the limit is {megabytes:,} MB$"
    for extra, message in [(0, "is binary"), (1, too_large)]:
        with (tmp_path / "huge.txt").open("wb") as sparse:
            sparse.truncate(megabytes * 10**6 + extra)
        with pytest.raises(ValueError, match=message):
            read(tmp_path / "huge.txt")


def test_the_limits_that_are_too_dear_to_reach():
    """Other tests lower each of these, and see it take effect."""
    assert (ranking.MAX_PAIRS, tree.MAX_DEPTH) == (10_000_000_000, 1_000)
    assert (space.MAX_TABLE_BYTES, pattern_matrix.MAX_BYTES) == (250_000_000, 2_000_000_000)
    assert (feed.TIMEOUT_SECONDS, database._BUSY_SECONDS) == (10, 2)
    assert (scorer_calls.PATIENCE_SECONDS, limits.MAX_WORDS) == (2, 500_000)
    assert (pupil_process.MAX_MEMORY_BYTES, handed_in.MAX_FILE_BYTES) == (2**30, 50_000_000)


def test_the_pairs_that_can_be_ranked(monkeypatch, traps):
    monkeypatch.setattr(ranking, "MAX_PAIRS", 5 * 7)
    assert ww.suggest(ww.Position(traps))
    monkeypatch.setattr(ranking, "MAX_PAIRS", 34)
    sentence = "^Too large to rank: 5 answers times 7 guesses is over the limit of 34 pairs$"
    fresh = ww.WordList(traps.answers[::-1], traps.guesses)
    for subject in (ww.Position(fresh), ww.MultiGame(boards=2, words=fresh)):
        with pytest.raises(ValueError, match=sentence):
            ww.suggest(subject)


@pytest.mark.parametrize(("length", "size"), [(5, 1), (6, 2), (10, 2), (11, 4)])
def test_the_size_of_a_pattern_matrix(monkeypatch, random_words, length, size):
    listed = random_words(0, 1_000, 1_000, "abcdefgh", length)
    monkeypatch.setattr(pattern_matrix, "MAX_BYTES", 2_000_000 * size)
    monkeypatch.setattr(pattern_matrix, "_BLOCK_CELLS", 1)
    matrix, rng = ww.pattern_matrix(listed), random.Random(0)
    assert (matrix.shape, matrix.itemsize) == ((2_000, 1_000), size)
    for row in range(0, 2_000, 17):
        column = rng.randrange(1_000)
        assert matrix[row, column] == ww.score(listed.guesses[row], listed.answers[column]).code
    monkeypatch.setattr(pattern_matrix, "MAX_BYTES", 2_000_000 * size - 1)
    too_large = f"is too large a matrix: the limit is {2 * size - 1} MB$"
    with pytest.raises(ValueError, match=f"^2,000 guesses by 1,000 answers {too_large}"):
        ww.pattern_matrix(listed)


@pytest.mark.parametrize("job", [ww.solve, ww.rank_openers, ww.review])
def test_the_size_of_a_table_to_search(monkeypatch, job):
    monkeypatch.setattr(space, "MAX_TABLE_BYTES", 26_000_000)
    with pytest.raises(ValueError, match="27 MB, and the limit is 26 MB"):
        job(ww.Position())


def test_the_depth_of_a_solution(monkeypatch, traps):
    start = ww.Position(traps, mode="hard")
    monkeypatch.setattr(solution, "MAX_DEPTH", 5)
    assert ww.solve(start, first="bat").worst == 5
    monkeypatch.setattr(solution, "MAX_DEPTH", 4)
    with pytest.raises(ValueError, match=r"^The strategy is too deep: the limit is 1,000 guesses$"):
        ww.solve(start, first="bat")


def test_the_size_of_a_list_to_save(monkeypatch, tmp_path):
    limit = "wordle_widget.words.saved_lists.MAX_LIST_BYTES"
    monkeypatch.setattr(limit, len("cat\ncot\n"))
    PAIR.save(tmp_path / "list.txt")
    monkeypatch.setattr(limit, len("cat\ncot"))
    with pytest.raises(ValueError, match=r"^The list is too large to save: the limit is 0 MB$"):
        PAIR.save(tmp_path / "list.txt")


def test_the_different_words_of_books(monkeypatch, tmp_path):
    monkeypatch.setattr("wordle_widget.words.from_books.MAX_WORDS", 2)
    (tmp_path / "a.txt").write_text("otter heron otter")
    assert ww.WordList.from_texts(tmp_path).answers == ("otter", "heron")
    (tmp_path / "b.txt").write_text("stoat")
    with pytest.raises(ValueError, match=r"^The texts have too many different words: .* is 2$"):
        ww.WordList.from_texts(tmp_path)


def test_the_files_of_a_class(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "wordle_widget.grading.processes.Processes.run", None
    )  # so that none is run
    for number in range(2_000):
        (tmp_path / f"{number}.py").touch()
    with pytest.raises(TypeError, match="not callable"):
        ww.grade(tmp_path)
    (tmp_path / "last.py").touch()
    with pytest.raises(ValueError, match=r"^There are 2,001 files to grade, .* limit is 2,000$"):
        ww.grade(tmp_path)
