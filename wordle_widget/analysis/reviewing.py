"""How well a game was played, move by move, in guesses lost to choice and gained by luck."""

from dataclasses import dataclass, field
from itertools import pairwise

from wordle_widget.analysis.appraisal import Appraisal, appraise
from wordle_widget.display import html
from wordle_widget.display.progress import progress_bar
from wordle_widget.display.table import Table
from wordle_widget.engine.space import require_searchable
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.game import Game, known_position
from wordle_widget.rules.position import Position, Status

MAX_MOVES = 30


@dataclass(frozen=True)
class Move:
    word: str
    pattern: str
    words_left: int
    cost: float
    luck: float
    best: str
    cost_is_estimate: bool
    luck_is_estimate: bool
    is_risky: bool
    feedback: Feedback = field(repr=False)


class Review(Table[Move]):
    """`par` is the expected length of a perfectly played game.

    For a won game, guesses taken = par + total cost - total luck.
    """

    _row_type = Move
    _header = ("Guess", "Words left", "Cost", "Luck", "Best")

    def __init__(self, moves: list[Move], opening: Appraisal) -> None:
        self.moves = tuple(moves)
        self.par, self.par_is_estimate = opening.expected, not opening.is_exact
        notes = [
            "Cost is the guesses that a choice gave away. Luck is those that its colours saved."
        ]
        if self.par_is_estimate or any(m.cost_is_estimate or m.luck_is_estimate for m in moves):
            notes.append("* An estimate.")
        if any(move.is_risky for move in moves):
            notes.append(
                "† No sure win was found with this move, so play is counted past the limit."
            )
        par = _starred(f"{self.par:.2f}", self.par_is_estimate)
        super().__init__(moves, f"Par: {par} guesses", " ".join(notes))

    def _cells(self, row: Move) -> list[object]:
        luck = f"{row.luck:+.2f}" if round(row.luck, 2) else "0.00"
        return [
            f"{row.word} {row.pattern}",
            "" if row.feedback.solved else f"{row.words_left:,}",
            f"{row.cost:.2f}†"
            if row.is_risky
            else _starred(f"{row.cost:.2f}", row.cost_is_estimate),
            _starred(luck, row.luck_is_estimate),
            _starred(row.best, row.cost_is_estimate),
        ]

    def _drawn_cells(self, row: Move) -> list[object]:
        tiles = html.tiles(row.feedback.tiles(), size=28)
        return [tiles, *self._cells(row)[1:]]


def review(game: Game | Position) -> Review:
    """Compare each move with perfect play. The game may be won, lost or unfinished."""
    end = known_position(game)
    if len(end.history) > MAX_MOVES:
        raise Refusal(f"Too long to review: the limit is {MAX_MOVES} moves")
    words = end.words.with_guesses(row.word for row in end.history)  # some may be from elsewhere
    steps = end.with_rules(words=words).steps()
    require_searchable(steps[0])
    moves = []
    with progress_bar("Reviewing", len(steps), "move") as progress:
        ahead = Appraisal("", 0, True) if end.status is Status.WON else appraise(steps[-1])
        for before, after in reversed(list(pairwise(steps))):
            progress.advance()
            row = after.history[-1]
            played, best = _played_and_best(before, row.word)
            move = Move(
                word=row.word,
                pattern=row.pattern,
                words_left=len(after.candidates),
                cost=played.expected - best.expected,
                luck=played.expected - 1 - ahead.expected,
                best=best.guess,
                cost_is_estimate=not (played.is_exact and best.is_exact),
                luck_is_estimate=not (played.is_exact and ahead.is_exact),
                is_risky=not played.is_safe,
                feedback=row,
            )
            moves.append(move)
            ahead = best
    return Review(moves[::-1], ahead)


def _played_and_best(position: Position, word: str) -> tuple[Appraisal, Appraisal]:
    played = appraise(position, word)
    if position.guesses_left == 1:  # only a possible answer can still win, and any is as likely
        best = appraise(position, word if word in position.candidates else position.candidates[0])
    else:
        best = appraise(position)
        if (not played.is_safe, played.expected) <= (not best.is_safe, best.expected):
            best = played._replace(is_exact=best.is_exact)
    # A gamble may be quicker on average than the best move, but earns no credit for that.
    return played._replace(expected=max(played.expected, best.expected)), best


def _starred(text: str, is_estimate: bool) -> str:
    return f"{text}*" if is_estimate else text
