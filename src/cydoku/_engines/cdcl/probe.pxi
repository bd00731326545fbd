# A *probe*: a short search that asks only whether a 9x9 grid has a solution.
#
# A step costs ten times what a guess of the single-puzzle engine does, but it goes straight for the
# few cells that hide a contradiction, and never refutes them twice.

cdef enum:
    FIRST_BUDGET = 100
    GROWTH = 4  # of the budget: steep, since a probe that falls short loses its clauses
    MOST_BUDGET = 1 << 28


cdef Shape NINE
lay_out(&NINE, 3, 3)


cdef void reset_prober(Prober* prober) noexcept nogil:
    prober.budget = FIRST_BUDGET


cdef Verdict probe(Prober* prober, const uint16_t* cells, Watch* watch) noexcept nogil:
    """Search the grid that has these digit sets."""
    cdef void* solver = open_solver(&NINE)
    cdef uint8_t blanks[CELLS]
    cdef uint16_t forbidden[CELLS]
    cdef Puzzle puzzle = Puzzle(&blanks[0], &forbidden[0])
    cdef Verdict verdict
    cdef int cell
    prober.effort = 0
    if not solver:
        return UNDECIDED
    for cell in range(CELLS):
        blanks[cell], forbidden[cell] = 0, ALL_DIGITS & ~cells[cell]
    verdict = decide(solver, puzzle, prober.budget, prober.solution, &prober.effort, watch)
    free(solver)
    if verdict == UNDECIDED:
        prober.budget = min(GROWTH * prober.budget, <int>MOST_BUDGET)
    return verdict
