# Pencil marks as a player's notes.
from libc.stdint cimport uint8_t, uint16_t, uint32_t
from libc.string cimport memset

from cydoku._core.machine cimport is_single, lowest_bit
from cydoku._core.shape cimport MOST_UNITS, Shape, count_clues, mark_used, used_around


cdef inline void fill_settled_cells(
    const Shape* shape, uint8_t* cells, const uint16_t* forbidden
) noexcept nogil:
    """Fill in the cells that a grid of pencil marks has settled.

    Marks alone do not say which cells are filled. A cell with one mark is taken to be, once its
    digit has been eliminated from the open cells that it sees.
    """
    cdef uint32_t noted[MOST_UNITS]  # in the open cells
    cdef int cell, digits, everything = (1 << shape.side) - 1
    if count_clues(cells, shape.area):
        return
    memset(noted, 0, sizeof(noted))
    for cell in range(shape.area):
        if not is_single(digits := everything & ~forbidden[cell]):
            mark_used(shape, noted, cell, digits)
    for cell in range(shape.area):
        if digits := everything & ~forbidden[cell] & ~used_around(shape, noted, cell):
            cells[cell] = lowest_bit(digits) + 1
