# Singles, and the direct steps: a pattern that leaves a hidden single. Those place the single,
# and do not make the pattern's removals.

cdef inline int first_single(const Board* board, int start, int end) noexcept nogil:
    """Return the first of these groups with one option, or NOTHING. Four are tested at once."""
    cdef uint64_t ones = 0x0001000100010001ULL, tops = ones << 15, four, rest, singles
    while start < end:
        memcpy(&four, board.options + start, 8)
        rest = four & (four | tops) - ones
        singles = (tops - rest) & ~(tops - four) & tops
        if singles:
            return start + lowest_bit(singles) // 16
        start += 4
    return NOTHING


cdef bint place_last(const Board* board, int group, Step* step) noexcept nogil:
    if group == NOTHING:
        return False
    step.placement = MEMBER[group][lowest_bit(board.options[group])]
    append(&step.pattern, step.placement)
    if group >= UNIT_GROUPS:
        append(&step.units, unit_of_group(group))
    return True


cdef bint find_full_house(Attempt* attempt) noexcept nogil:
    cdef int unit, units = 0
    for unit in range(UNITS):
        units |= is_single(attempt.board.open_places[unit]) << unit
    if not units:
        return False
    unit = lowest_bit(units)
    append(&attempt.step.units, unit)
    return place_last(
        attempt.board, CELLS_IN[unit][lowest_bit(attempt.board.open_places[unit])], attempt.step
    )


cdef bint find_hidden_single(Attempt* attempt) noexcept nogil:
    cdef int group = first_single(attempt.board, UNIT_GROUPS, GROUPS)
    if group >= group_in(FIRST_COLUMN, 0):
        attempt.step.tenths = 15
    return place_last(attempt.board, group, attempt.step)


cdef bint find_naked_single(Attempt* attempt) noexcept nogil:
    return place_last(attempt.board, first_single(attempt.board, 0, UNIT_GROUPS), attempt.step)


cdef bint place_directly(
    Attempt* attempt, const Pattern* pattern, int group, int ruled_out
) noexcept nogil:
    """Place the group's last option, if it has just one beside those that the pattern rules out."""
    cdef int options = attempt.board.options[group]
    if not (options & ruled_out and is_single(options & ~ruled_out)):
        return False
    describe(attempt.board, pattern, attempt.step)
    append(&attempt.step.units, unit_of_group(group))
    append_members(&attempt.step.helpers, group, options & ruled_out)
    attempt.step.placement = MEMBER[group][lowest_bit(options & ~ruled_out)]
    return True


cdef bint find_direct_pointing(Attempt* attempt) noexcept nogil:
    """Find pointing that leaves a hidden single.

    The scale has direct claiming too, but wherever that applies, this does in the third box.
    """
    cdef const Pattern* locking
    cdef int index, line, digit, third
    list_lockings(attempt.board, attempt.lockings)
    for index in range(attempt.lockings.size):
        locking = &attempt.lockings.items[index]
        if is_claiming(locking):  # Those come last.
            break
        line, digit = unit_of_group(locking.covers[0]), MEMBER[locking.covers[0]][0] % 9
        for third in range(3):
            if place_directly(
                attempt, locking, group_in(box_at(line, third), digit), locking.covered
            ):
                return True
    return False


cdef bint find_direct_subset(Attempt* attempt) noexcept nogil:
    cdef const Pattern* subset
    cdef int index, digit, size = attempt.size
    list_subsets(attempt.board, size, True, size + 1, attempt.stale, attempt.patterns)
    for index in range(attempt.patterns.size):
        subset = &attempt.patterns.items[index]
        for digit in range(9):
            if place_directly(
                attempt, subset, group_in(unit_of_group(subset.bases[0]), digit), subset.covered
            ):
                return True
    return False
