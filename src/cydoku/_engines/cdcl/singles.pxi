# What singles alone make of a puzzle. They finish most small boards, and leave less to learn about.

cdef struct Start:
    uint32_t digits[MOST_CELLS]  # of the open cells
    uint32_t used[MOST_UNITS]
    uint8_t cells[MOST_CELLS]
    int open_count
    uint16_t open_cells[MOST_CELLS]  # in reading order


cdef bint fill_singles(
    Start* start, const Shape* shape, Puzzle puzzle, int barred_cell, int barred_digit
) noexcept nogil:
    """Place singles until none is left, and return False at a contradiction.

    In each round, hidden singles go by the counts of the last.

    barred_digit: is ruled out for the blank `barred_cell`, unless it is 0.
    """
    cdef uint32_t once[MOST_UNITS]
    cdef uint32_t twice[MOST_UNITS]
    cdef uint32_t lone[MOST_UNITS]
    cdef const uint8_t* units
    cdef int cell, index, kind, digits, hidden, count = 0, everything = (1 << shape.side) - 1
    cdef int before, missing, found, idle = 0
    cdef size_t table_size = UNIT_KINDS * shape.side * sizeof(uint32_t)
    memset(start.used, 0, table_size)
    memset(lone, 0, table_size)
    for cell in range(shape.area):
        start.cells[cell], digits = puzzle.cells[cell], 1 << puzzle.cells[cell] >> 1
        start.digits[cell] = everything & ~(puzzle.forbidden[cell] if puzzle.forbidden else 0)
        if digits & ~start.digits[cell]:
            return False
        mark_used(shape, start.used, cell, digits)
        start.open_cells[count] = cell
        count += not digits
    start.digits[barred_cell] &= ~(1 << barred_digit >> 1)
    while count and idle < 2:
        memset(once, 0, table_size)
        memset(twice, 0, table_size)
        before, count = count, 0
        for index in range(before):
            cell = start.open_cells[index]
            units = shape.unit_of[cell]
            digits = start.digits[cell] & ~used_around(shape, start.used, cell)
            hidden = digits & (lone[units[IN_ROW]] | lone[units[IN_COLUMN]] | lone[units[IN_BOX]])
            digits = hidden if hidden else digits
            if digits & digits - 1:
                if hidden:
                    return False
                start.digits[cell], start.open_cells[count] = digits, cell
                count += 1
                for kind in range(UNIT_KINDS):
                    twice[units[kind]] |= once[units[kind]] & digits
                    once[units[kind]] |= digits
            elif digits:
                start.cells[cell] = lowest_bit(digits) + 1
                mark_used(shape, start.used, cell, digits)
            else:
                return False
        missing = found = 0
        for index in range(UNIT_KINDS * shape.side):
            lone[index] = once[index] & ~twice[index] & ~start.used[index]
            missing |= everything & ~(once[index] | start.used[index])
            found |= lone[index]
        if missing:
            return False
        if count < before:
            idle = 0
        else:
            idle = idle + 1 if found else 2
    start.open_count = count
    return True
