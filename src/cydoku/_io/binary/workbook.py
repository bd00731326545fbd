"""xlsx. Each sheet is read as the CSV that a spreadsheet would save of it."""

from __future__ import annotations

import csv
import io
import warnings
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO, Any

from cydoku._core.errors import NoPuzzles, printable
from cydoku._core.puzzles import Puzzles
from cydoku._io.binary.extras import reporting_damage, require
from cydoku._io.feed import Feed
from cydoku._io.names import names_answer
from cydoku._io.reader import Reader
from cydoku._io.source import Pieces

ROWS_PER_PIECE = 1000


def read_sheets(reader: Reader, file: IO[bytes]) -> Iterator[Puzzles]:
    openpyxl = require("openpyxl", "an xlsx file")
    with reporting_damage("xlsx"):
        with warnings.catch_warnings():  # about styles and extensions
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        named = [s for s in sheets if names_answer(s.title) == reader.request.only_answers]
        failures = []
        for sheet in named or sheets:
            try:
                for chunk in Feed(reader.request, reader.chunk_size, reader.notes).read(
                    _csv(sheet)
                ):
                    chunk.name = f"{reader.name}[{printable(sheet.title)}]" * (len(sheets) > 1)
                    yield chunk
            except NoPuzzles as failure:
                failures.append(failure)
        if len(failures) == len(named or sheets):
            raise failures[0] if failures else NoPuzzles("no puzzles found")


def _spell(value: object) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, int) and value > 1e29:  # Only the first 15 digits are real.
        value = float(value)
    return "" if value is None else str(value)


def _csv(sheet: Any) -> Pieces:
    sheet.reset_dimensions()  # What the file says of them may be wrong.
    rows = ([_spell(value) for value in row] for row in sheet.iter_rows(values_only=True))
    head = list(islice(rows, ROWS_PER_PIECE))
    used = [index for row in head for index, field in enumerate(row) if field]
    if not used:
        return
    first, width = 0, max(used) + 1
    if sum(field.isdigit() and len(field) == 1 for row in head for field in row) > len(used) / 2:
        # A grid, whose edges may be empty. If it is not in the corner, it must show all of them.
        top = next(number for number, row in enumerate(head) if any(row))
        first, width = (min(used) if width > 9 else 0), max(width, 9)
        head = [[]] * (top if first else 0) + [row or [""] for row in head[top if first else 0 :]]
        head += [[""]] * (9 - len(head) if not first else 0)
    rows = chain(head, (row or [""] for row in rows))  # type: ignore[assignment]
    while piece := list(islice(rows, ROWS_PER_PIECE)):
        text = io.StringIO()
        padded = ((row + [""] * (width - len(row)))[first:] if row else [] for row in piece)
        csv.writer(text, lineterminator="\n").writerows(
            _trimmed(row, width - first) for row in padded
        )
        yield text.getvalue().encode(errors="replace")


def _trimmed(row: list[str], width: int) -> list[str]:
    """Cells that have only a style are none, and a lone empty cell is an empty line."""
    row = row if any(row[width:]) else row[:width]
    return row if row != [""] else []
