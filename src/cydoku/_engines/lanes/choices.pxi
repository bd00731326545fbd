# The alternatives that are still to be tried: a `Choice` for each level of the stack.

cdef enum:
    CHOICE_VECTORS = 9 + 9 + 6
    HALF_CHOICE = CHOICE_VECTORS // 2  # as many as the registers hold


cdef inline vec at_depth(Lanes* lanes, int depth) noexcept nogil:
    """Return the lanes that are at a depth."""
    cdef vec equal = ALL
    cdef int bit
    for bit in range(DEPTH_BITS):
        equal &= lanes.depth[bit] ^ every_word((depth >> bit & 1) - 1)
    return equal


cdef inline int find_levels(Lanes* lanes, vec where, vec* levels) noexcept nogil:
    """Sort some lanes by depth, from 1. Returns how many levels it takes to hold them."""
    cdef int level, count = 0
    for level in range(MAX_DEPTH):
        levels[level] = where & at_depth(lanes, level + 1)
        count = level + 1 if any_lane(levels[level]) else count
    return count


cdef inline void pop_choice(Lanes* lanes, Choice* choice, vec where) noexcept nogil:
    """Take the saved alternatives into the choice, which must be empty in the lanes `where`."""
    cdef vec levels[MAX_DEPTH]
    cdef vec popped[HALF_CHOICE]
    cdef int half, first, level, index, count = find_levels(lanes, where, levels)
    for half in range(2):
        first = half * HALF_CHOICE
        for index in range(HALF_CHOICE):
            popped[index] = (<vec*>choice)[first + index]
        for level in range(count):
            for index in range(HALF_CHOICE):
                popped[index] |= (<vec*>&lanes.untried[level])[first + index] & levels[level]
        for index in range(HALF_CHOICE):
            (<vec*>choice)[first + index] = popped[index]


cdef inline void push_choice(Lanes* lanes, const Choice* choice, vec where) noexcept nogil:
    """Save alternatives, after `step_depth` has moved the lanes to their new depth."""
    cdef vec levels[MAX_DEPTH]
    cdef vec pushed[HALF_CHOICE]
    cdef vec* saved
    cdef vec here
    cdef int half, first, level, index, count = find_levels(lanes, where, levels)
    for half in range(2):
        first = half * HALF_CHOICE
        for index in range(HALF_CHOICE):
            pushed[index] = (<vec*>choice)[first + index]
        for level in range(count):
            saved, here = <vec*>&lanes.untried[level] + first, levels[level]
            for index in range(HALF_CHOICE):
                saved[index] = select(here, pushed[index], in_register(saved[index]))


cdef inline vec split_choice(Choice* choice, Choice* rest, vec ordered) noexcept nogil:
    """Keep the first alternative and move the others to `rest`. Returns the lanes with others."""
    cdef vec* lines = &choice.lines[0][0]
    cdef vec* other_lines = &rest.lines[0][0]
    cdef vec others = NONE
    cdef int index
    rest[0] = choice[0]
    keep_first(choice.digits, 9, ordered)
    keep_first(lines, 6, ~ordered)
    for index in range(9):
        rest.digits[index] &= ~(choice.digits[index] & ordered)
        others |= rest.digits[index] & ordered
    for index in range(6):
        other_lines[index] &= ~(lines[index] & ~ordered)
        others |= other_lines[index] & ~ordered
    return others
