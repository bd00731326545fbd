"""The rows of a Parquet or Arrow file, kept for `--keep`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._io.containers.columns import ArrowColumn
from cydoku._io.form import form_like
from cydoku._io.header import Columns


class ArrowRows:
    def __init__(self, batch: Any, columns: Columns) -> None:
        self.batch = batch
        self.columns = columns
        self.names: list[str] = batch.schema.names

    def part(self, start: int, stop: int) -> ArrowRows:
        return ArrowRows(self.batch[start:stop], self.columns)

    def take(self, indexes: Sequence[int]) -> ArrowRows:
        return ArrowRows(_take(self.batch, indexes), self.columns)

    def fields(self) -> list[list[Any]]:
        return list(
            map(list, zip(*(column.to_pylist() for column in self.batch.columns), strict=True))
        )

    def rewritten(self, puzzles: Puzzles, grids: Results, answers: Results) -> ArrowRows:
        import pyarrow

        arrays, span = self.batch.columns, self.columns.span
        for first, results in (self.columns.puzzle, grids), (self.columns.answer, answers):
            count = len(results)
            choices = [index + count * has for index, has in enumerate(results.present)]
            for index in range(first, first + span) if first >= 0 else ():
                old = arrays[index]
                if span == 1:
                    new = ArrowColumn(old, float("inf"), form_like(puzzles)).grids(results)
                else:
                    new = pyarrow.array(results.values[index - first :: span], pyarrow.uint8())
                arrays[index] = _take(pyarrow.concat_arrays([old, new.cast(old.type)]), choices)
        return ArrowRows(pyarrow.record_batch(arrays, schema=self.batch.schema), self.columns)


def _take(rows: Any, indexes: Sequence[int]) -> Any:
    import pyarrow

    try:
        return rows.take(pyarrow.array(indexes, pyarrow.int64()))
    except NotImplementedError:  # for string views
        join = pyarrow.concat_arrays if isinstance(rows, pyarrow.Array) else pyarrow.concat_batches
        return join([rows[:0], *(rows[index : index + 1] for index in indexes)])
