"""The base classes of every widget, which talk to its views and follow the player's settings.

A view is the JavaScript that draws a widget on the page. It and Python talk in three ways:

- Python sets traits with `_publish`. They reach the page through a throttle, translated.
- A view may write a trait that is tagged `browser_may_write`. `set_state` undoes any other write.
- A view sends a request, such as `{"id": "a1", "type": "hint"}`. `_handle_request` calls the
  handler of that type, here `_on_hint`, and replies with its result or its error.

A round is the play of one game or puzzle. The static copy is the widget as plain HTML, which is
what an exported notebook shows.
"""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, TypedDict

import anywidget
import traitlets
from IPython.display import display

from wordle_widget.locales.catalogue import ENGLISH, LOCALES, Catalogue, catalogue_of
from wordle_widget.locales.phrases import phrase, sentence_of
from wordle_widget.rules.errors import Refusal
from wordle_widget.storage.settings import CHOICES, Settings
from wordle_widget.support.environment import notebook_shell, serves_visitors
from wordle_widget.support.lock import call_each, locked, once_unlocked
from wordle_widget.support.read_only import read_only
from wordle_widget.widgets.requests import Replies, Request, field, handler, handlers_of, is_repeat
from wordle_widget.widgets.static_copy import StaticCopy
from wordle_widget.widgets.throttle import Throttle

_STATIC = Path(__file__).parent.parent / "static"
_log = logging.getLogger("wordle_widget")
_RUN_AGAIN = phrase("This is only a picture. To play, run this cell again.")
# Past 100, a language looks at the last two digits, so the forms for 0 to 199 cover every count.
_PLURAL_COUNTS = range(200)


@cache
def bundle(name: str) -> str:
    """The text of a built script or style sheet in static/, such as "wordle.js"."""
    # Text, not a Path: anywidget watches a Path, which keeps closed widgets alive.
    return (_STATIC / name).read_text(encoding="utf-8")


def _report_error(error: BaseException) -> str:
    """Describe an error in a sentence for the player, and log it unless it is a `Refusal`.

    Without the log, Jupyter would show its traceback nowhere.
    """
    if not isinstance(error, Refusal):
        _log.error("A widget could not carry out a request", exc_info=error)
    if isinstance(error, ValueError):
        return sentence_of(error)
    kind, message = type(error).__name__, str(error)
    return f"{kind}: {message}" if message else kind


def _from_numpy(value: Any) -> Any:  # noqa: ANN401
    """A NumPy scalar as Python's own, since traits refuse NumPy's. Other values are unchanged."""
    is_numpy_scalar = type(value).__module__ == "numpy" and value.ndim == 0
    return value.item() if is_numpy_scalar else value


