"""NumPy's .npy, read and written without NumPy."""

from __future__ import annotations

import array
import ast
import math
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import IO

from cydoku._core.errors import NoPuzzles, SudokuError, UnreadableInput
from cydoku._core.kinds import Count, Kind, Rating, Word
from cydoku._core.puzzles import Puzzles, all_damaged, view
from cydoku._core.results import Results
from cydoku._io.binary.extras import reporting_damage
from cydoku._io.containers.integers import narrow_all
from cydoku._io.form import Form, geometry_of
from cydoku._io.problems import FLOAT_CELLS
from cydoku._io.reader import Reader
from cydoku._io.rows import LineRows
from cydoku._io.source import LONGEST_RECORD, Pieces, Source
from cydoku._io.symbols import as_strings
from cydoku._io.values import read_values, settle_form

MAGIC = b"\x93NUMPY"
HEADER_SIZE = 128  # as written; it leaves room for any number of rows
BYTES_PER_READ = 1 << 23
_NATIVE = "<" if sys.byteorder == "little" else ">"


def read(reader: Reader, source: Source, pieces: Pieces) -> Iterator[Puzzles]:
    if reader.request.column is not None:
        raise UnreadableInput("a .npy file has no columns")
    with source.seekable(pieces) as file:
        with reporting_damage(".npy"):
            length = int.from_bytes(file.read(2 if file.read(8)[6] == 1 else 4), "little")
            header = ast.literal_eval(file.read(min(length, 1 << 14)).decode())
            dtype, shape = str(header["descr"]), tuple(map(int, header["shape"]))
            is_fortran = header["fortran_order"] and len(shape) > 1
        count, size, convert = _plan(dtype, shape, reader.request.form)
        start, step = file.tell(), max(min(reader.chunk_size, BYTES_PER_READ // size), 1)
        for first in range(0, count, step):
            wanted = min(step, count - first)
            if is_fortran and dtype[1] in "iu":
                data = _gather(
                    file, start, shape, count, int(dtype[2]), range(first, first + wanted)
                )
            else:
                data = file.read(size * wanted)
            if puzzles := convert(data[: len(data) // size * size]):
                puzzles.renumber(first + 1)
                if reader.request.with_answers:
                    puzzles.answers = all_damaged(puzzles.size, puzzles.geometry)
                if reader.request.keeps_rows:
                    lines = [text.encode() for text in as_strings(puzzles)]
                    puzzles.rows = LineRows(lines, ",", b"puzzle")
                source.note_share((first + wanted) / count)
                yield puzzles
            if len(data) < size * wanted:
                raise UnreadableInput("the .npy file is cut off")
    if count <= 0:
        raise NoPuzzles("no puzzles found")


def _plan(
    dtype: str, shape: tuple[int, ...], form: Form
) -> tuple[int, int, Callable[[bytes], Puzzles | None]]:
    """The number of puzzles, the bytes of one, and how to read some."""
    integer, text = (
        re.fullmatch(r"([<>|])([iu])([1248])", dtype),
        re.fullmatch(r"([<>|])([SU])(\d+)", dtype),
    )
    # One board alone may lack the batch's axis; a square array is one, if it can be.
    geometry = geometry_of(shape, form) or geometry_of(shape[1:], form)
    if integer and geometry:
        width = int(integer[3])

        def from_integers(data: bytes) -> Puzzles | None:
            numbers = array.array({1: "B", 2: "H", 4: "I", 8: "Q"}[width], data)
            if integer[1] not in ("|", _NATIVE):
                numbers.byteswap()
            narrow_all(numbers, "i" if integer[2] == "i" else "I", cells := bytearray(len(numbers)))
            return view(cells, geometry=geometry) if cells else None

        return math.prod(shape) // geometry.area, geometry.area * width, from_integers
    if text and shape[1:] in [(), (1,)] and 0 < int(text[3]) <= LONGEST_RECORD:
        length, encoding = (
            int(text[3]),
            {"|": "latin-1", "<": "utf-32-le", ">": "utf-32-be"}[text[1]],
        )

        def from_strings(data: bytes) -> Puzzles | None:
            nonlocal form
            joined = data.decode(encoding, "replace")
            texts = [joined[at : at + length].rstrip("\0") for at in range(0, len(joined), length)]
            form = settle_form(texts, form)
            return read_values(texts, math.inf, form) if texts else None

        return math.prod(shape), length * (4 if text[2] == "U" else 1), from_strings
    cure = f": {FLOAT_CELLS}" if dtype[1:2] == "f" else ""
    raise UnreadableInput(
        f"expected integers of shape (N, 81) or (N, 9, 9), or strings; not {dtype} {shape}{cure}"
    )


def _gather(
    file: IO[bytes], start: int, shape: tuple[int, ...], count: int, width: int, puzzles: range
) -> bytes:
    """In Fortran's order, each cell of all puzzles comes before the next."""
    area, side = math.prod(shape) // count, shape[-1]
    data = bytearray(area * width * len(puzzles))
    for cell in range(area):
        stored = cell if side == area else cell % side * side + cell // side
        file.seek(start + width * (count * stored + puzzles.start))
        if len(column := file.read(width * len(puzzles))) < width * len(puzzles):
            return b""
        for byte in range(width):
            data[width * cell + byte :: area * width] = column[byte::width]
    return bytes(data)


class NpyEncoder:
    """The values as `solve_many` and the others give them for a `uint8` array of shape (N, 81)."""

    def __init__(self, is_limit_chosen: bool) -> None:
        self._is_limit_chosen = is_limit_chosen
        self._count = 0
        self._kind: Kind | None = None

    def encode(self, puzzles: Puzzles, results: Results) -> bytes | bytearray:
        if isinstance(results.kind, Count):
            self._require_exact(puzzles, results.kind, results.values)
        if self._kind and self._kind.width != results.kind.width:
            raise SudokuError(f"{puzzles.name}: a .npy file holds boards of one size")
        start, self._kind = b"" if self._kind else bytes(HEADER_SIZE), results.kind
        self._count += len(results)
        if isinstance(kind := results.kind, Word) and kind.element is str:
            length = max(map(len, kind.words))
            words = [word.ljust(length, "\0").encode("utf-32-le") for word in kind.words]
            return start + b"".join([words[index] for index in results.values])
        return start + results.values

    def _require_exact(self, puzzles: Puzzles, kind: Count, values: bytearray) -> None:
        if kind.width > 8:
            raise SudokuError(
                "a count needs more than the 64 bits of a .npy file; write text or Parquet"
            )
        if not self._is_limit_chosen and kind.limit in (counts := kind.decode(values)):
            raise SudokuError(
                f"{puzzles.place(counts.index(kind.limit))}: the count has reached the limit of"
                f" {kind.limit}, which a .npy file cannot show; give --limit, or write Parquet"
            )

    def finish(self) -> Iterable[bytes]:
        return ()

    def header(self) -> bytes:
        dtype, shape = "|u1", f"{self._count}, {self._kind.width if self._kind else 81}"
        if isinstance(kind := self._kind, Word):
            dtype = f"<U{max(map(len, kind.words))}" if kind.element is str else "|b1"
        elif isinstance(kind, (Count, Rating)):
            dtype = f"{_NATIVE}{'u' if isinstance(kind, Count) else 'f'}8"
        if isinstance(kind, (Count, Rating, Word)):
            shape = f"{self._count},"
        header = f"{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({shape})}}".encode()
        size = HEADER_SIZE - len(MAGIC) - 4
        return MAGIC + b"\1\0" + size.to_bytes(2, "little") + header.ljust(size - 1) + b"\n"
