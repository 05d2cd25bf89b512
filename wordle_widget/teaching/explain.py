"""The scoring algorithm, told one decision at a time.

The pool is the answer's letters that no tile has matched yet. Pass 1 finds the greens, and takes
their letters out of it. Pass 2 makes each other tile yellow if its letter is still there, or grey.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import listed, spelt_out
from wordle_widget.rules.feedback import COLOUR_NAMES, Feedback, Mark
from wordle_widget.rules.word_pairs import comparable_letters
from wordle_widget.words.alphabet import Alphabet, Language, alphabet_of


@dataclass(frozen=True)
class Step:
    """A row of `explain`.

    Attributes
    ----------
    pass_number : int
        1 or 2.
    position : int
        The tile's place, from 0.
    letter : str
        The tile's letter.
    pool_before, pool_after : tuple of str
        The answer's unmatched letters.
    mark : Mark or None
        None if pass 1 leaves the tile for pass 2.
    source : int or None
        The place in the answer of the letter that the tile uses up.
    sentence : str
        The step in plain words, in which places count from 1.
    """

    pass_number: int
    position: int
    letter: str
    pool_before: tuple[str, ...]
    pool_after: tuple[str, ...]
    mark: Mark | None
    source: int | None
    sentence: str


class Explanation(ResultTable[Step]):
    """What `explain` gives: a table of `Step`, with the scored row and the answer."""

    _row_type = Step
    _header = ("Pass", "Position", "Tile", "Pool before", "Pool after", "Why")

    def __init__(self, steps: Sequence[Step], feedback: Feedback, answer: str) -> None:
        self.feedback = feedback
        self.answer = answer
        self._in_capitals = feedback.alphabet.in_capitals
        words = f"{self._in_capitals(feedback.word)} against the answer {self._in_capitals(answer)}"
        super().__init__(steps, f"{words}: {feedback.pattern}")

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._rows

    def _text_cells(self, row: Step) -> list[object]:
        """A step's cells in plain text, one for each heading."""
        pools = (
            self._in_capitals("".join(pool)) or "empty"
            for pool in (row.pool_before, row.pool_after)
        )
        tile = f"{self._in_capitals(row.letter)} {COLOUR_NAMES[row.mark] if row.mark else 'waits'}"
        return [row.pass_number, row.position + 1, tile, *pools, row.sentence]

    def _html_cells(self, row: Step) -> list[object]:
        """A step's cells in HTML: as in text, but with a coloured square in the Tile column."""
        cells = self._text_cells(row)
        tile = html.Tile(self._in_capitals(row.letter), row.mark or "unchecked")
        cells[self._header.index("Tile")] = html.tiles([tile])
        return cells

    def _repr_html_(self) -> str:
        return html.stack(self.feedback._repr_html_(), super()._repr_html_())


def explain(guess: str, answer: str, *, language: Language = None) -> Explanation:
    """The scoring of a guess as a table of steps, which needs no kernel to be seen.

    Parameters
    ----------
    guess, answer : str
        Two words of one length.
    language : str or Alphabet, optional
        "en", "es", "fr", "de", "tr", "el" or "he". It decides which letters count as the same.

    Returns
    -------
    table of Step
        Pass 1 has a step for every tile, and pass 2 for every tile that is not green. The table
        also has `steps`, `feedback` and `answer`.

    Raises
    ------
    ValueError
        If the words cannot be scored.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> print(ww.explain("speed", "abide").steps[8].sentence)
    The answer's only E is already matched by the guess's tile 3, so this E is grey.
    """
    alphabet = alphabet_of(language)
    guess_letters, answer_letters = comparable_letters(guess, answer, alphabet)
    steps = list(_Narrator(guess_letters, answer_letters, alphabet).steps())
    marks = {step.position: step.mark for step in steps if step.mark}
    feedback = Feedback("".join(guess_letters), tuple(marks[at] for at in sorted(marks)), alphabet)
    return Explanation(steps, feedback, "".join(answer_letters))


class _Narrator:
    """Scores a guess in the two passes of rules/scoring.py, with a sentence for each decision.

    It keeps track of which tile took which letter, so that it can say why a tile is grey.
    """

    def __init__(self, guess: Sequence[str], answer: Sequence[str], alphabet: Alphabet) -> None:
        self._guess, self._answer = guess, answer
        self._capital = alphabet.capital
        self._pool = dict(enumerate(answer))  # the answer's unmatched letters, by place
        self._takers: dict[str, list[int]] = {}  # for each letter, the tiles that took a copy

    def steps(self) -> Iterator[Step]:
        """A step of pass 1 for each tile, and then one of pass 2 for each that is not green."""
        places = range(len(self._guess))
        yield from map(self._match_in_place, places)
        waiting = [place for place in places if self._guess[place] != self._answer[place]]
        yield from map(self._match_elsewhere, waiting)

    def _match_in_place(self, place: int) -> Step:
        """Pass 1 for one tile: it is green, or else it waits for pass 2."""
        name, other = self._capital(self._guess[place]), self._capital(self._answer[place])
        if self._guess[place] == self._answer[place]:
            sentence = (
                f"The answer has {name} at position {place + 1} too, "
                f"so this {name} is green and takes it out of the pool."
            )
            return self._take_step(1, place, Mark.CORRECT, place, sentence)
        sentence = (
            f"The answer has {other} at position {place + 1}, so this {name} waits for pass 2."
        )
        return self._take_step(1, place, None, None, sentence)

    def _match_elsewhere(self, place: int) -> Step:
        """Pass 2 for one tile: it is yellow if its letter is still in the pool, or else grey."""
        letter = self._guess[place]
        name = self._capital(letter)
        source = next((at for at, pooled in self._pool.items() if pooled == letter), None)
        if source is not None:
            sentence = (
                f"The answer's {name} at position {source + 1} is still in the pool, "
                f"so this {name} is yellow and takes it."
            )
            return self._take_step(2, place, Mark.PRESENT, source, sentence)
        takers = [str(taker + 1) for taker in sorted(self._takers.get(letter, []))]
        if not takers:
            reason = f"The answer has no {name}"
        elif len(takers) == 1:
            reason = f"The answer's only {name} is already matched by the guess's tile {takers[0]}"
        else:
            copies = f"{spelt_out(len(takers))} {name}s"
            reason = (
                f"The answer's {copies} are already matched by the guess's tiles {listed(takers)}"
            )
        return self._take_step(2, place, Mark.ABSENT, None, f"{reason}, so this {name} is grey.")

    def _take_step(
        self, pass_number: int, place: int, mark: Mark | None, source: int | None, sentence: str
    ) -> Step:
        """Take the answer's letter at `source`, if any, out of the pool, and return the step."""
        letter = self._guess[place]
        before = tuple(self._pool.values())
        if source is not None:
            del self._pool[source]
            self._takers.setdefault(letter, []).append(place)
        after = tuple(self._pool.values())
        return Step(pass_number, place, letter, before, after, mark, source, sentence)
