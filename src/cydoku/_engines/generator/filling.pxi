# Random full 9x9 grids, from a search of their own.

cdef enum:
    STEP_BUDGET = 1000  # a fill takes some 200 steps; one that strays is quicker begun again


cdef uint8_t DIGIT_COUNT[ALL_DIGITS + 1]
cdef uint8_t NTH_DIGIT[ALL_DIGITS + 1][9]  # counting from 0, as do the digits


cdef void fill_tables() noexcept:
    cdef int digits, rest
    for digits in range(ALL_DIGITS + 1):
        rest = digits
        while rest:
            NTH_DIGIT[digits][DIGIT_COUNT[digits]] = take_lowest(&rest)
            DIGIT_COUNT[digits] += 1


fill_tables()


cdef bint try_to_fill(Random* random, uint8_t* grid) noexcept nogil:
    """Run the classic search on an empty grid, with each cell's digits in random order."""
    cdef uint32_t used[3 * 9]
    cdef uint16_t untried[CELLS]
    cdef int _step, digit, cell = 0
    memset(used, 0, sizeof(used))
    untried[0] = ALL_DIGITS
    for _step in range(STEP_BUDGET):
        while not untried[cell]:
            cell -= 1
            free_used(&NINE, used, cell, 1 << (grid[cell] - 1))
        digit = NTH_DIGIT[untried[cell]][below(random, DIGIT_COUNT[untried[cell]])]
        untried[cell] ^= 1 << digit
        grid[cell] = digit + 1
        mark_used(&NINE, used, cell, 1 << digit)
        cell += 1
        if cell == CELLS:
            return True
        untried[cell] = ALL_DIGITS & ~used_around(&NINE, used, cell)
    return False


cdef void fill_grid(Random* random, uint8_t* grid) noexcept nogil:
    """Make a random full grid.

    Any grid can come out. The shuffle hides that the search favours some at the top left.
    """
    cdef uint8_t filled[CELLS]
    while not try_to_fill(random, filled):
        pass
    shuffle_grid(random, filled, grid)
