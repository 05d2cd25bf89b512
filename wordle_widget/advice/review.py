"""Reviewing a game: for each move, the guesses lost by choice and gained by luck.

`judge.py` gives the guesses that a position, or a move in it, is expected to take. A move's cost is
its figure less the best move's. Its luck is its figure less what came of it: one guess, plus the
figure of the position that it led to. Par is the figure of the empty board.
"""

import re
import statistics
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import fsum, inf, log2
from types import EllipsisType
from typing import NamedTuple

from wordle_widget.advice.judge import Appraisal, advise, appraise, figures_of
from wordle_widget.advice.review_table import TOP_SKILL, Move, Review
from wordle_widget.display.progress import progress_bar
from wordle_widget.engine.space import require_searchable
from wordle_widget.games.base import Board, game_or_itself
from wordle_widget.games.game import Game, known_position
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.locales.phrases import plural
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.pasted_games import MAX_CHARACTERS, NoWords, read_transcript, unknown_word
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.scoring import score
from wordle_widget.rules.share_headings import share_headings
from wordle_widget.words import bundled
from wordle_widget.words.limits import length_objection
from wordle_widget.words.word_list import WordList

MAX_MOVES = 30
_USUAL_LIMIT = 6
_BETWEEN_WORDS = re.compile(r"[\s,;]+")  # as in "crane, moist; guano"

# Cached, so that games under the same rules share one position, and its chances are found once.
_empty_board = lru_cache(maxsize=4)(Position.under)


def review(
    game: Game | Board[Game] | Position | str,
    *,
    answer: str | None = None,
    words: WordList | None = None,
    mode: str | None = None,
    max_guesses: int | EllipsisType | None = ...,
) -> Review:
    """Compare each move of a game with best play.

    Parameters
    ----------
    game : Game, Wordle, Position or str
        It may be won, lost or unfinished, with up to 30 moves. Text is read as by
        `Position.from_text`, so words with no clues are taken as a win.
    answer : str, optional
        The answer, for text or a position in which it was not found.
    words : WordList, optional
        For text. By default `WordList.likely()`, or for words of another length, the bundled
        English list of that length.
    mode : {"normal", "hard", "ultra"}, optional
        For text. By default normal, or hard if its heading has a star.
    max_guesses : int or None, optional
        For text. None means no limit. By default it is 6, or none if the text has more rows.

    Returns
    -------
    Review
        A row for each move.

    Raises
    ------
    ValueError
        If the text cannot be read, the answer does not fit it, or a list with no weights is too
        large for `solve`.
    TypeError
        For a game on several boards, which has no review. Or if rules are given with a game or a
        position, which has its own.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> [move.word for move in ww.review("crane moist", answer="guano")]
    ['crane', 'moist']
    """
    game = game_or_itself(game)
    if isinstance(game, str):
        ending = _ending_of_text(game, answer, words, mode, max_guesses)
    else:
        ending = _ending_of_game(game, answer)
        if (words, mode, max_guesses) != (None, None, ...):
            raise TypeError("words, mode and max_guesses are for text: a game has its own")
    end = ending.position
    answer = end.history[-1].word if end.status is Status.WON else ending.answer
    if len(end.history) > MAX_MOVES:
        raise Refusal(
            plural(
                "Too long to review: the limit is {count} move",
                "Too long to review: the limit is {count} moves",
                MAX_MOVES,
            )
        )
    words_with_answer = end.words.with_answer(answer) if answer else end.words
    if isinstance(game, Game):  # its own list may have gained the answer, unknown to the player
        end = game.positions_for_advice[0]
        answer = None if game.is_adversarial else game.answer
    steps = [_empty_board(end.rules), *end.steps()[1:]]
    if not end.words.is_weighted:
        require_searchable(steps[0])

    known = [_as_known(step, words_with_answer) for step in steps]
    moves, opening = _judge_moves(known, is_won=end.status is Status.WON)
    play_best = partial(_best_play, steps[0], moves, answer)

    given_answer = answer if ending.answer is not None else None
    typed = [row.word for row in end.history] if isinstance(game, str) else []
    remarks = []
    if given_answer:
        typed.append(given_answer)
        remarks.append(f"The answer was given as {end.words.as_shown(given_answer)}.")
    remarks += ending.assumptions
    if spelling_doubt := unknown_word(typed, end.words):
        remarks.append(spelling_doubt)
    table = Review(moves, opening, play_best, end.words.spelling, answer, " ".join(remarks))
    table.is_a_win_assumed = ending.is_a_win_assumed
    table.has_an_unknown_word = bool(spelling_doubt)
    return table


