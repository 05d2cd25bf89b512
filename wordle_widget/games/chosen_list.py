"""The word list that a game's arguments ask for."""

from wordle_widget.words import bundled
from wordle_widget.words.alphabet import alphabet_of
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

_DEFAULT_LANGUAGE = "en"


def chosen_list(
    words: WordList | None,
    length: int | None,
    language: str | None,
    answer: object = None,
    *,
    last: WordList | None = None,
) -> WordList:
    """The word list to play with: `words` if it is given, or else a bundled list.

    The bundled list is chosen by `language` and `length`. With no `length`, the answer's is used
    if there is a list for it. Whatever is still unsaid is taken from `last`, the list of the game
    before, and failing that is English with five letters. If `last` is the user's own list, it is
    kept unless a length or a language is given. A change of language goes back to five letters.

    `words` together with a length or a language is a TypeError.
    """
    asks_for_a_bundled_list = length is not None or language is not None
    if words is not None:
        if asks_for_a_bundled_list:
            raise TypeError("Give words, or a bundled list's length and language, but not both")
        return words
    default_language, default_length = _DEFAULT_LANGUAGE, bundled.DEFAULT_LENGTH
    if last is not None and last.is_builtin:
        default_language, default_length = str(last.language), last.length
    elif last is not None and not asks_for_a_bundled_list:
        return last
    language = language or default_language
    if language != default_language:
        default_length = bundled.DEFAULT_LENGTH
    if length is None:
        length = _bundled_length_of(answer, language) or default_length
    return WordList.builtin(language, length)


def _bundled_length_of(answer: object, language: str) -> int | None:
    """The answer's number of letters, if a list of that length is bundled. Otherwise None."""
    if not isinstance(answer, str):
        return None
    length = len(split_letters(alphabet_of(language).normalise(answer)))
    return length if bundled.has_list(language, length) else None
