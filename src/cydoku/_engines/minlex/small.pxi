# Boards below 9x9 have few enough arrangements to try each order of the columns, and for it the
# rows one by one, as long as they are no greater than the best so far. It recurses at most 16 deep.

cdef struct Arranging:
    const Shape* shape
    const uint8_t* grid
    int row_step  # 1 if the grid is transposed
    uint8_t columns[8]
    uint64_t best[8]
    Watch* watch


cdef inline bint may_follow(int line, int used, int width) noexcept nogil:
    """Say whether a line is free, and lies in the chute that has been begun, if any has."""
    cdef int chute = (1 << width) - 1 << line - line % width
    return not used >> line & 1 and (used & chute != 0) == (count_bits(used) % width != 0)


cdef void arrange_rows(Arranging* work, int used, uint64_t labels) noexcept nogil:
    """Try each next row that is no greater than the best so far.

    labels: four bits for each digit, above the number of those given out.
    """
    cdef int row, column, digit, side = work.shape.side, depth = count_bits(used)
    cdef int column_step = side + 1 - work.row_step
    cdef uint64_t key, more
    if depth == side or must_stop(work.watch, 4):
        return
    for row in range(side):
        if not may_follow(row, used, work.shape.box_rows):
            continue
        key, more = 0, labels
        for column in range(side):
            digit = work.grid[work.row_step * row + column_step * work.columns[column]]
            if digit and not more >> 4 * digit & 0xF:
                more += 1 + ((more & 0xF) + 1 << 4 * digit)
            key = key << 4 | (more >> 4 * digit & 0xF if digit else 0)
        if key < work.best[depth]:
            memset(work.best + depth, 0xFF, (side - depth) * sizeof(uint64_t))
            work.best[depth] = key
        if key == work.best[depth]:
            arrange_rows(work, used | 1 << row, more)


cdef void arrange_columns(Arranging* work, int used) noexcept nogil:
    """Try each order of the columns that keeps the stacks together."""
    cdef int column
    if count_bits(used) == work.shape.side:
        arrange_rows(work, 0, 0)
    for column in range(work.shape.side):
        if may_follow(column, used, work.shape.box_columns):
            work.columns[count_bits(used)] = column
            arrange_columns(work, used | 1 << column)


cdef void find_small_canonical(
    const Shape* shape, const uint8_t* grid, uint8_t* form, Watch* watch
) noexcept nogil:
    cdef Arranging work
    cdef int cell, side = shape.side
    work.shape, work.grid, work.watch, work.row_step = shape, grid, watch, side
    memset(work.best, 0xFF, sizeof(work.best))
    arrange_columns(&work, 0)
    if shape.box_rows == shape.box_columns:
        work.row_step = 1
        arrange_columns(&work, 0)
    for cell in range(shape.area):
        form[cell] = work.best[cell // side] >> 4 * (side - 1 - cell % side) & 0xF
