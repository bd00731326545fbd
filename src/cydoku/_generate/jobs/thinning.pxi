# What minimize and generate share: thinning out many puzzles side by side.


cdef class ThinningJob(Job):
    """Works through a batch of 9x9 puzzles in blocks. A subclass says how to do one block."""

    cdef int symmetry  # an index into the choices of `Symmetry`
    cdef int64_t largest_block
    cdef list new_rules  # for each puzzle, if the job makes any
    cdef object error  # what Python code has raised in any thread

    def __cinit__(self):
        self.kind, self.value_statuses, self.largest_block = kinds.PUZZLE, 1 << UNIQUE, MAX_THINNED

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        if self.new_rules is not None:
            self.new_rules = [None] * puzzles.size
        results = Job.run(self, puzzles, threads, timeout)
        if self.error is not None:
            raise self.error
        results.objects = self.new_rules
        return results

    cdef void stop_with(self, error, Watch* watch) noexcept:
        """Stop all threads, so that `run` can raise an error."""
        self.error, watch.stopped = error, True
        self.cancel()

    cdef void work_on_nine(self, Watch* watch) noexcept nogil:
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
            block = MAX_THINNED if self.threads == 1 else max(unclaimed(&self.queue) // 4, 512)
            block = min(block, self.largest_block)
        free(thinning)

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        pass

    cdef void deliver(self, int64_t start, CandidatePuzzle* candidate) noexcept nogil:
        """Store a finished puzzle, whose source counts from the block's start."""
        memcpy(self.values + CELLS * (start + candidate.source), candidate.cells, CELLS)
        self.status[start + candidate.source] = UNIQUE
