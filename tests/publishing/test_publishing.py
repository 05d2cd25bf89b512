import json
import re
import shutil
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path
from unittest.mock import Mock

import pytest

from wordle_widget.cli.main import main
from wordle_widget.publishing import site
from wordle_widget.publishing.notebooks import Handouts
from wordle_widget.publishing.site import pack
from wordle_widget.publishing.solutions import without_solutions


@pytest.mark.slow
def test_solutions_can_be_left_out(tmp_path, capsys):
    main(["notebooks", str(tmp_path / "all")])
    main(["notebooks", str(tmp_path / "pupils"), "--no-solutions"])
    whole, cut = (
        json.loads((tmp_path / x / "teach.ipynb").read_bytes()) for x in ("all", "pupils")
    )
    assert (str(whole).count("Show a solution"), str(whole).count("lines, shuffled")) == (8, 1)
    assert re.findall("<summary>(.*?)<", str(cut)) == [f"Hint {n}" for n in (1, 2, 3, 4)]
    assert "in pool" not in str(cut)
    code = [
        [cell for cell in each["cells"] if cell["cell_type"] == "code"] for each in (whole, cut)
    ]
    assert code[0] == code[1]
    assert capsys.readouterr().out.endswith("Left out 15 folded solutions.\n")


@pytest.mark.slow
def test_a_site_replaces_only_its_own_folder(tmp_path, capsys):
    target = tmp_path / "site"
    for flags in ([], ["--no-solutions"]):
        assert main(["site", str(target), *flags]) == 0
        assert ("Show a solution" in (target / "files/teach.ipynb").read_text()) == (not flags)
    with zipfile.ZipFile(next(target.glob("wheels/wordle_widget-*"))) as wheel:
        assert "wordle_widget/words/data/NOTICE.txt" in wheel.namelist()
    assert [path.name for path in tmp_path.iterdir()] == ["site"]

    assert main(["site", str(target), "--notebooks", str(target / "files")]) == 1
    assert main(["site", str(tmp_path)]) == 1
    assert "is not a site that this made" in capsys.readouterr().err
    assert (target / "files/teach.ipynb").exists()


