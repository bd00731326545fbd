# The vector engines, as built for one instruction set.
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.shape cimport Shape
from cydoku._engines.band_plan cimport Plan, WideCount
from cydoku._engines.workload cimport Workload, Engine, Puzzle
from cydoku._engines.watch cimport Watch


cdef enum:  # 0 is no level
    SIMPLE = 1
    EASY = 2
    MEDIUM = 3
    HARD = 4
    EXTREME = 5


cdef struct Rating:
    int solutions  # up to 2
    int level  # if there is one solution


cdef struct Kernel:
    Engine search  # the single-puzzle engine
    void (*solve_batch)(Workload* batch, Watch* watch) noexcept nogil

    # Settles most of some 4x4 or 6x6 puzzles of a batch, and leaves the others' status alone.
    void (*solve_small)(
        Workload* batch, const Shape* shape, int64_t start, int64_t end
    ) noexcept nogil

    # The puzzle must be valid. A `highest` below HARD tries no further level, and gives the next
    # one for any harder puzzle; so it is only for puzzles that are known to have one solution.
    # `solution`: that one if it is known, or NULL.
    Rating (*rate)(
        const uint8_t* cells, const uint8_t* solution, int highest, Watch* watch
    ) noexcept nogil

    WideCount (*sum_group)(
        const Plan* plan, int group, void* workspace, Watch* watch
    ) noexcept nogil

    # All solutions, smallest first. `open_enumeration` returns memory to `free`, or NULL.
    # An enumeration that its watch has stopped can be resumed.
    void* (*open_enumeration)(Puzzle puzzle) noexcept nogil
    bint (*continue_enumeration)(void* enumeration, uint8_t* solution, Watch* watch) noexcept nogil


cdef const Kernel* active_kernel() noexcept nogil
cdef const void* load_engine(str folder, const char* name) except NULL
cpdef int require_build() except -1
