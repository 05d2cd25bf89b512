"""A class's marks, as users see them."""

import csv
import io
from collections import Counter
from dataclasses import astuple, dataclass
from pathlib import Path

from wordle_widget.display import html, text
from wordle_widget.display.results import ResultTable
from wordle_widget.support.safe_writing import replace_text


@dataclass(frozen=True)
class Grade:
    name: str
    ok: bool
    mark: float
    mistake: str | None
    diagnosis: str


class Grades(ResultTable[Grade]):
    _row_type = Grade
    _header = ("Name", "Correct", "Mark", "Mistake", "Diagnosis")

    @property
    def common_mistakes(self) -> dict[str, int]:
        """How many pupils made each, the commonest first."""
        return dict(Counter(row.mistake for row in self if row.mistake).most_common())

    def to_csv(self, path: str | Path) -> None:
        """For a spreadsheet, which must not take a name or a message for a formula."""
        lines = io.StringIO()
        writer = csv.writer(lines, lineterminator="\n")
        writer.writerow(["name", "ok", "mark", "mistake", "diagnosis"])
        writer.writerows([_as_text(cell) for cell in astuple(row)] for row in self)
        replace_text(Path(path).expanduser(), "\ufeff" + lines.getvalue())

    def _cells(self, row: Grade) -> list[object]:
        verdict = "yes" if row.ok else "no"
        return [
            row.name,
            verdict,
            f"{row.mark:.2f}",
            row.mistake or "",
            row.diagnosis * (not row.ok),
        ]

    def __repr__(self) -> str:
        """Without the diagnoses, which are too long for a line."""
        caption, header, rows, note = self.as_text()
        counts = [("Commonest mistakes", "Pupils"), *self.common_mistakes.items()]
        table = text.columns([row[:-1] for row in (header, *rows)])
        return "\n\n".join(
            filter(None, [caption, table, text.columns(counts) * (len(counts) > 1), note])
        )

    def _repr_html_(self) -> str:
        counts = self.common_mistakes
        bars = [[name, html.bar(n, max(counts.values()), str(n))] for name, n in counts.items()]
        chart = html.table(["Commonest mistakes", "Pupils"], bars) if bars else ""
        return html.stack(super()._repr_html_(), chart)


def _as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
