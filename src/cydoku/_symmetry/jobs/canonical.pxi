# `canonical`: one form for all grids that are equivalent.


cdef class Canonical(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = kinds.Grid(blank="0"), 1 << SOLVED, 500

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        if self.shape.side > 9:
            return INVALID
        if self.shape.side == 9:
            find_canonical(cells, value, watch)
        else:
            find_small_canonical(self.shape, cells, value, watch)
        return SOLVED
