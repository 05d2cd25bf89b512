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
