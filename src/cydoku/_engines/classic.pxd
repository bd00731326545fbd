from libc.stdint cimport uint8_t, uint64_t

from cydoku._core.shape cimport Shape
from cydoku._engines.workload cimport Goal, Puzzle
from cydoku._engines.watch cimport Watch


cdef uint64_t search_classic_in(
    const Shape* shape, Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil
cdef uint64_t search_classic(  # on 9x9
    Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil
