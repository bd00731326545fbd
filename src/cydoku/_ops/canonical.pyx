"""`canonical`: one form for all grids that are equivalent."""
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.status cimport SOLVED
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
        find_canonical(cells, value, watch)
        return SOLVED


def canonical(puzzle: PuzzleT) -> PuzzleT:
    """The one form that all equivalent grids share: that whose digits make the smallest number.

    Equivalent grids differ by transposition, swaps of bands, stacks, rows within a band and columns
    within a stack, and relabelling.

    Args:
        puzzle: Text, lists or an array, as for `solve`. It may have any number of solutions.

    Returns:
        The same kind of value as the puzzle, with 0 for a blank.

    Raises:
        InvalidPuzzle: It is malformed or not 9x9, or two clues clash.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.canonical(puzzle) == cydoku.canonical(cydoku.shuffle(puzzle))
        True
    """
    return call_one(Canonical, puzzle)


def canonical_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """The `canonical` form of each grid of a batch, to find those that are equivalent.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        forms. A grid without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> puzzles.append(cydoku.shuffle(puzzles[0]))
        >>> len(set(cydoku.canonical_many(puzzles).values))
        3
    """
    return call_many(Canonical, puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = "print the smallest equivalent form of each grid"
    examples = ("puzzles.txt",)
    job, column, done = Canonical, "canonical", "canonical"
