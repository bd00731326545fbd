# The board, as 324 *groups* of candidates. Exactly one candidate of each group is true.
#
#   candidate  9 * cell + digit, with digits from 0
#   unit       0 to 8 are the boxes, 9 to 17 the columns, 18 to 26 the rows
#   group      a cell's digits (0 to 80), or a digit's places in a unit (84 + 9 * unit + digit)
#   options    a mask of the members that a group has left; 0 once one of them is placed
#
# A candidate is in four groups, and the others in those are its *rivals*.

cdef enum:
    UNITS = 27
    FIRST_COLUMN = 9
    FIRST_ROW = 18
    CANDIDATES = 729
    UNIT_GROUPS = 84  # where they start: the groups are scanned four to a word
    GROUPS = 328
    DIGIT_CHANGES = 27  # in a mask of changes, the digits' bits follow those of the units


cdef enum:  # the kinds of a candidate's groups, in the order in which links are followed
    BY_CELL, BY_BOX, BY_ROW, BY_COLUMN, KINDS


cdef struct Board:
    uint16_t options[GROUPS]
    uint16_t open_places[UNITS]  # the empty cells of each unit
    uint8_t unplaced[9]  # how often each digit is missing
    uint64_t changes  # the units and digits that have lost a candidate


cdef uint16_t GROUP_OF[CANDIDATES][KINDS]
cdef uint16_t BIT_OF[CANDIDATES][KINDS]  # the candidate among those groups' options
cdef uint16_t MEMBER[GROUPS][9]
cdef uint64_t RIVALS[CANDIDATES]  # each once, as bits of `options_around`
cdef uint64_t CHANGES_OF[CANDIDATES]
cdef uint8_t UNIT_OF[CELLS][KINDS]  # from BY_BOX on
cdef uint16_t CELLS_IN[UNITS][9]
cdef uint8_t PEERS[CELLS][20]  # by box, row and column


cdef inline int group_in(int unit, int digit) noexcept nogil:
    return UNIT_GROUPS + 9 * unit + digit


cdef inline int unit_of_group(int group) noexcept nogil:
    return (group - UNIT_GROUPS) // 9


cdef inline int places_of(const Board* board, int unit, int digit) noexcept nogil:
    return board.options[group_in(unit, digit)]


cdef inline int place_bit(int cell, int kind) noexcept nogil:
    """Return the cell's bit among the places of its unit of that kind."""
    return BIT_OF[9 * cell][kind]


cdef inline int units_of(int cell) noexcept nogil:
    return CHANGES_OF[9 * cell] & (1 << UNITS) - 1


cdef inline uint64_t options_around(const uint16_t* options, int candidate) noexcept nogil:
    """Return the options of the candidate's four groups, in 16 bits each.

    The number of a bit in that word is a *slot*.
    """
    cdef const uint16_t* groups = GROUP_OF[candidate]
    return (
        options[groups[0]] | <uint64_t>options[groups[1]] << 16
        | <uint64_t>options[groups[2]] << 32 | <uint64_t>options[groups[3]] << 48
    )


cdef inline uint64_t slots_of_partners(const Board* board, int candidate) noexcept nogil:
    """Return the slots of a candidate's *partners*, each the only other option of a group.

    All four groups are tested at once.
    """
    cdef uint64_t ones = 0x0001000100010001ULL, tops = ones << 15, own, others, singles
    memcpy(&own, BIT_OF[candidate], 8)
    others = options_around(board.options, candidate) & ~own
    singles = (tops - (others & (others | tops) - ones)) & tops
    return others & singles - (singles >> 15)


cdef inline int rival_at(int candidate, int slot) noexcept nogil:
    return MEMBER[GROUP_OF[candidate][slot >> 4]][slot & 15]


cdef inline void remove(Board* board, int candidate) noexcept nogil:
    cdef int kind
    for kind in range(KINDS):
        board.options[GROUP_OF[candidate][kind]] &= ~BIT_OF[candidate][kind]
    board.changes |= CHANGES_OF[candidate]


cdef inline void mark_filled(Board* board, int candidate) noexcept nogil:
    cdef int kind
    for kind in range(BY_BOX, KINDS):
        board.open_places[UNIT_OF[candidate // 9][kind]] &= ~BIT_OF[candidate][kind]
    board.unplaced[candidate % 9] -= 1


cdef void place(Board* board, int candidate) noexcept nogil:
    cdef uint64_t rivals = options_around(board.options, candidate) & RIVALS[candidate]
    while rivals:
        remove(board, rival_at(candidate, lowest_bit(rivals)))
        rivals &= rivals - 1
    remove(board, candidate)
    mark_filled(board, candidate)


cdef void load_board(Board* board, const uint8_t* cells, const uint16_t* forbidden) noexcept nogil:
    cdef uint16_t used[UNITS]
    cdef int cell, unit, kind, digits, candidate
    memset(board, 0, sizeof(Board))
    memset(board.unplaced, 9, 9)
    for unit in range(UNITS):
        board.open_places[unit], used[unit] = ALL_DIGITS, 0
    for cell in range(CELLS):
        if cells[cell]:
            mark_filled(board, 9 * cell + cells[cell] - 1)
            for kind in range(BY_BOX, KINDS):
                used[UNIT_OF[cell][kind]] |= 1 << (cells[cell] - 1)
    for cell in range(CELLS):
        digits = 0 if cells[cell] else ALL_DIGITS & ~(forbidden[cell] if forbidden else 0)
        for kind in range(BY_BOX, KINDS):
            digits &= ~used[UNIT_OF[cell][kind]]
        while digits:
            candidate = 9 * cell + take_lowest(&digits)
            for kind in range(KINDS):
                board.options[GROUP_OF[candidate][kind]] |= BIT_OF[candidate][kind]


cdef void fill_board_tables() noexcept:
    cdef int[KINDS] places
    cdef int candidate, cell, row, column, digit, kind, group, index
    cdef uint64_t slots
    for candidate in range(CANDIDATES):
        cell, digit = candidate // 9, candidate % 9
        row, column = cell // 9, cell % 9
        UNIT_OF[cell] = [0, box_of(row, column), FIRST_ROW + row, FIRST_COLUMN + column]
        places = [digit, row % 3 * 3 + column % 3, column, row]
        CHANGES_OF[candidate] = 1ULL << (DIGIT_CHANGES + digit)
        for kind in range(KINDS):
            group = group_in(UNIT_OF[cell][kind], digit) if kind != BY_CELL else cell
            GROUP_OF[candidate][kind], BIT_OF[candidate][kind] = group, 1 << places[kind]
            MEMBER[group][places[kind]] = candidate
        for kind in range(BY_BOX, KINDS):
            CHANGES_OF[candidate] |= 1 << UNIT_OF[cell][kind]
            CELLS_IN[UNIT_OF[cell][kind]][places[kind]] = cell
        RIVALS[candidate] = (
            <uint64_t>(ALL_DIGITS ^ 1 << digit)
            | <uint64_t>(ALL_DIGITS ^ 1 << places[BY_BOX]) << 16
            | <uint64_t>(ALL_DIGITS ^ 7 << column // 3 * 3) << 32
            | <uint64_t>(ALL_DIGITS ^ 7 << row // 3 * 3) << 48
        )
    for cell in range(CELLS):
        slots = RIVALS[9 * cell] >> 16 << 16
        for index in range(20):
            PEERS[cell][index] = rival_at(9 * cell, lowest_bit(slots)) // 9
            slots &= slots - 1
