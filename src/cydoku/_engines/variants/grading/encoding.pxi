# Writes steps as _explain/encoded_steps.py and _explain/rule_steps.py read them.

cdef enum:
    NOTHING = 0xFFFF
    TRIAL_TENTHS = 200
    MOST_WORDS_OF_STEP = 4 * MOST_AREA * MOST_DIGITS  # without its board, and any steps within


cdef inline void put(Grader* grader, int word) noexcept nogil:
    grader.encoded[grader.encoded_size] = <uint16_t>word
    grader.encoded_size += 1


cdef bint make_room(Grader* grader, Watch* watch) noexcept nogil:
    """Make sure that the words of one more step fit."""
    cdef int64_t room = 2 * (grader.encoded_size + MOST_WORDS_OF_STEP)
    cdef void* larger
    if 2 * grader.encoded_room < room:
        if larger := required(realloc(grader.encoded, room * sizeof(uint16_t)), watch):
            grader.encoded, grader.encoded_room = <uint16_t*>larger, room
    return not watch.stopped


cdef void put_cells(Grader* grader, CellSet cells) noexcept nogil:
    cdef uint16_t* length = grader.encoded + grader.encoded_size
    length[0] = list_cells(cells, length + 1)
    grader.encoded_size += 1 + length[0]


cdef void put_board(Grader* grader) noexcept nogil:
    cdef Solver* solver = grader.solver
    cdef int cell
    for cell in range(solver.area):
        put(grader, board_of(solver)[cell])
    for cell in range(solver.area):
        put(grader, is_filled(solver, cell) | (grader.clues[cell] != 0) << 1)


cdef void put_removals(Grader* grader, const uint16_t* before, bint has_any) noexcept nogil:
    cdef Solver* solver = grader.solver
    cdef int64_t length = grader.encoded_size
    cdef int cell, lost
    put(grader, 0)
    for cell in range(solver.area if has_any else 0):
        lost = before[cell] & ~board_of(solver)[cell]
        while lost:
            put(grader, solver.side * cell + take_lowest(&lost))
    grader.encoded[length] = grader.encoded_size - length - 1


cdef void put_innies(Grader* grader, int number) noexcept nogil:
    cdef const Workshop* shop = &grader.shop
    cdef Origin origin = grader.origins[number]
    cdef CellSet area = shop.areas[origin.area]
    cdef int cage, inside
    put_cells(grader, shop.derived[number].added)
    put_cells(grader, shop.derived[number].taken)
    put_cells(grader, area)
    put(grader, shop.derived[number].target)
    for cage in range(shop.cage_count):
        inside = size_of(both(shop.cages[cage].added, area))
        if inside and is_taken(&shop.cages[cage], inside, origin.taking):
            put(grader, grader.cage_rules[cage])


cdef void put_reason(Grader* grader, Finding finding) noexcept nogil:
    """Write the cells, any other cells, any area, a total, and the rules up to NOTHING."""
    cdef Solver* solver = grader.solver
    cdef CellSet sides[2]
    cdef CellSet cells = NO_CELLS, others = NO_CELLS, area = NO_CELLS
    cdef int rule = NO_RULE, technique = finding.technique, at = finding.place
    if technique in (HIDDEN_SINGLE, LOCKED_IN_HOUSE, HIDDEN_PAIR, NO_PLACE):
        area, rule = solver.house_cells[at], grader.house_rules[at]
    if technique in (NAKED_PAIR, HIDDEN_PAIR):
        cells = grader.pattern
    elif technique in (ONE_RULE, LOCKED_IN_RULE):
        cells, rule = cells_of(grader.conditions[at].entry), grader.conditions[at].rule
    elif technique == LEFTOVER_CELLS:
        find_leftovers(grader, at, sides)
        cells, area = grader.pattern, grader.shop.areas[at]
        others = without(either(sides[0], sides[1]), cells)
    elif technique == NO_DIGIT:
        add_cell(&cells, at)
    if technique == INNIES:
        put_innies(grader, at)
    else:
        put_cells(grader, cells)
        put_cells(grader, others)
        put_cells(grader, area)
        put(grader, 0)
    if rule != NO_RULE:
        put(grader, rule)
    put(grader, NOTHING)


cdef int tenths_of(Grader* grader, Finding finding) noexcept nogil:
    cdef int rung
    for rung in range(RUNG_COUNT):
        if LADDER[rung].technique == finding.technique:
            if is_on_rung(grader, &LADDER[rung], finding.place):
                return LADDER[rung].tenths
    return TRIAL_TENTHS


cdef void put_finding(Grader* grader, Finding finding, Watch* watch) noexcept nogil:
    """Apply a step, and write what it does and why."""
    cdef uint16_t before[MOST_AREA]
    if not make_room(grader, watch):
        return
    memcpy(before, board_of(grader.solver), grader.solver.area * sizeof(uint16_t))
    put(grader, FIRST_RULE_STEP + finding.technique)
    put(grader, tenths_of(grader, finding))
    put(grader, finding.digits)
    cdef int outcome = apply(grader, finding)
    put(grader, outcome - PLACED if outcome >= PLACED else NOTHING)
    put_removals(grader, before, outcome == ELIMINATED)
    put_reason(grader, finding)


cdef void put_refutation(Grader* grader, int candidate, Watch* watch) noexcept nogil:
    """Write the steps from a candidate, which has just been eliminated, to a dead end."""
    cdef Solver* solver = grader.solver
    cdef Node* assumed = &grader.before_replay
    cdef int index
    copy_node(solver, &grader.before_assumption, &solver.node)
    place(solver, candidate // solver.side, 1 << candidate % solver.side)
    grader.is_assuming = True
    for index in range(find_steps(grader, assumed, True, watch)):
        put_finding(grader, grader.findings[True][index], watch)
    grader.is_assuming = False
    copy_node(solver, &solver.node, &grader.before_assumption)


cdef int plan_steps(void* memory, bint drops_spare, Watch* watch) noexcept nogil:
    cdef Grader* grader = grader_in(memory)
    if is_full(grader.solver):
        return 0
    return find_steps(grader, &grader.before_replay, drops_spare, watch)


cdef const uint16_t* encode_step(void* memory, int number, int* size, Watch* watch) noexcept nogil:
    cdef Grader* grader = grader_in(memory)
    cdef Finding finding = grader.findings[False][number]
    grader.encoded_size = 0
    if make_room(grader, watch):
        put_board(grader)
        put_finding(grader, finding, watch)
    if finding.technique == CONTRADICTION and not watch.stopped:
        put_refutation(grader, finding.place, watch)
    size[0] = grader.encoded_size
    if watch.stopped:
        return NULL
    return grader.encoded