class Widget(anywidget.AnyWidget):
    """The base of every widget, with its theme, its settings, its requests and its static copy.

    A view may change how the widget looks. For anything else it must send a request.
    """

    theme = traitlets.Enum(
        ("auto", "light", "dark"), "auto", help='A trait: "auto", "light" or "dark".'
    ).tag(sync=True, browser_may_write=True)
    high_contrast = traitlets.Bool(False, help="A trait: orange and blue, with shapes.").tag(
        sync=True, browser_may_write=True
    )
    # marimo re-runs the cells that use a widget only when its view writes a trait.
    _last_move = traitlets.Unicode().tag(sync=True, browser_may_write=True, echo_update=False)
    # With these a view finds the static copy, hides it, and can tell whether it is up to date.
    _static_copy_class = traitlets.Unicode().tag(sync=True)
    _static_copy_edition = traitlets.Int().tag(sync=True)

    _throttle: Throttle | None = None  # None until the widget is built, and once it is closed

    def __init__(self, settings: Settings, layout: object, **given: object) -> None:
        """Set the given traits. A setting that is None takes the player's last choice."""
        traits = {
            name: settings.choice(name) if value is None and name in CHOICES else _from_numpy(value)
            for name, value in given.items()
        }
        if layout is not None:
            traits["layout"] = layout
        self._settings = settings
        self._replies = Replies()
        self._static_copy = StaticCopy()
        set_in_code = {name for name, value in given.items() if value is not None}
        set_in_code |= settings.set_in_code
        super().__init__(_static_copy_class=self._static_copy.name, **traits)
        # `__setattr__` has just counted the player's own choices as set in code, so put that right.
        settings.set_in_code = set_in_code
        self._throttle = Throttle(self._send_now)
        # A Layout that the user gave may be shared with other widgets, so it is not ours to close.
        self._own_layout = None if self.layout is layout else self.layout
        self.on_msg(Widget._handle_request)
        settings.follow(self._follow_settings)

    def __setattr__(self, name: str, value: object) -> None:
        """Set an attribute. If it is a setting, note that code now overrules the player."""
        super().__setattr__(name, _from_numpy(value))
        if name in CHOICES:
            self._settings.set_in_code.add(name)

    def _notify_observers(self, event: traitlets.Bunch) -> None:
        """Call a trait's observers, but only once this thread is out of the package's lock."""
        once_unlocked(partial(super()._notify_observers, event))

    def _follow_settings(self, choices: Mapping[str, Any]) -> None:
        """Apply the settings that the player chose on another widget, except those set in code."""
        names = choices.keys() & self.trait_names(browser_may_write=True)
        self._publish(**{name: choices[name] for name in names - self._settings.set_in_code})

    def _current_round(self) -> int:
        """The number by which a view says which game or puzzle a move is meant for."""
        raise NotImplementedError

    def _static_html(self) -> str:
        """The widget as plain HTML, for a reader with no kernel."""
        raise NotImplementedError

    def _catalogue(self) -> Catalogue:
        """The catalogue that translates everything which is sent to the page.

        Even English goes through one, since marimo would send a phrase as an object.
        """
        return catalogue_of(ENGLISH)

    def get_state(self, *arguments: object, **keywords: object) -> dict[str, Any]:
        """The traits as the page gets them. Every message takes them from here."""
        state: dict[str, Any] = self._catalogue().translate(
            super().get_state(*arguments, **keywords)
        )
        return state

    def send(self, content: object, buffers: list[bytes] | None = None) -> None:
        """Send the page a message that is not a trait, such as a reply, translated."""
        super().send(self._catalogue().translate(content), buffers)

    def _handle_request(self, request: object, _buffers: object) -> None:
        """Carry out a view's request and send the reply. A repeat gets the earlier reply."""
        if not isinstance(request, dict):
            return
        reply = self._replies.earlier(request)
        if reply is None:
            reply = self._make_reply(request)
            self._replies.keep(request, reply)
        if is_repeat(request):
            self._send_all()  # the change may have been lost along with the reply
        self._flush_updates()  # so that the reply never overtakes the state that it is about
        self.send({"id": request.get("id"), **reply})

    def _make_reply(self, request: Request) -> dict[str, object]:
        """Carry out a request. Returns `{"result": ...}`, or `{"error": ...}` if it raised."""
        try:
            return {"result": self._carry_out(request)}
        except (Exception, KeyboardInterrupt) as error:
            return {"error": _report_error(error)}

    def _send_all(self) -> None:
        """Send every synced trait again, except the script and the style sheet."""
        self.send_state([name for name in self.keys if name not in ("_esm", "_css")])

    @handler
    def _on_refresh(self) -> bool:
        """Send the whole state again. A view asks for this after a break in the connection."""
        self._send_all()
        return True

    def _carry_out(self, request: Request) -> object:
        """Call a request's handler with the request's fields, and return its result.

        A malformed request is refused. A move that was meant for an earlier round is dropped.
        """
        found = handlers_of(type(self)).get(field(request, "type", str))
        if found is None:
            raise Refusal("Malformed request: unknown type")
        call = partial(found.method, self, **found.arguments(request))
        if not found.is_in_round:
            return call()
        self._move_in_round(field(request, "round", int), call)
        return None

    @locked
    def _move_in_round(self, round_number: int, move: Callable[[], object]) -> None:
        """Make a move, unless the round that it was meant for is no longer the current one."""
        if round_number == self._current_round():
            move()

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """Send the named traits through the throttle, or with no names, all traits at once."""
        if self._throttle is None or key is None:
            super().send_state(key)
        else:
            self._throttle.submit([key] if isinstance(key, str) else key)

    def _flush_updates(self) -> None:
        """Send now any updates that the throttle is holding back."""
        if self._throttle is not None:
            self._throttle.flush()

    def close(self) -> None:
        """Take the widget off the page, and free it."""
        if self._throttle is not None:
            self._flush_updates()
            self._throttle = None
            self._settings.follow(None)
            self._static_copy.update("", "")
            if self._own_layout is not None:
                self._own_layout.close()  # it is a widget too, which ipywidgets would never free
        super().close()

    @locked
    def _publish(self, /, **values: object) -> None:
        """Set traits together: observers see them all changed, and views get one message."""
        try:
            with self.hold_sync(), self.cross_validation_lock:  # validators are for users' writes
                for name, value in values.items():
                    is_unchanged = self.trait_has_value(name) and getattr(self, name) == value
                    if not is_unchanged:
                        self.set_trait(name, read_only(value))
        except KeyboardInterrupt:
            # The interrupt may have skipped those two context managers' exits, or the message.
            self._holding_sync = self._cross_validation_lock = False
            self._send_all()
            raise

    def set_state(self, sync_data: dict[str, object]) -> None:
        """Apply a view's writes to the traits that it may write, and undo its other writes.

        A setting that it writes is remembered as the player's choice.
        """
        writable = self.trait_names(browser_may_write=True)
        allowed = {name: value for name, value in sync_data.items() if name in writable}
        try:
            write = partial(locked(super().set_state), allowed)
            remember = partial(self._settings.remember, **allowed)
            call_each([write, remember])
        except traitlets.TraitError:
            pass  # the value is undone below
        except (Exception, KeyboardInterrupt) as error:  # from an observer, or from saving
            self.send({"id": None, "error": _report_error(error)})
        written = [name for name in sync_data if name in self.keys]
        refused = [name for name in written if getattr(self, name) != sync_data[name]]
        self.send_state(refused)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:  # noqa: ANN401
        """The data that displays the live widget, with static HTML to fall back on."""
        self._flush_updates()
        live = super()._repr_mimebundle_(**kwargs)
        if live is not None:
            data, _metadata = live
            data["text/html"] = self._static_html()
        return live

    def _ipython_display_(self) -> None:
        """Display the live widget and its static copy as two outputs, if in a notebook."""
        can_be_exported = notebook_shell() is not None and not serves_visitors()
        is_open = self.comm is not None
        live = self._repr_mimebundle_() if can_be_exported and is_open else None
        if not live:
            raise NotImplementedError  # IPython then goes on to _repr_mimebundle_
        data, metadata = live
        html = data.pop("text/html")
        display(data | {"text/plain": ""}, raw=True, metadata=metadata)
        self._static_copy.show(html, repr(self), self._catalogue().translate(_RUN_AGAIN))

    def _send_now(self, names: list[str]) -> None:
        """Send these traits past the throttle, and bring the static copy up to date."""
        super().send_state(names)
        if self._static_copy.is_shown:
            self._static_copy.update(self._static_html(), repr(self))
            self._static_copy_edition = self._static_copy.edition


