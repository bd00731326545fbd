from libc.stdint cimport uint8_t

from cydoku._engines.random_numbers cimport Random


cdef void fill_grid(Random* random, uint8_t* grid) noexcept nogil
