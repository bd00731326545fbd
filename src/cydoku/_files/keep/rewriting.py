"""`shuffle --keep`: each grid of a row is transformed alike, and all else stays as it was."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from itertools import compress, count, zip_longest
from typing import Any

from cydoku._core.alphabets import symbols_of
from cydoku._core.errors import SudokuError
from cydoku._core.puzzles import Puzzles, view
from cydoku._core.results import Results
from cydoku._files.fields import fields_of_row, grids_of, traverse
from cydoku._files.keep.as_values import as_record, values_of
from cydoku._files.kept_rows import JSON, KeptRows, Table, free_names
from cydoku._files.rule_fields import Fields, name_of
from cydoku._files.template_learning import places_of
from cydoku._parse.board_spec import UNKNOWN, BoardSpec, spec_like
from cydoku._parse.characters import decode, encode
from cydoku._parse.grids import ParsedGrid
from cydoku._parse.line_cells import are_symbols

Transform = Callable[[Puzzles], Results]
Starts = tuple[int, ...]

_PLAIN_LINE = re.compile(rb"(?<![\w.])[0-9.]{81}(?![\w.])")
_AS_ZEROS = bytes.maketrans(b".123456789", b"0" * 10)
_AS_CELLS = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_WITH_DOTS = bytes.maketrans(bytes(range(10)), b".123456789")
_WITH_ZEROS = bytes.maketrans(bytes(range(10)), b"0123456789")
_ZERO, _NO_LINE = ord("0"), b"." * 81
_NO_GRID = ParsedGrid("", "there is none")
# It matches "r1c3", "r12c3" as in "r12c3<>4", and "row 1, column 3"; but not "cr1c3d" in an id.
_CELL_NAME = re.compile(
    r"""(?ix) \b r\d{1,9},?\ ?c\d{1,9} \b
    | \b row \ ?\d\d? \W{1,3} (and\ )? col(umn)? \ ?\d\d? \b
    | \b col(umn)? \ ?\d\d? \W{1,3} (and\ )? row \ ?\d\d? \b
    | \b (cell|position|square) \ ?\(\d\d?,\ ?\d\d?\)"""
)
# Words that say nothing about a grid: tags such as <answer>, keys of JSON, and names for a blank.
_NO_PROSE = r"""</?\w+>|"\w+"\s*:|\b(null|None|nan|NaN|array)\b"""


def rewritten_rows(puzzles: Puzzles, is_wanted: bytearray, transform: Transform) -> KeptRows:
    """Return the wanted rows with all their grids transformed, or raise SudokuError.

    transform: gives the same transformation to any grids that have the same place in a batch.
    """
    rows = puzzles.rows
    is_text = bool(rows.table.delimiter)
    items: list[Any] = rows.items if is_text else values_of(rows)
    texts = [*items] if is_text else [json.dumps(_plain(item)).encode() for item in items]
    spec = spec_like(puzzles, UNKNOWN)

    def grids_at(index: int) -> list[ParsedGrid]:
        return _grids_in(items[index], rows.table, spec, puzzles.place(index))

    # Rows that differ only in their digits have their grids in the same places.
    by_shape: dict[bytes, Starts | None] = {}
    starts: list[Starts] = [()] * len(texts)
    others = {}
    for index in compress(count(), is_wanted):
        if (shape := texts[index].translate(_AS_ZEROS)) not in by_shape:
            by_shape[shape] = _starts_of_lines(texts[index], grids_at(index))
        if (found := by_shape[shape]) is None:
            others[index] = grids_at(index)
        else:
            starts[index] = found
    _rewrite_lines(texts, starts, transform)
    _rewrite_any(texts, others, puzzles, transform)
    if is_text:
        return KeptRows(rows.table, texts)
    return _with_values(rows, items, [*map(json.loads, texts)])


def _starts_of_lines(text: bytes, grids: list[ParsedGrid]) -> Starts | None:
    """Return where a row's grids start, or None unless they are just its plain lines of 9x9."""
    lines = [*_PLAIN_LINE.finditer(text)]
    if [line[0].decode() for line in lines] != [grid.symbols for grid in grids]:
        return None
    if _CELL_NAME.search(decode(text.translate(_AS_ZEROS))):  # Other rows could have one there.
        return None
    return tuple([line.start() for line in lines])


def _rewrite_lines(texts: list[bytes], starts: list[Starts], transform: Transform) -> None:
    """Transform the plain lines of 9x9 that start at these places of each text."""
    for number in range(max(map(len, starts), default=0)):  # each row's first, its second, ...
        layer = [of_row[number] if number < len(of_row) else None for of_row in starts]
        old = [
            _NO_LINE if at is None else text[at : at + 81]
            for text, at in zip(texts, layer, strict=True)
        ]
        cells = transform(view(b"".join(old).translate(_AS_CELLS))).values
        dotted, zeroed = (bytes(cells.translate(table)) for table in (_WITH_DOTS, _WITH_ZEROS))
        new = [
            (zeroed if _ZERO in line else dotted)[start : start + 81]
            for line, start in zip(old, count(0, 81))
        ]
        texts[:] = [
            text if at is None else line.join((text[:at], text[at + 81 :]))
            for text, at, line in zip(texts, layer, new, strict=True)
        ]


