"""A script or a notebook as pieces of plain Python. IPython reads what is its own."""

import io
import json
import tokenize
from pathlib import Path
from typing import Any, NamedTuple

from wordle_widget.grading.handed_in import MAX_FILE_BYTES, TOO_LARGE


class Cell(NamedTuple):
    place: str  # for messages
    source: str
    tags: frozenset[str] = frozenset()  # in lower case
    name: str = ""  # that its metadata gives it
    original: str = ""  # the starter, which our lessons keep in the metadata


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
    try:
        cells = [cell for cell in json.loads(content)["cells"] if cell["cell_type"] == "code"]
        return [_code_cell(number, cell) for number, cell in enumerate(cells, 1)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("it is not a whole Jupyter notebook") from None


def as_python(cell: str) -> str:
    """Magics and shell commands become calls on `get_ipython()`."""
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    try:
        return str(TransformerManager().transform_cell(cell))
    except Exception:  # Python will name the fault in its own words
        return cell


def tags_in(metadata: dict[str, Any]) -> frozenset[str]:
    """A cell's tags, in lower case."""
    return frozenset(tag.strip().lower() for tag in metadata.get("tags") or ())


def _script(content: bytes) -> str:
    """A stray byte, as in a comment that an old editor saved, does no harm."""
    lines = io.BytesIO(content.decode(errors="replace").encode())
    try:
        return content.decode(tokenize.detect_encoding(lines.readline)[0], "replace")
    except (SyntaxError, LookupError) as fault:
        raise ValueError(str(fault)) from None


def _code_cell(number: int, cell: dict[str, Any]) -> Cell:
    metadata = cell.get("metadata") or {}
    return Cell(
        place=f"cell {number}",
        source=as_python("".join(cell["source"])),
        tags=tags_in(metadata),
        name=str(metadata.get("name", "")),
        original="".join(metadata.get("starter", "")),
    )
