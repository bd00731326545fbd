# The job of `shuffle`.


cdef class Shuffle(Job):
    """Transforms each grid in a way that depends only on the seed and the grid's place."""
    cdef uint64_t seed
    cdef bint takes_clashes  # as of a wrong answer, which must stay so

    def __init__(self, uint64_t seed, bint takes_clashes=False):
        self.kind, self.value_statuses, self.ticks = kinds.GRID, 1 << SOLVED, 20
        self.seed, self.takes_clashes, self.operation = seed, takes_clashes, OPERATIONS["shuffle"]

    cdef bint accepts(self, const uint8_t* cells) noexcept nogil:
        if self.takes_clashes:
            return not has_cell_out_of_range(cells, self.shape.side)
        return Job.accepts(self, cells)

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        # Attempt -1, so that a seed shuffles independently of what it generates.
        cdef Random random = random_for(self.seed, self.puzzles.first + index, -1)
        if self.is_nine:
            shuffle_grid(&random, cells, value)
        else:
            shuffle_board(&random, self.shape, cells, value)
        return SOLVED
