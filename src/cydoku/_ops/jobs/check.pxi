# `check`: is this the answer to that puzzle?


cdef class Check(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = VERDICT, 1 << SOLVED, 10
        self.takes_rules = True

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        answers = puzzles.answers
        if puzzles.size and (answers is None or answers.size != puzzles.size):
            raise ValueError("there must be an answer for each puzzle")
        if puzzles.size and answers.area != puzzles.area:  # Then they are all wrong.
            puzzles.answers = all_damaged(puzzles.size, puzzles.geometry)
        return Job.run(self, puzzles, threads, timeout)

    cdef bint accepts(self, const uint8_t* cells) noexcept nogil:
        """A right answer shows its puzzle to be valid, so that check is left to `compute`."""
        return True

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef uint8_t answer[MOST_CELLS]
        cdef uint8_t faults = 0
        cdef int cell, area = self.shape.area
        memcpy(answer, self.puzzles.answers.grid(index), area)
        for cell in range(area):
            faults |= (answer[cell] == 0) | ((cells[cell] != 0) & (cells[cell] != answer[cell]))
        if self.programs:
            value[0] = not (faults or has_stray_cell(self.shape, answer)) and searcher.search(
                searcher.memory, Puzzle(&answer[0], NULL), Goal(1, False), NULL, watch
            ) == 1
            return SOLVED
        value[0] = not faults and Job.accepts(self, answer)
        return SOLVED if value[0] or Job.accepts(self, cells) else INVALID
