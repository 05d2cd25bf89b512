import datetime
import zipfile

import pytest

import wordle_widget as ww
from wordle_widget.chats import chat_text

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


def test_names_stay_text():
    drawn = ww.read_shares(f"<b>Ann: Wordle 1 2/6\n{GRID}")._repr_html_()
    assert "<b>" not in drawn
    assert "&lt;b&gt;Ann" in drawn
    assert "No result" in str(ww.read_shares("hello"))


ROW = "🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (f"> Wordle #12 1/6\\*\n> {ROW}", [("Wordle", 12, 1, True, ("GGGGG",), ())]),
        (f"Wordle -1 2/6 ⬛🟨⬛⬛🟩 {ROW}", [("Wordle", -1, 2, False, PATTERNS, ())]),
        ("I did wordle 12 4/6", [("wordle", 12, 4, False, (), ())]),
        ("Wordle 12 4/6 at last", [("Wordle", 12, 4, False, (), ())]),
        ("can't believe Ann got Wordle 2/6", []),
        ("Ann: hi\nBo: can't believe Ann got Wordle 1,000 2/6", []),
        ("Ann: can't believe you got Wordle 1,000 2/6", []),
        ("Ann: Ann got Wordle 1,000 2/6", [("Wordle", 1000, 2, False, (), ())]),
        (f"Bo: Loved “Wordle 1,000 2/6\n{GRID}”", []),
        ('Bo: Liked "Wordle 1,000 2/6…"', []),
        ("Bo: hi\n> Wordle 1,000 2/6", []),
        ("Text: > Wordle 1,000 2/6", []),
        ("“Phew” Wordle 1,000 2/6", [("Wordle", 1000, 2, False, (), ())]),
        (f"Not Wordle 22 1/6\n{ROW}", [("Not Wordle", 22, 1, False, ("GGGGG",), ())]),
        (f'Ann\t"Wordle 1 2/6\n{GRID}"', [("Wordle", 1, 2, False, PATTERNS, ())]),
        ("Ann\tWordle  1  2/6", [("Wordle", 1, 2, False, (), ())]),
        ("My Wordle 22 1/6", [("Wordle", 22, 1, False, (), ())]),
        ("Today's Wordle 22 1/6", [("Wordle", 22, 1, False, (), ())]),
        ("you lot play wordle 24/7", []),
        (f"wordle 24/7\n{ROW}", []),
        ("Wordle 12/25", []),
        ("Wordle 2/6", [("Wordle", None, 2, False, (), ())]),
        ("3/6 then, Wordle 1 2/6 now", [("Wordle", 1, 2, False, (), ())]),
        (f"Wordle 1 2/6\nphew\nso close\n{GRID}", [("Wordle", 1, 2, False, PATTERNS, ())]),
        ("Wordle 1 2/6\nConnections\n🟨🟨🟨🟨\n🟦🟦🟦🟦", [("Wordle", 1, 2, False, (), ())]),
        (f"At last! *Quiz 1/6*\n{ROW}", [("Quiz", None, 1, False, ("GGGGG",), ())]),
        (f"Wordle 12 4/6 at last\n{ROW}", [("Wordle", 12, 4, False, ("GGGGG",), ())]),
        (f"Quiz 12 4/6\n{ROW}", []),
        (f"Quiz 1/6\n{ROW}\n{ROW}", [("Quiz", None, 1, False, ("GGGGG",), ())]),
        ("Quiz X/1\n⬛ ⬛ 🟨 cat\n⬛⬛⬛", [("Quiz", None, None, False, ("--Y",), ("cat",))]),
        ("Quiz X/∞\n⬛⬛⬛ cat\n⬛⬛⬛", [("Quiz", None, None, False, ("---", "---"), ())]),
        (f"Wordle 1 2/6\n{ROW}\n155\n{ROW}", [("Wordle", 1, 2, False, ("GGGGG",), ())]),
        (f"Wordle 1 2/6\nhello\n{ROW}", [("Wordle", 1, 2, False, (), ())]),
        (f"{'x' * 300} Wordle 1 1/6\n{ROW}", [("Wordle", 1, 1, False, ("GGGGG",), ())]),
    ],
)
def test_what_counts_as_a_result(text, rows):
    found = ww.read_shares(text)
    assert [(x.title, x.number, x.guesses, x.is_hard, x.patterns, x.words) for x in found] == rows


