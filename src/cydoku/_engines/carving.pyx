"""What filling.pyx and thinning.pyx do, for the other sizes.

The results do not depend on how the engine searches, but changing anything here changes what
users' seeds give.
"""
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from cydoku._core.shape cimport IN_BOX, IN_COLUMN, IN_ROW, MOST_CELLS, MOST_SIDE, UNIT_KINDS
from cydoku._engines.general cimport begin_walk, continue_walk, search_general
from cydoku._engines.orbits cimport LARGEST_ORBIT, find_orbit
from cydoku._engines.random_numbers cimport mix
from cydoku._engines.workload cimport Goal, Puzzle


cdef void draw_grid(Carving* carving, Random* random, uint8_t* cells, Watch* watch) noexcept nogil:
    """The smallest full grid, if each cell ranks the digits at random."""
    cdef uint8_t ranks[MOST_CELLS][MOST_SIDE]
    cdef int cell, digit
    for cell in range(carving.shape.area):
        for digit in range(MOST_SIDE):
            ranks[cell][digit] = digit
        mix(random, ranks[cell], carving.shape.side)
    memset(cells, 0, carving.shape.area)
    begin_walk(carving.solver, Puzzle(cells, NULL), ranks[0])
    continue_walk(carving.solver, cells, watch)


cdef inline void toggle_used(
    uint16_t* used, const Shape* shape, int cell, int digit
) noexcept nogil:
    cdef int kind
    for kind in range(UNIT_KINDS):
        used[shape.unit_of[cell][kind]] ^= 1 << digit >> 1


cdef int carve(Carving* carving, uint8_t* cells, Watch* watch) noexcept nogil:
    """Try each orbit of a puzzle with one solution once, in order. Returns the clues left."""
    cdef const Shape* shape = carving.shape
    cdef const uint8_t* units
    cdef uint16_t used[UNIT_KINDS * MOST_SIDE]
    cdef uint16_t forbidden[MOST_CELLS]
    cdef int orbit[LARGEST_ORBIT]
    cdef int digits[LARGEST_ORBIT]
    cdef int index, member, cell, size, others, clues = 0
    cdef bint is_needed
    memset(used, 0, sizeof(used))
    for cell in range(shape.area):
        toggle_used(used, shape, cell, cells[cell])
        clues, forbidden[cell] = clues + (cells[cell] != 0), 0
    for index in range(carving.order_size):
        size = find_orbit(carving.partner, carving.order[index], orbit)
        if not cells[orbit[0]] or clues - size < carving.fewest_clues or watch.stopped:
            continue
        # A second solution would differ in a last cell of the orbit, and agree after that.
        member, is_needed = 0, False
        while member < size and not is_needed:
            cell, digits[member] = orbit[member], cells[orbit[member]]
            units = shape.unit_of[cell]
            others = used[units[IN_ROW]] | used[units[IN_COLUMN]] | used[units[IN_BOX]]
            toggle_used(used, shape, cell, digits[member])
            cells[cell], forbidden[cell] = 0, 1 << digits[member] >> 1
            is_needed = others != (1 << shape.side) - 1 and search_general(
                carving.solver, Puzzle(cells, &forbidden[0]), Goal(1, False), NULL, watch
            ) != 0
            forbidden[cell], member = 0, member + 1
        clues -= 0 if is_needed else size
        for member in range(member if is_needed else 0):
            cells[orbit[member]] = digits[member]
            toggle_used(used, shape, orbit[member], digits[member])
    return clues
