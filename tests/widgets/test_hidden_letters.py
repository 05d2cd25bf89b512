"""A board that shows only colours."""

import pytest

import wordle_widget as ww

# Two games with the same colours, and no word in common.
WORDS = ww.WordList(["cat", "cot", "dim", "dam", "bug", "pen"])
TWINS = [("cat", "cot", "bug"), ("dim", "dam", "pen")]
QUESTIONS = ("hint", "review", "first_attempt", "first_review", "what_if")


def failing(guess, answer):
    raise KeyError(guess + answer)


HIDDEN = {
    "one board": lambda answer, _: ww.Wordle(answer, words=WORDS, coach=True, hide_letters=True),
    "hard mode": lambda answer, _: ww.Wordle(answer, words=WORDS, mode="hard", hide_letters=True),
    "a scorer": lambda answer, _: ww.Wordle(answer, words=WORDS, scorer=failing, hide_letters=True),
    "two boards": lambda *answers: ww.MultiWordle(answers, words=WORDS, hide_letters=True),
    "a spelling list": lambda answer, _: ww.Wordle.from_list([answer], hide_letters=True),
}


@pytest.mark.parametrize("name", HIDDEN)
@pytest.mark.parametrize("is_won", [True, False])
def test_the_page_cannot_tell_two_games_with_the_same_colours_apart(connect, name, is_won):
    def exposed(answer, near, far):
        w = HIDDEN[name](answer, far)
        view = connect(w)
        w.guess(near)
        view.request("guess", word=far)
        for kind in QUESTIONS:
            view.request(kind, move=0, word="pen")
        w.guess(answer) if is_won else w.game.give_up()
        for kind in (*QUESTIONS, "refresh"):
            view.request(kind, move=0, word="pen")
        assert w.guesses[0] == w.game.guesses[0] == near
        return view.everything()

    first, second = (exposed(*words) for words in TWINS)
    assert first == second
    assert "'correct', 'absent', 'correct'" in first


def test_the_letters_come_and_go_with_the_trait(connect):
    w = ww.Wordle("those", hide_letters=True)
    w.guess("geese")
    view = connect(w)

    def on_the_page():
        state = view.received[-1]["state"]
        return state["board"]["rows"][0]["word"], list(state["guesses"])

    w.hide_letters = False
    assert on_the_page() == ("geese", ["geese"])
    w.hide_letters = True
    assert on_the_page() == ("", [""])
    view.deliver(method="update", state={"hide_letters": False})
    assert w.hide_letters


def test_the_first_attempt_of_a_hidden_daily_stays_hidden(connect):
    w = ww.Wordle.daily("2024-03-15", hide_letters=True)
    w.guess("crane")
    w.game.give_up()
    w.game.restart()
    for kind in ("first_attempt", "first_review"):
        assert connect(w).request(kind)["error"] == "This board hides its letters"
