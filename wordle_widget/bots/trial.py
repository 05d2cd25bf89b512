"""Bots tried under the same conditions, and what becomes of one that fails."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from typing import Literal

from wordle_widget.bots.player import Player
from wordle_widget.bots.runner import Run
from wordle_widget.bots.scorecard import Scorecard
from wordle_widget.display.progress import progress_bar
from wordle_widget.rules.position import Position
from wordle_widget.rules.strategy import Strategy, StrategyError

OnError = Literal["raise", "forfeit", "lose"]


@dataclass
class Trial:
    start: Position
    answers: Sequence[str]
    openers: Sequence[str]
    is_a_sample: bool
    is_adversarial: bool
    each_game: bool | None
    on_error: OnError
    timeout: float | None
    executor: Executor | None
    cards: list[Scorecard] = field(default_factory=list)  # however `play` ends

    def play(self, bots: Sequence[tuple[str, Strategy]]) -> None:
        if len(bots) == 1:  # its own bar says more
            self._play(*bots[0])
            return
        with progress_bar("Comparing", len(bots), "strategy") as progress:
            for name, bot in bots:
                self._play(name, bot)
                progress.advance()

    def _play(self, name: str, bot: Strategy) -> None:
        player = Player(name, bot, self.start, self.openers, self.is_adversarial)
        run = Run(player, self.answers, each_game=self.each_game, goes_on=self.on_error == "lose")
        try:
            run.play(self.timeout, self.executor)
        except BaseException as stop:
            if isinstance(stop, StrategyError) and self.on_error != "raise":
                self.cards.append(self._with_the_rest_lost(self._card(name, run), str(stop)))
                return
            if run.games:
                unplayed = len(self.answers) - len(run.games)
                self.cards.append(replace(self._card(name, run), unplayed=unplayed))
            raise
        self.cards.append(self._card(name, run))

    def _card(self, name: str, run: Run) -> Scorecard:
        return Scorecard(
            name,
            self.start,
            run.games,
            run.errors,
            each_game=run.each_game,
            is_a_sample=self.is_a_sample,
            is_adversarial=self.is_adversarial,
        )

    def _with_the_rest_lost(self, card: Scorecard, why: str) -> Scorecard:
        finished = card.games
        games = dict.fromkeys(self.answers, tuple[str, ...]()) | finished
        if self.on_error == "forfeit":
            return replace(card, games=games, error=why)
        unfinished = {answer: why for answer in games if answer not in finished}
        return replace(card, games=games, errors=card.errors | unfinished)