# Reading the game that is to be reviewed.


class _Ending(NamedTuple):
    """The last position of the game to review, and what was given or assumed to get it."""

    position: Position
    answer: str | None  # only if the caller gave one
    assumptions: Sequence[str] = ()  # sentences on how the text was read
    is_a_win_assumed: bool = False


def _ending_of_game(game: Game | Position, given: str | None) -> _Ending:
    """The ending of a game or a position. `given` is the caller's answer, if there is one."""
    if isinstance(game, MultiGame):
        raise TypeError(
            "A game on several boards has no review: each guess serves them all, "
            "so it cannot be judged by any one"
        )
    if given is not None and isinstance(game, Game):
        raise TypeError("A Game has its own answer: answer= is for text or a Position")
    end = known_position(game)
    answer = _checked_answer(given, end.rules)
    _require_fitting(answer, end.history, end.rules)
    return _Ending(end, answer)


def _ending_of_text(
    text: str,
    given: str | None,
    words: WordList | None,
    mode: str | None,
    max_guesses: int | EllipsisType | None,
) -> _Ending:
    """The ending of a game that comes as text, with a sentence for each assumption made."""
    limit = _USUAL_LIMIT if max_guesses is ... else max_guesses
    rules = Rules(_bundled_list_for(text) if words is None else words, mode or "normal", limit)
    answer = _checked_answer(given, rules)
    transcript = read_transcript(text, rules, answer)
    _require_fitting(answer, transcript.rows, rules)
    assumptions = []
    if transcript.is_a_win_assumed:
        last = rules.words.as_shown(transcript.rows[-1].word)
        assumptions.append(f"The last word, {last}, was taken as the answer. If not, pass answer=.")
    if words is None and rules.words is not WordList.likely():
        assumptions.append(f"The list is the bundled one of {rules.words.length} letters.")
    if limit is not None and len(transcript.rows) > limit:
        if max_guesses is not ...:
            raise Refusal(f"The text has {len(transcript.rows)} rows, but max_guesses is {limit}")
        transcript = transcript._replace(rules=transcript.rules.but(max_guesses=None))
        assumptions.append("With over six rows, the game was taken to have no limit.")
    end = Position.of_transcript(transcript, answer)
    return _Ending(end, answer, assumptions, transcript.is_a_win_assumed)


def _checked_answer(answer: str | None, rules: Rules) -> str | None:
    """The answer normalised, if there is one. Raises if it is malformed, but any word will do."""
    if answer is None:
        return None
    return Position.under(rules).checked(answer, listed_only=False, failing="cannot be the answer")


def _require_fitting(answer: str | None, rows: Sequence[Feedback], rules: Rules) -> None:
    """Raise a `Refusal` if any row's colours are not those that this answer would give."""
    if not answer:
        return
    for number, row in enumerate(rows, 1):
        right = score(row.word, answer, language=rules.words.alphabet)
        if right != row:
            raise Refusal(f"Row {number} is {row}, but {answer!r} would give {right.pattern}")


def _bundled_list_for(text: str) -> WordList:
    """The bundled list to review this text on.

    It is `WordList.likely()` if the text can be read with that, or else the English list for the
    commonest length among its words. Raises a `Refusal` if it has no words, or no list is bundled.
    """
    try:
        read_transcript(text, Rules(WordList.likely()))
    except NoWords:
        raise
    except Refusal:
        length = _commonest_length(text[:MAX_CHARACTERS])
        if not bundled.has_list("en", length):
            raise Refusal(f"No list of {length} letters is bundled: pass words=") from None
        if length != bundled.DEFAULT_LENGTH:
            return WordList.builtin("en", length)
    return WordList.likely()


def _commonest_length(text: str) -> int:
    """The commonest playable length among the words of a text, leaving out its share headings."""
    rows = [line for line in text.splitlines() if not any(share_headings(line))]
    words = [part for part in _BETWEEN_WORDS.split(" ".join(rows)) if part.isalpha()]
    lengths = [len(word) for word in words if not length_objection(len(word))]
    return statistics.mode(lengths or [bundled.DEFAULT_LENGTH])


# Judging the moves.


def _as_known(position: Position, last_resort: WordList) -> Position:
    """The position as the coach sees it, on the first word list in which some answer fits.

    That is its own list, then the wider one that a player would turn to, and then `last_resort`.
    """
    known = position.widened_if_empty()
    return known if known.candidates else position.with_rules(words=last_resort)


