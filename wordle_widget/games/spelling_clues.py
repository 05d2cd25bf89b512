"""A spelling word's clue, with the word itself taken out."""

from itertools import groupby

from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import is_a_letter_or_accent, split_letters, without_accents

_BLANK = "_____"
_FOUND_INSIDE_FROM = 4  # letters: "an" is inside too many words that have nothing to do with it


def blanked(clue: str, word: str, alphabet: Alphabet) -> str:
    """The clue with a blank for the word, in any case and with any accents.

    A word of four letters or more is also taken out of longer words, and a shorter one out of its
    plural.

    >>> from wordle_widget.words.alphabet import ANY_LETTERS
    >>> blanked("Happy people are not unhappy", "happy", ANY_LETTERS)
    '_____ people are not un_____'
    """
    hidden = without_accents(word)
    is_long = len(split_letters(word)) >= _FOUND_INSIDE_FROM

    def with_a_blank(piece: str) -> str:
        plain = without_accents(alphabet.normalise(piece))
        gives_it_away = hidden in plain if is_long else plain in (hidden, f"{hidden}s")
        return plain.replace(hidden, _BLANK) if gives_it_away else piece

    def is_in_a_word(code_point: str) -> bool:
        return is_a_letter_or_accent(code_point) or code_point in word

    words_and_gaps = ("".join(run) for _, run in groupby(clue, is_in_a_word))
    return "".join(map(with_a_blank, words_and_gaps))
