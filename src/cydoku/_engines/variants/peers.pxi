# Peers: cells that differ, whether a house, a cage, a knight's move or a pair says so.

cdef inline void add_peers(Solver* solver, Entry entry) noexcept nogil:
    """Make an entry's cells each other's peers."""
    cdef CellSet cells = cells_of(entry)
    cdef int index, cell
    for index in range(entry.count):
        cell = entry.cells[index]
        solver.peers[cell] = either(solver.peers[cell], cells)
    for index in range(entry.count):  # In one loop, each word would wait for its vector's store.
        cell = entry.cells[index]
        solver.peers[cell].words[cell >> 6] &= ~(<uint64_t>1 << (cell & 63))


cdef bint merge_peers(Solver* solver, int one, int other) noexcept nogil:
    """Give two equal cells the peers of both, and say whether either has gained any."""
    cdef CellSet peers = either(solver.peers[one], solver.peers[other])
    cdef uint16_t listed[MOST_AREA]
    cdef int index
    if are_same(solver.peers[one], solver.peers[other]):
        return False
    if has_cell(&peers, one) or has_cell(&peers, other):
        solver.is_impossible = True
        return False
    solver.peers[one] = solver.peers[other] = peers
    for index in range(list_cells(peers, listed)):
        add_cell(&solver.peers[listed[index]], one)
        add_cell(&solver.peers[listed[index]], other)
    return True


cdef void find_blind(Solver* solver) noexcept nogil:
    cdef int cell, vector, vectors = vectors_for(solver.side)
    cdef uint16_t* sixteens
    solver.blind = <Boxes*>allot(solver, solver.area * vectors * sizeof(Boxes))
    for cell in range(solver.area):
        sixteens = <uint16_t*>solver.peers[cell].words
        for vector in range(vectors):
            solver.blind[vectors * cell + vector] = where_zero(
                everywhere(sixteens[vector]) & SLOT_BITS
            )


cdef inline bint spread_singles(Solver* solver, int side) noexcept nogil:
    """Eliminate each solved cell's digit from its peers, until no more are solved.

    Returns False if a cell is left empty.
    """
    cdef Boxes board[MOST_VECTORS]
    cdef Boxes empty, others
    cdef const Boxes* blind
    cdef CellSet solved
    cdef uint64_t fresh
    cdef bint has_spread = True
    cdef int vector, word, cell, vectors = vectors_for(side)
    while has_spread:
        empty, solved, has_spread = everywhere(0), NO_CELLS, False
        for vector in range(vectors):
            board[vector] = solver.node.board[vector]
            empty |= where_zero(board[vector])
            mark_cells(&solved, vector, where_solved(board[vector]))
        if has_any_bit(empty):
            return False
        for word in range((vectors + 3) >> 2):
            fresh = solved.words[word] & ~solver.node.spread.words[word]
            solver.node.spread.words[word] |= fresh
            has_spread |= fresh != 0
            while fresh:
                cell, fresh = 64 * word + lowest_bit(fresh), fresh & fresh - 1
                others, blind = ~everywhere(board_of(solver)[cell]), solver.blind + vectors * cell
                for vector in range(vectors):
                    board[vector] &= others | blind[vector]
        for vector in range(vectors):
            solver.node.board[vector] = board[vector]
    return True


cdef inline void confine(
    Solver* solver, const uint16_t* cells, int count, int required, int side
) noexcept nogil:
    """Apply that the required digits are among these cells.

    Any cell keeps such a digit only if it has a place there which the cell does not see. This one
    technique gives all locked candidates.
    """
    cdef Boxes kept[MOST_VECTORS]
    cdef Boxes digits
    cdef const Boxes* blind
    cdef int index, vector, vectors = vectors_for(side)
    for vector in range(vectors):
        kept[vector] = ~everywhere(required)
    for index in range(count):
        digits = everywhere(board_of(solver)[cells[index]])
        blind = solver.blind + vectors * cells[index]
        for vector in range(vectors):
            kept[vector] |= digits & blind[vector]
    for vector in range(vectors):
        solver.node.board[vector] &= kept[vector]
