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
