"""Words as a person writes them, where matching has folded their accents and final forms."""

import unicodedata
from collections.abc import Mapping

from wordle_widget.words.alphabet import Alphabet


def spellings_among(written: Mapping[str, str], alphabet: Alphabet) -> dict[str, str]:
    """From each folded word to its spelling, where that is not the word itself."""
    if not (alphabet.folds or alphabet.ignore_accents):
        return {}
    spelt = ((word, alphabet.in_lower_case(text)) for word, text in written.items())
    return {word: spelling for word, spelling in spelt if spelling != word}


def with_final_form(word: str, alphabet: Alphabet) -> str:
    """The best that can be done for a word that no list spells."""
    for form, letter in alphabet.folds.items():
        if word.endswith(letter) and "FINAL" in unicodedata.name(form[0], ""):
            return word.removesuffix(letter) + form
    return word
