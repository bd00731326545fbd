"""`generate`: new puzzles with one solution."""
from functools import partial
from operator import index as as_integer

from libc.stdint cimport int64_t, uint8_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport DAMAGED, Puzzles
from cydoku._core.results cimport Results
from cydoku._core.status cimport INVALID, UNIQUE
from cydoku._engines.carving cimport Carving, carve, draw_grid
from cydoku._engines.filling cimport fill_grid
from cydoku._engines.kernel cimport SIMPLE
from cydoku._engines.logic.engine cimport logic_engine
from cydoku._engines.random_numbers cimport Random, below, next_word, random_for
from cydoku._engines.shuffle cimport shuffle_grid
from cydoku._engines.thinning cimport MAX_DRAFTS, Draft, Thinning, thin_out
from cydoku._engines.walking cimport walk_away
from cydoku._engines.watch cimport Watch, must_stop
from cydoku._engines.wishes cimport Judge, Wish, clues_astray, is_as_hard_as_wished, needs_logic
from cydoku._ops._sized cimport has_solver
from cydoku._ops._thinning cimport ThinningJob, mix_orbits, partner_of
from cydoku._run.job cimport Job

from cydoku._core.errors import Unattainable
from cydoku._core.geometry import STANDARD
from cydoku._core.puzzles import view
from cydoku._core.status import Batch
from cydoku._io.formats import TABLES
from cydoku._io.values import list_statuses, write_values
from cydoku._io.form import form_of
from cydoku._ops._calls import call_one, run_task
from cydoku._ops._command import SEED, BaseCommand, Option, seed_for, whole_number
from cydoku._ops._thinning import SYMMETRIES
from cydoku._ops._wishes import WISHABLE, Wishes, clue_range, rating_range
from cydoku._ops.rate import LEVELS
from cydoku._ops.solve import Solve


cdef enum:  # The docs state all but the moves.
    ATTEMPTS = 200000  # full grids thinned for one puzzle before giving up
    ATTEMPTS_BEFORE_WALKING = 2000
    WALKS = 12
    MOVES = 16
    COSTLY_MOVES = 2  # where each takes ratings of over 9


cdef dict ATTEMPTS_BY_SIDE = {
    4: 200000, 6: 100000, 8: 20000, 10: 10000, 12: 3000, 14: 1000, 15: 500, 16: 300,
}


