"""Answers a tensor that is on the GPU, and leaves the answers there.

All work is on PyTorch's current stream. DLPack puts it in order with those of CuPy and JAX.
"""

from __future__ import annotations

from math import inf
from time import monotonic
from typing import Any, cast

import torch

from cydoku._containers.tensors import CUDA, device_type_of, like_tensor
from cydoku._core.batches import Batch
from cydoku._core.puzzles import Puzzles
from cydoku._core.status import Status
from cydoku._engines.gpu import launch
from cydoku._gpu.pieces import empty_values, find_device, on_device, start_piece
from cydoku._parse.board_spec import UNKNOWN
from cydoku._run.job import Task
from cydoku._solve.batch_calls import Runner, call_many
from cydoku._solve.jobs import Solve


def as_tensor_on_card(batch: Any) -> torch.Tensor | None:
    """Return a batch as a tensor of PyTorch, without a copy; or None if it is somewhere else."""
    if find_device() is None or (device_type_of(batch) == CUDA) == launch.IS_INTERPRETED:
        return None
    return batch if isinstance(batch, torch.Tensor) else torch.from_dlpack(batch)


def answer_on_card(
    on_cpu: Task,
    batch: Any,
    grids: torch.Tensor,
    timeout: float | None,
    threads: int | None,
    progress: bool,
) -> Batch:
    """Return the values and statuses in the batch's own library.

    It waits for each piece, so that the timeout, the progress bar and Ctrl-C work between them.
    """
    job = cast(Solve, on_cpu())
    on_cpu().run(Puzzles(), threads, timeout)  # Bad options fail here.
    deadline = inf if timeout is None else monotonic() + timeout
    values = empty_values(job, grids, device=grids.device)
    status = torch.empty(len(grids), dtype=torch.uint8, device=grids.device)
    with on_device(grids.device), Runner(on_cpu, threads, None, progress, len(grids)) as runner:
        for start in range(0, len(grids), launch.LARGEST_PIECE):
            if monotonic() >= deadline:
                values[start:], status[start:] = 0, int(Status.TIMED_OUT)
                break
            rows = slice(start, start + launch.LARGEST_PIECE)
            piece = grids[rows].contiguous()
            start_piece(job, piece, values[rows], status[rows])
            _hand_back(on_cpu, piece, values[rows], status[rows], deadline, threads)
            runner.advance(len(piece))
    if isinstance(batch, torch.Tensor):
        return Batch(values, status)
    return Batch(like_tensor(batch, values), like_tensor(batch, status))


def _hand_back(
    on_cpu: Task,
    grids: torch.Tensor,
    values: torch.Tensor,
    status: torch.Tensor,
    deadline: float,
    threads: int | None,
) -> None:
    """Wait for a piece, and have the CPU engines answer the puzzles that it has left."""
    left = torch.nonzero(status == int(Status.TIMED_OUT)).flatten()
    if not len(left):
        return
    if grids.itemsize > 1:  # PyTorch cannot index wide unsigned integers. These are valid cells.
        signed = {2: torch.int16, 4: torch.int32, 8: torch.int64}
        grids, values = grids.view(signed[grids.itemsize]), values.view(signed[values.itemsize])
    timeout = None if deadline == inf else max(deadline - monotonic(), 0)
    values[left], status[left] = call_many(
        on_cpu, grids[left], UNKNOWN, timeout, threads, None, False
    )
