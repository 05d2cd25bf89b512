"""What the helper offers beside its rows, as plain data. NumPy loads on the first request."""

from itertools import islice
from typing import TypedDict

from wordle_widget.display.progress import silenced
from wordle_widget.display.text import counted, percent
from wordle_widget.rules.position import Position, Status
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

_SHOWN = 8
_WORTH_SHOWING = 0.25  # guesses more than the best


class Offer(TypedDict):
    letters: list[str]
    label: str
    note: str


class Advice(TypedDict):
    count: str
    answers: list[Offer]
    guesses: list[Offer]


def advice_for(position: Position) -> Advice:
    chances = position.probabilities
    avoided = position.words.avoided
    answers = (word for word in chances if word not in avoided or chances[word] >= 0.01)
    with silenced():
        guesses = _good_guesses(position) if chances and position.status is Status.PLAYING else []
    return {
        "count": counted(len(chances), "word fits", "words fit"),
        "answers": [
            offer(word, position.words, percent(chances[word])) for word in islice(answers, _SHOWN)
        ],
        "guesses": [
            offer(word, position.words, "" if at else "best") for at, word in enumerate(guesses)
        ],
    }


def _good_guesses(position: Position) -> list[str]:
    """The judge's choice, and then familiar words that look nearly as good."""
    from wordle_widget.advice.judge import advise, shortlist

    ranked = shortlist(position)
    enough = min(ranked.values()) + _WORTH_SHOWING
    others = [word for word, expected in ranked.items() if expected <= enough]
    if position.guesses_left == 1:
        others = [word for word in others if word in position.candidates]
    return list(dict.fromkeys([advise(position).guess, *others]))[:_SHOWN]


def offer(word: str, words: WordList, note: str = "") -> Offer:
    return {"letters": list(split_letters(word)), "label": words.as_shown(word), "note": note}
