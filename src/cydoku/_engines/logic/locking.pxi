# Locking: a digit's places in one unit all lie in the triad that it shares with another.

cdef struct Triads:  # of the columns, or of the rows; by line, and by which third of it
    uint16_t pointing[9][3]  # the digits that the box has only here, and the line elsewhere too
    uint16_t claiming[9][3]  # the other way round


cdef inline int survey_triads(
    const Board* board, int line_step, int cell_step, Triads* triads
) noexcept nogil:
    """Find what is locked in each triad, and return the digits that are locked anywhere."""
    cdef uint16_t digits[9][3]
    cdef const uint16_t* cells
    cdef int line, third, chute, in_line, in_box, locked = 0
    for line in range(9):
        for third in range(3):
            cells = board.options + line_step * line + 3 * cell_step * third
            digits[line][third] = cells[0] | cells[cell_step] | cells[2 * cell_step]
    for chute in range(3):
        for line in range(3):
            for third in range(3):
                in_line = (
                    digits[3 * chute + line][(third + 1) % 3]
                    | digits[3 * chute + line][(third + 2) % 3]
                )
                in_box = (
                    digits[3 * chute + (line + 1) % 3][third]
                    | digits[3 * chute + (line + 2) % 3][third]
                )
                triads.pointing[3 * chute + line][third] = (
                    digits[3 * chute + line][third] & in_line & ~in_box
                )
                triads.claiming[3 * chute + line][third] = (
                    digits[3 * chute + line][third] & in_box & ~in_line
                )
                locked |= digits[3 * chute + line][third] & (in_line ^ in_box)
    return locked


cdef inline int box_at(int line, int third) noexcept nogil:
    """Return the box at a third of a line, which is given as a unit."""
    return line % 9 // 3 * 3 + third if line >= FIRST_ROW else 3 * third + line % 9 // 3


cdef inline int places_in_box(int line) noexcept nogil:
    """Return the places at which a line crosses any of its boxes."""
    return 7 << 3 * (line % 3) if line >= FIRST_ROW else 0x49 << line % 3


cdef void add_lockings(
    Patterns* patterns, int line, int third, int digits, bint points
) noexcept nogil:
    cdef Pattern* pattern
    cdef int digit, in_line, in_box
    while digits:
        digit = take_lowest(&digits)
        pattern = new_pattern(patterns)
        pattern.size = 1
        in_line, in_box = group_in(line, digit), group_in(box_at(line, third), digit)
        pattern.bases[0] = in_box if points else in_line
        pattern.covers[0] = in_line if points else in_box
        pattern.covered = places_in_box(line) if points else 7 << 3 * third
        pattern.spared = 7 << 3 * third if points else places_in_box(line)


cdef void list_lockings(const Board* board, Patterns* patterns) noexcept nogil:
    """List pointing, then claiming. No hidden single of the board may remove anything."""
    cdef Triads triads[2]
    cdef int locked[2]
    cdef int across, box, line, third, offset, digits
    patterns.size = 0
    locked[0] = survey_triads(board, 1, 9, &triads[0])
    locked[1] = survey_triads(board, 9, 1, &triads[1])
    for across in range(2):
        if not locked[across]:
            continue
        for box in range(9):
            third = box % 3 if across else box // 3
            for offset in range(3):
                line = 3 * (box // 3 if across else box % 3) + offset
                if digits := triads[across].pointing[line][third]:
                    add_lockings(patterns, FIRST_COLUMN + 9 * across + line, third, digits, True)
    for across in range(2):
        if not locked[across]:
            continue
        for line in range(9):
            for third in range(3):
                if digits := triads[across].claiming[line][third]:
                    add_lockings(patterns, FIRST_COLUMN + 9 * across + line, third, digits, False)


cdef inline bint is_claiming(const Pattern* locking) noexcept nogil:
    return unit_of_group(locking.bases[0]) >= FIRST_COLUMN


cdef bint find_locking(Attempt* attempt) noexcept nogil:
    if attempt.lockings.size and is_claiming(&attempt.lockings.items[0]):
        attempt.step.technique, attempt.step.tenths = CLAIMING, 28
    return use_first_of(attempt.lockings, attempt)
