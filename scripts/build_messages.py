"""Gather what the boards say into wordle_widget/locales/messages.pot, and update each language."""

from pathlib import Path

from babel.messages import Catalog, extract, pofile

PROJECT = Path(__file__).parent.parent
FOLDER = PROJECT / "wordle_widget/locales"
TEMPLATE = FOLDER / "messages.pot"

# Each function, with the places of its singular and its plural.
_KEYWORDS = {"phrase": (1,), "richPhrase": (1,), "plural": (1, 2), "richPlural": (1, 2)}
_OPTIONS = {"jsx": False, "parse_template_string": True}
_HEADER = "# What the Wordle, the several boards and the Jumble say. See docs/development.md."


def source_files() -> list[Path]:
    views = (path for path in PROJECT.glob("js/*/*.ts") if path.parent.name != "node_modules")
    return sorted([*PROJECT.glob("wordle_widget/**/*.py"), *views])


def template() -> Catalog:
    """Every message in the source, with its files and its notes for translators."""
    catalogue = Catalog(
        project="wordle-widget",
        msgid_bugs_address=" ",
        header_comment=_HEADER,
        charset="utf-8",
    )
    for path in source_files():
        method = "python" if path.suffix == ".py" else "javascript"
        found = extract.extract_from_file(
            method, path, _KEYWORDS, ["Translators:"], _OPTIONS, strip_comment_tags=True
        )
        place = path.relative_to(PROJECT).as_posix()
        for line, message, notes, _ in found:
            catalogue.add(message, locations=[(place, line)], auto_comments=notes)
    return catalogue


def _write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    messages = template()
    _write(messages, TEMPLATE)
    for language in FOLDER.glob("*.po"):
        with language.open("rb") as translated:
            translations = pofile.read_po(translated)
        translations.update(messages, update_creation_date=False)
        _write(translations, language)
