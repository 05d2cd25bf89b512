"""The rows of a game, from the text that players type and paste.

`read_transcript` splits each line into tokens, and decides whether each is a word or its *clues*,
which are one row's colours. What it does next depends on the tokens that it found:

    crane ---G-, moist GG---    words and clues: they are paired
    crane moist mound           only words: they are scored against the answer, or the last word
    ⬛⬛⬛🟩⬛                  only clues: it raises `NoWords`, which carries the grid

A word is *listed* if the word list accepts it as a guess. A pasted word need not be, since other
games accept other words.
"""

import re
import reprlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby, zip_longest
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

# What people write around words and clues, which is part of neither.
_TRIMMINGS = re.compile(
    r"^\d{1,3}([,. ]\d{3})+$"  # Scoredle's count of words, on its own line: 14,855
    r"|\(\d[\d,. ]*\)"  # or in brackets: (155)
    r"|^\d\d?[.)] "  # a row's number: 1. or 1)
    r"|>!|!<"  # Reddit's spoiler marks
    r"|\s->"  # an arrow
    r"|[|`,;:=/→\"'\[\]()]"  # separators, spoiler bars, quotes and brackets
    r"|(?<=\w)\*+|\*+(?=\w)"  # the stars of **bold**
)
_DASHES_AND_BULLET = "-–•"  # between spaces, these only separate a word from its clues
_AUTOCORRECTED = str.maketrans({"—": "--", "…": "..."})  # a phone changes grey tiles into these
_OUR_OWN_ROW = re.compile(r"(?P<word>[a-z]+) (?P<clues>[-GY]+)")  # crane ---G-
_LINE_OF_SQUARES = re.compile(f"({SQUARE} ?)+")
_RUN_OF_SQUARES = re.compile(f"{SQUARE}+")
_STRICT_CLUES = re.compile(f"{SQUARE}+|[-GYgy]+")
_FULL_STOP_AFTER_A_WORD = re.compile(r"(?<=[^\W\d]{3})\.$")  # a last dot, after three letters


class Transcript(NamedTuple):
    """A game as it was read from text: its rows and rules, and what was assumed or left out."""

    rows: list[Feedback]
    rules: Rules  # those given, in hard mode if a heading has the star
    is_a_win_assumed: bool = False  # it had only words, so the last was taken as the answer
    left_out: str = ""  # the chat around a grid


class NoWords(Refusal):
    """The error for a shared grid that has colours but no words. It keeps the grid that it read."""

    def __init__(self, grid: list[tuple[Mark, ...]], rules: Rules, left_out: str) -> None:
        wanted = f"{counted(len(grid), 'word')} of {rules.words.length} letters"
        why = f", since {reprlib.repr(left_out)} is not {wanted}" if left_out else ""
        advice = "Write each row's word beside it, or all of them below"
        super().__init__(f"Row 1: this grid has no words{why}. {advice}")
        self.grid = grid
        self.rules = rules
        self.left_out = left_out


class _Token(NamedTuple):
    """One word, or one row's clues, such as "crane" or "---G-"."""

    text: str
    is_clues: bool


class _Line(NamedTuple):
    """A line of the text, and the tokens in it."""

    text: str
    tokens: list[_Token]


def read_transcript(text: str, rules: Rules, answer: str | None = None) -> Transcript:
    """Read a game's rows from text. Each is well formed, but they may contradict each other.

    Words with no clues are marked against `answer`, or else against the last of them. If the text
    has clues, `answer` is ignored. Text that cannot be read, or is too long, raises a `Refusal`.
    """
    words = rules.words
    lines, headings = _lines_and_headings(text, words)
    if rules.mode is Mode.NORMAL and any(heading.is_hard for heading in headings):
        rules = rules.but(mode=Mode.HARD)
    chat = _chat_around_a_grid(lines, words)
    tokens = [token for line in lines if line not in chat for token in line.tokens]
    left_out = " ".join(line.text for line in chat)

    if tokens and all(token.is_clues for token in tokens):
        grid = [_grid_row(number, token.text, words) for number, token in enumerate(tokens, 1)]
        raise NoWords(grid, rules, left_out)

    if any(token.is_clues for token in tokens):
        pairs = enumerate(_paired(tokens), 1)
        rows = [marked_row(number, word, clues, words) for number, (word, clues) in pairs]
        return Transcript(rows, rules, left_out=left_out)

    played = [_checked_word(number, token.text, words) for number, token in enumerate(tokens, 1)]
    _refuse_clues_read_as_words(played, words)
    if played and headings:
        _require_match_with_heading(played, answer or played[-1], headings[-1])
    rows = [score(word, answer or played[-1], language=words.alphabet) for word in played]
    return Transcript(rows, rules, is_a_win_assumed=bool(rows) and answer is None)


