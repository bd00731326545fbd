# The job of `solve`.


cdef enum:
    SMALL_TICKS = 5  # for a 4x4 or 6x6; a thread then claims 512 at a time


cdef Method method_for(mode, engine) except *:
    """Check the options `mode` and `engine`, and return what they come to."""
    cdef Method method
    require_build()
    method.value_statuses = 1 << UNIQUE | 1 << MULTIPLE | 1 << SOLVED
    method.goal.limit = 2
    method.goal.smallest = False
    if mode == "smallest":
        method.goal.smallest = True
    elif mode == "unique":
        method.value_statuses = 1 << UNIQUE
    elif mode == "any":
        method.goal.limit = 1
    else:
        raise ValueError(f"mode must be 'smallest', 'unique' or 'any', not {mode!r}")
    if engine == "auto":
        method.engine = active_kernel().search
    elif engine == "classic":
        method.engine = search_classic
    else:
        raise ValueError(f"engine must be 'auto', 'classic' or for a batch 'gpu', not {engine!r}")
    return method


cdef class Solve(Job):
    """Gives each puzzle's smallest solution, or its only one, or any."""
    cdef Method method
    cdef bint counting

    def __init__(self, mode, engine):
        self.method = method_for(mode, engine)
        self.kind, self.value_statuses = kinds.GRID, self.method.value_statuses
        self.operation = OPERATIONS["the classic engine" if engine == "classic" else "solve"]

    @property
    def most_solutions(self):
        """Return the number of solutions at which the search of a puzzle stops."""
        return self.method.goal.limit

    @property
    def gives_one_of_several(self):
        """Say whether a puzzle with several solutions gets one of them as its value."""
        return not self.counting and self.value_statuses >> MULTIPLE & 1 == 1

    cpdef int take_shape(self, geometry) except -1:
        if geometry.side in (4, 6) and self.method.engine != search_classic:
            self.ticks = SMALL_TICKS
        return Job.take_shape(self, geometry)

    cdef Workload workload(self) noexcept nogil:
        cdef Workload batch
        batch.queue = &self.queue
        batch.goal = self.method.goal
        batch.puzzles = self.puzzles.cells
        batch.forbidden = self.puzzles.forbidden
        batch.solutions = NULL if self.counting else self.values
        batch.counts = <uint64_t*>self.values if self.counting else NULL
        batch.status = self.status
        return batch

    cdef void work_on(
        self, int64_t start, int64_t end, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef Workload batch = self.workload()
        cdef bint has_short_way = self.ticks == SMALL_TICKS and not batch.forbidden
        if has_short_way and not must_stop(watch, SMALL_TICKS * (end - start)):
            active_kernel().solve_small(&batch, self.shape, start, end)
        Job.work_on(self, start, end, searcher, watch)

    cdef void work_on_nine(self, Watch* watch) noexcept nogil:
        cdef Workload batch = self.workload()
        if self.method.engine == search_classic:
            settle_each(&batch, search_classic, watch)
        else:
            active_kernel().solve_batch(&batch, watch)

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef Puzzle puzzle = Puzzle(cells, self.puzzles.marks(index))
        cdef Goal goal = self.method.goal
        cdef uint8_t* solution = NULL if self.counting else value
        cdef uint64_t count = 0
        if self.method.engine == search_classic:
            count = search_classic_in(self.shape, puzzle, goal, solution, watch)
        elif is_open(self, searcher, watch):
            count = searcher.search(searcher.memory, puzzle, goal, solution, watch)
        if self.counting:
            (<uint64_t*>value)[0] = count
        return status_of(count, goal)
