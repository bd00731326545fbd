# Templates for one puzzle; lanes/templates.pxi explains them.
#
# All digits and boxes go at once. A box sees the other two of its crossing chute beside it, so the
# lines i, j and k are always those of "this box, the next, and the one after". And each box answers
# for a third of its chute's ways: the two that take its own first line.

cdef inline void find_livable_lines(
    Grid* grid, int direction, Boxes (*livable)[3][3]
) noexcept nogil:
    cdef Boxes cells[3][3][3]  # [box of the crossing chute][line][crossing line]
    cdef Boxes spare[3]
    cdef int i, j, k, a, b
    for i in range(3):
        for j in range(3):
            cells[0][i][j] = grid.places[place_in_triad(direction, i, j)]
            cells[1][i][j] = next_in_chute(cells[0][i][j], 1 - direction)
            cells[2][i][j] = next_in_chute(cells[1][i][j], 1 - direction)
    for i in range(3):
        for j in range(3):
            for k in range(3):
                a, b = (k + 1) % 3, (k + 2) % 3
                spare[k] = (cells[0][i][a] & cells[1][j][b]) | (cells[0][i][b] & cells[1][j][a])
            for k in range(3):
                livable[i][j][k] = (
                    (spare[0] & cells[2][k][0]) | (spare[1] & cells[2][k][1])
                    | (spare[2] & cells[2][k][2])
                )


cdef inline Boxes keep_way(Boxes (*livable)[3][3], int direction, int line) noexcept nogil:
    """Return the digits that can go through this box's first line and the next box's `line`."""
    cdef Boxes second[3][3]
    cdef Boxes third[3][3]
    cdef Boxes some, kept = everywhere(0)
    cdef int j, k, turn, a, b
    for j in range(3):
        for k in range(3):
            second[j][k] = next_in_chute(livable[line][j][k], direction)
            third[j][k] = next_in_chute(livable[3 - line][j][k], direction)
            third[j][k] = next_in_chute(third[j][k], direction)
    for j in range(3):
        for k in range(3):
            some, a, b = everywhere(0), (k + 1) % 3, (k + 2) % 3
            for turn in range(1, 3):
                some |= second[(j + turn) % 3][a] & third[(j + 3 - turn) % 3][b]
                some |= second[(j + turn) % 3][b] & third[(j + 3 - turn) % 3][a]
            kept |= some & livable[0][j][k]
    return kept


cdef inline bint use_templates_in(Grid* grid, int direction) noexcept nogil:
    cdef Boxes livable[3][3][3]
    cdef Boxes triads[3]
    cdef Boxes lost = everywhere(0)
    cdef int line, member, place
    find_livable_lines(grid, direction, livable)
    cdef Boxes rising = keep_way(livable, direction, 1), falling = keep_way(livable, direction, 2)
    # The box before this one is the one after the next.
    triads[0] = rising | falling
    triads[1] = next_in_chute(next_in_chute(rising, direction) | falling, direction)
    triads[2] = next_in_chute(next_in_chute(falling, direction) | rising, direction)
    for line in range(3):
        for member in range(3):
            place = place_in_triad(direction, line, member)
            lost |= grid.places[place] & ~triads[line]
            grid.places[place] &= triads[line]
    return has_bits(lost)


cdef bint use_templates(Grid* grid, int direction) noexcept nogil:
    """Eliminate the triads that are part of no template, and say whether there were any."""
    if direction == ROWS:  # for the constants
        return use_templates_in(grid, ROWS)
    return use_templates_in(grid, COLUMNS)
