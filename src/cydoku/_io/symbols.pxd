from libc.stdint cimport int64_t, uint8_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport ONE_LINE, Origin, Puzzles
from cydoku._io.plain cimport read_plain
from cydoku._io.spans cimport Span, holds


cdef enum:  # symbols for fields that are not one ASCII character
    EMPTY = 1  # a blank of its own kind
    STRAY = 2  # no cell at all


cdef inline bint is_cell(char symbol) noexcept nogil:
    return c"0" <= symbol <= c"9" or symbol in b"._-*?xX\1"


cdef inline char blank_in_kind(Span symbols) noexcept nogil:
    return c"0" if not holds(symbols, b".") and holds(symbols, b"0") else c"."


cdef inline bint add_plain(Puzzles puzzles, Span symbols, int64_t line) noexcept nogil:
    """Add 81 digits and dots, if there is room, and no answers or pencil marks to keep in step.

    A reader that holds the GIL keeps the solver's threads waiting, so long runs go this way.
    """
    if symbols.size != CELLS or puzzles.size >= puzzles.room or puzzles.forbidden or (
        puzzles.answers is not None or (
            not read_plain(symbols.start, puzzles.grid(puzzles.size), b".")
        )
    ):
        return False
    puzzles.origins[puzzles.size] = Origin(line, ONE_LINE, False, blank_in_kind(symbols), 0)
    puzzles.size += 1
    return True


cdef bint read_cells(Span symbols, uint8_t* cells) noexcept
cdef bint add_sound(Puzzles puzzles, Span symbols, Origin origin) except -1
cdef int add_symbols(Puzzles puzzles, Span symbols, Origin origin, str stray=*) except -1
cdef int add_text(Puzzles puzzles, text, int64_t line, uint8_t shape=*) except -1
cdef object text_of(Puzzles puzzles, int64_t index)
