"""Runs the three kernels on one piece of a batch."""

from __future__ import annotations

import torch
import triton

from cydoku._engines.gpu.pack import pack, unpack
from cydoku._engines.gpu.search import search
from cydoku._engines.gpu.words import SLOT

IS_INTERPRETED: bool = triton.knobs.runtime.interpret
LARGEST_PIECE = 1 << 21  # Its slots take 168 MB, and its cells can be counted in 32 bits.
MOST_DEPTH, MOST_ROUNDS = 32, 4096

# A block of the search is one warp, so that it waits for no other. The interpreter takes as long
# for a wide block as for a narrow one.
THREADS = 4096 if IS_INTERPRETED else 32
BLOCKS_PER_PROCESSOR = 24
_PACKING_THREADS = 4096 if IS_INTERPRETED else 128
_UNPACKING_THREADS = 1 << 18 if IS_INTERPRETED else 1024


def solve_piece(grids: torch.Tensor, solutions: torch.Tensor | None, status: torch.Tensor) -> None:
    """Start the work on the current stream, for contiguous tensors on the current device.

    The statuses are as in the mode "unique", but for TIMED_OUT where the CPU must go on.
    """
    count, device = len(grids), grids.device
    blocks = 1
    if not IS_INTERPRETED:
        processors = torch.cuda.get_device_properties(device).multi_processor_count
        blocks = min(triton.cdiv(count, THREADS), BLOCKS_PER_PROCESSOR * processors)
    slot_count = count + blocks * THREADS * MOST_DEPTH
    slots = torch.empty((slot_count, SLOT.value), dtype=torch.uint64, device=device)
    counter = torch.zeros(1, dtype=torch.int32, device=device)
    pack[triton.cdiv(count, _PACKING_THREADS),](grids, slots, status, count, _PACKING_THREADS)
    search[blocks,](slots, status, count, counter, THREADS, MOST_DEPTH, MOST_ROUNDS, num_warps=1)
    if solutions is not None:
        blocks = triton.cdiv(81 * count, _UNPACKING_THREADS)
        unpack[blocks,](solutions, slots, status, count, _UNPACKING_THREADS)
