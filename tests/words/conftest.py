import pytest


@pytest.fixture
def file(tmp_path):
    def write(content, name="list.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return tmp_path / name

    return write
