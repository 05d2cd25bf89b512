"""A result goes to its sender, or to nobody."""

import pytest

import wordle_widget as ww
from tests.chats.made_up_chats import NAMES, made_up_chat

GRID = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
EXPORTS = [
    ("WhatsApp", "12/01/2026, 09:53 - {}: "),
    ("WhatsApp", "1/12/26, 9:53\u202fAM - {}: "),
    ("WhatsApp", "12/01/2026 à 09:53 - {}: "),
    ("WhatsApp", "12.1.2026 klo 9.53 - {}: "),
    ("WhatsApp", "2026/1/12 上午9:53 - {}: "),
    ("WhatsApp", "2026. 1. 12. 오전 9:53 - {}: "),
    ("WhatsApp", "12.01.26, 9:53 vorm. - {}: "),
    ("WhatsApp", "١٢\u200f/١\u200f/٢٠٢٦، ٩:٥٣ ص - {}: "),
    ("WhatsApp", "[12.1.2026 klo 9.53.10] {}: "),
    ("WhatsApp", "[09:53, 12/01/2026] ~\u202f{}: "),
    ("WhatsApp", "12/01/2026, 09:53:10: {}: "),
    ("WhatsApp", "[19.05.26, 08:05] {} in reply to Dad:\n"),  # Telegram's, but with a comma
    ("Telegram", "{}, [12.01.2026 09:53]\n"),
    ("Telegram", "{}, [1/12/26 9:53 AM]\n"),
    ("Telegram", "{}, [May 19, 2026 at 8:01:02 AM]:\n"),
    ("Telegram", "[5/19/26 8:05 AM] {}: "),
    ("Telegram", "[5/19/26 8:05 AM] {} in reply to Dad:\n> Wordle 999 1/6\n"),
]
COPIES = [
    ("Telegram", "> {}:\n"),
    ("Discord", "{} — Today at 8:01 AM\n"),
    ("Discord", "{}\n—\n9:53 AM\n"),
    ("Discord", "{} [FAM],  — 8:01 AM\n"),
    ("Discord", "{}\n[CLUB]\nOP\n — 9:53 AM\n"),
    ("Discord", "{}\n — 12/01/2026 09:53\n"),
    ("Slack", "{}\n8:01 AM\n"),
    ("Slack", "{}\n45 minutes ago\n"),
    ("Slack", "{}\n  08:01\n"),
    ("Slack", "{}\n:palm_tree:\n8:01 AM\n"),
    ("Slack", "{}\n:palm_tree:  8:01 AM\n"),
    ("Slack", "{} :palm_tree:\nMar 15th at 8:10 AM\n"),
    ("Slack", "{}  8:01 AM\n"),
    ("typed", "{}: "),
    ("typed", "{}:\n"),
]
OTHERS = [
    "Apr 19, 2025  8:00:01 AM\n{}\n",
    "Channel: games\n[4/19/2025 8:00 AM] {}\n",
    "From: {}\nSent: Saturday, April 19, 2025 8:00 AM\nTo: Bo\nSubject: Today\n\n",
    '},\n{\n "date": "2025-04-19T08:00:01",\n "from": "{}",\n "from_id": "user1",\n "text": "',
    "{} — heute um 08:01 Uhr\n",
    "{} - Yesterday at 8:01 AM\n",
    "{}\n08:01\n",
    "[09:53] {}: ",
    "{} (12 janv. 2025 à 09h53): ",
    "{} (2025年3月26日 07:01): ",
    "user={} time=08:01\n",
    "Message from {} at 8:01\n",
    "08:01 {} » ",
    "{}\nRole icon, Moderator — 5/23/2024 7:02 AM\n",
    "09:00:40 From {} to Everyone:\n\t",
    '"10101","{}","2024-09-07T07:02:00.000+00:00","',
    '07:10\t{}\t"',
    "<{}> ",
    "{}\n",
]


def senders_in(text, **options):
    return {share.number: share.player for share in ww.read_shares(text, **options)}


def players_in(text, **options):
    for number in "123":
        text = text.replace(f"<{number}>", f"Wordle {number} 2/6\n{GRID}")
    return [share.player for share in ww.read_shares(text, **options)]


def credited(found):
    return {number: player for number, player in found.items() if player is not None}


def test_in_a_made_up_layout_a_result_goes_to_its_sender_or_to_nobody():
    for seed in range(400):
        text, senders = made_up_chat(seed)
        found = senders_in(text)
        assert senders.keys() <= found.keys(), text
        # The layout may decorate a name, as in `Bo (he/him)`.
        assert all(senders[number] in player for number, player in credited(found).items()), text


@pytest.mark.parametrize("players", [NAMES, NAMES[::2]], ids=["everybody", "half"])
def test_with_players_a_made_up_layout_is_read_right_and_nobody_else_plays(players):
    for seed in range(400):
        text, senders = made_up_chat(seed)
        expected = {number: sender for number, sender in senders.items() if sender in players}
        assert credited(senders_in(text, players=players)) == expected, text


