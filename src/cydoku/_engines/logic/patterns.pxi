# Locking, subsets and fish are one argument. Some *base* groups have all their options in as many
# *cover* groups. So the bases supply the true candidate of each cover, and its others are false.
#
#                  bases                    covers
#   locking        a digit in a box         the digit in a line; or the other way round
#   naked subset   cells of a unit          digits in the unit
#   hidden subset  digits in a unit         cells of the unit
#   fish           a digit in columns       the digit in rows; or the other way round

cdef enum:
    MOST_PATTERNS = 1200  # above all the pairs that a board could have, and all fish of a size


cdef struct Pattern:
    int size
    uint16_t bases[4]
    uint16_t covers[4]
    uint16_t covered  # the options of a base that lie in the covers
    uint16_t spared  # the options of a cover that lie in the bases


cdef struct Patterns:  # those that remove something, in the order of the scan
    int size
    Pattern items[MOST_PATTERNS]


cdef inline Pattern* new_pattern(Patterns* patterns) noexcept nogil:
    patterns.size += patterns.size < MOST_PATTERNS
    return &patterns.items[patterns.size - 1]


cdef void list_removals(const Board* board, const Pattern* pattern, List* removals) noexcept nogil:
    cdef int index, cover
    removals.size = 0
    for index in range(pattern.size):
        cover = pattern.covers[index]
        append_members(removals, cover, board.options[cover] & ~pattern.spared)
    sort_list(removals)


cdef void append_units(List* units, const uint16_t* groups, int count) noexcept nogil:
    """Append the unit of each group, once. The group of a cell has none."""
    cdef int index, unit
    if groups[0] < UNIT_GROUPS:
        return
    for index in range(count):
        unit = unit_of_group(groups[index])
        if not units.size or units.items[units.size - 1] != unit:
            append(units, unit)


cdef void describe(const Board* board, const Pattern* pattern, Step* step) noexcept nogil:
    cdef int index
    for index in range(pattern.size):
        append_members(&step.pattern, pattern.bases[index], board.options[pattern.bases[index]])
    sort_list(&step.pattern)
    append_units(&step.units, pattern.bases, pattern.size)
    append_units(&step.units, pattern.covers, pattern.size)


cdef bint use_first_of(const Patterns* patterns, Attempt* attempt) noexcept nogil:
    if patterns.size:
        describe(attempt.board, &patterns.items[0], attempt.step)
        list_removals(attempt.board, &patterns.items[0], &attempt.step.removals)
    return patterns.size != 0
