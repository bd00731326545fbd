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


def rate(puzzle: Puzzle) -> Level:
    """The lowest level whose rules solve a puzzle. `difficulty` is finer, and slower.

    "simple"   naked singles
    "easy"     hidden singles too
    "medium"   locked candidates, naked and hidden pairs too
    "hard"     also removing any candidate that singles alone refute once it is assumed
    "extreme"  anything beyond

    Args:
        puzzle: Text, lists or an array, as for `solve`.

    Raises:
        InvalidPuzzle: It is malformed or not 9x9, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.rate(puzzle)
        'medium'
    """
    return call_one(Rate, puzzle)


def rate_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """The level of each puzzle of a batch, as `rate` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are
        "simple", "easy", "medium", "hard" or "extreme". A puzzle without one has None, and its
        status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> cydoku.rate_many([*puzzles, "." * 81]).values
        ['medium', 'easy', 'hard', None]
    """
    return call_many(Rate, puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = f"print each puzzle's level: {', '.join(LEVELS)}"
    examples = ("puzzles.txt",)
    job, column, done = Rate, "level", "rated"
    lacks_formats = ("html",)
