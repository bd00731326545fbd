"""Puzzles as Python values, and grids as the same kinds of value."""
from functools import cache
from time import monotonic

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_GET_ITEM
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_KIND
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport BLOCK, ONE_LINE, Origin, Puzzles
from cydoku._core.results cimport Results
from cydoku._io.boards cimport gather_board, read_board
from cydoku._io.notes cimport add_notes, has_notes
from cydoku._io.plain cimport new_text, plain_text, read_plain, write_plain
from cydoku._io.spans cimport span_of
from cydoku._io.symbols cimport add_sound, add_text, text_of

from cydoku._core.errors import Unreadable, UnreadableInput
from cydoku._core.geometry import SIDES_BY_AREA, USUAL
from cydoku._core.status import Status
from cydoku._io.characters import decode, plain
from cydoku._io.collector import Collector
from cydoku._io.form import NINE, UNKNOWN
from cydoku._io.formats import CELL, GRIDS
from cydoku._io.layouts import read_whole
from cydoku._io.problems import FLOAT_PUZZLES
from cydoku._io.source import LONGEST_RECORD
from cydoku._io.tensors import as_array, like_array


cdef extern from "Python.h":
    int PyGC_Disable()
    int PyGC_Enable()
    void PyObject_GC_UnTrack(void* container)


FIRST_PUZZLES = 100
cdef frozenset OTHER_LENGTHS = frozenset([*SIDES_BY_AREA, *USUAL]) - {9, CELLS}
cdef tuple STATUSES = tuple(Status)
cdef tuple SCALARS = (str, bytes, bytearray, int, float, type(None))
cdef tuple BUILT_IN = (*SCALARS, list, tuple)
cdef tuple NUMBERS = tuple(range(10))
cdef tuple CHARACTERS = tuple("0123456789"), DOTTED_CHARACTERS = tuple(".123456789")


@cache
def _other_sizes():
    """Its module, which a 9x9 puzzle never needs."""
    from cydoku._io.sizes import values
    return values


def read_value(value, int64_t line=1, form=UNKNOWN):
    if form is not UNKNOWN and form.geometry and not form.is_standard:
        return _other_sizes().read_board(value, form, line)
    cdef Puzzles puzzles = Puzzles()
    if add_simple(puzzles, value, line):
        return puzzles
    # Wording why a small board is no 9x9 puzzle would take longer than solving it.
    is_likely = isinstance(value, (str, list)) and len(value) in OTHER_LENGTHS
    if is_likely and not form.geometry and not isinstance(value, Unreadable):
        board = _other_sizes().read_board(value, form, line)
        if board is not None and board.problem(0) is None:
            return board
    add_other(puzzles, value, line)
    if puzzles.problems and not form.geometry and not isinstance(value, Unreadable):
        return _other_sizes().read_board(value, form, line) or puzzles
    return puzzles


def settle_form(list values not None, form):
    """With the size of a batch: that of most of its first puzzles, but 9x9 if any of them is."""
    cdef Puzzles puzzles
    cdef list found = []
    for value in () if form.geometry else values[:FIRST_PUZZLES]:
        puzzles = read_value(value, 1, form)
        if puzzles.area != CELLS:
            found.append(puzzles.geometry)
        elif not puzzles.problems:
            return NINE
    return form.on(max(found, key=found.count)) if found else form if form.geometry else NINE


def read_values(list values not None, double deadline, form=UNKNOWN):
    """Those that would take long to read after the deadline are left as damaged."""
    cdef char symbols[CELLS]
    cdef const char* text = plain_text(values[0]) if values and form is UNKNOWN else NULL
    if not (text and read_plain(text, <uint8_t*>symbols, b".")):
        if not (form := settle_form(values, form)).is_standard:
            return _other_sizes().read_boards(values, deadline, form)
    cdef Puzzles puzzles = Puzzles()
    cdef int64_t index = 0
    puzzles.reserve(len(values))
    for value in values:
        if not add_simple(puzzles, value, 1):
            add_other(puzzles, value if monotonic() < deadline else None, 1)
        index += 1
        if index & SIGNAL_MASK == 0:
            PyErr_CheckSignals()
    return puzzles


