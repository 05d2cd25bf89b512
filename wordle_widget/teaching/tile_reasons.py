"""Why a tile has its colour. Only the row is consulted, so nothing more is given away."""

from wordle_widget.display.text import listed, spelt_out
from wordle_widget.rules.feedback import Feedback, Mark


def tile_reasons(row: Feedback) -> list[str]:
    return [_reason(row, place) for place in range(len(row.marks))]


def _reason(row: Feedback, place: int) -> str:
    letters, mark = row.letters, row.marks[place]
    name = row.alphabet.capital(letters[place])
    copies = [at for at, letter in enumerate(letters) if letter == letters[place]]
    coloured = [str(at + 1) for at in copies if row.marks[at] is not Mark.ABSENT]
    count = spelt_out(len(coloured))
    if mark is Mark.CORRECT:
        return f"{name} is in the answer, in this place."
    if mark is Mark.PRESENT:
        if len(coloured) == 1:
            return f"{name} is in the answer, but in another place."
        bound = "exactly" if len(coloured) < len(copies) else "at least"
        return f"The answer has {bound} {count} {name}s, but none in this place."
    if not coloured:
        return f"The answer has no {name}."
    if len(coloured) == 1:
        return f"The answer has only one {name}, and tile {coloured[0]} already stands for it."
    return f"The answer has only {count} {name}s, and tiles {listed(coloured)} stand for them."
