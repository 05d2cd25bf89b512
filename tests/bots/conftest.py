from unittest.mock import Mock

import pytest


@pytest.fixture
def use_up_the_time(monkeypatch):
    """Stops the bots' clock, so that only a call of this function can make a bot time out."""
    now = [0]

    class Allowance:
        def __init__(self, seconds, _progress):
            self._end = now[0] + seconds

        def spend(self, _seconds):
            self.is_spent = now[0] > self._end

    monkeypatch.setattr("wordle_widget.support.time_limit._Allowance", Allowance)
    monkeypatch.setattr("wordle_widget.bots.runner.time", Mock(monotonic=lambda: now[0]))

    def use_up():
        now[0] += 3600

    return use_up