def unknown_word(played: Sequence[str], words: WordList) -> str:
    """A sentence about the last of these words that is not listed, or "" if all are."""
    if unknown := [word for word in played if word not in words]:
        return f"{words.as_shown(unknown[-1])} is not a word that we know. Is it spelt right?"
    return ""


# From text to tokens.


def _lines_and_headings(text: str, words: WordList) -> tuple[list[_Line], list[ShareHeading]]:
    """The lines that have tokens, and any headings such as "Wordle 1,234 3/6".

    Of a line with a heading, only what follows the heading is read for tokens.
    """
    lines = []
    headings = []
    for typed in pasted_text(text, MAX_CHARACTERS).splitlines():
        line = " ".join(typed.split())
        if heading := next(share_headings(line), None):
            headings.append(heading)
            line = heading.after
        if tokens := _tokens(line, words):
            lines.append(_Line(line, tokens))
    return lines, headings


def _tokens(line: str, words: WordList) -> list[_Token]:
    """The words and clues in one line."""
    # A row as `Position.to_text` writes it needs no guessing, even if its word looks like clues.
    if own := _OUR_OWN_ROW.fullmatch(line):
        return [_Token(own["word"], is_clues=False), _Token(own["clues"], is_clues=True)]
    if words.alphabet.has_signs:
        return _tokens_with_signs(line, words)
    return [
        _Token(part, _looks_like_clues(part, words)) for part in _split_line(line, words.length)
    ]


def _tokens_with_signs(line: str, words: WordList) -> list[_Token]:
    """The words and clues in one line, where digits and signs are tiles, as in 12+35=47.

    So no sign is trimmed, and clues are only squares or G, Y and -.
    """
    spaced = _with_squares_set_apart(line)
    if "," not in words.alphabet.letters:
        spaced = spaced.replace(",", " ")
    return [
        _Token(part, is_clues=part not in words.guesses and bool(_STRICT_CLUES.fullmatch(part)))
        for part in spaced.split()
    ]


def _split_line(line: str, length: int) -> list[str]:
    """A line's words and clues as text, without the punctuation around them.

    >>> _split_line("1. **crane** -> - - - G - (155)", 5)
    ['crane', '---G-']
    >>> _split_line(">!moist!<🟩🟩⬛⬛⬛, mound.", 5)
    ['moist', '🟩🟩⬛⬛⬛', 'mound']
    >>> _split_line("crane - .GGG.", 5), _split_line("14,855", 5)
    (['crane', '.GGG.'], [])
    """
    line = _TRIMMINGS.sub(" ", line.translate(_AUTOCORRECTED))
    line = _without_full_stop(line, length)
    line = _with_clues_closed_up(line, length)
    line = _with_squares_set_apart(line)
    return [part for part in line.split() if part not in _DASHES_AND_BULLET]


def _without_full_stop(line: str, length: int) -> str:
    """The line without a full stop after its last word. The last dot of ".GGG." is a grey tile."""
    ends_with_clues = re.search(rf"(?i)(?<!\S){SYMBOL}{{1,{length}}}$", line)
    return line if ends_with_clues else _FULL_STOP_AFTER_A_WORD.sub("", line)


def _with_clues_closed_up(line: str, length: int) -> str:
    """The line with no spaces inside one row's clues, so that "- - - G -" becomes "---G-"."""
    spaced_symbols = rf"{SYMBOL}( {SYMBOL}){{{length - 1}}}"
    # In "crane - - - - G -" the first dash is a separator, so the last symbols are the ones taken.
    no_further_symbol = rf"(?! {SYMBOL}(?!\S))"
    pattern = rf"(?i)(?<!\S){spaced_symbols}{no_further_symbol}(?!\S)"
    return re.sub(pattern, lambda clues: clues[0].replace(" ", ""), line)


def _with_squares_set_apart(line: str) -> str:
    """The line with spaces around each run of squares, which may have touched its word."""
    return _RUN_OF_SQUARES.sub(r" \g<0> ", line)


def _looks_like_clues(part: str, words: WordList) -> bool:
    """Whether a part of a line is a row's clues, and not a word.

    A listed word never is. Clues with a slip are still clues, so that they cannot pass for a rare
    word. Among four letters or more, one may be wrong. With any digit or sign, half may be.

    >>> parts = "bbygb", "bbqgb", "--?G?", "bqqgb", "boggy"
    >>> [_looks_like_clues(part, WordList(["boggy"])) for part in parts]
    [True, True, True, False, False]
    """
    if re.match(SQUARE, part):
        return True
    if words.alphabet.normalise(part) in words.guesses:
        return False
    symbols = len(re.findall(f"(?i){SYMBOL}", part))
    if all(map(is_letter, split_letters(part))):
        slips_allowed = 1 if len(part) > 3 else 0
        return symbols >= len(part) - slips_allowed
    return symbols >= len(part) / 2


