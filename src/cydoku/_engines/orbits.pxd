# A symmetry gives each cell a *partner*. Following those from a cell visits the cell's *orbit*.
from cydoku._engines.random_numbers cimport Item, Random, mix


cdef enum:
    LARGEST_ORBIT = 4


cdef inline int partner_of(int cell, int side, int symmetry) noexcept nogil:
    cdef int row = cell // side, column = cell % side, last = side - 1
    cdef int[5] partners = [  # in the order of `Symmetry` in _core/types.py
        cell,
        side * (last - row) + last - column,
        side * column + last - row,
        side * row + last - column,
        side * column + row,
    ]
    return partners[symmetry]


cdef inline int mix_orbits(Random* random, Item* partner, int area, Item* order) noexcept nogil:
    """Write the lowest cell of each orbit, in a random order, and return how many they are."""
    cdef int cell, other, count = 0
    for cell in range(area):
        other = partner[cell]
        while other > cell:
            other = partner[other]
        if other == cell:
            order[count] = cell
            count += 1
    mix(random, order, count)
    return count


cdef inline int find_orbit(Item* partner, int cell, int* orbit) noexcept nogil:
    """Write the cells of a cell's orbit, and return how many they are."""
    cdef int size = 1
    orbit[0] = cell
    while partner[orbit[size - 1]] != cell:
        orbit[size] = partner[orbit[size - 1]]
        size += 1
    return size
