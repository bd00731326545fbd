# Pencil marks as a player's notes.
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from cydoku._core.machine cimport lowest_bit
from cydoku._core.shape cimport IN_BOX, IN_COLUMN, IN_ROW, MOST_SIDE, UNIT_KINDS, Shape


cdef inline void fill_settled_cells(
    const Shape* shape, uint8_t* cells, const uint16_t* forbidden
) noexcept nogil:
    """Marks alone do not say which cells are filled. A cell with one mark is taken to be, once
    the digit has been struck from the open cells that it sees."""
    cdef uint16_t noted[UNIT_KINDS * MOST_SIDE]  # in the open cells
    cdef const uint8_t* units
    cdef int cell, kind, digits, everything = (1 << shape.side) - 1
    memset(noted, 0, sizeof(noted))
    for cell in range(shape.area):
        if cells[cell]:
            return
        digits = everything & ~forbidden[cell]
        for kind in range(UNIT_KINDS if digits & digits - 1 else 0):
            noted[shape.unit_of[cell][kind]] |= digits
    for cell in range(shape.area):
        units, digits = shape.unit_of[cell], everything & ~forbidden[cell]
        if digits & ~(noted[units[IN_ROW]] | noted[units[IN_COLUMN]] | noted[units[IN_BOX]]):
            cells[cell] = lowest_bit(digits) + 1