cdef inline const char* line_of_text(value) noexcept:
    """The characters of a string that has 81 of one byte, perhaps before a line end; or NULL."""
    cdef const char* text
    cdef Py_ssize_t size
    if type(value) is bytes:
        text, size = <bytes>value, len(<bytes>value)
    elif isinstance(value, str) and PyUnicode_KIND(value) == 1:
        text, size = <const char*>PyUnicode_DATA(value), len(<str>value)
    else:
        return NULL
    size -= size > CELLS and text[size - 1] == b"\n"
    size -= size > CELLS and text[size - 1] == b"\r"
    return text if size == CELLS else NULL


cdef inline bint add_simple(Puzzles puzzles, value, int64_t line) except -1:
    cdef char symbols[CELLS]
    cdef const char* text = plain_text(value)
    if not text:
        text = line_of_text(value)
    if not text and isinstance(value, (list, tuple)) and gather_board(value, symbols):
        text = symbols
    return text and add_sound(puzzles, span_of(text, CELLS), Origin(line, ONE_LINE, False, b".", 0))


@cython.boundscheck(True)  # Another thread may have shortened the caller's list.
cdef int add_other(Puzzles puzzles, value, int64_t line) except -1:
    cdef uint8_t shape = ONE_LINE
    if not isinstance(value, BUILT_IN) and (array := as_array(value)) is not None:
        value = array.tolist()
    if isinstance(value, (list, tuple)) and len(value) == 1 and isinstance(value[0], SCALARS):
        value = value[0]  # a row of a table with one column
    if isinstance(value, (bytes, bytearray)):
        value = decode(value)
    if isinstance(value, (list, tuple)):
        board, value = value, read_board(value, False)
        if isinstance(value, Unreadable) and has_notes(board):
            return add_notes(puzzles, board, line)
    elif isinstance(value, int) and <object>1 << 64 <= value < 10 ** <object>CELLS:
        value = f"{value:081d}"  # as pandas loads a grid's digits
    elif isinstance(value, float) and value == value:
        value = Unreadable(f"{value} is a float: {FLOAT_PUZZLES}")
    elif not isinstance(value, str):
        kind = "None" if value is None else f"a value of type {type(value).__name__}"
        value = Unreadable(f"expected text, a list or an array, not {kind}")
    elif not isinstance(value, Unreadable):
        value, shape = parse_text(str(value))
    return add_text(puzzles, value, line, shape)


cdef tuple parse_text(str text):
    """The symbols and shape of the one puzzle that a text should hold, in any layout."""
    if len(text) > LONGEST_RECORD:
        return Unreadable("the text is over 1 MB long"), ONE_LINE
    content = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")
    lines = content.encode("utf-8", "backslashreplace").removeprefix(b"\xef\xbb\xbf") + b"\n"
    collector = Collector()
    try:
        read_whole(lines, collector)
    except UnreadableInput as error:
        return Unreadable(error), ONE_LINE
    cdef Puzzles found = collector.puzzles
    if not found.size or found.problems and "\n" not in content.strip() and (
        len(text.strip()) <= CELLS
    ):
        # Taken whole, a line gives away even a stray character that would part two fields.
        return plain(text).strip(), ONE_LINE
    if found.size > 1 and not found.problems:
        return Unreadable(f"the text holds {found.size} puzzles, not one"), ONE_LINE
    return text_of(found, min(found.problems, default=0)), found.origin(0).shape


def as_objects(Results results not None):
    """Values that are no grids, with None for a puzzle that has none."""
    if results.records is not None:
        from cydoku._io.steps.step import steps_of
        return [*map(steps_of, results.records)]
    cdef list values = results.kind.decode(results.values)
    return [values[index] if results.has_value(index) else None for index in range(len(values))]


def list_statuses(Results results not None):
    return [STATUSES[code] for code in results.status]


