# `candidates` and `conflicts`, for a board with rules.


def review(rules, bytes cells not None):
    """Each cell's digit set, and the filled cells that break a rule. The cells must be in range."""
    cdef uint16_t digits[MOST_CELLS]
    cdef uint8_t is_at_fault[MOST_CELLS]
    cdef const int32_t* program = program_of(rules)
    cdef int cell, area = program[0] * program[0]
    if len(cells) != area or max(cells) > program[0]:
        raise ValueError("the board does not fit the rules")
    if not variant_engine().review(program, Puzzle(cells, NULL), digits, is_at_fault):
        raise MemoryError
    faulty = [cell for cell in range(area) if is_at_fault[cell]]
    return [digits[cell] for cell in range(area)], faulty
