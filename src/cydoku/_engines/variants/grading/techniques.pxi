# A player's techniques. Each is applied at one place at a time, by `apply`, whether the caller
# wants a level, a step, or to know whether a step could be left out.

cdef enum:  # in the order of RULE_STEPS in _core/techniques.py
    HIDDEN_SINGLE, NAKED_SINGLE, ONE_RULE, INNIES, LOCKED_IN_HOUSE, LOCKED_IN_RULE, LEFTOVER_CELLS
    NAKED_PAIR, HIDDEN_PAIR, CONTRADICTION, TRIAL, NO_DIGIT, NO_PLACE


cdef enum:  # what has come of applying a technique
    NO_CHANGE
    ELIMINATED
    BROKEN  # The board has no solution, which happens only under an assumption.
    PLACED  # plus the candidate: side * cell + digit


cdef void place(Solver* solver, int cell, int digits) noexcept nogil:
    """Fill a cell with a digit, which is given as a set of one."""
    cdef uint16_t only = cell
    board_of(solver)[cell] = digits
    confine(solver, &only, 1, digits, solver.side)
    add_cell(&solver.node.spread, cell)


cdef inline int place_single(Solver* solver, int cell, int digits) noexcept nogil:
    if is_filled(solver, cell) or not is_single(digits):
        return NO_CHANGE
    place(solver, cell, digits)
    return PLACED + solver.side * cell + lowest_bit(digits)


cdef inline int places_in(Solver* solver, int house, int digits) noexcept nogil:
    """Return a bit for each of the house's cells that has any of the digits."""
    cdef int index, places = 0
    for index in range(solver.side):
        if board_of(solver)[solver.houses[house][index]] & digits:
            places |= 1 << index
    return places


cdef void confine_to(Solver* solver, CellSet cells, int digits) noexcept nogil:
    """Apply that these digits are in the open cells of a set."""
    cdef uint16_t listed[MOST_AREA]
    confine(
        solver, listed, list_cells(without(cells, solver.node.spread), listed), digits, solver.side
    )


cdef int use_hidden_single(Solver* solver, int house, int digits) noexcept nogil:
    cdef int digit, places, outcome
    while digits:
        digit = 1 << take_lowest(&digits)
        if is_single(places := places_in(solver, house, digit)):
            if outcome := place_single(solver, solver.houses[house][lowest_bit(places)], digit):
                return outcome
    return NO_CHANGE


cdef int place_last_of(Solver* solver, CellSet cells) noexcept nogil:
    """Fill the one open cell of a set, if it has just one and that has one digit."""
    cdef uint16_t listed[MOST_AREA]
    if list_cells(without(cells, solver.node.spread), listed) != 1:
        return NO_CHANGE
    return place_single(solver, listed[0], board_of(solver)[listed[0]])


cdef int use_rule(Grader* grader, Condition* condition) noexcept nogil:
    cdef Solver* solver = grader.solver
    cdef uint64_t before = hash_of(solver, condition.entry)
    if before == condition.settled[0] or before == condition.settled[1]:
        return NO_CHANGE
    if not narrow_condition(solver, condition, False):
        return BROKEN
    cdef uint64_t after = hash_of(solver, condition.entry)
    if after == before or condition.entry.kind in (SUM, PAIRS):  # These narrow all at once.
        condition.settled[grader.is_assuming] = after
    if after == before:
        return NO_CHANGE
    return place_last_of(solver, cells_of(condition.entry)) or ELIMINATED


cdef inline int open_innies(Grader* grader, int number) noexcept nogil:
    cdef const Known* known = &grader.shop.derived[number]
    return size_of(without(either(known.added, known.taken), grader.solver.node.spread))


