# The sharpest guess, which choose.pxi describes.
#
# All 81 pairs of a box and a digit are scored at once, so a score is spread over several vectors:
#
#     score[0]   the ones of each digit's score, as a digit set in each box's slot
#     score[1]   the twos
#     ...        and adding two scores is adding binary numbers by hand, with a vector for the carry
#
# The weights come from coordinate descent, in steps of 1 and 2, on the geometric mean of the
# guesses in a scalar simulation, over 1,000 shuffled puzzles of each set. A step stayed if it
# gained 0.3%. Fewer guesses need not mean less time, so check a new term in the real engine, with
# `tools.compare --commit`.

cdef inline void count_lone_cells(Grid* grid, int direction, Boxes* count) noexcept nogil:
    """Count for each digit the triads of its box in which it has one cell: ones, then twos."""
    cdef Boxes lone[3]
    cdef Boxes a, b, c
    cdef int line
    for line in range(3):
        a = grid.places[place_in_triad(direction, line, 0)]
        b = grid.places[place_in_triad(direction, line, 1)]
        c = grid.places[place_in_triad(direction, line, 2)]
        lone[line] = (a ^ b ^ c) & ~(a & b & c)
    count[0] = lone[0] ^ lone[1] ^ lone[2]
    count[1] = majority(lone[0], lone[1], lone[2])


cdef inline void add_next_box(Boxes* score, int direction, Boxes carry) noexcept nogil:
    """Add the next box's scores, and a carry, to each box's. Three bits become four."""
    cdef Boxes other, total
    cdef int bit
    for bit in range(3):
        other = next_in_chute(score[bit], direction)
        total = score[bit] ^ other ^ carry
        carry = majority(score[bit], other, carry)
        score[bit] = total
    score[3] = carry


cdef inline Boxes keep_highest(Boxes* score, Boxes* digits) noexcept nogil:
    """Keep each box's digits with the highest score, and return how far that is below 15."""
    cdef Boxes lacking, shortfall = everywhere(0)
    cdef int bit
    for bit in reversed(range(4)):
        lacking = where_zero(digits[0] & score[bit])
        digits[0] &= score[bit] | lacking
        shortfall |= lacking & everywhere(1 << bit)
    return shortfall


cdef inline Boxes find_paired(Grid* grid) noexcept nogil:
    """Return the digits of the cells that have at most two."""
    cdef Boxes paired = everywhere(0)
    cdef int place
    for place in range(9):
        paired |= grid.places[place] & where_zero(
            without_lowest(without_lowest(grid.places[place]))
        )
    return paired


cdef bint choose_sharpest(Grid* grid, Guess* guess) noexcept nogil:
    """Guess the two-way digit with the highest score.

    Over its open boxes, that is 4 for a bite, 2 for a place and 1 for each digit that is not
    placed; and 2 more if it has a cell with just one rival.
    """
    cdef Boxes triads[2][3]
    cdef Boxes lone[2][2]
    cdef Boxes open_here[2]
    cdef Boxes digits[2]
    cdef Boxes costs[2]
    cdef Boxes score[4]
    cdef Boxes open_next, placed, paired = find_paired(grid)
    cdef int direction
    for direction in range(2):
        count_lone_cells(grid, direction, lone[direction])
        open_here[direction] = find_open(grid, direction, triads[direction])
    placed = count_digits(DIGITS_OF_BOXES & ~(open_here[ROWS] | open_here[COLUMNS]))
    for direction in range(2):
        # Of the two open boxes, the one that the other follows holds the pair's figures.
        open_next = next_in_chute(open_here[direction], direction)
        digits[direction] = open_here[direction] & open_next & ~next_in_chute(open_next, direction)
        # Places and twice the bites. With two lines left, that is at most 7.
        score[0] = lone[direction][0]
        score[1] = lone[direction][1] ^ lone[1 - direction][0]
        score[2] = (lone[direction][1] & lone[1 - direction][0]) | lone[1 - direction][1]
        add_next_box(score, direction, paired | next_in_chute(paired, direction))
        costs[direction] = (
            (keep_highest(score, &digits[direction]) << 1)
            + placed + next_in_chute(placed, direction)
        )
    return take_best(triads, digits, costs, guess)
