"""Batches in the containers that people have, to cells and back in kind.

No library is imported here. A container of one can only come from a caller who has.
"""

from __future__ import annotations

import sys

from cydoku._formats.strings import list_statuses, pack_fixed, pack_strings, unpack_strings
from cydoku._formats.symbols import CELLS, Entry
from cydoku._formats.values import is_array, read_value, write_value
from cydoku._outcomes import InvalidPuzzle, Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from cydoku._jobs.job import Results

_ROWS_PER_STEP = 1 << 14  # NumPy heeds Ctrl-C only between calls


class Container:
    """A list of puzzles of any kinds; the base for the other containers."""

    def __init__(self, puzzles: list[Any]) -> None:
        self.puzzles: Any = puzzles
        self.forbidden: bytearray | None = None
        self.entries: dict[int, Entry] = {}  # the puzzles that took the slow way
        self.cells: Any
        self.cells, others = pack_strings(puzzles)
        self._read_slowly(others, puzzles)

    def _read_slowly(self, indexes: list[int], puzzles: Any) -> None:
        cells = memoryview(self.cells)
        for index in indexes:
            entry = self.entries[index] = read_value(puzzles[index])
            cells[CELLS * index : CELLS * (index + 1)] = entry.cells
            if entry.forbidden:
                self.forbidden = self.forbidden or bytearray(2 * len(cells))
                self.forbidden[2 * CELLS * index : 2 * CELLS * (index + 1)] = entry.forbidden

    def grids(self, results: Results, blank: str | None = None) -> Any:
        """Grid values, each like its puzzle. `blank` overrides the puzzles' own."""
        values, status, answered = results.values, results.status, results.answered
        grids = unpack_strings(self.puzzles, values, status, answered, blank)
        for index, entry in self.entries.items():
            if answered >> status[index] & 1:
                cells = values[CELLS * index : CELLS * (index + 1)]
                grids[index] = write_value(self.puzzles[index], entry, cells, blank)
        return self._wrap(grids, None)

    def counts(self, results: Results) -> Any:
        return self._wrap(_or_none(memoryview(results.values).cast("Q").tolist(), results), int)

    def choices(self, results: Results, options: Sequence[bool | str]) -> Any:
        """Values that are indexes into `options`, of which the first stands for none."""
        chosen = _or_none([options[code] for code in results.values], results)
        return self._wrap(chosen, type(options[0]))

    def status(self, results: Results) -> Any:
        return self._wrap(list_statuses(results.status), Status)

    def _wrap(self, values: list[Any], kind: type | None) -> Any:
        """A list in this container. `kind` is the values' type, or None for the puzzles' own."""
        return values


def _or_none(values: list[Any], results: Results) -> list[Any]:
    answered = results.answered
    return [v if answered >> s & 1 else None for v, s in zip(values, results.status, strict=True)]


class Tuple(Container):
    def _wrap(self, values: list[Any], kind: type | None) -> Any:
        return tuple(values)


class Column(Container):
    """A container that is read and built through lists."""

    def __init__(self, column: Any, puzzles: list[Any]) -> None:
        super().__init__(puzzles)
        self.column = column


class PandasSeries(Column):
    def _wrap(self, values: list[Any], kind: type | None) -> Any:
        dtype = self.column.dtype
        if kind:
            dtype = {int: "Int64", bool: "boolean", str: "string", Status: object}[kind]
        elif dtype.name == "category" or dtype.kind not in "OSU":
            dtype = object
        series = sys.modules["pandas"].Series
        return series(values, index=self.column.index, dtype=dtype, name=self.column.name)


class PolarsSeries(Column):
    def _wrap(self, values: list[Any], kind: type | None) -> Any:
        polars = sys.modules["polars"]
        dtype = self.column.dtype
        if kind:
            dtype = {int: polars.UInt64, bool: bool, str: str, Status: polars.UInt8}[kind]
        elif not (dtype.is_nested() or dtype == polars.Binary):
            dtype = polars.String
        return polars.Series(self.column.name, values, dtype=dtype)


class ArrowColumn(Column):
    def _wrap(self, values: list[Any], kind: type | None) -> Any:
        arrow = sys.modules["pyarrow"]
        types = {int: "uint64", bool: "bool", str: "string", Status: "uint8"}
        array = arrow.array(values, type=types[kind] if kind else self.column.type)
        if isinstance(self.column, arrow.ChunkedArray) and isinstance(array, arrow.Array):
            return arrow.chunked_array([array])
        return array


class ListedArray(Column):
    """A NumPy array of objects, or of strings other than S81 and U81."""

    def _wrap(self, values: list[Any], kind: type | None) -> Any:
        numpy = sys.modules["numpy"]
        dtypes = {int: numpy.uint64, bool: bool, str: str, Status: numpy.uint8}
        if kind:
            nothing = "" if kind is str else 0
            return numpy.array([value or nothing for value in values], dtypes[kind])
        array = numpy.zeros(self.column.shape, self.column.dtype)
        if array.dtype == object:
            array[...] = None
        for index, value in enumerate(values):
            if value is not None:
                array[index] = value
        return array


