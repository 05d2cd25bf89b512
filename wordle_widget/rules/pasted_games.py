"""The rows of a game, from the text that players type and paste."""

import re
import reprlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from wordle_widget.display.text import counted
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.scoring import score
from wordle_widget.rules.share_headings import ShareHeading, share_headings
from wordle_widget.rules.written_clues import SQUARE, SYMBOL, pasted_text, read_marks
from wordle_widget.words.letters import is_letter, split_letters
from wordle_widget.words.word_list import WordList

MAX_CHARACTERS = 10_000

# Scoredle's count of words, on a line or in brackets; a row's number; spoiler bars; separators.
_TRIMMINGS = re.compile(
    r"^\d{1,3}([,. ]\d{3})+$|\(\d[\d,. ]*\)|^\d\d?[.)] |>!|!<|\s->|[|`,;:=/→\"'\[\]()]"
    r"|(?<=\w)\*+|\*+(?=\w)"
)
_AUTOCORRECTED = str.maketrans({"—": "--", "…": "..."})


class Transcript(NamedTuple):
    rows: list[Feedback]
    rules: Rules  # those given, in hard mode if a heading has the star
    is_a_win_assumed: bool = False  # it had only words, so the last was taken as the answer
    left_out: str = ""  # the talk around a grid


class NoWords(Refusal):
    """A plain grid, as it is shared."""

    def __init__(self, grid: list[tuple[Mark, ...]], rules: Rules, left_out: str) -> None:
        wanted = f"{counted(len(grid), 'word')} of {rules.words.length} letters"
        why = f", since {reprlib.repr(left_out)} is not {wanted}" if left_out else ""
        advice = "Write each row's word beside it, or all of them below"
        super().__init__(f"Row 1: this grid has no words{why}. {advice}")
        self.grid, self.rules, self.left_out = grid, rules, left_out


class _Token(NamedTuple):
    text: str
    is_clues: bool


class _Line(NamedTuple):
    text: str
    tokens: list[_Token]


def read_transcript(text: str, rules: Rules, answer: str | None = None) -> Transcript:
    """Each row is well formed, but they may contradict each other.

    Words with no clues are marked against `answer`, or else against the last of them.
    """
    lines: list[_Line] = []
    words, claim = rules.words, None
    for typed in pasted_text(text, MAX_CHARACTERS).splitlines():
        line = " ".join(typed.split())
        if heading := next(share_headings(line), None):
            line, claim = heading.after, heading
            if heading.is_hard and rules.mode is Mode.NORMAL:
                rules = rules.but(mode=Mode.HARD)
        if found := _tokens(line, words):
            lines.append(_Line(line, found))
    talk = _talk_around_a_grid(lines, words)
    tokens = [token for line in lines if line not in talk for token in line.tokens]
    left_out = " ".join(line.text for line in talk)
    if tokens and all(token.is_clues for token in tokens):
        grid = [_marks(at, token.text, words) for at, token in enumerate(tokens, 1)]
        raise NoWords(grid, rules, left_out)
    if any(token.is_clues for token in tokens):
        pairs = enumerate(_paired(tokens), 1)
        return Transcript(
            [marked_row(at, *pair, words) for at, pair in pairs], rules, left_out=left_out
        )
    played = [_word(at, token.text, words) for at, token in enumerate(tokens, 1)]
    _require_words(played, words)
    if played and claim:
        _require_as_claimed(played, answer or played[-1], claim)
    rows = [score(word, answer or played[-1], language=words.alphabet) for word in played]
    return Transcript(rows, rules, is_a_win_assumed=bool(rows) and answer is None)


def unknown_word(played: Sequence[str], words: WordList) -> str:
    """A sentence about the last of these words that is not listed, if there is one."""
    if unknown := [word for word in played if word not in words]:
        return f"{words.as_shown(unknown[-1])} is not a word that we know. Is it spelt right?"
    return ""


