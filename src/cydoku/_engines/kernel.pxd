# The vector engines, as built for one instruction set.
from libc.stdint cimport uint8_t

from cydoku._engines.workload cimport Workload, Engine, Puzzle
from cydoku._engines.watch cimport Watch


cdef struct Kernel:
    Engine search  # the single-puzzle engine
    void (*solve_batch)(Workload* batch, Watch* watch) noexcept nogil

    # All solutions, smallest first. `open_walk` returns memory to `free`, or NULL.
    # A walk that its watch has stopped can be resumed.
    void* (*open_walk)(Puzzle puzzle) noexcept nogil
    bint (*continue_walk)(void* walk, uint8_t* solution, Watch* watch) noexcept nogil


cdef const Kernel* active_kernel() noexcept nogil
