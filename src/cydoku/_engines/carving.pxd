from libc.stdint cimport uint8_t

from cydoku._core.shape cimport MOST_CELLS, Shape
from cydoku._engines.random_numbers cimport Random
from cydoku._engines.watch cimport Watch


cdef struct Carving:
    const Shape* shape
    void* solver  # of the general engine
    uint8_t partner[MOST_CELLS]  # a symmetry; see orbits.pxd
    uint8_t order[MOST_CELLS]  # the cells to try; each stands for its orbit
    int order_size
    int fewest_clues


cdef void draw_grid(Carving* carving, Random* random, uint8_t* cells, Watch* watch) noexcept nogil
cdef int carve(Carving* carving, uint8_t* cells, Watch* watch) noexcept nogil
