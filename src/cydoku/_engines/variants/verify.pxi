# The last word on a solution: a full board is checked against the program's own entries. This
# shares nothing with the propagators and the derived constraints, so a bug in those can give an
# error, but no wrong grid. Each cell of the board has one digit here, as a mask.
#
# Rows and columns are no entries. They are enforced twice already: as peers and as houses.

cdef enum:
    PAIRS_PER_CHECK = 8


cdef inline int digits_in(const uint16_t* board, Entry entry) noexcept nogil:
    cdef int index, used = 0
    for index in range(entry.count):
        used |= board[entry.cells[index]]
    return used


cdef inline bint meets_pairs(const uint16_t* board, Entry entry) noexcept nogil:
    cdef int pair, first, second
    for pair in range(entry.count // 2):
        first, second = board[entry.cells[2 * pair]], board[entry.cells[2 * pair + 1]]
        if not entry.words[lowest_bit(first)] & second:
            return False
    return True


cdef inline bint meets_sum(const uint16_t* board, Entry entry) noexcept nogil:
    cdef int index, total = 0
    for index in range(entry.count):
        total += entry.words[1 + index] * (lowest_bit(board[entry.cells[index]]) + 1)
    return total == entry.words[0]


cdef inline bint meets_sets(const uint16_t* board, Entry entry) noexcept nogil:
    cdef int option, digits = digits_in(board, entry)
    for option in range(entry.size):
        if entry.words[option] == digits:
            return True
    return False


cdef inline bint meets_choice(const uint16_t* board, Entry entry) noexcept nogil:
    cdef const int32_t* option = entry.words
    cdef int index, digits = digits_in(board, entry)
    while option < entry.words + entry.size:
        if not option[0] & ~digits:
            for index in range(entry.count):
                if not option[1 + index] & board[entry.cells[index]]:
                    break
            else:
                return True
        option += 1 + entry.count
    return False


cdef inline bint meets_automaton(const uint16_t* board, Entry entry) noexcept nogil:
    """Run the automaton, which is deterministic. Every state after its last cell accepts."""
    cdef const uint32_t* edges = <const uint32_t*>entry.words + entry.count + 1
    cdef uint32_t state = 0
    cdef int index, number
    for index in range(entry.count):
        for number in range(entry.words[index], entry.words[index + 1]):
            if edges[number] & 0xFF == state and edges[number] >> 16 & board[entry.cells[index]]:
                state = edges[number] >> 8 & 0xFF
                break
        else:
            return False
    return True


cdef inline bint meets_entry(const uint16_t* board, Entry entry) noexcept nogil:
    if entry.kind == REGION or entry.kind == DISTINCT:
        return count_bits(digits_in(board, entry)) == entry.count
    if entry.kind == ALLOWED:
        return not digits_in(board, entry) & ~entry.words[0]
    if entry.kind == PAIRS:
        return meets_pairs(board, entry)
    if entry.kind == SUM:
        return meets_sum(board, entry)
    if entry.kind == SETS:
        return meets_sets(board, entry)
    if entry.kind == CHOICE:
        return meets_choice(board, entry)
    if entry.kind == AUTOMATON:
        return meets_automaton(board, entry)
    return True


cdef void add_check(Solver* solver, Entry entry) noexcept nogil:
    solver.checks[solver.check_count] = Check(cells_of(entry), entry)
    solver.check_count += 1


cdef void add_checks(Solver* solver, const int32_t* program, int most) noexcept nogil:
    """Make a check of each entry. Pairs, which may cover the board, get several small ones."""
    cdef Entry piece, entry = first_entry(program)
    solver.checks, solver.check_count = <Check*>allot(solver, most * sizeof(Check)), 0
    memset(solver.verified, 0, sizeof(solver.verified))
    while entry.kind != END:
        piece = entry
        if entry.kind == PAIRS:
            piece.count = 2 * PAIRS_PER_CHECK
            while piece.cells + piece.count < entry.words:
                add_check(solver, piece)
                piece.cells += piece.count
            piece.count = entry.words - piece.cells
        if piece.count:
            add_check(solver, piece)
        entry = next_entry(entry)


cdef bint is_solution(Solver* solver) noexcept nogil:
    """Check the entries that have a cell in which the board differs from the last solution.

    When solutions are enumerated, each differs from the last in few cells. Checking all entries
    would then take up to a fifth of the time.
    """
    cdef CellSet changed = cells_unlike(solver, solver.verified, solver.side)
    cdef const Check* check
    cdef int index
    for index in range(solver.check_count):
        check = &solver.checks[index]
        if not is_empty(both(check.cells, changed)):
            if not meets_entry(board_of(solver), check.entry):
                return False
    for index in range(vectors_for(solver.side)):
        solver.verified[index] = solver.node.board[index]
    return True