cdef void use_naked_pair(Grader* grader, int cell) noexcept nogil:
    """Use a cell with two digits and each peer that has the same two, until one has an effect."""
    cdef Solver* solver = grader.solver
    cdef uint16_t pair[2]
    cdef int other, digits = board_of(solver)[cell]
    for other in range(cell if count_bits(digits) == 2 else 0):
        if board_of(solver)[other] == digits and has_cell(&solver.peers[cell], other):
            pair[0], pair[1], grader.pattern = other, cell, NO_CELLS
            add_cell(&grader.pattern, other)
            add_cell(&grader.pattern, cell)
            confine(solver, pair, 2, digits, solver.side)
            if has_changed(solver, solver.side):
                return


cdef void use_hidden_pair(Grader* grader, int house) noexcept nogil:
    cdef Solver* solver = grader.solver
    cdef int places[MOST_DIGITS]
    cdef int one, other, rest, cell
    for one in range(solver.side):
        places[one] = places_in(solver, house, 1 << one)
        for other in range(one if count_bits(places[one]) == 2 else 0):
            if places[other] != places[one]:
                continue
            rest, grader.pattern = places[one], NO_CELLS
            while rest:
                cell = solver.houses[house][take_lowest(&rest)]
                board_of(solver)[cell] &= 1 << one | 1 << other
                add_cell(&grader.pattern, cell)
            if has_changed(solver, solver.side):
                return


cdef bint find_leftovers(Grader* grader, int area, CellSet* sides) noexcept nogil:
    """Find the two sets of cells that an area of lines leaves over, and say whether it has any."""
    cdef CellSet lines = grader.shop.areas[area], pieces = pieces_over(grader.solver, lines)
    sides[0], sides[1] = without(lines, pieces), without(pieces, lines)
    return 0 < size_of(sides[0]) == size_of(sides[1]) < grader.solver.side


cdef void use_leftovers(Grader* grader, int area) noexcept nogil:
    """One side loses the digits that the other lacks, or must have those that the other holds."""
    cdef Solver* solver = grader.solver
    cdef uint16_t* board = board_of(solver)
    cdef uint16_t cells[2][MOST_DIGITS]
    cdef CellSet sides[2]
    cdef int offered[2]
    cdef int held[2]
    cdef int one, index, count, digits, digit, places, last
    if not find_leftovers(grader, area, sides):
        return
    for one in range(2):
        count, offered[one], held[one] = list_cells(sides[one], cells[one]), 0, 0
        for index in range(count):
            offered[one] |= board[cells[one][index]]
            held[one] |= board[cells[one][index]] if is_filled(solver, cells[one][index]) else 0
    for one in range(2):
        grader.pattern, digits = sides[one], held[1 - one] & ~held[one]
        for index in range(count):
            board[cells[one][index]] &= offered[1 - one]
        while digits and not has_changed(solver, solver.side):
            digit, places, last = 1 << take_lowest(&digits), 0, 0
            for index in range(count):
                if board[cells[one][index]] & digit:
                    places, last = places + 1, cells[one][index]
            if places == 1:
                board[last] = digit
            confine_to(solver, sides[one], digit)
        if has_changed(solver, solver.side):
            return


cdef inline bint is_wrong(Grader* grader, int candidate) noexcept nogil:
    """Say whether a candidate is open and not the solution's, so that it might be refuted."""
    cdef int cell = candidate // grader.solver.side, digit = candidate % grader.solver.side
    return board_of(grader.solver)[cell] >> digit & 1 and grader.solution[cell] != digit + 1


cdef inline bint take_hidden_singles(Solver* solver) noexcept nogil:
    """Narrow the cells of all hidden singles at once. Returns False at a contradiction."""
    cdef int word, count
    for word in range(2):
        count = max(solver.house_count - 64 * word, 0)
        solver.unsearched[word] = ~0ULL if count >= 64 else (1ULL << count) - 1
    return place_hidden_singles(solver, solver.side)


cdef inline void remember_board(Solver* solver) noexcept nogil:
    """Keep the board, for `has_changed` to compare with."""
    cdef int vector
    for vector in range(vectors_for(solver.side)):
        solver.seen[vector] = solver.node.board[vector]