def _judge_moves(positions: list[Position], *, is_won: bool) -> tuple[list[Move], Appraisal]:
    """The moves between a game's positions, and the best move at the first, which gives par.

    It works back from the end, since a move's luck depends on the position that it led to.
    """
    moves = []
    with progress_bar("Reviewing", len(positions), "move") as progress:
        ahead = Appraisal("", 0, is_exact=True) if is_won else appraise(positions[-1])
        for before, after in reversed(list(pairwise(positions))):
            progress.advance()
            move, ahead = _judge_move(before, after, ahead)
            moves.append(move)
    moves.reverse()
    return moves, ahead


def _judge_move(before: Position, after: Position, ahead: Appraisal) -> tuple[Move, Appraisal]:
    """The move between two positions, and the best move at the first.

    `ahead` is the best move at the second. The word that was played need not be in the word list.
    """
    row = after.history[-1]
    for_chances = _with_answers_that_fit(before, after)
    # A win with a word that was not a candidate is judged on the list that has it, unless it was
    # the very word advised.
    is_a_surprise_win = row.solved and row.word not in before.candidates
    judged_at = for_chances if is_a_surprise_win and row.word != advise(before).guess else before
    with_word = judged_at
    if row.word not in judged_at.words.guesses:
        with_word = judged_at.with_rules(words=judged_at.words.with_guesses([row.word]))
    played, best = _played_and_best(judged_at, with_word, row.word)
    cost = round(played.expected - best.expected, 12)
    is_hopeless = judged_at.guesses_left == 1 and row.word not in judged_at.candidates
    chance = fsum(map(for_chances.probabilities.__getitem__, after.candidates))
    move = Move(
        word=row.word,
        pattern=row.pattern,
        words_left=len(after.candidates),
        cost=cost,
        luck=played.expected - 1 - ahead.expected,
        best=best.guess,
        cost_is_estimate=not (played.is_exact and best.is_exact),
        luck_is_estimate=not (played.is_exact and ahead.is_exact),
        is_risky=not played.is_safe,
        skill=0 if is_hopeless else round(TOP_SKILL * max(1 - cost, 0)),
        candidates=tuple(after.probabilities),
        bits=abs(log2(chance)) if chance else inf,
        expected_bits=figures_of(with_word, row.word)["bits"].item(),
        feedback=row,
        position=before,
    )
    return move, best


def _with_answers_that_fit(before: Position, after: Position) -> Position:
    """`before`, on a wider word list if its own lacks the answers that lead to `after`."""
    row = after.history[-1]
    if row.solved and row.word not in before.candidates:
        return before.with_rules(words=before.words.widened().with_answer(row.word))
    if not row.solved and after.words is not before.words:
        return before.with_rules(words=after.words)
    return before


def _played_and_best(
    position: Position, with_word: Position, word: str
) -> tuple[Appraisal, Appraisal]:
    """Appraise the word that was played, and the best move, which is that word if none is better.

    `with_word` is the same position, on a list that has the word among its guesses. The played
    word's expected guesses are raised to the best move's, if they are fewer.
    """
    best = advise(position)
    if word == best.guess:
        return best, best
    played = appraise(with_word, word)
    if position.guesses_left == 1:  # all that counts is the chance of winning
        chances = position.probabilities
        is_as_good = chances.get(word) == chances[best.guess]
    else:  # a sure win comes first, and then the fewest guesses
        is_as_good = (not played.is_safe, played.expected) <= (not best.is_safe, best.expected)
    if is_as_good:
        best = played._replace(is_exact=best.is_exact)
    # A gamble may be quicker on average than the best move, but earns no credit for that.
    return played._replace(expected=max(played.expected, best.expected)), best


def _best_play(start: Position, moves: list[Move], answer: str | None) -> Iterator[Feedback]:
    """The rows of a game in which every move is the best. There are none if the answer is unknown.

    For as long as it matches the game that was played, it takes the best moves already found. It
    stops after `MAX_MOVES`.
    """
    played = tuple(move.feedback for move in moves)
    position = start
    while answer and position.status is Status.PLAYING and len(position.history) < MAX_MOVES:
        turn = len(position.history)
        if turn < len(moves) and position.history == played[:turn]:
            word = moves[turn].best
        else:
            known = position.widened_if_empty()
            word = advise(known).guess if known.candidates else answer
        row = score(word, answer, language=start.words.alphabet)
        position = Position.under(start.rules, (*position.history, row))
        yield row
