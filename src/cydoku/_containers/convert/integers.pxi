# Narrows integers of any width to cells.

cdef struct Integers:
    int size  # in bytes; 0 if they are no integers
    bint is_signed


cdef enum:
    NO_CELL = 26  # on a board of any size
    WORDS_PER_BLOCK = 1024


ctypedef fused Integer:
    uint8_t
    uint16_t
    uint32_t
    uint64_t


cdef inline void narrow_words(
    const char* source, Integer blank, Py_ssize_t count, uint8_t* cells
) noexcept nogil:
    """Narrow unsigned words to bytes.

    Nearly always all words are small, so a block is first just truncated, which compilers
    vectorise.
    """
    cdef Integer word, all_bits
    cdef Py_ssize_t index, start, end = 0
    while end < count:
        start, end, all_bits = end, min(end + WORDS_PER_BLOCK, count), 0
        for index in range(start, end):
            memcpy(&word, source + sizeof(Integer) * index, sizeof(Integer))  # It may be unaligned.
            cells[index] = <uint8_t>word
            all_bits |= word
        if all_bits < 32:
            continue
        for index in range(start, end):
            memcpy(&word, source + sizeof(Integer) * index, sizeof(Integer))
            cells[index] = 0 if word == blank else <uint8_t>word if word < NO_CELL else NO_CELL


cdef void narrow(
    const char* source, Integers kind, Py_ssize_t count, uint8_t* cells
) noexcept nogil:
    """Narrow integers to cells.

    -1 becomes a blank, and all else that is no cell stays out of range.
    """
    if kind.size == 1:
        narrow_words[uint8_t](source, <uint8_t>-kind.is_signed, count, cells)
    elif kind.size == 2:
        narrow_words[uint16_t](source, <uint16_t>-kind.is_signed, count, cells)
    elif kind.size == 4:
        narrow_words[uint32_t](source, <uint32_t>-kind.is_signed, count, cells)
    else:
        narrow_words[uint64_t](source, <uint64_t>-kind.is_signed, count, cells)


def narrow_all(source, str code, cells):
    """Fill a buffer from one of as many integers, whose `struct` code says if they are signed."""
    given, filled = memoryview(source), memoryview(cells)
    cdef Integers kind = Integers(given.itemsize, code.islower())
    cdef const char* words = <char*>start_of(given)
    cdef uint8_t* target = start_of(filled)
    cdef Py_ssize_t count = filled.nbytes
    with nogil:
        narrow(words, kind, count, target)
