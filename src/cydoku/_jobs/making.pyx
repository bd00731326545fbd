"""The jobs that thin out many puzzles side by side: minimize and generate."""
from operator import index as as_integer

from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from cydoku._engines.batch cimport claim, unclaimed
from cydoku._engines.cells cimport CELLS, INVALID, UNIQUE
from cydoku._engines.chance cimport Random, mix, random_for
from cydoku._engines.filling cimport fill_grid
from cydoku._engines.rate cimport find_level
from cydoku._engines.thinning cimport MAX_DRAFTS, Draft, Thinning, check_uniqueness, thin_out
from cydoku._engines.watch cimport Watch, must_stop
from cydoku._jobs.job cimport Grids, Job, Results

cdef object LEVELS, SYMMETRIES, Unattainable
from cydoku._outcomes import LEVELS, SYMMETRIES, Unattainable


cdef enum:
    ATTEMPTS = 200000  # full grids thinned for one puzzle before giving up; the docs state it


cdef class ThinningJob(Job):
    """Values: a grid. A subclass says how to deal with one block of the batch."""

    cdef int symmetry  # an index into SYMMETRIES
    cdef int clues  # 0 for as few as it comes to

    def __cinit__(self):
        self.width, self.answered = CELLS, 1 << UNIQUE

    cdef void work(self, Watch* watch) noexcept nogil:
        cdef Thinning* thinning = <Thinning*>malloc(sizeof(Thinning))
        cdef int64_t start, end, block = 1
        cdef int cell
        if not thinning:
            self.out_of_memory = True
            return
        thinning.fewest_clues = self.clues
        for cell in range(CELLS):
            thinning.partner[cell] = partner_of(cell // 9, cell % 9, self.symmetry)
        while not watch.stopped:
            start = claim(&self.queue, block, &end)
            if start == end:
                break
            self.do_block(thinning, start, end - start, watch)
            # The first block is one puzzle, which shows soon if a request is hopeless. The
            # others are as large as leaves some work for other threads.
            block = MAX_DRAFTS if self.threads == 1 else max(unclaimed(&self.queue) // 4, 512)
            block = min(block, <int64_t>MAX_DRAFTS)
        free(thinning)

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        pass

    cdef void deliver(self, int64_t index, Draft* draft) noexcept nogil:
        memcpy(self.values + CELLS * index, draft.cells, CELLS)
        self.status[index] = UNIQUE


cdef int partner_of(int row, int column, int symmetry) noexcept nogil:
    cdef int[5] partners = [  # in the order of SYMMETRIES
        9 * row + column,
        9 * (8 - row) + 8 - column,
        9 * column + 8 - row,
        9 * row + 8 - column,
        9 * column + row,
    ]
    return partners[symmetry]


cdef class Minimize(ThinningJob):
    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        cdef int64_t indexes[MAX_DRAFTS]
        cdef Draft* draft
        cdef int offset, cell, count = 0
        check_uniqueness(self.grids.grid(start), size, thinning.verdicts, watch)
        if watch.stopped:
            return
        for offset in range(size):
            if self.has_marks(start + offset):
                self.status[start + offset] = INVALID
            elif thinning.verdicts[offset] != UNIQUE:
                self.status[start + offset] = thinning.verdicts[offset]
            else:
                draft = &thinning.drafts[count]
                memcpy(draft.cells, self.grids.grid(start + offset), CELLS)
                draft.order_size = CELLS
                for cell in range(CELLS):
                    draft.order[cell] = cell
                indexes[count] = start + offset
                count += 1
        thin_out(thinning, count, watch)
        if not watch.stopped:
            for offset in range(count):
                self.deliver(indexes[offset], &thinning.drafts[offset])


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
        if clues is not None and not 17 <= as_integer(clues) <= CELLS:
            raise Unattainable(f"a puzzle with one solution has 17 to 81 clues, not {clues}")
        if clues is not None and symmetry == "quarter-turn" and clues % 4 > 1:
            raise Unattainable(
                f"a quarter turn moves clues in fours, apart from the centre: {clues} cannot be"
            )
        self.seed = seed
        self.symmetry = SYMMETRIES.index(symmetry)
        self.clues = clues or 0
        self.level = LEVELS.index(level) + 1 if level else 0

    cpdef Results run(self, Grids grids, threads=None, timeout=None):
        results = Job.run(self, grids, threads, timeout)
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
                    &thinning.drafts[index]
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
        cdef Random random = random_for(self.seed, self.grids.first + index, attempt)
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

    cdef bint suits(self, Draft* draft) noexcept nogil:
        if self.clues and draft.clue_count != self.clues:
            return False
        return not self.level or find_level(draft.cells, self.level) == self.level
