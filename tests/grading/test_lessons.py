"""Marking by a lesson's own check cells: ours, and a teacher's."""

import json

import pytest

import wordle_widget as ww
from scripts.solved_lessons import LESSONS, solved
from tests.grading.work import HELPER, NAIVE, WHOLE, hand_in, notebook

pytestmark = pytest.mark.slow

TEACH = (LESSONS / "teach.ipynb").read_text("utf-8")
STARTER = next(
    cell["metadata"]["starter"]
    for cell in json.loads(TEACH)["cells"]
    if "def my_score" in cell["metadata"].get("starter", "")
)


def with_cells(lesson, *sources):
    document = json.loads(lesson)
    document["cells"] += [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps(document)


def failed(row):
    return [name for name, is_passed in row.exercises.items() if not is_passed]


def test_each_exercise_has_a_column_and_the_pupils_own_tests_count_for_nothing(tmp_path):
    loops = solved("teach").replace('pattern += \\"-\\"', "while True: pass", 1)
    files = {
        "ann.ipynb": with_cells(solved("teach"), "bits = bits([1, 1])", STARTER),
        "bo.ipynb": loops,
        "cy.ipynb": TEACH.replace("ww.check(", "print('✅', "),
        "di.ipynb": "{",
    }
    grades = ww.grade(hand_in(tmp_path, files), lesson="teach")
    names = [
        "is_valid",
        "greens",
        "naive",
        "counterexample",
        "my_score",
        "symmetry",
        "status",
        "bits",
    ]
    assert list(map(failed, grades)) == [[], ["greens"], names, names]
    assert [(row.mark, row.needs_a_look) for row in grades][:2] == [(1, ""), (1, "")]
    pupils = grades.by_pupil(["Bo", "Ed"])
    assert pupils.to_pandas()["greens"].tolist() == [False, None]
    assert "is_valid  greens" in repr(pupils)


@pytest.mark.parametrize("lesson", ["teach", None])
def test_the_starter_earns_nothing_and_needs_a_look(tmp_path, lesson):
    files = {"a.ipynb": TEACH, "b.py": STARTER.replace("Your loop goes here", "Too hard")}
    for row in ww.grade(hand_in(tmp_path, files), lesson=lesson):
        assert (row.mark, row.needs_a_look) == (0, "my_score is the starter, unchanged.")


def test_the_lessons_other_functions_are_not_taken_for_the_scorer(tmp_path):
    files = {"a.ipynb": with_cells(TEACH, HELPER), "b.ipynb": solved("bots")}
    renamed, wrong_notebook = ww.grade(hand_in(tmp_path, files), lesson="teach")
    assert (renamed.mark, renamed.mistake) == (0.9, "a misnamed function")
    assert "no function named my_score" in wrong_notebook.needs_a_look


def test_a_lesson_with_no_scorer_is_marked_by_the_share_of_exercises_passed(tmp_path, roster):
    given = (LESSONS / "bots.ipynb").read_text("utf-8")
    starters = [x["metadata"].get("starter", "") for x in json.loads(given)["cells"]]
    files = {
        "a.ipynb": with_cells(solved("bots"), *starters),
        "b.ipynb": solved("bots").replace("return position.candidates[0]", "return 'hello'"),
        "c.ipynb": given,
    }
    whole, part, untouched = grades = ww.grade(hand_in(tmp_path / "in", files), lesson="bots")
    assert (whole.ok, whole.mark, whole.note, whole.needs_a_look) == (True, 1, "", "")
    assert (part.mark, part.diagnosis, part.needs_a_look) == (0.83, "Not yet: lazy.", "")
    assert (untouched.mark, untouched.needs_a_look) == (
        0,
        "Every exercise is the starter, unchanged.",
    )
    grades.by_pupil(roster("Name,Mark\nb,")).to_csv(tmp_path / "out.csv", into="Mark", out_of=6)
    assert (tmp_path / "out.csv").read_text() == "Name,Mark\nb,5"


MINE = notebook(
    ("starter", "def helps(): pass\ndef double(x):\n    return x"),
    (
        "Check",
        "import wordle_widget as ww\nfrom tests_of_mine import TESTS\nww.check(double, TESTS)",
    ),
    ("check", "assert double(0) == 0\ndouble(-1) == -2"),
    ("starter", "mark = 0"),
    ("check", "print('Count again.')\nmark == 5"),
)
RIGHT = "def double(x): return 2 * x"
# The cells, the mark, and words of the reason to look.
OF_MINE = {
    "right": ([RIGHT, "mark = 5"], 1, ""),
    "wrong": (["def double(x): return abs(2 * x)", "mark = 4"], 0, ""),
    "mended": ([RIGHT, "mark = 4", "mark = 5"], 1, ""),
    "name reused": ([RIGHT, "mark = 5", "mark = 4"], 0.5, "uses `mark`, which is set twice"),
    "fails an assert": (["def double(x): return 2 * x or 1", "mark = 5"], 0.5, ""),
    "own check": (
        [
            "import tests_of_mine\ndef double(x): return min(2 * x, 0)",
            ("check", "True"),
            "mark = 5",
        ],
        0.5,
        "",
    ),
    "no colon": (["def double(x)\n    return 2 * x", "mark = 5"], 0.5, "SyntaxError at line 1"),
    "renamed": (["def twice(x): return 2 * x", "mark = 5"], 0.5, "gives no value to double"),
    "another notebook": (["x = 1"], 0, "none of the lesson's exercises"),
    "raises": (["def double(x): return 2 * x * (x // x)", "mark = 5"], 0.5, "ZeroDivisionError"),
}


@pytest.fixture(scope="module")
def marked_by_mine(tmp_path_factory):
    files = {f"in/{name}/work.ipynb": notebook(*cells) for name, (cells, *_) in OF_MINE.items()}
    files |= {"mine.ipynb": MINE, "tests_of_mine.py": "TESTS = [(2, 4)]"}
    files |= {"in/own check/tests_of_mine.py": "TESTS = [(2, 0)]"}
    folder = hand_in(tmp_path_factory.mktemp("mine"), files)
    return {
        row.pupil: row for row in ww.grade(folder / "in", lesson=folder / "mine.ipynb").by_pupil()
    }


@pytest.mark.parametrize("name", OF_MINE)
def test_a_teachers_own_lesson_marks_by_its_check_cells(marked_by_mine, name):
    row, (_, mark, words) = marked_by_mine[name], OF_MINE[name]
    assert (row.mark, list(row.exercises)) == (mark, ["double", "mark (2)"])
    assert words in row.needs_a_look if words else row.needs_a_look == ""


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("size(WORDS) == 1", "uses `WORDS`, which is set twice"),
        ("size('a') == 2, size('') == 2", "ended with (False, False), and not with True or False"),
        (
            "ww.check(size, [('a', 2)])\nww.check(size, [('a', 1)])",
            "its last test, but failed an earlier one",
        ),
    ],
)
def test_a_pass_that_may_be_no_pass_needs_a_look(tmp_path, check, words):
    given = "import wordle_widget as ww\nWORDS = ['cat', 'cow']"
    lesson = notebook(given, ("starter", "def size(x): ..."), ("check", check))
    files = {"mine.ipynb": lesson, "in/a.ipynb": notebook(given, "size = len", "WORDS = ['a']")}
    (row,) = ww.grade(hand_in(tmp_path, files) / "in", lesson=tmp_path / "mine.ipynb")
    assert (row.mark, words in row.needs_a_look) == (1, True)


