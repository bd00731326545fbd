"""The generator: full grids, fewer clues, cages and regions, and mutations of rare puzzles.

Changing anything here changes what users' seeds give. But apart from budgets of dead ends, nothing
here depends on how an engine searches, so those can be tuned.
"""
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, qsort
from libc.string cimport memcmp, memcpy, memset, strlen

from cydoku._core.cells cimport ALL_DIGITS, CELLS
from cydoku._core.machine cimport count_bits, lowest_bit, take_lowest
from cydoku._core.program cimport END, EXPECTED, RULE, Entry, first_entry, next_entry
from cydoku._core.shape cimport (
    IN_BOX, MOST_CELLS, MOST_SIDE, Shape, count_clues, digits_around, free_used, lay_out, mark_used,
    note_used, used_around,
)
from cydoku._core.status cimport MULTIPLE, UNIQUE
from cydoku._engines.minlex cimport find_canonical
from cydoku._engines.deduction cimport level_of
from cydoku._engines.kernel cimport EASY, EXTREME, HARD, MEDIUM, SIMPLE, active_kernel
from cydoku._engines.logic.engine cimport Inquiry, logic_engine
from cydoku._engines.orbits cimport LARGEST_ORBIT, find_orbit
from cydoku._engines.random_numbers cimport Random, below, mix
from cydoku._engines.shuffle cimport shuffle_grid
from cydoku._engines.watch cimport Watch, must_stop, required
from cydoku._engines.targets cimport Judge, clues_astray, is_as_hard_as_target
from cydoku._engines.workload cimport Goal, Puzzle, Queue, Workload

cdef Shape NINE
lay_out(&NINE, 3, 3)


cdef inline int free_digits(
    const Shape* shape, const uint8_t* cells, int cell, bint has_boxes
) noexcept nogil:
    return (1 << shape.side) - 1 & ~digits_around(shape, cells, cell, has_boxes)


include "generator/filling.pxi"
include "generator/thinning.pxi"
include "generator/carving.pxi"
include "generator/grading.pxi"
include "generator/cutting.pxi"
include "generator/paring.pxi"

include "generator/mutations.pxi"
include "generator/far_mutations.pxi"
include "generator/climbing.pxi"
include "generator/few_clues.pxi"
