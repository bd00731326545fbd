# One grid with many solutions, counted in all lanes: they take over its branches, as in share.pxi.

cdef enum:
    SOLUTIONS_ALONE = 1024  # Filling the lanes takes as long as finding half as many.
    LEVELS_AT_FIRST = 14
    MORE_LEVELS = 4


cdef uint64_t count_in_lanes(Grid* grid, Goal goal, Watch* watch) noexcept nogil:
    """Count the solutions of the puzzle that has a grid's solved cells as its clues."""
    cdef uint8_t cells[CELLS]
    cdef Queue queue = Queue(1, 0, 0)
    cdef uint64_t count = 0
    cdef uint8_t status
    cdef Workload batch = Workload(&queue, goal, &cells[0], NULL, NULL, &count, &status)
    cdef int cell, digits
    for cell in range(CELLS):
        digits = candidates_of(grid, cell // 9, cell % 9)[0]
        cells[cell] = 0 if digits & digits - 1 else lowest_bit(digits) + 1
    if not solve_in_lanes(&batch, True, watch):
        run_out_of_memory(watch)
    return count


cdef uint64_t search_or_spread(
    Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil:
    """Search one puzzle, and spread it over the lanes if it has many solutions to count.

    A sparse grid is too deep for the lanes' stacks, but a part of it may reach the limit.
    """
    if goal.limit <= 2 * SOLUTIONS_ALONE or solution or puzzle.forbidden:
        return search_single(puzzle, goal, solution, watch)
    cdef Search search
    cdef Level first_level  # The others go on the heap, since the lanes need the stack.
    cdef Grid whole
    start_search(&search, puzzle, UNSETTLED, &first_level, 1)
    whole = search.grid
    cdef uint64_t count = reach_goal(&search, puzzle, Goal(SOLUTIONS_ALONE, False), NULL, watch)
    cdef int level = search.depth - LEVELS_AT_FIRST
    if count == SOLUTIONS_ALONE:
        while level > 0 and count < goal.limit <= 1 << MAX_DEPTH and not watch.stopped:
            count = count_in_lanes(&search.levels[level].grid, goal, watch)
            level -= MORE_LEVELS
        if count < goal.limit:
            count = count_in_lanes(&whole, goal, watch)
    free(search.allocation)
    return count


cdef bint proves_hard(Workload* batch, Watch* watch) noexcept nogil:
    """Solve puzzles one by one, until they have taken many guesses or too few are left."""
    cdef uint64_t before = watch.guesses
    cdef int done = 0
    while unclaimed(batch.queue) >= FEWEST_HARD_PUZZLES:
        if are_hard(watch.guesses - before, done):
            return True
        if not settle_next(batch, search_or_spread, watch):
            break
        done += 1
    return False


cdef void solve_batch(Workload* batch, Watch* watch) noexcept nogil:
    """Solve one thread's share of a batch. Triads hold no pencil marks, so those go one by one."""
    cdef bint suits_lanes = not batch.forbidden and (
        unclaimed(batch.queue) >= FEWEST_PUZZLES or proves_hard(batch, watch)
    )
    if not (suits_lanes and solve_in_lanes(batch, False, watch)):
        settle_each(batch, search_or_spread, watch)
