import pytest

import wordle_widget as ww

ESCAPE = "\x1b[2J\x9b$x$"
WORDS = ww.WordList(["cat", "cot"])


def skipped(tmp_path):
    (tmp_path / "words.txt").write_text(f"otter,1\n{ESCAPE},2\nstoat,3\n", encoding="utf-8")
    return ww.WordList.from_file(tmp_path / "words.txt", length=5).skipped


def raising(*_):
    raise ValueError(ESCAPE)


def bots(_):
    return ww.benchmark({ESCAPE: ww.strategies.entropy}, words=WORDS)


@pytest.mark.parametrize(
    "make",
    [
        skipped,
        bots,
        lambda _: bots(_)[0],
        lambda _: ww.check_scorer(raising),
        lambda _: ww.trace(lambda: print(ESCAPE)),
        lambda _: ww.read_shares(f"{ESCAPE} — 8:01\nWordle 1 X/6"),
        lambda _: ww.read_shares("Ann: Wordle 1 X/6").league(game=ESCAPE),
    ],
    ids=["skipped", "comparison", "scorecard", "report", "trace", "shares", "caption"],
)
def test_escape_codes_are_spelt_out_and_dollars_are_not_maths(tmp_path, make):
    result = make(tmp_path)
    for shown in (str(result), repr(result)):
        assert r"\x1b[2J\x9b$x$" in shown
    assert "mathjax_ignore" in result._repr_html_().partition("$x$")[0]


def test_a_failing_bots_name_is_spelt_out():
    def bot(_):
        return "x"

    bot.__name__ = ESCAPE
    with pytest.raises(ww.StrategyError, match=r"^\\x1b"):
        ww.benchmark(bot, words=WORDS)
