from libc.stdint cimport int64_t, uint8_t

from cydoku._core.puzzles cimport Origin, Puzzles
from cydoku._io.spans cimport Span


cdef enum:  # symbols for fields that are not one ASCII character
    EMPTY = 1  # a blank of its own kind
    STRAY = 2  # no cell at all


cdef inline bint is_cell(char symbol) noexcept:
    return c"0" <= symbol <= c"9" or symbol in b"._-*?xX\1"


cdef bint read_cells(Span symbols, uint8_t* cells) noexcept
cdef bint add_sound(Puzzles puzzles, Span symbols, Origin origin) except -1
cdef int add_symbols(Puzzles puzzles, Span symbols, Origin origin, str stray=*) except -1
cdef int add_text(Puzzles puzzles, text, int64_t line, uint8_t shape=*) except -1
cdef object text_of(Puzzles puzzles, int64_t index)
