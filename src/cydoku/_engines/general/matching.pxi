# Whether each unit's digits can still get a place each, and which places no such way uses.
#
# Lessons cannot count: that seven digits do not fit six cells takes them thousands of conflicts.
# The rows that a walk has fixed often leave just that, so each restart looks for it directly.

cdef struct Matching:
    const uint32_t* options  # for each of the unit's groups
    int owners[MOST_SIDE]  # for each place, the group that has it
    int taken
    int visited


cdef bint find_place(Matching* matching, int group) noexcept nogil:
    """Give it a place, if need be by moving others on."""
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


cdef bint strike_unmatched(Solver* solver, int first, int end) noexcept nogil:
    """For the groups of one unit. False if they cannot all have a place."""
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
                strike(solver, solver.options[first + matching.owners[place]][other], GIVEN)
    return True


cdef bint match_units(Solver* solver) noexcept nogil:
    """At the floor, where no reasons are needed. It stops after a unit that it has changed."""
    cdef int unit, size = solver.size
    for unit in range(UNIT_KINDS * solver.shape.side):
        if not strike_unmatched(solver, solver.first_groups[unit], solver.first_groups[unit + 1]):
            return False
        if solver.size > size:
            break
    return True
