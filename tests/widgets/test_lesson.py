import ipywidgets
import pytest

import wordle_widget as ww


def test_a_slider_drives_the_steps_and_cannot_overshoot():
    lesson, slider = ww.ScoringLesson("geese", "those"), ipywidgets.IntSlider()
    ipywidgets.link((slider, "value"), (lesson, "step"))
    slider.value = 3
    assert lesson.step == 3
    slider.value = 99
    assert lesson.step == lesson.step_count == 8
    lesson.show("cat", "cat")
    assert (lesson.step, lesson.step_count, slider.value) == (0, 3, 0)


def test_the_marked_lines_are_the_ones_that_run():
    snapshot = ww.ScoringLesson("speed", "abled")._lesson
    code = [line.strip() for line in snapshot["code"]]
    run = {step["mark"]: [code[n] for n in step["lines"]] for step in snapshot["steps"]}
    assert run[None] == ["if letter == answer[position]:"]
    assert run["correct"] == [*run[None], "marks[position] = Mark.CORRECT", "pool.remove(letter)"]
    assert "letter in pool" in run["absent"][0]
    assert code[snapshot["opening_lines"][-1]].startswith("pool = ")
    present = ww.ScoringLesson("ab", "ba")._lesson["steps"][-1]["lines"]
    assert code[present[1]] == "marks[position] = Mark.PRESENT"


@pytest.mark.parametrize(
    ("guess", "answer", "message"),
    [
        ("cat", "dogs", "differ in length"),
        ("c4t", "dog", "not a letter"),
        ("a" * 13, "b" * 13, "12"),
    ],
)
def test_bad_words_change_nothing(connect, guess, answer, message):
    lesson = ww.ScoringLesson()
    assert message in connect(lesson).request("words", guess=guess, answer=answer)["error"]
    assert (lesson.guess, lesson.answer) == ("geese", "those")


def test_quiz_examples_lean_on_repeated_letters(connect):
    lesson = ww.ScoringLesson(seed=1)
    view, fooled = connect(lesson), 0
    for _ in range(40):
        view.request("another")
        assert len(set(lesson.guess)) + len(set(lesson.answer)) < 10
        fooled += lesson._lesson["naive"] != lesson._lesson["marks"]
    assert 20 < fooled < 40


def test_the_defaults_and_a_step_below_zero():
    lesson = ww.ScoringLesson()
    lesson.step = -1
    assert (lesson.step, lesson.naive, lesson.quiz, lesson.guess) == (0, False, False, "geese")


def test_the_quiz_switch_goes_back_to_the_words_that_were_shown(connect):
    lesson = ww.ScoringLesson(language="es")
    lesson.show("árbol", "señal")
    view = connect(lesson)
    view.request("another")
    assert (lesson.quiz, lesson.guess in ww.WordList.builtin("es").answers) == (True, True)
    view.request("quiz", on=False)
    assert (lesson.quiz, lesson.guess, lesson.answer) == (False, "arbol", "señal")


def test_without_code_none_reaches_the_page():
    shown, hidden = (ww.ScoringLesson(show_code=each) for each in (True, False))
    assert "pool.remove" in repr(shown.get_state())
    assert "pool.remove" not in repr([hidden.get_state(), hidden._static_html()])
    assert hidden._lesson["steps"] == shown._lesson["steps"]


def forgets_the_greens(guess, answer):
    marks, pool = ["-"] * len(guess), list(answer)
    for i in range(len(guess)):
        if guess[i] == answer[i]:
            marks[i] = "G"
    for i in range(len(guess)):
        if marks[i] != "G" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return marks


def test_a_scorer_is_stepped_through_on_its_simplest_failing_pair(connect):
    lesson, report = (
        ww.ScoringLesson(scorer=forgets_the_greens),
        ww.check_scorer(forgets_the_greens),
    )
    assert (lesson.guess, lesson.answer) == (report.guess, report.answer) == ("alley", "glint")
    assert (lesson.step_count, lesson._lesson["code"]) == (len(report.trace), [])
    steps, fault, (listing,) = (lesson._run[name] for name in ("steps", "fault", "listings"))
    before, wrong = steps[fault["step"] - 1], steps[fault["step"]]
    assert listing["lines"][wrong["lines"][0] - listing["first_line"]].strip() == 'marks[i] = "Y"'
    assert (before["marks"][2], wrong["marks"][2], fault["tile"]) == ("absent", "present", 2)
    assert wrong["pointers"] == {"i": 2}
    assert [each["name"] for each in wrong["variables"] if each["is_changed"]] == ["marks"]
    assert steps[0]["marks"] == [None] * 5
    assert "forgets_the_greens(" in lesson._static_html()

    connect(lesson).request("words", guess="cat", answer="act")
    assert (lesson._run["fault"], lesson._run["steps"][-1]["marks"]) == (
        None,
        lesson._lesson["marks"],
    )
    assert "every tile right" in lesson._run["verdict"]


def test_a_right_scorer_gets_the_usual_pair_and_given_words_are_kept():
    assert ww.ScoringLesson(scorer=lambda guess, answer: ww.score(guess, answer)).guess == "geese"
    lesson = ww.ScoringLesson("speed", "abide", scorer=lambda guess, answer: "--Y-Y")
    assert (lesson.guess, lesson._run["steps"][-1]["marks"]) == ("speed", lesson._lesson["marks"])
    assert (ww.ScoringLesson("speed").answer, ww.ScoringLesson(answer="abide").guess) == (
        "those",
        "geese",
    )


def test_a_scorer_that_is_cut_short_is_not_called_wrong():
    def thorough(guess, answer):
        for _ in range(1000):
            row = ww.Feedback(guess, "---GG")
        return row

    run = ww.ScoringLesson("geese", "those", scorer=thorough)._run
    assert run["verdict"] == "On this pair, your function was stopped before it had finished."
    assert (len(run["steps"]), run["listings"][0]["not_run"]) == (1001, [])


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"scorer": "GGGGG"}, TypeError, "must be a function"),
        ({"scorer": eval("lambda g, a: 1")}, ValueError, "in a cell or a file"),
        ({"scorer": lambda guess: 1}, ValueError, "takes 1 positional argument"),
        ({"scorer": forgets_the_greens, "quiz": True}, ValueError, "cannot go with"),
        ({"scorer": forgets_the_greens, "show_code": False}, ValueError, "cannot go with"),
    ],
)
def test_a_scorer_that_cannot_be_shown_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        ww.ScoringLesson(**options)
