"""`rate`: which rules a puzzle needs."""
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.status cimport UNIQUE
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.rate cimport EXTREME, find_level
from cydoku._engines.workload cimport Goal, Puzzle, status_of
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job

from cydoku._core.kinds import Word
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand

LEVELS = ("simple", "easy", "medium", "hard", "extreme")
LEVEL = Word(("", *LEVELS))


cdef class Rate(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = LEVEL, 1 << UNIQUE, 3000

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Watch* watch
    ) noexcept nogil:
        cdef Puzzle puzzle = Puzzle(cells, NULL)
        cdef Goal goal = Goal(2, False)
        cdef uint8_t status = status_of(active_kernel().search(puzzle, goal, NULL, watch), goal)
        if status == UNIQUE and not watch.stopped:
            value[0] = find_level(puzzle.cells, EXTREME)
        return status


def rate(puzzle):
    """The lowest level whose rules solve the puzzle.

    "simple": naked singles. "easy": hidden singles too. "medium": locked candidates, naked and
    hidden pairs too. "hard": also removing any candidate that singles alone refute once it is
    assumed. "extreme": anything beyond.

    Raises InvalidPuzzle, NoSolution or MultipleSolutions.
    """
    return call_one(Rate, puzzle)


def rate_many(puzzles, *, timeout=None, threads=None, executor=None):
    """`rate` for a batch; see `solve_many`."""
    return call_many(Rate, puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = f"print each puzzle's level: {', '.join(LEVELS)}"
    examples = ("puzzles.txt",)
    job, column, done = Rate, "level", "rated"
