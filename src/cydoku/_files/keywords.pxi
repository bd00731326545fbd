# A quick test for some words in a text, with no false negatives. It sees only letters, in either
# case, and counts ":" and "=" as one more letter. So "Anti-Knight" has the keyword "antik".

cdef enum:
    LETTER_BITS = 5
    SHORTEST_KEYWORD = 3
    LONGEST_KEYWORD = 5  # Of a longer word, only so many letters are looked for.
    SLOT_BITS = 11
    COLON = 27


cdef inline uint32_t letter_code(uint8_t byte) noexcept nogil:
    """Return 1 to 26 for a letter, COLON for a mark that ends a label, and otherwise 0."""
    if <uint8_t>((byte | 32) - c"a") < 26:
        return byte & 31
    return COLON if byte == c":" or byte == c"=" else 0


@cython.final
cdef class Keywords:
    """A set of words, which can be looked for in a text all at once."""
    cdef uint32_t slots[1 << SLOT_BITS]  # a hash set of packed letters, with linear probing

    def __cinit__(self, words):
        cdef uint32_t packed
        if len(words) > 1 << SLOT_BITS - 2:
            raise ValueError("there are too many keywords")
        for word in words:
            codes = [code for byte in word.encode() if (code := letter_code(byte))]
            if len(codes) < SHORTEST_KEYWORD:
                raise ValueError(f"the keyword {word!r} is too short")
            packed = 0
            for code in codes[:LONGEST_KEYWORD]:
                packed = packed << LETTER_BITS | <uint32_t>code
            self.slots[self.slot_of(packed)] = packed

    cdef inline uint32_t slot_of(self, uint32_t packed) noexcept nogil:
        """Return the slot that holds these letters, or else the empty one that would."""
        cdef uint32_t slot = <uint32_t>(packed * 0x9E3779B1U) >> 32 - SLOT_BITS
        while self.slots[slot] and self.slots[slot] != packed:
            slot = slot + 1 & (1 << SLOT_BITS) - 1
        return slot

    cdef inline bint occur_between(self, const uint8_t* at, const uint8_t* end) noexcept nogil:
        cdef uint32_t code, recent = 0
        cdef int length
        while at < end:
            code, at = letter_code(at[0]), at + 1
            if code:
                recent = recent << LETTER_BITS | code
                for length in range(SHORTEST_KEYWORD, LONGEST_KEYWORD + 1):
                    if self.slots[self.slot_of(recent & (1 << LETTER_BITS * length) - 1)]:
                        return True
        return False

    def occur_in(self, bytes text not None):
        cdef const uint8_t* start = text
        return self.occur_between(start, start + len(text))
