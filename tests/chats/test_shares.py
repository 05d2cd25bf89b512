import pytest

import wordle_widget as ww

GRID = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
PATTERNS = ("-Y--G", "GGGGG")


def facts(text):
    return [(x.player, x.number, x.guesses, x.is_hard, x.patterns) for x in ww.read_shares(text)]


@pytest.mark.parametrize(
    "heading",
    [
        "[15/03/2024, 08:01:10] Ann Lee: Wordle 1,000 2/6",
        "\u200e[3/15/24, 8:01:10\u202fAM] Ann Lee: Wordle 1.000 2/6",
        "15/03/2024, 08:01 - Ann Lee: Wordle 1\u00a0000 2/6",
        "15.03.24, 08:01 - Ann Lee: Phew!\nWordle 1\u202f000 🎉 2/6",
        "Ann Lee — Today at 8:01 AM\nWordle 1000 2/6",
        "Ann Lee  8:01 AM\nWordle 1,000 2/6",
        "Ann Lee: Wordle 1,000 2/6",
        "Bo: hello\nAnn Lee: got lucky! Wordle 1,000 2/6",
        "Ann Lee\n  8:05 AM\nWordle 1,000 2/6",
        "[15/03, 08:02] Ann Lee: morning\nsee you at 10:30\nWordle 1,000 2/6",
    ],
)
def test_each_chat_names_its_player(heading):
    assert facts(f"{heading}\n\n{GRID}") == [("Ann Lee", 1000, 2, False, PATTERNS)]


def test_a_chat_with_talk_and_other_games():
    text = (
        f"15/03/2024, 08:01 - Ann: Wordle 1,000 2/6*\n\n{GRID} phew\n"
        "15/03/2024, 08:02 - Bo: I needed 3/6 yesterday, on 14/03/2024\n🟩🟩🟩 is my colour\n"
        "15/03/2024, 08:02 - Bo: Wordle streak since 15/03\nwordle was hard, 6/6\n"
        "15/03/2024, 08:03 - Bo: #Worldle #783 1/6 (100%)\n🟩🟩🟩🟩⬜➡️\n"
        "15/03/2024, 08:04 - +44 7700 900000: Wordle 999 X/6\n\n"
        + ":large_orange_square::blue_square::white_large_square:⬜\ufe0f⬜ so close!\n"
        * 6
    )
    assert facts(text) == [
        ("Ann", 1000, 2, True, PATTERNS),
        ("+44 7700 900000", 999, None, False, ("GY---",) * 6),
    ]
    assert [share.words for share in ww.read_shares(text)] == [(), ()]
    assert ww.read_shares(text).to_pandas()["number"].tolist() == [1000, 999]


def test_scoredle_gives_the_words():
    text = "Scoredle 2/6\n\n14,855\n⬛⬛⬛🟩⬛ >!CRANE!< (155)\n🟩🟩🟩🟩🟩 ||MOUND||"
    (share,) = ww.read_shares(text)
    assert (share.words, share.patterns) == (("crane", "mound"), ("---G-", "GGGGG"))


@pytest.mark.parametrize("title", ["Wordle Widget", "Class 3b"])
def test_our_own_shares(title):
    daily = ww.Game.daily("2024-03-15", mode="hard")
    endless = ww.Game("swirl", max_guesses=None)
    for game in (daily, endless):
        game.guess("crane")
    daily.guess("swirl")
    endless.give_up()
    assert facts(
        f"{daily.share(title, high_contrast=True)}\n{endless.share(title, dark=True)}"
    ) == [
        (None, 1000, 2, True, ("-Y---", "GGGGG")),
        (None, None, None, False, ("-Y---",)),
    ]


def test_names_stay_text_and_limits_hold():
    assert "<b>" not in ww.read_shares(f"<b>Ann: Wordle 1 2/6\n{GRID}")._repr_html_()
    assert "No result" in str(ww.read_shares("hello"))
    with pytest.raises(ValueError, match="too long"):
        ww.read_shares(" " * 10_000_001)


ROW = "🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (f"> Wordle #12 1/6\\*\n> {ROW}", [("Wordle", 12, 1, True, ("GGGGG",), ())]),
        (f"Wordle -1 2/6 ⬛🟨⬛⬛🟩 {ROW}", [("Wordle", -1, 2, False, PATTERNS, ())]),
        ("I did wordle 12 4/6", [("wordle", 12, 4, False, (), ())]),
        ("Wordle 12 4/6 at last", []),
        (f"Wordle 12 4/6 at last\n{ROW}", [("Wordle", 12, 4, False, ("GGGGG",), ())]),
        (f"Quiz 12 4/6\n{ROW}", []),
        (f"Quiz 1/6\n{ROW}\n{ROW}", [("Quiz", None, 1, False, ("GGGGG",), ())]),
        ("Quiz X/1\n⬛ ⬛ 🟨 cat\n⬛⬛⬛", [("Quiz", None, None, False, ("--Y",), ("cat",))]),
        ("Quiz X/∞\n⬛⬛⬛ cat\n⬛⬛⬛", [("Quiz", None, None, False, ("---", "---"), ())]),
        (f"Wordle 1 2/6\n{ROW}\n155\n{ROW}", [("Wordle", 1, 2, False, ("GGGGG",), ())]),
        (f"Wordle 1 2/6\nhello\n{ROW}", [("Wordle", 1, 2, False, (), ())]),
        (f"{'x' * 300} Wordle 1 1/6\n{ROW}", []),
    ],
)
def test_what_counts_as_a_result(text, rows):
    found = ww.read_shares(text)
    assert [(x.title, x.number, x.guesses, x.is_hard, x.patterns, x.words) for x in found] == rows


def test_a_time_names_a_sender_only_below_a_name_and_outside_whatsapp():
    assert facts(f"8:05\nWordle 1 1/6\n{ROW}")[0][0] is None
    assert facts(f"[15/03, 08:02] Ann: meet at\n8:05\nWordle 1 1/6\n{ROW}")[0][0] == "Ann"
