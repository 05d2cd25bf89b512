"""A result that is a list of rows: it draws itself, prints well, and goes to pandas."""

import copy
import dataclasses
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar, overload

from wordle_widget.display import html, text
from wordle_widget.support.environment import IS_IN_A_BROWSER
from wordle_widget.support.internal_names import HasInternalNames

if TYPE_CHECKING:
    import pandas

RowType = TypeVar("RowType")


def data_frame(records: Iterable[dict[str, Any]], columns: Sequence[str]) -> "pandas.DataFrame":
    """A pandas DataFrame of these records. Without pandas, the error says how to get it."""
    try:
        import pandas
    except ImportError as missing:
        remedy = "run `import pandas` in a cell first" if IS_IN_A_BROWSER else "pip install pandas"
        raise ImportError(f"to_pandas() needs pandas: {remedy}") from missing
    return pandas.DataFrame(list(records), columns=list(columns))


class TableText(NamedTuple):
    """The parts of a table as plain strings, before they are laid out in columns."""

    caption: str
    header: list[str]
    rows: list[list[str]]
    note: str


class ResultTable(HasInternalNames, Sequence[RowType]):
    """A base for results that are sequences of rows, shown as HTML, as text or in pandas.

    A subclass sets `_row_type`, the dataclass of its rows, and `_header`, and defines
    `_text_cells`. Each form of the table takes its headings from one method, and each row from
    another:

        form     headings            one row            by default
        text     `_headings`         `_text_cells`      the headings are `_header`
        HTML     `_headings`         `_html_cells`      the same as in text
        pandas   `_pandas_columns`   `_pandas_values`   the fields that are in a row's repr

    Text and HTML show only as many rows as `_rows_shown` allows. pandas gets them all.
    """

    _internal: ClassVar[tuple[str, ...]] = ("as_text", "caption", "legend")

    _row_type: ClassVar[Any]
    _header: ClassVar[Sequence[str]]
    # How many rows a long table shows from its start, and how many from its end.
    _rows_shown: ClassVar[tuple[int, int]] = 250, 0

    def __init__(
        self,
        rows: Iterable[RowType],
        caption: str = "",
        note: str = "",
        spell: Callable[[str], str] = str,
    ) -> None:
        self._rows = tuple(rows)
        self._caption = caption  # shown above the table, and true only of all its rows
        self._note = note  # likewise, but shown below
        self._spell = spell  # writes a word as a person would

    @property
    def caption(self) -> str:
        return self._caption

    def _text_cells(self, row: RowType) -> list[object]:
        """A row's cells for the plain-text table, one for each heading."""
        raise NotImplementedError

    def _headings(self) -> list[str]:
        """The headings of the columns, in text and in HTML."""
        return list(self._header)

    def legend(self) -> str:
        """Text for under the table, on what its figures and signs mean. By default, none."""
        return ""

    def _keep_only(self, rows: tuple[RowType, ...]) -> None:
        """Cut a fresh copy of a table down to these rows, to make a slice of it.

        The caption becomes a count and the note is dropped, since both were about all the rows.
        A subclass extends this to drop whatever else is true only of the whole table.
        """
        self._caption = f"{len(rows):,} of {text.counted(len(self), 'row')}"
        self._note = ""
        self._rows = rows

    def _html_cells(self, row: RowType) -> list[object]:
        """A row's cells for the HTML table. By default they are the same as in text."""
        return self._text_cells(row)

    def _some_of(self, words: Sequence[str], most: int = 5) -> str:
        """The first few words, spelt for display, with "..." if there are more."""
        first_words = words[: most + 1]  # one extra shows that there are more
        return text.some_of(list(map(self._spell, first_words)), most)

    def _pandas_columns(self) -> list[str]:
        """The names of the columns in pandas."""
        return [field.name for field in dataclasses.fields(self._row_type) if field.repr]

    def _pandas_values(self, row: RowType) -> list[object]:
        """A row's values in pandas, one for each of `_pandas_columns`."""
        return [getattr(row, name) for name in self._pandas_columns()]

    def to_pandas(self) -> "pandas.DataFrame":
        """A table's rows, for pandas. It must be installed.

        Returns
        -------
        DataFrame
            A column for each figure.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.suggest(ww.Position(), 3).to_pandas().shape
        (3, 9)
        """
        names = self._pandas_columns()
        return data_frame(
            (dict(zip(names, self._pandas_values(row), strict=True)) for row in self), names
        )

    @overload
    def __getitem__(self, index: int) -> RowType: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> RowType | Self:
        if not isinstance(index, slice):
            return self._rows[index]
        part: Self = copy.copy(self)
        if len(rows := self._rows[index]) < len(self):
            part._keep_only(rows)
        else:  # every row is there, perhaps reversed, so the caption is still true
            part._rows = rows
        return part

    def __len__(self) -> int:
        return len(self._rows)

    def _footer(self) -> str:
        """The text under the table: how many rows are not shown, the legend and the note."""
        hidden = len(self) - sum(self._rows_shown)
        more = f"{text.counted(hidden, 'more row')}." if hidden > 0 else ""
        return " ".join(filter(None, [more, self.legend(), self._note]))

    def _shown(self, cells: Callable[[RowType], list[object]]) -> list[list[object]]:
        """The cells of each row that is shown, with a row of "..." where the middle is left out."""
        first, last = self._rows_shown
        if not last or len(self) <= first + last:
            return list(map(cells, self._rows[: first + last]))
        gap: list[object] = ["..."] * len(self._headings())
        return [*map(cells, self._rows[:first]), gap, *map(cells, self._rows[-last:])]

    def as_text(self) -> TableText:
        """The caption, headings, shown rows and footer, as plain strings."""
        rows = [list(map(str, row)) for row in self._shown(self._text_cells)]
        caption, note = text.printable(self._caption), text.printable(self._footer())
        return TableText(caption, self._headings(), rows, note)

    def __repr__(self) -> str:
        caption, header, rows, note = self.as_text()
        return "\n".join(filter(None, [caption, text.columns([header, *rows]), note]))

    def _repr_html_(self) -> str:
        return html.table(
            self._headings(), self._shown(self._html_cells), self._caption, self._footer()
        )
