# Sets of cells, a bit for each.

cdef enum:
    MOST_DIGITS = 16
    MOST_AREA = 256
    SET_WORDS = MOST_AREA // 64


cdef struct CellSet:
    uint64_t words[SET_WORDS]


cdef CellSet NO_CELLS


cdef inline void add_cell(CellSet* cells, int cell) noexcept nogil:
    cells.words[cell >> 6] |= <uint64_t>1 << (cell & 63)


cdef inline bint has_cell(const CellSet* cells, int cell) noexcept nogil:
    return cells.words[cell >> 6] >> (cell & 63) & 1


cdef inline CellSet both(CellSet some, CellSet others) noexcept nogil:
    cdef int word
    for word in range(SET_WORDS):
        some.words[word] &= others.words[word]
    return some


cdef inline CellSet either(CellSet some, CellSet others) noexcept nogil:
    cdef int word
    for word in range(SET_WORDS):
        some.words[word] |= others.words[word]
    return some


cdef inline CellSet without(CellSet some, CellSet others) noexcept nogil:
    cdef int word
    for word in range(SET_WORDS):
        some.words[word] &= ~others.words[word]
    return some


cdef inline bint is_empty(CellSet cells) noexcept nogil:
    return not (cells.words[0] | cells.words[1] | cells.words[2] | cells.words[3])


cdef inline bint are_same(CellSet some, CellSet others) noexcept nogil:
    return is_empty(either(without(some, others), without(others, some)))


cdef inline int size_of(CellSet cells) noexcept nogil:
    cdef int word, size = 0
    for word in range(SET_WORDS):
        size += count_bits(cells.words[word])
    return size


cdef inline int list_cells(CellSet cells, uint16_t* listed) noexcept nogil:
    """Write the cells of a set in reading order, and return how many they are."""
    cdef uint64_t bits
    cdef int word, count = 0
    for word in range(SET_WORDS):
        bits = cells.words[word]
        while bits:
            listed[count] = 64 * word + lowest_bit(bits)
            count, bits = count + 1, bits & bits - 1
    return count


cdef inline CellSet cells_of(Entry entry) noexcept nogil:
    cdef CellSet cells = NO_CELLS
    cdef int index
    for index in range(entry.count):
        add_cell(&cells, entry.cells[index])
    return cells
