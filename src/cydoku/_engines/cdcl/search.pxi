# The search above the floor. To list solutions, the guesses of one become the floor, and are
# then turned one by one, the last first; so no solution is met twice, and none is stored.

cdef enum Outcome:
    FOUND, EXHAUSTED, GAVE_UP


cdef enum:
    CONFLICTS_PER_RESTART = 100  # times Luby's sequence
    HEAT_PER_CONFLICT = 16  # guesses by activity
    MOST_HEAT = 256
    CANDIDATES_PER_CONFLICT = 256
    HALF = 13  # of a group's bits


# This engine is built for any processor, and so cannot count bits in one instruction.
cdef uint8_t BITS_IN[1 << HALF]
cdef int _bits
for _bits in range(1 << HALF):
    BITS_IN[_bits] = BITS_IN[_bits >> 1] + (_bits & 1)


cdef inline void age_activity(Solver* solver) noexcept nogil:
    """Make later conflicts count for more. Rescaling rounds to whole numbers, against denormals."""
    cdef int candidate
    solver.bump *= <float>1.05
    if solver.bump > <float>1e24:
        for candidate in range(solver.candidate_count):
            solver.activity[candidate] = <int64_t>(solver.activity[candidate] * <float>1e-12)
        solver.bump *= <float>1e-12


cdef inline int first_in_order(const Solver* solver) noexcept nogil:
    """Return the lowest digit of the first open cell, as a candidate."""
    cdef const uint8_t* digit
    cdef int group = 0
    while not solver.left[group]:
        group += 1
    if not solver.ranks:
        return solver.options[group][lowest_bit(solver.left[group])]
    digit = solver.ranks + MOST_SIDE * solver.start.open_cells[group]
    while not solver.left[group] >> digit[0] & 1:
        digit += 1
    return solver.options[group][digit[0]]


cdef inline int fewest_options(const Solver* solver, int candidate) noexcept nogil:
    """Return the fewest options that any of a candidate's groups has."""
    cdef uint32_t left
    cdef int kind, fewest = PLACES
    for kind in range(4):
        left = solver.left[solver.candidates[candidate].groups[kind]]
        fewest = min(fewest, BITS_IN[left & (1 << HALF) - 1] + BITS_IN[left >> HALF])
    return fewest


cdef inline int most_active(const Solver* solver) noexcept nogil:
    """Return the open candidate with the most activity for the square of its fewest options.

    That weighting spares a third of the conflicts. Most runs of candidates have none that could
    win, which a loop without branches shows.
    """
    cdef const uint16_t* is_decided = <const uint16_t*>solver.holds
    cdef float score, best = -1
    cdef int run, candidate, size, hopefuls, chosen = 0
    for run in range((solver.candidate_count + RUN - 1) // RUN):
        hopefuls = 0
        for candidate in range(RUN * run, RUN * run + RUN):
            hopefuls |= (solver.activity[candidate] > best) & (is_decided[candidate] == 0)
        if not hopefuls:
            continue
        for candidate in range(RUN * run, RUN * run + RUN):
            if (solver.activity[candidate] > best) & (is_decided[candidate] == 0):
                size = fewest_options(solver, candidate)
                score = 4 * solver.activity[candidate] / (size * size)
                if score > best:
                    best, chosen = score, candidate
    return chosen


cdef void read_solution(Solver* solver) noexcept nogil:
    cdef int index, literal
    for index in range(solver.size):
        literal = solver.trail[index]
        if not literal & 1:
            solver.solution[cell_of(solver, literal >> 1)] = digit_of(solver, literal >> 1)


cdef inline int64_t luby(int64_t index) noexcept nogil:
    """Return a term of Luby's sequence 1, 1, 2, 1, 1, 2, 4, 1, ..., from index 1."""
    cdef int64_t size = 1
    while True:
        while size < index:
            size = 2 * size + 1
        if size == index:
            return (size + 1) >> 1
        index, size = index - (size >> 1), 1


cdef Outcome search(Solver* solver, Watch* watch) noexcept nogil:
    """Search for a solution that keeps the guesses up to the floor."""
    cdef int64_t restarts = 1, patience = CONFLICTS_PER_RESTART
    cdef int conflict
    while not must_stop(watch, solver.ticks + 20) and solver.budget >= 0:
        # 1. Deduce.
        solver.effort, solver.ticks = solver.effort + solver.ticks + 20, 0
        conflict = propagate(solver)

        # 2. After a restart, match the units too.
        if conflict == CONSISTENT and restarts > 1 and solver.level == solver.floor:
            if not match_units(solver):
                return EXHAUSTED
            if solver.followed < solver.size:
                continue

        # 3. Guess. While conflicts are rare, reading order costs least, and finds low solutions.
        if conflict == CONSISTENT:
            if solver.size == solver.candidate_count:
                return FOUND
            guess(solver, most_active(solver) if solver.heat else first_in_order(solver))
            solver.heat = max(solver.heat - 1, 0)
            watch.guesses += 1
            continue

        # 4. Or learn from the conflict, and jump back.
        if solver.level == solver.floor:
            return EXHAUSTED
        learn(solver, conflict)
        age_activity(solver)
        solver.heat = min(solver.heat + HEAT_PER_CONFLICT, <int>MOST_HEAT)
        solver.budget, patience = solver.budget - 1, patience - 1

        # 5. Now and then start again, with what has been learnt.
        if not patience or is_crowded(solver):
            go_back(solver, solver.floor)
            restarts += 1
            patience = CONFLICTS_PER_RESTART * luby(restarts)
        if is_crowded(solver):
            reduce_clauses(solver)
    return GAVE_UP


cdef void turn_back(Solver* solver) noexcept nogil:
    """Negate the last guess of the floor, since no more solutions keep all of those."""
    cdef int literal
    solver.is_spent = not solver.floor
    if solver.floor:
        solver.floor -= 1
        literal = solver.trail[solver.level_starts[solver.floor]]
        go_back(solver, solver.floor)
        add_literal(solver, literal ^ 1, GIVEN)


cdef bint find_next(Solver* solver, Watch* watch) noexcept nogil:
    """Find the next solution, lowering the floor as its branches run out.

    Say whether there is one.
    """
    cdef Outcome outcome = EXHAUSTED
    while outcome == EXHAUSTED and not solver.is_spent:
        outcome = search(solver, watch)
        if outcome == EXHAUSTED:
            turn_back(solver)
    return outcome == FOUND
