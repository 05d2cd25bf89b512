"""What every widget here shares: its bundle, its look, and a narrow door for the browser."""

import uuid
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display

from wordle_widget.rules import changes
from wordle_widget.widgets.throttle import Throttle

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
    if type(value) is not kind:
        raise ValueError(f"Malformed request: {name} must be of type {kind.__name__}")
    return value


def _sentence(error: BaseException) -> str:
    """A ValueError is a refusal, and is worded for players already."""
    if isinstance(error, ValueError):
        return str(error)
    return ": ".join(filter(None, [type(error).__name__, str(error)]))


class Widget(anywidget.AnyWidget):
    """A view may change how the widget looks. For anything else it must send a request."""

    theme = traitlets.Enum(("auto", "light", "dark"), "auto").tag(sync=True, browser_may_write=True)
    high_contrast = traitlets.Bool(False).tag(sync=True, browser_may_write=True)
    # marimo re-runs the cells that use a widget only when its view writes a trait.
    _last_move = traitlets.Unicode().tag(sync=True, browser_may_write=True, echo_update=False)
    _stand_in_class = traitlets.Unicode().tag(sync=True)

    _throttle: Throttle | None = None

    def __init__(self, **traits: object) -> None:
        super().__init__(_stand_in_class=f"ww-stand-in-{uuid.uuid4().hex}", **traits)
        self._throttle, self._own_layout = Throttle(super().send_state), self.layout
        self.on_msg(type(self)._answer)

    def _handlers(self) -> Mapping[str, Handler]:
        """What to do for each type of request. A move's handler returns None."""
        raise NotImplementedError

    def _current_round(self) -> int:
        raise NotImplementedError

    def _in_round(self, move: Handler) -> Handler:
        """A request that waited while a cell replaced the game is dropped."""

        def handle(request: Request) -> None:
            with changes.LOCK:
                if field(request, "round", int) == self._current_round():
                    move(request)

        return handle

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
            reply = {"result": handler(request)}
        except (Exception, KeyboardInterrupt) as error:  # Jupyter would show it nowhere
            reply = {"error": _sentence(error)}
        self._catch_up()
        self.send({"id": request.get("id"), **reply})

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        if self._throttle is None or key is None:
            super().send_state(key)
        else:
            self._throttle.submit([key] if isinstance(key, str) else key)

    def _catch_up(self) -> None:
        if self._throttle is not None:
            self._throttle.flush()

    def close(self) -> None:
        if self._throttle is not None:
            self._catch_up()
            self._throttle = None
            self._own_layout.close()  # a widget itself, which ipywidgets would keep for good
        super().close()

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
            try:
                super().set_state({k: v for k, v in sync_data.items() if k in writable})
            except traitlets.TraitError:
                pass  # the value is undone below
            except Exception as error:  # an observer's
                self.send({"id": None, "error": _sentence(error)})
            written = [name for name in sync_data if name in self.keys]
            self.send_state([name for name in written if getattr(self, name) != sync_data[name]])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:  # noqa: ANN401
        self._catch_up()
        live = super()._repr_mimebundle_(**kwargs)
        if live is not None:
            live[0]["text/html"] = str(self._static_html())
        return live

    def _ipython_display_(self) -> None:
        """`nbconvert --execute` would export the live view alone, which is blank offline.

        So where nobody is at the keyboard, the static board is an output of its own, and the
        view hides it if the view does load.
        """
        request = getattr(get_ipython(), "parent_header", None) or {}
        is_attended = request.get("content", {}).get("allow_stdin", True)
        if is_attended or self.comm is None or (live := self._repr_mimebundle_()) is None:
            raise NotImplementedError  # IPython then goes on to _repr_mimebundle_
        data, metadata = live
        stand_in = f'<div class="{self._stand_in_class}">{data.pop("text/html")}</div>'
        display({"text/html": stand_in}, data, raw=True, metadata=metadata)
