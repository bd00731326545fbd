# A grid is 81 bytes in reading order: 1 to 9, or 0 for a blank.
# A digit set is a mask in which bit d - 1 stands for digit d.
from libc.stdint cimport uint8_t, uint64_t

from cydoku._core.machine cimport DIGIT_COUNTERS


cdef enum:
    CELLS = 81
    ALL_DIGITS = 0x1FF


cdef inline int box_of(int row, int column) noexcept nogil:
    return row // 3 * 3 + column // 3


cdef inline int cell_in_box(int box, int place) noexcept nogil:
    """Return the cell at a place of a box; both count in reading order."""
    return box // 3 * 27 + box % 3 * 3 + place // 3 * 9 + place % 3


cdef inline const uint8_t* order_of_three(int index) noexcept nogil:
    """Return one of the six permutations of 0, 1 and 2; the first is the identity."""
    cdef const char* orders = b"\0\1\2" b"\0\2\1" b"\1\0\2" b"\1\2\0" b"\2\0\1" b"\2\1\0"
    return <const uint8_t*>orders + 3 * index


cdef inline bint is_malformed(const uint8_t* grid) noexcept nogil:
    """Say whether some cell holds a number above 9."""
    cdef uint8_t largest = 0
    cdef int cell
    for cell in range(CELLS - 1):  # 80 bytes are whole vectors.
        largest = max(largest, grid[cell])
    return max(largest, grid[CELLS - 1]) > 9


cdef inline bint is_valid(const uint8_t* grid) noexcept nogil:
    """Say whether every cell is 0 to 9, and no unit has a digit twice.

    Each unit adds up a 4-bit counter for every digit, so any bit above a counter's lowest is a
    clash.
    """
    cdef uint64_t columns[9]
    cdef uint64_t rows[3]
    cdef uint64_t counter, triad, box, counts = 0
    cdef int band, stack, row, column
    if is_malformed(grid):
        return False
    for column in range(9):
        columns[column] = 0
    for band in range(3):
        rows[0] = rows[1] = rows[2] = 0
        for stack in range(3):
            box = 0
            for column in range(3):
                triad = 0
                for row in range(3):
                    counter = DIGIT_COUNTERS[grid[27 * band + 9 * row + 3 * stack + column]]
                    rows[row] += counter
                    triad += counter
                columns[3 * stack + column] += triad
                box += triad
            counts |= box
        counts |= rows[0] | rows[1] | rows[2]
    for column in range(9):
        counts |= columns[column]
    return counts & 0xEEEEEEEEEULL == 0
