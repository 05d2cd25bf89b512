import os
import subprocess
import sys
import threading
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from wordle_widget.support import environment
from wordle_widget.support.lock import call_each, locked, once_unlocked
from wordle_widget.support.muted_console import AskedForInput, muted
from wordle_widget.support.safe_writing import replace_text
from wordle_widget.support.timers import call_later

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@posix_only
def test_a_replaced_file_keeps_its_link_and_its_mode(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    replace_text(link, "año\n")
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert (real.read_bytes(), len(list(tmp_path.iterdir()))) == ("año\n".encode(), 2)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    replace_text(pipe, "año\n")
    assert (os.read(reader, 10), pipe.is_fifo()) == ("año\n".encode(), True)
    os.close(reader)


def test_a_fault_names_the_file_and_not_its_draft(tmp_path):
    with pytest.raises(FileNotFoundError) as fault:
        replace_text(tmp_path / "nowhere/list.txt", "")
    assert fault.value.filename == str(tmp_path / "nowhere/list.txt")
    assert fault.value.strerror == os.strerror(fault.value.errno)


def test_a_call_comes_later_unless_it_is_cancelled():
    came, never = threading.Event(), Mock()
    call_later(0.2, never)()
    call_later(0.3, came.set)
    assert came.wait(120)
    never.assert_not_called()


def test_every_call_is_made_in_order_though_one_raises():
    made = []
    with pytest.raises(ZeroDivisionError):
        call_each([lambda: made.append(1), lambda: 1 / 0, lambda: made.append(3)])
    assert made == [1, 3]


def test_calls_wait_for_the_outermost_lock_and_outlast_one_that_raises():
    made = []

    @locked
    def work():
        locked(once_unlocked)(lambda: 1 / 0)
        once_unlocked(lambda: made.append("call"))
        made.append("work")

    with pytest.raises(ZeroDivisionError):
        work()
    assert made == ["work", "call"]
    once_unlocked(lambda: made.append("at once"))
    assert made == ["work", "call", "at once"]


def test_only_the_muted_thread_is_silent_and_only_meanwhile(capsys, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: f"{prompt} yes")
    with muted():
        with muted():
            assert sys.stdout.write("hush") == 4
        print("hush", flush=True)
        with pytest.raises(AskedForInput):
            input("Guess?")
        other = threading.Thread(target=lambda: print(input("Ready?")))
        other.start()
        other.join()
    print(input("Done?"))
    assert capsys.readouterr().out == "Ready? yes\nDone? yes\n"


@pytest.mark.parametrize(("mode", "is_an_app"), [("run", True), ("edit", False)])
def test_marimo_serves_visitors_only_when_it_runs_an_app(monkeypatch, mode, is_an_app):
    marimo = SimpleNamespace(app_meta=lambda: SimpleNamespace(mode=mode))
    monkeypatch.setitem(sys.modules, "marimo", marimo)
    assert environment.serves_visitors() is is_an_app


def test_only_a_kernels_shell_is_a_notebooks(monkeypatch):
    for shell, is_one in [(SimpleNamespace(kernel=1), True), (SimpleNamespace(), False)]:
        monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda x=shell: x))
        assert environment.notebook_shell() is (shell if is_one else None)
    monkeypatch.delitem(sys.modules, "IPython")
    assert environment.notebook_shell() is None


def test_a_module_that_another_thread_is_importing_is_waited_for(tmp_path):
    slow = "import __main__, time; __main__.begun.set(); time.sleep(0.5); get_ipython = object"
    (tmp_path / "IPython.py").write_text(slow)
    code = """
import threading
from wordle_widget.support.environment import notebook_shell
begun = threading.Event()
threading.Thread(target=__import__, args=["IPython"]).start()
begun.wait()
assert notebook_shell() is None
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
