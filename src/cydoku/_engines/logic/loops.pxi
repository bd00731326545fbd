# Unique rectangles and loops. If the cells of a loop held only its two digits, they could be
# swapped for a second solution. So one of the cells' other candidates, the *extras*, is true.

cdef enum:  # the types, in order of preference
    LONE_CELL = 1
    LONE_EXTRA = 2
    WITH_SUBSET = 3
    LOCKED_DIGIT = 4
    WITH_HIDDEN_SUBSET = 5  # ranks as WITH_SUBSET


cdef struct Loop:
    Attempt* attempt
    int digits  # the two
    uint16_t holders[UNITS]  # the places that have both
    Cells usable  # those of them that have a fellow in each of their units
    int size
    uint8_t cells[20]
    int best_rank  # of the step so far

    # Of a loop that has closed.
    int tenths
    int extras
    Cells roof  # the cells with extras


cdef bint is_better_loop(Loop* loop, int loop_type, int added) noexcept nogil:
    """Say whether the loop beats the step so far.

    If so, the step is begun anew, and the caller must give it its removals.
    """
    cdef Step* step = loop.attempt.step
    cdef int index, preference = WITH_SUBSET if loop_type == WITH_HIDDEN_SUBSET else loop_type
    cdef int rank = 8 * (loop.tenths + added) + preference
    if rank >= loop.best_rank:
        return False
    loop.best_rank = rank
    clear_step(step)
    step.technique = UNIQUE_RECTANGLE if loop.size == 4 else UNIQUE_LOOP
    step.tenths, step.loop_type = loop.tenths + added, loop_type
    for index in range(loop.size):
        append_members(&step.pattern, loop.cells[index], loop.digits)
    return True


cdef int digits_at(const Board* board, int unit, int places) noexcept nogil:
    cdef int digits = 0
    while places:
        digits |= board.options[CELLS_IN[unit][take_lowest(&places)]]
    return digits


cdef void choose_cells(
    Choices* choices, const Board* board, int unit, int places, int size, int extras
) noexcept nogil:
    """Collect the naked subsets in which the extras act as one more cell."""
    cdef int place
    start_choices(choices, size)
    while places:
        place = take_lowest(&places)
        offer_mask(choices, place, board.options[CELLS_IN[unit][place]])
    choose(choices, size - 1, choices.offered, 0, extras)


cdef void try_naked_subset(
    Loop* loop, int unit, int roof, int in_both, int size
) noexcept nogil:
    """Try the naked subsets that the extras make with other cells of the unit.

    roof: the places of the two cells with extras.
    in_both: the digits that they share.
    """
    cdef const Board* board = loop.attempt.board
    cdef Step* step = loop.attempt.step
    cdef Choices choices
    cdef int index, chosen, digits, others = board.open_places[unit] & ~roof
    choose_cells(&choices, board, unit, others, size, loop.extras)
    for index in range(choices.size):
        chosen, digits = choices.chosen[index], choices.unions[index]
        if (
            not digits & ~(digits_at(board, unit, chosen) | in_both)
            and digits & digits_at(board, unit, others & ~chosen) != 0
            and is_better_loop(loop, WITH_SUBSET, size - 1)
        ):
            append(&step.units, unit)
            append_places(&step.helpers, board, unit, chosen, digits)
            append_places(&step.removals, board, unit, others & ~chosen, digits)


cdef void try_hidden_subset(Loop* loop, int unit, int roof, int size) noexcept nogil:
    """Try the hidden subsets that include the loop's two digits.

    The two cells with extras count as one place, as only one can have a digit of the loop.
    """
    cdef const Board* board = loop.attempt.board
    cdef Step* step = loop.attempt.step
    cdef Choices choices
    cdef int index, digit, digits, places, own_places = 0
    start_choices(&choices, size)
    for digit in range(9):
        places = places_of(board, unit, digit) & ~(roof & -roof)
        if loop.digits >> digit & 1:
            if is_single(places):
                return
            own_places |= places
        elif not loop.extras >> digit & 1:
            offer_mask(&choices, digit, places)
    choose(&choices, size - 2, choices.offered, 0, own_places)
    for index in range(choices.size):
        digits, places = choices.chosen[index] | loop.digits, choices.unions[index] & ~roof
        if digits_at(board, unit, places) & ~digits and is_better_loop(
            loop, WITH_HIDDEN_SUBSET, size - 2
        ):
            append(&step.units, unit)
            append_places(&step.helpers, board, unit, places, digits)
            append_places(&step.removals, board, unit, places, ~digits)


