"""What every widget here shares: its bundle, its look, and a narrow door for the browser."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from wordle_widget.rules import changes

_STATIC = Path(__file__).parent.parent / "static"

Request = Mapping[str, Any]
Handler = Callable[[Request], object]


@cache
def bundle(name: str) -> str:
    # Text, not a Path: anywidget watches a Path, which keeps closed widgets alive.
    return (_STATIC / name).read_text(encoding="utf-8")


def field(request: Request, name: str, kind: type) -> Any:  # noqa: ANN401
    """One value from a view's request, which may be malformed."""
    value = request.get(name)
    if not isinstance(value, kind):
        raise ValueError(f"Malformed request: {name} must be of type {kind.__name__}")
    return value


class Widget(anywidget.AnyWidget):
    """A view may change how the widget looks. For anything else it must send a request."""

    theme = traitlets.Enum(("auto", "light", "dark"), "auto").tag(sync=True, browser_may_write=True)
    high_contrast = traitlets.Bool(False).tag(sync=True, browser_may_write=True)

    def __init__(self, **traits: object) -> None:
        super().__init__(**traits)
        self.on_msg(type(self)._answer)

    def _handlers(self) -> Mapping[str, Handler]:
        """What to do for each type of request. A handler's result is sent back, unless None."""
        raise NotImplementedError

    def _static_html(self) -> str:
        """What a reader with no kernel sees."""
        raise NotImplementedError

    def _answer(self, request: object, _buffers: object) -> None:
        if not isinstance(request, dict):
            return
        try:
            handler = self._handlers().get(field(request, "type", str))
            if handler is None:
                raise ValueError("Malformed request: unknown type")
            result = handler(request)
        except ValueError as refusal:
            self.send({"id": request.get("id"), "error": str(refusal)})
        except Exception as error:  # Jupyter would show it nowhere
            self.send({"id": request.get("id"), "error": f"{type(error).__name__}: {error}"})
        else:
            if result is not None:
                self.send({"id": request.get("id"), "result": result})

    def _publish(self, **values: object) -> None:
        """Set traits together: observers see them all changed, and views get one message."""
        try:
            with self.hold_sync(), self.hold_trait_notifications():
                for name, value in values.items():
                    self.set_trait(name, value)
        except BaseException:
            self.send_state(list(values))  # an observer raised before every change was sent
            raise

    def set_state(self, sync_data: dict[str, object]) -> None:
        """Take a view's writes to the traits that it may write, and undo the others there."""
        writable = self.trait_names(browser_may_write=True)
        with changes.LOCK:
            with suppress(traitlets.TraitError):
                super().set_state({k: v for k, v in sync_data.items() if k in writable})
            written = [name for name in sync_data if name in self.keys]
            self.send_state([name for name in written if getattr(self, name) != sync_data[name]])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:  # noqa: ANN401
        live = super()._repr_mimebundle_(**kwargs)
        if live is not None:
            live[0]["text/html"] = str(self._static_html())
        return live
