from libc.stdint cimport uint8_t

from cydoku._core.shape cimport Shape
from cydoku._engines.watch cimport Watch


cdef void find_canonical(const uint8_t* grid, uint8_t* form, Watch* watch) noexcept nogil
cdef void find_small_canonical(  # up to 8x8
    const Shape* shape, const uint8_t* grid, uint8_t* form, Watch* watch
) noexcept nogil
