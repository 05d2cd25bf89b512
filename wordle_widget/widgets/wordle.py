"""The `Wordle` widget: one board, for a random word, a daily word or a spelling list.

Each way to start a game turns its options into a `Deal`, which the board's `BoardState` then plays.
`daily` and `from_list` make their own, and pass it to the constructor in place of an answer.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from types import EllipsisType
from typing import Any, Self

import traitlets
from ipywidgets import Layout

from wordle_widget.games.base import Board, game_or_itself
from wordle_widget.games.chosen_list import chosen_list
from wordle_widget.games.daily import Day, local_date
from wordle_widget.games.game import Game
from wordle_widget.games.spelling_list import Results, SpellingList
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.strategy import Strategy
from wordle_widget.storage.daily_session import Daily
from wordle_widget.storage.settings import Settings
from wordle_widget.support.lock import once_unlocked
from wordle_widget.support.seeds import Seed
from wordle_widget.tables.files import FilePath
from wordle_widget.teaching.scorer_calls import Scorer
from wordle_widget.widgets import panels, spelling_display
from wordle_widget.widgets.base import bundle
from wordle_widget.widgets.board import BoardWidget, not_ellipsis, not_none
from wordle_widget.widgets.board_mode import Modes
from wordle_widget.widgets.board_state import BoardState, Deal
from wordle_widget.widgets.own_scorer import NO_NOTES, OwnScorer, ScorerNotes
from wordle_widget.widgets.requests import handler
from wordle_widget.widgets.snapshot import Snapshot
from wordle_widget.widgets.spelling_display import ListProgress
from wordle_widget.widgets.what_if import WhatIf, what_if
from wordle_widget.words.account import Skipped
from wordle_widget.words.alphabet import Language
from wordle_widget.words.word_list import WordList


class Wordle(BoardWidget[Game]):
    """A board to play on.

    It follows every move on its game, whether typed or made in a cell. The browser never gets the
    answer before the end. A widget costs far more than a `Game`, so use `Game` in loops.

    Parameters
    ----------
    answer_or_game : str, Game or Wordle, optional
        The answer, or a game that you already have. By default the answer is random.
    theme : {"auto", "light", "dark"}, optional
        "auto" follows the notebook. Left out, each setting is as the player last chose.
    high_contrast : bool, optional
        Orange and blue, with shapes.
    coach : bool, optional
        Counts the words left, and gives hints.
    save : bool, optional
        Whether to use the saved games and settings. By default it does, except in an app with many
        visitors.
    hide_letters : bool
        Shows only colours, and sends no letters to the page, so that you can race a bot.
    locale : {"en", "de", "es", "fr"}, optional
        The language of the board's messages. `language` is that of its words.
    layout : dict or ipywidgets.Layout, optional
        As for any widget, such as `{"width": "320px"}`.
    words : WordList, optional
        By default a bundled list: the English one for the answer's length, or of five letters.
    length : int, optional
        Chooses the bundled list by the length of its words: 4 to 8 in English.
    language : {"en", "es"}, optional
        Chooses the bundled list in English or Spanish.
    mode : {"normal", "hard", "ultra"}, optional
        Left out, a game that begins on the board is in the mode that the player last chose.
    max_guesses : int or None
        None means no limit.
    seed : int or str, optional
        The same seed gives everyone the same series of answers.
    scorer : function, optional
        A learner's `scorer(guess, answer)` colours the board, and its wrong tiles are marked. The
        game underneath stays true, and is not saved. If the function is defined again, the next
        move takes it up.

    Raises
    ------
    TypeError
        If a `Game` comes with a list, `mode`, `max_guesses` or `seed`, since it has its own.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> w = ww.Wordle("those", theme="dark")
    >>> w.guess("geese")
    <Feedback geese ---GG>
    >>> w.guesses, w.status
    (('geese',), 'playing')
    """

    _esm = bundle("wordle.js")
    _css = bundle("wordle.css")

    board = traitlets.Dict(
        read_only=True,
        help="A read-only dict trait: `status`, `answer`, and `rows` with `word` and `marks`.",
    ).tag(sync=True, shape=Snapshot)
    position = traitlets.Instance(
        Position,
        read_only=True,
        help="A read-only trait: all that the player knows. It does not give away a spelling list.",
    )
    history = traitlets.Tuple(
        read_only=True, help="A read-only trait: the rows so far, each a `Feedback`."
    )
    mode = traitlets.Unicode(
        "normal", help="A trait: the game's mode, or once it is over, the next game's."
    ).tag(sync=True, shape=Mode)
    _modes = traitlets.Dict(read_only=True).tag(sync=True, shape=Modes)
    _list = traitlets.Dict(read_only=True).tag(sync=True, shape=ListProgress)
    _scorer = traitlets.Dict(read_only=True).tag(sync=True, shape=ScorerNotes)

    def __init__(
        self,
        answer_or_game: str | Game | Board[Game] | None = None,
        *,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        hide_letters: bool = False,
        locale: str | None = None,
        layout: Layout | dict[str, str] | None = None,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        mode: str | None = None,
        max_guesses: int | None = 6,
        seed: Seed | None = None,
        scorer: Scorer | None = None,
    ) -> None:
        options = not_none(words=words, length=length, language=language, mode=mode, seed=seed)
        if max_guesses != 6:  # the default counts as left out, so that it can come with a Game
            options["max_guesses"] = max_guesses
        self._own_scorer = None if scorer is None else OwnScorer(scorer)
        deal = _deal_for(answer_or_game, options, Rules())
        state = BoardState(deal, Settings(save), saves_games=scorer is None)
        super().__init__(
            state,
            layout,
            theme=theme,
            high_contrast=high_contrast,
            coach=coach,
            hide_letters=hide_letters,
            locale=locale,
        )
        if scorer is not None:  # its tiles' reasons name the colours, which high contrast changes
            self.observe(lambda _: self._draw(), "high_contrast")

    @classmethod
    def daily(
        cls,
        date: Day = None,
        *,
        source: str | None = None,
        words: WordList | None = None,
        length: int | None = None,
        language: str | None = None,
        mode: str | None = None,
        max_guesses: int | EllipsisType | None = ...,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        hide_letters: bool = False,
        locale: str | None = None,
        layout: Layout | dict[str, str] | None = None,
        scorer: Scorer | None = None,
    ) -> Self:
        """A board for the day's word. It saves every move, and resumes a game that was started.

        Parameters
        ----------
        date : date or str, optional
            A local date, or text such as "2024-03-15". By default, today.
        source : str, optional
            The http or https URL of a feed that gives the word, in which `{date}` stands for the
            date.
        words, length, language, mode, max_guesses : optional
            As for `Wordle`. A game that was started keeps the rules that it had.
        theme, high_contrast, coach, save, hide_letters, locale, layout : optional
            As for `Wordle`.
        scorer : function, optional
            As for `Wordle`.

        Returns
        -------
        Wordle
            The board.

        Raises
        ------
        FeedError
            If the feed gives no usable word.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Wordle.daily("2024-03-15", save=False).guess("crane")
        <Feedback crane -Y--->
        """
        words = chosen_list(words, length, language)
        options = not_none(words=words, mode=mode) | not_ellipsis(max_guesses=max_guesses)
        day = local_date(date)
        daily = Daily(day, options, partial(Game.daily, day, source=source, **options), source)
        # `__init__` also takes a Deal, though its public signature does not say so.
        deal: Any = Deal(daily, has_own_mode=mode is not None)
        return cls(
            deal,
            theme=theme,
            high_contrast=high_contrast,
            coach=coach,
            save=save,
            hide_letters=hide_letters,
            locale=locale,
            layout=layout,
            scorer=scorer,
        )

    @classmethod
    def from_list(
        cls,
        path_or_words: FilePath | Iterable[str] | Mapping[str, str] | WordList,
        *,
        seed: Seed | None = None,
        column: str | int | None = None,
        clues: str | int | None = None,
        sheet: str | int | None = None,
        language: Language = None,
        encoding: str | None = None,
        header: bool | None = None,
        skip_unplayable: bool = True,
        mode: str | None = None,
        max_guesses: int | None = 6,
        theme: str | None = None,
        high_contrast: bool | None = None,
        coach: bool | None = None,
        save: bool | None = None,
        hide_letters: bool = False,
        locale: str | None = None,
        layout: Layout | dict[str, str] | None = None,
    ) -> Self:
        """A board that deals each word of a spelling list once. A word has 2 to 20 letters.

        Any bundled word may be guessed, and so may a day or a month. Where the language has no list
        of that length, any letters may. A word of 2 letters, or of more than 12, has no coach and
        no review. These games do not count in the statistics.

        Parameters
        ----------
        path_or_words : path, list of str, dict or WordList
            The words, or a text, CSV, JSON or .xlsx file of them. A dict gives each word its clue.
        seed : int or str, optional
            Fixes their order, which is otherwise random.
        column : str or int, optional
            The words' column, by its heading or its number from 0.
        clues : str or int, optional
            A column of meanings or sentences, of up to 500 characters. The board shows each with
            its word blanked out.
        sheet : str or int, optional
            A workbook's sheet, by its name or number from 0. By default, the first filled one.
        language : str or Alphabet, optional
            "en", "es", "fr", "de", "tr", "el" or "he". It decides which letters count as the same.
        encoding : str, optional
            Such as "windows-1252". By default a file is UTF-8, or UTF-16 with a byte-order mark.
        header : bool, optional
            Whether the file has a header, where the rules would take it the wrong way.
        skip_unplayable : bool
            The board leaves out such entries as "don't" and "ice cream", and names them. With
            False, they are an error.
        mode, max_guesses : optional
            As for `Wordle`.
        theme, high_contrast, coach, save, hide_letters, locale, layout : optional
            As for `Wordle`.

        Returns
        -------
        Wordle
            The board. Its `results` say how each word went.

        Raises
        ------
        ValueError
            If the file cannot be read, or no word can be played.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Wordle.from_list(["because", "friend", "said"])
        <Wordle: 1 of 3, playing, 6 guesses left>
        """
        # The readers load on first use, which keeps a plain board quick to start.
        from wordle_widget.words.spelling_words import read_spelling_words

        if isinstance(path_or_words, WordList):
            word_list = path_or_words
            path_or_words = [word_list.spelling(word) for word in word_list.answers]
            language = language or word_list.language
        words = read_spelling_words(
            path_or_words,
            column=column,
            clues=clues,
            sheet=sheet,
            header=header,
            language=language,
            encoding=encoding,
            skip_unplayable=skip_unplayable,
        )
        spelling_list = SpellingList(words, seed)
        game = spelling_list.deal(Rules(None, mode or "normal", max_guesses))
        # `__init__` also takes a Deal, though its public signature does not say so.
        deal: Any = Deal(game, has_own_mode=bool(mode), spelling_list=spelling_list)
        return cls(
            deal,
            theme=theme,
            high_contrast=high_contrast,
            coach=coach,
            save=save,
            hide_letters=hide_letters,
            locale=locale,
            layout=layout,
        )

    @property
    def results(self) -> Results:
        """How each word of a `from_list` board has gone."""
        spelling_list = self._state.spelling_list
        return spelling_list.results() if spelling_list else Results([])

    @property
    def skipped(self) -> Skipped:
        """What `from_list` left out, as a mapping from each reason to its entries."""
        spelling_list = self._state.spelling_list
        return spelling_list.skipped if spelling_list else self.game.words.skipped

    def guess(self, word: str) -> Feedback:
        """Play a word on the board's game.

        Parameters
        ----------
        word : str
            The guess.

        Returns
        -------
        Feedback
            Its colours.

        Raises
        ------
        InvalidGuess
            If the word may not be played. Nothing has changed then.
        GameOver
            If the game has ended.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.Wordle("those").guess("geese").pattern
        '---GG'
        """
        return self.game.guess(word)

    def new_game(
        self,
        answer_or_game: str | Game | Board[Game] | None = None,
        *,
        words: WordList | EllipsisType | None = ...,
        length: int | None = None,
        language: str | None = None,
        mode: str | EllipsisType = ...,
        max_guesses: int | EllipsisType | None = ...,
        seed: Seed | EllipsisType | None = ...,
    ) -> None:
        """Replace the game, by default with another word under the same rules.

        After a seeded game comes a fixed series. Otherwise no word comes again until all have come.
        A spelling list goes on to its next word, unless you give an answer, a list or a `seed`.

        Parameters
        ----------
        answer_or_game : str, Game or Wordle, optional
            The next answer, or the next game.
        words, length, language, mode, max_guesses, seed : optional
            As for `Wordle`. What is left out stays as it was, but a bundled list follows the
            answer's length. Another language starts at five letters.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> w = ww.Wordle("those")
        >>> w.new_game("crane", max_guesses=8)
        >>> w.game.guesses_left
        8
        """
        game_options = not_ellipsis(words=words, mode=mode, max_guesses=max_guesses, seed=seed)
        game_options |= not_none(length=length, language=language)
        rules = self.game.rules.but(mode=self._state.mode.for_trait(self.game))
        if answer_or_game is None and "seed" not in game_options:
            self._state.switch_to(self._next_deal(game_options, rules))
        else:
            self._state.switch_to(_deal_for(answer_or_game, game_options, rules))

    def play(self, strategy: Strategy) -> None:
        """Let a bot finish the game. The board reveals its moves one by one.

        Parameters
        ----------
        strategy : function
            From a `Position` to a word.

        Raises
        ------
        StrategyError
            If the bot fails, or chooses a word that cannot be played.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> w = ww.Wordle("mound")
        >>> w.play(ww.strategies.entropy)
        >>> w.status
        'won'
        """
        self.game.play(strategy)

    def _next_deal(self, options: Mapping[str, Any], defaults: Rules) -> Deal[Game]:
        """The deal for the spelling list's next word, or else for the game after this one.

        Options that ask for another word list drop the spelling list.
        """
        rules = _rules_from(options, defaults)
        has_new_list = bool(options.keys() & {"words", "length", "language"})
        spelling_list = None if has_new_list else self._state.spelling_list
        game = spelling_list.deal(rules) if spelling_list else self.game.successor(rules)
        return Deal(game, has_own_mode="mode" in options, spelling_list=spelling_list)

    def _draw(self) -> None:
        """Set every trait from the state, after a learner's scorer has coloured any new rows.

        The scorer is a user's function, so it must wait until the lock is released.
        """
        if self._own_scorer:
            once_unlocked(partial(self._colour_and_draw, self._own_scorer))
        else:
            super()._draw()

    def _colour_and_draw(self, scorer: OwnScorer) -> None:
        """Have the learner's scorer colour any new rows, and draw even if it is interrupted."""
        try:
            scorer.colour(self.game, self._current_round())
        finally:
            super()._draw()

    def _own_traits(self) -> dict[str, object]:
        game, state = self.game, self._state
        return {
            "board": self._snapshot(),
            "position": game.position_for_advice,
            "history": game.history,
            "mode": state.mode.for_trait(game).value,
            "_modes": state.mode.for_view(game),
            "_list": spelling_display.progress_of(state.spelling_list),
            "_scorer": self._own_scorer.notes(game) if self._own_scorer else NO_NOTES,
        }

    def _snapshot(self) -> Snapshot:
        """The value of `board`, with a finished list's share text or a scorer's colours, if any."""
        game, state = self.game, self._state
        outline = state.snapshots.outline(game, is_replay=state.session.is_replay)
        if state.spelling_list and state.spelling_list.is_over and not self.hide_letters:
            outline["share"] = spelling_display.share_texts(state.spelling_list)
        (board,) = state.snapshots.boards(game, outline, coach=self.coach)
        if self._own_scorer:
            board["rows"] = self._own_scorer.rows(game, high_contrast=self.high_contrast)
        return board

    @traitlets.validate("mode")
    def _choose_mode(self, proposal: Mapping[str, Any]) -> str:
        """Pass a new value of the `mode` trait to the board, and return the mode it then has."""
        self._state.choose_mode(Mode(proposal["value"]))
        return self._state.mode.for_trait(self.game).value

    def _follow_settings(self, choices: Mapping[str, Any]) -> None:
        super()._follow_settings(choices)
        if "mode" in choices:
            self._state.follow_the_mode_setting()

    @handler
    def _on_mode(self, mode: str) -> None:
        """Set the mode that the player chose here, and remember it as their setting."""
        self.mode = mode
        self._settings.remember(mode=mode)

    @handler
    def _on_review(self) -> panels.ReviewPanel:
        """The review of the finished game."""
        return panels.review_panel(self._game_to_review())

    @handler
    def _on_what_if(self, move: int, word: str) -> WhatIf:
        """How `word` would have done in place of this move of the finished game."""
        return what_if(self._game_to_review(), move, word)

    def _game_to_review(self) -> Game:
        """The game, if it is over and can be reviewed. Otherwise the request is refused."""
        self._require_letters()
        panels.require_advice(self.game)
        if self.game.status is Status.PLAYING:
            raise Refusal(phrase("The review comes after the game"))
        return self.game

    @property
    def _visible_spelling_list(self) -> SpellingList | None:
        """The spelling list, or None if there is none or the letters are hidden."""
        return None if self.hide_letters else self._state.spelling_list

    def _static_html(self) -> str:
        html = super()._static_html()
        if spelling_list := self._visible_spelling_list:
            html += spelling_display.static_html(spelling_list)
        return html

    def __repr__(self) -> str:
        summary = self._summary()
        if spelling_list := self._state.spelling_list:
            summary = spelling_display.summary(summary, spelling_list)
        return f"<Wordle: {summary}>"

    def __str__(self) -> str:
        lines = [super().__str__()]
        if spelling_list := self._visible_spelling_list:
            lines += spelling_display.lines_below(spelling_list)
        return "\n".join(lines)


