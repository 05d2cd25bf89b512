"""The right player, or none."""

import pytest

import wordle_widget as ww

GRID = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
HEADINGS = {
    "WhatsApp": [
        "12/01/2026, 09:53 - {}: ",
        "1/12/26, 9:53\u202fAM - {}: ",
        "12/01/2026 à 09:53 - {}: ",
        "12.1.2026 klo 9.53 - {}: ",
        "2026/1/12 上午9:53 - {}: ",
        "2026. 1. 12. 오전 9:53 - {}: ",
        "12.01.26, 9:53 vorm. - {}: ",
        "١٢\u200f/١\u200f/٢٠٢٦، ٩:٥٣ ص - {}: ",
        "[12.1.2026 klo 9.53.10] {}: ",
        "[09:53, 12/01/2026] ~\u202f{}: ",
        "12/01/2026, 09:53:10: {}: ",
    ],
    "Telegram": ["{}, [12.01.2026 09:53]\n", "{}, [1/12/26 9:53 AM]\n"],
    "Discord": [
        "{} — Today at 8:01 AM\n",
        "{}\n—\n9:53 AM\n",
        "{}\n[CLUB]\nOP\n — 9:53 AM\n",
        "{}\n — 12/01/2026 09:53\n",
        "{} — heute um 08:01 Uhr\n",
        "{} - Yesterday at 8:01 AM\n",
    ],
    "Slack": [
        "{}\n8:01 AM\n",
        "{}\n  08:01\n",
        "{}\n:palm_tree:\n8:01 AM\n",
        "{}\n:palm_tree:  8:01 AM\n",
        "{} :palm_tree:\nMar 15th at 8:10 AM\n",
        "{}  8:01 AM\n",
    ],
}
NAMES = ["Ann Lee", "Bo - Year 9", "Aunt Mary from next door", "李明", "cy_99"]
TALK = ["Hint: no vowels", "see you at 10:30", "morning all", "Dad: says hello", "x" * 400]


def players(text, **options):
    return [share.player for share in ww.read_shares(text, **options)]


@pytest.mark.parametrize(
    ("kind", "heading"), [(kind, x) for kind, each in HEADINGS.items() for x in each]
)
def test_a_line_that_looks_like_another_kind_of_heading_is_talk(kind, heading):
    text = "".join(
        f"{heading.format(name)}hello\n{talk}\nWordle 1,000 2/6\n\n{GRID}\n"
        for name, talk in zip(NAMES, TALK, strict=True)
    )
    for chat in (text, f"Hint: the copy began here\n{text}", text.replace("\n", "\r\n")):
        shares = ww.read_shares(chat)
        assert [(x.player, len(x.patterns)) for x in shares] == [(name, 2) for name in NAMES]
        assert shares.kind == kind
    assert f"read as a {kind} chat" in repr(shares)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dad:\n<1>\nAunt Mary from next door: <1>", ["Dad", "Aunt Mary from next door"]),
        ("Ann: hi\nHint: no vowels\n<1>\nBo: at\n10:30\n<1>", ["Ann", "Bo"]),
        ("Ann: <1>\nWhat the lady at number nine sent me today by post: <2>", ["Ann", None]),
        ("> Ann: Wordle 1 2/6\n> Bo: Wordle 1 3/6", ["Ann", "Bo"]),
        ("Ann: Wordle 1 2/6\nBo - Wordle 1 3/6", ["Ann", None]),
        ("Ann Lee\n8:01 AM\n<1>\n8:02\n<2>\nmorning all\n8:03\n<3>", ["Ann Lee"] * 3),
        ("Ann Lee\n08:01\nmorning all\n08:02\n<1>\n08:03\n<2>", ["Ann Lee"] * 2),
        ("Ann Lee\n08:01\n<1>\nBo\n08:02\n<1>\nphew\n08:03\n<2>", ["Ann Lee", "Bo", None]),
        ("Ann Lee\n8:01 AM\n<1>\n8:02 AM\n<2>", ["Ann Lee", None]),
        ("Ann — 8:01\n<1>\nBo — Dziś o 8:02\n<2>", ["Ann", None]),
        ("Ann — 8:01\n<1>\nBo — 8:02\n> Wordle 1 2/6\n> ⬛🟨⬛⬛🟩\nwow\n<2>", ["Ann", "Bo"]),
        ("Ann, [1.1.26 9:53]\n<1>\n, [1.1.26 9:54]\n<2>", ["Ann", None]),
        ("Ann, [1.1.26 9:53]\n[Forwarded from Bo]\n<1>", [None]),
        ("1/1/26, 9:53 - Ann: <1>\n1/1/26, 9:54 - Bo left\n<2>", ["Ann", None]),
        ("1/1/26, 9:53 - Ann: <1>\n1/1/26, ?? - <2>", ["Ann", None]),
        ("1/1/26, 9:53 - Ann: look\n[1/1/26, 9:50] Bo: <1>", [None]),
        ("1/1/26, 9:53 - Ann: look\n[1/1/26, 9:50] Bo: hello\n<1>", ["Ann"]),
    ],
)
def test_the_right_player_or_none(text, expected):
    for number in "123":
        text = text.replace(f"<{number}>", f"Wordle {number} 2/6\n{GRID}")
    assert players(text) == expected


def test_the_kind_can_be_overruled():
    text = "Lunch\n12:30\nAnn: Wordle 1 2/6"
    assert (players(text), players(text, kind="Typed")) == (["Lunch"], ["Ann"])
    assert ww.read_shares("Wordle 1 2/6").kind is None
    with pytest.raises(ValueError, match="The kinds are 'WhatsApp', "):
        players(text, kind="Signal")
