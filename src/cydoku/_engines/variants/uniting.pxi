# Sums that lean the same way, and whose cells see each other, are tighter together than apart: two
# low diagonals cannot both have the 1 and the 2 of a box that they cross.

cdef enum:
    MOST_LOOSE = 32  # sums that are tried


cdef double GAIN = 1.1  # by which a union must lean more than its members do between them


cdef double leaning_of(Solver* solver, Workshop* shop, CellSet cells, int target) noexcept nogil:
    """Return how far a sum of these cells leans, and leave its parts in the workshop."""
    shop.parts.count = 0
    cut_into_parts(solver, cells, 1, &shop.parts)
    return leaning(solver, &shop.parts, target)


cdef double cover(Workshop* shop, const double* leans, CellSet house, Known* united) noexcept nogil:
    """Add the sums that have most of the house, while they share no cell.

    Returns how far they lean between them.
    """
    cdef double apart = 0
    cdef int index, size, most, best = 0
    while best >= 0:
        best, most = -1, 0
        for index in range(shop.loose_count):
            size = size_of(both(shop.loose[index].added, house))
            if size > most and is_empty(both(shop.loose[index].added, united.added)):
                best, most = index, size
        if best >= 0:
            united.added = either(united.added, shop.loose[best].added)
            united.target, apart = united.target + shop.loose[best].target, apart + leans[best]
    return apart


cdef void unite_around(
    Solver* solver, Workshop* shop, const double* leans, CellSet house
) noexcept nogil:
    """Add a sum for the cells beyond a house, if some sums cover the house between them."""
    cdef Known united, best = Known(NO_CELLS, NO_CELLS, 0, 0)
    cdef double apart, together, most = 6
    cdef int first
    for first in range(shop.loose_count):
        united = shop.loose[first]
        if is_empty(both(united.added, house)):
            continue
        apart = leans[first] + cover(shop, leans, house, &united)
        if apart >= 4 and is_empty(without(house, united.added)):
            united.added = without(united.added, house)
            united.target -= least_sum(solver.side)
            together = leaning_of(solver, shop, united.added, united.target)
            if together > max(most, GAIN * apart):
                best, most = united, together
    if not is_empty(best.added):
        leaning_of(solver, shop, best.added, best.target)
        add_parts(solver, &shop.parts, best.target, True)


cdef bint unite_best_two(Solver* solver, Workshop* shop, double* leans) noexcept nogil:
    cdef Known* loose = shop.loose
    cdef CellSet cells
    cdef double apart, together, most = 0.8
    cdef int one, other, kept = -1, dropped = -1
    for one in range(shop.loose_count):
        for other in range(one):
            apart = leans[one] + leans[other]
            if apart > 2 and is_empty(both(loose[one].added, loose[other].added)):
                cells = either(loose[one].added, loose[other].added)
                together = leaning_of(solver, shop, cells, loose[one].target + loose[other].target)
                if together > GAIN * apart and together - apart > most:
                    most, kept, dropped = together - apart, other, one
    if kept < 0:
        return False
    loose[kept].added = either(loose[kept].added, loose[dropped].added)
    loose[kept].target += loose[dropped].target
    leans[kept] = leaning_of(solver, shop, loose[kept].added, loose[kept].target)
    add_parts(solver, &shop.parts, loose[kept].target, True)
    shop.loose_count -= 1
    loose[dropped], leans[dropped] = loose[shop.loose_count], leans[shop.loose_count]
    return True


cdef void unite_sums(Solver* solver, Workshop* shop) noexcept nogil:
    cdef double leans[MOST_LOOSE]
    cdef int index
    for index in range(shop.loose_count):
        leans[index] = leaning_of(solver, shop, shop.loose[index].added, shop.loose[index].target)
    if shop.loose_count > 2:
        for index in range(solver.house_count):
            unite_around(solver, shop, leans, solver.house_cells[index])
    while unite_best_two(solver, shop, leans):
        pass
