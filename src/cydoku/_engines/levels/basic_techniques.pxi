# A player's techniques on the single-puzzle engine's grid, each in all units at once.

cdef enum:
    # A *view* lines up nine units of a kind, one in each slot: the rows 0 to 2 of the boxes, their
    # columns 0 to 2, or the boxes themselves. A line is seen from each of its three boxes.
    BOX_VIEW = 6


cdef inline int place_in_view(int view, int member) noexcept nogil:
    return member if view == BOX_VIEW else place_in_triad(view // 3, view % 3, member)


cdef inline int look_through(const Boxes* places, int view, Boxes* members) noexcept nogil:
    """Write a unit's nine cells, those of the slot's own box first, and return their number."""
    cdef int member, own = 9 if view == BOX_VIEW else 3
    for member in range(9):
        if member < own:
            members[member] = places[place_in_view(view, member)]
        else:
            members[member] = next_in_chute(members[member - 3], view // 3)
    return own


cdef inline Boxes in_other_boxes(Boxes triad, int direction) noexcept nogil:
    return next_in_chute(triad | next_in_chute(triad, direction), direction)


cdef inline void find_singles(const Boxes* places, Boxes* singles) noexcept nogil:
    cdef int place
    for place in range(9):
        singles[place] = places[place] & where_zero(without_lowest(places[place]))


cdef inline void use_naked_singles(Boxes* places) noexcept nogil:
    cdef Boxes singles[9]
    cdef Boxes lines[2][3]
    cdef Boxes box
    cdef int direction, line, place
    find_singles(places, singles)
    for direction in range(2):
        find_triads(singles, direction, lines[direction])
    box = lines[ROWS][0] | lines[ROWS][1] | lines[ROWS][2]
    for direction in range(2):
        for line in range(3):
            lines[direction][line] = box | in_other_boxes(lines[direction][line], direction)
    for place in range(9):
        places[place] &= singles[place] | ~(lines[ROWS][place // 3] | lines[COLUMNS][place % 3])


cdef inline Boxes use_hidden_singles(Boxes* places) noexcept nogil:
    """Place the hidden singles, and return the boxes in which two of them need one cell."""
    cdef Boxes triads[3]
    cdef Boxes shared[2][3]  # the digits with a second place in the line
    cdef Boxes twice, hidden, in_box = everywhere(0), clash = everywhere(0)
    cdef int direction, line, place, view
    for direction in range(2):
        find_triads(places, direction, triads)
        in_box |= majority(triads[0], triads[1], triads[2])
        for line in range(3):
            view = 3 * direction + line
            twice = majority(
                places[place_in_view(view, 0)],
                places[place_in_view(view, 1)],
                places[place_in_view(view, 2)],
            )
            shared[direction][line] = twice | in_other_boxes(triads[line], direction)
    for place in range(9):
        hidden = places[place] & ~(in_box & shared[ROWS][place // 3] & shared[COLUMNS][place % 3])
        clash |= without_lowest(hidden)
        places[place] &= hidden | where_zero(hidden)
    return clash


cdef inline void use_locked_candidates(Boxes* places) noexcept nogil:
    """Apply pointing and claiming, which in a chute come to the same as `permute_triads`."""
    cdef Boxes triads[2][3]
    cdef int direction, place
    for direction in range(2):
        find_triads(places, direction, triads[direction])
        permute_triads(&triads[direction][0], direction, &triads[direction][0])
    for place in range(9):
        places[place] &= triads[ROWS][place // 3] & triads[COLUMNS][place % 3]


cdef inline Boxes find_naked_pair(const Boxes* members, int member) noexcept nogil:
    """Return the member's two digits, if another member has just the same."""
    cdef Boxes twinned = everywhere(0), rest = without_lowest(members[member])
    cdef int other
    for other in range(9):
        if other != member:
            twinned |= where_zero(members[member] ^ members[other])
    return members[member] & twinned & where_zero(without_lowest(rest))


cdef inline Boxes find_hidden_pair(const Boxes* members, int member, Boxes twice) noexcept nogil:
    """Return two digits that only this member and one other have.

    twice: the digits with two places in the unit.
    """
    cdef Boxes common, pair = everywhere(0)
    cdef int other
    for other in range(9):
        if other != member:
            common = members[member] & twice & members[other]
            pair |= common & ~where_zero(without_lowest(common))
    return pair


cdef inline void use_pairs_in(Boxes* places, int view) noexcept nogil:
    cdef Boxes members[9]
    cdef Boxes naked[9]
    cdef Boxes once = everywhere(0), twice = once, thrice = once, used = once, hidden
    cdef int member, own = look_through(places, view, members)
    for member in range(9):
        thrice |= twice & members[member]
        twice |= once & members[member]
        once |= members[member]
    for member in range(own):
        naked[member] = find_naked_pair(members, member)
        used |= naked[member]
    if view != BOX_VIEW:
        used |= in_other_boxes(used, view // 3)
    for member in range(own):
        hidden = find_hidden_pair(members, member, twice & ~thrice)
        places[place_in_view(view, member)] &= (
            (naked[member] | ~used) & (hidden | where_zero(hidden))
        )


cdef void use_pairs(Boxes* places) noexcept nogil:
    cdef int line
    for line in range(3):
        use_pairs_in(places, line)
        use_pairs_in(places, 3 + line)
    use_pairs_in(places, BOX_VIEW)


cdef bint is_consistent(const Boxes* places) noexcept nogil:
    """Say whether each cell has a digit, and each unit every digit and no single twice."""
    cdef Boxes singles[9]
    cdef Boxes triads[3]
    cdef Boxes placed[3]
    cdef Boxes faults = everywhere(0)
    cdef int direction, line, place
    find_singles(places, singles)
    for place in range(9):
        faults |= where_zero(places[place])
    for direction in range(2):
        find_triads(places, direction, triads)
        find_triads(singles, direction, placed)
        faults |= ~(triads[0] | triads[1] | triads[2]) | majority(placed[0], placed[1], placed[2])
        for line in range(3):
            faults |= ~(triads[line] | in_other_boxes(triads[line], direction))
            faults |= placed[line] & next_in_chute(placed[line], direction)
    return not has_bits(faults & DIGITS_OF_BOXES)
