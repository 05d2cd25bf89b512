"""Rules 3, 4 and 6 in order, as lists and puzzles share them: where a table's data begins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordle_widget.words.reading import doubts, titles
from wordle_widget.words.reading.account import Account
from wordle_widget.words.reading.columns import chosen_column
from wordle_widget.words.reading.data_shape import DataShape
from wordle_widget.words.reading.headers import find_header, settles_the_start
from wordle_widget.words.reading.tables import NO_ROW, Column, Row, Table


@dataclass(frozen=True)
class Layout:
    table: Table
    data: DataShape
    chosen: Sequence[int | None]  # the numbers of the columns that the user chose
    start: int = 0  # the first row of data, in the sample
    header: Row = NO_ROW

    @property
    def rows(self) -> list[Row]:
        """The sample's rows of data."""
        return self.table.sample[self.start :]

    def with_header(self, at: int) -> "Layout":
        return replace(self, start=at + 1, header=[*self.table.sample, NO_ROW][at])


def require_header_argument(header: object) -> None:
    if not isinstance(header, bool | None):
        raise TypeError(f"header must be True, False or None, not {header!r}")


def lay_out(
    table: Table,
    length: int | None,
    columns: Sequence[Column],
    header: bool | None,
    told: Account,
    *,
    is_list: bool,
) -> Layout:
    """`columns` are those that the user chose, the words' first."""
    told.doubts += table.gaps
    chosen, header_at = _chosen_columns(table, columns, header)
    starts_at = None if header_at is None else header_at + 1
    data = DataShape(table, length, chosen[0], starts_at, is_list=is_list)
    layout = Layout(table, data, chosen)
    if header_at is not None:
        layout = layout.with_header(header_at)
    elif table.has_header is False:
        layout = layout.with_header(0) if header else layout
    elif header is False:
        layout = replace(layout, start=titles.count_sure_titles(table.top, data))
    elif header is True:
        layout = _with_a_header(_by_the_rules(layout))
    else:
        layout = _by_the_rules(layout)
        _tell_doubts(layout, told)
    for row in table.sample[: layout.start]:
        told.skipped.add("title or header", row.text)
    return layout


def _chosen_columns(
    table: Table, columns: Sequence[Column], header: bool | None
) -> tuple[list[int | None], int | None]:
    """Their numbers, and the header's place if the format or a chosen heading gives it."""
    choices = [(None, None) if each is None else chosen_column(table, each) for each in columns]
    named_at = max((at for _, at in choices if at is not None), default=None)
    if header is False and named_at is not None and not table.has_header:
        raise ValueError("With header=False a column has no heading, so choose it by its number")
    return [number for number, _ in choices], 0 if table.has_header else named_at


def _by_the_rules(layout: Layout) -> Layout:
    """The header, with the titles above it, and then any titles that remain."""
    if (header_at := find_header(layout.data)) is not None:
        layout = layout.with_header(header_at)
        if settles_the_start(layout.header, layout.rows, layout.data):
            return layout
    count = titles.count_titles(layout.table.top[layout.start :], layout.data)
    return replace(layout, start=layout.start + count)


def _with_a_header(layout: Layout) -> Layout:
    """The user says that there is one. If the rules left out none, it is the first row."""
    table, above = layout.table, layout.table.sample[: layout.start]
    is_a_table = all(map(table.is_wide, layout.rows[:2]))
    is_found = table.is_wide(layout.header) if is_a_table else bool(above)
    return layout if is_found and not _is_doubted(layout) else layout.with_header(layout.start)


def _is_doubted(layout: Layout) -> bool:
    return doubts.could_be_a_header(layout.header, layout.rows[:3], layout.data)


def _tell_doubts(layout: Layout, told: Account) -> None:
    table, data, header = layout.table, layout.data, layout.header
    if doubt := doubts.about_a_header(header, data):
        told.doubt(table, header, doubt)
    if not table.is_wide(header):
        for at, row in enumerate(table.sample[: layout.start]):
            below = table.sample[at + 1 : at + 3]
            if row is not header and (doubt := doubts.about_a_title(row, below, data)):
                told.doubt(table, row, doubt)
    if _is_doubted(layout):
        doubts.refuse_a_toss_up(layout.start, layout.rows[:3], data)
        told.doubt(table, layout.rows[0], doubts.kept(data))
