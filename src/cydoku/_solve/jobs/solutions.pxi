# The compiled half of `solutions`.


cdef class Enumeration:
    """The solutions of the first of some puzzles, smallest first.

    One thread may use it at a time.
    """

    cdef void* state
    cdef bint (*advance)(void* state, uint8_t* solution, Watch* watch) noexcept nogil
    cdef object kind
    cdef object rules  # The state refers to their program, or to the shape.
    cdef Shape shape

    def __cinit__(self, Puzzles puzzles not None):
        cdef Puzzle puzzle = Puzzle(puzzles.cells, puzzles.forbidden)
        cdef Searcher searcher
        self.kind, self.rules = kinds.Grid(None, puzzles.area), puzzles.rules_of(0)
        lay_out(&self.shape, puzzles.geometry.box_rows, puzzles.geometry.box_columns)
        if puzzles.is_malformed(0) or not (self.rules or fits_shape(&self.shape, puzzle.cells)):
            raise ValueError("the puzzle is invalid")
        if puzzles.area == CELLS and not self.rules:
            self.state = active_kernel().open_enumeration(puzzle)
            self.advance = active_kernel().continue_enumeration
        else:
            searcher = (
                variant_engine().open(program_of(self.rules)) if self.rules
                else open_cdcl(&self.shape)
            )
            self.state, self.advance = searcher.memory, searcher.continue_enumeration
            if self.state:
                searcher.begin_enumeration(self.state, puzzle, NULL)
        if not self.state:
            raise MemoryError

    def __dealloc__(self):
        free(self.state)

    def take(self, int64_t most, timeout, uint8_t status=MULTIPLE, bint needs_all=True):
        """Return the next solutions, and whether time ran out before there were enough.

        needs_all: or else one is enough, and it goes on to `most` only while they come quickly.
        """
        cdef Supervisor supervisor
        cdef int64_t area = self.kind.width
        cdef bytearray solutions = PyByteArray_FromStringAndSize(NULL, area * most)
        cdef uint8_t* cells = solutions
        cdef int64_t found = 0
        supervise(&supervisor, deadline_after(timeout))
        with nogil:
            while found < most and self.advance(
                self.state, cells + area * found, &supervisor.watch
            ):
                found += 1
                if not needs_all:
                    supervisor.deadline = 0  # The next poll stops it.
        raise_if_interrupted(&supervisor)
        del solutions[area * found:]
        results = Results.__new__(
            Results, self.kind, solutions, bytearray([status]) * found, 1 << status
        )
        return results, supervisor.watch.stopped and (needs_all or not found)


def repeated(Puzzles puzzle not None, int count, bint starts_list):
    """Return copies of a puzzle, one for each of its solutions that is to be printed.

    An empty line sets off each puzzle's list, and each block in it.
    """
    cdef Puzzles copies = puzzle.take([0] * count)
    cdef bint are_blocks = puzzle.origin(0).arrangement != ONE_LINE
    cdef int copy
    for copy in range(count):
        copies.origins[copy].apart = are_blocks or (starts_list and copy == 0)
    return copies
