from libc.stdint cimport int64_t

from cydoku._core.puzzles cimport Puzzles


cdef bint has_notes(board) except -1
cdef int add_notes(Puzzles puzzles, board, int64_t line) except -1
