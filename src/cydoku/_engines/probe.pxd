from libc.stdint cimport int64_t, uint8_t, uint16_t

from cydoku._core.cells cimport CELLS
from cydoku._engines.general cimport Verdict
from cydoku._engines.watch cimport Watch


cdef struct Prober:  # kept from probe to probe on one puzzle
    int budget  # conflicts for one probe; it grows whenever they are too few
    int64_t effort  # of the last probe, in ticks
    uint8_t solution[CELLS]  # if that found one


cdef void reset_prober(Prober* prober) noexcept nogil
cdef Verdict probe(Prober* prober, const uint16_t* cells, Watch* watch) noexcept nogil
