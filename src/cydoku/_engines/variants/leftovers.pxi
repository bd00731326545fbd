# The law of leftovers. Where some lines and as many jigsaw pieces cover nearly the same cells, the
# cells that stick out hold the same digits as those that are left over.
#
#     a a a a b b        The first two rows, and the pieces a and b:
#     a a b b b c        the b below the rows holds what the c inside them does.
#     . . . . b .

cdef enum:
    MOST_LEFTOVERS = 6


cdef inline bint has_leftovers(Solver* solver, const uint16_t* cells, int count) noexcept nogil:
    cdef const Constraint* other
    cdef int index
    for index in range(solver.constraint_count):
        other = &solver.constraints[index]
        if other.kind == LEFTOVERS and other.count == count:
            if not memcmp(other.variables, cells, 2 * count):
                return True
    return False


cdef CellSet pieces_over(Solver* solver, CellSet lines) noexcept nogil:
    """Return the cells of the regions that lie mostly in these lines."""
    cdef CellSet piece, pieces = NO_CELLS
    cdef int region
    for region in range(solver.region_count):
        piece = solver.house_cells[2 * solver.side + region]
        if 2 * size_of(both(piece, lines)) > solver.side:
            pieces = either(pieces, piece)
    return pieces


cdef void compare_with_pieces(Solver* solver, CellSet lines) noexcept nogil:
    cdef uint16_t cells[2 * MOST_LEFTOVERS]
    cdef CellSet pieces = pieces_over(solver, lines)
    cdef CellSet outside = without(pieces, lines), inside = without(lines, pieces)
    cdef int count = size_of(outside)
    if not 0 < count <= MOST_LEFTOVERS or count != size_of(inside):
        return
    list_cells(outside, cells)
    list_cells(inside, cells + count)
    if cells[0] > cells[count]:  # The lines beyond find the same, the other way round.
        list_cells(inside, cells)
        list_cells(outside, cells + count)
    if not has_leftovers(solver, cells, 2 * count):
        add_constraint(solver, LEFTOVERS, cells, 2 * count).size = count


cdef int list_line_blocks(Solver* solver, CellSet* blocks) noexcept nogil:
    """List each block of two or more neighbouring rows, or columns, and count them."""
    cdef int first, last, count = 0
    cdef CellSet block
    for first in range(2 * solver.side):
        block = solver.house_cells[first]
        for last in range(first + 1, solver.side * (first // solver.side + 1)):
            blocks[count] = block = either(block, solver.house_cells[last])
            count += 1
    return count


cdef void add_leftovers(Solver* solver) noexcept nogil:
    cdef CellSet blocks[MOST_AREA]
    cdef int index
    for index in range(list_line_blocks(solver, blocks)):
        compare_with_pieces(solver, blocks[index])


cdef inline void propagate_leftovers(Solver* solver, const Constraint* leftovers) noexcept nogil:
    cdef uint16_t* board = board_of(solver)
    cdef int index, one = 0, other = 0
    for index in range(leftovers.size):
        one |= board[leftovers.variables[index]]
        other |= board[leftovers.variables[leftovers.size + index]]
    if one != other:
        for index in range(leftovers.count):
            board[leftovers.variables[index]] &= one & other
