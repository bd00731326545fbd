# A full grid. Its form's first row is always 1 to 9, so the second row decides, and that depends
# only on where it has the first row's digits. Taking any two rows of a band:
#
#     column      0 1 2  3 4 5  6 7 8       `above[c]` is the column in which the first row has
#     first row   1 2 3  4 5 6  7 8 9       the digit that the second has in column c. The first
#     second row  4 5 7  1 8 9  2 3 6       stack's order settles all the others: each column
#     above       3 4 6  0 7 8  1 2 5       comes as early as it can, once another points to it.

cdef enum:
    MOST_STARTS = 36 * 18  # ordered pairs of rows; first stacks with their orders


cdef struct Start:  # a way to get the first two rows
    uint8_t columns[10]  # in their new order, and a spare
    uint8_t first  # rows of the grid from 0, of the transposed grid from 9
    uint8_t second


cdef struct Starts:  # those that tie for the smallest second row
    uint64_t key
    int count
    Start ways[MOST_STARTS + 1]


cdef uint8_t[9] STACK_OF = [0, 0, 0, 1, 1, 1, 2, 2, 2]


cdef inline uint64_t complete_start(const uint8_t* above, uint8_t* columns) noexcept nogil:
    """Order the other columns after the first stack, and return the second row's key."""
    cdef uint8_t places[9]
    cdef uint64_t key = 0
    cdef int place, filled = 6, middle = STACK_OF[above[columns[0]]]
    cdef int last = 3 - middle - STACK_OF[columns[0]]
    columns[3], columns[4] = above[columns[0]], above[columns[1]]
    columns[5] = 9 * middle + 3 - columns[3] - columns[4]
    for place in range(2, 6):
        columns[filled] = above[columns[place]]
        filled += STACK_OF[columns[filled]] == last
    for place in range(9):
        places[columns[place]] = place
    for place in range(2, 9):
        key = key << 4 | places[above[columns[place]]]
    return key


cdef inline uint64_t foresee_key(const uint8_t* above, int one, int other) noexcept nogil:
    """Return the first two places of `complete_start`'s key, which rule out most starts."""
    cdef int third = 9 * STACK_OF[one] + 3 - one - other, fourth = above[above[one]]
    cdef int key = 0x67 - 7 * (fourth == one) - 6 * (fourth == other) - 5 * (fourth == third)
    return <uint64_t>(0x56 if STACK_OF[above[third]] == STACK_OF[above[one]] else key) << 20


cdef inline void try_rows(
    const uint8_t* above, int first, int second, Starts* starts
) noexcept nogil:
    """Add the starts with these first two rows that tie for the smallest key.

    A first stack begins with two columns that point into one stack, which comes next.
    """
    cdef uint8_t pairs[9][2]
    cdef uint8_t hopeful[18][2]
    cdef Start* way
    cdef uint64_t key
    cdef int one, other, index, count = 0, kept = 0
    for one in range(9):
        other = one + 1 if one % 3 < 2 else one - 2
        pairs[count][0], pairs[count][1] = one, other
        count += STACK_OF[above[one]] == STACK_OF[above[other]]
    for index in range(2 * count):
        one, other = pairs[index >> 1][index & 1], pairs[index >> 1][~index & 1]
        hopeful[kept][0], hopeful[kept][1] = one, other
        kept += foresee_key(above, one, other) <= starts.key
    for index in range(kept):
        one, other = hopeful[index][0], hopeful[index][1]
        way = &starts.ways[starts.count]
        way.columns[0], way.columns[1] = one, other
        way.columns[2] = 9 * STACK_OF[one] + 3 - one - other
        way.first, way.second = first, second
        key = complete_start(above, way.columns)
        if key < starts.key:
            starts.key, starts.ways[0], starts.count = key, way[0], 0
        starts.count += key == starts.key


cdef inline uint64_t full_row_key(
    const uint8_t* row, const uint8_t* columns, const uint8_t* labels
) noexcept nogil:
    cdef uint64_t key = 0
    cdef int place
    for place in range(9):
        key = key << 4 | labels[row[columns[place]]]
    return key


cdef inline void sort_three(uint64_t* keys) noexcept nogil:
    keys[0], keys[1] = min(keys[0], keys[1]), max(keys[0], keys[1])
    keys[1], keys[2] = min(keys[1], keys[2]), max(keys[1], keys[2])
    keys[0], keys[1] = min(keys[0], keys[1]), max(keys[0], keys[1])


cdef void finish_start(const uint8_t* rows, const Start* start, uint64_t* best) noexcept nogil:
    """Sort the other rows, and keep the form if it is the smallest so far."""
    cdef uint8_t labels[10]
    cdef uint64_t keys[9]
    cdef int place, number, band = start.first // 3
    for place in range(9):
        labels[rows[9 * start.first + start.columns[place]]] = place + 1
    number = 9 * band + 3 - start.first - start.second
    keys[2] = full_row_key(rows + 9 * number, start.columns, labels)
    if keys[2] > best[2]:
        return
    keys[0] = full_row_key(rows + 9 * start.first, start.columns, labels)
    keys[1] = full_row_key(rows + 9 * start.second, start.columns, labels)
    for place in range(3, 9):
        number = band // 3 * 9 + (3 * band + place) % 9
        keys[place] = full_row_key(rows + 9 * number, start.columns, labels)
    sort_three(keys + 3)
    sort_three(keys + 6)
    if keys[6] < keys[3]:
        for place in range(3, 6):
            keys[place], keys[place + 3] = keys[place + 3], keys[place]
    place = 2
    while place < 8 and keys[place] == best[place]:
        place += 1
    if keys[place] < best[place]:
        memcpy(best, keys, sizeof(keys))


cdef void rank_full_grid(const uint8_t* rows, uint64_t* best) noexcept nogil:
    """Find the keys of a full grid's form. `rows` are its nine, and then the transposed grid's."""
    cdef Starts starts
    cdef uint8_t column_of[10]
    cdef uint8_t above[9]
    cdef int first, second, step, index
    starts.key, starts.count = UINT64_MAX, 0
    for first in range(18):
        for index in range(9):
            column_of[rows[9 * first + index]] = index
        for step in range(1, 3):
            second = first // 3 * 3 + (first + step) % 3
            for index in range(9):
                above[index] = column_of[rows[9 * second + index]]
            try_rows(above, first, second, &starts)
    best[2] = UINT64_MAX
    for index in range(starts.count):
        finish_start(rows, &starts.ways[index], best)
