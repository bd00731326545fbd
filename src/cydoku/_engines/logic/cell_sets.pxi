# Sets of cells, for the techniques that ask which cells see which.

cdef enum:
    LOW_CELLS = 63


cdef struct Cells:
    uint64_t low  # the first seven rows
    uint64_t high


cdef Cells SEEN_BY[CELLS]
cdef Cells CELLS_OF[UNITS]


cdef inline Cells only(int cell) noexcept nogil:
    cdef uint64_t is_low = cell < LOW_CELLS
    return Cells(is_low << (cell & 63), (1 - is_low) << (cell - LOW_CELLS & 63))


cdef inline Cells before(int cell) noexcept nogil:
    cdef Cells bit = only(cell)
    return Cells(bit.low - 1 & (1ULL << LOW_CELLS) - 1, bit.high - (bit.high != 0))


cdef inline Cells just_one(Cells some, Cells others) noexcept nogil:
    return Cells(some.low ^ others.low, some.high ^ others.high)


cdef inline Cells both(Cells some, Cells others) noexcept nogil:
    return Cells(some.low & others.low, some.high & others.high)


cdef inline Cells either(Cells some, Cells others) noexcept nogil:
    return Cells(some.low | others.low, some.high | others.high)


cdef inline Cells without(Cells some, Cells others) noexcept nogil:
    return Cells(some.low & ~others.low, some.high & ~others.high)


cdef inline bint has_cells(Cells cells) noexcept nogil:
    return cells.low | cells.high != 0


cdef inline bint has_cell(Cells cells, int cell) noexcept nogil:
    return has_cells(both(cells, only(cell)))


cdef inline int count_cells(Cells cells) noexcept nogil:
    return count_bits(cells.low) + count_bits(cells.high)


cdef inline int take_cell(Cells* cells) noexcept nogil:
    """Remove the first cell in reading order from the set, and return it."""
    cdef uint64_t low = cells.low, high = cells.high
    cells.low = low & low - 1
    cells.high = high & high - (low == 0)
    return lowest_bit(low | high & -<uint64_t>(low == 0)) + LOW_CELLS * (low == 0)


cdef inline Cells seen_by_two(Cells cells) noexcept nogil:
    cdef Cells once = Cells(0, 0), twice = once, seen
    while has_cells(cells):
        seen = SEEN_BY[take_cell(&cells)]
        once, twice = either(once, seen), either(twice, both(once, seen))
    return twice


cdef inline Cells cells_with(const Board* board, int digit) noexcept nogil:
    cdef Cells cells = Cells(0, 0)
    cdef int row
    for row in range(7):
        cells.low |= <uint64_t>places_of(board, FIRST_ROW + row, digit) << 9 * row
    for row in range(2):
        cells.high |= places_of(board, FIRST_ROW + 7 + row, digit) << 9 * row
    return cells


cdef inline Cells cells_of_size(const Board* board, int size) noexcept nogil:
    """Return the cells with just so many candidates."""
    cdef Cells cells = Cells(0, 0)
    cdef int cell
    for cell in range(LOW_CELLS):
        cells.low |= <uint64_t>(count_bits(board.options[cell]) == size) << cell
    for cell in range(LOW_CELLS, CELLS):
        cells.high |= <uint64_t>(count_bits(board.options[cell]) == size) << (cell - LOW_CELLS)
    return cells


cdef void fill_peer_sets() noexcept:
    cdef int cell, index
    for cell in range(CELLS):
        for index in range(20):
            SEEN_BY[cell] = either(SEEN_BY[cell], only(PEERS[cell][index]))
        for index in range(BY_BOX, KINDS):
            CELLS_OF[UNIT_OF[cell][index]] = either(CELLS_OF[UNIT_OF[cell][index]], only(cell))
