from libc.stdint cimport uint8_t

from cydoku._engines.watch cimport Watch


cdef void find_canonical(const uint8_t* grid, uint8_t* form, Watch* watch) noexcept nogil
