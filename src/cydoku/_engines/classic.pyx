"""The classic engine: fill the blanks in reading order, lowest digit first, and backtrack.

The first solution that it reaches is the smallest. It is the definition that the other
engines are tested against.
"""
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from cydoku._engines.workload cimport Goal, Puzzle
from cydoku._core.cells cimport CELLS, box_of
from cydoku._engines.watch cimport Watch, must_stop


cdef enum:
    ROWS, COLUMNS, BOXES


cdef struct Tables:
    uint8_t board[9][9]
    uint8_t used[3][9][10]  # [kind of unit][unit][digit]; the entries for 0 are never read


cdef inline void mark(Tables* tables, int row, int column, bint used) noexcept nogil:
    cdef int digit = tables.board[row][column]
    tables.used[ROWS][row][digit] = used
    tables.used[COLUMNS][column][digit] = used
    tables.used[BOXES][box_of(row, column)][digit] = used


cdef inline bint advance(Tables* tables, int row, int column, int forbidden) noexcept nogil:
    """Move a cell on to its next digit that fits, or clear it if none does."""
    cdef int digit
    mark(tables, row, column, False)
    for digit in range(tables.board[row][column] + 1, 10):
        if not (
            tables.used[ROWS][row][digit]
            | tables.used[COLUMNS][column][digit]
            | tables.used[BOXES][box_of(row, column)][digit]
            | (forbidden >> (digit - 1) & 1)
        ):
            tables.board[row][column] = digit
            mark(tables, row, column, True)
            return True
    tables.board[row][column] = 0
    return False


cdef uint64_t search_classic(
    Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil:
    cdef Tables tables
    cdef int blanks[CELLS]
    cdef int cell, blank_count = 0, filled = 0
    cdef uint64_t found = 0
    memcpy(tables.board, puzzle.cells, CELLS)
    memset(tables.used, 0, sizeof(tables.used))
    for cell in range(CELLS):
        mark(&tables, cell // 9, cell % 9, True)
        if not puzzle.cells[cell]:
            blanks[blank_count] = cell
            blank_count += 1

    while filled >= 0 and found < goal.limit and not must_stop(watch, 2):
        if filled == blank_count:
            if solution and not found:
                memcpy(solution, tables.board, CELLS)
            found += 1
            filled -= 1
            continue
        cell = blanks[filled]
        if advance(&tables, cell // 9, cell % 9, puzzle.forbidden[cell] if puzzle.forbidden else 0):
            watch.guesses += 1
            filled += 1
        else:
            filled -= 1
    return found
