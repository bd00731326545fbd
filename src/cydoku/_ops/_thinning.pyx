"""What minimize and generate share: thinning out many puzzles side by side."""
from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS
from cydoku._core.status cimport UNIQUE
from cydoku._engines.random_numbers cimport mix
from cydoku._engines.thinning cimport MAX_DRAFTS
from cydoku._engines.workload cimport claim, unclaimed

from cydoku._core.kinds import GRID

SYMMETRIES = ("none", "half-turn", "quarter-turn", "mirror", "diagonal")


cdef class ThinningJob(Job):
    """A subclass says how to deal with one block of the batch."""

    def __cinit__(self):
        self.kind, self.valued, self.largest_block = GRID, 1 << UNIQUE, MAX_DRAFTS

    cdef void work(self, Watch* watch) noexcept nogil:
        cdef Thinning* thinning = <Thinning*>malloc(sizeof(Thinning))
        cdef int64_t start, end, block = 1
        cdef int cell
        if not thinning:
            self.out_of_memory = True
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

    cdef void deliver(self, int64_t index, Draft* draft) noexcept nogil:
        memcpy(self.values + CELLS * index, draft.cells, CELLS)
        self.status[index] = UNIQUE


cdef int partner_of(int cell, int side, int symmetry) noexcept nogil:
    cdef int row = cell // side, column = cell % side, last = side - 1
    cdef int[5] partners = [  # in the order of SYMMETRIES
        cell,
        side * (last - row) + last - column,
        side * column + last - row,
        side * row + last - column,
        side * column + row,
    ]
    return partners[symmetry]


cdef int mix_orbits(
    Random* random, const uint8_t* partner, int area, uint8_t* order
) noexcept nogil:
    """The lowest cell of each orbit, in a random order. Returns how many they are."""
    cdef int cell, other, count = 0
    for cell in range(area):
        other = partner[cell]
        while other > cell:
            other = partner[other]
        if other == cell:
            order[count] = cell
            count += 1
    mix(random, order, count)
    return count
