# Random numbers that depend on nothing but a seed and a place, on every machine.
# The generator is SplitMix64. Changing anything here changes what users' seeds give.
from libc.stdint cimport uint8_t, uint16_t, uint64_t


ctypedef fused Item:
    uint8_t
    uint16_t  # for the cells of large boards


cdef struct Random:
    uint64_t state


cdef inline uint64_t next_word(Random* random) noexcept nogil:
    random.state += 0x9E3779B97F4A7C15ULL
    cdef uint64_t word = random.state
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ULL
    word = (word ^ word >> 27) * 0x94D049BB133111EBULL
    return word ^ word >> 31


cdef inline Random random_for(uint64_t seed, uint64_t place, uint64_t attempt) noexcept nogil:
    cdef Random random
    random.state = seed
    random.state = next_word(&random) ^ place
    random.state = next_word(&random) ^ attempt
    random.state = next_word(&random)
    return random


cdef inline int draw(uint64_t* word, int bound) noexcept nogil:
    """Take a number below `bound`, at most 256, from a random word.

    Four draws leave 24 bits spare.
    """
    word[0] = (word[0] & 0x00FFFFFFFFFFFFFFULL) * bound
    return word[0] >> 56


cdef inline int below(Random* random, int bound) noexcept nogil:
    cdef uint64_t word = next_word(random)
    return draw(&word, bound) if bound <= 256 else (word >> 32) * bound >> 32


cdef inline void mix(Random* random, Item* items, int count) noexcept nogil:
    """Shuffle the items, after Fisher and Yates."""
    cdef uint64_t word = 0
    cdef int last, other
    for last in range(1, count):
        if last % 4 == 1:
            word = next_word(random)
        other = draw(&word, last + 1) if last < 256 else below(random, last + 1)
        items[last], items[other] = items[other], items[last]
