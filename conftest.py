import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where games are saved. No test or example touches the user's own folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDLE_WIDGET_HOME", str(folder))
    monkeypatch.setattr("wordle_widget.storage.store._RETRY_SECONDS", 3600)
    monkeypatch.setattr("wordle_widget.storage.store._waiting", {})
    return folder