cdef class Generate(ThinningJob):
    """Makes one puzzle for each grid of the input, whose cells it ignores.

    Attempt a at puzzle i depends only on (seed, i, a), and the first attempt that meets the
    request wins. So how the attempts are spread over lanes and threads changes nothing.
    """

    cdef uint64_t seed
    cdef Wish wish
    cdef int attempts  # at random, before any walks
    cdef const uint8_t[::1] specimens
    cdef int moves
    cdef bint gave_up

    def __init__(
        self, uint64_t seed, symmetry, clues, level, difficulty=None, technique=None, side=9
    ):
        wishes = Wishes(symmetry, clues, level, difficulty, technique, side)
        self.seed, self.symmetry, self.specimens = seed, wishes.symmetry, wishes.specimens
        self.wish = Wish(
            wishes.clues[0], wishes.clues[1], wishes.level, wishes.tenths[0], wishes.tenths[1],
            wishes.techniques,
        )
        self.attempts = ATTEMPTS_BEFORE_WALKING if wishes.specimens else ATTEMPTS
        if side != 9:
            self.attempts = ATTEMPTS_BY_SIDE[side]
        self.moves = COSTLY_MOVES if wishes.is_costly else MOVES
        if needs_logic(&self.wish):  # These take many attempts each, which fill the lanes.
            self.largest_block = 16
        if wishes.is_beyond_chance:
            self.attempts, self.largest_block = 0, 1

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        results = Job.run(self, puzzles, threads, timeout)
        if self.gave_up:
            efforts = [f"{self.attempts:,} attempts"] * (self.attempts > 0)
            efforts += [f"{<int>WALKS} walks from bundled puzzles"] * (len(self.specimens) > 0)
            raise Unattainable(
                f"no such puzzle turned up in {' and '.join(efforts)};"
                " ask for another number of clues, level, difficulty or symmetry"
            )
        return results

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        cdef Judge judge = Judge(self.wish, logic_engine().open(), watch, False)
        cdef int64_t index
        if not judge.workspace:
            self.out_of_memory = watch.stopped = True
            return
        self.attempt_all(thinning, start, size, &judge)
        for index in range(start, start + size):
            if self.status[index] != UNIQUE and not watch.stopped:
                self.walk(thinning, index, &judge)
        logic_engine().close(judge.workspace)
        self.out_of_memory |= judge.out_of_memory

    cdef void attempt_all(
        self, Thinning* thinning, int64_t start, int size, Judge* judge
    ) noexcept nogil:
        cdef int attempts[MAX_DRAFTS]  # made so far, for each puzzle of the block
        cdef int owners[MAX_DRAFTS]  # for each draft, its puzzle
        cdef Draft* draft
        cdef int offset, index, count
        thinning.stay_simple = self.wish.level == SIMPLE
        for offset in range(size):
            attempts[offset] = 0
        while count := self.start_wave(thinning, start, size, attempts, owners, judge.watch):
            thin_out(thinning, count, judge.watch)
            for index in range(count):
                draft = &thinning.drafts[index]
                if must_stop(judge.watch, 1000 if self.wish.level else 1):
                    return
                if (
                    self.status[start + owners[index]] != UNIQUE
                    and not clues_astray(&self.wish, draft.clue_count)
                    and is_as_hard_as_wished(judge, draft.cells)
                ):
                    self.deliver(start + owners[index], draft)

    cdef int start_wave(
        self, Thinning* thinning, int64_t start, int size, int* attempts, int* owners, Watch* watch
    ) noexcept nogil:
        """Set up the next attempts, more for a puzzle the more it has failed, and count them."""
        cdef int offset, last, count = 0
        for offset in range(size):
            if self.status[start + offset] == UNIQUE:
                continue
            if attempts[offset] == ATTEMPTS:
                self.give_up(watch)
                return 0
            last = min(attempts[offset] + attempts[offset] // 2 + 1, self.attempts)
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
        fill_grid(&random, draft.cells)
        draft.order_size = mix_orbits(&random, thinning.partner, CELLS, draft.order)
        draft.fewest_clues = self.draw_clues(&random)

    cdef int draw_clues(self, Random* random) noexcept nogil:
        """The number at which an attempt is to stop."""
        cdef int fewest = self.wish.fewest_clues
        return fewest + below(random, self.wish.most_clues - fewest + 1) if fewest else 0

    cdef void walk(self, Thinning* thinning, int64_t index, Judge* judge) noexcept nogil:
        """Puzzles that follow each other start from different specimens."""
        cdef Random random = random_for(self.seed, 0, 0)
        cdef uint64_t place = self.puzzles.first + index, count = self.specimens.shape[0] // CELLS
        cdef uint64_t specimen = next_word(&random) % count + place
        cdef uint8_t* puzzle = self.values + CELLS * index
        random = random_for(self.seed, place, ATTEMPTS)
        thinning.stay_simple = False
        for _ in range(WALKS):
            shuffle_grid(&random, &self.specimens[CELLS * (specimen % count)], puzzle)
            if walk_away(puzzle, self.moves, &random, thinning, judge):
                self.status[index] = UNIQUE
            if self.status[index] == UNIQUE or judge.watch.stopped:
                return
            specimen = next_word(&random)
        self.give_up(judge.watch)

    cdef uint8_t compute_sized(
        self, int64_t index, const uint8_t* cells, uint8_t* value, void** solver, Watch* watch
    ) noexcept nogil:
        cdef Carving carving
        cdef Random random
        cdef int cell, attempt, area = self.shape.area
        if not has_solver(self, solver, watch):
            return INVALID
        carving.shape, carving.solver = self.shape, solver[0]
        for cell in range(area):
            carving.partner[cell] = partner_of(cell, self.shape.side, self.symmetry)
        for attempt in range(self.attempts):
            random = random_for(self.seed, self.puzzles.first + index, attempt)
            draw_grid(&carving, &random, value, watch)
            carving.order_size = mix_orbits(&random, carving.partner, area, carving.order)
            carving.fewest_clues = self.draw_clues(&random)
            if watch.stopped or not clues_astray(&self.wish, carve(&carving, value, watch)):
                return UNIQUE
        self.give_up(watch)
        return INVALID

    cdef void give_up(self, Watch* watch) noexcept nogil:
        self.gave_up = watch.stopped = True
        self.cancel()


def generate(
    *, seed=None, symmetry="none", clues=None, level=None, difficulty=None, technique=None,
    size=None, box=None, timeout=None,
):
    """A puzzle with exactly one solution, as a string with "." for a blank.

    seed: gives the same puzzle everywhere, the first of `generate_many`; None, a new one.
    symmetry: "none", "half-turn", "quarter-turn", "mirror" (left to right) or "diagonal".
    clues: exactly this many, or (fewest, most); by default, as few as can be left.
    level: what `rate` is to say of it.
    difficulty: what `difficulty` is to say of it, or (lowest, highest).
    technique: one that `explain` is to use; limit `difficulty` to keep harder ones out.
    size, box: the board's side, or its boxes' (rows, columns); by default it is 9x9.

    Raises a SudokuError that is also a ValueError if the request cannot be met, or is not met
    with the effort that the manual states; or TimedOut.
    """
    form = form_of(box, None, size)
    geometry = form.geometry or STANDARD
    wishes = symmetry, clues, level, difficulty, technique, geometry.side
    task = partial(Generate, seed_for(seed), *wishes)
    return call_one(task, "." * geometry.area, timeout, form=form)


def generate_many(
    n, *, seed=None, symmetry="none", clues=None, level=None, difficulty=None, technique=None,
    size=None, box=None, timeout=None, threads=None, executor=None,
):
    """A list of `n` puzzles; see `generate`. With a seed, a larger `n` only adds to the list."""
    if as_integer(n) < 0:
        raise ValueError(f"n must be at least 0, not {n}")
    form = form_of(box, None, size)
    geometry = form.geometry or STANDARD
    wishes = symmetry, clues, level, difficulty, technique, geometry.side
    empty = view(bytes(geometry.area * as_integer(n)), geometry=geometry)
    task = partial(Generate, seed_for(seed), *wishes)
    results = run_task(task, empty, timeout, threads, executor)
    return Batch(write_values([""] * empty.size, empty, results), list_statuses(results))


class Command(BaseCommand):
    summary = "make puzzles with exactly one solution"
    examples = (
        "1000 --seed 7 --symmetry half-turn",
        "100000 --level hard --format csv -o hard.csv    # with solutions",
        "12 --difficulty 2.6-3.4 --format html -o sheet.html    # to print",
    )
    job, column, done = Generate, "solution", "generated"
    job_options = (
        Option("--symmetry", "of the clues' places", choices=SYMMETRIES),
        Option("--clues", "such as 30 or 28-32 (default: minimal)", type=clue_range, metavar="N"),
        Option("--level", "as `cydoku rate` would say", choices=LEVELS, default=None),
        Option(
            "--difficulty", "as `cydoku difficulty` would say, such as 4.5-5.4",
            type=rating_range, metavar="RANGE",
        ),
        Option(
            "--technique", f"one that `cydoku explain` is to use: {', '.join(WISHABLE)}",
            choices=WISHABLE, default=None, metavar="NAME",
        ),
        SEED,
    )
    own_options = (
        Option("n", "how many (default: 1)", nargs="?", type=whole_number, default=1, metavar="N"),
    )
    reads_puzzles = False

    def __init__(self, options):
        super().__init__(options)
        self.geometry = options.form.geometry or STANDARD
        self.task = partial(self.task, side=self.geometry.side)
        if options.format not in (*TABLES, "html"):
            self.column = "puzzle"

    def make_puzzles(self, chunk_size):
        total, area = self.options.n, self.geometry.area
        return total, (
            generated(self.geometry, bytes(area * min(chunk_size, total - first)), first)
            for first in range(0, total, chunk_size)
        )

    def deliver(self, puzzles, Results results, printer):
        """A table or a sheet has the puzzles with their solutions, as if `solve` had read them."""
        if self.column == "solution":
            for index in range(len(results)):
                if not results.has_value(index):
                    results.values[self.geometry.area * index] = DAMAGED
            puzzles = generated(self.geometry, results.values, puzzles.first)
            solutions = Solve("any", "auto").run(puzzles, 1).values
            results = Results(results.kind, solutions, results.status, results.valued)
        super().deliver(puzzles, results, printer)


cdef generated(geometry, cells, first):
    puzzles = view(cells, first=first, geometry=geometry)
    puzzles.name = "<generated>"
    puzzles.renumber(first + 1)
    return puzzles
