# Pairs: a table says which digits two cells can have together. Thermometers, dots and whispers.

cdef const Boxes* make_tables(Solver* solver, const int32_t* partners) noexcept nogil:
    """Make both cells' tables, given the second cell's digits for each of the first's."""
    cdef Boxes* tables = <Boxes*>allot(solver, 2 * sizeof(Boxes))
    cdef int digit
    tables[0] = tables[1] = everywhere(0)
    for digit in range(solver.side):
        tables[0] |= everywhere(1 << digit) & ~where_zero(everywhere(partners[digit]) & SLOT_BITS)
        slots_of(&tables[1])[digit] = partners[digit]
    return tables


cdef inline void link(Solver* solver, int cell, const Boxes* table, int other) noexcept nogil:
    cdef Link* added = <Link*>allot(solver, sizeof(Link))
    added[0] = Link(solver.links[cell], table, other)
    solver.links[cell] = added


cdef void add_pair(Solver* solver, const Boxes* tables, int first, int second) noexcept nogil:
    if first == second:
        board_of(solver)[first] &= union_of(tables[0] & SLOT_BITS)
    else:
        link(solver, first, &tables[0], second)
        link(solver, second, &tables[1], first)


cdef bint are_equal(Solver* solver, Entry pairs) noexcept nogil:
    """Say whether an entry's table gives both cells of a pair the same digit."""
    cdef int digit
    for digit in range(solver.side):
        if pairs.words[digit] != 1 << digit:
            return False
    return True


cdef bint only_differ(Solver* solver, Entry pairs) noexcept nogil:
    """Say whether an entry's table asks nothing but that the cells of a pair differ."""
    cdef int digit
    for digit in range(solver.side):
        if pairs.words[digit] != (1 << solver.side) - 1 ^ 1 << digit:
            return False
    return True


cdef bint add_peers_of_pairs(Solver* solver, Entry pairs) noexcept nogil:
    """Make each pair's cells peers if they can never be equal, and say whether that is all."""
    cdef bint is_all = only_differ(solver, pairs)
    cdef int pair, digit
    for digit in range(solver.side):
        if pairs.words[digit] >> digit & 1:
            return False
    for pair in range(pairs.count // 2):
        add_peers(solver, Entry(DISTINCT, 2, 0, pairs.cells + 2 * pair, NULL))
        is_all &= pairs.cells[2 * pair] != pairs.cells[2 * pair + 1]
    return is_all


cdef void add_pairs(Solver* solver, Entry entry) noexcept nogil:
    cdef const Boxes* tables
    cdef int pair
    if add_peers_of_pairs(solver, entry):
        return
    tables = make_tables(solver, entry.words)
    for pair in range(entry.count // 2):
        add_pair(solver, tables, entry.cells[2 * pair], entry.cells[2 * pair + 1])
    solver.is_symmetric &= are_equal(solver, entry)


cdef inline int supported(const Link* pair, int digits) noexcept nogil:
    """Return the other cell's digits that go with any of these."""
    return marked_slots(~where_zero(pair.table[0] & everywhere(digits)))


cdef inline void follow_pairs(Solver* solver, int cell) noexcept nogil:
    cdef uint16_t* board = board_of(solver)
    cdef const Link* pair = solver.links[cell]
    cdef int digits = board[cell]
    while pair:
        board[pair.other] &= supported(pair, digits)
        pair = pair.following
