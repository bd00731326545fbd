"""A board as Python lists in which some cells are a player's notes: collections of digits."""
from operator import index as as_integer

from libc.stdint cimport int64_t, uint8_t, uint16_t

from cydoku._core.cells cimport ALL_DIGITS, CELLS
from cydoku._core.puzzles cimport ONE_LINE, Origin, Puzzles
from cydoku._io.boards cimport read_board

from cydoku._core.errors import Unreadable
from cydoku._core.geometry import STANDARD

cdef tuple NOTES = (list, tuple, set, frozenset)


cdef list cells_of(board):
    """Empty unless it has a board's shape."""
    if len(board) == 9 and all([isinstance(row, (list, tuple)) and len(row) == 9 for row in board]):
        return [cell for row in board for cell in row]
    return list(board) if len(board) == CELLS else []


cdef bint has_notes(board) except -1:
    """Nine full grids are no notes, though each of their rows would pass for some."""
    notes = [cell for cell in cells_of(board) if isinstance(cell, NOTES)]
    are_rows = len(notes) == CELLS and all([len(note) == 9 for note in notes])
    return bool(notes) and not (are_rows and any([note != notes[0] for note in notes]))


cdef int digit_set_of(note) except -2:
    """-1 unless it holds different digits. No notes rule nothing out."""
    cdef int digits = 0
    for mark in note:
        try:
            digit = int(mark) if isinstance(mark, str) else as_integer(mark)
        except (TypeError, ValueError):
            return -1
        if isinstance(mark, bool) or not 1 <= digit <= 9 or digits >> (digit - 1) & 1:
            return -1
        digits |= 1 << (digit - 1)
    return digits or ALL_DIGITS


cdef int add_notes(Puzzles puzzles, board, int64_t line) except -1:
    cdef list given = cells_of(board)
    cdef list allowed = [digit_set_of(cell) if isinstance(cell, NOTES) else 0 for cell in given]
    symbols = read_board([None if isinstance(cell, NOTES) else cell for cell in given], False)
    if -1 in allowed:
        place = allowed.index(-1)
        symbols = Unreadable(
            f"{STANDARD.name_cell(place)} holds {repr(given[place])[:40]},"
            " not an integer from 0 to 9 or notes of different digits"
        )
    if isinstance(symbols, Unreadable):
        puzzles.add_damaged(str(symbols), line)
        return 0
    cdef uint8_t* cells = puzzles.next_cells()
    cdef uint16_t* forbidden = puzzles.next_forbidden()
    for cell, symbol in enumerate(symbols):
        cells[cell] = int(symbol.replace(".", "0"))
        forbidden[cell] = ALL_DIGITS & ~(allowed[cell] or 1 << cells[cell] >> 1 or ALL_DIGITS)
    return puzzles.commit(Origin(line, ONE_LINE, False, b".", 0))
