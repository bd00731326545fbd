from libc.stdint cimport uint8_t

from cydoku._core.shape cimport Shape
from cydoku._engines.random_numbers cimport Random
from cydoku._engines.thinning cimport Thinning
from cydoku._engines.watch cimport Watch
from cydoku._engines.wishes cimport Judge
from cydoku._engines.workload cimport Searcher


cdef bint walk_away(
    uint8_t* puzzle, int moves, Random* random, Thinning* thinning, Judge* judge
) noexcept nogil


cdef enum:
    FAMILY = 64  # the largest


cdef struct Climb:  # to a puzzle whose clues are in given cells
    const Shape* shape
    Searcher* searcher  # or NULL for the lanes
    bint (*suits)(void* context, const uint8_t* cells) noexcept nogil  # of one with one solution
    void* context
    int rounds  # that are left


# From some clues that have a solution, which it changes. False when it is stuck.
cdef bint climb(Climb* task, Random* random, uint8_t* cells, Watch* watch) noexcept nogil

# A *family* of 9x9 puzzles with few clues, no two equivalent. Returns how many it has found.
cdef int find_family(
    Random* random, Thinning* thinning, Judge* judge, int size, uint8_t* family
) noexcept nogil
