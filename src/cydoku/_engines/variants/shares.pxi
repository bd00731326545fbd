# What to guess next, by impact-based search.
#
# A candidate's *share* is the opposite of its impact: how much of the search was left when it was
# guessed. It is a running mean of (the product of the cells' sizes after / before) ^ 0.15, or
# nearly 0 for a dead end. The cell, or the digit in a house, whose shares add up to least has the
# smallest tree below it.
#
# Shares are whole numbers, so that the search is the same on every machine.

cdef enum:
    WHOLE_SHARE = 4000  # Sixteen of them fit a slot.
    DEAD_SHARE = 4
    MOST_DROP = 511
    EARLY_DEAD_ENDS = 3000


cdef struct Temper:  # in percent
    int rate  # of the mean
    int house_bias  # A house must be so much lighter than a cell.


cdef Temper EARLY = Temper(40, 80)
cdef Temper LATE = Temper(15, 95)  # A long search needs a long memory.


cdef uint8_t ROOM[1 << MOST_DIGITS]  # 8 * log2 of the number of digits
cdef uint16_t SHARE_AFTER[MOST_DROP + 1]  # [the room that was lost]


cdef void fill_share_tables() noexcept:
    cdef const char* logs = b"\0\0\10\15\20\23\25\26\30\31\33\34\35\36\36\37\40"
    cdef uint64_t share = <uint64_t>(WHOLE_SHARE - DEAD_SHARE) << 16
    cdef int index
    for index in range(1 << MOST_DIGITS):
        ROOM[index] = logs[count_bits(index)]
    for index in range(MOST_DROP + 1):
        SHARE_AFTER[index] = DEAD_SHARE + (share >> 16)
        share = share * 64690 >> 16  # 2 ^ (-0.15 / 8)


fill_share_tables()


cdef inline int room_left(Solver* solver) noexcept nogil:
    cdef const uint16_t* board = board_of(solver)
    cdef int row, place, room = 0
    for row in range(vectors_for(solver.side)):
        for place in range(16):
            room += ROOM[board[16 * row + place]]
    return room


cdef void reset_shares(Solver* solver) noexcept nogil:
    cdef int cell, digit, vector
    for cell in range(solver.area):
        solver.shares_by_cell[cell] = everywhere(WHOLE_SHARE // 2)
    for digit in range(solver.side):
        for vector in range(vectors_for(solver.side)):
            solver.shares_by_digit[digit][vector] = everywhere(WHOLE_SHARE // 2)


cdef inline void note_share(Solver* solver, int cell, int digit, int drop, int rate) noexcept nogil:
    """Update a candidate's share by the room that its guess has lost: negative for a dead end."""
    cdef int share = slots_of(&solver.shares_by_cell[cell])[digit]
    share += ((DEAD_SHARE if drop < 0 else SHARE_AFTER[min(drop, MOST_DROP)]) - share) * rate // 100
    slots_of(&solver.shares_by_cell[cell])[digit] = share
    slots_of(solver.shares_by_digit[digit])[cell] = share


cdef inline int find_least(const Boxes* totals, int count, int* place) noexcept nogil:
    """Return the least of the slots that are not 0, and write where it is; or return 0."""
    cdef Boxes least = ~everywhere(0)
    cdef int index, slots
    for index in range(count):
        least = lesser(least, totals[index] - everywhere(1))
    cdef uint16_t value = least_of(least, least) + 1
    if not value:
        return 0
    for index in range(count):
        if slots := marked_slots(where_zero(totals[index] ^ everywhere(value))):
            place[0] = 16 * index + lowest_bit(slots)
            break
    return value


cdef inline int lightest_cell(
    Solver* solver, const Boxes* unsolved, int* cell, int side
) noexcept nogil:
    """Find the open cell whose shares add up to least, and return that sum."""
    cdef Boxes totals[MOST_VECTORS]
    cdef int vector, digit
    for vector in range(vectors_for(side)):
        totals[vector] = everywhere(0)
        for digit in range(side):
            totals[vector] = totals[vector] + (
                solver.shares_by_digit[digit][vector]
                & ~where_zero(unsolved[vector] & everywhere(1 << digit))
            )
    return find_least(totals, vectors_for(side), cell)


cdef inline int lightest_house(
    Solver* solver, const Boxes* unsolved, int* place, int side
) noexcept nogil:
    """Find the digit in a house whose shares add up to least, and return that sum.

    place: gets 16 * the house + the digit.
    """
    cdef Boxes shares[MOST_AREA]
    cdef Boxes totals[MOST_HOUSES]
    cdef int cell, house, index
    for cell in range(side * side):
        shares[cell] = solver.shares_by_cell[cell] & ~where_zero(
            everywhere(slots_of(unsolved)[cell]) & SLOT_BITS
        )
    for house in range(solver.house_count):
        totals[house] = everywhere(0)
        for index in range(side):
            totals[house] = totals[house] + shares[solver.houses[house][index]]
    return find_least(totals, solver.house_count, place)


cdef inline bint choose_for(Solver* solver, Level* level, int bias, int side) noexcept nogil:
    cdef Boxes unsolved[MOST_VECTORS]
    cdef const uint16_t* board = board_of(solver)
    cdef int index, cell, digit, share, lightest = 0, place = 0, largest = -1
    for index in range(vectors_for(side)):
        unsolved[index] = solver.node.board[index] & ~where_solved(solver.node.board[index])
    cdef int by_cell = lightest_cell(solver, unsolved, &lightest, side)
    if not by_cell:
        return False
    cdef bint is_by_house = 100 * lightest_house(solver, unsolved, &place, side) < bias * by_cell
    for index in range(side):
        cell = solver.houses[place >> 4][index] if is_by_house else lightest
        digit = place & 15 if is_by_house else index
        share = slots_of(&solver.shares_by_cell[cell])[digit]
        if board[cell] >> digit & 1 and share > largest:
            largest, level.cell, level.digit = share, cell, digit
    return True


cdef bint choose(Solver* solver, Level* level, int bias) noexcept nogil:
    """Guess the largest share of the lightest cell or house. Returns False if the board is full."""
    if solver.side == 9:
        return choose_for(solver, level, bias, 9)
    return choose_for(solver, level, bias, solver.side)
