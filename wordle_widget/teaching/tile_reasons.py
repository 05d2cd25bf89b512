"""Why a tile has its colour. Only the row is consulted, so nothing more is given away."""

from wordle_widget.display.text import listed, spelt_out
from wordle_widget.locales.phrases import phrase, plural
from wordle_widget.rules.feedback import Feedback, Mark


def tile_reasons(row: Feedback) -> list[str]:
    """A sentence for each tile of a row, on why it has its colour."""
    return [_reason(row, place) for place in range(len(row.marks))]


def _reason(row: Feedback, place: int) -> str:
    """A sentence on why the tile at this place has its colour."""
    letters = row.letters
    mark = row.marks[place]
    name = row.alphabet.capital(letters[place])
    copies = [at for at, letter in enumerate(letters) if letter == letters[place]]
    # The numbers, from 1, of the tiles on which this letter is green or yellow.
    coloured = [str(at + 1) for at in copies if row.marks[at] is not Mark.ABSENT]
    count = len(coloured)
    values = {"letter": name, "count": spelt_out(count)}
    if mark is Mark.CORRECT:
        return phrase("{letter} is in the answer, in this place.", letter=name)
    if not coloured:
        return phrase("The answer has no {letter}.", letter=name)
    if mark is Mark.ABSENT:
        return plural(
            "The answer has only one {letter}, and tile {tiles} already stands for it.",
            "The answer has only {count} {letter}s, and tiles {tiles} stand for them.",
            count,
            tiles=listed(coloured),
            **values,
        )
    if count == 1:
        return phrase("{letter} is in the answer, but in another place.", letter=name)
    if count < len(copies):  # a grey copy shows that the answer has no more
        return plural(
            "The answer has exactly {count} {letter}, but none in this place.",
            "The answer has exactly {count} {letter}s, but none in this place.",
            count,
            **values,
        )
    return plural(
        "The answer has at least {count} {letter}, but none in this place.",
        "The answer has at least {count} {letter}s, but none in this place.",
        count,
        **values,
    )