class IntegerArray(Container):
    """Shape (N, 81) or (N, 9, 9), with no Python object for each puzzle."""

    def __init__(self, array: Any) -> None:
        self.numpy = numpy = sys.modules["numpy"]
        self.puzzles = array
        self.forbidden = None
        if array.dtype.itemsize == 1 and array.flags.c_contiguous and type(array) is numpy.ndarray:
            self.cells = array.reshape(-1).view(
                numpy.uint8
            )  # A negative value is out of range too.
            return
        cells = numpy.empty(array.shape, numpy.uint8)
        for start in range(0, len(array), _ROWS_PER_STEP):
            rows = array[start : start + _ROWS_PER_STEP]
            if hasattr(rows, "mask"):
                rows = rows.filled(10)
            cells[start : start + _ROWS_PER_STEP] = numpy.where((rows < 0) | (rows > 9), 10, rows)
        self.cells = cells.reshape(-1)

    def _view(self, buffer: bytearray, dtype: str) -> Any:
        return self.numpy.frombuffer(buffer, dtype)

    def grids(self, results: Results, blank: str | None = None) -> Any:
        grids = self._view(results.values, "uint8").reshape(self.puzzles.shape)
        if self.puzzles.dtype.itemsize == 1:
            return grids.view(self.puzzles.dtype)
        widened = self.numpy.empty(grids.shape, self.puzzles.dtype)
        for start in range(0, len(grids), _ROWS_PER_STEP):
            widened[start : start + _ROWS_PER_STEP] = grids[start : start + _ROWS_PER_STEP]
        return widened

    def counts(self, results: Results) -> Any:
        return self._view(results.values, "uint64")

    def choices(self, results: Results, options: Sequence[bool | str]) -> Any:
        return self.numpy.array(options)[self._view(results.values, "uint8")]

    def status(self, results: Results) -> Any:
        return self._view(results.status, "uint8")


class TextArray(IntegerArray):
    """Shape (N,) of S81 or U81."""

    def __init__(self, array: Any) -> None:
        self.numpy = numpy = sys.modules["numpy"]
        self.puzzles = numpy.require(array, requirements="CA")
        self.forbidden = None
        self.entries = {}
        self.cells = numpy.empty(CELLS * len(array), numpy.uint8)
        self.symbol_size = array.dtype.itemsize // CELLS
        others = pack_fixed(self.puzzles.view(numpy.uint8), self.symbol_size, self.cells)
        self._read_slowly(others, self.puzzles)

    def grids(self, results: Results, blank: str | None = None) -> Any:
        numpy, symbol = self.numpy, f"u{self.symbol_size}"
        cells = self._view(results.values, "uint8").reshape(-1, CELLS)
        has_value = (results.answered >> self.status(results) & 1).astype(bool)
        texts = numpy.empty(cells.shape, symbol)
        for start in range(0, len(cells), _ROWS_PER_STEP):
            rows = slice(start, start + _ROWS_PER_STEP)
            texts[rows] = cells[rows] + ord("0")
            if blank != "0" and not cells[rows][has_value[rows]].all():
                given = self.puzzles[rows].view(symbol).reshape(-1, CELLS)
                dotted = (given == ord(".")).any(1) | ~(given == ord("0")).any(1)
                texts[rows][(cells[rows] == 0) & dotted[:, numpy.newaxis]] = ord(".")
            texts[rows][~has_value[rows]] = 0
        return texts.view(self.puzzles.dtype).reshape(-1)


def open_container(puzzles: Any) -> Container:
    library, kind = type(puzzles).__module__.partition(".")[0], type(puzzles).__name__
    if is_array(puzzles):
        return _open_array(puzzles)
    if isinstance(puzzles, (str, bytes, bytearray, dict)) or kind in ("DataFrame", "Table"):
        raise TypeError(f"expected a batch of puzzles, such as a list or one column, not a {kind}")
    if library == "pandas" and kind == "Series":
        return PandasSeries(puzzles, puzzles.tolist())
    if library == "polars" and kind == "Series":
        return PolarsSeries(puzzles, puzzles.to_list())
    if library == "pyarrow" and hasattr(puzzles, "type"):
        return ArrowColumn(puzzles, puzzles.to_pylist())
    return (Tuple if isinstance(puzzles, tuple) else Container)(list(puzzles))


def _open_array(array: Any) -> Container:
    kind, shape = array.dtype.kind, array.shape
    if kind in "iu" and shape[1:] in [(CELLS,), (9, 9)]:
        return IntegerArray(array)
    if array.ndim == 1 and array.dtype in ("S81", "U81") and not hasattr(array, "mask"):
        return TextArray(array)
    if array.ndim and (kind in "OSUT" or shape == (0,)):
        return ListedArray(array, array.tolist())
    if kind in "iu":
        raise InvalidPuzzle(f"expected an array of shape (N, 81) or (N, 9, 9), not {shape}")
    raise InvalidPuzzle(f"expected an array of integers or strings, not of {array.dtype}")
