"""Which of several equally good words to show."""

from functools import lru_cache

from wordle_widget.words.likely import RAREST, word_classes
from wordle_widget.words.word_list import WordList

FAMILIAR = 50  # the largest rarity of a word that most people know


@lru_cache(maxsize=4)
def rarities(words: WordList) -> dict[str, int]:
    """Each guess's rarity, from the most familiar. Offensive words come last.

    Where nothing else is known of a word, it is familiar if it is among a list's answers.
    """
    classes = word_classes() if words.language in (None, "en") and words.length == 5 else {}
    answers = set() if classes and words.weights else set(words.answers)

    def rarity(word: str) -> int:
        kind = classes.get(word)
        if kind and kind.is_avoided:
            return RAREST + 1
        return min(kind.rarity if kind else RAREST, FAMILIAR if word in answers else RAREST)

    return {word: rarity(word) for word in sorted(words.guesses, key=rarity)}
