"""Batches of plain 81-character strings to and from cells, at C speed."""
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memchr

from cydoku._engines.cells cimport CELLS
from cydoku._formats.plain cimport new_text, plain_text, read_plain, write_plain

from cydoku._outcomes import Status


cdef enum:
    SIGNAL_MASK = 0xFFF  # look for Ctrl-C once in this many puzzles


cdef tuple STATUSES = tuple(Status)


def pack_strings(list puzzles):
    """The cells, and the indexes of the puzzles that are not plain and were left out."""
    cdef int64_t index, size = len(puzzles)
    cdef bytearray packed = PyByteArray_FromStringAndSize(NULL, CELLS * size)
    cdef uint8_t* cells = packed
    cdef const char* text
    cdef list others = []
    for index in range(size):
        text = plain_text(puzzles[index])
        if not (text and read_plain(text, cells + CELLS * index, b".")):
            others.append(index)
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
    return packed, others


def unpack_strings(list puzzles, bytearray values, bytearray status, int answered, blank):
    """A string like each plain puzzle that has a value. Without `puzzles`, a `str` for each."""
    cdef const uint8_t* cells = values
    cdef const uint8_t* statuses = status
    cdef const char* text
    cdef char symbols[CELLS]
    cdef char symbol = ord(blank) if blank else 0
    cdef int64_t index
    cdef list strings = [None] * len(status)
    for index in range(len(status)):
        puzzle = None if puzzles is None else puzzles[index]
        text = plain_text(puzzle)
        if answered >> statuses[index] & 1 and (text or puzzles is None):
            write_plain(cells + CELLS * index, symbols, symbol or blank_of(text))
            if isinstance(puzzle, bytes):
                strings[index] = PyBytes_FromStringAndSize(symbols, CELLS)
            else:
                strings[index] = new_text(symbols)
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
    return strings


cdef inline char blank_of(const char* text) noexcept nogil:
    return c"0" if text and not memchr(text, b".", CELLS) and memchr(text, b"0", CELLS) else c"."


def list_statuses(bytearray status):
    return [STATUSES[code] for code in status]


def pack_fixed(const uint8_t[::1] symbols, int symbol_size, uint8_t[::1] packed):
    """Like `pack_strings`, for the bytes of an S81 array (size 1) or a U81 array (size 4)."""
    cdef char narrow[CELLS]
    cdef const uint32_t* wide
    cdef const char* text
    cdef int64_t index
    cdef int cell
    cdef list others = []
    for index in range(min(len(packed), len(symbols) // symbol_size) // CELLS):
        text = <const char*>&symbols[CELLS * symbol_size * index]
        if symbol_size == 4:
            wide = <const uint32_t*>text
            for cell in range(CELLS):
                narrow[cell] = min(wide[cell], 127)
            text = narrow
        if not read_plain(text, &packed[CELLS * index], b"."):
            others.append(index)
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
    return others
