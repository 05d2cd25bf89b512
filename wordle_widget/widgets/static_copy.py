"""A widget's static copy, for exports and for readers with no kernel."""

import uuid
from html import escape
from typing import Any

from IPython.display import display, update_display

from wordle_widget.support.environment import IS_IN_A_BROWSER


class StaticCopy:
    """An output of its own, which the live view hides.

    Redrawing the widget's own output would take the keyboard's focus away.
    """

    def __init__(self) -> None:
        self.name = f"ww-stand-in-{uuid.uuid4().hex}"
        self.is_shown = False
        self.edition = 0  # by which a view can tell that the page's copy has stopped following
        self._html = self._advice = ""

    def show(self, html: str, text: str, advice: str) -> None:
        """Display the copy. On the site, where a reload leaves it for good, `advice` heads it."""
        self.is_shown, self._html = True, html
        self._advice = f"<div><strong>{escape(advice)}</strong></div>"
        display(self._data(text), raw=True, display_id=self.name)

    def update(self, html: str, text: str) -> None:
        if self.is_shown and html != self._html:
            self._html, self.edition = html, self.edition + 1
            update_display(self._data(text), raw=True, display_id=self.name)

    def _data(self, text: str) -> dict[str, Any]:
        classes = f"{self.name} ww-edition-{self.edition}"
        advice = self._advice if IS_IN_A_BROWSER and self._html else ""
        html = f'<div class="{classes}">{advice}{self._html}</div>'
        return {"text/html": html, "text/plain": text}
