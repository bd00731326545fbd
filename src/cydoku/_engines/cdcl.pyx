"""The CDCL solver, for boards of any size: a search that learns from each dead end.

This is conflict-driven clause learning, as in SAT solvers. But Sudoku's own constraints are masks
of options here, not clauses, so singles and locked candidates cost little and need no storage.
"""
from libc.stdint cimport INT64_MAX, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memmove, memset

from cydoku._core.cells cimport ALL_DIGITS, CELLS
from cydoku._core.machine cimport count_bits, lowest_bit
from cydoku._core.shape cimport (
    IN_BOX, IN_COLUMN, IN_ROW, MOST_CELLS, MOST_SIDE, MOST_UNITS, UNIT_KINDS, Shape, digits_around,
    lay_out, mark_used, used_around,
)
from cydoku._engines.watch cimport LOST_SOLUTION, Watch, fail, must_stop
from cydoku._engines.workload cimport Goal, Puzzle, Searcher

include "cdcl/singles.pxi"
include "cdcl/state.pxi"
include "cdcl/clauses.pxi"
include "cdcl/analysis.pxi"
include "cdcl/matching.pxi"
include "cdcl/search.pxi"
include "cdcl/probe.pxi"


cdef void* open_solver(const Shape* shape) noexcept nogil:
    """Allocate all the memory that a solver will use: 15 MB for 16x16, mostly never touched."""
    cdef int candidates = shape.side * shape.area
    cdef int room = min(2 * shape.area * shape.area, <int>MOST_BLOCKS)
    cdef size_t store = 2 * (BLOCK * room + candidates + 2 * BLOCK) + 3 & ~3
    cdef size_t pool = 4 * (16 * room + 12 * candidates)  # Lists that double waste up to 3 in 4.
    cdef size_t saved = shape.area * (16 * shape.area + 2 * candidates)
    cdef Solver* solver = <Solver*>malloc(sizeof(Solver) + pool + store + saved)
    cdef int place, row, rows = shape.box_rows, columns = shape.box_columns
    if not solver:
        return NULL
    solver.shape, solver.store_room = shape, room
    solver.pool = <uint32_t*>(solver + 1)
    solver.store = <uint16_t*>(<char*>solver.pool + pool)
    solver.saved = <uint8_t*>solver.store + store
    memset(solver.segments, 0, sizeof(solver.segments))
    for place in range(shape.side):
        solver.segments[0][place] = ((1 << columns) - 1) << (place - place % columns)
        solver.segments[1][place] = ((1 << rows) - 1) << (place - place % rows)
        solver.segments[2][place] = solver.segments[0][place]
        solver.segments[ONE_PLACE][place] = 1 << place
        for row in range(rows):
            solver.segments[3][place] |= 1 << (row * columns + place % columns)
    return solver


cdef Searcher open_cdcl(const Shape* shape) noexcept nogil:
    return Searcher(
        open_solver(shape), NULL, search_cdcl, has_other, begin_enumeration, continue_enumeration
    )


cdef void load(
    Solver* solver, Puzzle puzzle, const uint8_t* ranks, int barred_cell=0, int barred_digit=0
) noexcept nogil:
    """Set up the solver for a puzzle, perhaps with one digit barred from one cell."""
    cdef int candidate
    solver.is_spent = not fill_singles(
        &solver.start, solver.shape, puzzle, barred_cell, barred_digit
    )
    if solver.is_spent:
        return
    number_candidates(solver)
    memcpy(solver.solution, solver.start.cells, solver.shape.area)
    memcpy(solver.left, solver.all_options, 4 * solver.group_count)
    solver.holds = <uint8_t*>(solver.left + solver.group_count)
    solver.state_size = 4 * solver.group_count + 2 * solver.candidate_count
    memset(solver.holds, 0, 2 * solver.candidate_count)
    memset(solver.holds + 2 * solver.candidate_count, 1, 2 * RUN)
    memset(solver.activity + solver.candidate_count, 0, RUN * sizeof(float))
    solver.size = solver.followed = solver.locked = solver.level = solver.floor = 0
    solver.single_count = solver.ticks = solver.effort = 0
    # A large board is sure to have conflicts, so it starts as if it had had some.
    solver.heat = solver.candidate_count // CANDIDATES_PER_CONFLICT * HEAT_PER_CONFLICT
    solver.budget, solver.ranks, solver.witnessed = INT64_MAX, ranks, -1
    solver.bump, solver.most_clauses = 1, FIRST_MOST_CLAUSES
    clear_clauses(solver)
    for candidate in range(solver.candidate_count):
        solver.activity[candidate] = 0.01
        eliminate_locked(solver, candidate)


