from libc.stdint cimport int64_t, uint16_t, uint32_t

from cydoku._engines.constraints cimport CONSTRAINTS
from cydoku._engines.watch cimport Watch


cdef enum Verdict:
    SOLVABLE, REFUTED, UNDECIDED


cdef struct Weights:  # all 0 at first; kept from probe to probe on one puzzle
    uint32_t failures[CONSTRAINTS]  # how often the constraint has run out of options


cdef Verdict probe(
    const uint16_t* cells, Weights* weights, int64_t budget, Watch* watch
) noexcept nogil
