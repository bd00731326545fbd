"""`generate`: new puzzles with one solution."""
from functools import partial
from operator import index as as_integer

from libc.stdint cimport int64_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport DAMAGED, Puzzles
from cydoku._core.results cimport Results
from cydoku._core.status cimport UNIQUE
from cydoku._engines.filling cimport fill_grid
from cydoku._engines.kernel cimport SIMPLE, active_kernel
from cydoku._engines.random_numbers cimport Random, mix, random_for
from cydoku._engines.thinning cimport MAX_DRAFTS, Draft, Thinning, thin_out
from cydoku._engines.watch cimport Watch, must_stop
from cydoku._ops._thinning cimport ThinningJob
from cydoku._run.job cimport Job

from cydoku._core.errors import Unattainable
from cydoku._core.puzzles import view
from cydoku._core.status import Batch
from cydoku._io.formats import TABLES
from cydoku._io.values import list_statuses, write_values
from cydoku._ops._calls import call_one, run_task
from cydoku._ops._command import SEED, BaseCommand, Option, seed_for, whole_number
from cydoku._ops._thinning import SYMMETRIES
from cydoku._ops.rate import LEVELS
from cydoku._ops.solve import Solve


cdef enum:
    ATTEMPTS = 200000  # full grids thinned for one puzzle before giving up; the docs state it


