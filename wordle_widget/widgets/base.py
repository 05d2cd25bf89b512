"""What every widget here shares: its bundle, its look, and a narrow door for the browser."""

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
from wordle_widget.widgets.requests import Replies, Request, field, handler, handlers_of
from wordle_widget.widgets.static_copy import StaticCopy
from wordle_widget.widgets.throttle import Throttle

_STATIC = Path(__file__).parent.parent / "static"
_log = logging.getLogger("wordle_widget")
_RUN_AGAIN = phrase("This is only a picture. To play, run this cell again.")


@cache
def bundle(name: str) -> str:
    # Text, not a Path: anywidget watches a Path, which keeps closed widgets alive.
    return (_STATIC / name).read_text(encoding="utf-8")


def _reported(error: BaseException) -> str:
    """A sentence for the player. A fault is also logged, since Jupyter would show it nowhere."""
    if not isinstance(error, Refusal):
        _log.error("A widget could not carry out a request", exc_info=error)
    if isinstance(error, ValueError):
        return sentence_of(error)
    return ": ".join(filter(None, [type(error).__name__, str(error)]))


def _plain(value: Any) -> Any:  # noqa: ANN401
    """Traits refuse NumPy's own integers and booleans."""
    return value.item() if type(value).__module__ == "numpy" and value.ndim == 0 else value


