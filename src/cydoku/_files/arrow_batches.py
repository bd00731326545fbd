"""Finds the puzzles in Arrow's record batches, for any format that pyarrow reads."""

from __future__ import annotations

import mmap
import os
import sys
from collections.abc import Iterable, Iterator
from math import inf
from typing import IO, Any

from cydoku._containers.columns import ArrowColumn
from cydoku._core.errors import NoPuzzles, shown_list
from cydoku._core.puzzles import Puzzles
from cydoku._files.column_choice import choose
from cydoku._files.field_names import (
    names_box,
    names_credit,
    names_description,
    names_rules,
    names_variant,
)
from cydoku._files.fields import grid_at, numbered_spans, traverse
from cydoku._files.kept_rows import KeptRows, Table, free_names
from cydoku._files.layout import FIRST_RECORDS
from cydoku._files.reader import Reader
from cydoku._files.request import ReadRequest
from cydoku._files.rule_fields import Fields, Path
from cydoku._files.rules_in_text import are_names_of_rules, has_keyword
from cydoku._parse.board_spec import BoardSpec, spec_like
from cydoku._parse.characters import decode
from cydoku._parse.grids import ParsedGrid, settle_spec

_FEW_ROWS = 512  # So many at a time become Python objects, or have rules.


def read_batches(batches: Iterable[Any], reader: Reader) -> Iterator[Puzzles]:
    """Yield the puzzles of some batches. The first rows settle the columns and the size."""
    request, done, choice, spec = reader.request, 0, None, reader.request.spec
    for batch in filter(len, batches):
        if choice is None:
            samples = _fields_of(batch[:FIRST_RECORDS])
            if (choice := choose(samples, request, spec)) is None:
                names = shown_list(batch.schema.names, 30)
                raise NoPuzzles(f"no puzzles found in the columns {names}")
            grids = (grid_at(fields, choice.puzzle, spec, request) for fields in samples)
            spec, table = settle_spec(spec, grids), Table(batch.schema.names, "")
            reader.guesses.options |= choice.options
        for puzzles in _grids_at(batch, choice.puzzle, spec, request):
            rows = batch[puzzles.first : puzzles.first + puzzles.size]
            if request.with_answers and choice.answer is not None:
                like = spec_like(puzzles, spec, is_answer=True)
                (puzzles.answers,) = _grids_at(rows, choice.answer, like, request)
            puzzles.renumber(done + 1)
            puzzles.rows = KeptRows(table, rows) if request.keeps_rows else None
            done += puzzles.size
            yield puzzles
    if not done:
        raise NoPuzzles("no puzzles found")


def python_values(column: Any) -> list[Any]:
    """Return a column's values, even times in nanoseconds and text that is not UTF-8."""
    column = getattr(column, "storage", column)
    try:
        return [*column.to_pylist()]
    except UnicodeDecodeError:
        return [raw and decode(raw) for raw in column.cast("large_binary").to_pylist()]
    except (ValueError, OverflowError):
        return [*column.cast(_with_times_as_text(column.type)).to_pylist()]


def _with_times_as_text(kind: Any) -> Any:
    """Return an Arrow type with strings in place of its dates and times."""
    import pyarrow

    if pyarrow.types.is_struct(kind):
        return pyarrow.struct([field.with_type(_with_times_as_text(field.type)) for field in kind])
    if pyarrow.types.is_list(kind) or pyarrow.types.is_large_list(kind):
        return pyarrow.large_list(_with_times_as_text(kind.value_type))
    return pyarrow.string() if pyarrow.types.is_temporal(kind) else kind


def _fields_of(batch: Any, wanted: Iterable[int] | None = None) -> list[Fields]:
    """Return each row's fields, from all columns or from those at the wanted places."""
    names = free_names(batch.schema.names)
    places = [*(range(len(names)) if wanted is None else wanted)]
    rows = zip(*(python_values(batch.column(place)) for place in places), strict=True)
    return [
        dict(traverse({names[place]: value for place, value in zip(places, row, strict=True)}))
        for row in rows
    ]


def _grids_at(batch: Any, path: Path, spec: BoardSpec, request: ReadRequest) -> Iterator[Puzzles]:
    """Yield the grids of a field in chunks of one size, each with its place as `first`."""
    names = tuple(free_names(batch.schema.names))
    place = names.index(str(path[0]))
    span = next((one for one in numbered_spans(names) if one.start == place), None)
    if span and not _could_be_cell(batch.column(place)):
        span = None
    rules = _columns_for_rules(batch, names, spec)
    column = _as_lists_of_cells(batch.columns[span]) if span else batch.column(place)
    is_alone = column is not None and len(path) == 1 and spec.side and not rules
    if is_alone and (puzzles := _plain_grids(column, spec)):
        yield puzzles
    else:
        wanted = sorted({*(range(len(names))[span] if span else [place]), *rules})
        rows = (
            fields
            for start in range(0, len(batch), _FEW_ROWS)
            for fields in _fields_of(batch[start : start + _FEW_ROWS], wanted)
        )
        yield from _in_chunks((grid_at(fields, path, spec, request) for fields in rows), spec)


