import os
import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path

import pytest

import wordle_widget as ww
from tests.grading.work import WHOLE, hand_in, notebook

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


def python(*arguments, **options):
    return subprocess.check_output([sys.executable, *arguments], text=True, **options).strip()


def test_playing_loads_neither_ipython_nor_numpy():
    code = "import sys, wordle_widget as ww; ww.Game().guess('crane'); print(*sys.modules)"
    assert not {"IPython", "numpy", "ipywidgets", "regex"} & set(python("-c", code).split())


def test_a_board_loads_storage_only_to_save():
    code = "import sys, wordle_widget as ww; ww.Wordle().guess('salet'); print(*sys.modules)"
    assert "wordle_widget.storage.database" not in python("-c", code).split()


def test_every_public_name_loads():
    assert all(getattr(ww, name) is not None for name in dir(ww))
    with pytest.raises(AttributeError, match="Wordel"):
        _ = ww.Wordel


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, built with no Node, and unpacked."""
    folder = tmp_path_factory.mktemp("wheel")
    bare = {**os.environ, "PATH": ""}
    python("-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT, env=bare)
    with zipfile.ZipFile(next(folder.glob("*-py3-none-any.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


@pytest.fixture
def fresh(installed, tmp_path):
    """Python in a new process, with the wheel. In this one, pytest has imported much already."""
    settings = {**os.environ, "PATH": "", "PYTHONPATH": str(installed), "PYTHONUTF8": "1"}
    return partial(python, cwd=tmp_path, env=settings, encoding="utf-8")


@pytest.mark.slow
def test_the_wheel_works_away_from_the_checkout(fresh, installed):
    code = "import wordle_widget as ww; ww.Wordle()._repr_mimebundle_(); print(ww.__file__)"
    assert fresh("-c", code).startswith(str(installed))
    assert "Kevin Atkinson" in (installed / "wordle_widget/words/data/NOTICE.txt").read_text()
    assert (installed / "wordle_widget/py.typed").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "printed", "written"),
    [
        ("play --answer those", "[t] [h] [o] [s] [e]", []),
        ("words book.txt -o list.txt", "list.txt", ["list.txt"]),
        ("grade class -o marks.csv", "4 of 4 correct", ["marks.csv"]),
        ("tournament class --function bot", "once for each position", []),
        ("notebooks out --no-solutions", "15 folded", [f"out/{x}" for x in NOTEBOOKS]),
        ("site out", "Wrote", [f"out/files/{x}" for x in NOTEBOOKS]),
    ],
    ids=lambda value: value.split()[0] if isinstance(value, str) else "",
)
def test_each_command_does_its_job_from_the_wheel(fresh, tmp_path, command, printed, written):
    work = f"{WHOLE}\ndef bot(position): return position.candidates[0]"
    files = {"a.py": work, "b.py": work, "c.ipynb": notebook(work), "d.py": work}
    hand_in(tmp_path / "class", files)
    (tmp_path / "book.txt").write_text("An otter and a heron met a stoat by the river.")
    assert printed in fresh("-m", "wordle_widget", *command.split(), input="those\n")
    assert [name for name in written if not (tmp_path / name).exists()] == []
