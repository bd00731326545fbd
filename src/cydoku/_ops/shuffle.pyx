"""`shuffle`: a random equivalent grid."""
from functools import partial

from libc.stdint cimport int64_t, uint8_t, uint64_t

from cydoku._core.cells cimport is_malformed
from cydoku._core.results cimport Results
from cydoku._core.shape cimport has_stray_cell
from cydoku._core.status cimport INVALID, SOLVED
from cydoku._engines.random_numbers cimport Random, random_for
from cydoku._engines.shuffle cimport shuffle_board, shuffle_grid
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job

from cydoku._core.kinds import GRID
from cydoku._io.form import form_of
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import SEED, BaseCommand, seed_for


cdef class Shuffle(Job):
    cdef uint64_t seed

    def __init__(self, uint64_t seed):
        self.kind, self.valued, self.ticks = GRID, 1 << SOLVED, 20
        self.seed = seed

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Watch* watch
    ) noexcept nogil:
        # Attempt -1, so that a seed shuffles independently of what it generates.
        cdef Random random = random_for(self.seed, self.puzzles.first + index, -1)
        shuffle_grid(&random, cells, value)
        return SOLVED

    cdef uint8_t compute_sized(
        self, int64_t index, const uint8_t* cells, uint8_t* value, void** solver, Watch* watch
    ) noexcept nogil:
        cdef Random random = random_for(self.seed, self.puzzles.first + index, -1)
        if not self.accepts(cells):
            return INVALID
        shuffle_board(&random, self.shape, cells, value)
        return SOLVED


cdef class ShuffleAnswers(Shuffle):
    """An answer may be wrong, and must stay so."""

    cdef bint accepts(self, const uint8_t* cells) noexcept nogil:
        return not (has_stray_cell(self.shape, cells) if self.shape else is_malformed(cells))


def shuffle(puzzle, *, seed=None, box=None, symbols=None):
    """A uniformly random equivalent grid; see `canonical`. Raises InvalidPuzzle."""
    return call_one(partial(Shuffle, seed_for(seed)), puzzle, form=form_of(box, symbols))


def shuffle_many(
    puzzles, *, seed=None, timeout=None, threads=None, executor=None, box=None, symbols=None
):
    """`shuffle` for a batch; see `solve_many`.

    Each transformation depends only on the seed and the place in the batch, so puzzles and
    their solutions stay pairs if both are shuffled with one seed.
    """
    task = partial(Shuffle, seed_for(seed))
    return call_many(task, puzzles, timeout, threads, executor, form=form_of(box, symbols))


class Command(BaseCommand):
    summary = "print a random equivalent of each grid"
    examples = (
        "--seed 1 sudoku.csv",
        "--keep sudoku.csv    # the whole table, with each puzzle and its answer alike",
    )
    job, column, done = Shuffle, "shuffled", "shuffled"
    job_options = (SEED,)

    def __init__(self, options):
        super().__init__(options)
        self.reads_answers = options.keep

    def deliver(self, puzzles, Results results, printer):
        if not self.options.keep:
            return super().deliver(puzzles, results, printer)
        puzzles.answers.first = puzzles.first
        answers = ShuffleAnswers(self.options.seed).run(puzzles.answers, 1)
        for index in range(len(results)):
            if not results.has_value(index):
                answers.status[index] = INVALID
        puzzles.rows = puzzles.rows.rewritten(puzzles, results, answers)
        printer.write(puzzles, None)
        printer.tally(puzzles, results, self.outcomes(results))
