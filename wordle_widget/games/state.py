"""A game at one moment, on one board or on several."""

from dataclasses import dataclass, replace

from wordle_widget.games.record import GameRecord
from wordle_widget.games.secret import for_practice
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status


@dataclass(frozen=True)
class GameState:
    """A game's record, and the position of each of its boards.

    A move makes a new state, so that an interrupt cannot leave some boards a row behind.
    """

    record: GameRecord
    positions: tuple[Position, ...]  # one for each board

    @staticmethod
    def of(record: GameRecord) -> "GameState":
        """The state that a record leads to. Its moves are checked by playing them."""
        rules, secret = record.rules, record.secret
        empty_boards = tuple(
            Position.under(rules.but(words=board.words_in_play(rules.words)))
            for board in secret.boards
        )
        state = GameState(GameRecord(rules, secret), empty_boards)
        for word in record.guesses:
            state = state.after_guess(word)
        return state.given_up() if record.gave_up else state

    @property
    def statuses(self) -> list[Status]:
        """The status of each board. Giving up loses those that are still open."""
        statuses = [position.status for position in self.positions]
        if self.record.gave_up:
            return [Status.WON if each is Status.WON else Status.LOST for each in statuses]
        return statuses

    @property
    def status(self) -> Status:
        """The status of the whole game, which is won once every board is."""
        statuses = self.statuses
        if Status.PLAYING in statuses:
            return Status.PLAYING
        return Status.LOST if Status.LOST in statuses else Status.WON

    @property
    def answers(self) -> tuple[str | None, ...]:
        """The answer of each board, or None for a board that is still being played."""
        boards = zip(self.record.secret.boards, self.positions, self.statuses, strict=True)
        return tuple(
            None if status is Status.PLAYING else secret.answer(position)
            for secret, position, status in boards
        )

    def after_guess(self, word: str) -> "GameState":
        """The state after a word is played on every board that is still open."""
        self.status.require_playing()
        record = self.record
        positions = list(self.positions)
        guess = word
        for board, secret in enumerate(record.secret.boards):
            if positions[board].status is Status.PLAYING:
                positions[board] = secret.reply(positions[board], word)
                guess = positions[board].history[-1].word  # the same word, normalised
        new_record = GameRecord(record.rules, record.secret, (*record.guesses, guess))
        return GameState(new_record, tuple(positions))

    def given_up(self) -> "GameState":
        """The state after the player gives up."""
        self.status.require_playing()
        return GameState(replace(self.record, gave_up=True), self.positions)

    def back_to(self, guesses: int) -> "GameState":
        """The state after only this many guesses, and before any giving up.

        The player has seen more than those, so the game never counts in the statistics.
        """
        record = self.record
        return GameState(
            GameRecord(record.rules, for_practice(record.secret), record.guesses[:guesses]),
            tuple(Position.under(each.rules, each.history[:guesses]) for each in self.positions),
        )

    def in_mode(self, mode: Mode) -> "GameState":
        """The same state, in another mode."""
        return GameState(
            replace(self.record, rules=self.record.rules.but(mode=mode)),
            tuple(position.with_rules(mode=mode) for position in self.positions),
        )
