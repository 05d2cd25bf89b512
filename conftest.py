import subprocess

import pytest


@pytest.fixture(autouse=True)
def _no_process_is_left(monkeypatch):
    """Ends any process that a test leaves running, and fails that test, not a later one."""
    started, start = [], subprocess.Popen.__init__

    def start_and_note(process, *arguments, **keywords):
        start(process, *arguments, **keywords)
        started.append(process)

    monkeypatch.setattr(subprocess.Popen, "__init__", start_and_note)
    yield
    left = [process for process in started if process.poll() is None]
    for process in left:
        process.kill()
        process.wait()
    assert not left, "These processes were still running"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where games are saved. No test or example touches the user's own folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDLE_WIDGET_HOME", str(folder))
    monkeypatch.setattr("wordle_widget.storage.store._RETRY_SECONDS", 3600)
    monkeypatch.setattr("wordle_widget.storage.store._waiting", {})
    return folder