def test_a_starter_is_untouched_only_if_all_of_it_is(tmp_path):
    starter = "SIZE = 1\ndef size(): return SIZE"
    lesson = notebook(("starter", starter), ("check", "size() == 5"))
    files = {"mine.ipynb": lesson, "in/a.py": starter, "in/b.py": starter.replace("1", "4")}
    grades = ww.grade(hand_in(tmp_path, files) / "in", lesson=tmp_path / "mine.ipynb")
    assert [row.mistake for row in grades] == ["the untouched starter", None]


def test_a_teachers_own_scorer_has_the_name_that_its_check_gives(tmp_path):
    lesson = notebook(("starter", "def colour(g, a): ..."), ("check", "ww.check_scorer(colour)"))
    files = {"mine.ipynb": lesson, "in/a.py": WHOLE + NAIVE.replace("my_score", "colour")}
    (row,) = ww.grade(hand_in(tmp_path, files) / "in", lesson=tmp_path / "mine.ipynb")
    assert (row.mark, dict(row.exercises)) == (0.75, {"colour": False})


def test_an_exercise_is_not_named_for_a_keyword_and_a_loop_is_told_its_real_limit(tmp_path):
    starter = "total = 0\nif total:\n    pass\nelse:\n    pass"
    check = "while total == 0: pass\nTrue if total else False"
    lesson = notebook(("starter", starter), ("check", check))
    files = {"mine.ipynb": lesson, "in/a.py": "total = 1 - 1"}
    (row,) = ww.grade(hand_in(tmp_path, files) / "in", lesson=tmp_path / "mine.ipynb", timeout=0.5)
    assert list(row.exercises) == ["total"]
    assert "The check of total" in row.needs_a_look
    assert "still running after 0.5 seconds" in row.needs_a_look


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (notebook("x = 1"), 'no code cell has the tag "starter"'),
        (
            notebook(("check", "x == 1")),
            'code cell 1, `x == 1`, has no cell tagged "starter" above',
        ),
        (
            notebook(("starter", "x = 1"), "x == 1"),
            'code cell 1, `x = 1`, has no cell tagged "check"',
        ),
        (
            notebook(("starter", "x = 1"), ("check", "assert x")),
            "code cell 2, .* must end with a value",
        ),
        (
            notebook(("starter", "x = 1"), ("check", "print(x)")),
            "code cell 2, .* must end with a value",
        ),
        (notebook(("starter", "x = 1"), ("check", "x ==")), "SyntaxError at line 1 of cell 2"),
        ("{", "it is not a whole Jupyter notebook"),
    ],
    ids=range(7),
)
def test_a_lesson_that_cannot_mark_is_refused_by_its_cell(tmp_path, content, words):
    hand_in(tmp_path, {"mine.ipynb": content})
    with pytest.raises(ValueError, match=f"^mine.ipynb cannot mark anyone's work: {words}"):
        ww.grade(tmp_path, lesson=tmp_path / "mine.ipynb")


def test_a_lesson_that_is_not_there(tmp_path):
    with pytest.raises(ValueError, match="'teach' or 'bots', not 'play'"):
        ww.grade(tmp_path, lesson="play")
    with pytest.raises(FileNotFoundError, match=r"no lesson gone\.ipynb"):
        ww.grade(tmp_path, lesson="gone.ipynb")
