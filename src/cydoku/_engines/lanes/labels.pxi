# The lanes treat a digit alike in all puzzles, and templates are tried only for the rare ones.
# So in a hard batch, each puzzle's digits get *labels* by their number of clues, the rarest first.

cdef enum:
    FEWEST_BLANKS = 54  # of a puzzle that could be hard


cdef inline void relabel(const uint8_t* table, const uint8_t* grid, uint8_t* out) noexcept nogil:
    look_up_eighty(table, grid, out)
    out[CELLS - 1] = table[grid[CELLS - 1] & 15]


cdef bint label_by_rarity(const uint8_t* grid, uint8_t* labelled, uint8_t* digits) noexcept nogil:
    """Relabel a grid, and give each label's digit. Return False if it is easy or malformed."""
    cdef uint8_t labels[16]
    cdef int keys[9]  # all different, so any grid gets its digits in some order
    cdef uint64_t used = 0
    cdef int digit, clues, cells = count_in_grid(grid, 0)
    if cells < FEWEST_BLANKS:
        return False
    for digit in range(9):
        clues = count_in_grid(grid, digit + 1)
        keys[digit], cells = 9 * min(clues, 6) + digit, cells + clues
        used |= <uint64_t>1 << keys[digit]
    memset(labels, 0, sizeof(labels))
    for digit in range(9):
        labels[digit + 1] = count_bits(used << (63 - keys[digit]))  # the keys up to its own
        digits[labels[digit + 1]] = digit + 1
    relabel(labels, grid, labelled)
    return cells == CELLS
