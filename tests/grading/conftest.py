import pytest

from wordle_widget.teaching.cases import Cases, all_cases


@pytest.fixture(scope="package", autouse=True)
def fewer_cases():
    """These tests are about getting at the function. The checker's own try every shape."""
    *columns, real = all_cases()
    some = Cases(
        *(column[:real:7] + column[real::97] for column in columns), len(range(0, real, 7))
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wordle_widget.grading.grade.all_cases", lambda: some)
        yield


@pytest.fixture
def roster(tmp_path):
    def file(text, encoding="utf-8"):
        (path := tmp_path / "class.csv").write_bytes(text.encode(encoding))
        return path

    return file
