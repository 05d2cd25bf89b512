import pytest

from wordle_widget.teaching import checker
from wordle_widget.teaching.cases import Cases, all_cases


@pytest.fixture
def short_sweep(request, monkeypatch):
    """Only the slow tests need every shape."""
    if request.node.get_closest_marker("slow"):
        return all_cases()
    *columns, real = all_cases()
    some = Cases(*(column[:real] + column[real::17] for column in columns), real)
    monkeypatch.setattr(checker, "all_cases", lambda: some)
    return some
