# For a game in progress: what each rule alone says, given only the filled cells.

cdef void review_constraint(
    Solver* solver, const Constraint* constraint, uint16_t* digits, uint8_t* is_at_fault
) noexcept nogil:
    cdef uint16_t cells[MOST_AREA + 1]
    cdef int index, count = constraint.count + (constraint.total >= 0)
    memcpy(cells, constraint.variables, 2 * constraint.count)
    cells[constraint.count] = constraint.total
    cdef bint holds = run_propagator(solver, constraint, solver.side)
    for index in range(count):
        holds &= board_of(solver)[cells[index]] != 0
    for index in range(count):
        digits[cells[index]] &= board_of(solver)[cells[index]] if holds else 0
        is_at_fault[cells[index]] |= not holds


cdef bint review(
    const int32_t* program, Puzzle puzzle, uint16_t* digits, uint8_t* is_at_fault
) noexcept nogil:
    cdef void* memory = load_program(program, False)
    cdef Solver* solver = solver_in(memory)
    cdef uint16_t given[MOST_AREA]
    cdef const Link* pair
    cdef int cell, other
    if not memory:
        return False
    for cell in range(solver.area):
        given[cell] = 1 << puzzle.cells[cell] >> 1 or (1 << solver.side) - 1
        digits[cell], is_at_fault[cell] = board_of(solver)[cell], False
    for cell in range(solver.area):
        if puzzle.cells[cell]:
            for other in range(solver.area):
                digits[other] &= ~given[cell] if has_cell(&solver.peers[cell], other) else 0xFFFF
        pair = solver.links[cell]
        while pair:
            digits[pair.other] &= supported(pair, given[cell])
            pair = pair.following
    for cell in range(solver.area):
        is_at_fault[cell] = not digits[cell] & given[cell]
    for other in range(solver.constraint_count):
        memcpy(board_of(solver), given, 2 * solver.area)
        review_constraint(solver, &solver.constraints[other], digits, is_at_fault)
    for cell in range(solver.area):
        digits[cell] = given[cell] if puzzle.cells[cell] else digits[cell]
        is_at_fault[cell] &= puzzle.cells[cell] != 0
    free(memory)
    return True
