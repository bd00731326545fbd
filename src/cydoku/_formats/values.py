"""One puzzle as a Python value, and a grid as the same kind of value."""

from __future__ import annotations

import sys
from operator import index

from cydoku._formats.layouts import CELL, GRIDS
from cydoku._formats.parser import parse_one
from cydoku._formats.symbols import (
    CELLS,
    GRID,
    LINE,
    Entry,
    decode,
    name_cell,
    normalize,
    read_symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SYMBOLS = bytes.maketrans(bytes(range(10)), b"0123456789")


def is_array(value: object) -> bool:
    """NumPy is never imported here: whoever has an array has done that."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def read_value(puzzle: Any) -> Entry:
    if is_array(puzzle):
        puzzle = puzzle.tolist()
    if isinstance(puzzle, str):
        return parse_one(puzzle)
    if isinstance(puzzle, (bytes, bytearray)):
        return parse_one(decode(puzzle))
    if not isinstance(puzzle, (list, tuple)):
        kind = "None" if puzzle is None else f"a value of type {type(puzzle).__name__}"
        return Entry(1, problem=f"expected text, a list or an array, not {kind}")
    if len(puzzle) == CELLS:
        return _read_cells(list(puzzle))
    if len(puzzle) != 9:
        return Entry(1, problem=f"expected 9 rows or 81 cells, not {len(puzzle)} items")
    cells: list[Any] = []
    for number, row in enumerate(puzzle, 1):
        if isinstance(row, (str, bytes)):
            row = "".join(normalize(_as_text(row)).split())
        elif is_array(row):
            row = row.tolist()
        if not isinstance(row, (list, tuple, str)):
            return Entry(1, problem=f"row {number} is of type {type(row).__name__}, not a list")
        if len(row) != 9:
            return Entry(1, problem=f"row {number} has {len(row)} cells, not 9")
        cells += row
    return _read_cells(cells)


def _as_text(text: str | bytes) -> str:
    return text if isinstance(text, str) else decode(text)


def _read_cells(cells: list[Any]) -> Entry:
    if set(map(type, cells)) == {int} and min(cells) >= 0 and max(cells) <= 9:
        return Entry(1, bytes(cells))
    symbols = []
    for cell, value in enumerate(cells):
        if isinstance(value, (str, bytes)):
            symbols.append(_as_text(value))
            continue
        try:
            digit = -1 if isinstance(value, bool) else index(value)
        except TypeError:
            digit = -1
        if not 0 <= digit <= 9:
            shown = "a huge number" if abs(digit) >> 128 else repr(value)[:40]
            return Entry(1, problem=f"{name_cell(cell)} holds {shown}, not an integer from 0 to 9")
        symbols.append(str(digit))
    return read_symbols(1, symbols)


def spell(cells: bytes | bytearray, blank: str) -> str:
    return cells.translate(_SYMBOLS).decode().replace("0", blank)


def write_value(puzzle: Any, entry: Entry, cells: bytes | bytearray, blank: str | None) -> Any:
    """`cells` as the kind of value that `puzzle` is, which was read as `entry`."""
    if is_array(puzzle):
        numpy = sys.modules["numpy"]
        return numpy.array(write_value(puzzle.tolist(), entry, cells, blank), dtype=puzzle.dtype)
    symbols = spell(cells, blank or entry.blank)
    if isinstance(puzzle, (str, bytes, bytearray)):
        return _write_text(puzzle, entry.shape, symbols)
    if len(puzzle) == CELLS:
        return _write_row(puzzle, cells, symbols)
    rows = [
        _write_row(row, cells[start : start + 9], symbols[start : start + 9])
        for row, start in zip(puzzle, range(0, CELLS, 9), strict=True)
    ]
    return tuple(rows) if isinstance(puzzle, tuple) else rows


def _write_text(puzzle: str | bytes | bytearray, shape: int, symbols: str) -> Any:
    if shape != LINE:
        symbols = GRIDS["grid" if shape == GRID else "spaced"].replace(CELL, "%s") % tuple(symbols)
        if puzzle[-1:] not in ("\n", b"\n"):
            symbols = symbols[:-1]
    if isinstance(puzzle, str):
        return symbols
    return symbols.encode() if isinstance(puzzle, bytes) else bytearray(symbols.encode())


def _write_row(row: Any, cells: bytes | bytearray, symbols: str) -> Any:
    if is_array(row):
        return sys.modules["numpy"].array(_write_row(row.tolist(), cells, symbols), dtype=row.dtype)
    if isinstance(row, (str, bytes)):
        return _write_text(row, LINE, symbols)
    written: list[Any] = list(cells)
    if isinstance(row[0], (str, bytes)):
        written = [_write_text(row[0], LINE, symbol) for symbol in symbols]
    return tuple(written) if isinstance(row, tuple) else written
