# The job of `difficulty`, `explain` and `hint`.


cdef class Reasoning(Job):
    """Runs the logic engine on plain 9x9s, the deduction engine on other sizes, or the grader."""
    cdef bint wants_steps
    cdef bint stops_at_placement
    cdef list encoded_steps

    def __init__(self, wants_steps=False, stops_at_placement=False, brief=False):
        self.wants_steps, self.stops_at_placement = wants_steps, stops_at_placement
        self.kind = kinds.Steps(brief) if wants_steps else kinds.Rating()
        self.value_statuses = 1 << UNIQUE
        name = "hint" if stops_at_placement else "explain"
        self.operation = OPERATIONS[name if wants_steps else "difficulty"]

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        self.encoded_steps = [None] * puzzles.size if self.wants_steps else None
        results = Job.run(self, puzzles, threads, timeout)
        results.objects = self.encoded_steps
        return results

    cdef void work_on_nine(self, Watch* watch) noexcept nogil:
        cdef void* workspace = required(logic_engine().open(), watch)
        cdef int64_t index, end
        cdef uint8_t status
        if not workspace:
            return
        while not must_stop(watch, 100):
            index = claim(&self.queue, 1, &end)
            if index == end:
                break
            status = self.reason_out(workspace, index, watch)
            if not watch.stopped:
                self.status[index] = status
        logic_engine().close(workspace)

    cdef uint8_t reason_out(self, void* workspace, int64_t index, Watch* watch) noexcept nogil:
        """Store the rating or the steps of a 9x9 that has one solution, and return its status."""
        cdef uint8_t cells[CELLS]  # a copy, since another thread may write to the caller's array
        cdef uint8_t solution[CELLS]
        cdef Puzzle puzzle = Puzzle(&cells[0], self.puzzles.marks(index))
        cdef Goal goal = Goal(2, False)
        cdef Report report
        memcpy(cells, self.puzzles.grid(index), CELLS)
        if not is_valid(cells):
            return INVALID
        cdef uint8_t status = status_of(active_kernel().search(puzzle, goal, solution, watch), goal)
        if status != UNIQUE or watch.stopped:
            return status
        if puzzle.forbidden:
            fill_settled_cells(self.shape, cells, puzzle.forbidden)
        report = logic_engine().reason(
            workspace,
            Inquiry(puzzle, &solution[0], INT_MAX, self.wants_steps, self.stops_at_placement),
            watch,
        )
        if not self.wants_steps:
            (<double*>self.values)[index] = report.tenths / 10.0
        elif not watch.stopped:
            self.keep(index, report.steps, watch)
        return UNIQUE

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef uint8_t filled[MOST_CELLS]
        cdef uint8_t solution[MOST_CELLS]
        cdef Puzzle puzzle = Puzzle(&filled[0], self.puzzles.marks(index))
        memcpy(filled, cells, self.shape.area)
        status = find_only_solution(self, searcher, puzzle, solution, watch)
        if status != UNIQUE or watch.stopped:
            return status
        if puzzle.forbidden:
            fill_settled_cells(self.shape, filled, puzzle.forbidden)
        if self.programs:
            self.explain_variant(puzzle, solution, index, watch)
            return status
        cdef void* deducer = required(open_deducer(self.shape), watch)
        if deducer:
            begin_steps(deducer, puzzle, solution)
            self.deduce(deducer, index, watch)
        free(deducer)
        return status

    cdef void explain_variant(
        self, Puzzle puzzle, const uint8_t* solution, int64_t index, Watch* watch
    ) noexcept with gil:
        """Store the grader's steps, each between the board's shape and the puzzle's rules."""
        cdef const Grading* grading = &self.variants.grading
        cdef void* grader = required(grading.open(self.programs[index]), watch)
        cdef uint16_t[4] shape = [0xFFFF, self.shape.box_rows, self.shape.box_columns, 0]
        cdef const uint16_t* words
        cdef list encoded_steps = []
        cdef int number, count, size = 0
        if not grader:
            return
        shape[3] = self.puzzles.origin(index).alphabet
        try:
            before, after = (<char*>shape)[:sizeof(shape)], self.puzzles.rules[index].packed()
            grading.start_explaining(grader, puzzle, solution)
            while not (watch.stopped or encoded_steps and self.stops_at_placement):
                with nogil:
                    count = grading.plan(grader, self.stops_at_placement, watch)
                if not count:
                    break
                for number in range(count):
                    with nogil:
                        words = grading.encode(grader, number, &size, watch)
                    if words:
                        encoded_steps.append(before + (<const char*>words)[:2 * size] + after)
            self.encoded_steps[index] = None if watch.stopped else encoded_steps
        except MemoryError:
            run_out_of_memory(watch)
        finally:
            grading.close(grader)

    cdef void deduce(self, void* deducer, int64_t index, Watch* watch) noexcept with gil:
        """Store the deduction engine's steps, as one bytes object each."""
        cdef list encoded_steps = []
        cdef const uint16_t* words
        cdef int size = 1, alphabet = self.puzzles.origin(index).alphabet
        cdef bint has_placed = False
        try:
            while size and not (has_placed and self.stops_at_placement):
                with nogil:
                    words = next_step(deducer, alphabet, &size, &has_placed, watch)
                if size:
                    encoded_steps.append((<const char*>words)[:2 * size])
            self.encoded_steps[index] = None if watch.stopped else encoded_steps
        except MemoryError:
            run_out_of_memory(watch)

    cdef void keep(self, int64_t index, const Words* steps, Watch* watch) noexcept with gil:
        """Store the logic engine's steps as one bytes object each, with 16 bits for a word."""
        cdef list encoded_steps = []
        cdef uint16_t* narrow
        cdef int64_t at = 0, size, word
        try:
            while at < steps.size:
                size = steps.items[at]
                encoded = PyBytes_FromStringAndSize(NULL, 2 * size)
                narrow = <uint16_t*>PyBytes_AS_STRING(encoded)
                for word in range(size):
                    narrow[word] = steps.items[at + 1 + word]
                encoded_steps.append(encoded)
                at += 1 + size
            self.encoded_steps[index] = encoded_steps
        except MemoryError:
            run_out_of_memory(watch)
