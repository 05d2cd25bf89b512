"""The words of a spelling list, which have any lengths and may have clues."""

import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from wordle_widget.display.messages import hiding_the_traceback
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
    CHARACTERS_EXAMINED,
    MAX_CLUE_LENGTH,
    MAX_WORDS,
    SPELLING_LENGTHS,
    length_objection,
)
from wordle_widget.words.list_tables import list_entries, read_list_table
from wordle_widget.words.saved_lists import read_saved


class SpellingWords(NamedTuple):
    """A spelling list as it was read: its words, their clues, and what was left out."""

    written: dict[str, str]  # from each word to the way that it was first written
    clues: dict[str, str]  # of the words that have one
    language: Language
    skipped: Skipped


@hiding_the_traceback()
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
    """Read a file, a pandas table, a collection of words, or a dict of words and their clues.

    An entry that cannot be played goes into `skipped`, or with `skip_unplayable=False` is a
    ValueError. So is a list with no words. Without a file or a table, it is a TypeError to give
    `column`, `clues`, `sheet` or `header=True`.
    """
    require_header_argument(header)
    require_column_argument("column", column)
    require_column_argument("clues", clues)
    table_options = {"column": column, "clues": clues, "sheet": sheet, "header": header or None}
    options_given = [name for name, value in table_options.items() if value is not None]
    # A Series is a plain collection of words, unless it comes with one of those options.
    is_a_table = is_pandas(source) and (source.ndim > 1 or bool(options_given))
    account = Account()
    with account.warning_of_doubts():
        if isinstance(source, str | os.PathLike) or is_a_table:
            table = read_list_table(source, language, encoding, sheet)
            name = table.name
            if saved := read_saved(table):
                entries = saved.answers
                language = language or saved.rules.language
            else:
                entries = list_entries(table, Wanted(column, clues, header), language, account)
        elif options_given:
            raise TypeError(f"{options_given[0]}= needs a file or a DataFrame")
        else:
            name = "The list"
            entries = _given_entries(source)
        kept = _playable(name, entries, alphabet_of(language), account)
        if not skip_unplayable:
            account.refuse_unplayable(name)
        if not kept:
            raise account.nothing_left(f"{name} has no words, and needs at least one word")
    written = {word: composed(entry.text.strip()) for word, entry in kept.items()}
    clue_of = {
        word: composed(" ".join(entry.beside.split()))
        for word, entry in kept.items()
        if entry.beside
    }
    return SpellingWords(written, clue_of, language, account.skipped())


def _given_entries(words: Source) -> Iterator[Entry]:
    """The entries of a collection of words, or of a dict of words and their clues."""
    for number, word in enumerate(as_words(words, "words"), 1):
        clue = words[word] if isinstance(words, Mapping) else ""
        yield Entry(f"item {number}", word, clue if isinstance(clue, str) else "")


def _playable(
    name: str, entries: Iterable[Entry], alphabet: Alphabet, account: Account
) -> dict[str, Entry]:
    """Map each word that can be played to its first entry. The others go into `account`.

    More than `MAX_WORDS` different entries is a ValueError about the source called `name`.
    """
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
    """Why a word cannot be played, or None: a reason for `skipped`, and a fault for an error."""
    letters = split_letters(word[:CHARACTERS_EXAMINED])
    if objection := alphabet.objection(letters):
        return reason_for_no_word(letters, alphabet), f"is not a word: {objection}"
    if objection := length_objection(len(letters), SPELLING_LENGTHS):
        is_short = len(letters) < SPELLING_LENGTHS.start
        reason = phrase("too short") if is_short else phrase("too long")
        return reason, f"is {reason}. {objection}"
    if len(clue) > MAX_CLUE_LENGTH:
        fault = f"has too long a clue: the limit is {MAX_CLUE_LENGTH} characters"
        return phrase("too long a clue"), fault
    return None
