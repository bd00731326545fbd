# `minimize`: a puzzle without the clues that it does not need.


cdef class Minimize(ThinningJob):
    """Drops each puzzle's clues in reading order, while its solution stays unique."""

    def __cinit__(self):
        self.operation = OPERATIONS["minimize"]

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        cdef int offset, number, count = 0
        # A copy, since another thread may write to the caller's array.
        memcpy(thinning.trials, self.puzzles.grid(start), CELLS * size)
        solve_trials(thinning, size, watch)
        if watch.stopped:
            return
        for offset in range(size):
            if self.puzzles.marks(start + offset):
                self.status[start + offset] = INVALID
            elif thinning.verdicts[offset] != UNIQUE:
                self.status[start + offset] = thinning.verdicts[offset]
            else:
                adopt_trial(thinning, count, offset)
                count += 1
        thin_out(thinning, count, watch)
        if not watch.stopped:
            for number in range(count):
                self.deliver(start, &thinning.candidates[number])

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef Carving carving
        cdef int cell
        status = find_only_solution(self, searcher, Puzzle(cells, NULL), NULL, watch)
        if status == UNIQUE:
            carving.area = carving.order_size = self.shape.area
            carving.fewest_clues, carving.budget = 0, INT64_MAX
            for cell in range(self.shape.area):
                carving.order[cell] = carving.partner[cell] = cell
            memcpy(value, cells, self.shape.area)
            carve(searcher, &carving, value, watch)
        return status
