"""The word list that a game's arguments ask for."""

from wordle_widget.words import bundled
from wordle_widget.words.alphabet import alphabet_of
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList


def chosen_list(
    words: WordList | None,
    length: int | None,
    language: str | None,
    answer: object = None,
    *,
    last: WordList | None = None,
) -> WordList:
    """`words`, or else the bundled list for this language, and for this length or the answer's.

    What is left out is as in `last`, the list of the game before.
    """
    names_a_list = length is not None or language is not None
    if words is not None:
        if names_a_list:
            raise TypeError("Give words, or a bundled list's length and language, but not both")
        return words
    usual_language, usual_length = "en", 5
    if last is not None and last.is_builtin:
        usual_language, usual_length = str(last.language), last.length
    elif last is not None and not names_a_list:
        return last
    language = language or usual_language
    if language != usual_language:
        usual_length = 5  # which every language has
    if length is None:
        length = _bundled_length_of(answer, language) or usual_length
    return WordList.builtin(language, length)


def _bundled_length_of(answer: object, language: str) -> int | None:
    if not isinstance(answer, str):
        return None
    length = len(split_letters(alphabet_of(language).normalise(answer)))
    return length if bundled.has_list(language, length) else None
