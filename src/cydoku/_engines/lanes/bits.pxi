# Logic on all lanes at once, and access to one lane at a time for the scalar work around it.

cdef inline vec select(vec condition, vec then, vec otherwise) noexcept nogil:
    return otherwise ^ (condition & (then ^ otherwise))


cdef inline void copy_three(vec* target, const vec* source) noexcept nogil:
    cdef int index
    for index in range(3):
        target[index] = in_register(source[index])


cdef inline vec any_of(const vec* three) noexcept nogil:
    return three[0] | three[1] | three[2]


cdef inline vec two_of(vec a, vec b, vec c) noexcept nogil:
    return (a & b) | (c & (a | b))


cdef inline vec add(vec a, vec b, vec c, vec* twos) noexcept nogil:
    """Add three bits as a full adder does, and return the ones."""
    twos[0] = (a & b) | (c & (a ^ b))
    return a ^ b ^ c


cdef inline vec is_open(const vec* lines) noexcept nogil:
    """Return the lanes in which a digit fits two or three of a box's triads."""
    return two_of(lines[0], lines[1], lines[2])


cdef inline void keep_first(vec* options, int count, vec where) noexcept nogil:
    """Clear every option after the first, in the lanes `where`."""
    cdef vec seen = NONE, option
    cdef int index
    for index in range(count):
        option = options[index]
        options[index] = option & ~(seen & where)
        seen |= option


cdef inline uint64_t* words_of(vec* lanes) noexcept nogil:
    return <uint64_t*>lanes


cdef inline int count_lanes(vec lanes) noexcept nogil:
    cdef int word, count = 0
    for word in range(WORDS):
        count += count_bits(words_of(&lanes)[word])
    return count


cdef inline int lanes_in(vec lanes, int* numbers) noexcept nogil:
    return list_lanes(&lanes, LANES, numbers)
