"""The one vocabulary of headings and labels."""

import re
from collections.abc import Sequence

from wordle_widget.words.letters import composed

# Each of these three takes in the one before, and adds words that are likelier to be played.
SURE = "(key ?)?words?|spellings?"
LIST = f"{SURE}|word ?list|answers?|guess(es)?|terms?|vocab(ulary)?|palabras?|mots?|wort|wörter"
WORD = f"{LIST}|entry|solutions?|front|respuestas?|réponses?|antwort|begriff"
CLUE = (
    "clues?|hints?|definitions?|meanings?|what it means|descriptions?|questions?|sentences?|back"
    "|pistas?|definición|preguntas?|significado|indices?|définitions?|hinweis|frage|bedeutung"
)
ANY = f"{WORD}|{CLUE}"
LANGUAGE = (
    "english|french|spanish|german|italian|portuguese|dutch|latin|greek|welsh|irish|polish|russian"
    "|turkish|arabic|hebrew|chinese|japanese|korean|anglais|français|inglés|español|englisch|deutsch"
)
FIELD = "total|score|marks?|name|date|average"  # to be filled in, on a worksheet
REMARK = "notes?|nb|ps|reminder|homework"
SECTION = r"(week|unit|list|lesson|chapter|set|group|level|year|term|part) ?\d+"


def is_named(cell: str, headings: str) -> bool:
    return re.fullmatch(rf"(?:{headings}):?", composed(cell[:80]).lower()) is not None


def is_loosely_named(cell: str, headings: str) -> bool:
    """With one word before the heading, as in "Root word"."""
    return is_named(cell, rf"\w+ (?:{headings})")


def is_a_footer(line: str) -> bool:
    """Such as "Total 12", "Score /20" or "Bonus words"."""
    is_a_label = is_named(line.strip(), rf"(?:{FIELD}):? [\d /]+|\w+ (?:{SURE})")
    return is_a_label and not line.islower()


def is_spare(line: str) -> bool:
    """A numbered row that was never filled in."""
    return re.fullmatch(r"\s*\d{1,4}[.):]?[\W_]*", line) is not None


def has_a_heading(cells: Sequence[str], headings: str) -> bool:
    return bool(columns_named(cells, headings))


def columns_named(cells: Sequence[str], headings: str) -> list[int]:
    """An exact heading beats a loose one.

    >>> columns_named(["Root word", "Word", "Clue"], WORD)
    [1]
    """
    numbered = list(enumerate(cells[:50]))
    exact = [at for at, cell in numbered if is_named(cell, headings)]
    return exact or [at for at, cell in numbered if is_loosely_named(cell, headings)]


def names_word_and_clue(cells: Sequence[str]) -> bool:
    return has_a_heading(cells, WORD) and has_a_heading(cells, CLUE)


def names_languages(cells: Sequence[str]) -> bool:
    return sum(is_named(cell, LANGUAGE) for cell in cells[:50]) > 1
