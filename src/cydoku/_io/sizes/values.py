"""Boards as Python values, and grids as the same kinds of value."""

from __future__ import annotations

from operator import index as as_integer
from time import monotonic

from cydoku._core.errors import Unreadable, UnreadableInput
from cydoku._core.geometry import SIDES_BY_AREA, USUAL
from cydoku._core.puzzles import BLOCK, ONE_LINE, Puzzles
from cydoku._io.characters import decode, plain
from cydoku._io.collector import Collector
from cydoku._io.layouts import read_whole
from cydoku._io.request import Request
from cydoku._io.sizes.spelling import add_bare, in_doubt, read_symbols, shows_size, spell
from cydoku._io.sizes.text import sides_for
from cydoku._io.sizes.writer import lay_out, on_one_line
from cydoku._io.source import LONGEST_RECORD
from cydoku._io.tensors import as_array, like_array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cydoku._core.results import Results
    from cydoku._io.form import Form

    Grid = tuple[bytes, str, int] | Unreadable  # as from `read_symbols`

_TEXTS = (str, bytes, bytearray)


def read_board(value: Any, form: Form, line: int = 1) -> Puzzles | None:
    """None unless the form or the value shows a size other than 9x9."""
    value = _unwrapped(value)
    if (geometry := form.geometry) is None:
        if isinstance(value, str) and not _is_bare(value):
            may_be_board = "\n" in value.strip() or "[" in value or sides_for(plain(value)) - {9}
            return _read_text(value, form, line) if may_be_board and len(value) >= 16 else None
        if (side := _side_of(value)) in (0, 9):
            return None
        geometry = USUAL[side]
    puzzles = Puzzles("", geometry)
    grid, shape = read_grid(value, form.on(geometry))
    puzzles.add_sized(grid, line, shape)
    return puzzles if form.geometry or shows_size(puzzles.problem(0)) else None


def read_boards(values: list[Any], deadline: float, form: Form) -> Puzzles:
    assert form.geometry
    puzzles = Puzzles("", form.geometry)
    for value in values:
        if not add_bare(puzzles, value, form):
            grid, shape = read_grid(value if monotonic() < deadline else None, form)
            puzzles.add_sized(grid, 1, shape)
    return puzzles


def read_grid(value: Any, form: Form, from_file: bool = False) -> tuple[Grid, int]:
    """With its shape as text. The form has the size."""
    assert form.geometry
    side, value = form.geometry.side, _unwrapped(value)
    if isinstance(value, Unreadable):
        return value, ONE_LINE
    if isinstance(value, str):
        if _is_bare(value) or not (found := _read_text(value, form, 1)):
            return read_symbols(plain(value).strip(), form), ONE_LINE
        shape, _, blank, alphabet = found.spelling(0)
        problem = found.problem(0)
        return Unreadable(problem) if problem else (bytes(found), blank, alphabet), shape
    if not isinstance(value, (list, tuple)):
        kind = "None" if value is None else f"a value of type {type(value).__name__}"
        return Unreadable(f"expected text, a list or an array, not {kind}"), ONE_LINE
    cells, shape = value, BLOCK if len(value) == side else ONE_LINE
    if len(value) == side:
        rows = [*map(_cells_of, value)]
        cells = [cell for row in rows for cell in row]
        if misfits := [number for number, row in enumerate(rows) if len(row) != side]:
            problem = f"row {misfits[0] + 1} has {len(rows[misfits[0]])} cells, not {side}"
            return Unreadable(problem) if len(misfits) == 1 else in_doubt(problem, side), shape
    elif len(value) != side * side:
        return Unreadable(f"expected {side} rows or {side**2} cells, not {len(value)} items"), shape
    for place, cell in enumerate(cells):
        if isinstance(cell, (list, tuple, set, frozenset)) and not from_file:
            name = form.geometry.name_cell(place)
            return Unreadable(f"{name} holds notes, which are for 9x9 only"), shape
    tokens = [_token_of(cell, from_file) for cell in cells]
    is_text = all(isinstance(cell, _TEXTS) for cell in cells) and {*map(len, tokens)} == {1}
    return read_symbols("".join(tokens) if is_text else tokens, form), shape


def _unwrapped(value: Any) -> Any:
    if type(value) is str:
        return value
    if not isinstance(value, (*_TEXTS, list, tuple)) and (array := as_array(value)) is not None:
        value = array.tolist()
    if isinstance(value, (list, tuple)) and len(value) == 1 and isinstance(value[0], _TEXTS):
        value = value[0]  # a row of a table with one column
    if isinstance(value, (bytes, bytearray)):
        return decode(value)
    return str(value) if isinstance(value, str) and not isinstance(value, Unreadable) else value


