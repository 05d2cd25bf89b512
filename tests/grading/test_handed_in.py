"""Which files are found, in folders and in zips."""

import io
import sys
import zipfile

import pytest

import wordle_widget as ww
from tests.grading.work import WHOLE, hand_in
from wordle_widget.grading import handed_in as finding
from wordle_widget.grading.handed_in import handed_in


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.fixture
def found(tmp_path):
    def in_a_zip(content):
        (path := tmp_path / "class.ZIP").write_bytes(content)
        with handed_in(path) as files:
            return {file.name: file.fault or file.path.read_text() for file in files}

    return in_a_zip


def test_folders_in_the_order_given_without_what_programs_leave(tmp_path):
    names = ["b/Zed.py", "b/ann.ipynb", "a/x/y.py", "a/notes.txt", "a/.hidden.py"]
    names += ["a/__MACOSX/y.py", "a/__pycache__/y.py", "a/venv/lib/site-packages/pip.py"]
    hand_in(tmp_path, dict.fromkeys(names, ""))
    with handed_in([tmp_path / "b", str(tmp_path / "a")]) as files:
        assert [x.name for x in files] == ["b/ann.ipynb", "b/Zed.py", "a/notes.txt", "a/x/y.py"]


def test_a_zip_as_systems_make_it(found):
    files = {"Bo/": "", "Bo\\work.py": "1", "Zoë/a.py": "2", "__MACOSX/._a.py": "", "zoë/A.py": "3"}
    files |= {"Cy/own.zip": zipped({"x/a.py": "4"}), "Di/own.zip": "no zip"}
    assert found(zipped(files)) == {
        "Bo/work.py": "1",
        "Cy/own.zip/x/a.py": "4",
        "Di/own.zip": "own.zip is not a zip, or is damaged",
        "Zoë/a.py": "2",
        "zoë/A (again).py": "3",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_names_in_a_zip_that_does_not_say_its_encoding(found, encoding):
    name = "Zoë.py".encode(encoding)
    content = zipped({"Q" * len(name): "1"}).replace(b"Q" * len(name), name)
    assert found(content) == {"Zoë.py": "1"}


def test_entries_cannot_escape(found, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    names = ["../../a.py", f"{tmp_path}/b.py", "C:\\x\\..\\c.py"]
    files = found(zipped(dict.fromkeys(names, "1")))
    assert sorted(files) == sorted(["a.py", "/".join([*tmp_path.parts[1:], "b.py"]), "x/c.py"])
    assert [path.name for path in tmp_path.iterdir()] == ["class.ZIP"]


def test_names_that_windows_cannot_take(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_widget.grading.handed_in.IS_ON_WINDOWS", True)
    names = ["a*.py", "a?.py", "Aux.py", "con/b.py", "connie.py", "d./e.py", "d/e.py"]
    (path := tmp_path / "class.zip").write_bytes(zipped({name: name for name in names}))
    with handed_in(path) as files:
        assert [file.path.read_text() for file in files] == names
        on_disk = ["a_.py", "a_ (again).py", "Aux_.py", "b.py", "connie.py", "e.py", "e (again).py"]
        assert [file.path.name for file in files] == on_disk
        assert (files[3].name, files[3].path.parent.name) == ("con/b.py", "con_")


def test_the_limits_are_on_the_unpacked_size(found, monkeypatch):
    monkeypatch.setattr(finding, "MAX_FILE_BYTES", 1_000)
    monkeypatch.setattr(finding, "MAX_UNPACKED_BYTES", 2_000)
    monkeypatch.setattr(finding, "MAX_ZIP_ENTRIES", 3)
    files = {"a.py": "1" * 1_000, "b.py": "1" * 1_001, "c.py": "1" * 1_000}
    assert found(zipped(files)) == files | {"b.py": "the limit is 50 MB"}
    for too_much in (files | {"b.py": "1"}, dict.fromkeys(["a.py", "b", "c", "d"], "")):
        with pytest.raises(ValueError, match=r"^class\.ZIP is too large when unpacked: the limit"):
            found(zipped(too_much))
    inner = zipped({"x.py": "1" * 1_000, "y.py": "1" * 1_000})
    assert "too large" in found(zipped({"a.py": "", "own.zip": inner}))["own.zip"]


@pytest.mark.slow
def test_what_cannot_be_read_is_in_the_result_too(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_widget.grading.cells.MAX_FILE_BYTES", 100_000)
    essays = {f"{name}.docx": "" for name in "abcdefg"}
    content = zipped({"cut.py": WHOLE}).replace(b"cut.py", b"cot.py", 1)
    hand_in(tmp_path, {"long.py": "#" * 100_001, "own.zip": content, "fine.py": WHOLE} | essays)
    links = ["link.py"] if sys.platform != "win32" else []  # there, a link needs a privilege
    for link in links:
        (tmp_path / link).symlink_to("nowhere")
    grades = ww.grade(tmp_path)
    unreadable = [row.name for row in grades if row.mistake == "an unreadable file"]
    assert (unreadable, len(grades)) == ([*links, "long.py", "own.zip/cut.py"], 3 + len(links))
    assert all(name in repr(grades) for name in essays)
    (row,) = grades.by_pupil(["g"])
    assert (row.name, row.mark, row.mistake) == ("g.docx", 0, "an unreadable file")


def test_nothing_to_grade(tmp_path, found):
    for nothing in (tmp_path, []):
        with pytest.raises(ValueError, match=r"no \.py or \.ipynb files"):
            ww.grade(nothing)
    with pytest.raises(FileNotFoundError):
        ww.grade(tmp_path / "nowhere")
    with pytest.raises(ValueError, match="is not a zip, or is damaged"):
        found(b"PK")