def _deal_for(answer_or_game: object, options: Mapping[str, Any], defaults: Rules) -> Deal[Game]:
    """The deal for a game that was given, or for a new one from an answer and options.

    `defaults` has the rules that the options leave out. A `Deal` is returned as it is, and the
    options are then ignored. Options that come with a game are a TypeError.
    """
    if isinstance(answer_or_game, Deal):  # from `daily` or `from_list`
        return answer_or_game
    if isinstance(game := game_or_itself(answer_or_game), Game):
        if options:
            raise TypeError(
                f"{', '.join(options)} cannot be given with a Game, which has its own rules"
            )
        return Deal(game)
    if not isinstance(answer_or_game, str | None):
        raise TypeError(f"Expected an answer or a Game, not {type(answer_or_game).__name__}")
    rules = _rules_from(options, defaults, answer_or_game)
    game = Game(
        answer_or_game,
        words=rules.words,
        mode=rules.mode,
        max_guesses=rules.max_guesses,
        seed=options.get("seed"),
    )
    return Deal(game, has_own_mode="mode" in options)


def _rules_from(options: Mapping[str, Any], defaults: Rules, answer: str | None = None) -> Rules:
    """The default rules, changed by any options. A bundled list follows the answer's length."""
    words = chosen_list(
        options.get("words"),
        options.get("length"),
        options.get("language"),
        answer,
        last=None if "words" in options else defaults.words,
    )
    others = {name: options[name] for name in options.keys() & {"mode", "max_guesses"}}
    return defaults.but(words=words, **others)
