"""A widget's static copy, for exports and for readers with no kernel."""

import uuid
from html import escape
from typing import Any

from IPython.display import display, update_display

from wordle_widget.support.environment import IS_IN_A_BROWSER


class StaticCopy:
    """A widget's static HTML, in a notebook output of its own, which the live view hides.

    It is kept apart because redrawing the widget's own output would take the keyboard's focus away.
    """

    def __init__(self) -> None:
        self.name = f"ww-stand-in-{uuid.uuid4().hex}"  # both its CSS class and its display id
        self.is_shown = False
        self.edition = 0  # counts the updates, so that a view can tell if the page's copy is stale
        self._html = ""
        self._advice = ""

    def show(self, html: str, text: str, advice: str) -> None:
        """Display the copy, with `text` for where HTML cannot be shown.

        In JupyterLite, where a reload leaves only the copy, `advice` is shown above it.
        """
        self.is_shown = True
        self._html = html
        self._advice = f"<div><strong>{escape(advice)}</strong></div>"
        display(self._mime_bundle(text), raw=True, display_id=self.name)

    def update(self, html: str, text: str) -> None:
        """Redraw the copy, if it has been displayed and its HTML has changed."""
        if self.is_shown and html != self._html:
            self._html = html
            self.edition += 1
            update_display(self._mime_bundle(text), raw=True, display_id=self.name)

    def _mime_bundle(self, text: str) -> dict[str, Any]:
        """The copy's HTML and plain text, as IPython's `display` takes them."""
        classes = f"{self.name} ww-edition-{self.edition}"
        advice = self._advice if IS_IN_A_BROWSER and self._html else ""
        html = f'<div class="{classes}">{advice}{self._html}</div>'
        return {"text/html": html, "text/plain": text}