cdef class Generate(ThinningJob):
    """Makes one puzzle for each grid of the input, whose cells it ignores.

    Attempt a at puzzle i depends only on (seed, i, a), and the first attempt that meets the
    request wins. So how the attempts are spread over lanes and threads changes nothing.
    """

    cdef uint64_t seed
    cdef int level  # 0 for any
    cdef bint gave_up

    def __init__(self, uint64_t seed, symmetry, clues, level):
        if symmetry not in SYMMETRIES:
            raise ValueError(f"symmetry must be one of {', '.join(SYMMETRIES)}, not {symmetry!r}")
        if level is not None and level not in LEVELS:
            raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
        if clues is not None and not 17 <= (clues := as_integer(clues)) <= CELLS:
            raise Unattainable(f"a puzzle with one solution has 17 to 81 clues, not {clues}")
        if clues is not None and symmetry == "quarter-turn" and clues % 4 > 1:
            raise Unattainable(
                f"a quarter turn moves clues in fours, apart from the centre: {clues} cannot be"
            )
        self.seed = seed
        self.symmetry = SYMMETRIES.index(symmetry)
        self.clues = clues or 0
        self.level = LEVELS.index(level) + 1 if level else 0

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        results = Job.run(self, puzzles, threads, timeout)
        if self.gave_up:
            raise Unattainable(
                f"no such puzzle turned up in {<int>ATTEMPTS:,} attempts;"
                " ask for another number of clues, level or symmetry"
            )
        return results

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        cdef int attempts[MAX_DRAFTS]  # made so far, for each puzzle of the block
        cdef int owners[MAX_DRAFTS]  # for each draft, its puzzle
        cdef int offset, index, count
        thinning.stay_simple = self.level == SIMPLE
        for offset in range(size):
            attempts[offset] = 0
        while True:
            count = self.start_wave(thinning, start, size, attempts, owners, watch)
            if not count:
                return
            thin_out(thinning, count, watch)
            for index in range(count):
                if must_stop(watch, 1000 if self.level else 1):
                    return
                if self.status[start + owners[index]] != UNIQUE and self.suits(
                    &thinning.drafts[index], watch
                ):
                    self.deliver(start + owners[index], &thinning.drafts[index])

    cdef int start_wave(
        self, Thinning* thinning, int64_t start, int size, int* attempts, int* owners, Watch* watch
    ) noexcept nogil:
        """Set up the next attempts, more for a puzzle the more it has failed, and count them."""
        cdef int offset, last, count = 0
        for offset in range(size):
            if self.status[start + offset] == UNIQUE:
                continue
            if attempts[offset] == ATTEMPTS:
                self.gave_up = True
                self.cancel()
                watch.stopped = True
                return 0
            last = min(attempts[offset] + attempts[offset] // 2 + 1, <int>ATTEMPTS)
            while attempts[offset] < last and count < MAX_DRAFTS and not must_stop(watch, 500):
                self.start_draft(thinning, count, start + offset, attempts[offset])
                owners[count] = offset
                attempts[offset] += 1
                count += 1
        return count

    cdef void start_draft(
        self, Thinning* thinning, int number, int64_t index, int attempt
    ) noexcept nogil:
        cdef Draft* draft = &thinning.drafts[number]
        cdef Random random = random_for(self.seed, self.puzzles.first + index, attempt)
        cdef int cell, other
        fill_grid(&random, draft.cells)
        draft.order_size = 0
        for cell in range(CELLS):  # The lowest cell of each orbit stands for it.
            other = thinning.partner[cell]
            while other > cell:
                other = thinning.partner[other]
            if other == cell:
                draft.order[draft.order_size] = cell
                draft.order_size += 1
        mix(&random, draft.order, draft.order_size)

    cdef bint suits(self, Draft* draft, Watch* watch) noexcept nogil:
        if self.clues and draft.clue_count != self.clues:
            return False
        if not self.level:
            return True
        level = active_kernel().rate(draft.cells, self.level, watch).level
        return level == self.level and not watch.stopped


def generate(*, seed=None, symmetry="none", clues=None, level=None, timeout=None):
    """A puzzle with exactly one solution, as 81 characters with "." for a blank.

    seed: gives the same puzzle everywhere, the first of `generate_many`; None, a new one.
    symmetry: "none", "half-turn", "quarter-turn", "mirror" (left to right) or "diagonal".
    clues: exactly this many; by default, as few as uniqueness and the symmetry leave.
    level: what `rate` is to say of it.

    Raises a SudokuError that is also a ValueError if the request cannot be met, or is not met
    in 200,000 attempts; or TimedOut.
    """
    return call_one(partial(Generate, seed_for(seed), symmetry, clues, level), "." * CELLS, timeout)


def generate_many(
    n, *, seed=None, symmetry="none", clues=None, level=None, timeout=None, threads=None,
    executor=None,
):
    """A list of `n` puzzles; see `generate`. With a seed, a larger `n` only adds to the list."""
    if as_integer(n) < 0:
        raise ValueError(f"n must be at least 0, not {n}")
    task = partial(Generate, seed_for(seed), symmetry, clues, level)
    empty = view(bytes(CELLS * as_integer(n)))
    results = run_task(task, empty, timeout, threads, executor)
    return Batch(write_values([""] * empty.size, empty, results), list_statuses(results))


class Command(BaseCommand):
    summary = "make puzzles with exactly one solution"
    examples = (
        "1000 --seed 7 --symmetry half-turn",
        "100000 --level hard --format csv -o hard.csv    # with solutions",
    )
    job, column, done = Generate, "solution", "generated"
    job_options = (
        Option("--symmetry", "of the clues' places", choices=SYMMETRIES),
        Option("--clues", "exactly so many (default: minimal)", type=int, metavar="N"),
        Option("--level", "as `cydoku rate` would say", choices=LEVELS, default=None),
        SEED,
    )
    own_options = (
        Option("n", "how many (default: 1)", nargs="?", type=whole_number, default=1, metavar="N"),
    )
    reads_puzzles = False

    def __init__(self, options):
        super().__init__(options)
        if options.format not in (*TABLES, "html"):
            self.column = "puzzle"

    def make_puzzles(self, chunk_size):
        total = self.options.n
        return total, (
            generated(bytes(CELLS * min(chunk_size, total - first)), first)
            for first in range(0, total, chunk_size)
        )

    def deliver(self, puzzles, Results results, printer):
        """A table or a sheet has the new puzzles with their solutions, as `solve` would print them."""
        if self.column == "solution":
            for index in range(len(results)):
                if not results.has_value(index):
                    results.values[CELLS * index] = DAMAGED
            puzzles = generated(results.values, puzzles.first)
            solutions = Solve("any", "auto").run(puzzles, 1).values
            results = Results(results.kind, solutions, results.status, results.valued)
        super().deliver(puzzles, results, printer)


cdef generated(cells, first):
    puzzles = view(cells, first=first)
    puzzles.name = "<generated>"
    puzzles.renumber(first + 1)
    return puzzles
