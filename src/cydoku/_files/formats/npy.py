"""NumPy's .npy. Reading it takes NumPy, and writing it does not."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from math import inf
from typing import Any

from cydoku._containers.arrays import open_array
from cydoku._containers.convert import as_strings
from cydoku._core.errors import InvalidPuzzle, NoPuzzles, ReadingFault, SudokuError
from cydoku._core.kinds import Count, Kind, Rating, Word
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._files.byte_source import Source
from cydoku._files.kept_rows import KeptRows, Table
from cydoku._files.libraries import joined_files, reporting_damage, require
from cydoku._files.output_spec import OutputSpec
from cydoku._files.reader import Reader
from cydoku._format.encoder import Encoder
from cydoku._parse.board_spec import BoardSpec, geometry_of, spec_like
from cydoku._parse.lists import is_board

BYTES_PER_READ = 1 << 23
MAGIC = b"\x93NUMPY"
HEADER_SIZE = 128  # It leaves room for any number of rows.
_OUR_GRIDS = rb"'descr': '\|u1', 'fortran_order': False, 'shape': \(\d+, \d+\)"


def read_npy(source: Source, reader: Reader) -> Iterator[Puzzles]:
    """Read an array of boards or of strings, or a single board."""
    request = reader.request
    reader.guesses.containers.append("npy")
    if request.column is not None:
        raise ReadingFault("a .npy file has no columns")
    if b"'|O'" in source.start():
        raise ReadingFault("the array holds Python objects, which are unsafe to load; save strings")
    numpy, spec = require("numpy", "a .npy file"), request.spec
    with source.as_path() as path:

        def mapped() -> Any:
            """Map the file anew, or the pages of earlier chunks would count as memory."""
            with reporting_damage(".npy"):
                array = numpy.load(path, mmap_mode="r", allow_pickle=False)
            return array[None] if _is_one_board(array, spec) else array

        count, size = len(array := mapped()), max(array[:1].nbytes, 1)
        step = max(min(reader.chunk_size, BYTES_PER_READ // size), 1)
        for first in range(0, count, step):
            try:
                with reporting_damage(".npy"):
                    puzzles = open_array(mapped()[first : first + step].copy(), inf, spec).puzzles
            except InvalidPuzzle as error:
                raise ReadingFault(str(error)) from None
            spec = spec_like(puzzles, spec, spec.is_answer)
            puzzles.renumber(first + 1)
            if request.keeps_rows:
                puzzles.rows = KeptRows(
                    Table(["puzzle"], ""), [[text] for text in as_strings(puzzles)]
                )
            source.note_share((first + puzzles.size) / count)
            yield puzzles
        if array.offset + array.nbytes < os.path.getsize(path):
            raise joined_files(".npy")
    if not count:
        raise NoPuzzles("no puzzles found")


def _is_one_board(array: Any, spec: BoardSpec) -> bool:
    """Tell a board from a batch. Shape (16, 16) may be a 16x16, or sixteen 4x4s."""
    if array.dtype.kind not in "iu" or not geometry_of(array.shape, spec):
        return not array.ndim
    could_be_fours = array.shape == (16, 16) and spec.side != 16
    return not could_be_fours or is_board(array.tolist())


class NpyEncoder(Encoder):
    """Writes the values as the batch functions give them for a `uint8` array of shape (N, 81)."""

    def __init__(self, output: OutputSpec) -> None:
        self._is_limit_chosen = output.is_limit_chosen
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
        """Refuse a count that is too wide, or that has stopped at a limit unknown to the user."""
        if kind.width > 8:
            raise SudokuError("a count needs more than the 64 bits of a .npy file; write a table")
        if not self._is_limit_chosen and kind.limit in (counts := kind.decode(values)):
            raise SudokuError(
                f"{puzzles.place(counts.index(kind.limit))}: the count has reached the limit of"
                f" {kind.limit}, which a .npy file cannot show; give --limit, or write a table"
            )

    def header(self) -> bytes:
        kind, shape = self._kind, f"{self._count},"
        if isinstance(kind, Word):
            dtype = f"<U{max(map(len, kind.words))}" if kind.element is str else "|b1"
        elif isinstance(kind, (Count, Rating)):
            dtype = "<u8" if isinstance(kind, Count) else "<f8"
        else:
            dtype, shape = "|u1", f"{self._count}, {kind.width if kind else 81}"
        header = f"{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({shape})}}".encode()
        size = HEADER_SIZE - len(MAGIC) - 4
        return MAGIC + b"\1\0" + size.to_bytes(2, "little") + header.ljust(size - 1) + b"\n"

    def what_replacing_loses(self, start: bytes) -> str:
        return "" if re.search(_OUR_GRIDS, start) else "its type or shape would be lost"