@pytest.mark.parametrize(
    ("flag", "message"), [("--pyodide", "no Pyodide distribution"), ("--notebooks", "no notebooks")]
)
def test_an_empty_folder_is_refused(tmp_path, capsys, flag, message):
    (tmp_path / "empty").mkdir()
    assert main(["site", str(tmp_path / "site"), flag, str(tmp_path / "empty")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_without_the_extra_it_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(site, "find_spec", lambda _: None)
    assert main(["site", str(tmp_path / "site")]) == 1
    assert 'pip install "wordle-widget[site]"' in capsys.readouterr().err


@pytest.fixture
def build(tmp_path, monkeypatch):
    """With a stand-in for JupyterLite, which keeps what it was given."""

    def jupyterlite(command, cwd, **_):
        shutil.copytree(cwd, command[command.index("--output-dir") + 1])
        return Mock(returncode=(cwd / "files/broken.txt").exists(), stderr="x" * 600 + " No room\n")

    def building(*flags):
        return main(["site", str(tmp_path / "a/site"), "--notebooks", str(tmp_path / "a"), *flags])

    monkeypatch.setattr(site.subprocess, "run", jupyterlite)
    monkeypatch.setattr(site, "PACKED", ("lazy_loader", "typing_extensions"))
    for name in ("one.ipynb", "lists/week.txt", ".hidden/two.ipynb"):
        (tmp_path / "a" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "a" / name).write_text("{}")
    return building


def pyodide_with(folder, *names):
    folder.mkdir(exist_ok=True)
    packages = {name: {"file_name": f"{name}.whl"} for name in (*names, "regex")}
    (folder / "pyodide-lock.json").write_text(json.dumps({"packages": packages}))
    for name in names:
        (folder / f"{name}.whl").touch()
    return str(folder)


@pytest.mark.parametrize("has_own_pyodide", [False, True])
def test_what_goes_into_a_site(build, tmp_path, snapshot, has_own_pyodide):
    own = pyodide_with(tmp_path / "py", "ipython", "jedi", "micropip", "numpy")
    assert [build(*["--pyodide", own] * has_own_pyodide) for _ in range(2)] == [0, 0]
    folder = tmp_path / "a/site"
    names = sorted(x.relative_to(folder).as_posix() for x in folder.rglob("*") if x.is_file())
    texts = [(folder / name).read_text() for name in names if name.startswith(("jupyter", "made"))]
    texts = [text.replace(r"\\", "/") for text in texts]  # Windows' paths, in JSON
    shown = re.sub(r'-[\d.]+-py3|[^"]*(?=/labextensions)', "", "\n".join([*names, *texts]))
    assert shown == snapshot


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_whatever_is_not_published_is_named(build, tmp_path, capsys):
    (tmp_path / "a/shared").symlink_to(tmp_path / "a/lists")
    (tmp_path / "a/gone.txt").symlink_to(tmp_path / "nowhere")
    assert build() == 0
    assert capsys.readouterr().out.splitlines()[:3] == [
        "Not published: .hidden, which is hidden.",
        "Not published: gone.txt, which is a link to nothing, or no ordinary file.",
        "Not published: shared, which is a link to a folder.",
    ]


def test_a_failed_build_leaves_the_old_site(build, tmp_path, capsys):
    build()
    (tmp_path / "a/broken.txt").touch()
    assert build() == 1
    told = f"wordle-widget: JupyterLite could not build the site: {'x' * 492} No room\n"
    assert capsys.readouterr().err == told
    assert not (tmp_path / "a/site/files/broken.txt").exists()
    assert (tmp_path / "a/site/files/one.ipynb").exists()


def test_what_a_site_cannot_be_built_from(build, tmp_path, capsys):
    assert build("--pyodide", pyodide_with(tmp_path / "py", "ipython", "numpy")) == 1
    assert "py lacks jedi, micropip: use Pyodide's full distribution" in capsys.readouterr().err
    assert build("--no-solutions") == 1
    assert "one.ipynb is not a notebook that can be read" in capsys.readouterr().err
    (tmp_path / "a/site").mkdir()
    assert build() == 0


def test_a_packed_wheel_is_pure_and_keeps_its_licence(tmp_path):
    with zipfile.ZipFile(path := pack("markupsafe", tmp_path)) as wheel:
        stem, names = f"markupsafe-{version('markupsafe')}", wheel.namelist()
        assert path.name == f"{stem}-py3-none-any.whl"
        read = {x.rpartition("/")[2]: wheel.read(x).decode() for x in names if stem in x}
    assert {"markupsafe/__init__.py", f"{stem}.dist-info/WHEEL"} <= set(names)
    assert not [name for name in names if name.endswith((".so", ".pyd", ".pyc"))]
    assert read["WHEEL"] == "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    assert (read["RECORD"], "Name: MarkupSafe" in read["METADATA"], len(read)) == ("", True, 4)
    assert any("Pallets" in text for name, text in read.items() if name.startswith("LICENSE"))


def test_only_a_folded_solution_in_markdown_is_left_out(tmp_path):
    block = "<details>\n<summary>A Solution</summary>\nx = 1</details>"
    sources = [("markdown", f"Sí\n{block}"), ("markdown", f"{block}\n"), ("code", block)]
    sources += [("markdown", ""), ("markdown", block.replace("Solution", "hint"))]
    cells = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in sources]
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells}))
    Handouts(solutions=False).write(tmp_path, [Path("a.ipynb")], tmp_path / "out")
    cells[2] |= {"outputs": [], "execution_count": None}
    assert json.loads((tmp_path / "out/a.ipynb").read_bytes()) == {
        "cells": [{"cell_type": "markdown", "source": "Sí\n"}, *cells[2:]],
        "metadata": {"language_info": {"name": "python"}},
    }


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("a<details open><summary>Solution</summary>x</details>b", "ab"),
        ('a<DETAILS class="sol">\n<summary>\n<b>Show</b></summary>x</DETAILS >b', "ab"),
        ("<details><summary><b>Solutions</b></summary>\n\n    if i<n: <script\n</details>b", "b"),
        ("<details><summary>Solution</summary><details>x</details>y</details>b", "b"),
        ("<details><summary>Solution</summary>\n```\n'</details>'\n```\nx</details>b", "b"),
        (
            "<details>a<details><summary>Solution</summary>x</details></details>",
            "<details>a</details>",
        ),
        ("é\r\na<details><summary>Solution</summary>never closed", "é\r\na"),
        ("<details><summary>Hint</summary>The solution is short.</details>", None),
        ("<details><summary>A hint towards the solution</summary>x</details>", None),
        ("<details><summary>Screen resolution</summary>x</details>", None),
        ("Write `<details><summary>Solution</summary>` to fold one.", None),
    ],
)
def test_what_is_a_folded_solution(text, kept):
    assert without_solutions(text) == ((text, 0) if kept is None else (kept, 1))


def test_our_wheel_on_a_site_has_no_notebook(tmp_path, monkeypatch):
    (tmp_path / "lessons/notebooks").mkdir(parents=True)
    for name in ("__init__.py", "notebooks/teach.ipynb"):
        (tmp_path / "lessons" / name).touch()
    monkeypatch.setattr("importlib.util.find_spec", lambda _: spec)
    spec = Mock(origin=tmp_path / "lessons/__init__.py")
    with zipfile.ZipFile(pack("wordle_widget", tmp_path)) as wheel:
        assert [x for x in wheel.namelist() if "dist-info" not in x] == ["lessons/__init__.py"]


def test_files_that_a_browser_would_garble_or_not_open_are_named(build, tmp_path, capsys):
    files = {"old.csv": "señal".encode("cp1252"), "wide.txt": "cat".encode("utf-16")}
    files |= {"list #2.txt": b"cat", "a.json": b"{", "fine.xlsx": b"\xff", "fine.txt": b"cat"}
    for name, content in files.items():
        (tmp_path / "a" / name).write_bytes(content)
    assert build() == 1
    told = capsys.readouterr().err
    assert [name for name in files if name not in told] == ["fine.xlsx", "fine.txt"]
    assert "Save it as UTF-8" in told
    assert not (tmp_path / "a/site").exists()


@pytest.mark.slow
def test_files_that_jupyterlite_would_drop_arrive(tmp_path):
    names = ["Untitled.ipynb", "lib/a.txt", "build/b.txt", "site/c.txt"]
    for name in names:
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_text("{}")
    assert main(["site", str(tmp_path / "out"), "--notebooks", str(tmp_path / "mine")]) == 0
    assert all((tmp_path / "out/files" / name).exists() for name in names)
    assert "c.txt" in (tmp_path / "out/api/contents/site/all.json").read_text()
