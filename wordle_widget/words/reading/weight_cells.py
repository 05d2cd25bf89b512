"""A column of weights as numbers, whether a spreadsheet wrote 1,234.5 or 1.234,5."""

import re
from collections.abc import Sequence

from wordle_widget.words.reading.layout import Layout
from wordle_widget.words.reading.tables import Entry, Row
from wordle_widget.words.weights import checked_weight

_NOTATIONS = {
    point: re.compile(
        rf"[-+]?(?=.?\d)([1-9]\d{{0,2}}([{group} '’]\d{{3}})+|\d*)([{point}]\d*)?([eE][-+]?\d+)?"
    )
    for point, group in (".,", ",.")
}


def weight_cell(layout: Layout, row: Row, weight_at: int) -> str:
    width = len(layout.header.cells or layout.table.sample[0].cells)
    if len(row.filled) > width > weight_at and row.cell(weight_at + 1).isdigit():
        advice = "If a comma splits its weight, put the number in quotation marks"
        fault = f"{row.text!r} has more cells than the first row. {advice}"
        raise ValueError(layout.table.about(row, fault))
    return row.cell(weight_at)


def read_weights(entries: Sequence[Entry], source: str) -> list[float]:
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
            if "," in text and number != other and None not in readings[1]:
                raise ValueError(
                    f"the comma in {text!r}, the weight of {entry.text!r}, could mark thousands "
                    "or decimals. Save the column with decimal points and no other marks"
                )
        except ValueError as fault:
            raise ValueError(f"{source}, {entry.place}: {fault}") from None
    return weights


def _number(text: str, point: str) -> float | None:
    if not _NOTATIONS[point].fullmatch(text):
        return None
    return float(re.sub(rf"[^-+\deE{point}]", "", text).replace(",", "."))
