from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t

from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Puzzle, Searcher


cdef struct VariantEngine:
    # For any number of puzzles with these rules. The program must outlive it. Its memory may be
    # NULL.
    Searcher (*open)(const int32_t* program) noexcept nogil

    # Are the cells in range, with no digit twice in a row, column or region; and is the solution as
    # the program expects?
    bint (*accepts)(void* memory, const uint8_t* cells, Watch* watch) noexcept nogil

    # Later searches find nothing once they have met so many dead ends in all. Returns what was left
    # of the budget before: less than 0, if it was exceeded.
    int64_t (*set_budget)(void* memory, int64_t dead_ends) noexcept nogil

    # What each rule alone makes of the filled cells: every cell's digits, and which cells break
    # one. False if there is no memory.
    bint (*review)(
        const int32_t* program, Puzzle puzzle, uint16_t* digits, uint8_t* is_at_fault
    ) noexcept nogil
