# A puzzle's rules, as _variants/compiler.pyx writes them for the variant engine: 32-bit words.
#
#     program    the board's side, its entries, END
#     entry      kind, the number of its cells, that of its further words, the cells, those words
#
# Rows and columns always hold different digits. A set of digits is a mask, as in cells.pxd.
from libc.stdint cimport int32_t


cdef enum:  # with the further words of each
    END
    REGION  # a box, or a jigsaw's piece
    DISTINCT
    ALLOWED  # the digits
    PAIRS  # of the cells, two by two: for each digit of the first, those of the second
    SUM  # the total, and each cell's weight
    SETS  # the options: sets of digits, of which the cells hold one, all of it and no more
    CHOICE  # for each option: the digits that must occur, and each cell's digits
    AUTOMATON  # where each cell's edges start, and the last end; from | to << 8 | digits << 16
    RULE  # the number of the rule that the entries up to the next RULE are for; regions have none
    EXPECTED  # There must be one solution. Any words are its digits, with 0 for an unknown one.


cdef struct Entry:
    int kind
    int count
    int size
    const int32_t* cells
    const int32_t* words


cdef inline const int32_t* program_of(rules) except NULL:
    """Return the compiled words of some `Rules`. They live as long as that object."""
    cdef bytes words = rules.program
    return <const int32_t*><const char*>words


cdef inline Entry entry_at(const int32_t* at) noexcept nogil:
    if at[0] == END:
        return Entry(END, 0, 0, at, at)
    return Entry(at[0], at[1], at[2], at + 3, at + 3 + at[1])


cdef inline Entry first_entry(const int32_t* program) noexcept nogil:
    return entry_at(program + 1)


cdef inline Entry next_entry(Entry entry) noexcept nogil:
    return entry_at(entry.words + entry.size)
