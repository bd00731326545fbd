from libc.stdint cimport int64_t, uint8_t, uint16_t

from cydoku._core.shape cimport MOST_CELLS
from cydoku._engines.random_numbers cimport Random
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Searcher


cdef struct Carving:
    int area
    uint16_t partner[MOST_CELLS]  # a symmetry; see orbits.pxd
    uint16_t order[MOST_CELLS]  # the cells to try; each stands for its orbit
    int order_size
    int fewest_clues
    int64_t budget  # A clue stays if it takes more dead ends to show that it can go.


cdef bint draw_grid(
    Searcher* searcher, int side, Random* random, uint8_t* cells, Watch* watch
) noexcept nogil
cdef int carve(Searcher* searcher, Carving* carving, uint8_t* cells, Watch* watch) noexcept nogil
