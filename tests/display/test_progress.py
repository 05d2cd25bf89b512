import re
import time
from unittest.mock import Mock

import pytest

import wordle_widget as ww
from wordle_widget.advice import judge
from wordle_widget.display import progress


@pytest.mark.parametrize(
    ("title", "job"),
    [
        ("Ranking", ww.suggest),
        ("Solving", ww.solve),
        ("Reviewing", ww.review),
        ("Ranking", lambda start: ww.rank_openers(start, ["bat"])),
        ("entropy", lambda start: ww.benchmark(ww.strategies.entropy, start=start)),
    ],
)
def test_only_a_slow_job_shows_a_bar_and_only_one(traps, monkeypatch, capsys, title, job):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 3600)
    job(ww.Position(traps))
    assert capsys.readouterr().err == ""
    judge.appraise.cache_clear()
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0)
    job(ww.Position(traps))
    drawn = filter(str.strip, capsys.readouterr().err.split("\r"))
    assert {line.partition(":")[0] for line in drawn} == {title}


def test_in_a_notebook_the_bar_is_one_output_that_is_rewritten_and_then_erased(monkeypatch):
    shell, now = Mock(), [0]
    monkeypatch.setattr(progress, "notebook_shell", lambda: shell)
    monkeypatch.setattr(progress, "time", Mock(monotonic=lambda: now[0]))
    with progress.progress_bar("Reading", 5_000, "B") as bar:
        now[0] = 0.9
        bar.advance(1_000)
        shell.display_pub.publish.assert_not_called()
        now[0] = 1
        bar.advance(1_000)
        bar.total = 8_000
        time.sleep(0.11)  # tqdm draws ten times a second at most
        bar.advance(2_000)
    first, *later = calls = shell.display_pub.publish.call_args_list
    assert re.fullmatch(r"Reading:  40%.*█.* 2.00k/5.00k .*B/s]", first.args[0]["text/plain"])
    assert len(first.args[0]["text/plain"]) == 90
    assert "4.00k/8.00k" in later[0].args[0]["text/plain"]
    assert later[-1].args == ({"text/html": "<span></span>", "text/plain": ""}, {})
    assert [call.kwargs["update"] for call in calls] == [False, True, True]
    (name,) = {call.kwargs["transient"]["display_id"] for call in calls}
    assert len(name) == 32


def test_a_request_from_a_view_shows_no_bar(monkeypatch, capsys, connect, random_words):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0)
    words = random_words(77, 20, 5)
    for widget in (ww.Wordle(words=words, coach=True), ww.MultiWordle(words=words, coach=True)):
        assert "result" in connect(widget).request("hint")
    for kind in ("advice", "review"):
        assert "result" in connect(ww.Helper(words=words)).request(kind)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "source",
    [
        "ww.suggest(start)",
        "ww.solve(start)",
        "ww.solve(start, first='bat')",
        "ww.rank_openers(start, top=1)",
        "ww.review(start.after('bat', '-GG'))",
        "ww.benchmark([ww.strategies.letter_frequency] * 2, start=start)",
        "ww.check_scorer(lambda guess, answer: None)",
        "ww.WordList.from_texts(book)",
    ],
)
def test_what_each_bar_counts(monkeypatch, snapshot, tmp_path, traps, source):
    (book := tmp_path / "book.txt").write_text("An otter")
    bars = []

    def note(bar):
        if bar._outer is None or source.startswith("ww.benchmark"):
            bars.append(f"{bar._title}: {bar.done} of {bar.total} {bar._unit}")

    monkeypatch.setattr(progress.Progress, "close", note)
    eval(source, {"ww": ww, "start": ww.Position(traps), "book": book})
    assert bars == snapshot
