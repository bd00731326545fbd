# Solves as a player would, on a board of up to 16x16 that has a solution.
from libc.stdint cimport uint8_t, uint16_t

from cydoku._core.shape cimport Shape
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Puzzle


cdef enum:
    LARGEST_DEDUCED = 16


cdef void* open_deducer(const Shape* shape) noexcept nogil  # memory to `free`, or NULL

# Returns a puzzle's level; or if it is harder than `highest`, the level after that.
cdef int level_of(
    void* deducer, const uint8_t* cells, const uint8_t* solution, int highest, Watch* watch
) noexcept nogil

# The solution must be the only one. A step is encoded as _explain/encoded_steps.py reads it. There
# is none, and its size is 0, once the board is full or the watch has stopped.
cdef void begin_steps(void* deducer, Puzzle puzzle, const uint8_t* solution) noexcept nogil
cdef const uint16_t* next_step(
    void* deducer, int alphabet, int* size, bint* has_placed, Watch* watch
) noexcept nogil
