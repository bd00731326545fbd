# A solver serves one thread, and any number of puzzles of its shape. They must fit that shape,
# which must outlive it.
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._core.shape cimport Shape
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Goal, Puzzle, Searcher


cdef void* open_solver(const Shape* shape) noexcept nogil  # memory to `free`, or NULL
cdef Searcher open_cdcl(const Shape* shape) noexcept nogil

# This does what an `Engine` does, with the solver as its first argument.
cdef uint64_t search_cdcl(
    void* solver, Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil


cdef enum Verdict:
    SOLVABLE, REFUTED, UNDECIDED


cdef struct Prober:  # kept from probe to probe on one puzzle
    int budget  # conflicts for one probe; it grows whenever they are too few
    int64_t effort  # of the last probe, in ticks
    uint8_t solution[CELLS]  # if that found one


cdef void reset_prober(Prober* prober) noexcept nogil
cdef Verdict probe(Prober* prober, const uint16_t* cells, Watch* watch) noexcept nogil

# These are as a `Searcher` has them.
cdef void begin_enumeration(void* solver, Puzzle puzzle, const uint8_t* ranks) noexcept nogil
cdef bint continue_enumeration(void* solver, uint8_t* solution, Watch* watch) noexcept nogil
