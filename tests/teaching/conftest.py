import pytest

from wordle_widget.teaching import checker
from wordle_widget.teaching.cases import Cases, all_cases, pattern_of


@pytest.fixture
def short_sweep(request, monkeypatch):
    """Only the slow tests need every shape."""
    if request.node.get_closest_marker("slow"):
        return all_cases()
    *columns, real = all_cases()
    some = Cases(*(column[:real] + column[real::17] for column in columns), real)
    monkeypatch.setattr(checker, "all_cases", lambda: some)
    return some


@pytest.fixture
def written(tmp_path):
    """Makes `my_score` from a pupil's text, in a file, so that its lines count from 1."""

    def scorer_in(source):
        path = tmp_path / f"work{len(list(tmp_path.iterdir()))}.py"
        path.write_text(source, encoding="utf-8")
        names = {"right": pattern_of}
        exec(compile(source, str(path), "exec"), names)
        return names["my_score"]

    return scorer_in
