from libc.stdint cimport uint8_t


cdef enum:  # 0 is no level
    SIMPLE = 1
    EASY = 2
    MEDIUM = 3
    HARD = 4
    EXTREME = 5


cdef int find_level(const uint8_t* puzzle, int highest) noexcept nogil