def _talk_around_a_grid(lines: list[_Line], words: WordList) -> list[_Line]:
    """The lines beside a plain grid of squares, but for those that give a word for each row."""
    grid = [line for line in lines if re.fullmatch(f"({SQUARE} ?)+", line.text)]
    others = [line for line in lines if line not in grid]
    rows = [token for line in grid for token in line.tokens]
    has_other_rows = any(
        token.is_clues and len(token.text) == words.length for x in others for token in x.tokens
    )
    if not grid or has_other_rows:
        return []
    talk = [line for line in others if not all(_is_a_word(x.text, words) for x in line.tokens)]
    played = [token for line in others if line not in talk for token in line.tokens]
    return talk if len(played) == len(rows) else others


def _is_a_word(text: str, words: WordList) -> bool:
    letters = split_letters(words.alphabet.normalise(text))
    return len(letters) == words.length and not words.alphabet.objection(letters)


def _require_as_claimed(played: list[str], answer: str, claim: ShareHeading) -> None:
    is_won = played[-1] == answer
    if claim.guesses != (len(played) if is_won else None):
        outcome = f"a win in {len(played)}" if is_won else "a loss"
        raise Refusal(f"Row 1: {played[0]!r} has no clues, and the heading is not of {outcome}")


def _require_words(played: list[str], words: WordList) -> None:
    for number, word in enumerate(played, 1):
        if word not in words and len(set(word)) <= words.length - 2:  # as in "nnnyn"
            raise Refusal(f"Row {number}: {word!r} is no word. If it is clues, write them as --Y-G")


def marked_row(number: int, text: str, clues: str, words: WordList) -> Feedback:
    word = _word(number, text, words)
    with naming_row(number):
        return row_of(word, read_marks(clues), words)


def _marks(number: int, clues: str, words: WordList) -> tuple[Mark, ...]:
    with naming_row(number):
        if len(marks := read_marks(clues)) != words.length:
            raise Refusal(f"{reprlib.repr(clues)} has no word, and is not {words.length} marks")
        return marks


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


def _tokens(line: str, words: WordList) -> list[_Token]:
    if own := re.fullmatch(r"([a-z]+) ([-GY]+)", line):  # as we write a row, even of odd words
        return [_Token(own[1], is_clues=False), _Token(own[2], is_clues=True)]
    if words.alphabet.has_signs:
        return _tokens_with_signs(line, words)
    return [_Token(part, _is_clues(part, words)) for part in _parts(line, words.length)]


def _tokens_with_signs(line: str, words: WordList) -> list[_Token]:
    """Where digits and signs are tiles, none is trimmed, and clues are only squares or G, Y, -."""
    spaced = re.sub(f"{SQUARE}+", r" \g<0> ", line)
    if "," not in words.alphabet.letters:
        spaced = spaced.replace(",", " ")
    parts = spaced.split()
    return [
        _Token(part, part not in words.guesses and bool(re.fullmatch(f"{SQUARE}+|[-GYgy]+", part)))
        for part in parts
    ]


def _parts(line: str, length: int) -> list[str]:
    line = _without_full_stop(_TRIMMINGS.sub(" ", line.translate(_AUTOCORRECTED)), length)
    spaced_out = rf"(?i)(?<!\S){SYMBOL}( {SYMBOL}){{{length - 1}}}(?! {SYMBOL}(?!\S))(?!\S)"
    line = re.sub(spaced_out, lambda clues: clues[0].replace(" ", ""), line)
    return [part for part in re.sub(f"{SQUARE}+", r" \g<0> ", line).split() if part not in "-–•"]


def _without_full_stop(line: str, length: int) -> str:
    """A final dot may be a grey tile."""
    is_a_tile = re.search(rf"(?i)(?<!\S){SYMBOL}{{1,{length}}}$", line)
    return line if is_a_tile else re.sub(r"(?<=[^\W\d]{3})\.$", "", line)


def _is_clues(part: str, words: WordList) -> bool:
    """Clues with a slip are still clues, so that they cannot pass for a rare word."""
    if re.match(SQUARE, part):
        return True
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
