"""The words of a spelling list, which have any lengths, from a file or from Python."""

import os
import reprlib
from collections.abc import Iterable
from typing import NamedTuple

from wordle_widget.display.messages import only_the_sentence
from wordle_widget.words.alphabet import Language, alphabet_of
from wordle_widget.words.letters import is_letter, split_letters
from wordle_widget.words.limits import ANY_LENGTH, MAX_LIST_BYTES, MAX_WORDS, length_objection
from wordle_widget.words.reading.account import Account
from wordle_widget.words.reading.files import Source, is_pandas
from wordle_widget.words.reading.formats import table_of, text_of
from wordle_widget.words.reading.given_words import as_words
from wordle_widget.words.reading.layout import require_header_argument
from wordle_widget.words.reading.list_entries import list_entries
from wordle_widget.words.reading.saved_lists import read_saved
from wordle_widget.words.reading.skipping import LISTED_TWICE, Skipped
from wordle_widget.words.reading.tables import Column, Entry


class SpellingWords(NamedTuple):
    written: dict[str, str]  # from each word to the way that it was first written
    language: Language
    skipped: Skipped


@only_the_sentence()
def read_spelling_words(
    source: Source,
    column: Column = None,
    language: Language = None,
    encoding: str | None = None,
    *,
    header: bool | None = None,
    skip_unplayable: bool = False,
) -> SpellingWords:
    require_header_argument(header)
    told = Account(skip_unplayable=skip_unplayable)
    is_a_table = is_pandas(source) and (source.ndim > 1 or column is not None)
    with told.told():
        if not (isinstance(source, str | os.PathLike) or is_a_table):
            name, entries = "The list", _given_entries(source, column, header)
        elif (text := text_of(source, encoding, MAX_LIST_BYTES)) and (
            saved := read_saved(text, source)
        ):
            name, entries, language = str(source), saved.answers, language or saved.rules.language
        else:
            table = table_of(source, text, MAX_LIST_BYTES, is_list=True)
            name, entries = (
                table.name,
                list_entries(table, ANY_LENGTH, told, column=column, header=header),
            )
        return SpellingWords(_playable(name, entries, language, told), language, told.skipped)


def _given_entries(words: Source, column: Column, header: bool | None) -> Iterable[Entry]:
    if column is not None or header:
        raise TypeError(f"{'header' if header else 'column'}= needs a file or a DataFrame")
    return (Entry(f"item {at}", word) for at, word in enumerate(as_words(words, "words"), 1))


def _playable(
    name: str, entries: Iterable[Entry], language: Language, told: Account
) -> dict[str, str]:
    alphabet = alphabet_of(language)
    written: dict[str, str] = {}
    seen: set[str] = set()
    for place, text, _ in entries:
        if text in seen or (word := alphabet.normalise(text)) in written:
            told.skipped.add(LISTED_TWICE, text)
            continue
        seen.add(text)
        letters, shown = split_letters(word[:1000]), reprlib.repr(text)
        if objection := alphabet.objection(letters):
            reason = "outside the alphabet" if all(map(is_letter, letters)) else "not only letters"
            told.unplayable(text, reason, f"{place}: {shown} is not a word: {objection}")
        elif objection := length_objection(len(letters)):
            reason = "too short" if len(letters) < 3 else "too long"
            told.unplayable(text, reason, f"{place}: {shown} is {reason}. {objection}")
        else:
            written[word] = text
        if len(seen) > MAX_WORDS:
            raise ValueError(f"{name} has too many words: the limit is {MAX_WORDS:,}")
    told.refuse_unplayable(name)
    if not written:
        raise told.skipped.nothing_left(f"{name} has no words, and needs at least one word")
    return written
