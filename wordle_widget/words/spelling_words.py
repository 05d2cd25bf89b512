"""The words of a spelling list, which have any lengths and may have clues."""

import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from wordle_widget.display.messages import only_the_sentence
from wordle_widget.locales.phrases import phrase
from wordle_widget.tables.files import Source, is_pandas
from wordle_widget.tables.table import Column, Sheet
from wordle_widget.words.account import LISTED_TWICE, Account, Skipped, reason_for_no_word
from wordle_widget.words.alphabet import Alphabet, Language, alphabet_of
from wordle_widget.words.from_table import (
    Entry,
    require_column_argument,
    require_header_argument,
)
from wordle_widget.words.given_words import as_words
from wordle_widget.words.layout import Wanted
from wordle_widget.words.letters import composed, split_letters
from wordle_widget.words.limits import (
    MAX_CLUE_LENGTH,
    MAX_WORDS,
    SPELLING_LENGTHS,
    length_objection,
)
from wordle_widget.words.list_tables import list_entries, read_list_table
from wordle_widget.words.saved_lists import read_saved


class SpellingWords(NamedTuple):
    written: dict[str, str]  # from each word to the way that it was first written
    clues: dict[str, str]  # of the words that have one
    language: Language
    skipped: Skipped


@only_the_sentence()
def read_spelling_words(
    source: Source,
    *,
    column: Column = None,
    clues: Column = None,
    sheet: Sheet = None,
    header: bool | None = None,
    language: Language = None,
    encoding: str | None = None,
    skip_unplayable: bool = True,
) -> SpellingWords:
    """Read a file, a pandas table, a collection of words, or a dict of words and their clues."""
    require_header_argument(header)
    require_column_argument("column", column)
    require_column_argument("clues", clues)
    of_a_table = {"column": column, "clues": clues, "sheet": sheet, "header": header or None}
    given = [name for name, value in of_a_table.items() if value is not None]
    is_a_table = is_pandas(source) and (source.ndim > 1 or bool(given))
    account = Account()
    with account.warning_of_doubts():
        if isinstance(source, str | os.PathLike) or is_a_table:
            table = read_list_table(source, language, encoding, sheet)
            name = table.name
            if saved := read_saved(table):
                entries, language = saved.answers, language or saved.rules.language
            else:
                entries = list_entries(table, Wanted(column, clues, header), language, account)
        elif given:
            raise TypeError(f"{given[0]}= needs a file or a DataFrame")
        else:
            name, entries = "The list", _given_entries(source)
        kept = _playable(name, entries, alphabet_of(language), account)
        if not skip_unplayable:
            account.refuse_unplayable(name)
        if not kept:
            raise account.nothing_left(f"{name} has no words, and needs at least one word")
    written = {word: composed(entry.text.strip()) for word, entry in kept.items()}
    found = {word: composed(" ".join(x.beside.split())) for word, x in kept.items() if x.beside}
    return SpellingWords(written, found, language, account.skipped())


def _given_entries(words: Source) -> Iterator[Entry]:
    for number, word in enumerate(as_words(words, "words"), 1):
        clue = words[word] if isinstance(words, Mapping) else ""
        yield Entry(f"item {number}", word, clue if isinstance(clue, str) else "")


def _playable(
    name: str, entries: Iterable[Entry], alphabet: Alphabet, account: Account
) -> dict[str, Entry]:
    """From each word that can be played to its first entry."""
    kept: dict[str, Entry] = {}
    seen: dict[str, str] = {}
    for entry in entries:
        text = entry.text
        if text in seen or (word := alphabet.normalise(text)) in kept:
            account.leave_out(LISTED_TWICE, seen.get(text, text))
            continue
        seen[text] = text  # so that a million repeats share one string
        if objection := _objection(word, entry.beside, alphabet):
            reason, fault = objection
            account.unplayable(text, reason, f"{entry.place}: {reprlib.repr(text)} {fault}")
        else:
            kept[word] = entry
        if len(seen) > MAX_WORDS:
            raise ValueError(f"{name} has too many words: the limit is {MAX_WORDS:,}")
    return kept


def _objection(word: str, clue: str, alphabet: Alphabet) -> tuple[str, str] | None:
    """The reason to give in `skipped`, and the fault to give in an error."""
    letters = split_letters(word[:1000])
    if objection := alphabet.objection(letters):
        return reason_for_no_word(letters, alphabet), f"is not a word: {objection}"
    if objection := length_objection(len(letters), SPELLING_LENGTHS):
        reason = (
            phrase("too short") if len(letters) < SPELLING_LENGTHS.start else phrase("too long")
        )
        return reason, f"is {reason}. {objection}"
    if len(clue) > MAX_CLUE_LENGTH:
        fault = f"has too long a clue: the limit is {MAX_CLUE_LENGTH} characters"
        return phrase("too long a clue"), fault
    return None
