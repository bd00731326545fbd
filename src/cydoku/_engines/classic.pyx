"""The classic engine: fill the blanks in reading order, lowest digit first, and backtrack.

The first solution that it reaches is the smallest. It is the definition that the other
engines are tested against.
"""
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from cydoku._core.shape cimport (
    IN_BOX, IN_COLUMN, IN_ROW, MOST_CELLS, MOST_SIDE, MOST_UNITS, UNIT_KINDS, Shape, lay_out,
)
from cydoku._engines.watch cimport Watch, must_stop
from cydoku._engines.workload cimport Goal, Puzzle


cdef struct Tables:
    uint8_t board[MOST_CELLS]
    # [unit][digit], for the rows, the columns and the boxes; the entries for 0 are never read
    uint8_t used[MOST_UNITS][MOST_SIDE + 1]


cdef inline void mark(Tables* tables, const Shape* shape, int cell, bint used) noexcept nogil:
    """Mark a cell's digit as used or free in its row, its column and its box."""
    cdef int kind, digit = tables.board[cell]
    for kind in range(UNIT_KINDS):
        tables.used[shape.unit_of[cell][kind]][digit] = used


cdef inline bint advance(
    Tables* tables, const Shape* shape, int cell, int forbidden
) noexcept nogil:
    """Move a cell on to its next digit that fits, or clear it if none does."""
    cdef const uint8_t* units = shape.unit_of[cell]
    cdef int digit
    mark(tables, shape, cell, False)
    for digit in range(tables.board[cell] + 1, shape.side + 1):
        if not (
            tables.used[units[IN_ROW]][digit]
            | tables.used[units[IN_COLUMN]][digit]
            | tables.used[units[IN_BOX]][digit]
            | (forbidden >> (digit - 1) & 1)
        ):
            tables.board[cell] = digit
            mark(tables, shape, cell, True)
            return True
    tables.board[cell] = 0
    return False


cdef uint64_t search_classic_in(
    const Shape* shape, Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil:
    """Count a puzzle's solutions up to the goal's limit, and write the first.

    The blanks before `filled` have digits, so that index is the whole stack of the search.
    """
    cdef Tables tables
    cdef int blanks[MOST_CELLS]
    cdef int cell, blank_count = 0, filled = 0
    cdef uint64_t found = 0
    memcpy(tables.board, puzzle.cells, shape.area)
    memset(tables.used, 0, UNIT_KINDS * shape.side * sizeof(tables.used[0]))
    for cell in range(shape.area):
        mark(&tables, shape, cell, True)
        if not puzzle.cells[cell]:
            blanks[blank_count] = cell
            blank_count += 1

    while filled >= 0 and found < goal.limit and not must_stop(watch, 2):
        if filled == blank_count:
            if solution and not found:
                memcpy(solution, tables.board, shape.area)
            found += 1
            filled -= 1
            continue
        cell = blanks[filled]
        if advance(&tables, shape, cell, puzzle.forbidden[cell] if puzzle.forbidden else 0):
            watch.guesses += 1
            filled += 1
        else:
            filled -= 1
    return found


cdef Shape NINE
lay_out(&NINE, 3, 3)


cdef uint64_t search_classic(
    Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil:
    return search_classic_in(&NINE, puzzle, goal, solution, watch)
