"""Recognising column headings, such as "Word" and "Clue". docs/files.md lists them in order."""

import re
from collections.abc import Sequence

from wordle_widget.tables.list_marks import bare
from wordle_widget.words.letters import normalise

# Where a header has several of a kind, the one that comes first here is taken.
# "… word" stands for any one word and then "word", such as "Root word".
OF_WORDS = (
    "word", "keyword", "key word", "spelling", "answer", "solution", "vocabulary", "vocab",
    "term", "entry", "guess", "front", "word list", "wordlist", "… word",
    "palabra", "respuesta", "mot", "réponse", "wort", "wörter", "antwort", "begriff",
)  # fmt: skip
OF_CLUES = (
    "clue", "hint", "definition", "meaning", "what it means", "description", "translation",
    "sentence", "question", "back", "pista", "definición", "significado", "pregunta",
    "indice", "définition", "hinweis", "bedeutung", "frage",
)  # fmt: skip
# These mark a row as a header, but do not say whether a column has words or clues.
LANGUAGES = (
    "english", "french", "spanish", "german", "italian", "portuguese", "dutch", "latin",
    "greek", "welsh", "irish", "polish", "russian", "turkish", "arabic", "hebrew", "chinese",
    "japanese", "korean", "anglais", "français", "inglés", "español", "englisch", "deutsch",
)  # fmt: skip
KNOWN = (*OF_WORDS, *OF_CLUES, *LANGUAGES)

_PLURAL_AND_COLON = "(?:e?s)?:?"  # both are optional, as in "guess", "guesses" and "guesses:"
_PATTERNS = {name: re.compile(name.replace("…", r"\w+") + _PLURAL_AND_COLON) for name in KNOWN}
_LABEL = re.compile(r"\w+ (?:words|\d+):?")  # "bonus words", "week 2:"


def heading_of(cell: str) -> str | None:
    """The known heading that a cell is, in any case, in the plural or with a colon.

    >>> heading_of("Answers:"), heading_of("Root word"), heading_of("Animal")
    ('answer', '… word', None)
    """
    text = normalise(cell)
    matches = (name for name, pattern in _PATTERNS.items() if pattern.fullmatch(text))
    return next(matches, None)


def headings_in(cells: Sequence[str]) -> list[str]:
    """The known headings among a row's cells. In a row of one cell, only `OF_WORDS` count."""
    known = KNOWN if len(cells) > 1 else OF_WORDS
    return [heading for heading in map(heading_of, cells) if heading and heading in known]


def columns_headed(cells: Sequence[str], headings: Sequence[str]) -> list[int]:
    """The numbers of the columns that have one of these headings, in the headings' order."""
    found = list(map(heading_of, cells))
    return [at for heading in headings for at, each in enumerate(found) if each == heading]


def columns_called(heading: str, cells: Sequence[str]) -> list[int]:
    """The numbers of the columns that have a heading which the user gave, in any letter case."""
    wanted = normalise(bare(heading))
    return [at for at, cell in enumerate(cells) if normalise(bare(cell)) == wanted]


def is_a_label(cell: str) -> bool:
    """Whether a cell starts a part of a list, as "Bonus words" and "Week 2" do."""
    return _LABEL.fullmatch(cell.lower()) is not None
