# Pencil marks as a player's notes.
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from cydoku._core.cells cimport ALL_DIGITS, CELLS, box_of
from cydoku._core.machine cimport lowest_bit


cdef inline void fill_settled_cells(uint8_t* cells, const uint16_t* forbidden) noexcept nogil:
    """Marks alone do not say which cells are filled. A cell with one mark is taken to be, once
    the digit has been struck from the open cells that it sees."""
    cdef uint16_t noted[3][9]  # in the open cells, by row, column and box
    cdef int cell, row, column, digits
    memset(noted, 0, sizeof(noted))
    for cell in range(CELLS):
        if cells[cell]:
            return
        row, column, digits = cell // 9, cell % 9, ALL_DIGITS & ~forbidden[cell]
        if digits & digits - 1:
            noted[0][row] |= digits
            noted[1][column] |= digits
            noted[2][box_of(row, column)] |= digits
    for cell in range(CELLS):
        row, column, digits = cell // 9, cell % 9, ALL_DIGITS & ~forbidden[cell]
        if digits & ~(noted[0][row] | noted[1][column] | noted[2][box_of(row, column)]):
            cells[cell] = lowest_bit(digits) + 1
