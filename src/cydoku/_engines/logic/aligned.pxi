# Aligned exclusion. Two or three *base* cells cannot take all the digits of an *excluder*: a small
# cell that sees them all. A candidate that is in no filling of the bases that is left is false.

cdef struct Alignment:
    int size
    int bases[3]
    Cells excluders


cdef inline int ruled_out_by(
    const uint16_t* excluders, int count, int taken
) noexcept nogil:
    """The digits that the last base cannot have once the others have taken these."""
    cdef int index, left, digits = 0
    for index in range(count):
        left = excluders[index] & ~taken
        digits |= ALL_DIGITS if not left else left if not left & left - 1 else 0
    return digits


cdef bint try_alignment(Attempt* attempt, const Alignment* alignment) noexcept nogil:
    """Two bases are taken as three, of which the middle one has a tenth digit to itself."""
    cdef const Board* board = attempt.board
    cdef Step* step = attempt.step
    cdef Cells rest = alignment.excluders
    cdef uint16_t excluders[20]
    cdef int[3] kept = [0, 0, 0]
    cdef int first = alignment.bases[0], middle = alignment.bases[1]
    cdef int last = alignment.bases[alignment.size - 1]
    cdef int firsts = board.options[first], middles, lasts, one, two, index, count = 0
    cdef int all_middles = board.options[middle] if alignment.size == 3 else 1 << 9
    while has_cells(rest):
        excluders[count] = board.options[take_cell(&rest)]
        count += 1
    while firsts:
        one = 1 << take_lowest(&firsts)
        middles = all_middles & ~(one * has_cell(SEEN_BY[first], middle))
        while middles:
            two = 1 << take_lowest(&middles)
            lasts = board.options[last] & ~(
                ruled_out_by(excluders, count, one | two)
                | one * has_cell(SEEN_BY[first], last) | two * has_cell(SEEN_BY[middle], last)
            )
            kept[0] |= one if lasts else 0
            kept[1] |= two if lasts else 0
            kept[2] |= lasts
    kept[alignment.size - 1] = kept[2]
    for index in range(alignment.size):
        first = alignment.bases[index]
        if board.options[first] != kept[index]:
            append_members(&step.removals, first, board.options[first] & ~kept[index])
    if not step.removals.size:
        return False
    for index in range(alignment.size):
        append_members(&step.pattern, alignment.bases[index], board.options[alignment.bases[index]])
    append_cells(&step.helpers, board, alignment.excluders, ALL_DIGITS)
    return True


cdef bint may_have_aligned_pair(Attempt* attempt, Cells pairs) noexcept nogil:
    """Does some candidate, through the two-digit cells that it sees, leave a cell with no digit?"""
    cdef const Board* board = attempt.board
    cdef Cells having[9]
    cdef Cells left[9]
    cdef Cells rest, once, suspects, seen, filled, everywhere = Cells(0, 0)
    cdef int digit, other, cell, excluder
    for digit in range(9):
        having[digit] = cells_with(board, digit)
        everywhere = either(everywhere, having[digit])
    for digit in range(9):
        rest, once, suspects = both(having[digit], pairs), Cells(0, 0), Cells(0, 0)
        while has_cells(rest):
            seen = SEEN_BY[take_cell(&rest)]
            suspects, once = either(suspects, both(once, seen)), either(once, seen)
        suspects = both(suspects, having[digit])
        while has_cells(suspects):
            cell = take_cell(&suspects)
            if attempt.solution[cell] == digit + 1:
                continue
            memcpy(left, having, sizeof(left))
            left[digit] = without(left[digit], SEEN_BY[cell])
            rest = both(both(having[digit], pairs), SEEN_BY[cell])
            while has_cells(rest):
                excluder = take_cell(&rest)
                other = lowest_bit(board.options[excluder] ^ 1 << digit)
                left[other] = without(left[other], SEEN_BY[excluder])
            filled = Cells(0, 0)
            for other in range(9):
                filled = either(filled, left[other])
            if has_cells(without(everywhere, filled)):
                return True
    return False


cdef bint try_third_bases(Attempt* attempt, Alignment* alignment, Cells small) noexcept nogil:
    """The third base is an excluder of the first or of the second."""
    cdef Cells shared = alignment.excluders
    cdef int base, index, third
    for base in range(2):
        for index in range(20):
            third = alignment.bases[2] = PEERS[alignment.bases[base]][index]
            alignment.excluders = both(shared, SEEN_BY[third])
            if (
                has_cell(small, third) & (count_cells(alignment.excluders) >= 2)
                and third != alignment.bases[1 - base]
                and try_alignment(attempt, alignment)
            ):
                return True
    return False


cdef bint find_alignment(Attempt* attempt) noexcept nogil:
    cdef const Board* board = attempt.board
    cdef Cells small = cells_of_size(board, 2)
    cdef Alignment alignment
    cdef int earlier, later
    alignment.size = attempt.size
    if attempt.size == 3:
        small = either(small, cells_of_size(board, 3))
    elif not may_have_aligned_pair(attempt, small):
        return False
    for later in range(CELLS):
        for earlier in range(later if board.options[later] else 0):
            alignment.bases[0], alignment.bases[1] = earlier, later
            alignment.excluders = both(small, both(SEEN_BY[earlier], SEEN_BY[later]))
            if board.options[earlier] and count_cells(alignment.excluders) >= 2 and (
                try_third_bases(attempt, &alignment, small) if attempt.size == 3
                else try_alignment(attempt, &alignment)
            ):
                return True
    return False
