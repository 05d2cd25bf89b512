"""Reading a script or a notebook as cells of plain Python. IPython translates its own syntax."""

import io
import json
import tokenize
from pathlib import Path
from typing import Any, NamedTuple

from wordle_widget.grading.handed_in import MAX_FILE_BYTES, TOO_LARGE


class Cell(NamedTuple):
    """A notebook's code cell, or the whole of a script."""

    place: str  # how messages name it, such as "cell 3" or "ann.py"
    source: str
    tags: frozenset[str] = frozenset()  # in lower case
    name: str = ""  # the "name" in its metadata
    original: str = ""  # a starter's code before any edits, which our lessons keep in the metadata


def is_a_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"


def read_cells(path: Path) -> list[Cell]:
    """The code cells of a notebook, or a script as one cell.

    Raises ValueError with the reason why a file cannot be read.
    """
    try:
        if not path.is_file():
            raise ValueError("it is a broken link, or not a regular file")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ValueError(TOO_LARGE)
        content = path.read_bytes()
    except OSError as fault:
        raise ValueError(fault.strerror) from None
    if not is_a_notebook(path):
        return [Cell(path.name, _decode_script(content))]
    try:
        cells = [cell for cell in json.loads(content)["cells"] if cell["cell_type"] == "code"]
        return [_code_cell(number, cell) for number, cell in enumerate(cells, 1)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("it is not a whole Jupyter notebook") from None


def as_python(cell: str) -> str:
    """A cell's source in plain Python: magics and shell commands become `get_ipython()` calls."""
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    try:
        return str(TransformerManager().transform_cell(cell))
    except Exception:  # compiling the cell will report the fault, in Python's own words
        return cell


def tags_in(metadata: dict[str, Any]) -> frozenset[str]:
    """A cell's tags, in lower case."""
    return frozenset(tag.strip().lower() for tag in metadata.get("tags") or ())


def _decode_script(content: bytes) -> str:
    """A script's text, in the encoding that it declares, or else in UTF-8.

    A stray byte, as in a comment that an old editor saved, is replaced and does no harm.
    """
    valid_utf8 = content.decode(errors="replace").encode()  # detect_encoding refuses stray bytes
    try:
        encoding, _lines = tokenize.detect_encoding(io.BytesIO(valid_utf8).readline)
        return content.decode(encoding, "replace")
    except (SyntaxError, LookupError) as fault:
        raise ValueError(str(fault)) from None


def _code_cell(number: int, cell: dict[str, Any]) -> Cell:
    """A `Cell` from a notebook's JSON. `number` counts only code cells, from 1."""
    metadata = cell.get("metadata") or {}
    return Cell(
        place=f"cell {number}",
        source=as_python("".join(cell["source"])),
        tags=tags_in(metadata),
        name=str(metadata.get("name", "")),
        original="".join(metadata.get("starter", "")),
    )
