"""The widget that helps with a Wordle played elsewhere.

It has no game and no answer, only the rows that the player typed or pasted (`_Entered`), which may
be wrong. After each change, `Helper._show` plays them from the start, as far as they make sense.
What follows from them goes to the view as a `Sheet`, and to Python as the `position` trait.
"""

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
    """A row that makes no sense, and a sentence that says why."""

    row: int  # counted from 0
    sentence: str


class Sheet(TypedDict):
    """All that the helper's view draws: the rows that were entered, and what follows from them."""

    length: int  # of a word
    most_rows: int
    alphabet: Keys
    rows: list[Tiles]
    grid: list[list[Mark]]  # pasted colours, while some of them have no word
    problem: Problem | None  # the first row that makes no sense
    remark: str  # what was assumed, and what to do next
    status: Status  # after the rows above any problem
    ending: str  # empty until the game is over


class _Entered(NamedTuple):
    """What the player has typed or pasted, with its rules. The rows may contradict each other."""

    rules: Rules
    rows: Sequence[Feedback] = ()
    grid: Sequence[tuple[Mark, ...]] = ()  # pasted colours, while some of them have no word
    is_a_win_assumed: bool = False  # only words were pasted, so the last is taken as the answer
    left_out: str = ""  # pasted text that was not part of the game

    @property
    def is_empty(self) -> bool:
        """Whether there are neither rows nor pasted colours."""
        return not self.rows and not self.grid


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
            entered = _read_text(text_or_position or "", rules)
        super().__init__(
            settings, layout, show_advice=show_advice, theme=theme, high_contrast=high_contrast
        )
        # The mode for a new game. A pasted game may be in another, which applies to it alone.
        self._chosen_mode = rules.mode if has_own_mode else Mode(settings.choice("mode"))
        if has_own_mode:
            settings.set_in_code.add("mode")
        self._show(entered)

    @locked
    def _show(self, entered: _Entered) -> None:
        """Keep what was entered, and set the traits from it.

        The sheet gets every row, but `position` only those above the first that makes no sense.
        """
        self._entered = entered
        rules, rows = entered.rules, entered.rows
        position, fault = _play_rows(rules, rows)
        sheet: Sheet = {
            "length": rules.words.length,
            "most_rows": min(rules.max_guesses or MAX_ROWS, MAX_ROWS),
            "alphabet": keys_of(rules.words.alphabet),
            "rows": [tiles_of(row) for row in rows],
            "grid": [list(marks) for marks in entered.grid],
            "problem": None if fault is None else _problem(position, rows, fault),
            "remark": _remark(entered, position),
            "status": position.status,
            "ending": _ending(entered, position),
        }
        self._publish(_sheet=sheet, position=position, mode=rules.mode.value)

    @property
    def _rules_in_chosen_mode(self) -> Rules:
        """The current rules, in the mode that was chosen and not that of a pasted game."""
        return self._entered.rules.but(mode=self._chosen_mode)

    @locked
    def _follow_settings(self, choices: Mapping[str, Any]) -> None:
        """Also follow the player's mode, which waits for a new game if anything is entered."""
        super()._follow_settings(choices)
        if "mode" in choices and "mode" not in self._settings.set_in_code:
            self._chosen_mode = Mode(choices["mode"])
            if self._entered.is_empty:
                self._show(_Entered(self._rules_in_chosen_mode))

    @traitlets.validate("mode")
    def _apply_mode(self, proposal: Mapping[str, Any]) -> str:
        """Judge the rows again in the new mode, whenever the `mode` trait is set."""
        self._chosen_mode = Mode(proposal["value"])
        if self._chosen_mode is not self.position.mode:
            self._show(self._entered._replace(rules=self._rules_in_chosen_mode))
        return self._chosen_mode.value

    @traitlets.validate("position")
    def _apply_position(self, proposal: Mapping[str, Position]) -> Position:
        """Show the new position's rows under its own rules, whenever `position` is set."""
        position = proposal["value"]
        entered = _Entered(position.rules, _within_limit(position.history))
        self._chosen_mode = position.mode
        self._settings.set_in_code.add("mode")
        self._show(entered)
        return self.position

    @handler
    def _on_rows(self, text: str) -> None:
        """Replace the rows with those that the view has, after the player edits them.

        The text has a line for each row: its word, a space, and its marks as digits.
        """
        rules, grid = self._entered.rules, self._entered.grid
        rows = []
        for number, line in enumerate(_within_limit(text.splitlines()), 1):
            word, _, marks = line.partition(" ")
            rows.append(marked_row(number, word, marks, rules.words))
        if len(rows) >= len(grid):  # no pasted colours are waiting for a word
            grid = ()
        if not rows and not grid:  # all is cleared, so a pasted game's mode no longer applies
            rules = self._rules_in_chosen_mode
        self._show(_Entered(rules, rows, grid))

    @handler
    def _on_paste(self, text: str) -> None:
        """Replace the rows with a pasted game, or colour them from a pasted grid."""
        entered = _read_text(text, self._rules_in_chosen_mode, self._entered.rows)
        if entered.is_empty:
            raise Refusal("There are no words in that text")
        self._show(entered)

    @handler
    def _on_replaces_rows(self, text: str) -> bool:
        """Whether pasting this text would lose a row. A grid with no words only colours them."""
        typed = list(self._entered.rows)
        try:
            pasted = read_transcript(text, self._rules_in_chosen_mode).rows
        except NoWords:
            return False
        return pasted[: len(typed)] != typed

    @handler
    def _on_new_game(self) -> None:
        """Clear every row."""
        self._show(_Entered(self._rules_in_chosen_mode))

    @handler
    def _on_mode(self, mode: str) -> None:
        """Set the mode that the player chose here, and remember it as their setting."""
        self.mode = mode
        self._settings.remember(mode=mode)

    @handler
    def _on_advice(self) -> Advice:
        """The answers that still fit, and the best guesses."""
        return advice_for(self.position)

    @handler
    def _on_review(self) -> ReviewPanel:
        """The review of the rows so far, on the given word list even if `_play_rows` widened it."""
        return review_panel(self.position.with_rules(words=self._entered.rules.words))

    def _static_html(self) -> str:
        position, problem = self.position, self._sheet["problem"]
        blank_row = [html.Tile()] * position.words.length
        rows = [row.tiles() for row in self._entered.rows] or [blank_row]
        caption = self._sheet["ending"] or f"{counted(len(position.candidates), 'word')} left"
        return html.board(rows, problem["sentence"] if problem else caption)

    def __repr__(self) -> str:
        return f"<Helper: {self.position!r}>"


