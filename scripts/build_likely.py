"""The classes of words in WordList.likely(), and how likely each is to be an answer."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from math import exp

from wordle_widget.words.bundled import RAREST

# A logistic fit of "is an answer of the original game" on a word's SCOWL size and its ending.
LOG_ODDS = {10: 4.2, 20: 3.8, 35: 2.0, 40: 0.6, 50: -0.5, 55: -1.8, 60: -2.4, 70: -3.9, 80: -6.3}
NOT_IN_SCOWL, PLURAL, PAST_TENSE, ENDS_IN_S = -3.6, -8.6, -5.6, -1.8
OBSCENE = -8.0  # not fitted: no editor would choose one


def likely_lines(
    words: Iterable[str],
    sizes: Mapping[str, int],
    inflected: Container[str],
    obscene: Container[str],
    avoided: Container[str],
) -> list[str]:
    """A line for each class, the heaviest first: weight, SCOWL size, use, and its words."""
    classes = defaultdict(list)
    for word in words:
        size = sizes.get(word, RAREST)
        log_odds = LOG_ODDS.get(size, NOT_IN_SCOWL) + OBSCENE * (word in obscene)
        if word.endswith("s"):
            log_odds += ENDS_IN_S + PLURAL * (word in inflected)
        else:
            log_odds += PAST_TENSE * (word in inflected)
        weight = float(f"{1 / (1 + exp(-log_odds)):.3g}")
        classes[-weight, size, "avoid" if word in avoided else "use"].append(word)
    return [
        f"{-negated} {size} {use} {' '.join(members)}"
        for (negated, size, use), members in sorted(classes.items())
    ]
