"""Words of any lengths, as a list for each length."""

import os
from collections import defaultdict

from wordle_widget.display.messages import only_the_sentence
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import Language, alphabet_of
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import ANY_LENGTH, MAX_WORDS
from wordle_widget.words.list_checks import spelt_words
from wordle_widget.words.reading.files import Source, is_pandas
from wordle_widget.words.reading.list_reading import ListReader
from wordle_widget.words.reading.tables import Column
from wordle_widget.words.word_list import WordList


@only_the_sentence()
def lists_by_length(
    source: Source, column: Column, language: Language, encoding: str | None
) -> list[WordList]:
    """Any real word may be guessed, or any letters where no dictionary is bundled."""
    if isinstance(source, WordList):
        source, language = list(map(source.spelling, source.answers)), language or source.language
    is_a_path = isinstance(source, str | os.PathLike)
    if column is not None and not (is_a_path or is_pandas(source)):
        raise TypeError("column= needs a file or a DataFrame")
    if is_a_path or column is not None:
        reader = ListReader(ANY_LENGTH, language, encoding, column)
        source, language = reader.read(source)[0], reader.language
    written = spelt_words(source, "words", alphabet_of(language), MAX_WORDS)
    if not written:
        raise ValueError("A word list needs at least one word")
    groups = defaultdict(list)
    for word, spelling in written.items():
        groups[len(split_letters(word))].append(spelling)
    # One café does not make a list French.
    may_be_english = 10 * sum(not word.isascii() for word in written) <= len(written)
    lists = []
    for length, words in groups.items():
        is_known = bool(language or may_be_english) and bool(bundled.dictionary(language, length))
        lists.append(
            WordList(words, language=language, bundled_guesses=is_known, any_letters=not is_known)
        )
    return lists
