"""Finds a grid's minlex form: the smallest of all the grids that are isomorphic to it.

A row's *key* is its labels at four bits each, so that keys sort as rows do.
"""
from libc.stdint cimport UINT64_MAX, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memchr, memcpy, memset

from cydoku._core.cells cimport CELLS, order_of_three
from cydoku._core.machine cimport count_bits, lowest_bit
from cydoku._core.shape cimport Shape
from cydoku._engines.watch cimport Watch, must_stop, run_out_of_memory


cdef enum:
    # Labels are given out in reading order, so a digit not seen yet sorts after all others.
    NEW = 10


include "minlex/sorting.pxi"
include "minlex/partial.pxi"
include "minlex/full.pxi"
include "minlex/small.pxi"


cdef inline void keys_to_cells(const uint64_t* keys, uint8_t* form) noexcept nogil:
    """Turn the rows' keys into cells, with the next free label for each NEW."""
    cdef int row, column, label, label_count = 0
    for row in range(9):
        for column in range(9):
            label = keys[row] >> 4 * (8 - column) & 0xF
            label_count += label == NEW
            form[9 * row + column] = label_count if label == NEW else label


cdef void find_canonical(const uint8_t* grid, uint8_t* form, Watch* watch) noexcept nogil:
    """Write the minlex form of a valid 9x9."""
    cdef uint8_t rows[2 * CELLS]
    cdef uint64_t best[9]
    cdef int row, column
    memset(best, 0, sizeof(best))
    for row in range(9):
        for column in range(9):
            rows[9 * row + column] = rows[CELLS + 9 * column + row] = grid[9 * row + column]
    if not memchr(grid, 0, CELLS):
        rank_full_grid(rows, best)
    else:
        rank_partial_grid(rows, best, watch)
    keys_to_cells(best, form)
