"""Chats in layouts that are put together at random, with the sender of each result."""

import random

NAMES = ["Ann Lee", "Bo", "cy_99", "李明", "Dad", "Zoë O'Neil", "Mary-Jo", "रानी"]
STAMPS = [
    "12/01/2026, 09:53",
    "1/12/26, 9:53\u202fAM",
    "12.1.2026 klo 9.53",
    "2026/1/12 上午9:53",
    "2025-04-19T08:00:01Z",
    "2025-04-19 08:00:01",
    "Apr 19, 2025  8:00:01 AM",
    "Saturday, April 19, 2025 at 8:00 AM",
    "19 Apr 2025 08:00",
    "Today at 8:01 AM",
    "8:01 AM",
    "45 minutes ago",
]
WRITTEN_NAMES = ["{}", "{}", "{}", "<{}>", "[{}]", "**{}**", "{} (he/him)", "{} wrote"]
LABELLED_NAMES = ["From: {}", "Author: {}", '"from": "{}",', "Absender: {}", "user={}"]
WRITTEN_STAMPS = ["{}", "{}", "[{}]", "({})"]
LABELLED_STAMPS = ["Date: {}", "Sent: {}", '"date": "{}",', "Datum: {}"]
BETWEEN = [" ", "  ", "\t", ", ", " - ", " — ", " | ", " · "]
BEFORE_THE_MESSAGE = [": ", ":\n", "\n", "\n", " | ", "\t", " - "]
FIELDS = ["", "Channel: games\n", "To: Bo\nSubject: Today\n"]
MESSAGE_LABELS = ["", "", "Message: ", "Text:\n", '"text": "']
TITLES = ["", "", "Family chat\n", "Channel: games\n"]
TALK = [
    "morning all",
    "phew",
    "Phew!",
    "see you at 10:30",
    "Hint: no vowels",
    "Reminder: bins tonight",
    "Finally:",
    "Bo is cheating",
    "Dad, are you up?",
    "@Bo look",
    "Bo!",
    "I needed 3/6 yesterday",
    "can't believe Dad got Wordle 2/6",
    "> Wordle 999 1/6",
    "https://example.org/wordle",
]
GRIDS = ["", "\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", "\n\n⬜🟦⬜⬜🟧\n🟧🟧🟧🟧🟧"]


def made_up_heading(rng):
    """A heading with `{}` for the name."""
    stamp = rng.choice(STAMPS)
    if rng.random() < 0.3:
        fields = [rng.choice(LABELLED_NAMES), rng.choice(LABELLED_STAMPS).format(stamp)]
        rng.shuffle(fields)
        return "\n".join(fields) + "\n" + rng.choice(FIELDS) + rng.choice(MESSAGE_LABELS)
    parts = [rng.choice(WRITTEN_NAMES), rng.choice(WRITTEN_STAMPS).format(stamp)]
    rng.shuffle(parts)
    if rng.random() < 0.3:
        return "\n".join(parts) + "\n"
    return rng.choice(BETWEEN).join(parts) + rng.choice(BEFORE_THE_MESSAGE)


def made_up_chat(seed, heading=None):
    """The text, and the sender of each puzzle's result by its number."""
    rng = random.Random(seed)
    heading = heading or made_up_heading(rng)
    messages, senders = [], {}
    for number in range(1000, 1012):
        sender = rng.choice(NAMES)
        lines = rng.sample(TALK, rng.choice([0, 0, 0, 1, 2]))
        if not lines or rng.random() < 0.5:
            lines.append(f"Wordle {number:,} 2/6{rng.choice(GRIDS)}")
            senders[number] = sender
        messages.append(heading.replace("{}", sender) + "\n".join(lines))
    return rng.choice(TITLES) + rng.choice(["\n", "\n\n", "\r\n"]).join(messages), senders
