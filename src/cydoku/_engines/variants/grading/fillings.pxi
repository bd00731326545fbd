# What one condition alone allows. A candidate stays if the condition has a *filling* with it: a
# digit for each of its open cells, with peers apart. This is generalised arc consistency.

cdef enum:
    MOST_OPEN = 16  # cells; a longer sum says nothing until more of it is filled
    NODES_PER_CONDITION = 1500  # After so much searching, its candidates go by the bounds alone.


cdef struct Filling:
    int count
    int cells[MOST_OPEN]
    int weights[MOST_OPEN]
    int sees[MOST_OPEN]  # a bit for each of the others
    int total  # that the open cells must add up to
    int placed  # the digits of the filled cells
    int nodes_left
    uint16_t digits[MOST_OPEN]  # of the filling that was found
    uint16_t supported[MOST_OPEN]  # by all so far


cdef inline void start_filling(Filling* filling, int total) noexcept nogil:
    filling.count, filling.placed = 0, 0
    filling.total, filling.nodes_left = total, NODES_PER_CONDITION


cdef inline void add_term(Solver* solver, Filling* filling, int cell, int weight) noexcept nogil:
    """Add a cell. One that does not fit any more is counted, so that the caller can tell."""
    cdef int other, index = filling.count
    if is_filled(solver, cell):
        filling.total -= weight * (lowest_bit(board_of(solver)[cell]) + 1)
        filling.placed |= board_of(solver)[cell]
        return
    filling.count += 1
    if index >= MOST_OPEN:
        return
    filling.cells[index], filling.weights[index] = cell, weight
    filling.sees[index] = filling.supported[index] = filling.digits[index] = 0
    for other in range(index):
        if has_cell(&solver.peers[cell], filling.cells[other]):
            filling.sees[index] |= 1 << other
            filling.sees[other] |= 1 << index


cdef bint fill(
    Filling* filling, const uint16_t* masks, int todo, int total, int lacking
) noexcept nogil:
    """Give some cells digits that add up to a total, and include those that are lacking.

    It recurses once for each cell, and takes the one with the fewest digits first.
    """
    cdef uint16_t narrowed[MOST_OPEN]
    cdef int index, one, other, digit, least = 0, most = 0, offered = 0, best = 0, fewest = 99
    cdef int rest = todo
    if not todo:
        return total == 0 and not lacking
    while rest:
        index = take_lowest(&rest)
        if not masks[index]:
            return False
        one = filling.weights[index] * (lowest_bit(masks[index]) + 1)
        other = filling.weights[index] * (highest_bit(masks[index]) + 1)
        least, most = least + min(one, other), most + max(one, other)
        offered |= masks[index]
        if count_bits(masks[index]) < fewest:
            best, fewest = index, count_bits(masks[index])
    if not least <= total <= most or lacking & ~offered:
        return False
    filling.nodes_left -= 1
    if filling.nodes_left < 0:
        return True
    cdef int digits = masks[best]
    while digits:
        digit = take_lowest(&digits)
        filling.digits[best], rest = 1 << digit, todo & filling.sees[best]
        memcpy(narrowed, masks, sizeof(narrowed))
        while rest:
            narrowed[take_lowest(&rest)] &= ~(1 << digit)
        if fill(
            filling, narrowed, todo ^ 1 << best, total - filling.weights[best] * (digit + 1),
            lacking & ~(1 << digit),
        ):
            return True
    return False


cdef bint has_filling(Filling* filling, const uint16_t* masks, int lacking) noexcept nogil:
    """Look for one filling, and note its digits as supported."""
    cdef int index
    if not fill(filling, masks, (1 << filling.count) - 1, filling.total, lacking):
        return False
    for index in range(filling.count):
        filling.supported[index] |= filling.digits[index] if filling.nodes_left >= 0 else 0
    return True


cdef bint support_within(
    Solver* solver, Filling* filling, int allowed, int lacking, bint is_one_enough
) noexcept nogil:
    """Look for a filling of the allowed digits with each candidate that has had none yet."""
    cdef uint16_t masks[MOST_OPEN]
    cdef int index, own, untried, offered = 0
    memset(masks, 0, sizeof(masks))
    for index in range(filling.count):
        masks[index] = board_of(solver)[filling.cells[index]] & allowed
        offered |= masks[index]
    if lacking & ~offered or not has_filling(filling, masks, lacking):
        return False
    for index in range(0 if is_one_enough else filling.count):
        own = untried = masks[index]
        while untried := untried & ~filling.supported[index]:
            masks[index], untried = untried & -untried, untried & untried - 1
            if has_filling(filling, masks, lacking):
                filling.supported[index] |= masks[index]
        masks[index] = own
    return True


cdef inline bint is_cage(const Filling* filling) noexcept nogil:
    """Say whether the open cells all see each other, and count once each."""
    cdef int index
    for index in range(filling.count):
        if filling.weights[index] != 1 or count_bits(filling.sees[index]) != filling.count - 1:
            return False
    return True


cdef bint keep_supported(Solver* solver, const Filling* filling, bint is_found) noexcept nogil:
    cdef int index
    for index in range(filling.count if is_found else 0):
        board_of(solver)[filling.cells[index]] &= filling.supported[index]
    return is_found


