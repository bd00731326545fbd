# Conflict analysis. The literals behind a conflict are replaced by their reasons, latest first,
# until only one of the last level is left: the first unique implication point (UIP). They cannot
# all hold, and that is the learnt clause.

cdef enum:  # what is known of a candidate's literal
    UNSEEN, INVOLVED, IMPLIED, NEEDED


cdef enum:
    DEEPEST_REDUNDANCY = 8  # reasons followed, to show that a literal follows from the others


cdef inline void involve(Solver* solver, int candidate) noexcept nogil:
    """Add a candidate's literal to those involved in the conflict, and bump its activity."""
    cdef Analysis* analysis = &solver.analysis
    cdef Cause cause = solver.causes[candidate]
    if cause.reason < BY_GROUP:  # One taken rival stands for many eliminated ones, which count too.
        solver.activity[candidate] += solver.bump
        candidate = cause.reason
    if analysis.marks[candidate] or not cause.level:
        return
    analysis.marks[candidate] = INVOLVED
    solver.activity[candidate] += solver.bump
    analysis.earlier[analysis.size] = candidate
    analysis.size += cause.level != solver.level
    analysis.pending += cause.level == solver.level
    analysis.levels |= 1ULL << (cause.level & 63)


cdef inline void involve_reason(Solver* solver, int reason) noexcept nogil:
    """Involve all literals of a reason. The one that a clause forced is involved already."""
    cdef const uint16_t* clause
    cdef int index, options
    if reason < BY_GROUP:
        involve(solver, reason)
    elif reason < BY_CLAUSE:
        options = lost_options(solver, reason)
        while options:
            involve(solver, solver.options[reason >> 16 & 0xFFF][lowest_bit(options)])
            options &= options - 1
    else:
        clause = clause_at(solver, reason - BY_CLAUSE)
        for index in range(clause[0]):
            involve(solver, clause[HEADER + index] >> 1)


cdef inline bint is_covered(Solver* solver, int candidate, int depth) noexcept nogil:
    """Say whether a literal is involved or follows from those that are, and remember that."""
    cdef uint8_t* mark = &solver.analysis.marks[candidate]
    cdef int level = solver.causes[candidate].level
    if not mark[0] and level:
        mark[0] = IMPLIED if (
            depth and solver.analysis.levels >> (level & 63) & 1
            and is_redundant(solver, candidate, depth - 1)
        ) else NEEDED
    return mark[0] != NEEDED


cdef bint is_redundant(Solver* solver, int candidate, int depth) noexcept nogil:
    """Say whether a literal's reason is covered, so that the clause can do without it."""
    cdef const uint16_t* clause
    cdef int index, options, reason = solver.causes[candidate].reason
    if reason < BY_GROUP:
        return is_covered(solver, reason, depth)
    if reason < BY_CLAUSE:
        options = lost_options(solver, reason)
        while options:
            index = solver.options[reason >> 16 & 0xFFF][lowest_bit(options)]
            if not is_covered(solver, index, depth):
                return False
            options &= options - 1
        return True
    if reason == GIVEN:
        return False
    clause = clause_at(solver, reason - BY_CLAUSE)
    for index in range(clause[0]):
        if clause[HEADER + index] >> 1 != candidate and (
            not is_covered(solver, clause[HEADER + index] >> 1, depth)
        ):
            return False
    return True


cdef int find_first_uip(Solver* solver, int conflict) noexcept nogil:
    """Return the one literal of the last level that led to the conflict with the earlier ones."""
    cdef Analysis* analysis = &solver.analysis
    cdef int index = solver.size
    memset(analysis.marks, UNSEEN, solver.candidate_count)
    analysis.pending = analysis.size = analysis.levels = 0
    while True:
        involve_reason(solver, conflict)
        index -= 1
        while not analysis.marks[solver.trail[index] >> 1]:
            index -= 1
        analysis.pending -= 1
        if not analysis.pending:
            return solver.trail[index]
        conflict = solver.causes[solver.trail[index] >> 1].reason


cdef void learn(Solver* solver, int conflict) noexcept nogil:
    """Add a clause, backjump to the first level at which it forces a literal, and add that."""
    cdef Analysis* analysis = &solver.analysis
    cdef uint16_t* clause = clause_at(solver, solver.store_size)
    cdef uint16_t* literals = clause + HEADER
    cdef uint64_t levels = 0
    cdef int index, candidate, reason = GIVEN, size = 1, level = 0
    literals[0] = find_first_uip(solver, conflict) ^ 1
    for index in range(analysis.size):
        candidate = analysis.earlier[index]
        if not is_redundant(solver, candidate, DEEPEST_REDUNDANCY):
            literals[size] = 2 * candidate + solver.holds[2 * candidate]
            levels |= 1ULL << (solver.causes[candidate].level & 63)
            if solver.causes[candidate].level > level:  # Watch what is possible again first.
                level = solver.causes[candidate].level
                literals[1], literals[size] = literals[size], literals[1]
            size += 1
    clause[0], clause[1] = size, min(count_bits(levels), <int>MOST_LBD)
    solver.ticks += 100 + 2 * analysis.size
    if size > 1:
        reason = BY_CLAUSE | solver.store_size
        keep_clause(solver)
    go_back(solver, max(level, solver.floor))
    add_literal(solver, literals[0], reason)
