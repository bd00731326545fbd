"""`rate`: which rules a puzzle needs."""
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.status cimport UNIQUE
from cydoku._engines.kernel cimport EXTREME, Rating, active_kernel
from cydoku._engines.workload cimport Goal, status_of
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job

from cydoku._core.kinds import Word
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand

LEVELS = ("simple", "easy", "medium", "hard", "extreme")
LEVEL = Word(("", *LEVELS))


cdef class Rate(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = LEVEL, 1 << UNIQUE, 500

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Watch* watch
    ) noexcept nogil:
        cdef Rating rating = active_kernel().rate(cells, EXTREME, watch)
        value[0] = rating.level
        return status_of(rating.solutions, Goal(2, False))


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
    lacks_formats = ("html",)
