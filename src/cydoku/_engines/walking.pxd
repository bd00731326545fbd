from libc.stdint cimport uint8_t

from cydoku._engines.random_numbers cimport Random
from cydoku._engines.thinning cimport Thinning
from cydoku._engines.wishes cimport Judge


cdef bint walk_away(
    uint8_t* puzzle, int moves, Random* random, Thinning* thinning, Judge* judge
) noexcept nogil