def _is_bare(text: str) -> bool:
    return len(text) in SIDES_BY_AREA and text.replace(".", "0").isalnum()


def _side_of(value: Any) -> int:
    if not isinstance(value, (str, list, tuple)):
        return 0
    has_rows = not isinstance(value, str) and len(value) in USUAL and len(_cells_of(value[0])) > 2
    return len(value) if has_rows else SIDES_BY_AREA.get(len(value), 0)


def _cells_of(row: Any) -> list[Any]:
    row = _unwrapped(row)
    if isinstance(row, str):
        groups = plain(row).replace("|", " ").replace(",", " ").split()
        return groups if groups and min(map(len, groups)) == 1 else [*"".join(groups)]
    return [*row] if isinstance(row, (list, tuple)) else [row]


def _token_of(cell: Any, from_file: bool) -> str:
    """Among integers, 0 is always a blank. In a file, 5.0 is a cell."""
    if isinstance(cell, _TEXTS):
        return plain(cell if isinstance(cell, str) else decode(cell)).strip() or "."
    if from_file and isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    try:
        number = 0 if cell is None else as_integer(cell)
    except TypeError:
        return repr(cell)[:40]
    if isinstance(cell, bool) or abs(number) >> 64:
        return repr(cell) if isinstance(cell, bool) else "a huge number"
    return "." if number in (0, -1) else str(number)


def _read_text(text: str, form: Form, line: int) -> Puzzles | None:
    """The one puzzle that a text should hold, in any layout."""
    if len(text) > LONGEST_RECORD:
        return None
    lines = "\n".join(text.splitlines()).replace("\0", "\ufffd") + "\n"
    content, collector = lines.encode("utf-8", "backslashreplace"), Collector(Request(form=form))
    try:
        read_whole(content, collector)
    except UnreadableInput:
        return None
    found = collector.puzzles
    if found.geometry.side == 9 or not found.size:
        return None
    puzzles = found.take([next((n for n in range(found.size) if found.problem(n)), 0)])
    if found.size > 1 and not puzzles.problem(0):
        puzzles = Puzzles("", found.geometry)
        puzzles.add_damaged(f"the text holds {found.size} puzzles, not one")
    puzzles.renumber(line)
    return puzzles


def write_boards(values: list[Any], puzzles: Puzzles, results: Results) -> list[Any]:
    grids, area = bytes(results.values), puzzles.geometry.area
    written: list[Any] = []
    for index, (value, has_value) in enumerate(zip(values, results.present, strict=True)):
        cells = grids[area * index : area * (index + 1)]
        shape, _, blank, alphabet = puzzles.spelling(index)
        if has_value and type(value) is str and shape == ONE_LINE:
            written.append(on_one_line(spell(cells, blank, alphabet), alphabet))
        else:
            written.append(_write_like(value, cells, puzzles, index) if has_value else None)
    return written


def _write_like(value: Any, cells: bytes, puzzles: Puzzles, index: int) -> Any:
    side = puzzles.geometry.side
    shape, _, blank, alphabet = puzzles.spelling(index)
    if isinstance(value, _TEXTS):
        text = lay_out(spell(cells, blank, alphabet), alphabet, shape, side)
        return _text_like(value, text + "\n" * (shape != ONE_LINE and value[-1:] in ("\n", b"\n")))
    if not isinstance(value, (list, tuple)):
        return like_array(value, _write_like(as_array(value).tolist(), cells, puzzles, index))
    if len(value) == 1:
        return _row_like(value, [_write_like(value[0], cells, puzzles, index)])
    given = [cell for row in value for cell in _cells_of(row)] if len(value) == side else value
    clues = puzzles.board(index)[0]
    model = next((cell for cell, clue in zip(given, clues, strict=True) if clue), given[-1])
    symbols = spell(cells, blank, alphabet)
    written = [_text_like(model, s) for s in symbols] if isinstance(model, _TEXTS) else [*cells]
    if len(value) != side:
        return _row_like(value, written)
    rows = [
        _text_like(row, on_one_line(symbols[start : start + side], alphabet))
        if isinstance(row, _TEXTS)
        else _row_like(row, written[start : start + side])
        for start, row in zip(range(0, side * side, side), value, strict=True)
    ]
    return _row_like(value, rows)


def _text_like(model: Any, text: str) -> Any:
    if isinstance(model, str):
        return text
    return text.encode() if isinstance(model, bytes) else bytearray(text.encode())


def _row_like(model: Any, items: list[Any]) -> Any:
    if isinstance(model, (list, tuple)):
        return tuple(items) if isinstance(model, tuple) else items
    return like_array(model, items)
