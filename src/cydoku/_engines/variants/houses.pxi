# Houses: as many cells as there are digits, all different. So each has every digit.

cdef void add_house(Solver* solver, CellSet cells) noexcept nogil:
    if solver.house_count < MOST_HOUSES and size_of(cells) == solver.side:
        solver.house_cells[solver.house_count] = cells
        list_cells(cells, solver.houses[solver.house_count])
        solver.house_count += 1


cdef void add_distinct(Solver* solver, Entry entry) noexcept nogil:
    """Add a row, a column, a region or any other cells that all differ."""
    add_peers(solver, entry)
    add_house(solver, cells_of(entry))
    solver.region_count += entry.kind == REGION


cdef void add_lines(Solver* solver) noexcept nogil:
    cdef int32_t cells[MOST_DIGITS]
    cdef Entry line = Entry(DISTINCT, solver.side, 0, &cells[0], NULL)
    cdef int number, place, side = solver.side
    for number in range(2 * side):
        for place in range(side):
            cells[place] = side * number + place if number < side else side * place + number - side
        add_distinct(solver, line)


cdef inline bint place_hidden_singles(Solver* solver, int side) noexcept nogil:
    """Place the hidden singles of the houses that have changed.

    Returns False if a digit has no place in some house, or only one that another needs.
    """
    cdef Boxes unsolved[MOST_VECTORS]
    cdef uint16_t* board = board_of(solver)
    cdef const uint16_t* cells
    cdef uint64_t houses
    cdef int vector, word, place, digits, once, twice, hidden
    for vector in range(vectors_for(side)):
        unsolved[vector] = solver.node.board[vector] & ~where_solved(solver.node.board[vector])
    for word in range(2):
        houses, solver.unsearched[word] = solver.unsearched[word], 0
        while houses:
            cells, houses = solver.houses[64 * word + lowest_bit(houses)], houses & houses - 1
            once = twice = hidden = 0
            for place in range(side):
                twice |= once & board[cells[place]]
                once |= board[cells[place]]
                hidden |= slots_of(unsolved)[cells[place]]
            if once != (1 << side) - 1:
                return False
            hidden &= ~twice
            if not hidden:
                continue
            for place in range(side):
                digits = board[cells[place]] & hidden
                if digits & digits - 1:
                    return False
                board[cells[place]] = digits if digits else board[cells[place]]
    return True


cdef inline void lock_houses(Solver* solver, int side) noexcept nogil:
    cdef uint64_t houses
    cdef int word
    for word in range(2):
        houses, solver.unlocked[word] = solver.unlocked[word], 0
        while houses:
            confine(solver, solver.houses[64 * word + lowest_bit(houses)], side, 0xFFFF, side)
            houses &= houses - 1
