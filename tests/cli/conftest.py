import io
import sys

import pytest

from wordle_widget.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return main(line.split()), *capsys.readouterr()

    return command
