"""What both ways to the GPU share: the device, and one piece's values and statuses."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch

from cydoku._core.kinds import Count
from cydoku._core.status import Status
from cydoku._engines.gpu import launch
from cydoku._run.job import Job
from cydoku._solve.jobs import Solve


def find_device() -> torch.device | None:
    """Return the current CUDA device, if any. For Triton's interpreter, that is the processor."""
    if launch.IS_INTERPRETED:
        return torch.device("cpu")
    return torch.device("cuda", torch.cuda.current_device()) if torch.cuda.is_available() else None


def on_device(device: torch.device) -> AbstractContextManager[Any]:
    """Make a device the current one, on which Triton launches its kernels."""
    return nullcontext() if launch.IS_INTERPRETED else torch.cuda.device(device)


def empty_values(job: Job, grids: torch.Tensor, **placement: Any) -> torch.Tensor:
    """Return room for a job's values: a count for each grid, or a solution of the same type."""
    if isinstance(job.kind, Count):
        return torch.empty(len(grids), dtype=torch.int64, **placement)
    return torch.empty(grids.shape, dtype=grids.dtype, **placement)


def start_piece(
    job: Solve, grids: torch.Tensor, values: torch.Tensor, status: torch.Tensor
) -> None:
    """Start what the GPU can do of a job on the current stream. The rest gets TIMED_OUT.

    The kernels stop at a second solution. Which is the smallest or how many there are is for the
    CPU engines to say, so that no answer depends on the engine.
    """
    is_counting = isinstance(job.kind, Count)
    launch.solve_piece(grids, None if is_counting else values, status)
    is_unique, is_multiple = status == int(Status.UNIQUE), status == int(Status.MULTIPLE)
    if is_counting:
        values.copy_(is_unique).masked_fill_(is_multiple, 2)
    if job.most_solutions == 1:
        status.masked_fill_(is_unique, int(Status.SOLVED))
    if job.most_solutions != 2 or job.gives_one_of_several:
        status.masked_fill_(is_multiple, int(Status.TIMED_OUT))
