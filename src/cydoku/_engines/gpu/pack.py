"""The kernels that turn cells of any integer type into slots, and solved slots into cells."""

import triton
import triton.language as tl

from cydoku._engines.gpu.statuses import INVALID, NO_SOLUTION, UNIQUE
from cydoku._engines.gpu.words import ALL, SLOT, in_any, in_several, inverse, rotate_all, store_slot


@triton.jit
def clues_at(grid, diagonal: tl.constexpr, row: tl.constexpr, column: tl.constexpr, is_puzzle):
    """Return the clues at one place of a diagonal's boxes, and whether those cells are in range."""
    word, is_in_range = tl.zeros(grid.shape, tl.uint32), is_puzzle
    for band in tl.static_range(3):
        cell = 9 * (3 * band + row) + 3 * ((band + diagonal) % 3) + column
        value = tl.load(grid + cell, is_puzzle, 0)
        is_clue, is_blank = (value >= 1) & (value <= 9), value == 0
        if value.dtype.is_int_signed():
            is_blank |= value == -1
        is_in_range &= is_clue | is_blank
        digit = tl.where(is_clue, value, 0).to(tl.uint32)
        word |= tl.full(grid.shape, 1, tl.uint32) << digit >> 1 << 10 * band
    return word, is_in_range


@triton.jit
def clues_in_triad(grid, diagonal: tl.constexpr, row: tl.constexpr, is_puzzle):
    left, is_left_fine = clues_at(grid, diagonal, row, 0, is_puzzle)
    middle, is_middle_fine = clues_at(grid, diagonal, row, 1, is_puzzle)
    right, is_right_fine = clues_at(grid, diagonal, row, 2, is_puzzle)
    return (left, middle, right), is_left_fine & is_middle_fine & is_right_fine


@triton.jit
def clues_in_boxes(grid, diagonal: tl.constexpr, is_puzzle):
    """Return the clues of a diagonal's triads both ways, and whether its boxes are valid."""
    top, is_top_fine = clues_in_triad(grid, diagonal, 0, is_puzzle)
    middle, is_middle_fine = clues_in_triad(grid, diagonal, 1, is_puzzle)
    bottom, is_bottom_fine = clues_in_triad(grid, diagonal, 2, is_puzzle)
    rows = in_any(top), in_any(middle), in_any(bottom)
    columns = (
        top[0] | middle[0] | bottom[0],
        top[1] | middle[1] | bottom[1],
        top[2] | middle[2] | bottom[2],
    )
    repeated = in_several(top) | in_several(middle) | in_several(bottom) | in_several(rows)
    is_valid = is_top_fine & is_middle_fine & is_bottom_fine & (repeated == 0)
    return rows, rotate_all(columns, diagonal), is_valid


@triton.jit
def repeated_in_lines(first, second, third):
    """Return the digits that two boxes have as clues in the same line."""
    repeated = in_several((first[0], second[0], third[0]))
    repeated |= in_several((first[1], second[1], third[1]))
    repeated |= in_several((first[2], second[2], third[2]))
    return repeated & ALL


@triton.jit
def allowed_by(clues):
    """Return the digits that three parallel triads can have: all but the clues of the other two."""
    return (
        inverse(clues[1] | clues[2]) & ALL,
        inverse(clues[2] | clues[0]) & ALL,
        inverse(clues[0] | clues[1]) & ALL,
    )


@triton.jit(do_not_specialize=["count"])
def pack(grids, slots, status, count, THREADS: tl.constexpr):
    """Fill a slot for each grid. Its status is INVALID, or NO_SOLUTION until one is found."""
    index = tl.program_id(0) * THREADS + tl.arange(0, THREADS)
    grid, is_puzzle = grids + 81 * index, index < count
    rows_0, columns_0, is_valid_0 = clues_in_boxes(grid, 0, is_puzzle)
    rows_1, columns_1, is_valid_1 = clues_in_boxes(grid, 1, is_puzzle)
    rows_2, columns_2, is_valid_2 = clues_in_boxes(grid, 2, is_puzzle)
    repeated = repeated_in_lines(rows_0, rows_1, rows_2)
    repeated |= repeated_in_lines(columns_0, columns_1, columns_2)
    is_valid = is_valid_0 & is_valid_1 & is_valid_2 & (repeated == 0)

    # An invalid grid gets an empty triad, so that its search ends at once.
    first = allowed_by(rows_0)
    first = tl.where(is_valid, first[0], 0), first[1], first[2]
    rows = first, allowed_by(rows_1), allowed_by(rows_2)
    columns = allowed_by(columns_0), allowed_by(columns_1), allowed_by(columns_2)
    store_slot(slots + SLOT * index, rows, columns, is_puzzle)
    tl.store(status + index, tl.where(is_valid, NO_SOLUTION, INVALID).to(tl.uint8), is_puzzle)


@triton.jit(do_not_specialize=["count"])
def unpack(grids, slots, status, count, THREADS: tl.constexpr):
    """Write each unique solution, and zeros for the other puzzles.

    A thread has one cell here, so that the stores are contiguous.
    """
    at = tl.program_id(0) * THREADS + tl.arange(0, THREADS)
    index, row, column = at // 81, at % 81 // 9, at % 9
    band, stack = row // 3, column // 3
    diagonal = slots + SLOT * index + 3 * ((stack + 3 - band) % 3)
    is_solved = tl.load(status + index, index < count, INVALID) == UNIQUE
    in_row = tl.load(diagonal + row % 3, is_solved, 0) >> 10 * band
    in_column = tl.load(diagonal + column % 3, is_solved, 0) >> 32 + 10 * stack
    bit = (in_row & in_column & 511).to(tl.int32)
    # As a float, a single bit has its own position for an exponent.
    digit = tl.maximum((bit.to(tl.float32).to(tl.int32, bitcast=True) >> 23) - 126, 0)
    tl.store(grids + at, digit.to(grids.dtype.element_ty), index < count)
