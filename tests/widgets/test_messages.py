"""All that a view is sent in a short session with each widget."""

import pytest

import wordle_widget as ww
from tests.showing import laid_out, one_line, readable_html

WORDS = ww.WordList(["cat", "hat", "mat", "act"], ["chm", "tat"])
TURKISH = ww.WordList(["kâr", "bir"], language="tr")
OURS = {"board", "guesses", "status", "mode", "coach", "show_advice", "letters", "clue", "score"}
OURS |= {"sound", "step", "step_count", "naive", "quiz", "theme", "high_contrast"}
OURS |= {"_saving", "_modes", "_list", "_sheet", "_jumble", "_lesson", "_attempt", "_run"}


def changes(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {key: changes(old.get(key), new[key]) for key in new if old.get(key, ...) != new[key]}


def session(view, requests):
    """The widget's state, and then each request with its reply and what it changed."""
    widget = view.widget
    state = widget.get_state([name for name in widget.keys if name in OURS])
    lines = [f"state: {laid_out(state)}"]
    for kind, fields in requests:
        before, reply = state, view.request(kind, **fields)
        state = widget.get_state(list(state))
        lines += [f"\n> {kind} {one_line(fields)}", f"changed: {laid_out(changes(before, state))}"]
        lines += [f"reply: {laid_out(reply)}"] if reply else []
    static = widget._repr_mimebundle_()[0]
    return "\n".join([*lines, "", static["text/plain"], readable_html(static["text/html"])])


def guess(word):
    return "guess", {"word": word}


def asking(*kinds, **fields):
    return [(kind, fields) for kind in kinds]


SESSIONS = {
    "a daily with the coach": (
        lambda: ww.Wordle.daily("2024-03-15", words=WORDS, coach=True, max_guesses=3),
        [
            *asking("mode", mode="hard"),
            *(guess("tat"), guess("chm"), guess("mat"), *asking("hint"), guess("cat")),
            *asking("hint", "review", "stats", "restart", "give_up"),
        ],
    ),
    "Absurdle that is not saved": (
        lambda: ww.Wordle(ww.Game.adversarial(words=WORDS), save=False),
        [guess("cat"), *asking("restart", "stats", "hint", "review", "give_up", "new_game")],
    ),
    "a spelling list": (
        lambda: ww.Wordle.from_list(["cat", "kılı"], seed=1, max_guesses=1, language="tr"),
        [guess("kılı"), guess("cat"), *asking("new_game", "give_up")],
    ),
    "several boards": (
        lambda: ww.MultiWordle(["cat", "mat"], words=WORDS, coach=True, max_guesses=None),
        [*asking("hint"), guess("cat"), *asking("give_up", "hint", "stats")],
    ),
    "the helper": (
        lambda: ww.Helper(words=WORDS),
        [
            *asking("advice"),
            *asking("rows", text="tat 022\nchm 222"),
            *asking("rows", text="tat 022\nchm 01"),
            *asking("rows", text="tat 022\ntat 222"),
            *asking("rows", text="tat 122"),
            *asking("paste", text="Wordle 1 2/6*\ncat mat"),
            *asking("advice", "review"),
        ],
    ),
    "the helper in Turkish, with one row left": (
        lambda: ww.Helper(ww.Position(TURKISH, max_guesses=1)),
        [*asking("advice", "review"), *asking("rows", text="kar 002"), *asking("advice")],
    ),
    "the Jumble": (
        lambda: ww.Jumble({"sea cow": "Grazes", "שלום": "Hello"}, seed=1, once=True, sound=False),
        [
            *asking("swap", round=1, first=0, second=2),
            *asking("hint", "start", "skip", round=1),
            *asking("hint", "hint", "hint", "hint", "hint", round=2),
            *asking("clock"),
        ],
    ),
    "the lesson": (
        lambda: ww.ScoringLesson("ili", "lil", language="tr", seed=1, naive=True),
        [*asking("another"), *asking("quiz", on=False), *asking("words", guess="ab", answer="ba")],
    ),
    "the quiz": (lambda: ww.ScoringLesson("a", "a", seed=2, quiz=True), asking("another")),
    "the quiz in Spanish": (
        lambda: ww.ScoringLesson("a", "a", seed=2, language="es"),
        asking("another"),
    ),
}


@pytest.mark.parametrize("name", SESSIONS)
def test_a_session(connect, snapshot, name):
    make, requests = SESSIONS[name]
    assert session(connect(make()), requests) == snapshot


@pytest.mark.parametrize("make", [ww.Wordle, ww.MultiWordle, ww.Helper, ww.Jumble])
def test_a_refresh_or_a_repeat_sends_everything_but_the_bundle(connect, make):
    widget = make()
    for kind, fields in [("refresh", {}), ("unknown", {"is_repeat": True, "id": "c"})]:
        view = connect(widget)
        reply = view.request(kind, **fields)
        assert view.received[0]["state"].keys() == set(widget.keys) - {"_esm", "_css"}
    assert reply == {"id": "c", "error": "Malformed request: unknown type"}
    assert view.request("refresh", id="b") == {"id": "b", "result": True}
    view.deliver(method="custom", content="no request")
    assert view.received[-1]["content"]["id"] == "b"


@pytest.mark.parametrize(
    ("make", "writable"),
    [
        (ww.Wordle, {"coach": True, "locale": "en"}),
        (ww.MultiWordle, {"coach": True, "locale": "en"}),
        (ww.Helper, {"show_advice": False}),
        (ww.Jumble, {"sound": False, "locale": "en"}),
        (ww.ScoringLesson, {"step": 1, "naive": True, "_attempt": {"is_checked": True}}),
    ],
)
def test_each_widget_has_its_own_bundle_and_takes_only_these_writes(connect, make, writable):
    widget, writable = make(), writable | {"theme": "dark", "high_contrast": True}
    name = {ww.MultiWordle: "multi", ww.ScoringLesson: "lesson"}.get(make, make.__name__.lower())
    assert f"ww-{name}" in widget._esm
    assert f".ww-{name}" in widget._css
    assert set(widget.trait_names(browser_may_write=True)) == {*writable, "_last_move"}
    view = connect(widget)
    view.deliver(method="update", state=writable)
    assert widget.get_state(list(writable)) == writable
    assert not any(
        data["method"] == "update" and "theme" in data["state"] for data in view.received
    )


@pytest.mark.parametrize("error", [ZeroDivisionError("Oops"), KeyboardInterrupt()])
def test_an_observers_error_after_a_write_is_a_toast_and_the_write_stands(connect, error):
    def fail(_change):
        raise error

    lesson = ww.ScoringLesson()
    lesson.observe(fail, "step")
    view = connect(lesson)
    view.deliver(method="update", state={"step": 2})
    told = "ZeroDivisionError: Oops" if error.args else "KeyboardInterrupt"
    assert [x["content"] for x in view.received if "content" in x] == [{"id": None, "error": told}]
    assert lesson.step == 2


def test_replies_are_kept_for_the_last_200_requests(connect):
    w = ww.Wordle("cat", words=WORDS, max_guesses=None)
    view = connect(w)
    for number in range(201):
        view.request("guess", word="hat", id=number)
    view.request("guess", word="hat", id=1, is_repeat=True)
    assert len(w.guesses) == 201
    view.request("guess", word="hat", id=0, is_repeat=True)
    assert len(w.guesses) == 202
