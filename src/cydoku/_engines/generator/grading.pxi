# A level at the other sizes. Chance alone would hardly give an easy 16x16, so a clue goes only
# while the puzzle stays within the level.

cdef int toggle_orbit(GradedCarving* graded, Carving* carving, int index) noexcept nogil:
    """Take an orbit's clues away, or put them back, and return the number of clues then."""
    cdef int orbit[LARGEST_ORBIT]
    cdef int member
    for member in range(find_orbit(&carving.partner[0], carving.order[index], orbit)):
        graded.cells[orbit[member]] ^= graded.solution[orbit[member]]
    return count_clues(graded.cells, carving.area)


cdef int grade(GradedCarving* graded, Watch* watch) noexcept nogil:
    """Return the puzzle's level, or EXTREME if it has several solutions.

    A puzzle that singles solve has one solution. For the others, a search comes first.
    """
    cdef Puzzle puzzle = Puzzle(graded.cells, NULL)
    cdef Searcher* searcher = graded.searcher
    cdef int highest = graded.target.level
    cdef int level = level_of(
        graded.deducer, graded.cells, graded.solution, min(highest, <int>EASY), watch
    )
    if level <= EASY or highest <= EASY:
        return level
    if searcher.search(searcher.memory, puzzle, Goal(2, False), NULL, watch) != 1:
        return EXTREME
    return level_of(graded.deducer, graded.cells, graded.solution, highest, watch)


cdef bint carve_to_level(GradedCarving* graded, Carving* carving, Watch* watch) noexcept nogil:
    """Carve the full grid, and say whether it has the target's level and number of clues."""
    cdef int index, found, clues = carving.area, level = SIMPLE, wanted = graded.target.level

    # 1. Go on past the number of clues, until it has the level.
    for index in range(carving.order_size):
        if level == wanted and clues <= carving.fewest_clues or watch.stopped:
            break
        clues = toggle_orbit(graded, carving, index)
        found = grade(graded, watch)
        if found > wanted:
            clues = toggle_orbit(graded, carving, index)
        else:
            level = found
    if level != wanted:
        return False

    # 2. Put back what does not lower it.
    for index in range(carving.order_size):
        if clues < graded.target.fewest_clues and not graded.cells[carving.order[index]]:
            clues = toggle_orbit(graded, carving, index)
            if grade(graded, watch) != wanted:
                clues = toggle_orbit(graded, carving, index)
    return not clues_astray(graded.target, clues)
