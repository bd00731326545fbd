# What the variant engine is asked for: counts, the smallest solution, and all in order.
#
# An *enumeration* gives the first open cell its lowest digit, again and again. It needs a search
# only where the last solution found, the *witness*, has another. That search may guess anywhere, so
# it is soon done even where reading order would never be.

cdef void step_back(Solver* solver) noexcept nogil:
    """Drop the last step, which has no more solutions. The one before it loses its digit."""
    cdef Level* step
    solver.step_count -= 1
    while solver.step_count:
        step = &solver.steps[solver.step_count - 1]
        restore(solver, &step.node)
        board_of(solver)[step.cell] ^= 1 << step.digit
        if propagate(solver):
            copy_node(solver, &step.node, &solver.node)
            return
        solver.step_count -= 1


cdef inline bint choose_in_order(Solver* solver, Level* step) noexcept nogil:
    cdef int cell, digits, rank = 0
    for cell in range(solver.area):
        digits = board_of(solver)[cell]
        if digits & digits - 1:
            step.cell, step.digit = cell, lowest_bit(digits)
            if solver.ranks:
                while not digits >> solver.ranks[MOST_SIDE * cell + rank] & 1:
                    rank += 1
                step.digit = solver.ranks[MOST_SIDE * cell + rank]
            return True
    return False


cdef void start_steps(Solver* solver, Puzzle puzzle, const uint8_t* ranks) noexcept nogil:
    load_puzzle(solver, puzzle)
    solver.ranks, solver.step_count = ranks, propagate(solver)
    copy_node(solver, &solver.steps[0].node, &solver.node)


cdef void begin_enumeration(void* memory, Puzzle puzzle, const uint8_t* ranks) noexcept nogil:
    cdef Solver* solver = solver_in(memory)
    reset_shares(solver)
    memset(solver.witness, 0, solver.area)
    start_steps(solver, puzzle, ranks)


cdef bint continue_enumeration(void* memory, uint8_t* solution, Watch* watch) noexcept nogil:
    cdef Solver* solver = solver_in(memory)
    cdef Level* step
    while solver.step_count and not is_over(solver, watch):
        step = &solver.steps[solver.step_count - 1]
        restore(solver, &step.node)
        if not has_room_for(solver, solver.witness):
            if not count_solutions(solver, 1, watch) and not is_over(solver, watch):
                step_back(solver)
        elif choose_in_order(solver, step):
            board_of(solver)[step.cell] = 1 << step.digit
            solver.step_count += 1
            if propagate(solver):
                copy_node(solver, &(step + 1).node, &solver.node)
            else:
                step_back(solver)
        else:
            read_board(solver, solution)
            step_back(solver)
            return True
    return False


cdef uint64_t search(
    void* memory, Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil:
    cdef Solver* solver = solver_in(memory)
    reset_shares(solver)
    load_puzzle(solver, puzzle)
    cdef uint64_t count = count_solutions(solver, goal.limit, watch)
    if count and solution:
        memcpy(solution, solver.witness, solver.area)
    if count > 1 and goal.smallest:
        start_steps(solver, puzzle, NULL)
        if not continue_enumeration(memory, solution, watch) and not is_over(solver, watch):
            fail(watch, LOST_SOLUTION)
    return count


cdef bint has_other(
    void* memory, const uint8_t* cells, int cell, int digit, int64_t budget, Watch* watch
) noexcept nogil:
    cdef Solver* solver = solver_in(memory)
    reset_shares(solver)
    load_puzzle(solver, Puzzle(cells, NULL))
    board_of(solver)[cell] &= ~(1 << digit >> 1)
    solver.budget = budget
    cdef bint is_found = count_solutions(solver, 1, watch) > 0
    return set_budget(memory, INT64_MAX) < 0 or is_found


cdef int64_t set_budget(void* memory, int64_t dead_ends) noexcept nogil:
    cdef int64_t left = solver_in(memory).budget
    solver_in(memory).budget = dead_ends
    return left


cdef bint accepts(void* memory, const uint8_t* cells, Watch* watch) noexcept nogil:
    cdef Solver* solver = solver_in(memory)
    cdef int house, place, digit, used
    for house in range(2 * solver.side + solver.region_count):
        used = 0
        for place in range(solver.side):
            digit = cells[solver.houses[house][place]]
            if digit > solver.side or used >> digit & 1:
                return False
            used |= 1 << digit & ~1
    if solver.expected.kind == END:
        return True
    if search(memory, Puzzle(cells, NULL), Goal(2, False), NULL, watch) != 1:
        return False
    for place in range(solver.expected.size):
        if solver.expected.words[place] not in (0, solver.witness[place]):
            return False
    return True
