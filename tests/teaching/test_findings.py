"""What a report says about the first wrong tile, and the step that the stepper goes to."""

import pytest

import wordle_widget as ww
from tests.showing import every_form
from wordle_widget.teaching.findings import findings_in
from wordle_widget.teaching.scorer_run import ScorerRun

STARTER = """\
def my_score(guess, answer):
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
"""
RIGHT = f"""{STARTER}\
    for i in range(5):
        if marks[i] != "G" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return "".join(marks)
"""
INDENTED = f"""{STARTER}\
        for j in range(5):
            if marks[j] == "-" and guess[j] in pool:
                marks[j] = "Y"
                pool.remove(guess[j])
    return "".join(marks)
"""
APPENDS = """\
def my_score(guess, answer):
    marks = []
    for i in range(5):
        if guess[i] == answer[i]:
            marks.append(2)
        else:
            marks.append(0)
    for i in range(4):
        if marks[i] == 0 and guess[i] in answer:
            marks[i] = 1
    return marks
"""
PER_TILE = """\
def my_score(guess, answer):
    return [colour(guess[i], answer) for i in range(5)]
def colour(letter, answer):
    if letter in answer:
        return "Y"
    return "-"
"""
IN_A_HELPER = """\
def my_score(guess, answer):
    marks = ["-"] * 5
    paint(marks)
    return marks
def paint(row):
    row[2] = "G"
"""
COPIED = """\
def my_score(guess, answer):
    used = [0] * 5
    numbers = [0] * 5
    numbers[1] = used[1] = 1
    text = ""
    for number in numbers:
        text += "-YG"[number]
    return text
"""
NOWHERE = "def my_score(guess, answer):\n    used = [0] * 5\n    return '-' * 5"


def slip(old, new):
    assert old in RIGHT
    return RIGHT.replace(old, new)


SKIP = """if marks[i] == "G":
            break
        if"""
LOOP = "    for i in range(5):\n        if marks"
CASES = {
    "pass 2 inside pass 1": (
        INDENTED,
        "agile smoke",
        7,
        [
            "`pool` was `['s', 'm', 'o', 'k']`",
            "changes to `pool` were by line 3, `pool = list(answer)`, then line 11",
        ],
    ),
    "the guess taken for the marks": (
        slip('marks[i] != "G"', 'guess[i] != "G"'),
        "smoky dryly",
        10,
        ["Tile 5 is `marks[4]`. Line 10 changed it from G to Y", "`'y' != 'G'` is True"],
    ),
    "== for in": (
        slip("in pool", "== pool"),
        "swipe brush",
        9,
        [
            "no line changed it",
            'Line 10, `marks[i] = "Y"`, never ran',
            "`'s' == ['b', 'r', 'u', 's', 'h']` is False",
        ],
    ),
    "break for continue": (
        slip('if marks[i] != "G" and', SKIP),
        "power pilot",
        10,
        ["`i` was never 1", "Line 10, `break`, left the loop"],
    ),
    "the pool filled again": (
        slip(LOOP, f"    pool = list(answer)\n{LOOP}"),
        "alley glint",
        11,
        ['changed it from "-" to Y', "then line 8, `pool = list(answer)`."],
    ),
    "a return above pass 2": (
        slip(LOOP, f"    return marks\n{LOOP}"),
        "swipe brush",
        8,
        ["The loop on line 9 never began. The call ended at line 8"],
    ),
    "a green that pass 1 missed": (
        slip("range(5):\n        if guess", "range(4):\n        if guess"),
        "agile smoke",
        4,
        ['Line 10 changed it from "-" to Y', "In the loop on line 4, `i` was never 4"],
    ),
    "a grey that pass 2 should have mended": (
        APPENDS,
        "brash chive",
        8,
        ["Line 7 made it 0", "In the loop on line 8, `i` was never 4"],
    ),
    "a helper for each tile": (
        PER_TILE,
        "agile smoke",
        5,
        ["Line 5 of `colour` gave tile 5 its Y", "`'e' in 'smoke'` is True"],
    ),
    "a helper that changes the marks": (
        IN_A_HELPER,
        "moist crane",
        6,
        ['Line 6 of `paint` changed it from "-" to G'],
    ),
    "a choice within one line": (
        PER_TILE.replace(
            'if letter in answer:\n        return "Y"', "n = answer.count(letter)"
        ).replace('return "-"', 'return "Y" if n > 1 else "-"'),
        "swipe brush",
        5,
        ["tested `n > 1`, and found that `1 > 1` is False", "`n` came from line 4 of `colour`"],
    ),
    "an inner loop with no break": (
        slip(
            '        if marks[i] != "G" and guess[i] in pool:',
            "        for x in pool[:]:\n          if x == guess[i]:",
        ),
        "genie creed",
        10,
        ["3 times, and last found", "then line 12, `pool.remove(guess[i])` (2 times)"],
    ),
    "a while loop's own test": (
        slip(
            LOOP,
            "    todo = [0, 1, 2, 3, 4]\n    while todo:\n        i = todo.pop()\n        if marks",
        ),
        "donor smoky",
        11,
        ["While `i` was 1 in the loop on line 9, line 11 tested"],
    ),
    "a test that let an error through": (
        slip("in pool", "in answer"),
        "alley glint",
        11,
        ["`'l' in 'glint'` is True"],
    ),
    "one list with two names": (
        "def my_score(guess, answer):\n    a = b = ['-'] * 5\n    b[0] = 'G'\n    return b",
        "moist crane",
        3,
        ["Tile 1 is `b[0]`"],
    ),
    "marks that are built from the right": (
        "def my_score(guess, answer):\n    row = ''\n    for mark in '-Y---':\n"
        "        row = mark + row\n    return row",
        "donor smoky",
        4,
        ['Tile 2 is `row[1]`. Line 4 made it "-"'],
    ),
    "an error that was caught": (
        "def my_score(guess, answer):\n    try:\n        answer.index('z')\n"
        "    except ValueError:\n        return ''",
        "donor smoky",
        5,
        ["Line 3, `answer.index('z')`, raises ValueError"],
    ),
    "changes in their true order": (
        "def my_score(guess, answer):\n    row = ''\n    for n in range(3):\n"
        "        if n == 1: row += 'Y'\n        row += 'G'\n    return row",
        "donor smoky",
        6,
        ["by line 5, `row += 'G'`, then line 4, ", "then line 5, `row += 'G'` (2 times)."],
    ),
    "a test that a helper decides": (
        slip("guess[i] in pool", "has(pool, guess[i])")
        + "def has(pool, x):\n    return x == pool[0]",
        "swipe brush",
        9,
        ["The call on line 9 ended at line 14 of `has`, `return x == pool[0]`"],
    ),
    "a yellow that should have been left for the greys": (
        slip('["-"] * 5', "[None] * 5")
        .replace('marks[i] != "G" and guess[i] in pool', "guess[i] < 'c'")
        .replace('"Y"\n            pool.remove(guess[i])', '"Y"')
        .replace(
            "    return", "    for i in range(5):\n        marks[i] = marks[i] or '-'\n    return"
        ),
        "brash movie",
        10,
        ["Line 10 made it Y", "`'b' < 'c'` is True"],
    ),
    "a loop with no turns": (
        slip(LOOP, "    for i in range(5, 0):\n        if marks"),
        "brash chive",
        8,
        ["In the loop on line 8, `i` was never 4"],
    ),
    "marks that are copied to be returned": (
        slip('return "".join(marks)', 'text = "".join(marks)\n    return text').replace(
            "in pool", "== pool"
        ),
        "swipe brush",
        9,
        ["Tile 1 is `marks[0]`"],
    ),
    "a helper that counts": (
        "def my_score(guess, answer):\n    marks = []\n    for x in guess:\n"
        "        marks.append(1 if copies(answer, x) else 0)\n    return marks\n"
        "def copies(word, x):\n    return word.count(x)",
        "donor smoky",
        4,
        ["Tile 4 is `marks[3]`. Line 4 made it 1"],
    ),
    "numbers that are not the marks": (COPIED, "moist crane", 7, ["Tile 2 is `text[1]`"]),
    "marks kept nowhere": (NOWHERE, "swipe brush", 3, ["Line 3, `return '-' * 5`, gave that"]),
    "a loop that never ends": (
        f"{STARTER}    i = 0\n    while i < 5:\n        if marks[i] != 'G':\n            i += 1",
        "agile smoke",
        9,
        ["went round lines 9 and 10, and changed no variable", "`'G' != 'G'` is False"],
    ),
}


