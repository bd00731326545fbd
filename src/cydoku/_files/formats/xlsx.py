"""An xlsx workbook.

A sheet is a table under a header, or else the text that it would be saved as.
"""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Any

from cydoku._core.errors import NoPuzzles, ReadingFault, printable
from cydoku._core.geometry import USUAL
from cydoku._core.puzzles import Puzzles
from cydoku._files.cursor import Cursor
from cydoku._files.field_names import names_answer
from cydoku._files.fields import fields_of_row
from cydoku._files.formats.delimited_header import fields_of_titles, is_header
from cydoku._files.formats.plain_text import PlainTextLayout
from cydoku._files.kept_rows import Table, free_names
from cydoku._files.layout import Layout
from cydoku._files.libraries import require
from cydoku._files.reader import Reader
from cydoku._files.records import Record, RecordLayout
from cydoku._files.request import ReadRequest
from cydoku._parse.characters import encode

_FIRST_ROWS = 1000


class _Unstored(str):
    """A formula whose value is not in the file, since no spreadsheet has computed it."""


def read_workbook(path: str, reader: Reader) -> Iterator[Puzzles]:
    """Read each visible sheet. Those without puzzles are passed over, unless all are."""
    openpyxl = require("openpyxl", "an xlsx file")
    reader.guesses.containers.append("xlsx")
    with open(path, "rb") as file:
        content = file.read()

    @cache
    def book(data_only: bool) -> Any:
        with warnings.catch_warnings():  # about styles and extensions
            warnings.simplefilter("ignore")
            options = {"read_only": True, "data_only": data_only, "keep_links": False}
            return openpyxl.load_workbook(io.BytesIO(content), **options)

    titles = [sheet.title for sheet in book(False).worksheets if sheet.sheet_state == "visible"]
    failures = []
    for title in titles:
        try:
            layout = _layout_of(_rows_of(book, title), title, len(titles), reader.request)
            for chunk in reader.read_layout(layout):
                if len(titles) > 1:
                    chunk.name = f"{reader.name}[{printable(title)}]"
                yield chunk
        except NoPuzzles as failure:
            failures.append(failure)
    if len(failures) == len(titles):
        raise failures[0] if failures else NoPuzzles("no puzzles found")


def _rows_of(book: Callable[[bool], Any], title: str) -> Iterator[list[Any]]:
    """Yield each row's values, with a formula's stored value in its place."""

    def rows(data_only: bool) -> Iterator[Any]:
        (sheet := book(data_only)[title]).reset_dimensions()  # What the file says may be wrong.
        yield from enumerate(sheet.iter_rows())

    computed = rows(True)  # It is read only if there are formulas.
    for number, row in rows(False):
        values = [cell.value for cell in row]
        if any(cell.data_type == "f" for cell in row):
            stored = next(cells for other, cells in computed if other == number)
            for at, cell in enumerate(stored):
                is_missing = (row[at].data_type, cell.data_type, cell.value) == ("f", "n", None)
                values[at] = _Unstored(values[at]) if is_missing else cell.value
        yield values


def _as_text(value: object) -> str:
    """Return a cell's value as the sheet would save it in CSV."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, int) and value > 1e29:  # Only the first 15 digits are real.
        value = float(value)
    return "" if value is None else str(value)


def _layout_of(rows: Iterator[list[Any]], title: str, sheets: int, request: ReadRequest) -> Layout:
    """Return a table if one of the first rows is a header, and otherwise the sheet as text."""
    head = [*islice(rows, _FIRST_ROWS)]
    texts = [[*map(_as_text, row)] for row in head]
    width = max([at + 1 for row in texts for at, text in enumerate(row) if text], default=0)
    padded = [(row + [""] * width)[:width] for row in texts]
    for number, names in enumerate(padded[:30]):
        if any(names) and is_header(names, filter(any, padded[number + 1 :]), request):
            layout = _SheetLayout(chain(head, rows), number + 1, Table(names, ""), request)
            layout.outer = fields_of_titles(map(" ".join, padded[:number]), request.spec)
            return layout
    first, width = _columns_of_boards(padded, request.spec.side) or (0, width)
    if any(len(text) == 1 for row in padded for text in row):  # A board's last rows may be empty.
        head += [[]] * (width - len(head))
    lines = _as_lines((row[first:] for row in chain(head, rows)), width, title)
    are_solutions = names_answer(title) and sheets > 1 and not request.spec.is_answer
    return _text_layout(lines, are_solutions, request)


def _text_layout(lines: Iterator[bytes], are_solutions: bool, request: ReadRequest) -> Layout:
    """Read a sheet's lines as text. On one that is named for solutions, a full grid is one."""
    start = b"".join(islice(lines, _FIRST_ROWS))
    cursor = Cursor(chain([b"Solutions\n" + start if are_solutions else start], lines))
    if are_solutions:
        cursor.line -= 1  # That heading is not in the sheet.
    layout = PlainTextLayout(cursor, request, start)
    layout.input_format = ""
    return layout


def _columns_of_boards(rows: list[list[str]], side: int) -> tuple[int, int] | None:
    """Return the first column of the boards on a sheet, and their side; or None.

    The file lacks a board's last rows and columns if they are empty. So eight columns with a 9
    among their digits belong to a 9x9.
    """
    used = [(at, text) for row in rows for at, text in enumerate(row) if text]
    cells = [(at, int(text)) for at, text in used if text.isdecimal() and len(text) < 3]
    has_index = [row[:1] for row in rows[:4]] == [[""], ["0"], ["1"], ["2"]]
    if 2 * len(cells) <= len(used) or has_index:
        return None
    first, last = min(cells)[0], max(cells)[0]
    least = max(last - first + 1, *(digit for _, digit in cells))
    height = sum(all(text.isdecimal() for text in row if text) for row in rows)
    if height in USUAL and least < height < 2 * least - 1 and last < height and any(rows[0]):
        least = height
    side = side or min([one for one in USUAL if one >= least], default=0)
    if last < side:
        return 0, side
    return (first, side) if last - first + 1 == side else None


def _as_lines(rows: Iterable[list[Any]], width: int, title: str) -> Iterator[bytes]:
    """Yield each row as a line of CSV, with at least `width` fields."""
    for number, row in enumerate(rows, 1):
        if any(isinstance(value, _Unstored) for value in row):
            problem = f"in the sheet {title!r}, a formula has no stored value"
            raise ReadingFault(f"{problem}; open and save the file in a spreadsheet", number)
        fields = [*map(_as_text, row), *[""] * (width - len(row))]
        yield encode(",".join(fields if any(fields[width:]) else fields[:width]) + "\n")


class _SheetLayout(RecordLayout):
    """The rows of a sheet under their header."""

    is_from_spreadsheet = True
    table: Table

    def __init__(
        self, rows: Iterable[list[Any]], start: int, table: Table, request: ReadRequest
    ) -> None:
        super().__init__(Cursor([]), request)
        self._rows, self.table = islice(enumerate(rows, 1), start, None), table

    def records(self) -> Iterator[Record | None]:
        names = tuple(free_names(name.strip() for name in self.table.names))
        for line, row in self._rows:
            row += [None] * (len(names) - len(row))
            if self.request.keeps_rows and any(value is not None for value in row[len(names) :]):
                raise ReadingFault("a cell has no heading, so --keep cannot put it under one", line)
            if any(value is not None for value in row):
                yield Record(line, fields_of_row(names, [*map(_as_text, row)]), row[: len(names)])
