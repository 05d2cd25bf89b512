"""A lesson as a pupil who has finished it would hand it in."""

import json
import re
from pathlib import Path

LESSONS = Path(__file__).parent.parent / "notebooks"


def solved(lesson: str) -> str:
    """The notebook's JSON, with each folded solution in place of its starter."""
    notebook = json.loads((LESSONS / f"{lesson}.ipynb").read_bytes())
    for starter, folded in zip(notebook["cells"], notebook["cells"][2:], strict=False):
        if "starter" in starter["metadata"].get("tags", []):
            (solution,) = re.findall(r"```python\n(.*?)```", "".join(folded["source"]), re.S)
            starter["source"] = solution
    return json.dumps(notebook)
