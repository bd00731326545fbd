# Keeps the learnt clauses, and propagates them and the groups.
#
# A clause can force nothing while two of its literals are still possible. So only its first two are
# watched, and it is looked at when one of those fails.

cdef enum:
    HEADER = 2  # A stored clause is its size, its LBD and its literals, padded to whole blocks.
    BLOCK = 8  # words of the store
    LITERAL_BITS = 15  # A watcher is a clause's place above one of its literals; see `Watchers`.
    LITERAL_MASK = (1 << LITERAL_BITS) - 1
    MOST_BLOCKS = 1 << 32 - LITERAL_BITS
    FIRST_MOST_CLAUSES = 1500
    MORE_CLAUSES = 300
    MOST_LBD = 63  # The literal block distance (LBD) is the number of levels that a clause spans.


cdef inline uint16_t* clause_at(const Solver* solver, int place) noexcept nogil:
    return solver.store + BLOCK * place


cdef inline int blocks_of(const uint16_t* clause) noexcept nogil:
    return (HEADER + clause[0] + BLOCK - 1) // BLOCK


cdef inline void watch_literal(Solver* solver, int literal, uint32_t item) noexcept nogil:
    """Add a watcher. A full list moves to a place twice as large, until `reduce_clauses`."""
    cdef Watchers* watchers = &solver.watchers[literal]
    if watchers.size == watchers.room:
        if watchers.size:
            memcpy(solver.pool + solver.pool_size, watchers.items, 4 * watchers.size)
        watchers.items, watchers.room = solver.pool + solver.pool_size, 2 * watchers.room or 4
        solver.pool_size += watchers.room
    watchers.items[watchers.size] = item
    watchers.size += 1


cdef inline void keep_clause(Solver* solver) noexcept nogil:
    """Start watching the clause that has been written right after the others."""
    cdef uint32_t place = solver.store_size
    cdef const uint16_t* clause = clause_at(solver, place)
    watch_literal(solver, clause[HEADER], place << LITERAL_BITS | clause[HEADER + 1])
    watch_literal(solver, clause[HEADER + 1], place << LITERAL_BITS | clause[HEADER])
    solver.store_size += blocks_of(clause)
    solver.clause_count += 1


cdef inline void clear_clauses(Solver* solver) noexcept nogil:
    memset(solver.watchers, 0, 2 * solver.candidate_count * sizeof(Watchers))
    solver.store_size = solver.pool_size = solver.clause_count = 0


cdef inline bint is_crowded(const Solver* solver) noexcept nogil:
    return solver.clause_count > solver.most_clauses or solver.store_size >= solver.store_room


cdef void reduce_clauses(Solver* solver) noexcept nogil:
    """Keep half the clauses, at the floor: those with the least LBD, and of equals the newest."""
    cdef int blocks[MOST_LBD + 1]
    cdef uint16_t* clause
    cdef int index, size, place = 0, end = solver.store_size, lbd = MOST_LBD, excess = end // 2
    memset(blocks, 0, sizeof(blocks))
    while place < end:
        blocks[clause_at(solver, place)[1]] += blocks_of(clause_at(solver, place))
        place += blocks_of(clause_at(solver, place))
    while blocks[lbd] < excess:
        excess -= blocks[lbd]
        lbd -= 1
    for index in range(solver.size):
        if solver.causes[solver.trail[index] >> 1].reason >= BY_CLAUSE:
            solver.causes[solver.trail[index] >> 1].reason = GIVEN
    clear_clauses(solver)
    place = 0
    while place < end:
        clause = clause_at(solver, place)
        size = blocks_of(clause)
        place += size
        if clause[1] == lbd and excess > 0:
            excess -= size
        elif clause[1] <= lbd:
            memmove(clause_at(solver, solver.store_size), clause, 2 * BLOCK * size)
            keep_clause(solver)
    solver.most_clauses += MORE_CLAUSES


