cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t

from cydoku._core.shape cimport has_cell_out_of_range


cpdef enum:
    DAMAGED = 255  # fills the cells of a malformed puzzle, so that every job finds it invalid


cpdef enum:  # the arrangements of text in which a grid can be given back
    ONE_LINE, BLOCK, SPACED_BLOCK


cpdef enum:  # Without any of these flags, the digits are written 1 to 9 and from A on.
    FROM_ZERO = 1  # 0 to F, or the numbers 0 to 15
    LETTERS = 2  # from A on
    NUMBERS = 4  # with spaces between them
    LOWER_CASE = 8


cdef struct Origin:  # where a puzzle stood, and how it looked
    int64_t line
    uint8_t arrangement
    uint8_t apart  # something stood between this block and the one before
    char blank  # "." or "0"
    uint8_t alphabet


cdef inline Origin with_blank(Origin origin, char blank) noexcept nogil:
    """Return the origin with this blank in place of its own, unless the new one is 0.

    The blank "0" goes only with digits from 1, so it also resets the alphabet.
    """
    origin.blank = blank or origin.blank
    origin.alphabet &= ~(LETTERS | FROM_ZERO) if blank == b"0" else 0xFF
    return origin


@cython.final
cdef class BufferPool:
    cdef dict by_thread

    cdef bytearray take(self, int64_t size)


cdef bytearray new_buffer(int64_t size, BufferPool pool)


@cython.final
cdef class Puzzles:
    cdef public str name  # of the source
    cdef readonly object geometry
    cdef int side, area  # the geometry's
    cdef readonly int64_t size
    cdef public int64_t first  # the place of the first puzzle in the whole run
    cdef public object rows  # the input's own table, as `Rows`; or None
    cdef public Puzzles answers  # the grids to be checked against these; or None
    cdef public list rules  # each puzzle's `Rules` or None; or None if all are plain
    cdef public BufferPool pool  # for their own memory and that of their results; or None

    cdef uint8_t* cells  # not checked yet
    cdef uint16_t* forbidden  # pencil marks: the digit set ruled out for each cell; or NULL
    cdef Origin* origins  # or NULL, for puzzles that are just numbered
    cdef dict problems  # why a puzzle is malformed, by `offset` plus its index
    cdef dict credits  # any title and author, likewise
    cdef int64_t offset
    cdef int64_t first_line  # if there are no origins

    # A view borrows all its memory, from `lender` or `buffer`. Only an owner can grow.
    cdef bint is_view
    cdef Puzzles lender
    cdef Py_buffer buffer
    cdef bytearray storage  # an owner's origins, and then its cells
    cdef int64_t room
    cdef bint is_lent

    cdef int reserve(self, int64_t room) except -1
    cdef uint8_t* next_cells(self) except NULL
    cdef uint16_t* next_forbidden(self) except NULL
    cdef int commit(self, Origin origin) except -1

    cdef inline Origin origin(self, int64_t index) noexcept nogil:
        if self.origins:
            return self.origins[index]
        return Origin(self.first_line + index, ONE_LINE, False, b".", 0)

    cdef inline uint8_t* grid(self, int64_t index) noexcept nogil:
        return self.cells + self.area * index

    cdef inline bint is_malformed(self, int64_t index) noexcept nogil:
        return has_cell_out_of_range(self.cells + self.area * index, self.side)

    cdef inline const uint16_t* marks(self, int64_t index) noexcept nogil:
        """Return a puzzle's forbidden digit sets, or NULL if they rule nothing out."""
        cdef int cell
        if self.forbidden:
            for cell in range(self.area):
                if self.forbidden[self.area * index + cell]:
                    return self.forbidden + self.area * index
        return NULL
