"""A line of a cell's output that can be rewritten, and that leaves nothing behind."""

import uuid
from typing import Any


class CellLine:
    """A file for tqdm. It is no widget, since a closed widget stays in a notebook as an error."""

    encoding = "utf-8"

    def __init__(self, shell: Any) -> None:  # noqa: ANN401
        self._publisher, self._id, self._is_shown = shell.display_pub, uuid.uuid4().hex, False

    def write(self, text: str) -> None:
        if text.strip():
            self._show({"text/plain": text.strip()})

    def flush(self) -> None:
        pass

    def erase(self) -> None:
        self._show({"text/html": "<span></span>", "text/plain": ""})

    def _show(self, data: dict[str, str]) -> None:
        self._publisher.publish(data, {}, transient={"display_id": self._id}, update=self._is_shown)
        self._is_shown = True