def write_values(list values not None, Puzzles puzzles not None, Results results not None):
    """Each grid like the value that its puzzle was, or None."""
    if puzzles.area != CELLS:
        return _other_sizes().write_boards(values, puzzles, results)
    cdef list grids = [None] * puzzles.size
    cdef char blank = ord(results.kind.blank or "\0")
    cdef const uint8_t* cells = results.values
    cdef int64_t index
    # Boards are ten lists each, and the collector would search them for cycles again and again.
    cdef bint was_collecting = PyGC_Disable()
    try:
        for index in range(min(puzzles.size, len(values), len(results))):
            if results.has_value(index):
                grids[index] = write_like(
                    values[index], cells + CELLS * index, puzzles, index, blank
                )
            if index & SIGNAL_MASK == SIGNAL_MASK:
                PyErr_CheckSignals()
    finally:
        if was_collecting:
            PyGC_Enable()
    return grids


def write_value(value, Puzzles puzzles not None, Results results not None):
    if puzzles.area != CELLS:
        return _other_sizes().write_boards([value], puzzles, results)[0]
    return write_like(value, results.values, puzzles, 0, ord(results.kind.blank or "\0"))


@cython.boundscheck(True)
cdef object write_like(value, const uint8_t* cells, Puzzles puzzles, int64_t index, char blank):
    cdef Origin origin = puzzles.origin(index)
    cdef char symbols[CELLS]
    cdef int first_clue = 0
    blank = blank or origin.blank
    if isinstance(value, (list, tuple)) and len(value) > 1:
        while first_clue < CELLS - 1 and not puzzles.grid(index)[first_clue]:
            first_clue += 1
        return write_board(value, cells, first_clue, blank)
    write_plain(cells, symbols, blank)
    if type(value) is str and origin.shape == ONE_LINE:
        return new_text(symbols)
    if isinstance(value, (str, bytes, bytearray)):
        return write_text(value, new_text(symbols), origin.shape)
    if isinstance(value, int):
        return int(new_text(symbols).replace(".", "0"))
    if isinstance(value, (list, tuple)):
        written = [write_like(value[0], cells, puzzles, index, blank)]
        return tuple(written) if isinstance(value, tuple) else written
    return like_array(value, write_like(as_array(value).tolist(), cells, puzzles, index, blank))


cdef object write_text(value, str text, uint8_t shape):
    if shape != ONE_LINE:
        text = GRIDS["grid" if shape == BLOCK else "spaced"].replace(CELL, "%s") % tuple(text)
        text += "\n" * value.endswith("\n" if isinstance(value, str) else b"\n")
    if isinstance(value, str):
        return text
    return text.encode() if isinstance(value, bytes) else bytearray(text.encode())


@cython.boundscheck(True)
cdef object write_board(board, const uint8_t* cells, int first_clue, char blank):
    """If numbers and strings are mixed, all cells become like the first clue."""
    model = board[first_clue] if len(board) == CELLS else board[first_clue // 9]
    if len(board) == 9 and not isinstance(model, (str, bytes)):
        model = (model if isinstance(model, (list, tuple)) else model.tolist())[first_clue % 9]
    cdef tuple spellings = NUMBERS
    if isinstance(model, (str, bytes)):
        spellings = CHARACTERS if blank == b"0" else DOTTED_CHARACTERS
        spellings = spellings if isinstance(model, str) else tuple(map(str.encode, spellings))
    if len(board) == CELLS:
        return write_row(board, cells, CELLS, spellings, blank)
    cdef list rows = [None] * 9
    cdef int row
    for row in range(9):
        rows[row] = write_row(board[row], cells + 9 * row, 9, spellings, blank)
    return tuple(rows) if isinstance(board, tuple) else rows


cdef inline object write_row(row, const uint8_t* cells, int count, tuple spellings, char blank):
    cdef list written = PyList_New(count)
    cdef int index
    for index in range(count):
        Py_INCREF(<object>PyTuple_GET_ITEM(spellings, cells[index]))
        PyList_SET_ITEM(written, index, <object>PyTuple_GET_ITEM(spellings, cells[index]))
    if type(row) is list:
        # Searching rows of digits for cycles would take a third of a batch's time. The price is
        # that a cycle which someone later makes through a row is never collected.
        PyObject_GC_UnTrack(<void*>written)
        return written
    if isinstance(row, (list, tuple)):
        return tuple(written) if isinstance(row, tuple) else written
    if isinstance(row, (str, bytes)):
        text = "".join(
            [str(cells[index]) if cells[index] else chr(blank) for index in range(count)]
        )
        return write_text(row, text, ONE_LINE)
    return like_array(row, written)