class Widget(anywidget.AnyWidget):
    """A view may change how the widget looks. For anything else it must send a request."""

    theme = traitlets.Enum(
        ("auto", "light", "dark"), "auto", help='A trait: "auto", "light" or "dark".'
    ).tag(sync=True, browser_may_write=True)
    high_contrast = traitlets.Bool(False, help="A trait: orange and blue, with shapes.").tag(
        sync=True, browser_may_write=True
    )
    # marimo re-runs the cells that use a widget only when its view writes a trait.
    _last_move = traitlets.Unicode().tag(sync=True, browser_may_write=True, echo_update=False)
    _static_copy_class = traitlets.Unicode().tag(sync=True)
    _static_copy_edition = traitlets.Int().tag(sync=True)

    _throttle: Throttle | None = None

    def __init__(self, settings: Settings, layout: object, **given: object) -> None:
        """A setting that is None takes the value that the player last chose."""
        traits = {
            name: settings.choice(name) if value is None and name in CHOICES else _plain(value)
            for name, value in given.items()
        }
        if layout is not None:
            traits["layout"] = layout
        self._settings, self._replies = settings, Replies()
        self._static_copy = StaticCopy()
        set_in_code = {name for name, value in given.items() if value is not None}
        set_in_code |= settings.set_in_code
        super().__init__(_static_copy_class=self._static_copy.name, **traits)
        settings.set_in_code = set_in_code  # `__setattr__` has just added the player's choices
        self._throttle = Throttle(self._send_now)
        self._own_layout = None if self.layout is layout else self.layout  # a user's may be shared
        self.on_msg(Widget._answer)
        settings.follow(self._take_choices)

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, _plain(value))
        if name in CHOICES:
            self._settings.set_in_code.add(name)

    def _notify_observers(self, event: traitlets.Bunch) -> None:
        once_unlocked(partial(super()._notify_observers, event))

    def _take_choices(self, choices: Mapping[str, Any]) -> None:
        """The player made them on another widget. What was set in code stays."""
        names = choices.keys() & self.trait_names(browser_may_write=True)
        self._publish(**{name: choices[name] for name in names - self._settings.set_in_code})

    def _current_round(self) -> int:
        """The number by which a view says which game or puzzle a move is meant for."""
        raise NotImplementedError

    def _static_html(self) -> str:
        """What a reader with no kernel sees."""
        raise NotImplementedError

    def _catalogue(self) -> Catalogue:
        """The catalogue through which everything goes to the page.

        English does too, since marimo would send a phrase as an object.
        """
        return catalogue_of(ENGLISH)

    def get_state(self, *arguments: object, **keywords: object) -> dict[str, Any]:
        """The traits as the page gets them. Every message takes them from here."""
        state: dict[str, Any] = self._catalogue().translate(
            super().get_state(*arguments, **keywords)
        )
        return state

    def send(self, content: object, buffers: list[bytes] | None = None) -> None:
        """Send the page a message that is no trait, such as a reply."""
        super().send(self._catalogue().translate(content), buffers)

    def _answer(self, request: object, _buffers: object) -> None:
        if not isinstance(request, dict):
            return
        reply = self._replies.earlier(request) or self._replies.keep(request, self._reply(request))
        if request.get("is_repeat") is True:
            self._send_all()  # the change may have been lost along with the reply
        self._catch_up()
        self.send({"id": request.get("id"), **reply})

    def _reply(self, request: Request) -> dict[str, object]:
        try:
            return {"result": self._carry_out(request)}
        except (Exception, KeyboardInterrupt) as error:
            return {"error": _reported(error)}

    def _send_all(self) -> None:
        self.send_state([name for name in self.keys if name not in ("_esm", "_css")])

    @handler
    def _on_refresh(self) -> bool:
        """After a break in the connection."""
        self._send_all()
        return True

    def _carry_out(self, request: Request) -> object:
        found = handlers_of(type(self)).get(field(request, "type", str))
        if found is None:
            raise Refusal("Malformed request: unknown type")
        call = partial(found.method, self, **found.arguments(request))
        if not found.is_in_round:
            return call()
        self._move_in_round(field(request, "round", int), call)
        return None

    @locked
    def _move_in_round(self, number: int, move: Callable[[], object]) -> None:
        if number == self._current_round():
            move()

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        if self._throttle is None or key is None:
            super().send_state(key)
        else:
            self._throttle.submit([key] if isinstance(key, str) else key)

    def _catch_up(self) -> None:
        if self._throttle is not None:
            self._throttle.flush()

    def close(self) -> None:
        """Take the widget off the page, and free it."""
        if self._throttle is not None:
            self._catch_up()
            self._throttle = None
            self._settings.follow(None)
            self._static_copy.update("", "")
            if self._own_layout is not None:
                self._own_layout.close()  # a widget too, which ipywidgets would keep for good
        super().close()

    @locked
    def _publish(self, /, **values: object) -> None:
        """Set traits together: observers see them all changed, and views get one message."""
        try:
            with self.hold_sync(), self.cross_validation_lock:  # validators are for users' writes
                for name, value in values.items():
                    if not (self.trait_has_value(name) and getattr(self, name) == value):
                        self.set_trait(name, read_only(value))
        except KeyboardInterrupt:
            # It may have skipped the exits of those two blocks, or the message.
            self._holding_sync = self._cross_validation_lock = False
            self._send_all()
            raise

    def set_state(self, sync_data: dict[str, object]) -> None:
        """Take a view's writes to the traits that it may write, and undo the others there."""
        writable = self.trait_names(browser_may_write=True)
        allowed = {name: value for name, value in sync_data.items() if name in writable}
        try:
            write = partial(locked(super().set_state), allowed)
            call_each([write, partial(self._settings.remember, **allowed)])
        except traitlets.TraitError:
            pass  # the value is undone below
        except (Exception, KeyboardInterrupt) as error:  # an observer's, or the disk's
            self.send({"id": None, "error": _reported(error)})
        written = [name for name in sync_data if name in self.keys]
        self.send_state([name for name in written if getattr(self, name) != sync_data[name]])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:  # noqa: ANN401
        self._catch_up()
        live = super()._repr_mimebundle_(**kwargs)
        if live is not None:
            live[0]["text/html"] = self._static_html()
        return live

    def _ipython_display_(self) -> None:
        can_be_exported = notebook_shell() is not None and not serves_visitors()
        if not can_be_exported or self.comm is None or not (live := self._repr_mimebundle_()):
            raise NotImplementedError  # IPython then goes on to _repr_mimebundle_
        data, metadata = live
        html = data.pop("text/html")
        display(data | {"text/plain": ""}, raw=True, metadata=metadata)
        self._static_copy.show(html, repr(self), self._catalogue().translate(_RUN_AGAIN))

    def _send_now(self, names: list[str]) -> None:
        super().send_state(names)
        if self._static_copy.is_shown:
            self._static_copy.update(self._static_html(), repr(self))
            self._static_copy_edition = self._static_copy.edition


# A widget that speaks the player's language.


class Translations(TypedDict):
    """A catalogue, for the sentences that a view makes itself."""

    locale: str
    locales: list[str]  # to choose from
    messages: dict[str, list[str]]
    plural_forms: list[int]  # for 0 to 199. Past 100, a language looks at the last two digits.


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
        catalogue = self._catalogue()
        return {
            "locale": self.locale,
            "locales": list(LOCALES),
            "messages": catalogue.messages,
            "plural_forms": [catalogue.plural_form(number) for number in range(200)],
        }

    def _change_language(self, _change: object) -> None:
        # The catalogue goes last, since a view draws itself afresh when that arrives.
        self._send_all()
        self._publish(_translations=self._translations_for_locale())

    def _catalogue(self) -> Catalogue:
        return catalogue_of(self.locale)
