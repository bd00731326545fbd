# Finds the easiest step, and leaves out of a hint or a contradiction the steps that it can spare.

cdef enum:
    BASIC_RUNGS = 3  # the first of the ladder, which may be used under an assumption


cdef int[BASIC_RUNGS] BASIC_ORDER = [2, 0, 1]  # A player sees a hidden single first.


cdef int effort_after(Grader* grader, Entry entry) noexcept nogil:
    """Rank a rule's step by the fewest digits that it has left a cell, and then by its length."""
    cdef const uint16_t* before = slots_of(grader.before_step.board)
    cdef int index, digits, fewest = MOST_DIGITS
    for index in range(entry.count):
        if (digits := board_of(grader.solver)[entry.cells[index]]) != before[entry.cells[index]]:
            fewest = min(fewest, count_bits(digits))
    return fewest << 10 | entry.count


cdef int digits_lost(Grader* grader) noexcept nogil:
    """Return the digits that any cell has lost in this step."""
    cdef Boxes lost = everywhere(0)
    cdef int vector
    for vector in range(vectors_for(grader.solver.side)):
        lost |= grader.before_step.board[vector] ^ grader.solver.node.board[vector]
    return union_of(lost)


cdef int find_on_rung(Grader* grader, const Rung* rung, Finding* best, Watch* watch) noexcept nogil:
    """Find the rung's best step, and return its outcome. The board stays as it was."""
    cdef Solver* solver = grader.solver
    cdef Finding finding = Finding(rung.technique, 0, (1 << solver.side) - 1)
    cdef int at, outcome, effort, lost, best_outcome = NO_CHANGE, least = 0
    for at in range(count_places(grader, rung.technique)):
        finding.place, effort = at, 0
        if not is_on_rung(grader, rung, at) or must_stop(watch, 20):
            continue
        if rung.technique == CONTRADICTION:
            effort = rounds_to_refute(grader, at) if is_wrong(grader, at) else 0
            outcome = ELIMINATED if effort else NO_CHANGE
        else:
            outcome = apply(grader, finding)
        if outcome == NO_CHANGE:
            continue
        if rung.technique == ONE_RULE and outcome == ELIMINATED:
            effort = effort_after(grader, grader.conditions[at].entry)
        if not best_outcome or effort < least:
            best[0], best_outcome, least, lost = finding, outcome, effort, digits_lost(grader)
            if rung.technique == HIDDEN_SINGLE:
                best.digits = 1 << (outcome - PLACED) % solver.side
            elif rung.technique in (LOCKED_IN_HOUSE, LOCKED_IN_RULE):
                best.digits = lost & -lost
        copy_node(solver, &solver.node, &grader.before_step)
        if not least:
            break
    return best_outcome


cdef bint find_dead_end(Grader* grader, Finding* finding) noexcept nogil:
    """Look for a cell without a digit, or a digit without a place in some house."""
    cdef Solver* solver = grader.solver
    cdef int at, index, lacking
    for at in range(solver.area):
        if not board_of(solver)[at]:
            finding[0] = Finding(NO_DIGIT, at, 0)
            return True
    for at in range(solver.house_count):
        lacking = (1 << solver.side) - 1
        for index in range(solver.side):
            lacking &= ~board_of(solver)[solver.houses[at][index]]
        if lacking:
            finding[0] = Finding(NO_PLACE, at, lacking & -lacking)
            return True
    return False


cdef int take_step(Grader* grader, Finding* finding, Watch* watch) noexcept nogil:
    """Find the easiest step and apply it. Returns its outcome."""
    cdef int rung, cell = 0
    if grader.is_assuming and find_dead_end(grader, finding):
        return BROKEN
    copy_node(grader.solver, &grader.before_step, &grader.solver.node)
    for rung in range(BASIC_RUNGS if grader.is_assuming else RUNG_COUNT):
        rung = BASIC_ORDER[rung] if rung < BASIC_RUNGS else rung
        if find_on_rung(grader, &LADDER[rung], finding, watch):
            return apply(grader, finding[0])
    if grader.is_assuming or watch.stopped:
        return NO_CHANGE
    while is_filled(grader.solver, cell):
        cell += 1
    finding[0] = Finding(TRIAL, cell, 0)
    return apply(grader, finding[0])


cdef int drop_spare_steps(
    Grader* grader, const Node* start, Finding* findings, int count, int outcome, Watch* watch
) noexcept nogil:
    """Drop each step without which the last has the same outcome, and count those left."""
    cdef int spare, index
    for spare in reversed(range(count - 1)):
        if must_stop(watch, 20 * count):
            break
        copy_node(grader.solver, &grader.solver.node, start)
        for index in range(count - 1):
            if index != spare:
                apply(grader, findings[index])
        if apply(grader, findings[count - 1]) == outcome:
            count -= 1
            memmove(findings + spare, findings + spare + 1, (count - spare) * sizeof(Finding))
    return count


cdef int find_steps(Grader* grader, Node* start, bint drops_spare, Watch* watch) noexcept nogil:
    """Find the steps up to a placement, or under an assumption up to a dead end, and count them.

    They go in `findings`. The board is kept in `start`, and stays as it was.
    """
    cdef Finding* findings = grader.findings[grader.is_assuming]
    cdef int count = 0, outcome = ELIMINATED
    copy_node(grader.solver, start, &grader.solver.node)
    while outcome == ELIMINATED or grader.is_assuming and outcome >= PLACED:
        outcome = take_step(grader, &findings[count], watch)
        count += 1
    if drops_spare:
        count = drop_spare_steps(grader, start, findings, count, outcome, watch)
    copy_node(grader.solver, &grader.solver.node, start)
    return 0 if watch.stopped or outcome == NO_CHANGE else count


cdef void start_explaining(void* memory, Puzzle puzzle, const uint8_t* solution) noexcept nogil:
    cdef Solver* solver = solver_in(memory)
    cdef int cell
    start_grading(memory, puzzle, solution)
    for cell in range(solver.area):
        if puzzle.cells[cell]:
            place(solver, cell, board_of(solver)[cell])