cdef inline int propagate_clauses(Solver* solver, int failed) noexcept nogil:
    """Visit the clauses that watch a failed literal, and return a conflict or CONSISTENT.

    Each is satisfied, or finds another literal to watch, or forces its last, or is the conflict.
    """
    cdef const uint8_t* holds = solver.holds
    cdef Watchers* watchers = &solver.watchers[failed]
    cdef uint32_t* items = watchers.items
    cdef uint32_t item
    cdef uint16_t* literals
    cdef int read = 0, kept = 0, count = watchers.size, other, index, size, conflict = CONSISTENT
    solver.ticks += count
    while read < count:
        item = items[kept] = items[read]
        read, kept = read + 1, kept + 1
        if holds[item & LITERAL_MASK]:
            continue
        literals = clause_at(solver, item >> LITERAL_BITS) + HEADER
        other = literals[0] ^ literals[1] ^ failed
        item = items[kept - 1] = item & ~LITERAL_MASK | other
        if holds[other]:
            continue
        index, size = 2, literals[-HEADER]
        while index < size and holds[literals[index] ^ 1]:
            index += 1
        if index < size:
            literals[0], literals[1], literals[index] = other, literals[index], failed
            watch_literal(solver, literals[1], item)
            kept -= 1
        elif holds[other ^ 1]:
            memmove(items + kept, items + read, 4 * (count - read))
            kept, conflict = kept + count - read, BY_CLAUSE | item >> LITERAL_BITS
            break
        else:
            add_literal(solver, other, BY_CLAUSE | item >> LITERAL_BITS)
    watchers.size = kept
    return conflict


cdef inline int take_singles(Solver* solver) noexcept nogil:
    """Place the queued singles, and return a conflict or CONSISTENT."""
    cdef int index = 0, group, place, candidate
    while index < solver.single_count:
        group, place = solver.singles[index] >> 32, lowest_bit(solver.singles[index])
        candidate = solver.options[group][place]
        if solver.holds[2 * candidate + 1]:
            return by_group(group, NO_PLACE, 0)
        if not solver.holds[2 * candidate]:
            take(solver, candidate, by_group(group, ONE_PLACE, place))
        index += 1
    solver.single_count = 0
    return CONSISTENT


cdef inline void eliminate_locked(Solver* solver, int eliminated) noexcept nogil:
    """Apply locked candidates to the groups that have lost this candidate.

    If a group's options now lie in one *segment*, which a line shares with a box, the digit leaves
    the rest of the other unit.

    segments[0] and [1] have the segment of each place of a row and of a column; [2] and [3] the
    same for a box's places, along the rows and along the columns.
    """
    cdef const Candidate* first
    cdef int way, group, left, place, cover, victims
    for way in range(4):
        group = solver.candidates[eliminated].groups[min(way, <int>IN_BOX)]
        left = solver.left[group]
        place = lowest_bit(left | 1 << MOST_SIDE)
        if (left & ~solver.segments[way][place] != 0) | (left == 0):
            continue
        first = &solver.candidates[solver.options[group][place]]
        cover = min(way ^ 2, <int>IN_BOX)
        victims = solver.left[first.groups[cover]]
        victims &= ~solver.segments[way ^ 2][first.places[cover]]
        while victims:
            eliminate(
                solver, solver.options[first.groups[cover]][lowest_bit(victims)],
                by_group(group, way, place),
            )
            victims &= victims - 1


cdef int propagate(Solver* solver) noexcept nogil:
    """Draw all consequences, the cheapest first. Return a conflict's reason, or CONSISTENT."""
    cdef int literal, conflict = CONSISTENT
    while conflict == CONSISTENT:
        if solver.single_count:
            conflict = take_singles(solver)
        elif solver.followed < solver.size:
            literal = solver.trail[solver.followed]
            solver.followed += 1
            solver.ticks += 2
            if solver.watchers[literal ^ 1].size:
                conflict = propagate_clauses(solver, literal ^ 1)
        elif solver.locked < solver.size:
            literal = solver.trail[solver.locked]
            solver.locked += 1
            eliminate_locked(solver, literal >> 1)
        else:
            break
    return conflict
