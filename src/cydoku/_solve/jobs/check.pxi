# The jobs of `check` and `score`.


cdef class Check(Job):
    """Says whether each answer solves its puzzle."""
    def __cinit__(self):
        self.kind, self.value_statuses, self.ticks = kinds.VERDICT, 1 << SOLVED, 10
        self.operation = OPERATIONS["check"]

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        answers = puzzles.answers
        if answers is not None and answers.size != puzzles.size:
            raise ValueError("there must be an answer for each puzzle")
        if answers is None:  # A finished grid is its own answer, and any other is a wrong one.
            puzzles.answers = view(bytes(puzzles), geometry=puzzles.geometry)
        elif answers.area != puzzles.area:  # Then they are all wrong.
            damage = bytes([DAMAGED]) * (puzzles.area * puzzles.size)
            puzzles.answers = view(damage, geometry=puzzles.geometry)
        return Job.run(self, puzzles, threads, timeout)

    cdef bint accepts(self, const uint8_t* cells) noexcept nogil:
        """Accept any puzzle. `compute` checks it only if the answer is wrong."""
        return True

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef uint8_t answer[MOST_CELLS]
        memcpy(answer, self.puzzles.answers.grid(index), self.shape.area)
        cdef bint is_complete = completes(answer, cells, self.shape.area)
        if self.programs:
            is_complete &= not has_cell_out_of_range(answer, self.shape.side)
            value[0] = is_complete and searcher.search(
                searcher.memory, Puzzle(&answer[0], NULL), Goal(1, False), NULL, watch
            ) == 1
            return SOLVED
        value[0] = is_complete and Job.accepts(self, answer)
        return SOLVED if value[0] or Job.accepts(self, cells) else INVALID


cdef class Score(Check):
    """Gives the share of each puzzle's blanks that its answer has right."""
    def __cinit__(self):
        self.kind, self.ticks, self.operation = kinds.Share(), 50, OPERATIONS["score"]

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef const uint8_t* answer = self.puzzles.answers.grid(index)
        cdef uint8_t solution[MOST_CELLS]
        cdef uint8_t is_valid_answer = False
        cdef bint keeps_clues = not has_cell_out_of_range(answer, self.shape.side)
        cdef int cell, blanks = 0, right = 0
        status = Check.compute(self, index, cells, &is_valid_answer, searcher, watch)
        (<double*>value)[0] = is_valid_answer
        if status != SOLVED or is_valid_answer:
            return status
        if not search_with(self, searcher, Puzzle(cells, NULL), Goal(2, True), solution, watch):
            return NO_SOLUTION
        if watch.stopped:
            return TIMED_OUT
        for cell in range(self.shape.area):
            keeps_clues &= not cells[cell] or cells[cell] == answer[cell]
            blanks += not cells[cell]
            right += not cells[cell] and answer[cell] == solution[cell]
        (<double*>value)[0] = right / <double>blanks if keeps_clues and blanks else 0
        return SOLVED
