"""The job for puzzles in main memory. Two pieces are under way, so that copies overlap the work."""

from __future__ import annotations

from collections import deque
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple, cast

import numpy
import torch

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._engines.gpu import launch
from cydoku._gpu.pieces import empty_values, find_device, start_piece
from cydoku._run.job import Job, Task
from cydoku._solve.jobs import Solve

PIECE = 1 << 19  # enough to fill a large GPU five times over
_UNDER_WAY = 2


class _Piece(NamedTuple):
    """A piece on its way. Its answers arrive in pinned memory, which the GPU writes by itself."""

    start: int
    stream: torch.Stream
    values: torch.Tensor
    status: torch.Tensor


class GpuJob(Job):
    """Does plain 9x9 puzzles on the GPU, and gives whatever is left to the CPU's job."""

    def __init__(self, on_cpu: Task) -> None:
        self._on_cpu, self._job = on_cpu, cast(Solve, on_cpu())
        self.kind, self.operation = self._job.kind, self._job.operation

    def run(
        self, puzzles: Puzzles, threads: int | None = None, timeout: float | None = None
    ) -> Results:
        if not puzzles.size or puzzles.geometry.side != 9 or puzzles.rules or puzzles.has_marks:
            return self._job.run(puzzles, threads, timeout)
        none = self._job.run(puzzles.part(0, 0), threads, timeout)  # Bad options fail here.
        deadline = inf if timeout is None else monotonic() + timeout
        values = bytearray(puzzles.size * self.kind.width)
        status = bytearray([Status.TIMED_OUT]) * puzzles.size
        results = Results(self.kind, values, status, none.value_statuses)
        self._run_pieces(puzzles, results, deadline)
        left = numpy.flatnonzero(numpy.frombuffer(status, "uint8") == Status.TIMED_OUT)
        if len(left):
            timeout = None if deadline == inf else max(deadline - monotonic(), 0)
            rest = self._on_cpu().run(puzzles.take(left.tolist()), threads, timeout)
            if rest.kind.width != results.kind.width:
                results.widen()
            _rows_of(results)[left] = _rows_of(rest)
            numpy.frombuffer(status, "uint8")[left] = numpy.frombuffer(rest.status, "uint8")
        return results

    def _run_pieces(self, puzzles: Puzzles, results: Results, deadline: float) -> None:
        streams = [torch.Stream(find_device()) for _ in range(_UNDER_WAY)]
        under_way: deque[_Piece] = deque()
        for number, start in enumerate(range(0, puzzles.size, PIECE)):
            if len(under_way) == _UNDER_WAY:
                _collect(under_way.popleft(), results)
            if monotonic() >= deadline:
                break
            piece = puzzles.part(start, start + PIECE)
            under_way.append(self._start(piece, start, streams[number % _UNDER_WAY]))
        while under_way:
            _collect(under_way.popleft(), results)

    def _start(self, puzzles: Puzzles, start: int, stream: torch.Stream) -> _Piece:
        """Put a piece's copy to the GPU, its kernels and its copy back on a stream."""
        is_pinned, device = not launch.IS_INTERPRETED, stream.device
        pinned = partial(torch.empty, dtype=torch.uint8, pin_memory=is_pinned)
        cells, status = pinned((puzzles.size, 81)), pinned(puzzles.size)
        values = empty_values(self._job, cells, pin_memory=is_pinned)
        puzzles.copy_to(cells.numpy().reshape(-1))
        with stream:
            grids = cells.to(device, non_blocking=True)
            found = empty_values(self._job, grids, device=device)
            verdicts = torch.empty(puzzles.size, dtype=torch.uint8, device=device)
            start_piece(self._job, grids, found, verdicts)
            values.copy_(found, non_blocking=True)
            status.copy_(verdicts, non_blocking=True)
        return _Piece(start, stream, values, status)


def _collect(piece: _Piece, results: Results) -> None:
    """Wait for a piece, and copy its answers. PyTorch does that on several threads."""
    piece.stream.synchronize()
    rows = slice(piece.start, piece.start + len(piece.status))
    as_bytes = piece.values.view(torch.uint8).reshape(len(piece.status), -1)
    torch.from_numpy(_rows_of(results)[rows]).copy_(as_bytes)
    numpy.frombuffer(results.status, "uint8")[rows] = piece.status.numpy()


def _rows_of(results: Results) -> numpy.ndarray:
    return numpy.frombuffer(results.values, "uint8").reshape(len(results), -1)