def _chat_around_a_grid(lines: list[_Line], words: WordList) -> list[_Line]:
    """The lines to leave out as chat, if the text has a grid of bare squares and no other clues.

    Lines of words are kept if together they give one word for each row of the grid.
    """
    grid = [line for line in lines if _LINE_OF_SQUARES.fullmatch(line.text)]
    others = [line for line in lines if line not in grid]
    has_other_rows = any(
        token.is_clues and len(token.text) == words.length
        for line in others
        for token in line.tokens
    )
    if not grid or has_other_rows:
        return []
    chat = [
        line
        for line in others
        if not all(_could_be_a_word(token.text, words) for token in line.tokens)
    ]
    played = [token for line in others if line not in chat for token in line.tokens]
    rows = [token for line in grid for token in line.tokens]
    return chat if len(played) == len(rows) else others


def _could_be_a_word(text: str, words: WordList) -> bool:
    """Whether a text has the list's length and letters. It need not be listed."""
    letters = split_letters(words.alphabet.normalise(text))
    return len(letters) == words.length and not words.alphabet.objection(letters)


# From tokens to rows.


def _paired(tokens: list[_Token]) -> Iterator[tuple[str, str]]:
    """Yield each word with its clues. They stand side by side, or as a grid and a list of words.

    A word with no clues, or clues with no word, raises a `Refusal`.
    """
    played = [token.text for token in tokens if not token.is_clues]
    clues = [token.text for token in tokens if token.is_clues]
    kinds = [token.is_clues for token in tokens]
    is_in_two_blocks = len(list(groupby(kinds))) <= 2  # all the words together, and all the clues
    if len(played) == len(clues) and is_in_two_blocks:
        yield from zip(played, clues, strict=True)
        return
    # Side by side, each two tokens must be a word and its clues, in either order.
    for row, (first, second) in enumerate(zip_longest(tokens[::2], tokens[1::2])):
        if second is None or second.is_clues == first.is_clues:
            lack = "no word" if first.is_clues else "no clues: write them after it, as in --Y-G"
            raise Refusal(f"Row {row + 1}: {reprlib.repr(first.text)} has {lack}")
        yield played[row], clues[row]


def marked_row(number: int, text: str, clues: str, words: WordList) -> Feedback:
    """The row for a word and its clues, both as they were typed. A refusal names row `number`."""
    word = _checked_word(number, text, words)
    with naming_row(number):
        return row_of(word, read_marks(clues), words)


def row_of(word: str, marks: tuple[Mark, ...], words: WordList) -> Feedback:
    """The row for a word that has been checked. It is refused unless each letter has a mark."""
    if len(marks) != words.length:
        count = counted(len(marks), "mark")
        raise Refusal(f"{word} has {words.length} letters, but its clues have {count}")
    return Feedback(word, marks, words.alphabet)


@contextmanager
def naming_row(number: int) -> Iterator[None]:
    """Put "Row 3: ", or whatever the number is, before any refusal raised in the block."""
    try:
        yield
    except Refusal as refusal:
        refusal.args = (f"Row {number}: {refusal}",)
        raise


def _checked_word(number: int, text: str, words: WordList) -> str:
    """A typed word, normalised. A wrong length or letter is refused, naming row `number`."""
    word = words.alphabet.normalise(text)
    letters = split_letters(word)
    shown = reprlib.repr(text)
    with naming_row(number):
        if objection := words.alphabet.objection(letters):
            raise Refusal(f"{shown} is not a word: {objection}")
        if len(letters) != words.length:
            raise Refusal(f"{shown} has {counted(len(letters), 'letter')}, not {words.length}")
    return word


def _grid_row(number: int, clues: str, words: WordList) -> tuple[Mark, ...]:
    """The marks in one row of a grid that has no words. A refusal names row `number`."""
    with naming_row(number):
        if len(marks := read_marks(clues)) != words.length:
            raise Refusal(f"{reprlib.repr(clues)} has no word, and is not {words.length} marks")
        return marks


def _refuse_clues_read_as_words(played: list[str], words: WordList) -> None:
    """Refuse an unlisted word with two repeats or more, such as "nnnyn": it is likely clues."""
    for number, word in enumerate(played, 1):
        repeats = words.length - len(set(word))
        if word not in words and repeats >= 2:
            raise Refusal(f"Row {number}: {word!r} is not a known word. Write clues as --Y-G")


def _require_match_with_heading(played: list[str], answer: str, heading: ShareHeading) -> None:
    """Refuse words with no clues unless they give the heading's result, such as 3/6 or X/6."""
    is_won = played[-1] == answer
    guesses_to_win = len(played) if is_won else None
    if heading.guesses != guesses_to_win:
        outcome = f"a win in {len(played)}" if is_won else "a loss"
        raise Refusal(
            f"Row 1: {played[0]!r} has no clues. Alone, these words are {outcome}, "
            "but the heading says otherwise"
        )
