# `rate`: which rules a puzzle needs.


cdef class Rate(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = LEVEL, 1 << UNIQUE, 500

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        if not self.is_nine:
            return INVALID
        cdef Rating rating = active_kernel().rate(cells, EXTREME, watch)
        value[0] = rating.level
        return status_of(rating.solutions, Goal(2, False))
