import json
import zipfile

import pytest

from wordle_widget.cli.main import main
from wordle_widget.publishing import site


def test_solutions_can_be_left_out(tmp_path):
    main(["notebooks", str(tmp_path / "all")])
    main(["notebooks", str(tmp_path / "pupils"), "--no-solutions"])
    whole, cut = (
        json.loads((tmp_path / x / "teach.ipynb").read_bytes()) for x in ("all", "pupils")
    )
    assert (str(whole).count("Show a solution"), str(cut).count("<details")) == (8, 0)
    code = [
        [cell for cell in each["cells"] if cell["cell_type"] == "code"] for each in (whole, cut)
    ]
    assert code[0] == code[1]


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
