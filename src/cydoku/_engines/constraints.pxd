# Sudoku as 324 constraints that are all alike: each needs exactly one of its nine options.
#
#       0 + cell                    a cell needs a digit      option: digit - 1
#      81 + 9 * row + digit - 1     a row needs each digit    option: column
#     162 + 9 * column + digit - 1  so does a column          option: row
#     243 + 9 * box + digit - 1     so does a box             option: place
#
# A candidate, numbered 9 * cell + digit - 1, is an option of four constraints.
from libc.stdint cimport uint16_t


cdef enum:
    CONSTRAINTS = 324
    CONSISTENT = -1  # in place of the number of a constraint that has run out of options


cdef struct Options:
    uint16_t left[CONSTRAINTS]  # a set of options


cdef struct Agenda:  # the constraints that are down to one option, which is yet to be taken
    uint16_t waiting[CONSTRAINTS]
    int size
    int followed  # only the constraints before this one are taken up: 81 for naked singles alone


cdef int candidate_of(int constraint, int option) noexcept nogil
cdef int set_options(Options* options, Agenda* agenda, const uint16_t* cells) noexcept nogil
cdef int eliminate(Options* options, Agenda* agenda, int candidate) noexcept nogil
cdef int assume(Options* options, Agenda* agenda, int candidate) noexcept nogil
cdef int take_singles(Options* options, Agenda* agenda) noexcept nogil
