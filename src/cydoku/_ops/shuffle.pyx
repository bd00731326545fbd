"""`shuffle`: a random equivalent grid."""
from functools import partial

from libc.stdint cimport int64_t, uint8_t, uint64_t

from cydoku._core.status cimport SOLVED
from cydoku._engines.random_numbers cimport Random, random_for
from cydoku._engines.shuffle cimport shuffle_grid
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job

from cydoku._core.kinds import GRID
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import SEED, BaseCommand, seed_for


cdef class Shuffle(Job):
    cdef uint64_t seed

    def __init__(self, uint64_t seed):
        self.kind, self.valued, self.ticks = GRID, 1 << SOLVED, 20
        self.seed = seed

    cdef uint8_t compute(self, int64_t index, uint8_t* value, Watch* watch) noexcept nogil:
        # Attempt -1, so that a seed shuffles independently of what it generates.
        cdef Random random = random_for(self.seed, self.puzzles.first + index, -1)
        shuffle_grid(&random, self.puzzles.grid(index), value)
        return SOLVED


def shuffle(puzzle, *, seed=None):
    """A uniformly random equivalent grid; see `canonical`. Raises InvalidPuzzle."""
    return call_one(partial(Shuffle, seed_for(seed)), puzzle)


def shuffle_many(puzzles, *, seed=None, timeout=None, threads=None, executor=None):
    """`shuffle` for a batch; see `solve_many`.

    Each transformation depends only on the seed and the place in the batch, so puzzles and
    their solutions stay pairs if both are shuffled with one seed.
    """
    return call_many(partial(Shuffle, seed_for(seed)), puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = "print a random equivalent of each grid"
    examples = (
        "--seed 1 sudoku.csv",
        "--seed 1 --column solution sudoku.csv    # the same transformations",
    )
    job, column = Shuffle, "shuffled"
    job_options = (SEED,)
