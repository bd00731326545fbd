"""A board as Python lists: nine rows, or 81 cells."""
from operator import index as as_integer
from operator import length_hint

cimport cython
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.object cimport PyObject
from cpython.sequence cimport PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS
from libc.stdint cimport uint8_t

from cydoku._core.cells cimport CELLS
from cydoku._io.plain cimport new_text, write_plain
from cydoku._io.spans cimport span_of
from cydoku._io.symbols cimport EMPTY, blank_in_kind, is_cell, read_cells

from cydoku._core.errors import Unreadable
from cydoku._core.geometry import STANDARD
from cydoku._io.characters import decode, plain
from cydoku._io.problems import name_other_size, why_malformed


cdef enum:
    SHORTEST_FLAT = 60  # cells of a list that may be a damaged board
    SHORTEST_EXPECTED_FLAT = 26  # the same where a puzzle is due; a row has up to 25
    SMALLEST_BOARD = 4
    SPELLINGS = 1024


cdef struct Spelling:
    PyObject* cell
    char symbol


# Python shares small integers and single characters, so most cells are known by their address.
cdef tuple COMMONEST = (None, -1, *range(10), *".0123456789")
cdef Spelling KNOWN[SPELLINGS]


cdef inline Spelling* spelling_of(PyObject* cell) noexcept:
    return &KNOWN[(<size_t>cell >> 3) % SPELLINGS]


cdef inline char symbol_of(cell) noexcept:
    """For the plain spellings of a cell; or 0."""
    cdef long number
    cdef int overflow
    cdef Py_UCS4 character
    if type(cell) is int:
        number = PyLong_AsLongAndOverflow(cell, &overflow)
        return 0 if overflow or not -1 <= number <= 9 else c"." if number < 0 else c"0" + number
    if type(cell) is str and len(<str>cell) <= 1:
        character = (<str>cell)[0] if len(<str>cell) else EMPTY
        return <char>character if character < 128 and is_cell(<char>character) else 0
    return c"." if cell is None else 0


for _cell in COMMONEST:
    spelling_of(<PyObject*>_cell)[0] = Spelling(<PyObject*>_cell, symbol_of(_cell))


cdef inline bint gather_cells(cells, int count, char* symbols) noexcept:
    cdef int index
    if type(cells) is str and len(<str>cells) == count:
        for index in range(count):
            symbols[index] = min(<int>(<str>cells)[index], 127)
        return True
    if not isinstance(cells, (list, tuple)):
        return False
    cdef PyObject** items
    cdef Spelling* known
    with cython.critical_section(cells):  # The items are borrowed, and the list is the caller's.
        if PySequence_Fast_GET_SIZE(cells) != count:
            return False
        items = PySequence_Fast_ITEMS(cells)
        for index in range(count):
            known = spelling_of(items[index])
            symbols[index] = known.symbol if known.cell == items[index] else (
                symbol_of(<object>items[index])
            )
    return True


cdef bint gather_board(board, char* symbols) except -1:
    """The symbols of a list or tuple that has a board's shape, with 0 for any but a plain cell."""
    cdef int number
    if PySequence_Fast_GET_SIZE(board) != 9:
        return gather_cells(board, CELLS, symbols)
    for number in range(9):
        with cython.critical_section(board):
            if PySequence_Fast_GET_SIZE(board) != 9:
                return False
            row = <object>PySequence_Fast_ITEMS(board)[number]
        if not gather_cells(row, 9, symbols + 9 * number):
            return False
    return True


cdef object read_board(board, bint from_file):
    """Its 81 symbols, or why it is damaged. In a file, 5.0 is a cell."""
    cdef char symbols[CELLS]
    cdef uint8_t cells[CELLS]
    if not (gather_board(board, symbols) and read_cells(span_of(symbols, CELLS), cells)):
        spelled = spell_out(board, from_file)
        if isinstance(spelled, Unreadable):
            return spelled
        if not (gather_board(spelled, symbols) and read_cells(span_of(symbols, CELLS), cells)):
            return Unreadable(why_malformed(spelled))
    write_plain(cells, symbols, blank_in_kind(span_of(symbols, CELLS)))
    return new_text(symbols)


@cython.boundscheck(True)  # Another thread may have shortened the caller's list.
cdef object spell_out(board, bint from_file):
    """A string for each of the 81 cells, or why there is none."""
    cells = board
    if len(board) == 9:
        cells = []
        for number, row in enumerate(board, 1):
            if isinstance(row, (str, bytes)):
                row = plain(row if isinstance(row, str) else decode(row))
                row = "".join(row.replace("|", " ").replace(",", " ").split())
            elif hasattr(row, "tolist"):
                row = row.tolist()
            if not isinstance(row, (list, tuple, str)):
                return Unreadable(f"row {number} is of type {type(row).__name__}, not a list")
            if len(row) != 9:
                return Unreadable(f"row {number} has {len(row)} cells, not 9")
            cells += row
    elif len(board) != CELLS:
        problem = f"expected 9 rows or 81 cells, not {len(board)} items"
        if is_rows([*board]) and length_hint(board[0]) == len(board):
            problem = name_other_size(len(board))
        return Unreadable(problem)
    symbols = []
    for place, cell in enumerate(cells):
        if isinstance(cell, (str, bytes)):
            symbols.append(plain(cell if isinstance(cell, str) else decode(cell)).strip())
            continue
        if from_file and isinstance(cell, float):
            cell = int(cell) if cell.is_integer() else None if cell != cell else cell
        try:
            digit = -1 if cell is None else 10 if isinstance(cell, bool) else as_integer(cell)
        except TypeError:
            digit = 10
        if not -1 <= digit <= 9:
            shown = "a huge number" if abs(digit) >> 128 else repr(cell)[:40]
            return Unreadable(
                f"{STANDARD.name_cell(place)} holds {shown}, not an integer from 0 to 9"
            )
        symbols.append("." if digit < 0 else str(digit))
    return symbols


cdef bint has_most_cells(cells) except -1:
    """Are most of them cells, not all null, and none a list, a record or a long string?"""
    cdef Py_ssize_t count = 0, nulls = 0
    for cell in cells:
        if symbol_of(cell):
            count += 1
            nulls += cell is None
        elif isinstance(cell, (list, dict)) or isinstance(cell, str) and len(cell) > 9:
            return False
        else:
            count += isinstance(cell, float) and (cell != cell or 0 <= cell <= 9 and cell % 1 == 0)
            count += isinstance(cell, str) and len(cell) == 1 and plain(cell) in " .123456789"
    return 4 * count >= 3 * len(cells) and (nulls < len(cells) or len(cells) == 9)


cdef bint is_flat_board(list cells, bint is_expected) except -1:
    """Sound or damaged."""
    return len(cells) >= (SHORTEST_EXPECTED_FLAT if is_expected else SHORTEST_FLAT) and (
        has_most_cells(cells)
    )


cdef bint is_rows(list rows) except -1:
    """Of a board that is sound, damaged or of another size, or of several."""
    cdef Py_ssize_t count = 0, misfits = 0
    for row in rows:
        if isinstance(row, str):
            row = "".join((<str>row).replace("|", " ").replace(",", " ").split())
        if isinstance(row, (str, list)) and (
            8 <= len(row) <= 10 or len(row) == len(rows) <= 25
        ) and (
            has_most_cells(row)
        ):
            count += 1
        else:
            misfits += 1
            if 2 * misfits > len(rows):
                return False
    return count >= SMALLEST_BOARD
