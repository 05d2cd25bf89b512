"""The bundled list on which a game is reviewed when it comes as text."""

import re
import statistics

from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.pasted_games import MAX_CHARACTERS, NoWords, read_transcript
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.share_headings import share_headings
from wordle_widget.words import bundled
from wordle_widget.words.limits import length_objection
from wordle_widget.words.word_list import WordList

_USUAL_LENGTH = 5


def bundled_list_for(text: str) -> WordList:
    """The likely list if the text can be read with it, or else the one for most of its words."""
    try:
        read_transcript(text, Rules(WordList.likely()))
    except NoWords:
        raise
    except Refusal:
        length = _commonest_length(text[:MAX_CHARACTERS])
        if not bundled.has_list("en", length):
            raise Refusal(f"No list of {length} letters is bundled: pass words=") from None
        if length != _USUAL_LENGTH:
            return WordList.builtin("en", length)
    return WordList.likely()


def _commonest_length(text: str) -> int:
    rows = [line for line in text.splitlines() if not any(share_headings(line))]
    words = [part for part in re.split(r"[\s,;]+", " ".join(rows)) if part.isalpha()]
    lengths = [len(word) for word in words if not length_objection(len(word))]
    return statistics.mode(lengths or [_USUAL_LENGTH])