def test_a_time_names_a_sender_only_below_a_name_and_outside_whatsapp():
    assert facts(f"8:05\nWordle 1 1/6\n{ROW}")[0][0] is None
    assert facts(f"[15/03, 08:02] Ann: meet at\n8:05\nWordle 1 1/6\n{ROW}")[0][0] == "Ann"


@pytest.mark.parametrize(
    ("heading", "is_hard"),
    [
        ("Wordle 1,000 2/6 *", True),
        ("*Wordle 1,000 2/6*", False),
        ("*phew, Wordle 1,000 2/6*", False),
        ("*Wordle 1,000 2/6**", True),
        ("**Wordle 1,000 2/6**", False),
        ("* Wordle 1,000 2/6*", True),
        ("**Wordle 1,000** 2/6*", True),
        ("Wordle ۱٬۰۰۰ 2/6", False),
        ("*phew* Wordle 1,000 2/6*", True),
        ("Wordle 1,000 2/6 *phew*", False),
    ],
)
def test_a_star_is_hard_mode_unless_it_ends_bold_type(heading, is_hard):
    assert facts(f"{heading}\n{GRID}") == [(None, 1000, 2, is_hard, PATTERNS)]


def test_a_row_has_its_date_and_a_loss_has_a_score():
    shares = ww.read_shares(f"Wordle 1,000 X/6\nNot Wordle 5 1/6\n{ROW}\nWordle 999999999 1/6")
    assert [(x.date, x.won, x.score) for x in shares] == [
        (datetime.date(2024, 3, 15), False, 7),
        (None, True, 1),
        (None, True, 1),
    ]
    assert shares.to_pandas()["score"].mean() == 3


def test_a_long_table_shows_its_newest_rows_too():
    shares = ww.read_shares("\n".join(f"Ann: Wordle {x} 3/6" for x in range(1, 400)))
    for shown in (repr(shares), shares._repr_html_()):
        assert all(x in shown for x in ("Wordle 50", "Wordle 200", "Wordle 399", "149 more rows"))
        assert "Wordle 199" not in shown


CHAT = f"[15/03/2024, 08:01:10] Zoë: Wordle 1,000 2/6\r\n{GRID}"


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def test_a_path_is_a_text_file_or_whatsapps_zip(tmp_path):
    path = tmp_path / "chat.txt"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        path.write_text(CHAT, encoding)
        assert facts(path) == facts(CHAT) == [("Zoë", 1000, 2, False, PATTERNS)]
    files = {"list.txt": "eggs", "__MACOSX/._chat.txt": "", "_chat.txt": CHAT, "1.jpg": ""}
    assert facts(zipped(tmp_path / "chat.zip", files)) == facts(CHAT)
    assert "pass a pathlib.Path" in repr(ww.read_shares(str(path)))


def test_a_file_that_cannot_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(chat_text, "MAX_BYTES", 1000)
    (tmp_path / "old.txt").write_text("Zoë", "cp1252")
    for path, words in [
        (tmp_path / "old.txt", "neither UTF-8"),
        (tmp_path / "gone.txt", "missing"),
        (zipped(tmp_path / "two.zip", {"a.txt": CHAT, "b.txt": CHAT}), "but has 2"),
        (zipped(tmp_path / "big.zip", {"a.txt": " " * 1001}), "too large"),
    ]:
        with pytest.raises((ValueError, OSError), match=words):
            ww.read_shares(path)


def test_one_limit_holds_for_a_string_a_file_and_a_zip(tmp_path, monkeypatch):
    assert chat_text.MAX_BYTES == 40_000_000
    monkeypatch.setattr(chat_text, "MAX_BYTES", 1_000_000)

    def forms_of(text):
        (tmp_path / "chat.txt").write_bytes(text.encode())
        return text, tmp_path / "chat.txt", zipped(tmp_path / "chat.zip", {"chat.txt": text})

    largest = CHAT + " " * (1_000_000 - len(CHAT.encode()))
    assert [facts(each) for each in forms_of(largest)] == [facts(CHAT)] * 3
    for each in forms_of(largest + " "):
        with pytest.raises(ValueError, match=r"is too large: the limit is 1 MB$"):
            ww.read_shares(each)