cdef void try_two_cells(Loop* loop, int one, int other) noexcept nogil:
    """Try the types of loop whose two cells with extras share a unit."""
    cdef const Board* board = loop.attempt.board
    cdef Step* step = loop.attempt.step
    cdef int size, kind, unit, roof, digit, open_count, digits = loop.digits
    while digits:
        digit = take_lowest(&digits)
        for kind in range(BY_BOX, KINDS):
            unit, roof = UNIT_OF[one][kind], place_bit(one, kind) | place_bit(other, kind)
            if (
                unit == UNIT_OF[other][kind]
                and places_of(board, unit, digit) == roof
                and is_better_loop(loop, LOCKED_DIGIT, 0)
            ):
                append(&step.units, unit)
                append_cells(&step.removals, board, loop.roof, loop.digits ^ 1 << digit)
    if is_single(loop.extras):
        return
    for size in range(count_bits(loop.extras), 5):
        for kind in range(BY_BOX, KINDS):
            unit, roof = UNIT_OF[one][kind], place_bit(one, kind) | place_bit(other, kind)
            open_count = count_bits(board.open_places[unit]) if unit == UNIT_OF[other][kind] else 0
            if open_count >= 2 * size:
                try_naked_subset(loop, unit, roof, board.options[one] & board.options[other], size)
            if open_count > 2 * size:
                try_hidden_subset(loop, unit, roof, size)


cdef void try_loop(Loop* loop) noexcept nogil:
    cdef const Board* board = loop.attempt.board
    cdef List* removals = &loop.attempt.step.removals
    cdef Cells roof, victims = Cells(~0ULL, ~0ULL)
    cdef int index, cell
    loop.tenths = 50 if loop.size > 8 else 43 + loop.size // 2
    loop.extras, loop.roof = 0, Cells(0, 0)
    for index in range(loop.size):
        cell = loop.cells[index]
        if board.options[cell] != loop.digits:
            loop.extras |= board.options[cell] & ~loop.digits
            loop.roof, victims = either(loop.roof, only(cell)), both(victims, SEEN_BY[cell])
    if count_cells(loop.roof) == 1:
        if is_better_loop(loop, LONE_CELL, 0):
            append_cells(removals, board, loop.roof, loop.digits)
        return
    if is_single(loop.extras):
        victims = both(victims, cells_with(board, lowest_bit(loop.extras)))
        if has_cells(victims) and is_better_loop(loop, LONE_EXTRA, 0):
            append_cells(removals, board, victims, loop.extras)
    if count_cells(loop.roof) == 2:
        roof = loop.roof
        cell = take_cell(&roof)
        try_two_cells(loop, cell, take_cell(&roof))


cdef void extend_loop(
    Loop* loop, int cell, int came_by, int own_units, int other_units, Cells path, int roofed,
    int extras,
) noexcept nogil:
    """Enter a cell. A unit may hold one cell of each parity, so this recurses at most 18 deep.

    own_units, other_units: those that hold a cell of this one's parity, and of the other.
    roofed: how many cells of the path have extras.
    extras: as on the scale, also those of cells that were only considered, which loses some loops.
    """
    cdef const uint16_t* options = loop.attempt.board.options
    cdef int kind, unit, places, following
    own_units |= units_of(cell)
    path = either(path, only(cell))
    loop.cells[loop.size] = cell
    loop.size += 1
    for kind in range(BY_BOX, KINDS):
        unit = UNIT_OF[cell][kind]
        places = loop.holders[unit] & ~place_bit(cell, kind) if kind != came_by else 0
        while places:
            following = CELLS_IN[unit][take_lowest(&places)]
            if has_cell(path, following):
                if following == loop.cells[0] and loop.size >= 4 and own_units == other_units:
                    try_loop(loop)
                continue
            extras |= options[following] & ~loop.digits
            if (
                has_cell(loop.usable, following)
                and not units_of(following) & other_units
                and (options[following] == loop.digits or roofed < 2 or is_single(extras))
            ):
                extend_loop(
                    loop, following, kind, other_units, own_units, path,
                    roofed + (options[following] != loop.digits), extras,
                )
    loop.size -= 1


cdef Cells with_fellows(Cells cells) noexcept nogil:
    """Return the most of these cells among which each has a fellow in its box, row and column."""
    cdef Cells rest, kept
    cdef int cell, once, twice
    while count_cells(cells) >= 4:
        rest, kept, once, twice = cells, cells, 0, 0
        while has_cells(rest):
            cell = take_cell(&rest)
            twice |= once & units_of(cell)
            once |= units_of(cell)
        if once == twice:
            return cells
        while has_cells(kept):
            cell = take_cell(&kept)
            if units_of(cell) & ~twice:
                cells = without(cells, only(cell))
    return Cells(0, 0)


cdef bint find_unique_loop(Attempt* attempt) noexcept nogil:
    cdef const Board* board = attempt.board
    cdef Cells starts = cells_of_size(board, 2)
    cdef Cells having[9]
    cdef Loop loop
    cdef int start, low, high, unit
    for low in range(9):
        having[low] = cells_with(board, low)
    loop.attempt, loop.size, loop.best_rank = attempt, 0, 8 * STUCK
    while has_cells(starts):
        start = take_cell(&starts)
        loop.digits = board.options[start]
        low, high = lowest_bit(loop.digits), lowest_bit(loop.digits & loop.digits - 1)
        loop.usable = with_fellows(both(having[low], having[high]))
        if has_cell(loop.usable, start):
            for unit in range(UNITS):
                loop.holders[unit] = places_of(board, unit, low) & places_of(board, unit, high)
            extend_loop(&loop, start, BY_CELL, 0, 0, Cells(0, 0), 0, 0)
    return attempt.step.removals.size != 0
