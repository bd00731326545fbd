"""What minimize and generate share: thinning out many puzzles side by side."""
from libc.stdint cimport int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS
from cydoku._core.status cimport UNIQUE
from cydoku._engines.orbits cimport partner_of
from cydoku._engines.thinning cimport MAX_DRAFTS
from cydoku._engines.watch cimport required
from cydoku._engines.workload cimport claim, unclaimed

from cydoku._core.kinds import GRID

SYMMETRIES = ("none", "half-turn", "quarter-turn", "mirror", "diagonal")


cdef class ThinningJob(Job):
    """A subclass says how to deal with one block of the batch."""

    def __cinit__(self):
        self.kind, self.valued, self.largest_block = GRID, 1 << UNIQUE, MAX_DRAFTS

    cdef void work(self, Watch* watch) noexcept nogil:
        cdef Thinning* thinning = <Thinning*>required(malloc(sizeof(Thinning)), watch)
        cdef int64_t start, end, block = 1
        cdef int cell
        if not thinning:
            return
        thinning.stay_simple = False
        for cell in range(CELLS):
            thinning.partner[cell] = partner_of(cell, 9, self.symmetry)
        while not watch.stopped:
            start = claim(&self.queue, block, &end)
            if start == end:
                break
            self.do_block(thinning, start, end - start, watch)
            # The first block is one puzzle, which shows soon if a request is hopeless. The
            # others are as large as leaves some work for other threads.
            block = MAX_DRAFTS if self.threads == 1 else max(unclaimed(&self.queue) // 4, 512)
            block = min(block, self.largest_block)
        free(thinning)

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        pass

    cdef void deliver(self, int64_t start, Draft* draft) noexcept nogil:
        """Its source counts from the block's start."""
        memcpy(self.values + CELLS * (start + draft.source), draft.cells, CELLS)
        self.status[start + draft.source] = UNIQUE
