"""How well a game was played, move by move, in guesses lost to choice and gained by luck."""

from dataclasses import dataclass
from itertools import pairwise

from wordle_widget.analysis.appraisal import Appraisal, appraise
from wordle_widget.analysis.solving import NoStrategy
from wordle_widget.analysis.space import require_searchable
from wordle_widget.display import html
from wordle_widget.display.progress import Progress, progress_bar
from wordle_widget.display.table import Table
from wordle_widget.rules.feedback import Feedback, tiles_of
from wordle_widget.rules.game import Game, known_position
from wordle_widget.rules.patterns import read_marks
from wordle_widget.rules.position import Position, Status
from wordle_widget.words.word_list import WordList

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


class Review(Table[Move]):
    """`par` is the expected length of a perfectly played game.

    For a won game, guesses taken = par + total cost - total luck.
    """

    _row_type = Move
    _header = ("Guess", "Words left", "Cost", "Luck", "Best")

    def __init__(self, moves: list[Move], opening: Appraisal, *, ignores_limit: bool) -> None:
        self.moves = tuple(moves)
        self.par, self.par_is_estimate = opening.expected, not opening.is_exact
        self.ignores_limit = ignores_limit
        notes = [
            "Cost is the guesses that a choice gave away, and luck those that its colours saved."
        ]
        if self.par_is_estimate or any(m.cost_is_estimate or m.luck_is_estimate for m in moves):
            notes.append("~ marks an estimate.")
        if ignores_limit:
            notes.append("At some point no sure win was found, so the guess limit is ignored.")
        par = _figure(f"{self.par:.2f}", self.par_is_estimate)
        super().__init__(moves, f"Par: {par} guesses", " ".join(notes))

    def _cells(self, row: Move) -> list[object]:
        return [
            f"{row.word} {row.pattern}",
            row.words_left,
            _figure(f"{row.cost:.2f}", row.cost_is_estimate),
            _figure(f"{row.luck:+z.2f}", row.luck_is_estimate),
            _figure(row.best, row.cost_is_estimate),
        ]

    def _drawn_cells(self, row: Move) -> list[object]:
        tiles = html.tiles(tiles_of(Feedback(row.word, read_marks(row.pattern))), size=28)
        return [tiles, *self._cells(row)[1:]]


def review(game: Game | Position) -> Review:
    """Compare each move with perfect play. The game may be won, lost or unfinished."""
    end = known_position(game)
    if len(end.history) > MAX_MOVES:
        raise ValueError(f"Too long to review: the limit is {MAX_MOVES} moves")
    words = end.words
    if unlisted := [row.word for row in end.history if row.word not in words]:  # from elsewhere
        words = WordList(words.answers, [*words.guesses, *unlisted], language=words.language)
    with progress_bar("Reviewing", len(end.history) + 1, "move") as progress:
        try:
            return _review(end, words, end.max_guesses, progress)
        except NoStrategy:
            # A game that may be lost has no expected length, unless play goes on until it is won.
            progress.done = 0
            return _review(end, words, None, progress)


def _review(end: Position, words: WordList, limit: int | None, progress: Progress) -> Review:
    start = Position(words, mode=end.mode, max_guesses=limit)
    require_searchable(start)
    steps = start._with_history(end.history)._steps()
    if steps[-1].status is Status.LOST:
        raise NoStrategy
    ahead = Appraisal("", 0, True) if end.status is Status.WON else appraise(steps[-1])
    progress.advance()
    moves = []
    # Backwards, since late positions are quick and most often show that the limit must go.
    for before, after in reversed(list(pairwise(steps))):
        row = after.history[-1]
        played = appraise(before, row.word)
        best = appraise(before)
        if played.expected <= best.expected:
            best = played._replace(is_exact=best.is_exact)
        moves.append(
            Move(
                word=row.word,
                pattern=row.pattern,
                words_left=len(after.candidates),
                cost=played.expected - best.expected,
                luck=played.expected - 1 - ahead.expected,
                best=best.guess,
                cost_is_estimate=not (played.is_exact and best.is_exact),
                luck_is_estimate=not (played.is_exact and ahead.is_exact),
            )
        )
        ahead = best
        progress.advance()
    return Review(moves[::-1], ahead, ignores_limit=limit != end.max_guesses)


def _figure(text: str, is_estimate: bool) -> str:
    return f"~{text}" if is_estimate else text
