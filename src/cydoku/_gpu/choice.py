"""Says whether the GPU engine can run, and whether a tensor is for it."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

from cydoku._containers.tensors import CUDA, device_type_of, is_array
from cydoku._core.errors import Unattainable
from cydoku._parse.board_spec import BoardSpec, geometry_of
from cydoku._run.job import Job, Task

# From so many easy puzzles on, a launch takes less time than copying them to the CPU engines.
FEWEST_BY_DEFAULT = 4096
_LIBRARIES = "numpy", "torch", "triton"


def require_gpu() -> None:
    """Raise Unattainable unless the GPU engine can run."""
    if not all(map(find_spec, _LIBRARIES)):
        raise Unattainable("the GPU engine needs PyTorch and Triton: pip install 'cydoku[gpu]'")
    from cydoku._gpu.pieces import find_device

    if find_device() is None:
        raise Unattainable("the GPU engine needs a CUDA device, and PyTorch finds none")


def job_on_gpu(on_cpu: Task) -> Job:
    """Return a job that does on the GPU what it can of the CPU's `Solve` or `Count`."""
    require_gpu()
    from cydoku._gpu.from_host import GpuJob

    return GpuJob(on_cpu)


def tensor_for_gpu(batch: Any, spec: BoardSpec, is_asked: bool) -> Any:
    """Return a batch as a tensor of PyTorch if it is to be answered where it is, or else None."""
    if is_asked:
        require_gpu()
    if not (_are_plain_grids(batch, spec) and (is_asked or _gains(batch))):
        return None
    from cydoku._gpu.on_card import as_tensor_on_card

    return as_tensor_on_card(batch)


def _are_plain_grids(batch: Any, spec: BoardSpec) -> bool:
    """Say whether a batch is a tensor of integers with one or more plain 9x9 boards."""
    if is_array(batch) or device_type_of(batch) is None or not hasattr(batch, "dtype"):
        return False
    geometry = geometry_of(tuple(batch.shape[1:]), spec)
    is_nine = geometry is not None and geometry.side == 9
    return is_nine and len(batch) > 0 and "int" in str(batch.dtype) and not spec.rules


def _gains(tensor: Any) -> bool:
    is_large = device_type_of(tensor) == CUDA and len(tensor) >= FEWEST_BY_DEFAULT
    return is_large and all(map(find_spec, _LIBRARIES))
