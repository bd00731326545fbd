# The engines' vocabulary. A grid is 81 bytes in reading order: 1 to 9, or 0 for a blank.
# A digit set is a mask in which bit d - 1 stands for digit d.
from libc.stdint cimport uint8_t, uint64_t


cdef enum:
    CELLS = 81
    ALL_DIGITS = 0x1FF


cdef enum:  # the values of cydoku.Status
    UNIQUE = 0
    MULTIPLE = 1
    SOLVED = 2
    NO_SOLUTION = 3
    INVALID = 4
    TIMED_OUT = 5


cdef inline int box_of(int row, int column) noexcept nogil:
    return row // 3 * 3 + column // 3


cdef inline int cell_in_box(int box, int place) noexcept nogil:
    """The cell at a place of a box; both count in reading order."""
    return box // 3 * 27 + box % 3 * 3 + place // 3 * 9 + place % 3


cdef inline bint is_valid(const uint8_t* grid) noexcept nogil:
    """Is every cell 0 to 9, and no digit twice in a unit?"""
    # A tally has four bits for each value, so summing a unit counts all its digits at once.
    cdef uint64_t tallies[CELLS]
    cdef uint64_t columns[9]
    cdef uint64_t triads[9]
    cdef uint64_t row, counts = 0
    cdef uint8_t largest = 0
    cdef int cell, band, line, column
    for cell in range(CELLS - 1):
        largest = max(largest, grid[cell])
    if max(largest, grid[CELLS - 1]) > 9:
        return False
    for cell in range(CELLS):
        tallies[cell] = <uint64_t>1 << (4 * grid[cell])
    for column in range(9):
        columns[column] = 0
    for band in range(3):
        for column in range(9):
            cell = 27 * band + column
            triads[column] = tallies[cell] + tallies[cell + 9] + tallies[cell + 18]
            columns[column] += triads[column]
        for line in range(3):
            counts |= triads[3 * line] + triads[3 * line + 1] + triads[3 * line + 2]
            row = 0
            for column in range(9):
                row += tallies[27 * band + 9 * line + column]
            counts |= row
    for column in range(9):
        counts |= columns[column]
    return counts & 0xEEEEEEEEE0ULL == 0
