# How much a guess at a two-way digit would do to the crossing chutes; see single/choose.pxi.
# Only bites and places count here: the other terms cost the lanes more than they save.

cdef inline vec one_of(vec a, vec b, vec c) noexcept nogil:
    return (a ^ b ^ c) & ~(a & b)


cdef inline void score_box(Lanes* lanes, int box, int digit, vec (*scores)[3]) noexcept nogil:
    """For each direction: two for a bite and one for a place, in three bits."""
    cdef vec* rows = triads_of(lanes, ROWS, box).fits[digit]
    cdef vec* columns = triads_of(lanes, COLUMNS, box).fits[digit]
    cdef vec* vacant = &lanes.vacant[cell_in_box(box, 0)]
    cdef vec fits[9]
    cdef vec lone[2][3]
    cdef vec ones[2]
    cdef vec twos[2]
    cdef int place, line, direction
    for place in range(9):
        fits[place] = rows[place // 3] & columns[place % 3] & vacant[place // 3 * 9 + place % 3]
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


cdef inline void score_options(Lanes* lanes) noexcept nogil:
    """Sum over the two open boxes, into `lanes.scores`."""
    cdef vec of_box[9][2][3]
    cdef vec* boxes[3]
    cdef vec first_open, second_open, one, other, carry
    cdef int digit, box, direction, chute, position, bit, option
    for digit in range(9):
        for box in range(9):
            score_box(lanes, box, digit, of_box[box])
            keep_in_memory(of_box)
        for direction in range(2):
            for chute in range(3):
                for position in range(3):
                    box = 3 * chute + position if direction == ROWS else 3 * position + chute
                    boxes[position] = of_box[box][direction]
                first_open = is_open(lanes.chutes[direction][chute].boxes[0].fits[digit])
                second_open = is_open(lanes.chutes[direction][chute].boxes[1].fits[digit])
                option, carry = 27 * direction + 9 * chute + digit, NONE
                for bit in range(3):
                    one = select(first_open, boxes[0][bit], boxes[2][bit])
                    other = select(second_open, boxes[1][bit], boxes[2][bit])
                    lanes.scores[bit][option] = add(one, other, carry, &carry)
                lanes.scores[3][option] = carry