cdef bint narrow_sum(Solver* solver, Filling* filling, bint is_one_enough) noexcept nogil:
    """Narrow the cells of a sum. A cage goes by its combinations, which prune far better."""
    cdef int index, number, digits
    cdef bint is_found = False
    if filling.count > MOST_OPEN:
        return True
    if filling.count < 2 or not is_cage(filling):
        is_found = support_within(solver, filling, 0xFFFF, 0, is_one_enough)
    elif 0 < filling.total <= MOST_SUM:
        number = filling.count * (MOST_SUM + 1) + filling.total
        for index in range(FIRST_SET[number], FIRST_SET[number + 1]):
            if (digits := DIGIT_SETS[index]) >> solver.side or is_found and is_one_enough:
                break
            is_found |= support_within(solver, filling, digits, digits, is_one_enough)
    return keep_supported(solver, filling, is_found)


cdef bint narrow_sets(Solver* solver, Filling* filling, Entry entry) noexcept nogil:
    """Narrow some cells that hold one of the entry's sets of digits."""
    cdef int option, digits
    cdef bint is_found = False
    if filling.count > MOST_OPEN:
        return True
    for option in range(entry.size):
        if not filling.placed & ~(digits := entry.words[option]):
            is_found |= support_within(solver, filling, digits, digits & ~filling.placed, False)
    return keep_supported(solver, filling, is_found)


cdef bint narrow_pairs(Solver* solver, Entry entry) noexcept nogil:
    """Pass what is known along some pairs, until nothing changes."""
    cdef uint16_t* board = board_of(solver)
    cdef int pair, first, second, digit, digits, partners, firsts, seconds
    cdef bint has_changed = True
    while has_changed:
        has_changed = False
        for pair in range(entry.count // 2):
            first, second = entry.cells[2 * pair], entry.cells[2 * pair + 1]
            digits, firsts, seconds = board[first], 0, 0
            while digits:
                digit = take_lowest(&digits)
                partners = entry.words[digit] & (1 << digit if first == second else board[second])
                if has_cell(&solver.peers[first], second):
                    partners &= ~(1 << digit)
                if partners:
                    firsts, seconds = firsts | 1 << digit, seconds | partners
            if not firsts:
                return False
            has_changed |= entry.count > 2 and (firsts != board[first] or seconds != board[second])
            board[first], board[second] = firsts, seconds
    return True


cdef bint narrow_condition(
    Solver* solver, const Condition* condition, bint is_one_enough
) noexcept nogil:
    """Narrow a condition's cells. Returns False if it cannot be met, which may spoil them.

    is_one_enough: only that result is of interest, and the caller puts the cells back.
    """
    cdef Entry entry = condition.entry
    cdef Filling filling
    cdef int index
    if entry.kind == PAIRS:
        return narrow_pairs(solver, entry)
    if entry.kind == CHOICE:
        return narrow_choice(solver, condition.constraint) >= 0
    if entry.kind == AUTOMATON:
        return propagate_automaton(solver, condition.constraint)
    if entry.kind == ALLOWED:
        for index in range(entry.count):
            board_of(solver)[entry.cells[index]] &= entry.words[0]
            if not board_of(solver)[entry.cells[index]]:
                return False
        return True
    start_filling(&filling, entry.words[0] if entry.kind == SUM else 0)
    for index in range(entry.count):
        add_term(
            solver, &filling, entry.cells[index], entry.words[1 + index] if entry.kind == SUM else 0
        )
    if entry.kind == SUM:
        return narrow_sum(solver, &filling, is_one_enough)
    return narrow_sets(solver, &filling, entry)


cdef void narrow_innies(Solver* solver, const Known* known) noexcept nogil:
    cdef uint16_t listed[MOST_AREA]
    cdef Filling filling
    cdef int index, weight
    start_filling(&filling, known.target)
    for index in range(list_cells(either(known.added, known.taken), listed)):
        weight = 1 if has_cell(&known.added, listed[index]) else -1
        add_term(solver, &filling, listed[index], weight)
    narrow_sum(solver, &filling, False)


cdef int needs_of(Solver* solver, Condition* condition) noexcept nogil:
    """Return the digits that must go in a condition's open cells: without one, it cannot be met."""
    cdef Boxes saved[MOST_VECTORS]
    cdef uint16_t* board = board_of(solver)
    cdef Entry entry = condition.entry
    cdef size_t size = vectors_for(solver.side) * sizeof(Boxes)
    cdef int index, digit, digits = 0
    if condition.needs_at == hash_of(solver, entry):
        return condition.needs
    condition.needs_at, condition.needs = hash_of(solver, entry), 0
    memcpy(saved, board, size)
    for index in range(entry.count):
        digits |= 0 if is_filled(solver, entry.cells[index]) else board[entry.cells[index]]
    while digits:
        digit = 1 << take_lowest(&digits)
        for index in range(entry.count):
            board[entry.cells[index]] &= 0xFFFF if is_filled(solver, entry.cells[index]) else ~digit
        if not narrow_condition(solver, condition, True):
            condition.needs |= digit
        memcpy(board, saved, size)
    return condition.needs