cdef int rounds_to_refute(Grader* grader, int candidate) noexcept nogil:
    """Assume a candidate, and follow singles and each rule alone. The board stays as it was.

    Returns the rounds that it takes to come to a contradiction, or 0 if there is none.
    """
    cdef Solver* solver = grader.solver
    cdef int number, rounds = 0
    cdef bint is_possible = True, has_moved = True
    copy_node(solver, &grader.before_assumption, &solver.node)
    board_of(solver)[candidate // solver.side] = 1 << candidate % solver.side
    grader.is_assuming = True
    while is_possible and has_moved:
        rounds, is_possible = rounds + 1, spread_singles(solver, solver.side)
        remember_board(solver)
        is_possible = is_possible and take_hidden_singles(solver)
        for number in range(0 if has_changed(solver, solver.side) else grader.condition_count):
            is_possible = is_possible and use_rule(grader, &grader.conditions[number]) != BROKEN
        has_moved = has_changed(solver, solver.side)
    grader.is_assuming = False
    copy_node(solver, &solver.node, &grader.before_assumption)
    return 0 if is_possible else rounds


cdef int count_places(Grader* grader, int technique) noexcept nogil:
    """Return the number of places at which a technique can be applied."""
    cdef Solver* solver = grader.solver
    if technique in (HIDDEN_SINGLE, LOCKED_IN_HOUSE, HIDDEN_PAIR, NO_PLACE):
        return solver.house_count
    if technique in (ONE_RULE, LOCKED_IN_RULE):
        return grader.condition_count
    if technique in (INNIES, LEFTOVER_CELLS):
        derive_sums(grader)
        return grader.shop.derived_count if technique == INNIES else grader.area_count
    return solver.area * solver.side if technique == CONTRADICTION else solver.area


cdef void eliminate_by(Grader* grader, Finding finding) noexcept nogil:
    """Apply one of the techniques whose only sign of success is that the board has changed."""
    cdef Solver* solver = grader.solver
    cdef Condition* condition
    cdef int technique = finding.technique, at = finding.place, digits
    if technique == INNIES:
        narrow_innies(solver, &grader.shop.derived[at])
    elif technique == LOCKED_IN_HOUSE:
        confine(solver, solver.houses[at], solver.side, finding.digits, solver.side)
    elif technique == LOCKED_IN_RULE:
        condition = &grader.conditions[at]
        if digits := needs_of(solver, condition) & finding.digits:
            confine_to(solver, cells_of(condition.entry), digits)
    elif technique == LEFTOVER_CELLS:
        use_leftovers(grader, at)
    elif technique == NAKED_PAIR:
        use_naked_pair(grader, at)
    else:
        use_hidden_pair(grader, at)


cdef int apply(Grader* grader, Finding finding) noexcept nogil:
    """Apply a technique at one place, as far as its premises hold there, and return the outcome."""
    cdef Solver* solver = grader.solver
    cdef const Known* known
    cdef int technique = finding.technique, at = finding.place
    if technique == NAKED_SINGLE:
        return place_single(solver, at, board_of(solver)[at])
    if technique == HIDDEN_SINGLE:
        return use_hidden_single(solver, at, finding.digits)
    if technique == ONE_RULE:
        return use_rule(grader, &grader.conditions[at])
    if technique == TRIAL:
        return place_single(solver, at, 1 << grader.solution[at] >> 1)
    if technique == NO_DIGIT:
        return NO_CHANGE if board_of(solver)[at] else BROKEN
    if technique == NO_PLACE:
        return NO_CHANGE if places_in(solver, at, finding.digits) else BROKEN
    if technique == CONTRADICTION:
        if not (is_wrong(grader, at) and rounds_to_refute(grader, at)):
            return NO_CHANGE
        board_of(solver)[at // solver.side] ^= 1 << at % solver.side
        return ELIMINATED
    remember_board(solver)
    eliminate_by(grader, finding)
    if not has_changed(solver, solver.side):
        return NO_CHANGE
    if technique != INNIES:
        return ELIMINATED
    known = &grader.shop.derived[at]
    return place_last_of(solver, either(known.added, known.taken)) or ELIMINATED
