"""The widget that helps with a Wordle played elsewhere."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

import traitlets
from ipywidgets import Layout

from wordle_widget.display import html
from wordle_widget.display.text import counted
from wordle_widget.games.base import Board
from wordle_widget.games.game import Game, known_position
from wordle_widget.rules.contradictions import contradiction
from wordle_widget.rules.errors import NoAnswerFits, Refusal
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.pasted_games import (
    NoWords,
    marked_row,
    read_transcript,
    row_of,
    unknown_word,
)
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.storage.settings import Settings
from wordle_widget.support.lock import locked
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
    grid: list[list[Mark]]  # pasted colours, while some of them have no word
    problem: Problem | None  # the first row that makes no sense
    remark: str
    status: Status  # after the rows above any problem
    ending: str  # empty until the game is over


class _Entered(NamedTuple):
    rules: Rules
    rows: Sequence[Feedback] = ()
    grid: Sequence[tuple[Mark, ...]] = ()
    is_a_win_assumed: bool = False  # only words were pasted
    left_out: str = ""  # of what was pasted


class Helper(Widget):
    """Help with a Wordle that you play elsewhere: enter your rows, and see what to play next.

    It holds up to 30 rows. When no listed answer fits, the other words are offered.

    Parameters
    ----------
    text_or_position : str, Position, Game or Wordle, optional
        The rows so far. Text is what `Position.from_text` reads, or a shared grid.
    words : WordList, optional
        By default `WordList.likely()`.
    mode : {"normal", "hard", "ultra"}, optional
        Left out, a game that is typed in is in the mode that the player last chose.
    show_advice : bool, optional
        If false, advice waits until you ask for it.
    theme : {"auto", "light", "dark"}, optional
        "auto" follows the notebook. Left out, each setting is as the player last chose.
    high_contrast : bool, optional
        Orange and blue, with shapes.
    save : bool, optional
        Whether to use the saved settings.
    layout : dict or ipywidgets.Layout, optional
        As for any widget, such as `{"width": "320px"}`.

    Raises
    ------
    ValueError
        If the text cannot be read.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.Helper("crane ---G-, moist GG---").position.candidates[0]
    'mound'
    """

    _esm = bundle("helper.js")
    _css = bundle("helper.css")

    _sheet = traitlets.Dict(read_only=True).tag(sync=True, shape=Sheet)
    position = traitlets.Instance(
        Position,
        help="A trait: the rows above any that makes no sense. Set it to show another position, "
        "under its own rules.",
    )
    mode = traitlets.Unicode(
        "normal", help='A trait: "normal", "hard" or "ultra". It can be set at any time.'
    ).tag(sync=True, shape=Mode)
    show_advice = traitlets.Bool(True, help="A trait: if false, advice waits until you ask.").tag(
        sync=True, browser_may_write=True
    )

    def __init__(
        self,
        text_or_position: str | Position | Game | Board[Game] | None = None,
        *,
        words: WordList | None = None,
        mode: str | None = None,
        show_advice: bool | None = None,
        theme: str | None = None,
        high_contrast: bool | None = None,
        save: bool | None = None,
        layout: Layout | dict[str, str] | None = None,
    ) -> None:
        settings = Settings(save)
        if not isinstance(text_or_position, str | None):
            text_or_position = known_position(text_or_position)
        has_own_mode = mode is not None or isinstance(text_or_position, Position)
        if text_or_position is None and mode is None:  # every row will be entered by hand
            mode = settings.choice("mode")
        rules = _rules_for(text_or_position, words, mode)
        if isinstance(text_or_position, Position):
            entered = _Entered(rules, _within_limit(text_or_position.history))
        else:
            entered = _read(text_or_position or "", rules)
        super().__init__(
            settings, layout, show_advice=show_advice, theme=theme, high_contrast=high_contrast
        )
        # A pasted game may bring another, for itself alone.
        self._chosen_mode = rules.mode if has_own_mode else Mode(settings.choice("mode"))
        if has_own_mode:
            settings.set_in_code.add("mode")
        self._show(entered)

    @locked
    def _show(self, entered: _Entered) -> None:
        """`position` has the rows above the first that makes no sense."""
        self._entered, (rules, rows, grid, *_) = entered, entered
        position, fault = _played_through(rules, rows)
        sheet: Sheet = {
            "length": rules.words.length,
            "most_rows": min(rules.max_guesses or MAX_ROWS, MAX_ROWS),
            "alphabet": keys_of(rules.words.alphabet),
            "rows": [tiles_of(row) for row in rows],
            "grid": [list(marks) for marks in grid],
            "problem": None if fault is None else _problem(position, rows, fault),
            "remark": _remark(entered, position),
            "status": position.status,
            "ending": _ending(entered, position),
        }
        self._publish(_sheet=sheet, position=position, mode=rules.mode.value)

    @property
    def _own_rules(self) -> Rules:
        return self._entered.rules.but(mode=self._chosen_mode)

    @locked
    def _take_choices(self, choices: Mapping[str, Any]) -> None:
        super()._take_choices(choices)
        if "mode" in choices.keys() - self._settings.set_in_code:
            self._chosen_mode = Mode(choices["mode"])
            if not (self._entered.rows or self._entered.grid):
                self._show(_Entered(self._own_rules))

    @traitlets.validate("mode")
    def _apply_mode(self, proposal: Mapping[str, Any]) -> str:
        self._chosen_mode = Mode(proposal["value"])
        if self._chosen_mode is not self.position.mode:
            self._show(self._entered._replace(rules=self._own_rules))
        return self._chosen_mode.value

    @traitlets.validate("position")
    def _take_position(self, proposal: Mapping[str, Position]) -> Position:
        position = proposal["value"]
        entered = _Entered(position.rules, _within_limit(position.history))
        self._chosen_mode = position.mode
        self._settings.set_in_code.add("mode")
        self._show(entered)
        return self.position

    @handler
    def _on_rows(self, text: str) -> None:
        """A line for each row: its word, a space, and its marks as digits."""
        rules, grid = self._entered.rules, self._entered.grid
        parts = enumerate((line.partition(" ") for line in _within_limit(text.splitlines())), 1)
        rows = [marked_row(at, word, marks, rules.words) for at, (word, _, marks) in parts]
        grid = grid if len(grid) > len(rows) else ()
        self._show(_Entered(rules if rows or grid else self._own_rules, rows, grid))

    @handler
    def _on_paste(self, text: str) -> None:
        entered = _read(text, self._own_rules, self._entered.rows)
        if not (entered.rows or entered.grid):
            raise Refusal("There are no words in that text")
        self._show(entered)

    @handler
    def _on_replaces_rows(self, text: str) -> bool:
        """Whether pasting this would lose a row. A plain grid only colours them."""
        typed = list(self._entered.rows)
        try:
            return read_transcript(text, self._own_rules).rows[: len(typed)] != typed
        except NoWords:
            return False

    @handler
    def _on_new_game(self) -> None:
        self._show(_Entered(self._own_rules))

    @handler
    def _on_mode(self, mode: str) -> None:
        self.mode = mode
        self._settings.remember(mode=mode)

    @handler
    def _on_advice(self) -> Advice:
        return advice_for(self.position)

    @handler
    def _on_review(self) -> ReviewPanel:
        return review_panel(self.position.with_rules(words=self._entered.rules.words))

    def _static_html(self) -> str:
        position, problem = self.position, self._sheet["problem"]
        rows = [row.tiles() for row in self._entered.rows] or [
            [html.Tile()] * position.words.length
        ]
        caption = self._sheet["ending"] or f"{counted(len(position.candidates), 'word')} left"
        return html.board(rows, problem["sentence"] if problem else caption)

    def __repr__(self) -> str:
        return f"<Helper: {self.position!r}>"


def _rules_for(given: str | Position | None, words: WordList | None, mode: str | None) -> Rules:
    if isinstance(given, Position):
        rules = given.rules if words is None else given.rules.but(words=words)
        return rules if mode is None else rules.but(mode=mode)
    return Rules(WordList.likely() if words is None else words, mode or "normal")


def _read(text: str, rules: Rules, typed: Sequence[Feedback] = ()) -> _Entered:
    """A plain grid colours the words that are typed already, and waits for the rest."""
    try:
        transcript = read_transcript(text, rules)
    except NoWords as plain:
        grid = _within_limit(plain.grid)
        if len(typed) > len(grid):
            rows = counted(len(grid), "row")
            raise Refusal(f"The grid has {rows}, but {len(typed)} words are typed") from None
        pairs = zip(typed, grid, strict=False)
        coloured = [row_of(row.word, marks, rules.words) for row, marks in pairs]
        waiting = grid if len(grid) > len(typed) else ()
        return _Entered(plain.rules, coloured, waiting, left_out=plain.left_out)
    rows_read, rules, is_a_win_assumed, left_out = transcript
    return _Entered(rules, _within_limit(rows_read), (), is_a_win_assumed, left_out)


def _played_through(rules: Rules, rows: Sequence[Feedback]) -> tuple[Position, Refusal | None]:
    """When no listed answer fits, the other words are tried, as the coach does."""
    position, fault = Position.under(rules).through(rows)
    if isinstance(fault, NoAnswerFits):
        wider, its_fault = Position.under(rules.but(words=rules.words.widened())).through(rows)
        if len(wider.history) > len(position.history):
            return wider, its_fault
    return position, fault


def _remark(entered: _Entered, position: Position) -> str:
    """What was assumed, and what to do next."""
    words = entered.rules.words
    sentences = [unknown_word([row.word for row in entered.rows], words)]
    if entered.left_out:
        sentences.append(f"Left out {reprlib.repr(entered.left_out)}.")
    if entered.is_a_win_assumed:
        last = words.as_shown(entered.rows[-1].word)
        sentences.append(
            f"The last word, {last}, was taken as the answer. "
            "If it was not, paste the words with their colours."
        )
    if entered.grid:
        sentences.append(f"Type the word of row {len(entered.rows) + 1}. Its colours are ready.")
    if position.words is not words:
        sentences.append("No listed answer fits, so these are the other words that do.")
    return " ".join(filter(None, sentences))


def _ending(entered: _Entered, position: Position) -> str:
    if position.status is not Status.WON:
        return "No guesses left" if position.status is Status.LOST else ""
    solved = f"Solved in {len(position.history)}"
    if entered.is_a_win_assumed:
        return f"{solved}, if {position.words.as_shown(position.history[-1].word)} was the answer"
    return solved


def _within_limit(rows: Sequence[Any]) -> Sequence[Any]:
    if len(rows) > MAX_ROWS:
        raise Refusal(f"Too many rows: the limit is {MAX_ROWS}")
    return rows


def _problem(sound: Position, rows: Sequence[Feedback], fault: Refusal) -> Problem:
    at = len(sound.history)
    sentence = str(fault)
    if isinstance(fault, NoAnswerFits):  # its advice is for a programmer
        sentence = contradiction(rows[: at + 1]) or "No word that we know fits these colours."
    return {"row": at, "sentence": sentence}