@pytest.mark.parametrize(("kind", "heading"), EXPORTS)
def test_in_an_export_a_result_belongs_to_its_message(kind, heading):
    for seed in range(10):
        text, senders = made_up_chat(seed, heading)
        assert senders_in(text) == senders_in(text, players=NAMES) == senders
        assert f"read as a {kind} chat" in repr(ww.read_shares(text))


@pytest.mark.parametrize(("kind", "heading"), COPIES)
def test_in_a_copy_a_result_belongs_to_the_heading_directly_above_it(kind, heading):
    said = {"Ann Lee": "<1>\n<2>", "cy_99": "hello", "李明": "<1>", "Bo": "morning all\n<1>"}
    text = "\n".join(heading.format(name) + message for name, message in said.items())
    assert players_in(text) == players_in(text, kind=kind) == ["Ann Lee", None, "李明", None]
    assert players_in(text, players=list(said)) == ["Ann Lee", "Ann Lee", "李明", "Bo"]
    assert ww.read_shares(text).kind == kind


@pytest.mark.parametrize("heading", OTHERS)
def test_any_other_layout_needs_players(heading):
    said = {"Ann Lee": "<1>", "Cy": "hello", "Bo": "morning all\n<1>", "Di": "<1>"}
    text = "\n".join(heading.replace("{}", name) + message for name, message in said.items())
    assert players_in(text) == [None, None, None]
    assert players_in(text, players=list(said)) == ["Ann Lee", "Bo", "Di"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1/1/26, 9:53 - Bo - Year 9: <1>\n<2>", ["Bo - Year 9"] * 2),
        ("1/1/26, 9:53 - Ann: <1>\n1/1/26, 9:54 - Bo left\n<2>", ["Ann", None]),
        ("1/1/26, 9:53 - Ann: <1>\n1/1/26, Nachm. - Bo: <2>", ["Ann", None]),
        ("1/1/26, 9:53 - Ann: look\n[1/1/26, 9:50] Bo: <1>", [None]),
        ("1/1/26, 9:53 - Ann: look\nBo — Today at 8:01 AM\n<1>", [None]),
        ("1/1/26, 9:53 - Ann: Mini 0:45\n8:05\nDad: says hello\n<1>", ["Ann"]),
        ("1/1/26, 9:53 - Ann - Finally: <1>" + "\n1/1/26, 9:54 - Bo - <1>" * 2, [None] * 3),
        ("Ann\n<1>\n1/1/26, 9:50 - Cy: hello\nBo\n<1>\nDi\n<1>", [None] * 3),
        ("Ann, [1.1.26 9:53]\n<1>\n, [1.1.26 9:54]\n<2>", ["Ann", None]),
        ("Ann, [1.1.26 9:53]\n[Forwarded from Bo]\n<1>", [None]),
        (
            "[5/19/26 8:05 AM] Ann: <1>\n[5/19/26 8:06 AM] Bo:\nForwarded from Cy\n<1>",
            ["Ann", None],
        ),
        ("[19.05.26 08:05] Ann: <1>\n[19.05.26 08:06] Bo в ответ Ann:\n> hi\n<1>", ["Ann", None]),
        ("> Ann:\nReminder: bins\n<1>\n> Bo:\n<1>", [None, "Bo"]),
        ("Ann — 8:01\n<1>\nBo — Dziś o 8:02\n<2>", ["Ann", None]),
        ("Ann — 8:01\n<1>\nBo\nRole icon, Mod — 8:02\n<2>", ["Ann", None]),
        ("Ann — 8:01\n<1>\n[Bo] — 8:02\n<2>", ["Ann", "[Bo]"]),
        ("Ann Lee\n8:01 AM\n<1>\nphew\n8:02\n<2>\n8:03 AM\n<3>", ["Ann Lee", None, None]),
        ("Family\n8:01 AM\nAnn: <1>", [None]),
        ("Ann: <1>\nBo - <1>\nMy Score: <1>\nlook at this: <1>", ["Ann", None, None, None]),
        ("Scores\nAnn: <1>\nBo: see you at 10:30\nBo: <1>", ["Ann", "Bo"]),
        ("Ann\nFinally: <1>\nBo\n<1>", [None, None]),
        ("Von: Ann\nDatum: 19.04.2025\nNachricht: <1>", [None]),
        ("> Ann: Wordle 1 2/6\n> Bo: Wordle 1 3/6", ["Ann", "Bo"]),
    ],
)
def test_the_sender_or_nobody(text, expected):
    assert players_in(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann\n8:01 AM\n<1>\nmorning all\n8:02\n<2>", ["Ann", "Ann"]),
        ("Ann\n8:01 AM\nguess who won\nBo\n<1>", ["Ann"]),
        ("Ann — 8:01\nhello\nCy — Dziś o 8:02\n<1>\nBo — 8:03\n<1>", [None, "Bo"]),
        ("8:01 | Ann\nWinner: Bo\n<1>\n8:02 | Bo\n<1>", [None, "Bo"]),
        ("8:01 AM\nAnn\n😂\n8:02 AM\nCy\n<1>", [None]),
        ("Ann\nhello\nCy\n<1>\nBo\nphew\n<1>", [None, "Bo"]),
        ("ANN: hi\nHint: no vowels\n<1>\nbo ❤️: hi\naunt Mary: <1>", ["Ann", None]),
        ("[Ann] hi\n[Cy] <1>\n[Bo] <1>", [None, "Bo"]),
        ("Ann Lee: <1>\nAnn-Marie: <1>\nAnna: <1>\nAnn: <1>", [None, None, None, "Ann"]),
        (
            "1/1/26, 9:53 - Ann: hi\nBo — 8:01\n<1>\nAnn: <1>\nBo, [1.1.26 9:53]\n<2>",
            ["Bo", "Ann", "Bo"],
        ),
        ("1/1/26, 9:53 - Ann ❤️: Mini 0:45\nBo: says hello\n<1>", ["Ann"]),
        ("From: Bo\nForwarded from Ann\n<1>", [None]),
        ("Ann\n  9:40 AM\nreplied to a thread:\n<1>", [None]),
        ("Ann  9:20 AM\nThanks Bo\n<1>", ["Ann"]),
        ("9h\tAnn\thi\n3h\tCy\t<1>", [None]),
        ('{\n"from": "Ann",\n"text": "hi\\nWordle 1 2/6"\n}', ["Ann"]),
        ("Ann\nTuesday 09:02\nhi\nWordle 1 2/6 ... by Bo\nBo\nTuesday 09:12\n<1>", [None, "Bo"]),
        ("Ann\nBo\nseen my glasses?\non your head\n<1>", [None]),
        ("8:01 AM\nAnn\nhello\nPhew\n<1>", ["Ann"]),
        ("From: Ann\nTo: Bo\nDate: 19/04/2025\n<1>\nFrom: Cy\n<1>", ["Ann", None]),
        ("Ann\nMorning\n<1>\nBo\n<1>", ["Ann", "Bo"]),
        ('{\n"text": "hi",\n"name": "Ann"\n},\n{\n"text": "<1>",\n"name": "Bo"\n}', [None]),
        ('2025-04-19 08:00,Ann,"<1>"\n2025-04-19 08:01,Bo,"<1>"', ["Ann", "Bo"]),
    ],
)
def test_the_sender_or_nobody_with_players(text, expected):
    assert players_in(text, players=["Ann", "Bo"]) == expected


