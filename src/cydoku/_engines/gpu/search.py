"""The search: iterative backtracking, with no branch but its loop.

The threads are persistent. Each takes the next puzzle from a shared counter when it has finished
its own, so that a hard puzzle holds up no others. Their stacks follow the puzzles in `slots`.
"""

import triton
import triton.language as tl

from cydoku._engines.gpu.guess import guess
from cydoku._engines.gpu.propagate import narrow_all
from cydoku._engines.gpu.statuses import MULTIPLE, UNFINISHED, UNIQUE
from cydoku._engines.gpu.words import SLOT, load_slot, store_slot


@triton.jit(do_not_specialize=["count"])
def search(
    slots,
    status,
    count,
    counter,
    THREADS: tl.constexpr,
    MOST_DEPTH: tl.constexpr,
    MOST_ROUNDS: tl.constexpr,
):
    """Search each puzzle for two solutions, and leave the last in its slot.

    One that takes a deeper stack or more rounds is left UNFINISHED, so that no launch runs long.
    """
    stack = count + tl.program_id(0) * THREADS + tl.arange(0, THREADS)
    stride = tl.num_programs(0) * THREADS  # from one level of a stack to the next
    zero = tl.zeros([THREADS], tl.int32)
    index, depth, rounds, found = zero, zero, zero, zero
    is_busy, is_at_end = zero == 0, zero == 0
    nothing = zero.to(tl.uint32), zero.to(tl.uint32), zero.to(tl.uint32)
    rows, columns = (nothing, nothing, nothing), (nothing, nothing, nothing)
    while tl.max(is_busy.to(tl.int32)) > 0:
        # 1. At the end of a branch, take the next from the stack, or else a new puzzle.
        is_new = is_busy & is_at_end & (depth == 0)
        index = tl.where(is_new, tl.atomic_add(counter + zero, 1, is_new, sem="relaxed"), index)
        rounds, found = tl.where(is_new, 0, rounds), tl.where(is_new, 0, found)
        is_busy = index < count
        depth -= (is_at_end & (depth > 0)).to(tl.int32)
        source = slots + SLOT * tl.where(is_new, index, stack + depth * stride)
        rows, columns = load_slot(source, rows, columns, is_busy & is_at_end)

        # 2. Propagate.
        rows, columns, findings, scores = narrow_all(rows, columns, True)
        rows, columns, findings, scores = narrow_all(rows, columns, False)
        is_broken, is_full, has_gained = findings
        is_at_end = is_broken | is_full
        is_solved = is_busy & is_full & (is_broken == 0)
        is_stuck = is_busy & (is_at_end == 0) & (has_gained == 0)

        # 3. Push the other side of a guess, or store a solution.
        rows, columns, other_rows, other_columns = guess(rows, columns, scores, is_stuck)
        target = slots + SLOT * tl.where(is_solved, index, stack + depth * stride)
        store_slot(target, other_rows, other_columns, is_stuck | is_solved)
        depth += is_stuck.to(tl.int32)
        rounds += 1
        found += is_solved.to(tl.int32)

        # 4. Note the status, and leave a puzzle that has two solutions or takes too much.
        gives_up = is_busy & (found < 2) & ((depth == MOST_DEPTH) | (rounds == MOST_ROUNDS))
        verdict = tl.where(gives_up, UNFINISHED, tl.where(found == 1, UNIQUE, MULTIPLE))
        tl.store(status + index, verdict.to(tl.uint8), is_solved | gives_up)
        depth = tl.where(gives_up | (found == 2), 0, depth)
        is_at_end |= gives_up
