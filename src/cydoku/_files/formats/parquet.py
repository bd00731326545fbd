"""Parquet. What is written has the columns of `--format csv`, or those of `--keep`."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import cache, partial
from typing import IO, Any

from cydoku._containers.convert import as_strings, export_values, export_words, write_values
from cydoku._core.errors import SudokuError
from cydoku._core.kinds import Count, Grid, Steps
from cydoku._core.puzzles import Puzzles
from cydoku._core.record_json import members_beside, record_of
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS
from cydoku._files.arrow_batches import has_second_start, read_batches
from cydoku._files.byte_source import Source, refuse_absurd
from cydoku._files.cursor import LONGEST_RECORD, RecordTooLong
from cydoku._files.keep.as_values import (
    names_of,
    options_as_columns,
    repeats_statuses,
    require_same,
    values_under,
)
from cydoku._files.kept_rows import JSON, free_names
from cydoku._files.libraries import joined_files, reporting_damage, require
from cydoku._files.output_spec import OutputSpec
from cydoku._files.reader import Reader
from cydoku._format.encoder import Encoder

BATCH_BYTES = 1 << 25  # at most, if a dictionary's longest string were in each row
ROWS_PER_GROUP = 1 << 17
BYTES_PER_GROUP = 1 << 26


def read_parquet(source: Source, reader: Reader) -> Iterator[Puzzles]:
    """Read a Parquet file, a few rows at a time."""
    reader.guesses.containers.append("Parquet")
    with source.as_path() as path, open(path, "rb") as file, reporting_damage("Parquet"):
        yield from read_batches(_batches_of(source, file, reader.chunk_size), reader)


def _batches_of(source: Source, file: IO[bytes], chunk_size: int) -> Iterator[Any]:
    parquet = require("pyarrow.parquet", "a Parquet file")
    options = {"buffer_size": 1 << 20, "pre_buffer": False, "page_checksum_verification": True}
    table = parquet.ParquetFile(file, **options)
    groups = map(table.metadata.row_group, range(table.num_row_groups))
    chunks = (group.column(at) for group in groups for at in range(group.num_columns))
    described = table.metadata.serialized_size + sum(one.total_compressed_size for one in chunks)
    if has_second_start(file, b"PAR1\x15", described):  # 0x15 opens the first page's header.
        raise joined_files("Parquet")
    for number in range(table.num_row_groups):
        size = min(chunk_size, BATCH_BYTES // _longest_entry(parquet, file, table, number))
        yield from table.iter_batches(size, [number], use_threads=False)
        source.note_share((number + 1) / table.num_row_groups)


def _longest_entry(parquet: Any, file: IO[bytes], table: Any, number: int) -> int:
    """Return the length of the longest string in a row group's dictionaries.

    Raises ReadingFault if any part of the group would unpack to an absurd size.
    """
    group, longest = table.metadata.row_group(number), 1
    for column in map(group.column, range(group.num_columns)):
        refuse_absurd(column.total_uncompressed_size, column.total_compressed_size)
        name = column.path_in_schema
        if _may_repeat_long_strings(column) and table.schema_arrow.names.count(name) == 1:
            coded = parquet.ParquetFile(file, metadata=table.metadata, read_dictionary=[name])
            first = next(coded.iter_batches(1, [number], [name]), None)
            if not first or (entries := getattr(first.column(0), "dictionary", None)) is None:
                continue
            compute = require("pyarrow.compute", "a Parquet file")
            longest = max(longest, compute.max(compute.binary_length(entries)).as_py() or 0)
    if longest > LONGEST_RECORD:
        raise RecordTooLong("field")
    if longest > 4096:
        refuse_absurd(longest * group.num_rows, group.total_byte_size)
    return longest


def _may_repeat_long_strings(column: Any) -> bool:
    """Say whether few bytes stand for many rows, so that a few long strings could fill memory."""
    if column.physical_type != "BYTE_ARRAY" or "DELTA" in "".join(column.encodings):
        return False
    size, usual = column.total_uncompressed_size, 32 * column.num_values
    return bool(column.has_dictionary_page) and (size < usual or size > LONGEST_RECORD > usual)


class ParquetEncoder(Encoder):
    """Gathers record batches, and writes them a row group at a time."""

    def __init__(self, output: OutputSpec) -> None:
        self._has_status = True
        self._options = options_as_columns(output.spec)
        self._parquet = require("pyarrow.parquet", "writing Parquet")
        self._arrow = require("pyarrow", "writing Parquet")
        self._column, self._keeps_rows = output.column, output.keeps_rows
        self._brief_fields: Any = None  # of a step, cached; made when the first steps come
        self._sink = io.BytesIO()
        self._writer: Any = None
        self._schema: Any = None
        self._names: list[str] = []  # of the kept columns
        self._batches: list[Any] = []
        self._fullness = 0.0  # of the row group that they are to make

    def encode(self, puzzles: Puzzles, results: Results | None) -> bytes:
        try:
            batch = self._own(puzzles, results) if puzzles.rows is None else self._kept(puzzles)
            if results is not None:
                batch = self._with_results(batch, puzzles, results)
            self._schema = self._schema or batch.schema
            require_same(self._schema.names, tuple(batch.schema.names), puzzles)
            self._batches.append(
                batch if batch.schema == self._schema else batch.cast(self._schema)
            )
        except (self._arrow.ArrowException, OverflowError) as error:
            raise SudokuError(
                f"{puzzles.name}: a column's type is not the same throughout: {error}"
            ) from None
        self._fullness += max(len(batch) / ROWS_PER_GROUP, batch.nbytes / BYTES_PER_GROUP)
        return self._flush() if self._fullness >= 1 else b""

    def finish(self) -> Iterator[bytes]:
        yield self._flush()
        self._writer.close()
        yield self._sink.getvalue()

    def what_replacing_loses(self, start: bytes) -> str:
        return "" if self._keeps_rows else "without --keep, its columns would be lost"

    def _with_results(self, batch: Any, puzzles: Puzzles, results: Results) -> Any:
        """Add the values, any limit and the statuses; and to kept rows, the call's options."""
        arrow, wanted = self._arrow, [self._column, "limit", "status"]
        values, limit, status = free_names(wanted, batch.schema.names)
        batch = batch.append_column(values, column := self._values(puzzles, results))
        if isinstance(kind := results.kind, Count):  # A number has no plus sign.
            reachable = kind.limit if kind.limit and kind.limit < 10**38 else None
            limits = arrow.repeat(arrow.scalar(reachable, column.type), len(batch))
            batch = batch.append_column(limit, limits)
        if self._schema is None and puzzles.rows is not None:
            self._has_status = not repeats_statuses(puzzles, results)
        if self._has_status:
            words = arrow.array(export_words(results.status, STATUS_WORDS))
            batch = batch.append_column(status, words)
        if puzzles.rows is not None:
            names = free_names(self._options, batch.schema.names)
            for name, text in zip(names, self._options.values(), strict=True):
                batch = batch.append_column(name, arrow.repeat(text, len(batch)))
        return batch

    def _own(self, puzzles: Puzzles, results: Results | None) -> Any:
        """Return the columns `line` and `puzzle`."""
        arrow = self._arrow
        grids = [text if type(text) is str else None for text in as_strings(_bare(puzzles))]
        texts = _as_records(grids, puzzles, results)
        columns = [arrow.array(puzzles.lines(), "int64"), arrow.array(texts, "string")]
        return arrow.record_batch(columns, ["line", "puzzle"])

    def _kept(self, puzzles: Puzzles) -> Any:
        """Return the input's own rows as a record batch."""
        rows, arrow = puzzles.rows, self._arrow
        if not isinstance(rows.items, list):
            return rows.items
        self._names = self._names or names_of(rows)
        columns = [*zip(*values_under(self._names, puzzles), strict=True)] or [()] * len(
            self._names
        )
        kind = None if rows.table.delimiter in ("", JSON) else "string"
        arrays = [arrow.array(column, kind) for column in columns]
        return arrow.record_batch(
            [array.cast("string") if array.type == "null" else array for array in arrays],
            free_names(self._names),
        )

    def _values(self, puzzles: Puzzles, results: Results) -> Any:
        if isinstance(kind := results.kind, Count) and (kind.limit is None or kind.limit >> 64):
            results.widen()  # The column's type is fixed before the largest count is known.
        if isinstance(kind, Steps):
            return self._brief_steps(results) if kind.is_brief else self._full_steps(results)
        if isinstance(kind, Grid):
            grids = write_values(None, _bare(puzzles), results)
            grids = _as_records(grids, puzzles, results) if kind.is_puzzle else grids
            return self._arrow.array(grids, "string")
        return self._arrow.array(export_values(results))

    def _brief_steps(self, results: Results) -> Any:
        """Return each puzzle's steps as a list of structs."""
        from cydoku._explain.brief import CachedFormatter, as_fields

        arrow = self._arrow
        self._brief_fields = self._brief_fields or CachedFormatter(as_fields)
        places = arrow.list_(arrow.struct(dict.fromkeys(["row", "column", "digit"], "int8")))
        fields = {"technique": "string", "difficulty": "float64"}
        step = arrow.struct(fields | {"placements": places, "eliminations": places})
        steps = [
            None if one is None else [*map(self._brief_fields, one)]
            for one in results.objects or []
        ]
        return arrow.array(steps, arrow.list_(step))

    def _full_steps(self, results: Results) -> Any:
        """Return each puzzle's steps as JSON, since chains nest to any depth."""
        from cydoku._explain.step_text import step_formatter

        texts = step_formatter("jsonl")(results)
        return self._arrow.array(
            [next(texts) if has else None for has in results.present], "string"
        )

    def _flush(self) -> bytes:
        """Write the gathered batches as a row group, and return its bytes."""
        schema = self._schema or self._arrow.schema([])
        if self._writer is None:
            # Grids all differ, so a dictionary of them is work for nothing.
            coded = [name for name in schema.names if not name.startswith(("puzzle", self._column))]
            self._writer = self._parquet.ParquetWriter(self._sink, schema, use_dictionary=coded)
        if self._batches:
            self._writer.write_table(self._arrow.Table.from_batches(self._batches))
        self._batches, self._fullness = [], 0
        written = self._sink.getvalue()
        self._sink.seek(0)
        self._sink.truncate()
        return written


def _bare(puzzles: Puzzles) -> Puzzles:
    """Return a view of the grids without their rules."""
    grids = puzzles.part(0, puzzles.size)
    grids.rules = None
    return grids


def _as_records(grids: list[Any], puzzles: Puzzles, results: Results | None) -> list[Any]:
    """Give each grid its puzzle's rules and boxes, where it needs any to read back the same."""
    if not puzzles.rules and not puzzles.geometry.has_unusual_boxes:
        return grids
    members = cache(partial(members_beside, puzzles.geometry))
    present, records = results.present if results else bytes(puzzles.size), []
    for index, grid in enumerate(grids):
        rules = puzzles.rules_of(index)
        if grid and rules and rules.unread_rules and not present[index]:
            # Written as a record, a refused puzzle would lose the signs of its unread rules.
            records.append(rules.unread_rules.source)
        else:
            records.append(grid and record_of(grid, members(rules)))
    return records
