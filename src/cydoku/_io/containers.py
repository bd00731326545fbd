"""Batches in the containers that people have, to puzzles and back in kind.

No library is imported here. A container of one can only come from a caller who has.
"""

from __future__ import annotations

import sys

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.kinds import Grid, Word
from cydoku._core.puzzles import view
from cydoku._core.status import Batch, Status
from cydoku._io.values import is_array, list_statuses, read_values, write_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cydoku._core.results import Results

_ROWS_PER_STEP = 1 << 14  # NumPy heeds Ctrl-C only between calls


class Container:
    """A list or a tuple of puzzles of any kinds; the base for the other containers."""

    def __init__(self, batch: Any, values: list[Any], deadline: float) -> None:
        self.batch = batch
        self.values = values
        self.puzzles = read_values(values, deadline)

    def wrap(self, results: Results) -> Batch:
        kind = results.kind
        if isinstance(kind, Grid):
            values = self._build(write_values(self.values, self.puzzles, results), None)
        else:
            pairs = zip(kind.decode(results.values), results.present, strict=True)
            values = self._build([value if has else None for value, has in pairs], kind.element)
        return Batch(values, self._build(list_statuses(results), Status))

    def _build(self, values: list[Any], kind: type | None) -> Any:
        """A list in this container. `kind` is the values' type, or None for the puzzles' own."""
        return tuple(values) if isinstance(self.batch, tuple) else values


class PandasSeries(Container):
    def _build(self, values: list[Any], kind: type | None) -> Any:
        dtype = self.batch.dtype
        if kind:
            dtype = {int: "Int64", bool: "boolean", str: "string", Status: object}[kind]
        elif dtype.name == "category" or dtype.kind not in "OSU":
            dtype = object
        series = sys.modules["pandas"].Series
        return series(values, index=self.batch.index, dtype=dtype, name=self.batch.name)


class PolarsSeries(Container):
    def _build(self, values: list[Any], kind: type | None) -> Any:
        polars = sys.modules["polars"]
        dtype = self.batch.dtype
        if kind:
            dtype = {int: polars.UInt64, bool: bool, str: str, Status: polars.UInt8}[kind]
        elif not (dtype.is_nested() or dtype == polars.Binary):
            dtype = polars.String
        return polars.Series(self.batch.name, values, dtype=dtype)


class ArrowColumn(Container):
    def _build(self, values: list[Any], kind: type | None) -> Any:
        arrow = sys.modules["pyarrow"]
        types = {int: "uint64", bool: "bool", str: "string", Status: "uint8"}
        array = arrow.array(values, type=types[kind] if kind else self.batch.type)
        if isinstance(self.batch, arrow.ChunkedArray) and isinstance(array, arrow.Array):
            return arrow.chunked_array([array])
        return array


class Array(Container):
    """A NumPy array of objects, or of strings other than S81 and U81."""

    def wrap(self, results: Results) -> Batch:
        numpy, kind = sys.modules["numpy"], results.kind
        if isinstance(kind, Grid):
            values = self._grids(numpy, results)
        else:
            values = numpy.frombuffer(results.values, f"u{kind.width}")
            values = numpy.array(kind.meanings)[values] if isinstance(kind, Word) else values
        return Batch(values, numpy.frombuffer(results.status, "uint8"))

    def _grids(self, numpy: Any, results: Results) -> Any:
        array = numpy.zeros(self.batch.shape, self.batch.dtype)
        if array.dtype == object:
            array[...] = None
        for index, value in enumerate(write_values(self.values, self.puzzles, results)):
            if value is not None:
                array[index] = value
        return array


class IntegerArray(Array):
    """Shape (N, 81) or (N, 9, 9), with no Python object for each puzzle."""

    def __init__(self, array: Any) -> None:
        numpy, self.batch = sys.modules["numpy"], array
        cells = array  # As a byte, a negative value is out of range too.
        if array.itemsize > 1 or not array.flags.c_contiguous or type(array) is not numpy.ndarray:
            cells = numpy.empty(array.shape, numpy.uint8)
            for start in range(0, len(array), _ROWS_PER_STEP):
                rows = numpy.ma.filled(array[start : start + _ROWS_PER_STEP], 10)
                cells[start : start + _ROWS_PER_STEP] = numpy.where(
                    (rows < 0) | (rows > 9), 10, rows
                )
        self.puzzles = view(cells)

    def _grids(self, numpy: Any, results: Results) -> Any:
        grids = numpy.frombuffer(results.values, "uint8").reshape(self.batch.shape)
        if self.batch.itemsize == 1:
            return grids.view(self.batch.dtype)
        widened = numpy.empty(grids.shape, self.batch.dtype)
        for start in range(0, len(grids), _ROWS_PER_STEP):
            widened[start : start + _ROWS_PER_STEP] = grids[start : start + _ROWS_PER_STEP]
        return widened


class TextArray(Array):
    """Shape (N,) of S81 or U81."""

    def __init__(self, array: Any, deadline: float) -> None:
        from cydoku._io.text_arrays import read_texts

        self.batch = sys.modules["numpy"].require(array, requirements="CA")
        self.puzzles = read_texts(self.batch, deadline)

    def _grids(self, numpy: Any, results: Results) -> Any:
        from cydoku._io.text_arrays import write_texts

        write_texts(texts := numpy.zeros(len(self.batch), self.batch.dtype), self.puzzles, results)
        return texts


def open_container(batch: Any, deadline: float) -> Container:
    library, kind = type(batch).__module__.partition(".")[0], type(batch).__name__
    if is_array(batch):
        return _open_array(batch, deadline)
    if isinstance(batch, (str, bytes, bytearray, dict)) or kind in ("DataFrame", "Table"):
        raise TypeError(f"expected a batch of puzzles, such as a list or one column, not a {kind}")
    if library == "pandas" and kind == "Series":
        return PandasSeries(batch, batch.tolist(), deadline)
    if library == "polars" and kind == "Series":
        return PolarsSeries(batch, batch.to_list(), deadline)
    if library == "pyarrow" and hasattr(batch, "type"):
        return ArrowColumn(batch, batch.to_pylist(), deadline)
    return Container(batch, list(batch), deadline)


def _open_array(array: Any, deadline: float) -> Container:
    kind, shape = array.dtype.kind, array.shape
    if kind in "iu" and shape[1:] in [(81,), (9, 9)]:
        return IntegerArray(array)
    if array.ndim == 1 and array.dtype in ("S81", "U81") and not hasattr(array, "mask"):
        return TextArray(array, deadline)
    if array.ndim and (kind in "OSUT" or shape == (0,)):
        return Array(array, array.tolist(), deadline)
    if kind in "iu":
        raise InvalidPuzzle(f"expected an array of shape (N, 81) or (N, 9, 9), not {shape}")
    raise InvalidPuzzle(f"expected an array of integers or strings, not of {array.dtype}")
