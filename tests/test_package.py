import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import wordle_widget as ww

ROOT = Path(__file__).parent.parent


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


@pytest.mark.slow
def test_the_wheel_works_away_from_the_checkout_with_no_node(tmp_path):
    bare = {**os.environ, "PATH": ""}
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT, env=bare)
    with zipfile.ZipFile(next(tmp_path.glob("*-py3-none-any.whl"))) as wheel:
        wheel.extractall(tmp_path)
    code = "import wordle_widget as ww; ww.Wordle()._repr_mimebundle_(); print(ww.__file__)"
    assert python("-c", code, cwd=tmp_path, env=bare).startswith(str(tmp_path))
    assert "Kevin Atkinson" in (tmp_path / "wordle_widget/words/data/NOTICE.txt").read_text()
    python("-m", "wordle_widget", "notebooks", "copies", cwd=tmp_path, env=bare)
    assert sorted(path.name for path in (tmp_path / "copies").iterdir()) == sorted(
        path.name for path in (ROOT / "notebooks").glob("*.ipynb")
    )
    assert (tmp_path / "wordle_widget/py.typed").exists()