@pytest.mark.parametrize(("source", "words", "line", "facts"), CASES.values(), ids=CASES)
def test_the_facts_about_a_slip(written, source, words, line, facts):
    run = ScorerRun(written(source), *words.split())
    step, sentences = findings_in(run)
    assert run.steps[step - 1].line == line
    assert [fact for fact in facts if fact not in " ".join(sentences)] == []


def test_a_test_is_the_one_for_the_wrong_tile(written):
    run = ScorerRun(written(slip("in pool", "== pool")), "moist", "crime")
    step, sentences = findings_in(run)
    assert (run.steps[step - 1].variables["i"], "`'m' == " in sentences[2]) == (0, True)


def test_a_pool_that_reads_as_marks_is_not_drawn_as_them(written):
    source = "def my_score(guess, answer):\n    pool = list(answer[:2])\n    return pool + 1"
    assert ScorerRun(written(source), "crane", "bylaw").marks.name is None
    assert (
        ScorerRun(written(slip('return "".join', "print")), "crane", "bylaw").marks.name == "marks"
    )


@pytest.mark.desktop
@pytest.mark.usefixtures("short_sweep")
class TestTheReport:
    def test_it_leads_with_the_pair_and_ends_with_the_count(self, written, snapshot, capsys):
        source = slip('marks[i] != "G" and ', "").replace(
            "    return", "    print(pool)\n    return"
        )
        report = ww.check_scorer(written(source))
        first, *_, last = str(report).splitlines()
        assert first.endswith("tile 5 should be green, but your function makes it yellow.")
        assert last.endswith("kinds of pair.")
        assert (report.printed, capsys.readouterr().out) == ("['d', 'r', 'l']", "")
        assert report.trace.result == report.got
        assert every_form(report) == snapshot

    @pytest.mark.parametrize("name", list(CASES)[:5])
    def test_a_slip_in_pass_2_is_not_given_another_slips_name(self, written, name):
        report = ww.check_scorer(written(CASES[name][0]))
        assert report.mistake == ("no yellows" if name == "== for in" else None)

    def test_a_memory_is_named_only_if_it_is_the_marks(self, written):
        source = 'marks = ["-"] * 5\n' + slip('    marks = ["-"] * 5\n', "")
        report = ww.check_scorer(written(source))
        assert (report.mistake, report.trace.result) == ("marks kept between calls", report.got)
        report = ww.check_scorer(written("pool = []\n" + slip("pool = list", "pool.extend")))
        assert report.mistake is None
        assert "When this call began, `pool` was" in report.diagnosis
