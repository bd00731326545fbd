"""Reaches puzzles too rare to draw at random, by changing a few clues again and again.

Changing anything here changes what users' seeds give.
"""
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, qsort
from libc.string cimport memcmp, memcpy, memset

from cydoku._core.cells cimport CELLS
from cydoku._core.machine cimport count_bits, lowest_bit
from cydoku._core.shape cimport MOST_CELLS, Shape, digits_around, lay_out
from cydoku._core.status cimport MULTIPLE, UNIQUE
from cydoku._engines.canonical cimport find_canonical
from cydoku._engines.filling cimport fill_grid
from cydoku._engines.random_numbers cimport Random, below, mix
from cydoku._engines.shuffle cimport shuffle_grid
from cydoku._engines.thinning cimport (
    MAX_DRAFTS, Draft, Thinning, check_uniqueness, count_in_lanes, draft_trial, thin_out,
)
from cydoku._engines.watch cimport Watch, must_stop, required
from cydoku._engines.wishes cimport Judge, clues_astray, is_as_hard_as_wished
from cydoku._engines.workload cimport Goal, Puzzle

cdef Shape NINE
lay_out(&NINE, 3, 3)


cdef inline int free_digits(
    const Shape* shape, const uint8_t* cells, int cell, bint has_boxes
) noexcept nogil:
    return (1 << shape.side) - 1 & ~digits_around(shape, cells, cell, has_boxes)


include "walks/specimens.pxi"
include "walks/patterns.pxi"
include "walks/few_clues.pxi"