def test_names_that_are_alike_are_told_apart():
    names = ["Ann", "Ann Lee", "May", "Player 1", "Player 2", "रानी", "रीना", "Bo - Year 9", "Bot"]
    names += ["+44 7700 900123", "Jo (work)", "Sam 🌻", "Sam 🐶", "Mum ❤\ufe0f"]
    for heading in ("May 19, 2026 8:01 | {} | ", "1/1/26, 9:53 - {}: ", "{}: "):
        text = "\n".join(heading.format(name) + "<1>\nbye" for name in names)
        assert players_in(text, players=names) == names
        assert players_in(text, players=["Sam 🌻"])[-3:] == ["Sam 🌻", None, None]


def test_the_notes_say_what_to_do():
    text = "Ann Lee\nWordle 1 2/6\nBo\nWordle 1 3/6"
    for table in (ww.read_shares(text), ww.read_shares(text).league()):
        assert "with no player" in repr(table)
        assert repr(table).endswith("as in players=['Ann', 'Bo'].")
    assert repr(ww.read_shares(text, players=["Ann", "Bo"])).endswith(
        "Write each name as the chat does. No message was found from Ann."
    )
    assert "players=" not in repr(ww.read_shares(text, players=["Ann Lee", "Bo", "bo"]))


@pytest.mark.parametrize(
    ("players", "error", "words"),
    [
        ("Ann, Bo", TypeError, "must be a list such as"),
        ({"Annie": "Ann"}, TypeError, "must be a list such as"),
        (5, TypeError, "must be a list such as"),
        (["Ann", None], ValueError, "has None, which is not a name"),
        (["Ann", " "], ValueError, "has ' ', which is not a name"),
        ([], ValueError, "has no names"),
        (["Mary-Jo", "Mary Jo"], ValueError, "differ only in punctuation"),
    ],
)
def test_bad_players(players, error, words):
    with pytest.raises(error, match=words):
        ww.read_shares("Ann: Wordle 1 2/6", players=players)


def test_the_kind_can_be_overruled():
    text = "19/04/2025\nAnn: Wordle 1 2/6"
    assert (players_in(text), players_in(text, kind="Typed")) == ([None], ["Ann"])
    assert ww.read_shares(text).kind is None
    with pytest.raises(ValueError, match="The kinds are 'WhatsApp', "):
        players_in(text, kind="Signal")


def test_a_name_that_begins_like_a_month_is_no_date():
    chat = "Bo: Wordle 1 3/6\nAnn: Marcus 3 today\nAnn: Wordle 1 2/6"
    assert [share.player for share in ww.read_shares(chat)] == ["Bo", "Ann"]
