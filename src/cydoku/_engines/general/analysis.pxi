# From a conflict to a lesson. The facts behind the conflict are replaced by their reasons, latest
# first, until only one of the last level is left. They cannot all hold, and that is the lesson.

cdef enum:  # what is known of a candidate's fact
    UNSEEN, BLAMED, IMPLIED, NEEDED


cdef enum:
    DEEPEST_EXCUSE = 8  # reasons followed, to show that a blamed fact follows from the others


cdef inline void blame(Solver* solver, int candidate) noexcept nogil:
    cdef Analysis* analysis = &solver.analysis
    cdef Cause cause = solver.causes[candidate]
    if cause.reason < BY_GROUP:  # One taken rival stands for many struck ones, which count too.
        solver.activity[candidate] += solver.bump
        candidate = cause.reason
    if analysis.marks[candidate] or not cause.level:
        return
    analysis.marks[candidate] = BLAMED
    solver.activity[candidate] += solver.bump
    analysis.earlier[analysis.size] = candidate
    analysis.size += cause.level != solver.level
    analysis.pending += cause.level == solver.level
    analysis.levels |= 1ULL << (cause.level & 63)


cdef inline void blame_reason(Solver* solver, int reason) noexcept nogil:
    """The candidate that a lesson forced is among those it names, but is blamed already."""
    cdef const uint16_t* lesson
    cdef int index, options
    if reason < BY_GROUP:
        blame(solver, reason)
    elif reason < BY_LESSON:
        options = lost_options(solver, reason)
        while options:
            blame(solver, solver.options[reason >> 16 & 0xFFF][lowest_bit(options)])
            options &= options - 1
    else:
        lesson = lesson_at(solver, reason - BY_LESSON)
        for index in range(lesson[0]):
            blame(solver, lesson[HEADER + index] >> 1)


cdef inline bint is_covered(Solver* solver, int candidate, int depth) noexcept nogil:
    cdef uint8_t* mark = &solver.analysis.marks[candidate]
    cdef int level = solver.causes[candidate].level
    if not mark[0] and level:
        mark[0] = IMPLIED if (
            depth and solver.analysis.levels >> (level & 63) & 1
            and follows_from_blamed(solver, candidate, depth - 1)
        ) else NEEDED
    return mark[0] != NEEDED


cdef bint follows_from_blamed(Solver* solver, int candidate, int depth) noexcept nogil:
    cdef const uint16_t* lesson
    cdef int index, options, reason = solver.causes[candidate].reason
    if reason < BY_GROUP:
        return is_covered(solver, reason, depth)
    if reason < BY_LESSON:
        options = lost_options(solver, reason)
        while options:
            index = solver.options[reason >> 16 & 0xFFF][lowest_bit(options)]
            if not is_covered(solver, index, depth):
                return False
            options &= options - 1
        return True
    if reason == GIVEN:
        return False
    lesson = lesson_at(solver, reason - BY_LESSON)
    for index in range(lesson[0]):
        if lesson[HEADER + index] >> 1 != candidate and (
            not is_covered(solver, lesson[HEADER + index] >> 1, depth)
        ):
            return False
    return True


cdef int find_turning_point(Solver* solver, int conflict) noexcept nogil:
    """The one fact of the last level that, with the blamed earlier ones, led to the conflict."""
    cdef Analysis* analysis = &solver.analysis
    cdef int index = solver.size
    memset(analysis.marks, UNSEEN, solver.candidate_count)
    analysis.pending = analysis.size = analysis.levels = 0
    while True:
        blame_reason(solver, conflict)
        index -= 1
        while not analysis.marks[solver.trail[index] >> 1]:
            index -= 1
        analysis.pending -= 1
        if not analysis.pending:
            return solver.trail[index]
        conflict = solver.causes[solver.trail[index] >> 1].reason


cdef void learn(Solver* solver, int conflict) noexcept nogil:
    """Add a lesson, go back to the first level at which it forces a fact, and add that fact."""
    cdef Analysis* analysis = &solver.analysis
    cdef uint16_t* lesson = lesson_at(solver, solver.store_size)
    cdef uint16_t* facts = lesson + HEADER
    cdef uint64_t levels = 0
    cdef int index, candidate, reason = GIVEN, size = 1, level = 0
    facts[0] = find_turning_point(solver, conflict) ^ 1
    for index in range(analysis.size):
        candidate = analysis.earlier[index]
        if not follows_from_blamed(solver, candidate, DEEPEST_EXCUSE):
            facts[size] = 2 * candidate + solver.holds[2 * candidate]
            levels |= 1ULL << (solver.causes[candidate].level & 63)
            if solver.causes[candidate].level > level:  # Watch what is possible again first.
                level = solver.causes[candidate].level
                facts[1], facts[size] = facts[size], facts[1]
            size += 1
    lesson[0], lesson[1] = size, min(count_bits(levels), <int>MOST_GLUE)
    solver.ticks += 100 + 2 * analysis.size
    if size > 1:
        reason = BY_LESSON | solver.store_size
        keep_lesson(solver)
    go_back(solver, max(level, solver.floor))
    add_fact(solver, facts[0], reason)