def _columns_for_rules(batch: Any, names: tuple[str, ...], spec: BoardSpec) -> list[int]:
    """Return the places of the columns that may change what a grid means, or credit it."""
    places = [at for at, field in enumerate(batch.schema) if _may_hold_rules(field)]
    places += [at for at, name in enumerate(names) if _names_variants(name, batch.column(at))]
    if spec.keeps_credits:
        places += [at for at, name in enumerate(names) if names_credit(name)]
    if spec.side != 9:
        places += [at for at, name in enumerate(names) if names_box(name)]
    return places


def _in_chunks(grids: Iterable[ParsedGrid], spec: BoardSpec) -> Iterator[Puzzles]:
    """Start a new chunk at each change of size, and after a few puzzles with rules."""
    puzzles = Puzzles("", spec.geometry())
    for index, grid in enumerate(grids):
        has_other_size = bool(grid.cells) and grid.geometry != puzzles.geometry
        if has_other_size or (puzzles.rules and puzzles.size >= _FEW_ROWS):
            if puzzles.size:
                yield puzzles
            puzzles = Puzzles("", grid.geometry if grid.cells else puzzles.geometry)
            puzzles.first = index
        puzzles.add(grid)
    yield puzzles


def _plain_grids(column: Any, spec: BoardSpec) -> Puzzles | None:
    """Read a column without a Python object for each row; or return None if it is not plain.

    A record in a field has a size of its own, and its rules take far more memory than a grid.
    """
    column, fixed = getattr(column, "storage", column), spec.fixed_to(spec.geometry())
    try:
        # With no time to spare, it leaves unread whatever is not plain.
        puzzles = ArrowColumn(column, -inf, fixed).puzzles
    except TypeError:  # for a type that only Python can read
        return None
    if len(unread := puzzles.damaged()) > _FEW_ROWS:
        return None
    if not unread:
        return puzzles
    if any("{" in str(python_values(column[index : index + 1])) for index in unread):
        return None
    puzzles = ArrowColumn(column, inf, fixed).puzzles
    return None if puzzles.rules else puzzles


def _could_be_cell(column: Any) -> bool:
    """Say whether a column's first value is as short as a cell's, such as 5.0 or None."""
    return not column.type.num_fields and len(str(column[0])) < 5


def _may_hold_rules(field: Any) -> bool:
    """Say whether a column, or a field within it, is named for rules."""
    inner = [*map(field.type.field, range(field.type.num_fields))]
    has_variant = any(names_variant(one.name) for one in inner)
    return names_rules(field.name) or has_variant or any(map(_may_hold_rules, inner))


def _names_variants(name: str, column: Any) -> bool:
    """Say whether a column such as `type` or `variant` has a value such as "killer"."""
    if names_description(name):
        return has_keyword(str(python_values(column)))
    return names_variant(name) and any(map(are_names_of_rules, {*map(str, python_values(column))}))


def _as_lists_of_cells(columns: list[Any]) -> Any:
    """Join a column for each cell into one of lists, or return None if they are no cells."""
    import pyarrow

    area, count = len(columns), len(columns[0])
    cells = bytearray(area * count)
    for cell, column in enumerate(columns):
        try:
            digits = column.cast("int8").fill_null(0)
        except (ValueError, NotImplementedError):
            return None
        cells[cell::area] = digits.buffers()[1][digits.offset :][:count].to_pybytes()
    flat = pyarrow.Array.from_buffers(pyarrow.int8(), len(cells), [None, pyarrow.py_buffer(cells)])
    return pyarrow.FixedSizeListArray.from_arrays(flat, area)


def occurs_in(file: IO[bytes], magic: bytes, start: int, stop: int = sys.maxsize) -> bool:
    """Say whether some bytes start within a range of a file."""
    with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content.find(magic, start, min(stop, len(content)) + len(magic)) >= 0


def has_second_start(file: IO[bytes], magic: bytes, described: int) -> bool:
    """Say whether the footer at the end belongs to a later file, which was joined to the first.

    described: the bytes that the footer accounts for. The later file then starts within as many
    bytes as are left over. In a single file those are few, so the search is short.
    """
    return occurs_in(file, magic, 1, max(os.fstat(file.fileno()).st_size - described, 0))
