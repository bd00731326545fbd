from libc.stdint cimport int64_t

from cydoku._core.puzzles cimport Puzzles


cdef enum:
    SIGNAL_MASK = 0xFFF  # look for Ctrl-C once in this many puzzles


cdef int add_other(Puzzles puzzles, value, int64_t line) except -1
