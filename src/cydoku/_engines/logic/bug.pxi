# BUG, the bivalue universal grave. If every group had just two options, solutions would come in
# pairs. So of the *extras* that stand between the board and that state, one is true.
# The types are those of loops.pxi.

cdef bint find_extras(const Board* board, Cells roof, List* extras) noexcept nogil:
    """List the extras, and say whether the board without them is a grave.

    roof: the cells with three or more digits.
    """
    cdef Board grave = board[0]
    cdef uint16_t digits[CELLS]
    cdef int group, options, candidate, suspect, count, cell
    memset(digits, 0, sizeof(digits))
    for group in range(UNIT_GROUPS, GROUPS):
        options, count, suspect = board.options[group], 0, 0
        if count_bits(options) > 2:
            while options:
                candidate = MEMBER[group][take_lowest(&options)]
                if has_cell(roof, candidate // 9):
                    count, suspect = count + 1, candidate
            if not count:
                return False
            if count == 1:
                remove(&grave, suspect)
                digits[suspect // 9] |= 1 << suspect % 9
    for group in range(GROUPS):
        if count_bits(grave.options[group]) != 2 and (
            grave.options[group] or group < CELLS and board.options[group]
        ):
            return False
    for cell in range(CELLS):
        append_members(extras, cell, digits[cell])
    return extras.size != 0


cdef bint bury_with_subset(Attempt* attempt, Cells roof, int units, int extras) noexcept nogil:
    """Look for a naked subset in which the extras act as one cell.

    units: those that hold all the roof.
    """
    cdef const Board* board = attempt.board
    cdef Step* step = attempt.step
    cdef Choices choices
    cdef int kind, unit, place, others, size, index, chosen, digits
    for kind in range(BY_BOX, KINDS):
        unit, others = UNIT_OF[step.pattern.items[0] // 9][kind], 0
        if not units >> unit & 1:
            continue
        for place in range(9):
            others |= (not has_cell(roof, CELLS_IN[unit][place])) << place
        for size in range(2, 7):
            choose_cells(&choices, board, unit, others, size, extras)
            for index in range(choices.size):
                chosen, digits = choices.chosen[index], choices.unions[index]
                if digits_at(board, unit, chosen) == digits:
                    append_places(&step.removals, board, unit, others & ~chosen, digits)
                if step.removals.size:
                    step.loop_type, step.tenths = WITH_SUBSET, 56 + size
                    append(&step.units, unit)
                    append_places(&step.helpers, board, unit, chosen, digits)
                    return True
    return False


cdef bint bury(Attempt* attempt, Cells roof, int units, int shared) noexcept nogil:
    """Find what follows from the extras, which are the step's pattern.

    shared: the digits that all the roof's cells have.
    """
    cdef const Board* board = attempt.board
    cdef Step* step = attempt.step
    cdef Cells victims = Cells(~0ULL, ~0ULL), rest = roof
    cdef uint16_t own[CELLS]
    cdef int index, cell, kept, extras = 0
    memset(own, 0, sizeof(own))
    for index in range(step.pattern.size):
        cell = step.pattern.items[index] // 9
        own[cell] |= 1 << step.pattern.items[index] % 9
        extras, victims = extras | own[cell], both(victims, SEEN_BY[cell])
    if count_cells(roof) == 1:
        step.loop_type = LONE_CELL
        append_cells(&step.removals, board, roof, ~extras)
        return True
    step.loop_type, step.tenths = LONE_EXTRA, 57
    if is_single(extras):
        append_cells(&step.removals, board, victims, extras)
    if not step.removals.size and count_cells(roof) == 2 and units and is_single(shared & ~extras):
        step.loop_type = LOCKED_DIGIT
        append(&step.units, lowest_bit(units))
        append_cells(&step.helpers, board, roof, shared & ~extras)
        while has_cells(rest):
            cell = take_cell(&rest)
            kept = own[cell] | shared & ~extras
            append_members(&step.removals, cell, board.options[cell] & ~kept)
    if step.removals.size:
        return True
    return not is_single(extras) and bury_with_subset(attempt, roof, units, extras)


cdef bint find_bug(Attempt* attempt) noexcept nogil:
    cdef Cells roof = Cells(0, 0)
    cdef int cell, shared = ALL_DIGITS, units = -1
    for cell in range(CELLS):
        if count_bits(attempt.board.options[cell]) > 2:
            roof = either(roof, only(cell))
            shared &= attempt.board.options[cell]
            units &= units_of(cell)
            if not (shared or units):  # Each type needs one or the other.
                return False
    if find_extras(attempt.board, roof, &attempt.step.pattern):
        if bury(attempt, roof, units, shared):
            return True
    clear_step(attempt.step)
    return False
