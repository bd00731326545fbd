"""Levels and steps for the sizes other than 9x9: singles, locking, subsets and one assumption."""
from libc.stdint cimport uint8_t, uint16_t, uint32_t
from libc.stdlib cimport malloc
from libc.string cimport memcpy, memset

from cydoku._core.machine cimport count_bits, is_single, lowest_bit, take_lowest
from cydoku._core.shape cimport (
    IN_BOX, IN_COLUMN, IN_ROW, MOST_UNITS, UNIT_KINDS, Shape, note_used, used_around,
)
from cydoku._engines.kernel cimport EASY, EXTREME, HARD, SIMPLE
from cydoku._engines.watch cimport Watch, must_stop
from cydoku._engines.workload cimport Puzzle

cdef object RATINGS, TECHNIQUES
from cydoku._core.techniques import RATINGS, TECHNIQUES

include "deduction/position.pxi"
include "deduction/patterns.pxi"
include "deduction/assumptions.pxi"
include "deduction/steps.pxi"


cdef int level_of(
    void* memory, const uint8_t* cells, const uint8_t* solution, int highest, Watch* watch
) noexcept nogil:
    cdef Deducer* deducer = <Deducer*>memory
    cdef int level = SIMPLE
    load(deducer, Puzzle(cells, NULL), solution)
    take_singles(deducer, deducer.area)
    while deducer.position.open_count and level < EXTREME and not must_stop(watch, deducer.area):
        level += 1
        if level > highest:
            break
        queue_singles(deducer)
        take_singles(deducer, 4 * deducer.area)
        while deducer.position.open_count and sweep(deducer, level, watch):
            take_singles(deducer, 4 * deducer.area)
    return level


cdef bint sweep(Deducer* deducer, int level, Watch* watch) noexcept nogil:
    """Apply the level's techniques beyond singles, and say whether they eliminated anything."""
    if level == EASY or level == EXTREME:
        return False
    if lock(deducer, True) | lock(deducer, False):
        return True
    if eliminate_by_subsets(deducer, 2, True) | eliminate_by_subsets(deducer, 2, False):
        return True
    return level == HARD and refute_any(deducer, watch)
