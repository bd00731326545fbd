"""The jobs that take their puzzles one by one: check, shuffle, canonical and rate."""
import os
from operator import index as as_integer

from libc.stdint cimport UINT64_MAX, int64_t, uint8_t, uint64_t

from cydoku._engines.batch cimport Goal, Puzzle, status_of
from cydoku._engines.canonical cimport find_canonical
from cydoku._engines.cells cimport CELLS, INVALID, SOLVED, UNIQUE, is_valid
from cydoku._engines.chance cimport Random, random_for, shuffle_grid
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.rate cimport EXTREME, find_level
from cydoku._engines.watch cimport Watch
from cydoku._jobs.job cimport Grids, Job, Results


def seed_for(seed):
    """A user's seed as 64 bits, or a new one for None."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "little")
    return as_integer(seed) & UINT64_MAX


cdef class Check(Job):
    """Values: 1 if the puzzle's answer is right, else 0."""

    def __cinit__(self):
        self.width, self.answered, self.ticks = 1, 1 << SOLVED, 10

    cpdef Results run(self, Grids grids, threads=None, timeout=None):
        if grids.answers is None:
            raise ValueError("there are no answers to check")
        return Job.run(self, grids, threads, timeout)

    cdef bint accepts(self, int64_t index) noexcept nogil:
        """A right answer shows its puzzle to be valid, so that check is left to `answer`."""
        return not self.has_marks(index)

    cdef uint8_t answer(self, int64_t index, uint8_t* value, Watch* watch) noexcept nogil:
        cdef const uint8_t* puzzle = self.grids.grid(index)
        cdef const uint8_t* answer = self.grids.answers.grid(index)
        cdef uint8_t faults = 0
        cdef int cell
        for cell in range(CELLS):
            faults |= (answer[cell] == 0) | ((puzzle[cell] != 0) & (puzzle[cell] != answer[cell]))
        value[0] = not faults and is_valid(answer)
        return SOLVED if value[0] or is_valid(puzzle) else INVALID


cdef class Shuffle(Job):
    """Values: a grid."""

    cdef uint64_t seed

    def __init__(self, uint64_t seed):
        self.width, self.answered, self.ticks = CELLS, 1 << SOLVED, 20
        self.seed = seed

    cdef uint8_t answer(self, int64_t index, uint8_t* value, Watch* watch) noexcept nogil:
        # Attempt -1, so that a seed shuffles independently of what it generates.
        cdef Random random = random_for(self.seed, self.grids.first + index, -1)
        shuffle_grid(&random, self.grids.grid(index), value)
        return SOLVED


cdef class Canonical(Job):
    """Values: a grid."""

    def __cinit__(self):
        self.width, self.answered, self.ticks = CELLS, 1 << SOLVED, 500

    cdef uint8_t answer(self, int64_t index, uint8_t* value, Watch* watch) noexcept nogil:
        if not find_canonical(self.grids.grid(index), value, watch):
            self.out_of_memory = True
            return INVALID
        return SOLVED


cdef class Rate(Job):
    """Values: a level, from 1."""

    def __cinit__(self):
        self.width, self.answered, self.ticks = 1, 1 << UNIQUE, 3000

    cdef uint8_t answer(self, int64_t index, uint8_t* value, Watch* watch) noexcept nogil:
        cdef Puzzle puzzle = Puzzle(self.grids.grid(index), NULL)
        cdef Goal goal = Goal(2, False)
        cdef uint8_t status = status_of(active_kernel().search(puzzle, goal, NULL, watch), goal)
        if status == UNIQUE and not watch.stopped:
            value[0] = find_level(puzzle.cells, EXTREME)
        return status
