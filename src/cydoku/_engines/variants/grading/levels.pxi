# The lowest level whose techniques solve a variant. Without rules, these are the plain levels.
# No technique ever stops another from applying, so their order changes no level.

cdef struct Rung:  # of the ladder
    int technique
    int size  # the most open cells of some innies, or the most digits of an assumed cell
    int level
    int tenths  # a rating for its steps, which only puts them in order


cdef enum:
    RUNG_COUNT = 13


cdef Rung[RUNG_COUNT] LADDER = [
    Rung(NAKED_SINGLE, 0, SIMPLE, 23),
    Rung(ONE_RULE, 0, SIMPLE, 20),
    Rung(HIDDEN_SINGLE, 0, EASY, 15),
    Rung(INNIES, 1, EASY, 24),
    Rung(LOCKED_IN_HOUSE, 0, MEDIUM, 26),
    Rung(LEFTOVER_CELLS, 0, MEDIUM, 29),
    Rung(INNIES, 2, MEDIUM, 32),
    Rung(LOCKED_IN_RULE, 0, MEDIUM, 28),
    Rung(NAKED_PAIR, 0, MEDIUM, 30),
    Rung(HIDDEN_PAIR, 0, MEDIUM, 34),
    Rung(INNIES, 4, HARD, 45),
    Rung(CONTRADICTION, 2, HARD, 85),
    Rung(CONTRADICTION, MOST_DIGITS, HARD, 85),
]


cdef inline bint is_on_rung(Grader* grader, const Rung* rung, int at) noexcept nogil:
    """Say whether a place of the rung's technique is of the rung's size."""
    if rung.technique == INNIES:
        return 0 < open_innies(grader, at) <= rung.size
    if rung.technique == CONTRADICTION:
        return count_bits(board_of(grader.solver)[at // grader.solver.side]) <= rung.size
    return True


cdef bint use_rung(Grader* grader, const Rung* rung, Watch* watch) noexcept nogil:
    """Apply a rung's technique everywhere, and say whether anything has changed.

    Contradictions are costly, so one is enough, and the next search goes on from there.
    """
    cdef int at, index, count = count_places(grader, rung.technique)
    cdef bint has_moved = False, is_costly = rung.technique == CONTRADICTION
    if rung.technique == HIDDEN_SINGLE:
        remember_board(grader.solver)
        take_hidden_singles(grader.solver)
        return has_changed(grader.solver, grader.solver.side)
    for index in range(count):
        at = (grader.next_assumption + index) % count if is_costly else index
        if is_on_rung(grader, rung, at) and not must_stop(watch, 200 if is_costly else 5):
            has_moved |= apply(grader, Finding(rung.technique, at, 0xFFFF)) != NO_CHANGE
        if has_moved and is_costly:
            grader.next_assumption = at
            break
    return has_moved


cdef void start_grading(void* memory, Puzzle puzzle, const uint8_t* solution) noexcept nogil:
    cdef Grader* grader = grader_in(memory)
    copy_node(grader.solver, &grader.solver.node, &grader.start)
    put_clues(grader.solver, puzzle)
    grader.clues, grader.solution, grader.next_assumption = puzzle.cells, solution, 0


cdef int climb(void* memory, int highest, int until, Watch* watch) noexcept nogil:
    cdef Grader* grader = grader_in(memory)
    cdef Solver* solver = grader.solver
    cdef int rung, level = SIMPLE
    while spread_singles(solver, solver.side) and not watch.stopped:
        if is_full(solver) or until >= 0 and is_filled(solver, until):
            return level
        for rung in range(1, RUNG_COUNT):  # Naked singles have just been spread.
            if LADDER[rung].level > highest:
                return highest + 1
            if use_rung(grader, &LADDER[rung], watch):
                level = max(level, LADDER[rung].level)
                break
        else:
            break
    return min(highest + 1, <int>EXTREME)


cdef bint give_clue(void* memory, int cell) noexcept nogil:
    cdef Grader* grader = grader_in(memory)
    return place_single(grader.solver, cell, 1 << grader.solution[cell] >> 1) != NO_CHANGE
