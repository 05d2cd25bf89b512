"""A widget that speaks the player's language."""

from typing import TypedDict

import traitlets

from wordle_widget.locales.catalogue import ENGLISH, LOCALES, Catalogue, catalogue_of
from wordle_widget.storage.settings import Settings
from wordle_widget.widgets.base import Widget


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
