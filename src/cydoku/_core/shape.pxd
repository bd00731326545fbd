# A board of any size, as a list of units. Its cells are bytes in reading order, with 0 for a blank.
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset


cdef enum:
    MOST_SIDE = 25
    MOST_CELLS = 625
    MOST_UNITS = 75


cdef enum:  # the kinds of unit
    IN_ROW, IN_COLUMN, IN_BOX, UNIT_KINDS


cdef struct Shape:
    int box_rows
    int box_columns
    int side
    int area
    uint8_t unit_of[MOST_CELLS][UNIT_KINDS]  # kind * side + number
    uint8_t place_of[MOST_CELLS][UNIT_KINDS]  # in that unit, in reading order


cdef inline void lay_out(Shape* shape, int box_rows, int box_columns) noexcept nogil:
    """Fill in a shape for boxes of so many rows and columns."""
    cdef int cell, row, column, side = box_rows * box_columns
    shape.box_rows, shape.box_columns = box_rows, box_columns
    shape.side, shape.area = side, side * side
    for cell in range(shape.area):
        row, column = cell // side, cell % side
        shape.unit_of[cell] = [
            row, side + column, 2 * side + row - row % box_rows + column // box_columns
        ]
        shape.place_of[cell] = [column, row, row % box_rows * box_columns + column % box_columns]


cdef inline int digits_around(
    const Shape* shape, const uint8_t* cells, int cell, bint has_boxes
) noexcept nogil:
    """Return the set of digits in a cell's row and column, and perhaps its box."""
    cdef int step, line, side = shape.side, row = cell // side, column = cell % side
    cdef int corner = cell - row % shape.box_rows * side - column % shape.box_columns, seen = 0
    for step in range(side):
        seen |= 1 << cells[side * row + step] | 1 << cells[side * step + column]
    if has_boxes:
        for line in range(shape.box_rows):
            for step in range(shape.box_columns):
                seen |= 1 << cells[corner + side * line + step]
    return seen >> 1


# A table of *used* digits has a digit set for each unit, as the classic engine keeps them.
cdef inline int used_around(const Shape* shape, const uint32_t* used, int cell) noexcept nogil:
    cdef const uint8_t* units = shape.unit_of[cell]
    return used[units[IN_ROW]] | used[units[IN_COLUMN]] | used[units[IN_BOX]]


cdef inline void mark_used(const Shape* shape, uint32_t* used, int cell, int digits) noexcept nogil:
    cdef int kind
    for kind in range(UNIT_KINDS):
        used[shape.unit_of[cell][kind]] |= digits


cdef inline void free_used(const Shape* shape, uint32_t* used, int cell, int digits) noexcept nogil:
    cdef int kind
    for kind in range(UNIT_KINDS):
        used[shape.unit_of[cell][kind]] &= ~digits


cdef inline bint note_used(const Shape* shape, uint32_t* used, const uint8_t* cells) noexcept nogil:
    """Fill the table of used digits from a board. Return False if there is a clash."""
    cdef int cell, digit, repeated = 0
    memset(used, 0, UNIT_KINDS * shape.side * sizeof(uint32_t))
    for cell in range(shape.area):
        digit = 1 << cells[cell] >> 1
        repeated |= used_around(shape, used, cell) & digit
        mark_used(shape, used, cell, digit)
    return not repeated


cdef inline int count_clues(const uint8_t* cells, int area) noexcept nogil:
    cdef int cell, clues = 0
    for cell in range(area):
        clues += cells[cell] != 0
    return clues


cdef inline bint has_cell_out_of_range(const uint8_t* cells, int side) noexcept nogil:
    cdef uint8_t largest = 0
    cdef int cell
    for cell in range(side * side):
        largest = max(largest, cells[cell])
    return largest > side


cdef inline bint fits_shape(const Shape* shape, const uint8_t* cells) noexcept nogil:
    """Say whether every cell is in range, and no unit has a digit twice.

    A shape with boxes of one row has no boxes, so no board fits it without a jigsaw's regions.
    """
    cdef uint32_t used[MOST_UNITS]
    if has_cell_out_of_range(cells, shape.side) or shape.box_rows == 1:
        return False
    return note_used(shape, used, cells)
