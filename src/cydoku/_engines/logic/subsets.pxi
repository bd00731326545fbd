# Naked and hidden subsets, and fish.
#
# Each is found in a *view*: nine groups and nine others that cross them, so that option j of the
# i-th of the first is option i of the j-th of the second.

cdef uint16_t DIGITS_IN[UNITS][9]
cdef uint16_t LINES_FOR[2][9][9]  # the columns, then the rows; by digit


cdef struct Choices:  # the ways to choose some of nine masks so that they have few bits in all
    int width  # just so many bits
    int offered
    uint16_t masks[9]
    uint16_t bits[9]  # which of the nine each of `masks` is
    int size
    uint16_t chosen[126]  # ascending
    uint16_t unions[126]


cdef inline void start_choices(Choices* choices, int width) noexcept nogil:
    choices.width, choices.offered, choices.size = width, 0, 0


cdef inline void offer_mask(Choices* choices, int index, int mask) noexcept nogil:
    choices.masks[choices.offered], choices.bits[choices.offered] = mask, 1 << index
    choices.offered += <unsigned>(count_bits(mask) - 2) <= <unsigned>(choices.width - 2)


cdef void choose(Choices* choices, int count, int below, int chosen, int so_far) noexcept nogil:
    """Add `count` of the masks before `below` to those chosen so far, in every way."""
    cdef int index, joined
    if not count:
        choices.chosen[choices.size], choices.unions[choices.size] = chosen, so_far
        choices.size += count_bits(so_far) == choices.width
        return
    for index in range(count - 1, below):
        joined = so_far | choices.masks[index]
        if count_bits(joined) <= choices.width:
            choose(choices, count - 1, index, chosen | choices.bits[index], joined)


cdef bint add_subsets(
    const Board* board, const uint16_t* bases, const uint16_t* covers, int size, Patterns* patterns
) noexcept nogil:
    """Add the view's subsets that remove something, and say whether there are any."""
    cdef Choices choices
    cdef Pattern pattern
    cdef int index, member, members, crossing, others, before = patterns.size
    start_choices(&choices, size)
    for index in range(9):
        offer_mask(&choices, index, board.options[bases[index]])
    if choices.offered < size:
        return False
    choose(&choices, size, choices.offered, 0, 0)
    for index in range(choices.size):
        members = pattern.spared = choices.chosen[index]
        crossing = pattern.covered = choices.unions[index]
        pattern.size, others = size, 0
        for member in range(size):
            pattern.bases[member] = bases[take_lowest(&members)]
            pattern.covers[member] = covers[take_lowest(&crossing)]
            others |= board.options[pattern.covers[member]]
        if others != pattern.spared:
            new_pattern(patterns)[0] = pattern
    return patterns.size > before


cdef void list_subsets(
    const Board* board, int size, bint is_hidden, int fewest_open, uint64_t* stale,
    Patterns* patterns,
) noexcept nogil:
    """List the subsets of the units that have at least `fewest_open` empty cells."""
    cdef const uint16_t* view[2]
    cdef int unit, units = stale[0] & (1 << UNITS) - 1
    patterns.size = 0
    while units:
        unit = take_lowest(&units)
        view[is_hidden], view[not is_hidden] = CELLS_IN[unit], DIGITS_IN[unit]
        if count_bits(board.open_places[unit]) < fewest_open or not add_subsets(
            board, view[0], view[1], size, patterns
        ):
            stale[0] &= ~(1ULL << unit)


cdef void list_fish(
    const Board* board, int size, uint64_t* stale, Patterns* patterns
) noexcept nogil:
    cdef int across, digit, digits, first, last, index, fruitful = 0
    cdef Pattern* items = patterns.items
    patterns.size = 0
    for across in range(2):
        digits, first = stale[0] >> DIGIT_CHANGES & ALL_DIGITS, patterns.size
        while digits:
            digit = take_lowest(&digits)
            if board.unplaced[digit] >= 2 * size and add_subsets(
                board, LINES_FOR[across][digit], LINES_FOR[1 - across][digit], size, patterns
            ):
                fruitful |= 1 << digit
        for last in range(first + 1, patterns.size):  # The lines come before the digit.
            index = last
            while index > first and items[index - 1].spared > items[index].spared:
                items[index - 1], items[index] = items[index], items[index - 1]
                index -= 1
    stale[0] = <uint64_t>fruitful << DIGIT_CHANGES


cdef bint find_naked_subset(Attempt* attempt) noexcept nogil:
    cdef int size = attempt.size
    list_subsets(attempt.board, size, False, 2 * size, attempt.stale, attempt.patterns)
    return use_first_of(attempt.patterns, attempt)


cdef bint find_hidden_subset(Attempt* attempt) noexcept nogil:
    cdef int size = attempt.size
    list_subsets(attempt.board, size, True, 2 * size + 1, attempt.stale, attempt.patterns)
    return use_first_of(attempt.patterns, attempt)


cdef bint find_fish(Attempt* attempt) noexcept nogil:
    list_fish(attempt.board, attempt.size, attempt.stale, attempt.patterns)
    return use_first_of(attempt.patterns, attempt)


cdef void fill_views() noexcept:
    cdef int unit, index
    for unit in range(UNITS):
        for index in range(9):
            DIGITS_IN[unit][index] = group_in(unit, index)
            if unit >= FIRST_COLUMN:
                LINES_FOR[unit // 9 - 1][index][unit % 9] = group_in(unit, index)
