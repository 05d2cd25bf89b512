"""The widget that helps with a Wordle played elsewhere."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import traitlets

from wordle_widget.display import html
from wordle_widget.display.text import counted
from wordle_widget.rules.contradictions import contradiction
from wordle_widget.rules.errors import NoAnswerFits, Refusal
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.pasted_games import marked_row, read_transcript
from wordle_widget.rules.position import Position, Status, fitting
from wordle_widget.rules.rules import Rules
from wordle_widget.storage.settings import Settings
from wordle_widget.support.thread_locks import locked
from wordle_widget.widgets.base import Widget, bundle
from wordle_widget.widgets.panels import Advice, ReviewPanel, advice_for, review_panel
from wordle_widget.widgets.requests import handler
from wordle_widget.widgets.snapshot import Keys, Tiles, keys_of, tiles_of
from wordle_widget.words.word_list import WordList

MAX_ROWS = 30


class Problem(TypedDict):
    row: int
    sentence: str


class Sheet(TypedDict):
    length: int
    most_rows: int
    alphabet: Keys
    rows: list[Tiles]
    problem: Problem | None  # the first row that makes no sense
    status: Status  # after the rows above any problem


class Helper(Widget):
    """Enter the rows of a game, and see the likeliest answers and the best guesses.

    >>> Helper("crane ---G-, moist GG---").position.candidates[0]
    'mound'
    """

    _esm = bundle("helper.js")
    _css = bundle("helper.css")

    _sheet = traitlets.Dict(read_only=True).tag(sync=True, shape=Sheet)
    position = traitlets.Instance(Position, read_only=True)
    mode = traitlets.Unicode("normal").tag(sync=True, shape=Mode)
    show_advice = traitlets.Bool(True).tag(sync=True, browser_may_write=True)

    def __init__(
        self,
        text_or_position: str | Position | None = None,
        *,
        words: WordList | None = None,
        mode: str | None = None,
        show_advice: bool | None = None,
        theme: str | None = None,
        high_contrast: bool | None = None,
        save: bool | None = None,
    ) -> None:
        settings = Settings(save)
        if text_or_position is None and mode is None:  # every row will be entered by hand
            mode = settings.choice("mode")
        rules, rows = _start(text_or_position, words, mode)
        super().__init__(
            settings, show_advice=show_advice, theme=theme, high_contrast=high_contrast
        )
        self._chosen_mode = rules.mode  # a pasted game may bring another, for itself alone
        self._show(rules, rows)

    @locked
    def _show(self, rules: Rules, rows: Sequence[Feedback]) -> None:
        """`position` has the rows above the first that makes no sense."""
        self._rows = rows
        position, fault = Position.under(rules).through(rows)
        sheet: Sheet = {
            "length": rules.words.length,
            "most_rows": min(rules.max_guesses or MAX_ROWS, MAX_ROWS),
            "alphabet": keys_of(rules.words.alphabet),
            "rows": [tiles_of(row) for row in rows],
            "problem": None if fault is None else _problem(position, rows, fault),
            "status": position.status,
        }
        self._publish(_sheet=sheet, position=position, mode=rules.mode.value)

    @traitlets.validate("mode")
    def _apply_mode(self, proposal: Mapping[str, Any]) -> str:
        mode = Mode(proposal["value"])
        self._chosen_mode = mode
        if mode is not self.position.mode:
            self._show(self.position.rules.but(mode=mode), self._rows)
        return mode.value

    @handler
    def _on_rows(self, text: str) -> None:
        """A line for each row: its word, a space, and its marks as digits."""
        lines = _within_limit(text.splitlines())
        parts = enumerate((line.partition(" ") for line in lines), 1)
        rows = [marked_row(at, word, marks, self.position.words) for at, (word, _, marks) in parts]
        self._show(self.position.rules, rows)

    @handler
    def _on_paste(self, text: str) -> None:
        rules, rows = _read(text, self.position.rules.but(mode=self._chosen_mode))
        if not rows:
            raise Refusal("There are no words in that text")
        self._show(rules, rows)

    @handler
    def _on_mode(self, mode: str) -> None:
        self.mode = mode
        self._settings.remember(mode=mode)

    @handler
    def _on_advice(self) -> Advice:
        return advice_for(self.position)

    @handler
    def _on_review(self) -> ReviewPanel:
        return review_panel(self.position)

    def _static_html(self) -> str:
        rows = [row.tiles() for row in self._rows] or [[html.Tile()] * self.position.words.length]
        problem, left = self._sheet["problem"], counted(len(self.position.candidates), "word")
        return html.board(rows, problem["sentence"] if problem else f"{left} left")

    def __repr__(self) -> str:
        return f"<Helper: {self.position!r}>"


def _start(
    given: object, words: WordList | None, mode: str | None
) -> tuple[Rules, Sequence[Feedback]]:
    if isinstance(given, Position):
        rules = given.rules if words is None else given.rules.but(words=words)
        return rules if mode is None else rules.but(mode=mode), _within_limit(given.history)
    if not isinstance(given, str | None):
        raise TypeError(f"Expected text or a Position, not {type(given).__name__}")
    return _read(
        given or "", Rules(WordList.likely() if words is None else words, mode or "normal")
    )


def _read(text: str, rules: Rules) -> tuple[Rules, Sequence[Feedback]]:
    transcript = read_transcript(text, rules)
    return transcript.rules, _within_limit(transcript.rows)


def _within_limit(rows: Sequence[Any]) -> Sequence[Any]:
    if len(rows) > MAX_ROWS:
        raise Refusal(f"Too many rows: the limit is {MAX_ROWS}")
    return rows


def _problem(sound: Position, rows: Sequence[Feedback], fault: Refusal) -> Problem:
    at = len(sound.history)
    sentence = str(fault)
    if isinstance(fault, NoAnswerFits):  # its advice is for a programmer
        others = fitting(sound.words.guesses, rows[: at + 1])
        unknown = f"No {'listed answer' if others else 'word that we know'} fits these colours."
        sentence = contradiction(rows[: at + 1]) or unknown
    return {"row": at, "sentence": sentence}
