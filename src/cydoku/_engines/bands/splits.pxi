# The 1,680 ways to split nine digits among three lines.

cdef enum:
    THREES = 84  # sets of three digits
    FOLLOWERS = 56


cdef struct Tables:
    uint16_t parts[SPLITS][3]  # the digit set of each line
    uint8_t three_number[ALL_DIGITS + 1]
    uint16_t threes[THREES]
    uint16_t split_number[THREES][THREES]  # by its first two parts
    uint16_t followers[SPLITS][FOLLOWERS][2]  # the splits that make a triple with it


cdef Tables tables


cdef inline int split_of(int first, int second) noexcept nogil:
    """Return the number of the split whose first two lines have these digit sets."""
    return tables.split_number[tables.three_number[first]][tables.three_number[second]]


cdef void list_followers(int split) noexcept:
    cdef uint16_t* own = tables.parts[split]
    cdef uint16_t* other
    cdef int number, count = 0
    for number in range(SPLITS):
        other = tables.parts[number]
        if not (own[0] & other[0]) | (own[1] & other[1]) | (own[2] & other[2]):
            tables.followers[split][count][0] = number
            tables.followers[split][count][1] = split_of(
                ALL_DIGITS ^ own[0] ^ other[0], ALL_DIGITS ^ own[1] ^ other[1]
            )
            count += 1


cdef void fill_tables() noexcept:
    """Fill the tables. That takes milliseconds, so only a count that needs them imports this."""
    cdef int digits, first, second, count = 0
    for digits in range(ALL_DIGITS + 1):
        if count_bits(digits) == 3:
            tables.three_number[digits], tables.threes[count] = count, digits
            count += 1
    count = 0
    for first in range(THREES):
        for second in range(THREES):
            if not tables.threes[first] & tables.threes[second]:
                tables.split_number[first][second] = count
                tables.parts[count][0] = tables.threes[first]
                tables.parts[count][1] = tables.threes[second]
                tables.parts[count][2] = ALL_DIGITS ^ tables.threes[first] ^ tables.threes[second]
                count += 1
    for first in range(SPLITS):
        list_followers(first)


fill_tables()


# Two lines are *twins* if their cells allow the same digits, so that swapping them changes no
# count. A set of twins has a bit for each pair of lines: (0, 1), (0, 2) and (1, 2).

cdef inline int sorted_among(int split, int twins) noexcept nogil:
    """Return the split that stands for all that differ from this one by swaps of twins."""
    cdef int a = tables.parts[split][0], b = tables.parts[split][1], c = tables.parts[split][2]
    if twins & 1:
        a, b = min(a, b), max(a, b)
    if twins & 2:
        a, c = min(a, c), max(a, c)
    if twins & 4:
        b = min(b, c)
    return split_of(a, b)


cdef inline int swaps_of(int twins) noexcept nogil:
    return 6 if twins == 7 else 2 if twins else 1
