cimport cython
from libc.stdint cimport int64_t, uint8_t


cdef struct Origin:  # where a puzzle stood, and how it looked; see `Entry`
    int64_t line
    uint8_t shape
    uint8_t apart
    char blank


@cython.final
cdef class Chunk:
    cdef readonly str name  # of the file
    cdef readonly int64_t size
    cdef readonly bytearray cells
    cdef readonly bytearray answers  # or None
    cdef readonly bytearray forbidden  # None until a pencil-mark grid comes
    cdef readonly dict problems  # by index, for the malformed puzzles
    cdef int64_t capacity
    cdef Origin* origins
