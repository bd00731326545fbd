# The plainest text form, 81 ASCII symbols, to and from cells.
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_CheckExact, PyBytes_GET_SIZE
from cpython.unicode cimport (
    PyUnicode_CheckExact, PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND, PyUnicode_New,
)
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS


cdef inline bint read_plain(const char* text, uint8_t* cells, char blank) noexcept nogil:
    """False unless each symbol is a digit or the blank. With "." for the blank, "0" is one too."""
    cdef uint8_t value, faults = 0
    cdef uint8_t lowest = 0 if blank == b"." else 1
    cdef bint is_blank
    cdef int cell
    for cell in range(CELLS):
        is_blank = text[cell] == blank
        value = text[cell] - c"0"
        cells[cell] = 0 if is_blank else value
        faults |= (<uint8_t>(value - lowest) > <uint8_t>(9 - lowest)) & (not is_blank)
    return not faults


cdef inline void write_plain(const uint8_t* cells, char* text, char blank) noexcept nogil:
    cdef int cell
    for cell in range(CELLS):
        text[cell] = <char>(cells[cell] + c"0") if cells[cell] else blank


cdef inline void write_marks(const uint16_t* forbidden, char* text) noexcept nogil:
    cdef int cell, digit
    for cell in range(CELLS):
        for digit in range(9):
            text[9 * cell + digit] = c"." if forbidden[cell] >> digit & 1 else c"1" + digit


cdef inline const char* plain_text(puzzle) noexcept:
    """The characters of a `str` or `bytes` that has 81 one-byte ones; else NULL."""
    if PyUnicode_CheckExact(puzzle):
        if PyUnicode_GET_LENGTH(puzzle) == CELLS and PyUnicode_KIND(puzzle) == 1:
            return <const char*>PyUnicode_DATA(puzzle)
    elif PyBytes_CheckExact(puzzle) and PyBytes_GET_SIZE(puzzle) == CELLS:
        return PyBytes_AS_STRING(puzzle)
    return NULL


cdef inline str new_text(const char* symbols):
    cdef str text = PyUnicode_New(CELLS, 127)
    memcpy(PyUnicode_DATA(text), symbols, CELLS)
    return text
