# How a sum of cells becomes constraints. It is cut into *parts*: cells of one weight that all see
# each other, and so hold a set of different digits. That says far more than their bounds do.
#
#     one part                   SETS, as a cage
#     one part and one cell      SETS, with that cell for its total: an arrow within a box
#     two cells                  a pair
#     anything else              a SUM, in which a part of three or more cells is a total

cdef enum:
    MOST_OPTIONS = 128  # With more, SETS cost more than they save.
    FEWEST_FOR_TOTAL = 3
    MOST_SUM = MOST_DIGITS * (MOST_DIGITS + 1) // 2


cdef struct Part:
    CellSet cells
    int size
    int weight


cdef struct Parts:
    int count
    Part items[MOST_AREA]


# All sets of digits, by size, then by sum, and then rising; and where each size and sum starts.
cdef uint16_t DIGIT_SETS[1 << MOST_DIGITS]
cdef int FIRST_SET[(MOST_DIGITS + 1) * (MOST_SUM + 1) + 2]


cdef int sort_digit_sets() except -1:
    cdef uint16_t* classes = <uint16_t*>calloc(1 << MOST_DIGITS, 2)  # a set's size and sum
    cdef int digits, number
    if not classes:
        raise MemoryError
    for digits in range(1, 1 << MOST_DIGITS):
        classes[digits] = classes[digits & digits - 1] + MOST_SUM + 1 + lowest_bit(digits) + 1
    for digits in range(1 << MOST_DIGITS):
        FIRST_SET[classes[digits] + 2] += 1
    for number in range(2, <int>(sizeof(FIRST_SET) // sizeof(int))):
        FIRST_SET[number] += FIRST_SET[number - 1]
    for digits in range(1 << MOST_DIGITS):
        DIGIT_SETS[FIRST_SET[classes[digits] + 1]] = digits
        FIRST_SET[classes[digits] + 1] += 1
    free(classes)
    return 0


sort_digit_sets()


cdef inline int least_sum(int size) noexcept nogil:
    return size * (size + 1) // 2


cdef inline int most_sum(int size, int side) noexcept nogil:
    return size * (side + 1) - least_sum(size)


cdef CellSet grow_part(Solver* solver, int first, CellSet cells) noexcept nogil:
    """Grow a part greedily from one cell, taking whichever leaves most others to take."""
    cdef uint16_t listed[MOST_AREA]
    cdef CellSet part = NO_CELLS
    cdef int index, seen, most, best = first
    while best >= 0:
        add_cell(&part, best)
        cells, best, most = both(cells, solver.peers[best]), -1, -1
        for index in range(list_cells(cells, listed)):
            seen = size_of(both(cells, solver.peers[listed[index]]))
            if seen > most:
                best, most = listed[index], seen
    return part


cdef void cut_into_parts(Solver* solver, CellSet cells, int weight, Parts* parts) noexcept nogil:
    cdef uint16_t listed[MOST_AREA]
    cdef CellSet grown
    cdef Part* part
    cdef int index, count, fewest_seen
    while count := list_cells(cells, listed):
        part, fewest_seen = &parts.items[parts.count], count
        for index in range(count):
            fewest_seen = min(fewest_seen, size_of(both(cells, solver.peers[listed[index]])))
        part[0] = Part(cells, count if fewest_seen == count - 1 else 0, weight)
        if not part.size:
            for index in range(count):
                if size_of(both(cells, solver.peers[listed[index]])) >= part.size:
                    grown = grow_part(solver, listed[index], cells)
                    if size_of(grown) > part.size:
                        part.cells, part.size = grown, size_of(grown)
        cells = without(cells, part.cells)
        parts.count += 1


cdef bint add_sets(Solver* solver, CellSet cells, int total, const int* sums) noexcept nogil:
    """Add a SETS constraint for a part. Returns False if it would have too many options.

    sums: the part's sum for each bit of the variable `total`, or just one if that is -1.
    """
    cdef uint16_t listed[MOST_AREA]
    cdef uint16_t options[MOST_OPTIONS]
    cdef uint32_t bits[MOST_OPTIONS]
    cdef uint32_t values = values_of(solver, total) if total >= 0 else 1
    cdef int index, bit, number, size = list_cells(cells, listed), count = 0, allowed = 0
    for index in range(size):
        allowed |= board_of(solver)[listed[index]]
    while values:
        bit, values = lowest_bit(values), values & values - 1
        if not 0 < sums[bit] <= MOST_SUM:
            continue
        number = size * (MOST_SUM + 1) + sums[bit]
        for index in range(FIRST_SET[number], FIRST_SET[number + 1]):
            if DIGIT_SETS[index] > allowed:
                break
            if not DIGIT_SETS[index] & ~allowed:
                if count == MOST_OPTIONS:
                    return False
                options[count], bits[count] = DIGIT_SETS[index], <uint32_t>1 << bit
                count += 1
    cdef Constraint* sets = add_constraint(solver, SETS, listed, size)
    cdef int width = 3 if total >= 0 else 1
    sets.total, sets.size = total, (count + 15) >> 4
    cdef Boxes* data = allot_options(solver, width * sets.size)
    sets.data = data
    for index in range(count):
        slots_of(&data[width * (index >> 4)])[index & 15] = options[index]
        if total >= 0:
            slots_of(&data[width * (index >> 4) + 1])[index & 15] = bits[index]
            slots_of(&data[width * (index >> 4) + 2])[index & 15] = bits[index] >> 16
    return True


cdef int total_for(Solver* solver, Part* part, int least, int most) noexcept nogil:
    """Return the variable for a part's sum, now known to lie in a range; or -1 if it has none."""
    cdef int index, lowest = least_sum(part.size), span = most_sum(part.size, solver.side) - lowest
    cdef uint64_t values = (<uint64_t>2 << min(most - lowest, span, 31)) - 1
    if part.size < FEWEST_FOR_TOTAL or solver.side > 9 or solver.total_count == MOST_TOTALS:
        return -1
    values &= ~((<uint64_t>1 << max(least - lowest, 0)) - 1)
    for index in range(solver.total_count):
        if are_same(solver.totals[index].cells, part.cells):
            solver.node.totals[index] &= values
            return FIRST_TOTAL + index
    solver.totals[solver.total_count] = Total(part.cells, lowest)
    solver.node.totals[solver.total_count] = values
    solver.total_count += 1
    return FIRST_TOTAL + solver.total_count - 1


cdef void tie_totals(Solver* solver) noexcept nogil:
    """Tie the totals to their cells, once all sums have narrowed them.

    Up to 9x9, none has too many options.
    """
    cdef int sums[32]
    cdef int index, bit
    for index in range(solver.total_count):
        for bit in range(32):
            sums[bit] = solver.totals[index].least + bit
        add_sets(solver, solver.totals[index].cells, FIRST_TOTAL + index, sums)


cdef void add_terms(Solver* solver, Parts* parts, int target, bint has_totals) noexcept nogil:
    """Add a SUM whose terms are the parts' totals, or else their cells."""
    cdef uint16_t variables[MOST_AREA]
    cdef int* weights = <int*>allot(solver, solver.area * sizeof(int))
    cdef Part* part
    cdef int index, one, other, rise, fall, total, first, below = target, above = -target, count = 0
    for index in range(parts.count):
        part = &parts.items[index]
        one = part.weight * least_sum(part.size)
        other = part.weight * most_sum(part.size, solver.side)
        below, above = below - min(one, other), above + max(one, other)
    solver.is_impossible |= below < 0 or above < 0
    for index in range(parts.count):
        part, first, total = &parts.items[index], count, -1
        rise = (below if part.weight > 0 else above) // abs(part.weight)
        fall = (above if part.weight > 0 else below) // abs(part.weight)
        if has_totals and not solver.is_impossible:
            one, other = most_sum(part.size, solver.side) - fall, least_sum(part.size) + rise
            total = total_for(solver, part, one, other)
        if total >= 0:
            variables[count], count = total, count + 1
            target -= part.weight * least_sum(part.size)
        else:
            count += list_cells(part.cells, variables + count)
            target -= part.weight * part.size
        for one in range(first, count):
            weights[one] = part.weight
    cdef Constraint* summed = add_constraint(solver, SUM, variables, count)
    summed.size, summed.data = target, weights


cdef void add_parts(Solver* solver, Parts* parts, int target, bint has_totals) noexcept nogil:
    """Add a sum of parts as the strongest constraint that can express it."""
    cdef Part* larger = &parts.items[0]
    cdef Part* smaller = &parts.items[parts.count > 1]
    cdef uint16_t cells[2]
    cdef int32_t rest[MOST_DIGITS]  # what the larger must add up to, for each digit of the smaller
    cdef int index, digit, left
    for index in range(parts.count):
        # The tables and ranges below are only for parts that have a digit for each cell.
        if parts.items[index].size > solver.side:
            solver.is_impossible = True
            return
    if smaller.size > larger.size:
        larger, smaller = smaller, larger
    if parts.count == 1 or parts.count == 2 and smaller.size == 1:
        for digit in range(solver.side):
            left = target - smaller.weight * (digit + 1) if parts.count == 2 else target
            rest[digit] = 0 if left % larger.weight else left // larger.weight
        if parts.count == 2:
            list_cells(smaller.cells, cells)
        if parts.count == 2 and larger.size == 1:
            list_cells(larger.cells, cells + 1)
            for digit in range(solver.side):
                rest[digit] = 1 << (rest[digit] - 1) if 0 < rest[digit] <= solver.side else 0
            add_pair(solver, make_tables(solver, rest), cells[0], cells[1])
            return
        if add_sets(solver, larger.cells, cells[0] if parts.count == 2 else -1, <int*>rest):
            return
    add_terms(solver, parts, target, has_totals)


cdef double leaning(Solver* solver, Parts* parts, int target) noexcept nogil:
    """Return the square of how many standard deviations the target lies from the usual sum."""
    cdef int index, size, side = solver.side, twice_excess = 2 * target, variance = 0
    for index in range(parts.count):
        size = parts.items[index].size
        twice_excess -= parts.items[index].weight * size * (side + 1)
        variance += size * (side - size) * (side + 1)
    return 3.0 * twice_excess * twice_excess / max(variance, 1)
