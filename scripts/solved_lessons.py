"""A lesson as a pupil who has finished it would hand it in."""

import json
import re
from pathlib import Path

LESSONS = Path(__file__).parent.parent / "notebooks"


def solved(lesson: str) -> str:
    """The notebook's JSON, with each folded solution in place of its starter."""
    notebook = json.loads((LESSONS / f"{lesson}.ipynb").read_bytes())
    cells = notebook["cells"]
    starters = [cell for cell in cells if "starter" in cell["metadata"].get("tags", [])]
    texts = ("".join(cell["source"]) for cell in cells)
    folded = [text for text in texts if "<summary>Show a solution" in text]
    for starter, text in zip(starters, folded, strict=True):
        (starter["source"],) = re.findall(r"```python\n(.*?)```", text, re.S)
    return json.dumps(notebook)
