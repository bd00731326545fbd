from libc.stdint cimport uint8_t, uint64_t

from cydoku._engines.workload cimport Goal, Puzzle
from cydoku._engines.watch cimport Watch


cdef uint64_t search_classic(
    Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil
