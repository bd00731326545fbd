"""The jobs that solve and count, and the walk through all solutions."""
from operator import index as as_integer

from cpython.bytearray cimport PyByteArray_FromStringAndSize
from libc.stdint cimport UINT64_MAX, int64_t, uint8_t, uint16_t, uint64_t
from libc.stdlib cimport free

from cydoku._engines.batch cimport Batch, Puzzle, settle_each
from cydoku._engines.cells cimport CELLS, MULTIPLE, NO_SOLUTION, SOLVED, UNIQUE, is_valid
from cydoku._engines.classic cimport search_classic
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.watch cimport Watch
from cydoku._jobs.job cimport Grids, Job
from cydoku._jobs.supervisor cimport Supervisor, deadline_after, raise_if_interrupted, supervise


cdef Method method_for(mode, engine) except *:
    cdef Method method
    method.answered = 1 << UNIQUE | 1 << MULTIPLE | 1 << SOLVED
    method.goal.limit = 2
    method.goal.smallest = False
    if mode == "smallest":
        method.goal.smallest = True
    elif mode == "unique":
        method.answered = 1 << UNIQUE
    elif mode == "any":
        method.goal.limit = 1
    else:
        raise ValueError(f"mode must be 'smallest', 'unique' or 'any', not {mode!r}")
    if engine == "auto":
        method.engine = active_kernel().search
    elif engine == "classic":
        method.engine = search_classic
    else:
        raise ValueError(f"engine must be 'auto' or 'classic', not {engine!r}")
    return method


cdef class Solve(Job):
    """Values: a grid."""

    def __init__(self, mode, engine):
        self.method = method_for(mode, engine)
        self.width = CELLS
        self.answered = self.method.answered

    cdef void work(self, Watch* watch) noexcept nogil:
        cdef Batch batch
        batch.queue = &self.queue
        batch.goal = self.method.goal
        batch.puzzles = self.grids.grid(0)
        batch.forbidden = self.forbidden
        batch.solutions = NULL if self.counting else self.values
        batch.counts = <uint64_t*>self.values if self.counting else NULL
        batch.status = self.status
        if self.method.engine == search_classic:
            settle_each(&batch, search_classic, watch)
        else:
            active_kernel().solve_batch(&batch, watch)


cdef class Count(Solve):
    """Values: an unsigned 64-bit number."""

    def __init__(self, limit, engine):
        if limit is not None and as_integer(limit) < 1:
            raise ValueError(f"limit must be None or at least 1, not {limit!r}")
        self.method = method_for("any", engine)
        self.method.goal.limit = UINT64_MAX if limit is None else min(limit, UINT64_MAX)
        self.counting = True
        self.width = sizeof(uint64_t)
        self.answered = self.method.answered | 1 << NO_SOLUTION


cdef class Walk:
    """The solutions of one valid puzzle, smallest first. For one thread at a time."""

    cdef void* state

    def __cinit__(self, Grids grids not None):
        cdef Puzzle puzzle
        if grids.size != 1 or not is_valid(grids.grid(0)):
            raise ValueError("a walk needs one valid puzzle")
        puzzle.cells = grids.grid(0)
        puzzle.forbidden = NULL
        if grids.forbidden is not None:
            puzzle.forbidden = <const uint16_t*><const char*>grids.forbidden
        self.state = active_kernel().open_walk(puzzle)
        if not self.state:
            raise MemoryError

    def __dealloc__(self):
        free(self.state)

    def take(self, int64_t most, timeout=None):
        """The next solutions' cells, and whether time ran out before there were `most`."""
        cdef Supervisor supervisor
        cdef bytearray solutions = PyByteArray_FromStringAndSize(NULL, CELLS * most)
        cdef uint8_t* cells = solutions
        cdef int64_t found = 0
        supervise(&supervisor, deadline_after(timeout))
        with nogil:
            while found < most and active_kernel().continue_walk(
                self.state, cells + CELLS * found, &supervisor.watch
            ):
                found += 1
        raise_if_interrupted(&supervisor)
        del solutions[CELLS * found:]
        return solutions, supervisor.watch.stopped
