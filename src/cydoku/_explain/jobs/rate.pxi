# The job of `rate`.


cdef class Rate(Job):
    """Gives each puzzle's level."""
    def __cinit__(self):
        self.kind, self.value_statuses, self.ticks = kinds.LEVEL, 1 << UNIQUE, 500
        self.operation = OPERATIONS["rate"]

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef Rating rating
        if self.programs:
            return self.rate_variant(index, cells, value, searcher, watch)
        if not self.is_nine:
            return self.rate_other_size(cells, value, searcher, watch)
        rating = active_kernel().rate(cells, NULL, EXTREME, watch)
        value[0] = rating.level
        return status_of(rating.solutions, Goal(2, False))

    cdef uint8_t rate_variant(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef uint8_t solution[MOST_CELLS]
        cdef Puzzle puzzle = Puzzle(cells, NULL)
        status = find_only_solution(self, searcher, puzzle, solution, watch)
        if status == UNIQUE:
            program = self.programs[index]
            value[0] = level_of_variant(self.variants, program, cells, solution, HARD, watch)
        return status

    cdef uint8_t rate_other_size(
        self, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef uint8_t solution[MOST_CELLS]
        status = find_only_solution(self, searcher, Puzzle(cells, NULL), solution, watch)
        cdef void* deducer = required(open_deducer(self.shape), watch) if status == UNIQUE else NULL
        if deducer:
            value[0] = level_of(deducer, cells, solution, HARD, watch)
        free(deducer)
        return status
