# `minimize`: a puzzle without the clues that it does not need.


cdef class Minimize(ThinningJob):
    """Drops each puzzle's clues, or its rules, or both in turn, while its solution stays unique."""

    cdef bint drops_clues

    def __cinit__(self):
        self.operation = OPERATIONS["minimize"]

    def __init__(self, drop="clues"):
        require_choice("drop", drop, DROPS)
        self.drops_clues, self.new_rules = drop != "rules", None if drop == "clues" else []

    cdef void work_on_nine(self, Watch* watch) noexcept nogil:
        if self.drops_clues:
            ThinningJob.work_on_nine(self, watch)
        else:
            self.work_on_each(watch)

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        cdef int offset, number, count = 0
        # A copy, since another thread may write to the caller's array.
        memcpy(thinning.trials, self.puzzles.grid(start), CELLS * size)
        solve_trials(thinning, size, watch)
        if watch.stopped:
            return
        for offset in range(size):
            if self.puzzles.marks(start + offset):
                self.status[start + offset] = INVALID
            elif thinning.verdicts[offset] != UNIQUE:
                self.status[start + offset] = thinning.verdicts[offset]
            else:
                adopt_trial(thinning, count, offset)
                count += 1
        thin_out(thinning, count, watch)
        if not watch.stopped:
            for number in range(count):
                self.deliver(start, &thinning.candidates[number])

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil:
        cdef Carving carving
        cdef int cell
        status = find_only_solution(self, searcher, Puzzle(cells, NULL), NULL, watch)
        if status != UNIQUE:
            return status
        memcpy(value, cells, self.shape.area)
        if self.drops_clues:
            carving.area = carving.order_size = self.shape.area
            carving.fewest_clues, carving.budget = 0, INT64_MAX
            for cell in range(self.shape.area):
                carving.order[cell] = carving.partner[cell] = cell
            carve(searcher, &carving, value, watch)
        if self.programs and self.new_rules is not None:
            self.drop_rules(index, value, watch)
        return status

    cdef void drop_rules(self, int64_t index, uint8_t* cells, Watch* watch) noexcept with gil:
        cdef RuleParing own
        try:
            rules = self.puzzles.rules[index]
            own = start_paring(self, rules, rules.droppable(), cells, INT64_MAX, watch)
            with nogil:
                drop_spare_rules(&own.paring, watch)
            if not watch.stopped:
                self.new_rules[index] = own.rules_left()
        except BaseException as error:
            self.stop_with(error, watch)
