# The compiled half of `candidates` and `conflicts`.


cdef enum:
    MOST_LISTED = 1000  # solutions, before each candidate that is left gets a search of its own


cdef class ExactCandidates(Job):
    """Finds the digits that some solution has. Each solution settles one in every cell."""

    def __cinit__(self):
        self.kind, self.value_statuses = kinds.DigitSets(CELLS), 1 << SOLVED
        self.operation = OPERATIONS["candidates"]

    cpdef int take_shape(self, geometry) except -1:
        self.kind = kinds.DigitSets(geometry.area)
        return Job.take_shape(self, geometry)

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef uint32_t* found = <uint32_t*>memset(value, 0, self.width)
        cdef uint8_t solution[MOST_CELLS]
        cdef Puzzle puzzle = Puzzle(cells, self.puzzles.marks(index))
        count = search_with(self, searcher, puzzle, Goal(2, False), solution, watch)
        if count and not watch.stopped:
            self.note(solution, found)
        # A plain 9x9's searches are so quick that listing would not pay.
        if count > 1 and not (self.programs and self.list_all(puzzle, found, searcher, watch)):
            self.try_each(puzzle, found, searcher, watch)
        return SOLVED

    cdef bint list_all(
        self, Puzzle puzzle, uint32_t* found, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        """Note the first solutions, and say whether they are all."""
        cdef uint8_t solution[MOST_CELLS]
        searcher.begin_enumeration(searcher.memory, puzzle, NULL)
        for _ in range(MOST_LISTED):
            if not searcher.continue_enumeration(searcher.memory, solution, watch):
                return True
            self.note(solution, found)
        return False

    cdef void try_each(
        self, Puzzle puzzle, uint32_t* found, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        """Search for a solution with each candidate that none has had yet."""
        cdef uint8_t trial[MOST_CELLS]
        cdef uint8_t solution[MOST_CELLS]
        cdef uint16_t refuted[MOST_CELLS]
        cdef Puzzle attempt = Puzzle(&trial[0], puzzle.forbidden)
        cdef int cell, digit, ruled_out
        memcpy(trial, puzzle.cells, self.shape.area)
        for cell in range(self.shape.area):
            refuted[cell] = puzzle.forbidden[cell] if puzzle.forbidden else 0
        if self.programs:  # What is refuted stays so, which shortens the later searches.
            attempt.forbidden = refuted
        for cell in range(self.shape.area):
            if puzzle.cells[cell]:
                continue
            ruled_out = digits_around(self.shape, puzzle.cells, cell, not self.programs)
            for digit in range(self.shape.side):
                if (found[cell] | ruled_out) >> digit & 1 or must_stop(watch, 50):
                    continue
                trial[cell] = digit + 1
                if not search_with(self, searcher, attempt, Goal(1, False), solution, watch):
                    refuted[cell] |= 1 << digit
                elif not watch.stopped:
                    self.note(solution, found)
            trial[cell] = 0

    cdef void note(self, const uint8_t* solution, uint32_t* found) noexcept nogil:
        """Add a solution's digits to those found."""
        cdef int cell
        for cell in range(self.shape.area):
            found[cell] |= 1 << solution[cell] >> 1


def review(rules, bytes cells not None):
    """Return each cell's digit set under some rules, and the filled cells that break one."""
    cdef uint16_t digits[MOST_CELLS]
    cdef uint8_t is_at_fault[MOST_CELLS]
    cdef const int32_t* program = program_of(rules)
    cdef int cell, area = program[0] * program[0]
    if len(cells) != area or max(cells) > program[0]:
        raise ValueError("the board does not fit the rules")
    if not variant_engine().review(program, Puzzle(cells, NULL), digits, is_at_fault):
        raise MemoryError
    faulty = [cell for cell in range(area) if is_at_fault[cell]]
    return [digits[cell] for cell in range(area)], faulty
