# Aligned exclusion. Two or three *base* cells cannot take all the digits of an *excluder*: a small
# cell that sees them all. A candidate that is in no filling of the bases that is left is false.

cdef struct Alignment:
    int size
    int bases[3]
    Cells excluders


cdef inline int if_seen(int digits, int cell, int other) noexcept nogil:
    """Return the digits if the two cells see each other, and otherwise none."""
    return digits if has_cell(SEEN_BY[cell], other) else 0


cdef inline int ruled_out_by(
    const uint16_t* excluders, int count, int taken
) noexcept nogil:
    """Return the digits that the last base cannot have once the others have taken these."""
    cdef int index, left, digits = 0
    for index in range(count):
        left = excluders[index] & ~taken
        digits |= ALL_DIGITS if not left else left if not left & left - 1 else 0
    return digits


cdef bint try_alignment(Attempt* attempt, const Alignment* alignment) noexcept nogil:
    """Fill in the step, if the alignment removes anything.

    Two bases are taken as three, of which the middle one has a tenth digit to itself.
    """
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
        middles = all_middles & ~if_seen(one, first, middle)
        while middles:
            two = 1 << take_lowest(&middles)
            lasts = board.options[last] & ~(
                ruled_out_by(excluders, count, one | two)
                | if_seen(one, first, last) | if_seen(two, middle, last)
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
    """Say whether some candidate leaves a cell with no digit, through the pairs that it sees."""
    cdef const Board* board = attempt.board
    cdef Cells having[9]
    cdef Cells left[9]
    cdef Cells rest, suspects, filled, everywhere = Cells(0, 0)
    cdef int digit, other, cell, excluder
    for digit in range(9):
        having[digit] = cells_with(board, digit)
        everywhere = either(everywhere, having[digit])
    for digit in range(9):
        suspects = both(seen_by_two(both(having[digit], pairs)), having[digit])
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


cdef inline Cells list_thirds(const Alignment* pair, Cells small) noexcept nogil:
    """Return the excluders of either base that make a triple which is worth a try."""
    cdef int earlier = pair.bases[0], later = pair.bases[1], kind, index, base
    cdef Cells thirds = seen_by_two(pair.excluders), in_one_unit = Cells(0, 0), tried
    thirds = both(thirds, both(small, either(SEEN_BY[earlier], SEEN_BY[later])))
    thirds = without(thirds, either(only(earlier), only(later)))
    # Unless it is a triad, a unit's triple has its excluders there, and subsets have done all.
    for kind in range(BY_BOX, KINDS):
        if UNIT_OF[earlier][kind] == UNIT_OF[later][kind]:
            in_one_unit = just_one(in_one_unit, CELLS_OF[UNIT_OF[earlier][kind]])
    thirds = without(thirds, in_one_unit)
    # A triple has been tried already if this base could be the third of an earlier pair.
    for index in range(2):
        base = pair.bases[index]
        tried = before(base) if has_cell(small, base) else Cells(0, 0)
        tried = tried if has_cell(SEEN_BY[earlier], later) else both(tried, SEEN_BY[base])
        thirds = without(thirds, tried)
    return thirds


cdef inline bint is_tight(const uint16_t* options, const Alignment* triple) noexcept nogil:
    """Say whether the bases limit each other enough to remove anything.

    A base with a digit that nothing else wants limits no other, and two such remove nothing.
    """
    cdef Cells rest = triple.excluders
    cdef int index, one, other, wanted, loose = 0, excluded = 0
    while has_cells(rest):
        excluded |= options[take_cell(&rest)]
    for index in range(3):
        one, other = triple.bases[(index + 1) % 3], triple.bases[(index + 2) % 3]
        wanted = (
            excluded | if_seen(options[one], triple.bases[index], one)
            | if_seen(options[other], triple.bases[index], other)
        )
        loose += options[triple.bases[index]] & ~wanted != 0
    return loose < 2


cdef bint try_third_bases(Attempt* attempt, const Alignment* pair, Cells small) noexcept nogil:
    cdef Alignment triple = pair[0]
    cdef Cells rest = list_thirds(pair, small), fruitful = Cells(0, 0)
    cdef int index
    while has_cells(rest):
        triple.bases[2] = take_cell(&rest)
        triple.excluders = both(pair.excluders, SEEN_BY[triple.bases[2]])
        if is_tight(attempt.board.options, &triple) and try_alignment(attempt, &triple):
            fruitful = either(fruitful, only(triple.bases[2]))
            clear_step(attempt.step)
    if not has_cells(fruitful):
        return False
    for index in range(40):  # The scale goes by the bases' peers.
        triple.bases[2] = PEERS[pair.bases[index // 20]][index % 20]
        triple.excluders = both(pair.excluders, SEEN_BY[triple.bases[2]])
        if has_cell(fruitful, triple.bases[2]):
            return try_alignment(attempt, &triple)
    return False


cdef bint find_alignment(Attempt* attempt) noexcept nogil:
    cdef const Board* board = attempt.board
    cdef Cells small = cells_of_size(board, 2), empty, earliers
    cdef Alignment pair
    cdef int earlier, later
    pair.size = attempt.size
    if attempt.size == 3:
        small = either(small, cells_of_size(board, 3))
    elif not may_have_aligned_pair(attempt, small):
        return False
    empty = without(before(CELLS), cells_of_size(board, 0))
    for later in range(CELLS):
        if not board.options[later]:
            continue
        earliers = both(seen_by_two(both(small, SEEN_BY[later])), both(empty, before(later)))
        while has_cells(earliers):
            earlier = take_cell(&earliers)
            pair.bases[0], pair.bases[1] = earlier, later
            pair.excluders = both(small, both(SEEN_BY[earlier], SEEN_BY[later]))
            if (
                try_third_bases(attempt, &pair, small) if attempt.size == 3
                else try_alignment(attempt, &pair)
            ):
                return True
    return False