def _rules_for(given: str | Position | None, words: WordList | None, mode: str | None) -> Rules:
    """The rules to start with: a position's or the defaults, with any `words` and `mode` given."""
    if isinstance(given, Position):
        rules = given.rules if words is None else given.rules.but(words=words)
        return rules if mode is None else rules.but(mode=mode)
    return Rules(WordList.likely() if words is None else words, mode or "normal")


def _read_text(text: str, rules: Rules, typed: Sequence[Feedback] = ()) -> _Entered:
    """Read a pasted game. If it is a grid with no words, it colours the `typed` rows."""
    try:
        transcript = read_transcript(text, rules)
    except NoWords as pasted:
        return _colour_typed_words(pasted, typed, rules.words)
    return _Entered(
        transcript.rules,
        _within_limit(transcript.rows),
        is_a_win_assumed=transcript.is_a_win_assumed,
        left_out=transcript.left_out,
    )


def _colour_typed_words(pasted: NoWords, typed: Sequence[Feedback], words: WordList) -> _Entered:
    """Give the typed words a pasted grid's colours. Its other rows wait for their words.

    It is refused if there are more words than the grid has rows.
    """
    grid = _within_limit(pasted.grid)
    if len(typed) > len(grid):
        rows = counted(len(grid), "row")
        raise Refusal(f"The grid has {rows}, but {len(typed)} words are typed") from None
    coloured = [row_of(row.word, marks, words) for row, marks in zip(typed, grid, strict=False)]
    waiting = grid if len(grid) > len(typed) else ()
    return _Entered(pasted.rules, coloured, waiting, left_out=pasted.left_out)


def _play_rows(rules: Rules, rows: Sequence[Feedback]) -> tuple[Position, Refusal | None]:
    """The position after as many rows as make sense, and the next row's fault, if there is one.

    If none of the word list's answers fits, the list is widened so that any valid guess may be the
    answer. The wider list is used only if more rows make sense with it.
    """
    position, fault = Position.under(rules).through(rows)
    if isinstance(fault, NoAnswerFits):
        wider_rules = rules.but(words=rules.words.widened())
        wider, wider_fault = Position.under(wider_rules).through(rows)
        if len(wider.history) > len(position.history):
            return wider, wider_fault
    return position, fault


def _remark(entered: _Entered, position: Position) -> str:
    """Sentences for the player on what was assumed or left out, and on what to do next."""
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
    """How the game ended, such as "Solved in 4", or an empty string if it has not."""
    if position.status is Status.PLAYING:
        return ""
    if position.status is Status.LOST:
        return "No guesses left"
    solved = f"Solved in {len(position.history)}"
    if entered.is_a_win_assumed:
        return f"{solved}, if {position.words.as_shown(position.history[-1].word)} was the answer"
    return solved


def _within_limit(rows: Sequence[Any]) -> Sequence[Any]:
    """The same rows, which are refused if there are more than `MAX_ROWS`."""
    if len(rows) > MAX_ROWS:
        raise Refusal(f"Too many rows: the limit is {MAX_ROWS}")
    return rows


def _problem(position: Position, rows: Sequence[Feedback], fault: Refusal) -> Problem:
    """The first row that makes no sense, and why. `position` has the rows above it."""
    index = len(position.history)
    sentence = str(fault)
    if isinstance(fault, NoAnswerFits):  # its own message is written for a programmer
        sentence = contradiction(rows[: index + 1]) or "No word that we know fits these colours."
    return {"row": index, "sentence": sentence}
