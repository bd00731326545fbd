# What to guess next, for one puzzle. Each function returns False if no choice is left.
#
# A digit is *open* in a box, for one direction, while it fits in two or three of its triads.

cdef enum:
    NO_CHOICE = 0xFFFF  # ranks after every real choice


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


cdef bint choose_tightest(Grid* grid, Guess* guess) noexcept nogil:
    """A triad in the chute with the fewest open digits; lanes/choose.pxi explains why."""
    cdef Boxes triads[2][3]
    cdef Boxes digits[2]
    cdef Boxes ranks[2]
    cdef Boxes open_here, open_next, two_way, count
    cdef int direction, box, slot, best = NO_CHOICE
    for direction in range(2):
        find_triads(grid.places, direction, triads[direction])
        open_here = in_two(triads[direction][0], triads[direction][1], triads[direction][2])
        open_next = next_in_chute(open_here, direction)
        two_way = open_here & ~(open_next & next_in_chute(open_next, direction))
        digits[direction] = two_way | (open_here & where_zero(two_way))
        count = count_digits(open_here)
        count = count + next_in_chute(count + next_in_chute(count, direction), direction)
        # From the top bit down: open digits in the chute, no two-way digit, direction, slot.
        ranks[direction] = (
            count << 6
            | (where_zero(two_way) & everywhere(32))
            | everywhere(16 * direction)
            | SLOT_NUMBERS
            | where_zero(open_here)
        )
    for direction in range(2):
        for box in range(9):
            best = min(best, <int>slots_of(&ranks[direction])[slot_of(box)])
    if best == NO_CHOICE:
        return False
    direction, slot = best >> 4 & 1, best & 15
    guess[0] = first_triad(
        triads[direction], direction, slot, 1 << lowest_bit(slots_of(&digits[direction])[slot])
    )
    return True


cdef bint choose_in_order(Grid* grid, Guess* guess) noexcept nogil:
    """The lowest digit of the first undecided cell, so that solutions come smallest first."""
    cdef int row, column, digits
    for row in range(9):
        for column in range(9):
            digits = candidates_of(grid, row, column)[0]
            if digits & (digits - 1):
                guess.slot = slot_of(box_of(row, column))
                guess.digit = digits & -digits
                guess.places = 1 << (row % 3 * 3 + column % 3)
                return True
    return False
