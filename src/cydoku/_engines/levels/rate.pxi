# The lowest level whose techniques solve a puzzle.
#
# Each level applies its techniques until nothing changes. No technique ever stops another from
# applying, so the outcome does not depend on their order, nor on how the puzzle is shuffled. None
# drops a solution, so a puzzle that they solve has no other, and needs no search.

cdef inline bint exhaust_singles(Grid* grid, bint hidden_too) noexcept nogil:
    """Place singles until there are none left.

    Returns False if it stopped early at a contradiction; `is_consistent` finds the others.
    """
    cdef Boxes places[9]
    cdef Boxes before, total = sum_of(&grid.places[0])
    cdef int place
    for place in range(9):
        places[place] = grid.places[place]
    while True:
        use_naked_singles(places)
        if hidden_too and has_bits(use_hidden_singles(places)):
            return False
        before, total = total, sum_of(&places[0])
        if not has_bits(before ^ total):
            break
    for place in range(9):
        grid.places[place] = places[place]
    return True


cdef bint use_singles(Grid* grid) noexcept nogil:
    return exhaust_singles(grid, True)


cdef void use_medium_techniques(Grid* grid) noexcept nogil:
    """Apply singles, locked candidates and pairs until nothing changes."""
    cdef Boxes before
    while use_singles(grid) and not is_full(grid):
        before = sum_of(&grid.places[0])
        use_locked_candidates(grid.places)
        if not has_bits(before ^ sum_of(&grid.places[0])):
            use_pairs(grid.places)
            if not has_bits(before ^ sum_of(&grid.places[0])):
                return


cdef bint is_refuted(Grid* grid, int row, int column, int digit) noexcept nogil:
    """Say whether singles lead from this digit to a contradiction."""
    cdef Grid trial = grid[0]
    candidates_of(&trial, row, column)[0] = digit
    return not (use_singles(&trial) and is_consistent(trial.places))


cdef bint use_refutations(Grid* grid, const uint8_t* solution, int most) noexcept nogil:
    """Try the wrong digits of the cells with up to `most`, and say whether any was refuted."""
    cdef uint16_t* digits
    cdef int row, column, wrong
    cdef bint changed = False
    for row in range(9):
        for column in range(9):
            digits = candidates_of(grid, row, column)
            if count_bits(digits[0]) > most:
                continue
            wrong = digits[0] & ~(1 << (solution[9 * row + column] - 1))
            while wrong:
                if is_refuted(grid, row, column, wrong & -wrong):
                    digits[0] &= ~(wrong & -wrong)
                    use_singles(grid)
                    changed = True
                wrong &= (wrong - 1) & digits[0]
    return changed


cdef Rating rate_puzzle(
    const uint8_t* cells, const uint8_t* solution, int highest, Watch* watch
) noexcept nogil:
    """Return the puzzle's level, or one more than `highest` if it is harder than that."""
    cdef Puzzle puzzle = Puzzle(cells, NULL)
    cdef uint8_t found[CELLS]
    cdef Grid grid
    cdef Rating rating
    load_grid(&grid, puzzle)
    rating.solutions = 1
    rating.level = SIMPLE
    while rating.level <= min(highest, <int>MEDIUM):
        if rating.level == SIMPLE:
            exhaust_singles(&grid, False)
        elif rating.level == EASY:
            use_singles(&grid)
        else:
            use_medium_techniques(&grid)
        if is_full(&grid):
            rating.solutions = is_consistent(grid.places)
            return rating
        rating.level += 1
    if highest < HARD:
        return rating
    if not solution:
        rating.solutions, solution = search_single(puzzle, Goal(2, False), found, watch), &found[0]
    if rating.solutions == 1 and not watch.stopped:
        # Cells with two digits come first, as a refutation solves them.
        while not is_full(&grid) and (
            use_refutations(&grid, solution, 2) or use_refutations(&grid, solution, 9)
        ):
            use_medium_techniques(&grid)
        rating.level = HARD if is_full(&grid) else EXTREME
    return rating
