"""Made-up word lists and puzzle files in many layouts, each with the reading that is meant."""

import random
from typing import NamedTuple

FIVE_LETTERS = [
    "otter",
    "heron",
    "stoat",
    "trout",
    "raven",
    "shrew",
    "eagle",
    "robin",
    "snipe",
    "viper",
    "gecko",
    "whale",
]
ANY_LENGTH = [
    "because",
    "friend",
    "said",
    "people",
    "could",
    "beautiful",
    "water",
    "who",
    "through",
    "believe",
    "island",
]
LIKE_HEADINGS = ["words", "guess", "terms", "front", "score", "total", "entry", "marks"]
CLUES = [
    *("It swims", "a small hunter", "Lives by the river", "Tall, grey and still", "Quick"),
    *("It comes out at night to look for food", "Seen at 5:30", "a bird: it sings", "Rare"),
]
TITLES = [
    *("Week 3", "Animals", "ANIMALS", "Birds", "River birds", "spelling words", "My words:"),
    *("Year 4 Science: rivers", "# Autumn term", "Class 4B - Week 2", "Name:", "Rivers\n------"),
    *("Term: Autumn\nWeek: 3", "Spring term\nMs Lee"),
]
HEADINGS = {
    "word": ["Word", "word", "Words", "Answer", "Term", "Spelling", "Key word", "Animal", "Beast"],
    "clue": ["Clue", "clue", "Definition", "Meaning", "Hint", "What it means", "Habit"],
    "number": ["No", "#", "", "Question"],
    "count": ["Count", "frequency", "Mark"],
    "blank": ["Look", "Correct?", ""],
}
ENDINGS = ["Bonus words", "Score /20", "Total 12", "# the end"]
CASES = [str.lower, str.lower, str.capitalize, str.upper]


class SchoolFile(NamedTuple):
    layout: str
    name: str
    text: str
    entries: list  # words, or pairs of a word and its clue


def word_list(seed, pool):
    rng = random.Random(seed)
    words, case = _words(rng, pool), rng.choice(CASES)
    typed = [case(word) for word in words]
    if rng.random() < 0.1:
        typed[0] = typed[0].capitalize()  # as a phone does
    layout = rng.choice(["lines", "numbered", "run on", "grid", "notes", "table", "table"])
    if layout == "table":
        extras = rng.sample(["clue", "number", "count", "blank"], rng.randint(1, 3))
        name, lines = _table(rng, typed, rng.choices(CLUES, k=len(words)), extras)
    else:
        name, lines = rng.choice(["list.txt", "list.csv"]), _typed(rng, layout, typed)
        if rng.random() < 0.3:
            lines.insert(0, rng.choice(HEADINGS["word"]))
    return SchoolFile(layout, name, _framed(rng, lines), words)


def puzzles(seed):
    rng = random.Random(seed)
    words, case = _words(rng, FIVE_LETTERS + ANY_LENGTH), rng.choice(CASES)
    typed, clues = [case(word) for word in words], rng.choices(CLUES, k=len(words))
    layout = rng.choice(["notes", "table", "table"])
    if layout == "table":
        extras = ["clue", *rng.sample(["number", "count", "blank"], rng.choice([0, 0, 1, 2]))]
        name, lines = _table(rng, typed, clues, extras)
    else:
        name, mark = "quiz.txt", rng.choice([": ", " - ", ":", "\t", ", "])
        lines = [f"{word}{mark}{clue}" for word, clue in zip(typed, clues, strict=True)]
        if rng.random() < 0.3:
            lines.insert(0, mark.join(rng.choice(HEADINGS[x]) for x in ("word", "clue")))
    return SchoolFile(layout, name, _framed(rng, lines), list(zip(words, clues, strict=True)))


def _words(rng, pool):
    words = rng.sample(pool, rng.choice([1, 2, 3, 4, 6, 10]))
    if rng.random() < 0.15:
        words[rng.choice([0, 0, -1])] = rng.choice(LIKE_HEADINGS)
    return words


def _typed(rng, layout, words):
    if layout == "numbered":
        mark = rng.choice(["{}. ", "{}) ", "{}.\t", "- ", "• "])
        return [mark.format(number) + word for number, word in enumerate(words, 1)]
    if layout == "notes":
        mark, share = rng.choice([": ", " - "]), rng.choice([0.3, 1, 1])
        return [word + (mark + rng.choice(CLUES)) * (rng.random() < share) for word in words]
    across = {"lines": 1, "grid": rng.choice([2, 3]), "run on": len(words)}[layout]
    gap = rng.choice([", ", ",", " ", "\t", "; "])
    return [gap.join(words[at : at + across]) for at in range(0, len(words), across)]


def _table(rng, words, clues, extras):
    has_header, mark = rng.random() < 0.7, rng.choice([",", ",", ";", "\t", " | "])
    columns = sorted(["word", *extras], key=["number", "word", "clue", "count", "blank"].index)
    if has_header and rng.random() < 0.15:
        columns.reverse()
    rows = [[rng.choice(HEADINGS[column]) for column in columns]] if has_header else []
    for number, (word, clue) in enumerate(zip(words, clues, strict=True), 1):
        cells = {"word": word, "clue": clue, "number": number, "count": rng.randint(0, 20)}
        rows.append([str(cells.get(column, "")) for column in columns])
    margin = [""] * (rng.random() < 0.1)
    lines = [mark.join(margin + [f'"{x}"' if mark in x else x for x in row]) for row in rows]
    return "list.txt" if mark == " | " else "list.csv", lines


def _framed(rng, lines):
    if rng.random() < 0.1:
        lines = [x for line in lines for x in (line, "")]
    if rng.random() < 0.35:
        lines = [rng.choice(TITLES), *[""] * rng.randint(0, 1), *lines]
    if rng.random() < 0.07:
        lines = [*lines, *[""] * rng.randint(0, 1), rng.choice(ENDINGS)]
    return "\n".join(lines).replace("\n", rng.choice(["\n", "\r\n"])) + rng.choice(["", "\n"])
