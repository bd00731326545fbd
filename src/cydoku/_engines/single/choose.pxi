# What to guess next, for one puzzle. Each function returns False if it finds no choice.
#
# A digit is *open* in a box, for one direction, while it fits in two or three of its triads.
# It is *two-way* in a chute if one box has settled it. The other two can then share out their
# lines in just two ways, so either alternative of a guess settles it in the whole chute.
#
# The *sharpest* guess is the two-way digit that does most to the crossing chutes:
#
#     . 7 7      The digit has these cells in one of its two open boxes. Either row takes a
#     7 7 .      column from it, so the stack gains too: each column with one cell is a *bite*.
#     . . .      A row with one cell would be a *place*. guess_scores.pxi gives their weights.
#
# The *tightest* guess is in the chute that is closest to done, as in Tom Dillon's tdoku. It
# serves when no digit is two-way, and for two kinds of puzzle on which scores take four times
# the guesses. One has few cells solved, as pencil marks do. The other starts with a *knot*, such
# as a tridagon: a chute with three digits open in all its boxes, and little else.

cdef enum:
    NO_CHOICE = 0xFFFF  # ranks after every real choice
    KNOT_SIZE = 11  # the most open digits of a knot, counted box by box
    FEWEST_SOLVED = 17  # cells, for scores to be of use


cdef enum Branching:  # for all the guesses of one search
    UNSETTLED  # until the first
    SHARPEST
    TIGHTEST
    UNKNOTTING
    IN_ORDER


cdef uint64_t FIRST_ROW = 0x0007_0007_0007ULL  # of a band: places 0 to 2 in three slots


cdef inline Boxes count_digits(Boxes digits) noexcept nogil:
    digits = digits - (digits >> 1 & everywhere(0x5555))
    digits = (digits & everywhere(0x3333)) + (digits >> 2 & everywhere(0x3333))
    return (digits + (digits >> 4) + (digits >> 8)) & everywhere(0xF)


cdef inline Guess first_triad(Boxes* triads, int direction, int slot, int digit) noexcept nogil:
    cdef int line = 0 if slots_of(&triads[0])[slot] & digit else 1
    cdef Guess guess
    guess.slot = slot
    guess.digit = digit
    guess.places = 0b000000111 << 3 * line if direction == ROWS else 0b001001001 << line
    return guess


cdef inline bint take_best(
    Boxes (*triads)[3], Boxes* digits, Boxes* costs, Guess* guess
) noexcept nogil:
    """Guess the lowest of `digits` in the box and direction of least cost. Costs have 11 bits."""
    cdef int best = least_of(
        costs[ROWS] << 5 | SLOT_NUMBERS | where_zero(digits[ROWS]),
        costs[COLUMNS] << 5 | everywhere(16) | SLOT_NUMBERS | where_zero(digits[COLUMNS]),
    )
    cdef int direction = best >> 4 & 1, slot = best & 15
    if best == NO_CHOICE:
        return False
    guess[0] = first_triad(
        triads[direction], direction, slot, 1 << lowest_bit(slots_of(&digits[direction])[slot])
    )
    return True


cdef inline Boxes sum_over_chute(Boxes counts, int direction) noexcept nogil:
    return counts + next_in_chute(counts + next_in_chute(counts, direction), direction)


cdef inline Boxes find_open(Grid* grid, int direction, Boxes* triads) noexcept nogil:
    find_triads(grid.places, direction, triads)
    return majority(triads[0], triads[1], triads[2])


cdef inline Boxes find_three_way(Boxes open_here, int direction) noexcept nogil:
    cdef Boxes open_next = next_in_chute(open_here, direction)
    return open_here & open_next & next_in_chute(open_next, direction)


cdef bint choose_tightest(Grid* grid, Guess* guess, bint is_knotted) noexcept nogil:
    """Guess a triad in the chute with the fewest open digits, if possible of a two-way one.

    A digit that has all three lines of a box counts twice, unless that would hide a knot.
    """
    cdef Boxes triads[2][3]
    cdef Boxes digits[2]
    cdef Boxes costs[2]
    cdef Boxes open_here, two_way, count
    cdef int direction
    for direction in range(2):
        open_here = find_open(grid, direction, triads[direction])
        two_way = open_here & ~find_three_way(open_here, direction)
        digits[direction] = two_way | (open_here & where_zero(two_way))
        count = count_digits(open_here)
        if not is_knotted:
            count = count + count_digits(
                triads[direction][0] & triads[direction][1] & triads[direction][2]
            )
        costs[direction] = (
            sum_over_chute(count, direction) << 1 | (where_zero(two_way) & everywhere(1))
        )
    return take_best(triads, digits, costs, guess)


cdef bint has_knot(Grid* grid) noexcept nogil:
    cdef Boxes triads[3]
    cdef Boxes open_here, knots = everywhere(0)
    cdef int direction
    for direction in range(2):
        open_here = find_open(grid, direction, triads)
        knots |= without_lowest(without_lowest(find_three_way(open_here, direction))) & where_zero(
            (sum_over_chute(count_digits(open_here), direction) + everywhere(15 - KNOT_SIZE)) >> 4
        )
    return has_bits(knots)


cdef inline int count_all(Boxes bits) noexcept nogil:
    cdef uint64_t* bands = <uint64_t*>&bits
    return count_bits(bands[0]) + count_bits(bands[1]) + count_bits(bands[2])


cdef inline Boxes find_undecided(Grid* grid) noexcept nogil:
    """Return, for each box, a bit for each place that has several digits."""
    cdef Boxes undecided = everywhere(0)
    cdef int place
    for place in range(9):
        undecided |= everywhere(1 << place) & ~where_zero(without_lowest(grid.places[place]))
    return undecided


cdef Branching branching_for(Grid* grid) noexcept nogil:
    if count_all(find_undecided(grid)) > CELLS - FEWEST_SOLVED:
        return TIGHTEST
    return UNKNOTTING if has_knot(grid) else SHARPEST


cdef int count_bites(Grid* grid) noexcept nogil:
    """Count the digits, box by box, that lack a cell where two of their triads cross."""
    cdef Boxes rows[3]
    cdef Boxes columns[3]
    cdef Boxes bitten = everywhere(0)
    cdef int place
    find_triads(grid.places, ROWS, rows)
    find_triads(grid.places, COLUMNS, columns)
    for place in range(9):
        bitten |= rows[place // 3] & columns[place % 3] & ~grid.places[place]
    return count_all(bitten)


cdef bint choose_in_order(Grid* grid, Guess* guess) noexcept nogil:
    """Guess the lowest digit of the first undecided cell, so that solutions come smallest first."""
    cdef Boxes undecided = find_undecided(grid)
    cdef uint64_t band, line
    cdef int number, row, bit, digits
    for number in range(3):
        band = (<uint64_t*>&undecided)[number]
        if band:
            line = band & FIRST_ROW
            for row in range(1, 3):
                line = line if line else band & FIRST_ROW << 3 * row
            bit = lowest_bit(line)
            guess.slot = 4 * number + (bit >> 4)
            digits = slots_of(&grid.places[bit & 15])[guess.slot]
            guess.digit = digits & -digits
            guess.places = 1 << (bit & 15)
            return True
    return False
