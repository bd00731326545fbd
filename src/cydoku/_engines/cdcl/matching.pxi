# Bipartite matching of each unit's digits to its places, as in Régin's filter for all-different.
#
# Clause learning is bad at pigeonholes: that seven digits do not fit six cells takes it thousands
# of conflicts. The rows that an enumeration has fixed often leave just that, so each restart looks
# for it directly.

cdef struct Matching:
    const uint32_t* options  # for each of the unit's groups
    int owners[MOST_SIDE]  # for each place, the group that has it
    int taken
    int visited


cdef bint find_place(Matching* matching, int group) noexcept nogil:
    """Give a group a place, if need be by moving others along an augmenting path."""
    cdef int place, places = matching.options[group] & ~matching.taken
    if places:
        matching.owners[lowest_bit(places)] = group
        matching.taken |= places & -places
        return True
    while places := matching.options[group] & ~matching.visited:
        place = lowest_bit(places)
        matching.visited |= 1 << place
        if find_place(matching, matching.owners[place]):
            matching.owners[place] = group
            return True
    return False


cdef bint eliminate_unmatched(Solver* solver, int first, int end) noexcept nogil:
    """Eliminate the places that no matching of a unit uses. Return False if it has none."""
    cdef Matching matching
    cdef uint32_t options[MOST_SIDE]
    cdef uint32_t reach[MOST_SIDE]  # the places that a place's owner can be moved on through
    cdef uint32_t others, onward
    cdef int group, place, other, side = solver.shape.side
    memcpy(options, solver.left + first, 4 * (end - first))
    matching.options, matching.taken = options, 0
    for group in range(end - first):
        matching.visited = 0
        if options[group] and not find_place(&matching, group):
            return False
    for place in range(side):
        reach[place] = options[matching.owners[place]] if matching.taken >> place & 1 else 0
    others = matching.taken
    while others:
        other, others = lowest_bit(others), others & others - 1
        onward = reach[other]
        for place in range(side):
            reach[place] |= onward & -(reach[place] >> other & 1)
    for place in range(side):  # A group can move to another place only if that frees its own.
        others = options[matching.owners[place]] if reach[place] else 0
        while others:
            other, others = lowest_bit(others), others & others - 1
            if not reach[other] >> place & 1:
                eliminate(solver, solver.options[first + matching.owners[place]][other], GIVEN)
    return True


cdef bint match_units(Solver* solver) noexcept nogil:
    """Match the units at the floor, where no reasons are needed, up to one that changes."""
    cdef int unit, first, end, size = solver.size
    for unit in range(UNIT_KINDS * solver.shape.side):
        first, end = solver.first_groups[unit], solver.first_groups[unit + 1]
        if not eliminate_unmatched(solver, first, end):
            return False
        if solver.size > size:
            break
    return True
