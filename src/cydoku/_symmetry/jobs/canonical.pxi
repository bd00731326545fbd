# The job of `canonical` and `dedupe`.


cdef class Canonical(Job):
    """Gives each grid's minlex form."""
    def __cinit__(self):
        self.kind, self.value_statuses, self.ticks = kinds.Grid(blank="0"), 1 << SOLVED, 500
        self.operation = OPERATIONS["canonical"]

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        if self.shape.side == 9:
            find_canonical(cells, value, watch)
        else:
            find_small_canonical(self.shape, cells, value, watch)
        return SOLVED
