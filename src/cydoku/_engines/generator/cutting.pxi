# Cuts a board into a killer's cages or a jigsaw's regions, each of them connected.

cdef enum:
    MOST_AREA = 256
    FREE = 255  # the label of a cell that is in no cage yet
    LARGEST_CAGE = 5
    CUTS_PER_GRID = 20
    SWAPS_PER_CELL = 3  # that are tried


cdef struct Cage:
    int size
    int digits
    uint8_t cells[LARGEST_CAGE]


cdef inline int neighbour(int cell, int direction, int side) noexcept nogil:
    """Return the next cell in a direction. Beyond the edge, that is the cell itself."""
    cdef int[4] cells = [cell - side, cell + side, cell - 1, cell + 1]
    cdef int other = cells[direction]
    cdef bint is_on_board = 0 <= other < side * side
    return other if is_on_board and (direction < 2 or other // side == cell // side) else cell


cdef inline bint has_room(const Cage* cage, int digit) noexcept nogil:
    return cage.size < LARGEST_CAGE and not cage.digits >> digit & 1


cdef inline void join(Cage* cage, int cell, int digit) noexcept nogil:
    cage.cells[cage.size], cage.size, cage.digits = cell, cage.size + 1, cage.digits | 1 << digit


cdef bint grow(
    Random* random, int side, const uint8_t* grid, uint8_t* labels, Cage* cage
) noexcept nogil:
    cdef uint8_t choices[4 * LARGEST_CAGE]
    cdef int index, cell, count = 0
    for index in range(4 * cage.size):
        choices[count] = cell = neighbour(cage.cells[index >> 2], index & 3, side)
        count += labels[cell] == FREE and has_room(cage, grid[cell])
    if count:
        cell = choices[below(random, count)]
        labels[cell] = labels[cage.cells[0]]
        join(cage, cell, grid[cell])
    return count > 0


cdef bint join_smallest(
    Cage* cages, int side, const uint8_t* grid, uint8_t* labels, int cell
) noexcept nogil:
    """Put a lone cell into the smallest cage beside it. A cage of one cell would be a clue."""
    cdef int direction, label, best = FREE
    labels[cell] = FREE
    for direction in range(4):
        label = labels[neighbour(cell, direction, side)]
        if label != FREE and has_room(&cages[label], grid[cell]):
            best = label if best == FREE or cages[label].size < cages[best].size else best
    if best != FREE:
        labels[cell] = best
        join(&cages[best], cell, grid[cell])
    return best != FREE


cdef bint has_swap(int side, const uint8_t* grid, const uint8_t* labels, int along) noexcept nogil:
    """Say whether two cages have the same two digits crosswise, which no sum can tell apart.

    along: the step from a cell to the next of its line.
    """
    cdef int line, other, place, cell, facing, across = side + 1 - along
    for line in range(side):
        for place in range(side - 1):
            cell = line * across + place * along
            if labels[cell] != labels[cell + along]:
                continue
            for other in range(line):
                facing = other * across + place * along
                if grid[facing] == grid[cell + along] and grid[facing + along] == grid[cell]:
                    if labels[facing] == labels[facing + along]:
                        return True
    return False


cdef bint cut_cages(
    Random* random, int side, const uint8_t* grid, const char* sizes, uint8_t* labels
) noexcept nogil:
    for _ in range(CUTS_PER_GRID):
        if try_cut(random, side, grid, sizes, labels):
            if not (has_swap(side, grid, labels, 1) or has_swap(side, grid, labels, side)):
                return True
    return False


cdef bint try_cut(
    Random* random, int side, const uint8_t* grid, const char* sizes, uint8_t* labels
) noexcept nogil:
    """Grow cages from random cells. A cell that is left over makes one of them larger."""
    cdef Cage cages[MOST_AREA]
    cdef uint8_t order[MOST_AREA]
    cdef int index, cell, size, count = 0
    for cell in range(side * side):
        order[cell], labels[cell] = cell, FREE
    mix(random, &order[0], side * side)
    for index in range(side * side):
        cell = order[index]
        if labels[cell] != FREE:
            continue
        labels[cell], cages[count].size, cages[count].digits = count, 0, 0
        join(&cages[count], cell, grid[cell])
        size = min(<int>sizes[below(random, strlen(sizes))], side - 1)
        while cages[count].size < size and grow(random, side, grid, labels, &cages[count]):
            pass
        if cages[count].size > 1:
            count += 1
        elif not join_smallest(cages, side, grid, labels, cell):
            return False
    return True


cdef bint is_connected(int side, const uint8_t* labels, int start) noexcept nogil:
    """Say whether the region of this cell is in one piece."""
    cdef uint8_t is_reached[MOST_AREA]
    cdef uint8_t reached[MOST_AREA]
    cdef int cell, step = 0, count = 1
    memset(is_reached, 0, side * side)
    reached[0], is_reached[start] = start, True
    while step < 4 * count:
        cell, step = neighbour(reached[step >> 2], step & 3, side), step + 1
        if labels[cell] == labels[start] and not is_reached[cell]:
            reached[count], is_reached[cell] = cell, True
            count += 1
    return count == side


cdef inline bint touches(int side, const uint8_t* labels, int cell, int label) noexcept nogil:
    cdef int direction
    for direction in range(4):
        if labels[neighbour(cell, direction, side)] == label:
            return True
    return False


cdef void try_swap(Random* random, int side, const uint8_t* grid, uint8_t* labels) noexcept nogil:
    """Try to move a cell to a neighbour's region, which gives another one back."""
    cdef uint8_t choices[MOST_AREA]
    cdef int other, count = 0, cell = below(random, side * side)
    cdef int giver = labels[cell], taker = labels[neighbour(cell, below(random, 4), side)]
    if giver == taker:
        return
    for other in range(side * side):
        if labels[other] == taker and (not grid or grid[other] == grid[cell]):
            choices[count] = other
            count += touches(side, labels, other, giver)
    if count:
        other = choices[below(random, count)]
        labels[cell], labels[other] = taker, giver
        if not (is_connected(side, labels, cell) and is_connected(side, labels, other)):
            labels[cell], labels[other] = giver, taker


cdef bint is_rectangle(int side, const uint8_t* labels, int label) noexcept nogil:
    cdef int cell, rows = 0, columns = 0
    for cell in range(side * side):
        rows |= (labels[cell] == label) << cell // side
        columns |= (labels[cell] == label) << cell % side
    return count_bits(rows) * count_bits(columns) == side


cdef void wind_regions(int side, uint8_t* labels) noexcept nogil:
    """Lay regions along a zigzag through bands of two or three rows, for a side without boxes."""
    cdef int top = 0, height, step, column, row
    while top < side:
        height = 3 if side - top == 3 else 2
        for step in range(height * side):
            column, row = step // height, step % height
            row = top + (height - 1 - row if column % 2 else row)
            labels[side * row + (side - 1 - column if top % 4 else column)] = top + step // side
        top += height


cdef bint bend_regions(
    Random* random, const Shape* shape, const uint8_t* grid, uint8_t* labels
) noexcept nogil:
    """Make irregular regions, and say whether at most a quarter of them are rectangles."""
    cdef int cell, label, rectangles = 0, side = shape.side
    cdef int swaps = SWAPS_PER_CELL * shape.area * (side if grid else 2)  # A grid allows few.
    for cell in range(shape.area):
        labels[cell] = shape.unit_of[cell][IN_BOX] - IN_BOX * side
    if shape.box_rows == 1:
        wind_regions(side, labels)
    for _ in range(swaps):
        try_swap(random, side, grid, labels)
    for label in range(side):
        rectangles += is_rectangle(side, labels, label)
    return 4 * rectangles <= side
