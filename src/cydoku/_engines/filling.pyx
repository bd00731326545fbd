"""Random full grids.

They come from a search of their own, so that tuning an engine never changes what a seed gives.
"""
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from cydoku._core.cells cimport ALL_DIGITS, CELLS, box_of
from cydoku._engines.random_numbers cimport Random, below
from cydoku._engines.shuffle cimport shuffle_grid
from cydoku._core.machine cimport lowest_bit


cdef enum:
    STEP_BUDGET = 1000  # a fill takes some 200 steps; one that strays is quicker begun again


cdef uint8_t DIGIT_COUNT[ALL_DIGITS + 1]
cdef uint8_t NTH_DIGIT[ALL_DIGITS + 1][9]  # counting from 0, as do the digits


cdef void fill_tables() noexcept:
    cdef int digits, rest
    for digits in range(ALL_DIGITS + 1):
        rest = digits
        while rest:
            NTH_DIGIT[digits][DIGIT_COUNT[digits]] = lowest_bit(rest)
            DIGIT_COUNT[digits] += 1
            rest &= rest - 1


fill_tables()


cdef inline int toggle(uint16_t (*used)[9], int cell, int digits) noexcept nogil:
    """Flip digits in a cell's three units, and return all that those units then hold."""
    cdef int row = cell // 9, column = cell % 9, box = box_of(row, column)
    used[0][row] ^= digits
    used[1][column] ^= digits
    used[2][box] ^= digits
    return used[0][row] | used[1][column] | used[2][box]


cdef bint try_to_fill(Random* random, uint8_t* grid) noexcept nogil:
    """The classic search, but taking each cell's digits in random order."""
    cdef uint16_t used[3][9]
    cdef uint16_t untried[CELLS]
    cdef int _step, digit, cell = 0
    memset(used, 0, sizeof(used))
    untried[0] = ALL_DIGITS
    for _step in range(STEP_BUDGET):
        while not untried[cell]:
            cell -= 1
            toggle(used, cell, 1 << (grid[cell] - 1))
        digit = NTH_DIGIT[untried[cell]][below(random, DIGIT_COUNT[untried[cell]])]
        untried[cell] ^= 1 << digit
        grid[cell] = digit + 1
        toggle(used, cell, 1 << digit)
        cell += 1
        if cell == CELLS:
            return True
        untried[cell] = ALL_DIGITS & ~toggle(used, cell, 0)
    return False


cdef void fill_grid(Random* random, uint8_t* grid) noexcept nogil:
    """Any grid can come out. The shuffle hides that the search favours some at the top left."""
    cdef uint8_t filled[CELLS]
    while not try_to_fill(random, filled):
        pass
    shuffle_grid(random, filled, grid)
