"""The rows of a game, from the text that players type and paste."""

import re
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordle_widget.display.text import counted
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.scoring import score
from wordle_widget.rules.written_clues import SCORE, SQUARE, SYMBOL, pasted_lines, read_marks
from wordle_widget.words.letters import is_letter, split_letters
from wordle_widget.words.word_list import WordList

MAX_CHARACTERS = 10_000

_HEADING = re.compile(rf"(?i)^.*?{SCORE}")
# Scoredle's count of words, on a line or in brackets; a row's number; spoiler bars; separators.
_TRIMMINGS = re.compile(
    r"^\d{1,3}([,. ]\d{3})+$|\(\d[\d,. ]*\)|^\d\d?[.)] |>!|!<|\s->|[|`,;:=/→\"'\[\]()]"
    r"|(?<=[^\W\d]{3})\.$|(?<=\w)\*+|\*+(?=\w)"
)
_AUTOCORRECTED = str.maketrans({"—": "--", "…": "..."})


class Transcript(NamedTuple):
    rows: list[Feedback]
    rules: Rules  # those given, in hard mode if a heading has the star


class _Token(NamedTuple):
    text: str
    is_clues: bool


def read_transcript(text: str, rules: Rules) -> Transcript:
    """Each row is well formed, but they may contradict each other."""
    tokens: list[_Token] = []
    words, claimed = rules.words, None
    for line in pasted_lines(text, MAX_CHARACTERS):
        if heading := _HEADING.match(line):
            line, claimed = line[heading.end() :], heading["guesses"]
            if heading["star"] and rules.mode is Mode.NORMAL:
                rules = rules.but(mode=Mode.HARD)
        tokens += (_Token(part, _is_clues(part, words)) for part in _parts(line, words.length))
    if any(token.is_clues for token in tokens):
        pairs = enumerate(_paired(tokens), 1)
        return Transcript([marked_row(at, *pair, words) for at, pair in pairs], rules)
    played = [_word(at, token.text, words) for at, token in enumerate(tokens, 1)]
    _require_a_win(played, claimed, words)
    return Transcript([score(word, played[-1], language=words.alphabet) for word in played], rules)


def _require_a_win(played: list[str], claimed: str | None, words: WordList) -> None:
    """Words with no clues are marked against the last, so that one must really be the answer."""
    if played and claimed not in (None, str(len(played))):
        raise Refusal(
            f"Row 1: {played[0]!r} has no clues, and the heading is not of a win in {len(played)}"
        )
    for number, word in enumerate(played, 1):
        if word not in words and len(set(word)) <= words.length - 2:  # as in "nnnyn"
            raise Refusal(f"Row {number}: {word!r} is no word. If it is clues, write them as --Y-G")


def marked_row(number: int, text: str, clues: str, words: WordList) -> Feedback:
    word = _word(number, text, words)
    with naming_row(number):
        return row_of(word, read_marks(clues), words)


def row_of(word: str, marks: tuple[Mark, ...], words: WordList) -> Feedback:
    if len(marks) != words.length:
        count = counted(len(marks), "mark")
        raise Refusal(f"{word} has {words.length} letters, but its clues have {count}")
    return Feedback(word, marks, words.alphabet)


@contextmanager
def naming_row(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.args = (f"Row {number}: {refusal}",)
        raise


def _word(number: int, text: str, words: WordList) -> str:
    word = words.alphabet.normalise(text)
    letters, shown = split_letters(word), reprlib.repr(text)
    with naming_row(number):
        if objection := words.alphabet.objection(letters):
            raise Refusal(f"{shown} is no word: {objection}")
        if len(letters) != words.length:
            raise Refusal(f"{shown} has {counted(len(letters), 'letter')}, not {words.length}")
    return word


def _parts(line: str, length: int) -> list[str]:
    line = _TRIMMINGS.sub(
        lambda cut: cut[0] if _is_dots(cut) else " ", line.translate(_AUTOCORRECTED)
    )
    spaced_out = rf"(?i)(?<!\S){SYMBOL}( {SYMBOL}){{{length - 1}}}(?! {SYMBOL}(?!\S))(?!\S)"
    line = re.sub(spaced_out, lambda clues: clues[0].replace(" ", ""), line)
    return [part for part in re.sub(f"{SQUARE}+", r" \g<0> ", line).split() if part not in "-–•"]


def _is_dots(cut: re.Match[str]) -> bool:
    """A final dot may be a grey tile, and not a full stop."""
    return cut[0] == "." and re.fullmatch(f"(?i){SYMBOL}+", cut.string.split()[-1]) is not None


def _is_clues(part: str, words: WordList) -> bool:
    """Clues with a slip are still clues, so that they cannot pass for a rare word."""
    if words.alphabet.normalise(part) in words.guesses:
        return False
    symbols = len(re.findall(f"(?i){SYMBOL}", part))
    is_all_letters = all(map(is_letter, split_letters(part)))
    return symbols >= len(part) - (len(part) > 3) if is_all_letters else 2 * symbols >= len(part)


def _paired(tokens: list[_Token]) -> Iterator[tuple[str, str]]:
    """Each word with its clues. They stand side by side, or as a grid and a list of words."""
    played = [token.text for token in tokens if not token.is_clues]
    clues = [token.text for token in tokens if token.is_clues]
    kinds = [token.is_clues for token in tokens]
    if len(played) == len(clues) and kinds in (sorted(kinds), sorted(kinds, reverse=True)):
        yield from zip(played, clues, strict=True)
        return
    for row in range((len(tokens) + 1) // 2):
        first, *second = kinds[2 * row : 2 * row + 2]
        if second != [not first]:
            lack = "no word" if first else "no clues: write them after it, as in --Y-G"
            raise Refusal(f"Row {row + 1}: {reprlib.repr(tokens[2 * row].text)} has {lack}")
        yield played[row], clues[row]
