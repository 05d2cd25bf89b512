from functools import partial

import pytest

import wordle_widget as ww


@pytest.fixture(
    params=[
        ww.Wordle,
        ww.Wordle.daily,
        partial(ww.Wordle.from_list, ["said"]),
        ww.MultiWordle,
        ww.MultiWordle.daily,
        ww.Helper,
        ww.Jumble,
        partial(ww.ScoringLesson, "geese", "those"),
    ]
)
def make_any_widget(request):
    """Each way to make a widget."""
    return request.param
