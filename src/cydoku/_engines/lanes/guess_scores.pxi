# How much a guess at a two-way digit would do to the crossing chutes; see single/choose.pxi.
# Only bites and places count here: the other terms cost the lanes more than they save.

cdef inline vec one_of(vec a, vec b, vec c) noexcept nogil:
    return (a ^ b ^ c) & ~(a & b)


cdef inline void score_box(
    Lanes* lanes, int band, int stack, int digit, vec (*scores)[3]
) noexcept nogil:
    """Score a digit in a box for each direction, in three bits: two for a bite, one for a place."""
    cdef const vec* taken = lanes.cells[3 * band + stack].taken
    cdef vec rows[3]
    cdef vec columns[3]
    cdef vec fits[9]
    cdef vec lone[2][3]
    cdef vec ones[2]
    cdef vec twos[2]
    cdef int place, line, direction
    copy_three(rows, triads_of(lanes, ROWS, band, stack).fits[digit])
    copy_three(columns, triads_of(lanes, COLUMNS, band, stack).fits[digit])
    for place in range(9):
        fits[place] = rows[place // 3] & columns[place % 3] & ~taken[place]
    for line in range(3):
        lone[ROWS][line] = one_of(fits[3 * line], fits[3 * line + 1], fits[3 * line + 2])
        lone[COLUMNS][line] = one_of(fits[line], fits[line + 3], fits[line + 6])
    for direction in range(2):
        ones[direction] = add(
            lone[direction][0], lone[direction][1], lone[direction][2], &twos[direction]
        )
    for direction in range(2):
        scores[direction][0] = ones[direction]
        scores[direction][1] = twos[direction] ^ ones[1 - direction]
        scores[direction][2] = (twos[direction] & ones[1 - direction]) | twos[1 - direction]


cdef inline void add_open_boxes(
    Lanes* lanes, int chute, int digit, const vec* first, const vec* second, const vec* third
) noexcept nogil:
    """Add up the scores of the two boxes of a chute in which a digit is open."""
    cdef vec is_first_open = in_register(lanes.openings.in_box[chute][0][digit])
    cdef vec is_second_open = in_register(lanes.openings.in_box[chute][1][digit])
    cdef vec* score = lanes.scores[chute][digit]
    cdef vec one, other, carry = NONE
    cdef int bit
    for bit in range(3):
        one = select(is_first_open, first[bit], third[bit])
        other = select(is_second_open, second[bit], third[bit])
        score[bit] = add(one, other, carry, &carry)
    score[3] = carry


cdef inline void score_options(Lanes* lanes) noexcept nogil:
    """Score every digit in every chute."""
    cdef vec of_box[3][3][2][3]  # [band][stack][direction][bit]
    cdef int digit, band, stack
    for digit in range(9):
        for band in range(3):  # The stacks are written out, as the compiler would not unroll them.
            score_box(lanes, band, 0, digit, of_box[band][0])
            score_box(lanes, band, 1, digit, of_box[band][1])
            score_box(lanes, band, 2, digit, of_box[band][2])
            add_open_boxes(
                lanes, band, digit,
                of_box[band][0][ROWS], of_box[band][1][ROWS], of_box[band][2][ROWS],
            )
            keep_in_memory(of_box)
        for stack in range(3):
            add_open_boxes(
                lanes, 3 + stack, digit,
                of_box[0][stack][COLUMNS], of_box[1][stack][COLUMNS], of_box[2][stack][COLUMNS],
            )
