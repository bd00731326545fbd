"""Puzzles as Python values, and grids as the same kinds of value."""
import sys
from time import monotonic

from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport BLOCK, ONE_LINE, Origin, Puzzles
from cydoku._core.results cimport Results
from cydoku._io.boards cimport gather_board, read_board
from cydoku._io.plain cimport new_text, plain_text, write_plain
from cydoku._io.spans cimport span_of
from cydoku._io.symbols cimport add_sound, add_text, text_of

from cydoku._core.errors import Unreadable, UnreadableInput
from cydoku._core.status import Status
from cydoku._io.characters import decode, plain
from cydoku._io.collector import Collector
from cydoku._io.formats import CELL, GRIDS
from cydoku._io.layouts import Request, choose_layout
from cydoku._io.source import LONGEST_RECORD


cdef tuple STATUSES = tuple(Status)


def is_array(value):
    """NumPy is never imported here: whoever has an array has done that."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def read_value(value, int64_t line=1):
    cdef Puzzles puzzles = Puzzles()
    if not add_simple(puzzles, value, line):
        add_other(puzzles, value, line)
    return puzzles


def read_values(list values not None, double deadline):
    """Those that would take long to read after the deadline are left as damaged."""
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


cdef inline bint add_simple(Puzzles puzzles, value, int64_t line) except -1:
    cdef char symbols[CELLS]
    cdef const char* text = plain_text(value)
    if not text and isinstance(value, (list, tuple)) and gather_board(value, symbols):
        text = symbols
    return text and add_sound(puzzles, span_of(text, CELLS), Origin(line, ONE_LINE, False, b"."))


cdef int add_other(Puzzles puzzles, value, int64_t line) except -1:
    cdef uint8_t shape = ONE_LINE
    if is_array(value):
        value = value.tolist()
    if isinstance(value, (bytes, bytearray)):
        value = decode(value)
    if isinstance(value, (list, tuple)):
        value = read_board(value, False)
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
        layout = choose_layout(lines, True, Request(), collector)
        layout.feed(lines)
        layout.finish()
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


def list_statuses(Results results not None):
    return [STATUSES[code] for code in results.status]


def write_values(list values not None, Puzzles puzzles not None, Results results not None):
    """Each grid like the value that its puzzle was, or None."""
    cdef list grids = [None] * puzzles.size
    cdef char blank = ord(results.kind.blank or "\0")
    cdef const uint8_t* cells = results.values
    cdef int64_t index
    for index in range(min(puzzles.size, len(values), len(results))):
        if results.has_value(index):
            grids[index] = write_like(
                values[index], cells + CELLS * index, puzzles.origin(index), blank
            )
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
    return grids


def write_value(value, Puzzles puzzles not None, Results results not None):
    return write_like(value, results.values, puzzles.origin(0), ord(results.kind.blank or "\0"))


cdef object write_like(value, const uint8_t* cells, Origin origin, char blank):
    cdef char symbols[CELLS]
    write_plain(cells, symbols, blank or origin.blank)
    if type(value) is str and origin.shape == ONE_LINE:
        return new_text(symbols)
    if isinstance(value, (str, bytes, bytearray)):
        return write_text(value, new_text(symbols), origin.shape)
    if not isinstance(value, (list, tuple)):
        written = write_like(value.tolist(), cells, origin, blank)
        return sys.modules["numpy"].array(written, dtype=value.dtype)
    if len(value) == CELLS:
        return write_row(value, cells, symbols, CELLS)
    rows = [write_row(value[row], cells + 9 * row, symbols + 9 * row, 9) for row in range(9)]
    return tuple(rows) if isinstance(value, tuple) else rows


cdef object write_text(value, str text, uint8_t shape):
    if shape != ONE_LINE:
        text = GRIDS["grid" if shape == BLOCK else "spaced"].replace(CELL, "%s") % tuple(text)
        text += "\n" * value.endswith("\n" if isinstance(value, str) else b"\n")
    if isinstance(value, str):
        return text
    return text.encode() if isinstance(value, bytes) else bytearray(text.encode())


cdef object write_row(row, const uint8_t* cells, const char* symbols, int count):
    if isinstance(row, (str, bytes)):
        return write_text(row, symbols[:count].decode("ascii"), ONE_LINE)
    if not isinstance(row, (list, tuple)):
        written = write_row(row.tolist(), cells, symbols, count)
        return sys.modules["numpy"].array(written, dtype=row.dtype)
    if isinstance(row[0], str):
        written = list(symbols[:count].decode("ascii"))
    elif isinstance(row[0], bytes):
        written = [PyBytes_FromStringAndSize(symbols + index, 1) for index in range(count)]
    else:
        written = [cells[index] for index in range(count)]
    return tuple(written) if isinstance(row, tuple) else written
