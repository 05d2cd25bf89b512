"""A column of weights as numbers, whether a spreadsheet wrote 1,234.5 or 1.234,5."""

import re
from collections.abc import Sequence

from wordle_widget.tables.table import Table
from wordle_widget.words.from_table import Entry
from wordle_widget.words.weights import checked_weight

_NOTATIONS = {
    point: re.compile(
        rf"[-+]?(?=.?\d)([1-9]\d{{0,2}}([{group} '’]\d{{3}})+|\d*)([{point}]\d*)?([eE][-+]?\d+)?"
    )
    for point, group in (".,", ",.")
}


def read_weights(entries: Sequence[Entry], table: Table) -> list[float]:
    """Each entry's weight, in the one notation that fits most of them."""
    # A spreadsheet separates with semicolons where its numbers have a decimal comma.
    marks_in_doubt = {",", "."} if table.separator == ";" else {","}
    texts = [" ".join(entry.beside[:100].removesuffix("%").split()) for entry in entries]
    readings = [[_number(text, point) for text in texts] for point in _NOTATIONS]
    numbers = min(readings, key=lambda reading: reading.count(None))
    weights = []
    for entry, text, number, other in zip(entries, texts, numbers, readings[1], strict=True):
        try:
            if not text:
                raise ValueError(f"{entry.text!r} has no weight")
            weight = checked_weight(entry.text, text if number is None else number)
            weights.append(weight / 100 if entry.beside.endswith("%") else weight)
            if marks_in_doubt & set(text) and number != other and None not in readings[1]:
                raise ValueError(
                    f"the mark in {text!r}, the weight of {entry.text!r}, could be for thousands "
                    "or decimals. Take it out if it is for thousands, or else add a 0 at the end"
                )
        except ValueError as fault:
            raise ValueError(f"{table.name}, {entry.place}: {fault}") from None
    return weights


def _number(text: str, point: str) -> float | None:
    if not _NOTATIONS[point].fullmatch(text):
        return None
    return float(re.sub(rf"[^-+\deE{point}]", "", text).replace(",", "."))