cdef uint64_t search_cdcl(
    void* memory, Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil:
    cdef Solver* solver = <Solver*>memory
    cdef uint64_t count = 0
    load(solver, puzzle, NULL)
    while count < goal.limit and find_next(solver, watch):
        if solution and not count:
            read_solution(solver)
            memcpy(solution, solver.solution, solver.shape.area)
        count += 1
        solver.floor = solver.level
        turn_back(solver)
    if goal.smallest and count > 1:
        begin_enumeration(solver, puzzle, NULL)
        if not continue_enumeration(solver, solution, watch) and not watch.stopped:
            fail(watch, LOST_SOLUTION)
    return count


cdef Verdict decide(
    void* memory, Puzzle puzzle, int64_t budget, uint8_t* solution, int64_t* effort, Watch* watch
) noexcept nogil:
    """Find out whether there is a solution, within so many conflicts. `effort` gets the ticks."""
    cdef Solver* solver = <Solver*>memory
    load(solver, puzzle, NULL)
    solver.budget, solver.heat, solver.effort = budget, MOST_HEAT, 2 * solver.shape.area
    cdef bint is_solved = find_next(solver, watch)
    effort[0] = solver.effort
    if is_solved:
        read_solution(solver)
        memcpy(solution, solver.solution, solver.shape.area)
    return SOLVABLE if is_solved else REFUTED if solver.is_spent else UNDECIDED


cdef bint has_other(
    void* memory, const uint8_t* cells, int cell, int digit, int64_t budget, Watch* watch
) noexcept nogil:
    """Say whether a blank can have another digit than this, or the budget cannot rule that out."""
    cdef Solver* solver = <Solver*>memory
    if count_bits(digits_around(solver.shape, cells, cell, True)) == solver.shape.side - 1:
        return False
    load(solver, Puzzle(cells, NULL), NULL, cell, digit)
    solver.budget = budget
    return find_next(solver, watch) or not solver.is_spent


cdef void begin_enumeration(void* solver, Puzzle puzzle, const uint8_t* ranks) noexcept nogil:
    load(<Solver*>solver, puzzle, ranks)


cdef bint continue_enumeration(void* memory, uint8_t* solution, Watch* watch) noexcept nogil:
    """Find the next solution, by raising the floor with the lowest digit of the first open cell.

    It needs a search only where the last solution found, the *witness*, has another digit. That
    search may guess anywhere, so it is soon done even where reading order would never be.
    """
    cdef Solver* solver = <Solver*>memory
    cdef Outcome outcome
    cdef int candidate
    while not solver.is_spent:
        if solver.witnessed != solver.floor:
            outcome = search(solver, watch)
            if outcome == GAVE_UP:
                return False
            if outcome == EXHAUSTED:
                turn_back(solver)
                continue
            read_solution(solver)
            go_back(solver, solver.floor)
            solver.witnessed = solver.floor
        propagate(solver)
        if solver.size == solver.candidate_count:
            memcpy(solution, solver.solution, solver.shape.area)
            solver.witnessed = -1
            turn_back(solver)
            return True
        candidate = first_in_order(solver)
        guess(solver, candidate)
        solver.floor += 1
        if solver.solution[cell_of(solver, candidate)] == digit_of(solver, candidate):
            solver.witnessed = solver.floor
    return False
