# Full grids and fewer clues, for the other sizes and for variants.

cdef bint draw_grid(
    Searcher* searcher, int side, Random* random, uint8_t* cells, Watch* watch
) noexcept nogil:
    """Find the smallest full grid when each cell ranks the digits at random, if there is one."""
    cdef uint8_t ranks[MOST_CELLS][MOST_SIDE]
    cdef int cell, digit
    for cell in range(side * side):
        for digit in range(side):
            ranks[cell][digit] = digit
        mix(random, &ranks[cell][0], side)
    memset(cells, 0, side * side)
    searcher.begin_enumeration(searcher.memory, Puzzle(cells, NULL), ranks[0])
    return searcher.continue_enumeration(searcher.memory, cells, watch)


cdef int carve(Searcher* searcher, Carving* carving, uint8_t* cells, Watch* watch) noexcept nogil:
    """Try to remove each orbit of a proper puzzle once, in order, and count the clues left."""
    cdef int orbit[LARGEST_ORBIT]
    cdef int digits[LARGEST_ORBIT]
    cdef int index, member, cell, size, clues = count_clues(cells, carving.area)
    cdef bint is_needed
    for index in range(carving.order_size):
        size = find_orbit(&carving.partner[0], carving.order[index], orbit)
        if not cells[orbit[0]] or clues - size < carving.fewest_clues or watch.stopped:
            continue
        # A second solution would differ in a last cell of the orbit, and agree after that.
        member, is_needed = 0, False
        while member < size and not is_needed:
            cell, digits[member] = orbit[member], cells[orbit[member]]
            cells[cell] = 0
            is_needed = searcher.has_other(
                searcher.memory, cells, cell, digits[member], carving.budget, watch
            )
            member += 1
        if is_needed:
            for member in range(member):
                cells[orbit[member]] = digits[member]
        else:
            clues -= size
    return clues
