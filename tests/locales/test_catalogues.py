"""Every language has every message, and a further one needs only its file."""

import pickle
import re
from string import Formatter

import polib
import pytest

import wordle_widget as ww
from scripts.build_messages import PROJECT, TEMPLATE, source_files, template
from wordle_widget.locales import catalogue
from wordle_widget.locales.catalogue import FOLDER, LOCALES, catalogue_of
from wordle_widget.locales.phrases import figure, joined, phrase, plural

LANGUAGES = [locale for locale in LOCALES if locale != "en"]
MESSAGES = {entry.msgid: entry.msgid_plural for entry in polib.pofile(TEMPLATE)}


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_the_template_has_every_message_in_the_source():
    found = [message for message in template() if message.id]
    pairs = dict(each.id if each.pluralizable else (each.id, "") for each in found)
    assert pairs == MESSAGES, "Run: make messages"

    # Babel passes over a call that stands inside another's arguments.
    files = [file for message in found for file, _ in message.locations]
    for path in source_files():
        calls = re.findall(r'(?i)(?<!>>> )(?:phrase|plural)\(\s*"', path.read_text("utf-8"))
        assert len(calls) == files.count(path.relative_to(PROJECT).as_posix()), path


@pytest.mark.parametrize("locale", LANGUAGES)
def test_no_translation_is_missing(locale):
    assert catalogue_of(locale).messages.keys() == MESSAGES.keys()


@pytest.mark.parametrize("locale", LANGUAGES)
def test_each_form_has_its_placeholders(locale):
    language, count = catalogue_of(locale), {("count", "")}
    used_for = {}
    for number in range(200):
        used_for.setdefault(language.plural_form(number), []).append(number)
    for english, forms in language.messages.items():
        assert len(forms) == (len(used_for) if MESSAGES[english] else 1), english
        wanted = placeholders(MESSAGES[english] or english)
        for at, form in enumerate(forms):
            # A form that is only for one may say "a" or "one" in place of the number.
            may_lack = count if MESSAGES[english] and max(used_for[at]) == 1 else set()
            assert wanted - may_lack <= placeholders(form) <= wanted, form


@pytest.mark.parametrize("locale", LANGUAGES)
def test_the_messages_that_are_data_have_their_shape(locale):
    said = {english: forms[0] for english, forms in catalogue_of(locale).messages.items()}
    assert re.fullmatch(r"1\D?234\D5", said["1,234.5"])
    assert {len(said[word]) for word in ("PLUMS", "KITES", "FROGS", "BEETS")} == {5}
    assert said["BEETS"][1] == said["BEETS"][2]


@pytest.mark.parametrize("locale", ["de", "es", "fr"])
def test_the_shipped_languages_say_that_a_model_translated_them(locale):
    assert polib.pofile(FOLDER / f"{locale}.po").metadata["Last-Translator"] == "model-translated"


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("es", ["0 pistas", "1 pista", "1.234 pistas", "+0,25* en 3", "{x}"]),
        ("fr", ["0 indice", "1 indice", "1\xa0234 indices", "+0,25* en 3", "{x}"]),
    ],
)
def test_plurals_and_figures_follow_the_language_and_users_text_stays(locale, expected):
    hints = [plural("{count} hint", "{count} hints", number) for number in (0, 1, 1234)]
    mixed = joined([figure("+0.25*"), "", phrase("in {guesses}", guesses=3)])
    assert [*hints, mixed] == ["0 hints", "1 hint", "1,234 hints", "+0.25* in 3"]
    assert catalogue_of(locale).translate((*hints, mixed, joined(["{x}"]))) == expected


POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
" ? 1 : 2);\n"

msgid "{count} hint"
msgid_plural "{count} hints"
msgstr[0] "{count} rada"
msgstr[1] "{count} rady"
msgstr[2] "{count} rad"

#, fuzzy
msgid "solved"
msgstr "not checked yet"
"""


def test_a_file_with_three_plural_forms_and_gaps(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    polish = catalogue_of.__wrapped__("pl")
    hints = [plural("{count} hint", "{count} hints", number) for number in (1, 3, 12, 22)]
    assert polish.translate(hints) == ["1 rada", "3 rady", "12 rad", "22 rady"]
    missing = [phrase("solved"), plural("{count} game", "{count} games", 2)]
    assert polish.translate(missing) == ["solved", "2 games"]


def test_a_refusal_is_plain_english_and_can_cross_to_another_process():
    game = ww.Game("those", mode="hard")
    game.guess("shoes")
    with pytest.raises(ww.InvalidGuess) as refusal:
        game.guess("crane")
    assert repr(pickle.loads(pickle.dumps(refusal.value))) == "InvalidGuess('2nd letter must be H')"