def _rewrite_any(
    texts: list[bytes], grids: dict[int, list[ParsedGrid]], puzzles: Puzzles, transform: Transform
) -> None:
    """Transform the grids of some texts, cell by cell, whatever their size and layout."""
    area, starts = puzzles.geometry.area, dict.fromkeys(grids, 0)
    for layer in zip_longest(*grids.values()):
        present = {index: grid for index, grid in zip(grids, layer, strict=True) if grid}
        batch = Puzzles("", puzzles.geometry)
        for index in range(len(texts)):
            batch.add(present.get(index, _NO_GRID))
        cells = transform(batch).values
        for index, grid in present.items():
            new = cells[area * index : area * (index + 1)]
            if not (changed := _replace(decode(texts[index]), starts[index], grid, new)):
                raise SudokuError(f"{puzzles.place(index)}: --keep cannot rewrite such a grid")
            texts[index], starts[index] = encode(changed[0]), changed[1]


def _plain(value: Any) -> Any:
    """Return what could hold a grid in JSON's types, with None for all else."""
    if isinstance(value, dict):
        return {key: _plain(member) for key, member in value.items()}
    if isinstance(value, list):
        return [*map(_plain, value)]
    if isinstance(value, bytes):
        return decode(value)
    return value if isinstance(value, (str, int)) else None


def _restored(old: Any, new: Any) -> Any:
    """Undo `_plain`, with the new values in place of the old ones."""
    if isinstance(old, dict):
        return {key: _restored(member, new[key]) for key, member in old.items()}
    if isinstance(old, list):
        return [*map(_restored, old, new)]
    if isinstance(old, bytes):
        return encode(new)
    return new if old is None or isinstance(old, (str, int)) else old


def _with_values(rows: KeptRows, old: list[list[Any]], new: list[list[Any]]) -> KeptRows:
    values = _restored(old, new)
    if isinstance(rows.items, list):
        return KeptRows(rows.table, values)
    import pyarrow

    columns = rows.items.columns
    for place, column in enumerate(columns):
        if [_plain(row[place]) for row in old] != [row[place] for row in new]:
            columns[place] = pyarrow.array([row[place] for row in values], column.type)
    return KeptRows(rows.table, pyarrow.record_batch(columns, schema=rows.items.schema))


def _grids_in(row: Any, table: Table, spec: BoardSpec, place: str) -> list[ParsedGrid]:
    """Return a row's grids, or raise SudokuError if it has anything that would go stale."""
    grids = []
    for path, value in _fields_of(row, table).items():
        held = grids_of(value, spec)
        is_named_for_steps = path[:1] in (("steps",), ("hint",)) and value and not held
        has_steps = is_named_for_steps or "placements" in path or '"placements"' in str(value)
        if has_steps or any(grid.forbidden for grid in held):
            problem = f"the column {name_of(path[:1])!r} has steps or pencil marks"
            raise SudokuError(f"{place}: {problem}, which shuffling would make stale")
        valid = [grid for grid in held if grid.cells]
        text = decode(value) if isinstance(value, bytes) else value
        if isinstance(text, str) and (what := _stale_text(text, valid if path else [])):
            owner = f"the column {name_of(path[:1])!r}" if path else "the line"
            raise SudokuError(f"{place}: {owner} {what}, which shuffling would make stale")
        grids += valid
    return grids


def _stale_text(text: str, grids: list[ParsedGrid]) -> str:
    """Say what in a text would no longer be true. Words round a grid may say anything about it."""
    if cell := _CELL_NAME.search(text):
        return f"names the cell {cell[0]!r}"
    for grid in grids:
        text = text.replace("".join(grid.symbols), " ")
    words = re.findall(r"[^\W\d_]{2,}", re.sub(_NO_PROSE, " ", text)) if grids else []
    is_lettered = any(grid.geometry.side > 9 or grid.alphabet for grid in grids)
    if any(not (is_lettered and are_symbols(word)) and word.strip("xX") for word in words):
        return "has a grid within prose"
    return ""


def _fields_of(row: Any, table: Table) -> Fields:
    names = free_names(table.names)
    if table.delimiter == JSON:
        return dict(traverse(as_record(row)))
    if not table.delimiter:
        return dict(traverse(dict(zip(names, row, strict=True))))
    return fields_of_row(tuple(names), table.fields_of(row)) if names else {(): decode(row)}


def _replace(text: str, start: int, grid: ParsedGrid, cells: bytearray) -> tuple[str, int] | None:
    """Return the text with the grid's cells changed, and the place after them; or None."""
    if not (places := places_of(grid, text, start)):
        return None
    symbol_of = dict(zip(grid.cells, (text[at:end] for at, end in places), strict=True))
    is_float = all(symbol.endswith(".0") for symbol in symbol_of.values())
    others = symbols_of(grid.alphabet)
    if is_float:
        others = [f"{symbol}.0" for symbol in others]
    pieces, done = [], 0
    for (at, end), digit in zip(places, cells, strict=True):
        pieces += [text[done:at], symbol_of.get(digit) or others[digit - 1]]
        done = end
    before = "".join(pieces)
    return before + text[done:], len(before)
