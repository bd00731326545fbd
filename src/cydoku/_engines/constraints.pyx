"""Naked and hidden singles on the 324 constraints, for code that must know *which* one failed.

The functions that change options return a constraint that ran out of them, or CONSISTENT.
"""
from libc.stdint cimport uint16_t
from libc.string cimport memset

from cydoku._core.cells cimport CELLS, box_of
from cydoku._core.machine cimport lowest_bit


cdef struct Membership:
    uint16_t constraint
    uint16_t option  # a set of one


cdef Membership MEMBERSHIPS[9 * CELLS][4]
cdef uint16_t CANDIDATES[CONSTRAINTS][9]


cdef void join(int candidate, int kind, int number, int option) noexcept:
    MEMBERSHIPS[candidate][kind].constraint = CELLS * kind + number
    MEMBERSHIPS[candidate][kind].option = 1 << option
    CANDIDATES[CELLS * kind + number][option] = candidate


cdef void fill_tables() noexcept:
    cdef int candidate, row, column, digit
    for candidate in range(9 * CELLS):
        row, column, digit = candidate // CELLS, candidate // 9 % 9, candidate % 9
        join(candidate, 0, 9 * row + column, digit)
        join(candidate, 1, 9 * row + digit, column)
        join(candidate, 2, 9 * column + digit, row)
        join(candidate, 3, 9 * box_of(row, column) + digit, row % 3 * 3 + column % 3)


fill_tables()


cdef int candidate_of(int constraint, int option) noexcept nogil:
    return CANDIDATES[constraint][option]


cdef int set_options(Options* options, Agenda* agenda, const uint16_t* cells) noexcept nogil:
    """Start from a digit set for each cell."""
    cdef Membership member
    cdef int cell, digits, kind, constraint
    memset(options, 0, sizeof(Options))
    for cell in range(CELLS):
        digits = cells[cell]
        while digits:
            for kind in range(4):
                member = MEMBERSHIPS[9 * cell + lowest_bit(digits)][kind]
                options.left[member.constraint] |= member.option
            digits &= digits - 1
    agenda.size = 0
    for constraint in range(CONSTRAINTS):
        if not options.left[constraint]:
            return constraint
        note(agenda, constraint, options.left[constraint])
    return CONSISTENT


cdef inline void note(Agenda* agenda, int constraint, int left) noexcept nogil:
    if not left & (left - 1) and constraint < agenda.followed:
        agenda.waiting[agenda.size] = constraint
        agenda.size += 1


cdef int eliminate(Options* options, Agenda* agenda, int candidate) noexcept nogil:
    """The candidate must still be there, so that no constraint joins the agenda twice."""
    cdef Membership member
    cdef int kind
    for kind in range(4):
        member = MEMBERSHIPS[candidate][kind]
        options.left[member.constraint] &= ~member.option
        if not options.left[member.constraint]:
            return member.constraint
        note(agenda, member.constraint, options.left[member.constraint])
    return CONSISTENT


cdef inline int eliminate_rivals(Options* options, Agenda* agenda, int candidate) noexcept nogil:
    cdef Membership member
    cdef int kind, rivals, failed
    for kind in range(4):
        member = MEMBERSHIPS[candidate][kind]
        rivals = options.left[member.constraint] & ~member.option
        while rivals:
            failed = eliminate(options, agenda, CANDIDATES[member.constraint][lowest_bit(rivals)])
            if failed != CONSISTENT:
                return failed
            rivals &= rivals - 1
    return CONSISTENT


cdef int take_singles(Options* options, Agenda* agenda) noexcept nogil:
    """Work off the agenda, which is empty afterwards whatever the outcome."""
    cdef int constraint, failed = CONSISTENT
    while agenda.size and failed == CONSISTENT:
        agenda.size -= 1
        constraint = agenda.waiting[agenda.size]
        failed = eliminate_rivals(
            options, agenda, CANDIDATES[constraint][lowest_bit(options.left[constraint])]
        )
    agenda.size = 0
    return failed


cdef int assume(Options* options, Agenda* agenda, int candidate) noexcept nogil:
    """Take a candidate, and all the singles that follow. Forgets an agenda left by a failure."""
    agenda.size = 0
    cdef int failed = eliminate_rivals(options, agenda, candidate)
    return take_singles(options, agenda) if failed == CONSISTENT else failed
