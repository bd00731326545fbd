# A step, and what the finder of a technique is given.

cdef enum:
    NOTHING = 0xFFFF  # in place of a candidate or a group


cdef struct List:
    int size
    uint16_t items[CANDIDATES]


cdef struct Step:
    int technique
    int tenths
    int loop_type  # for loops and BUG, which of their types
    int placement  # a candidate, or NOTHING
    List removals
    List pattern  # the candidates that it rests on
    List helpers  # those of a second pattern, which works with the first
    List units


cdef struct Attempt:  # one row of the scale's table, tried on one board
    Board* board
    const uint8_t* solution  # to skip what cannot succeed; it decides no step but a trial
    int size  # of the pattern, where a technique comes in several
    uint64_t* stale  # the changes since this row last found nothing in a unit, or for a digit
    Step* step  # empty, but for the row's technique and rating
    Patterns* patterns  # to work in
    Patterns* lockings  # Direct pointing lists them, for the later row of locking too.
    Search* search  # for chains


# Fills in the step and returns True, or leaves it empty.
ctypedef bint (*Finder)(Attempt* attempt) noexcept nogil


cdef inline void append(List* items, int item) noexcept nogil:
    items.items[items.size] = item
    items.size += 1


cdef void append_members(List* candidates, int group, int options) noexcept nogil:
    while options:
        append(candidates, MEMBER[group][take_lowest(&options)])


cdef void append_cells(
    List* candidates, const Board* board, Cells cells, int digits
) noexcept nogil:
    """Append the candidates of these digits in these cells."""
    cdef int cell
    while has_cells(cells):
        cell = take_cell(&cells)
        append_members(candidates, cell, board.options[cell] & digits)


cdef void append_places(
    List* candidates, const Board* board, int unit, int places, int digits
) noexcept nogil:
    """Append the candidates of these digits in some places of a unit."""
    cdef int cell
    while places:
        cell = CELLS_IN[unit][take_lowest(&places)]
        append_members(candidates, cell, board.options[cell] & digits)


cdef void sort_list(List* items) noexcept nogil:
    cdef int last, index, item
    for last in range(1, items.size):
        index, item = last, items.items[last]
        while index and items.items[index - 1] > item:
            items.items[index] = items.items[index - 1]
            index -= 1
        items.items[index] = item


cdef inline void clear_step(Step* step) noexcept nogil:
    step.loop_type, step.placement = 0, NOTHING
    step.removals.size = step.pattern.size = step.helpers.size = step.units.size = 0


cdef void write_word(Words* words, uint32_t word) noexcept nogil:
    cdef void* larger
    if words.size == words.room:
        larger = NULL if words.is_incomplete else realloc(words.items, 8 * words.room + 4096)
        if not larger:
            words.is_incomplete = True
            return
        words.items, words.room = <uint32_t*>larger, 2 * words.room + 1024
    words.items[words.size] = word
    words.size += 1


cdef void write_list(Words* words, const List* items) noexcept nogil:
    cdef int index
    write_word(words, items.size)
    for index in range(items.size):
        write_word(words, items.items[index])