class Translations(TypedDict):
    """A language's catalogue as plain data, for the sentences that a view makes itself."""

    locale: str
    locales: list[str]  # all that the player may choose from
    messages: dict[str, list[str]]  # each English message, with the forms of its translation
    plural_forms: list[int]  # which form goes with each count from 0 to 199


class TranslatedWidget(Widget):
    """A widget with a `locale`. Its traits stay in English, and are translated as they are sent."""

    locale = traitlets.Enum(
        LOCALES, ENGLISH, help="A trait: the language of the messages, but not of the words."
    ).tag(sync=True, browser_may_write=True, shape=str)
    _translations = traitlets.Dict(read_only=True).tag(sync=True, shape=Translations)

    def __init__(self, settings: Settings, layout: object, **given: object) -> None:
        super().__init__(settings, layout, **given)
        self.observe(self._change_language, "locale")

    @traitlets.default("_translations")
    def _translations_for_locale(self) -> Translations:
        """The value of `_translations` for the current locale."""
        catalogue = self._catalogue()
        return {
            "locale": self.locale,
            "locales": list(LOCALES),
            "messages": catalogue.messages,
            "plural_forms": [catalogue.plural_form(number) for number in _PLURAL_COUNTS],
        }

    def _change_language(self, _change: object) -> None:
        """Send every trait again in the new language, and then that language's catalogue."""
        # The catalogue goes last, since a view draws itself afresh when that arrives.
        self._send_all()
        self._publish(_translations=self._translations_for_locale())

    def _catalogue(self) -> Catalogue:
        return catalogue_of(self.locale)
