# What the clues leave of each chute. A band is surveyed as a stack of the transposed grid.

cdef struct Orders:  # the ways to put three digits down a column of a box
    int count
    uint16_t digits[6][2]  # in its first two rows


cdef struct BoxSurvey:
    Orders orders[3][THREES]  # [column][its digits]
    uint8_t fillings[SPLITS]
    uint8_t used[SPLITS]  # by some triple
    int twins
    int used_count
    int distinct  # used splits, not counting swaps of twins
    double all_fillings
    double distinct_fillings


cdef struct StackSurvey:
    BoxSurvey boxes[3]
    Triples triples
    int twins


cdef void list_orders(const uint16_t* column, int digits, Orders* orders) noexcept nogil:
    """List the orders in which three digits fit a column of a box."""
    cdef int each[3]
    cdef const uint8_t* order
    cdef int index, top, middle, bottom
    for index in range(3):
        each[index] = digits & -digits
        digits &= digits - 1
    orders.count = 0
    for index in range(6):
        order = order_of_three(index)
        top, middle, bottom = each[order[0]], each[order[1]], each[order[2]]
        if column[0] & top and column[9] & middle and column[18] & bottom:
            orders.digits[orders.count][0], orders.digits[orders.count][1] = top, middle
            orders.count += 1


cdef inline const Orders* orders_of(const BoxSurvey* box, int split, int column) noexcept nogil:
    return &box.orders[column][tables.three_number[tables.parts[split][column]]]


cdef inline bint are_twins(const uint16_t* one, const uint16_t* other) noexcept nogil:
    return one[0] == other[0] and one[9] == other[9] and one[18] == other[18]


cdef void survey_box(const uint16_t* corner, BoxSurvey* box) noexcept nogil:
    """Count a box's fillings for each split, and find its twin columns."""
    cdef int column, index
    for column in range(3):
        for index in range(THREES):
            list_orders(corner + column, tables.threes[index], &box.orders[column][index])
    for index in range(SPLITS):
        box.used[index] = False
        box.fillings[index] = 1
        for column in range(3):
            box.fillings[index] *= orders_of(box, index, column).count
    box.twins = (
        are_twins(corner, corner + 1)
        + 2 * are_twins(corner, corner + 2)
        + 4 * are_twins(corner + 1, corner + 2)
    )


cdef void measure_box(BoxSurvey* box) noexcept nogil:
    """Count a box's used splits and their fillings, for the forecast."""
    cdef uint8_t seen[SPLITS]
    cdef int split, representative
    memset(seen, 0, SPLITS)
    box.used_count = box.distinct = 0
    box.all_fillings = box.distinct_fillings = 0
    for split in range(SPLITS):
        box.all_fillings += box.fillings[split]
        if box.used[split]:
            box.used_count += 1
            representative = sorted_among(split, box.twins)
            if not seen[representative]:
                seen[representative] = True
                box.distinct += 1
                box.distinct_fillings += box.fillings[split]


cdef inline void add_triple(Triples* triples, int first, int second, int third) noexcept nogil:
    triples.splits[triples.count][0] = first
    triples.splits[triples.count][1] = second
    triples.splits[triples.count][2] = third
    triples.count += 1


cdef void survey_stack(const uint16_t* corner, StackSurvey* stack) noexcept nogil:
    """List the triples that a stack's clues allow."""
    cdef BoxSurvey* boxes = stack.boxes
    cdef int band, first, second, third, index
    for band in range(3):
        survey_box(corner + 27 * band, &boxes[band])
    stack.twins = boxes[0].twins & boxes[1].twins & boxes[2].twins
    stack.triples.count = 0
    for first in range(SPLITS):
        if not boxes[0].fillings[first]:
            continue
        for index in range(FOLLOWERS):
            second, third = tables.followers[first][index][0], tables.followers[first][index][1]
            if boxes[1].fillings[second] and boxes[2].fillings[third]:
                add_triple(&stack.triples, first, second, third)
                boxes[0].used[first] = boxes[1].used[second] = boxes[2].used[third] = True
    for band in range(3):
        measure_box(&boxes[band])
