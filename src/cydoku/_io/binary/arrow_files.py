"""Parquet, and Arrow's own file and stream formats, a few rows at a time."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import IO, Any

from cydoku._core.errors import NoPuzzles, UnreadableInput
from cydoku._core.geometry import STANDARD
from cydoku._core.puzzles import Puzzles, all_damaged
from cydoku._io.binary.arrow_rows import ArrowRows
from cydoku._io.binary.extras import reporting_damage, require
from cydoku._io.containers.columns import ArrowColumn
from cydoku._io.form import Form
from cydoku._io.header import Columns, found_columns, named_columns, no_such_column
from cydoku._io.reader import Reader
from cydoku._io.request import Request
from cydoku._io.source import LONGEST_RECORD, Pieces, RecordTooLong, Source, refuse_absurd
from cydoku._io.values import read_value

SAMPLE_ROWS = 20
BATCH_BYTES = 1 << 25  # at most, if a dictionary's longest string were in each row


def read(reader: Reader, source: Source, pieces: Pieces) -> Iterator[Puzzles]:
    request, done = reader.request, 0
    with source.seekable(pieces) as file:
        magic = file.read(4)
        file.seek(0)
        kind = "Parquet" if magic == b"PAR1" else "Arrow"
        with reporting_damage(kind):
            batches = (_parquet if kind == "Parquet" else _ipc)(reader, source, file)
            columns = None
            for batch in filter(len, batches):
                request = request if columns else _with_size(batch, request)
                columns = columns or _choose_columns(batch, request)
                puzzles = _grids_at(batch, columns, columns.puzzle, request.form)
                if request.with_answers:
                    answers = _grids_at(batch, columns, columns.answer, request.form.for_answers())
                    if not request.only_answers:
                        puzzles.answers = answers
                    elif columns.answer >= 0:
                        puzzles = answers
                puzzles.renumber(done + 1)
                puzzles.rows = ArrowRows(batch, columns) if request.keeps_rows else None
                done += puzzles.size
                yield puzzles
    if not done:
        raise NoPuzzles("no puzzles found")


def _parquet(reader: Reader, source: Source, file: IO[bytes]) -> Iterator[Any]:
    parquet = require("pyarrow.parquet", "a Parquet file")
    options = {"buffer_size": 1 << 20, "pre_buffer": False, "page_checksum_verification": True}
    table = parquet.ParquetFile(file, **options)
    for number in range(table.num_row_groups):
        size = min(reader.chunk_size, BATCH_BYTES // _longest_entry(parquet, file, table, number))
        yield from table.iter_batches(size, [number], use_threads=False)
        source.note_share((number + 1) / table.num_row_groups)


def _longest_entry(parquet: Any, file: IO[bytes], table: Any, number: int) -> int:
    """Of a row group's dictionaries; and is any part of it absurdly large?"""
    group, longest = table.metadata.row_group(number), 1
    for column in map(group.column, range(group.num_columns)):
        refuse_absurd(column.total_uncompressed_size, column.total_compressed_size)
        name, size = column.path_in_schema, column.total_uncompressed_size
        # Only where few bytes stand for many rows can a few long strings fill the memory.
        if (
            column.physical_type == "BYTE_ARRAY"
            and name in table.schema_arrow.names
            and (size < 32 * column.num_values or size > LONGEST_RECORD > 32 * column.num_values)
        ):
            coded = parquet.ParquetFile(file, metadata=table.metadata, read_dictionary=[name])
            entries = next(coded.iter_batches(1, [number], [name])).column(0).dictionary
            compute = require("pyarrow.compute", "a Parquet file")
            longest = max(longest, compute.max(compute.binary_length(entries)).as_py() or 0)
    if longest > LONGEST_RECORD:
        raise RecordTooLong("field")
    if longest > 4096:
        refuse_absurd(longest * group.num_rows, group.total_byte_size)
    return longest


def _ipc(reader: Reader, source: Source, file: IO[bytes]) -> Iterator[Any]:
    ipc = require("pyarrow.ipc", "an Arrow file")
    is_stream = file.read(6) != b"ARROW1"
    file.seek(0)
    table = (ipc.open_stream if is_stream else ipc.open_file)(file)
    for batch in table if is_stream else map(table.get_batch, range(table.num_record_batches)):
        batch.validate(full=True)  # Its offsets come straight from the file.
        source.bytes_read = file.tell()
        for start in range(0, len(batch), reader.chunk_size):
            yield batch.slice(start, reader.chunk_size)


def _with_size(batch: Any, request: Request) -> Request:
    """The largest that the first rows show, since an id can look like a 4x4; but 9x9 if any is."""
    forms = []
    for column in batch.slice(0, SAMPLE_ROWS).columns if len(batch.columns) < 81 else ():
        values = [value for value in column.to_pylist() if isinstance(value, (str, bytes, list))]
        found = [read_value(value, 1, request.form) for value in values]
        forms += [one.geometry for one in found if one.geometry.side != 9 or not one.problem(0)]
    request = copy(request)
    is_standard = STANDARD in forms or not forms
    geometry = STANDARD if is_standard else max(forms, key=lambda one: one.side)
    request.form = request.form.on(request.form.geometry or geometry)
    return request


def _choose_columns(batch: Any, request: Request) -> Columns:
    def spell(value: object) -> str:
        return value.decode(errors="replace") if isinstance(value, bytes) else str(value)

    names = batch.schema.names
    sample = [column.to_pylist() for column in batch.slice(0, SAMPLE_ROWS).columns]
    rows = [list(map(spell, row)) for row in zip(*sample, strict=True)]
    columns = named_columns(names, rows, request) or found_columns(names, rows, request)
    if columns is None and request.column is None and len(names) == 81:
        columns = Columns(names, 0, span=81)
    if columns is None and request.column is None:
        raise NoPuzzles(f"no puzzles found in the columns {', '.join(map(repr, names[:30]))}")
    if columns is None:
        raise no_such_column(request.column, names)
    return columns


def _grids_at(batch: Any, columns: Columns, index: int, form: Form) -> Puzzles:
    assert form.geometry
    if index < 0:
        return all_damaged(len(batch), form.geometry)
    column = batch.column(index)
    if columns.span > 1:
        arrow = require("pyarrow", "a Parquet file")
        cells = bytearray(81 * len(batch))
        for cell in range(81):
            digits = batch.column(index + cell).cast("int8").fill_null(0)
            cells[cell::81] = digits.buffers()[1][digits.offset :][: len(batch)].to_pybytes()
        flat = arrow.Array.from_buffers(arrow.int8(), len(cells), [None, arrow.py_buffer(cells)])
        column = arrow.FixedSizeListArray.from_arrays(flat, 81)
    try:
        return ArrowColumn(column, float("inf"), form).puzzles
    except (TypeError, ValueError) as error:
        raise UnreadableInput(f"in the column {columns.names[index]!r}, {error}") from None
