"""A script or a notebook as pieces of plain Python. IPython reads what is its own."""

import io
import json
import tokenize
from pathlib import Path
from typing import NamedTuple

from wordle_widget.grading.handed_in import MAX_FILE_BYTES, TOO_LARGE


class Cell(NamedTuple):
    place: str  # for messages
    source: str


def is_a_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"


def read_cells(path: Path) -> list[Cell]:
    """A script is one cell. Raises ValueError with the reason why a file cannot be read."""
    try:
        if not path.is_file():
            raise ValueError("it is a link to nothing, or no ordinary file")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ValueError(TOO_LARGE)
        content = path.read_bytes()
    except OSError as fault:
        raise ValueError(fault.strerror) from None
    if not is_a_notebook(path):
        return [Cell(path.name, _script(content))]
    cells = enumerate(_code_cells(content), 1)
    return [Cell(f"cell {number}", as_python(source)) for number, source in cells]


def as_python(cell: str) -> str:
    """Magics and shell commands become calls on `get_ipython()`."""
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    try:
        return str(TransformerManager().transform_cell(cell))
    except Exception:  # Python will name the fault in its own words
        return cell


def _script(content: bytes) -> str:
    """A stray byte, as in a comment that an old editor saved, does no harm."""
    lines = io.BytesIO(content.decode(errors="replace").encode())
    try:
        return content.decode(tokenize.detect_encoding(lines.readline)[0], "replace")
    except (SyntaxError, LookupError) as fault:
        raise ValueError(str(fault)) from None


def _code_cells(content: bytes) -> list[str]:
    try:
        cells = json.loads(content)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError("it is not a whole Jupyter notebook") from None
