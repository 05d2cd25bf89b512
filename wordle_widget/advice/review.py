"""How well a game was played, move by move, in guesses lost to choice and gained by luck."""

import re
import statistics
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import fsum, inf, log2
from types import EllipsisType
from typing import NamedTuple

from wordle_widget.advice.judge import Appraisal, advise, appraise, figures_of
from wordle_widget.advice.review_table import Move, Review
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

_empty_board = lru_cache(maxsize=4)(Position.under)  # games share it, and so its chances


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
        The answer of text or of a position that did not find it.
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
    game, is_given = game_or_itself(game), answer is not None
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
    in_hindsight = end.words.with_answer(answer) if answer else end.words
    if isinstance(game, Game):
        end, answer = game.positions_as_listed[0], None if game.is_adversarial else game.answer
    steps = [_empty_board(end.rules), *end.steps()[1:]]
    if not end.words.is_weighted:
        require_searchable(steps[0])

    moves = []
    known = [_as_known(step, in_hindsight) for step in steps]
    with progress_bar("Reviewing", len(steps), "move") as progress:
        ahead = Appraisal("", 0, True) if end.status is Status.WON else appraise(known[-1])
        for before, after in reversed(list(pairwise(known))):
            progress.advance()
            move, ahead = _judged(before, after, ahead)
            moves.append(move)
    moves.reverse()
    play_best = partial(_best_play, steps[0], moves, answer)
    typed = [row.word for row in end.history] if isinstance(game, str) else []
    if is_given and answer:
        typed.append(answer)
    doubt = unknown_word(typed, end.words)
    given = f"The answer was given as {end.words.as_shown(answer)}." if is_given and answer else ""
    remarks = " ".join(filter(None, [given, *ending.assumptions, doubt]))
    table = Review(moves, ahead, play_best, end.words.spelling, answer, remarks)
    table.is_a_win_assumed = ending.is_a_win_assumed
    table.has_an_unknown_word = bool(doubt)
    return table


class _Ending(NamedTuple):
    position: Position
    answer: str | None  # as it was given
    assumptions: Sequence[str] = ()  # sentences, about text
    is_a_win_assumed: bool = False


def _ending_of_game(game: Game | Position, given: str | None) -> _Ending:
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
    limit = _USUAL_LIMIT if max_guesses is ... else max_guesses
    rules = Rules(bundled_list_for(text) if words is None else words, mode or "normal", limit)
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
    if answer is None:
        return None
    return Position.under(rules).checked(answer, listed_only=False, failing="cannot be the answer")


def _require_fitting(answer: str | None, rows: Sequence[Feedback], rules: Rules) -> None:
    for number, row in enumerate(rows, 1):
        if answer and (right := score(row.word, answer, language=rules.words.alphabet)) != row:
            raise Refusal(f"Row {number} is {row}, but {answer!r} would give {right.pattern}")


def _as_known(position: Position, last_resort: WordList) -> Position:
    """As the coach sees it: with the listed answers, and only when none fits, with other words."""
    known = position.widened_if_empty()
    return known if known.candidates else position.with_rules(words=last_resort)


def _judged(before: Position, after: Position, ahead: Appraisal) -> tuple[Move, Appraisal]:
    """The move between two positions, and the best move at the first."""
    start, row = before, after.history[-1]
    same_list = (
        before
        if row.solved or after.words is before.words
        else before.with_rules(words=after.words)
    )
    if row.solved and row.word not in before.candidates:  # the answer lay beyond the list
        same_list = before.with_rules(words=before.words.widened().with_answer(row.word))
        before = before if row.word == advise(before).guess else same_list
    with_word = before
    if row.word not in before.words.guesses:
        with_word = before.with_rules(words=before.words.with_guesses([row.word]))
    played, best = _played_and_best(before, with_word, row.word)
    cost = round(played.expected - best.expected, 12)
    is_hopeless = before.guesses_left == 1 and row.word not in before.candidates
    chance = fsum(map(same_list.probabilities.__getitem__, after.candidates))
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
        skill=0 if is_hopeless else round(99 * max(1 - cost, 0)),
        candidates=tuple(after.probabilities),
        bits=abs(log2(chance)) if chance else inf,
        expected_bits=figures_of(with_word, row.word)["bits"].item(),
        feedback=row,
        position=start,
    )
    return move, best


def _played_and_best(
    position: Position, with_word: Position, word: str
) -> tuple[Appraisal, Appraisal]:
    best = advise(position)
    if word == best.guess:
        return best, best
    played = appraise(with_word, word)
    if position.guesses_left == 1:  # all that counts is the chance of winning
        chances = position.probabilities
        is_as_good = chances.get(word) == chances[best.guess]
    else:
        is_as_good = (not played.is_safe, played.expected) <= (not best.is_safe, best.expected)
    if is_as_good:
        best = played._replace(is_exact=best.is_exact)
    # A gamble may be quicker on average than the best move, but earns no credit for that.
    return played._replace(expected=max(played.expected, best.expected)), best


def _best_play(start: Position, moves: list[Move], answer: str | None) -> Iterator[Feedback]:
    position, played = start, tuple(move.feedback for move in moves)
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


# The bundled list on which a game is reviewed when it comes as text.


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
