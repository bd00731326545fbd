# A *layout* gives each cell the label of its cage or region. The labels count from 0.
from libc.stdint cimport int32_t, uint8_t

from cydoku._core.shape cimport Shape
from cydoku._engines.random_numbers cimport Random


# Each is false if its layout has come out badly.
cdef bint cut_cages(Random* random, int side, const uint8_t* grid, uint8_t* labels) noexcept nogil
cdef bint bend_regions(  # If there is a grid, it stays valid.
    Random* random, const Shape* shape, const uint8_t* grid, uint8_t* labels
) noexcept nogil

# A program with a layout added, to `free`; or NULL.
cdef int32_t* with_cages(
    const int32_t* program, const uint8_t* grid, const uint8_t* labels
) noexcept nogil
cdef int32_t* with_regions(const int32_t* program, const uint8_t* labels) noexcept nogil
