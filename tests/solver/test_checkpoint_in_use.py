"""A checkpoint that another program has open, which Windows then cannot replace."""

import errno
import json
import sys
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pytest

import wordle_widget as ww
from wordle_widget.solver import checkpoint, one_opener

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
DENIED = PermissionError(errno.EACCES, "Access is denied")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "proof").mkdir()
    (path := tmp_path / "proof/run.json").touch()
    return path


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A save is always due, and a pause takes no time."""
    monkeypatch.setattr(checkpoint, "time", clock := Mock(monotonic=count(step=3).__next__))
    return clock


@pytest.fixture
def reader(path, monkeypatch):
    """The open file. Windows refuses to replace it, and other systems are made to."""
    replace = Path.replace

    def as_on_windows(draft, target):
        if not file.closed:
            raise DENIED
        return replace(draft, target)

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", as_on_windows)
    with path.open() as file:
        yield file


def solved(path):
    return len(json.loads(path.read_text())["solved"]) if path.stat().st_size else 0


def test_the_run_goes_on_and_saves_when_it_can(traps, path, reader, monkeypatch):
    on_disk, judge = [], one_opener.OpenerSearch.judge

    def letting_go_at_the_fourth(*arguments):
        on_disk.append(solved(path))
        if len(on_disk) == 4:
            reader.close()
        return judge(*arguments)

    monkeypatch.setattr(one_opener.OpenerSearch, "judge", letting_go_at_the_fourth)
    ww.rank_openers(ww.Position(traps), checkpoint=path)
    assert (on_disk, solved(path)) == ([0, 0, 0, 0, 4, 5, 6], 7)


def test_the_last_save_waits_a_moment(traps, path, reader, clock):
    clock.sleep = lambda _: reader.close()
    ww.rank_openers(ww.Position(traps), checkpoint=path)
    assert solved(path) == 7


def test_a_last_save_that_fails_warns_and_keeps_the_result(traps, path, reader):
    start = ww.Position(traps)
    with pytest.warns(UserWarning, match=r"run.json could not be saved \(Another program") as told:
        assert list(ww.rank_openers(start, checkpoint=path)) == list(ww.rank_openers(start))
    assert (len(told), list(path.parent.iterdir())) == (1, [path])


def test_a_disk_that_fills_up_does_not_stop_the_run_either(traps, path, monkeypatch):
    full = OSError(errno.ENOSPC, "No space left")
    monkeypatch.setattr(checkpoint, "replace_text", Mock(side_effect=[None] + [full] * 8))
    with pytest.warns(UserWarning, match="No space left"):
        assert len(ww.rank_openers(ww.Position(traps), checkpoint=path)) == 7


def test_a_file_that_cannot_be_read_is_waited_for_but_never_replaced(traps, path, monkeypatch):
    start = ww.Position(traps)
    truth, saved = list(ww.rank_openers(start, checkpoint=path)), path.read_bytes()
    monkeypatch.setattr(Path, "read_text", Mock(side_effect=[DENIED, saved.decode()]))
    assert list(ww.rank_openers(start, checkpoint=path)) == truth
    monkeypatch.setattr(Path, "read_text", Mock(side_effect=DENIED))
    with pytest.raises(PermissionError):
        ww.rank_openers(start, checkpoint=path)
    assert path.read_bytes() == saved


def test_a_read_only_file_is_refused_at_once(traps, path, monkeypatch):
    monkeypatch.setattr(Path, "replace", Mock(side_effect=DENIED))  # Windows does, but not Wine
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"run\.json"):
        ww.rank_openers(ww.Position(traps), checkpoint=path)
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_is_refused_at_once_and_so_is_one_that_takes_no_file(traps, path, monkeypatch):
    with pytest.raises((IsADirectoryError, PermissionError), match="proof"):
        ww.rank_openers(ww.Position(traps), checkpoint=path.parent)
    monkeypatch.setattr(Path, "write_bytes", Mock(side_effect=DENIED))
    with pytest.raises(PermissionError, match=r"run\.json"):
        ww.rank_openers(ww.Position(traps), checkpoint=path)
