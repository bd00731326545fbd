# The compiled half of `candidates` and `conflicts`.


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
        cdef uint8_t trial[MOST_CELLS]
        cdef Puzzle puzzle = Puzzle(&trial[0], self.puzzles.marks(index))
        cdef int cell, digit, ruled_out
        memcpy(trial, cells, self.shape.area)
        if not self.note_solution(puzzle, found, searcher, watch):
            return SOLVED
        for cell in range(self.shape.area):
            if cells[cell]:
                continue
            ruled_out = digits_around(self.shape, cells, cell, not self.programs)
            for digit in range(self.shape.side):
                if not ((found[cell] | ruled_out) >> digit & 1 or must_stop(watch, 50)):
                    trial[cell] = digit + 1
                    self.note_solution(puzzle, found, searcher, watch)
            trial[cell] = 0
        return SOLVED

    cdef bint note_solution(
        self, Puzzle puzzle, uint32_t* found, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        """Add the digits of any one solution to those found, and say whether there is one."""
        cdef uint8_t solution[MOST_CELLS]
        cdef int cell
        count = search_with(self, searcher, puzzle, Goal(1, False), solution, watch)
        if not count or watch.stopped:
            return False
        for cell in range(self.shape.area):
            found[cell] |= 1 << solution[cell] >> 1
        return True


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
