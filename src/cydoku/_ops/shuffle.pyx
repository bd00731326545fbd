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


def shuffle(
    puzzle: PuzzleT,
    *,
    seed: int | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> PuzzleT:
    """A random grid that is equivalent to this one, each as likely as any other.

    `canonical` says which grids are equivalent.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        seed: Gives the same transformation everywhere; None, a new one.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        The same kind of value as the puzzle.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.shuffle("34..2...1..2...3", seed=1)
        '...1.3.4.4..21..'
    """
    return call_one(partial(Shuffle, seed_for(seed)), puzzle, form=form_of(box, symbols))


def shuffle_many(
    puzzles: Iterable[Any],
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """A random equivalent of each grid of a batch, as from `shuffle`.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        seed: Each transformation depends only on this and the place in the batch, so puzzles and
            their solutions stay pairs if both are shuffled with one seed.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the new
        grids. A grid without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> answers = cydoku.solve_many(puzzles).values
        >>> pairs = [cydoku.shuffle_many(grids, seed=7).values for grids in (puzzles, answers)]
        >>> cydoku.check_many(*pairs).values
        [True, True, True]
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
    passes_puzzles_on = True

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
