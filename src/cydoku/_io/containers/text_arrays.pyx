"""NumPy's S81 and U81 arrays, without a Python object for each puzzle."""
from time import monotonic

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t, uint32_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport ONE_LINE, Origin, Puzzles
from cydoku._core.results cimport Results
from cydoku._io.plain cimport write_plain
from cydoku._io.spans cimport span_of
from cydoku._io.symbols cimport add_sound
from cydoku._io.values cimport SIGNAL_MASK, add_other


def read_texts(array, double deadline):
    """The array is contiguous and aligned."""
    cdef const uint8_t[::1] memory = array.view("uint8")
    cdef int64_t index, size = array.itemsize
    cdef Puzzles puzzles = Puzzles()
    cdef char narrow[CELLS]
    cdef const char* text
    cdef int cell
    puzzles.reserve(len(array))
    for index in range(len(array)):
        text = <const char*>&memory[size * index]
        if size > CELLS:
            for cell in range(CELLS):
                narrow[cell] = min((<const uint32_t*>text)[cell], 127)
            text = narrow
        if not add_sound(puzzles, span_of(text, CELLS), Origin(1, ONE_LINE, False, b".", 0)):
            add_other(puzzles, array[index] if monotonic() < deadline else None, 1)
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
    return puzzles


def write_texts(array, Puzzles puzzles not None, Results results not None):
    """Into an array of empty strings."""
    cdef uint8_t[::1] memory = array.view("uint8")
    cdef int64_t index, size = array.itemsize
    cdef char blank = ord(results.kind.blank or "\0")
    cdef const uint8_t* cells = results.values
    cdef char narrow[CELLS]
    cdef char* text
    cdef int cell
    for index in range(len(array)):
        if results.has_value(index):
            text = <char*>narrow if size > CELLS else <char*>&memory[size * index]
            write_plain(cells + CELLS * index, text, blank or puzzles.origin(index).blank)
            for cell in range(CELLS if size > CELLS else 0):
                (<uint32_t*>&memory[size * index])[cell] = narrow[cell]
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
