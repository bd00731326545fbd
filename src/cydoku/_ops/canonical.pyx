"""`canonical`: one form for all grids that are equivalent."""
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.status cimport INVALID, SOLVED
from cydoku._engines.canonical cimport find_canonical
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job

from cydoku._core.kinds import Grid
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand

FORM = Grid(blank="0")


cdef class Canonical(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = FORM, 1 << SOLVED, 500

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Watch* watch
    ) noexcept nogil:
        if not find_canonical(cells, value, watch):
            self.out_of_memory = True
            return INVALID
        return SOLVED


def canonical(puzzle):
    """The equivalent grid whose 81 digits, with 0 for a blank, make the smallest number.

    Equivalent grids differ by transposition, swaps of bands, stacks, rows within a band and
    columns within a stack, and relabelling. Raises InvalidPuzzle.
    """
    return call_one(Canonical, puzzle)


def canonical_many(puzzles, *, timeout=None, threads=None, executor=None):
    """`canonical` for a batch; see `solve_many`."""
    return call_many(Canonical, puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = "print the smallest equivalent form of each grid"
    examples = ("puzzles.txt",)
    job, column, done = Canonical, "canonical", "canonical"
