"""A spelling word's clue, with the word itself taken out."""

from typing import TYPE_CHECKING

from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import split_letters, without_accents

if TYPE_CHECKING:
    import regex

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
    import regex  # slow to import, and only a list with clues needs it

    hidden = without_accents(word)
    is_long = len(split_letters(word)) >= _FOUND_INSIDE_FROM

    def with_a_blank(found: "regex.Match[str]") -> str:
        plain = without_accents(alphabet.normalise(found[0]))
        gives_it_away = hidden in plain if is_long else plain in (hidden, f"{hidden}s")
        return plain.replace(hidden, _BLANK) if gives_it_away else found[0]

    return regex.sub(r"[\p{L}\p{M}]+", with_a_blank, clue)
