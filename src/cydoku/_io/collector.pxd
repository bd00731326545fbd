cimport cython
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.puzzles cimport Puzzles
from cydoku._core.shape cimport MOST_CELLS
from cydoku._io.spans cimport Span


cdef enum Label:  # what the words before a grid say of it
    UNLABELLED
    PERHAPS_ANSWER  # "solved in 3 ms": an answer if it is full, and follows a puzzle that is not
    ANSWER  # "Solution:"


@cython.final
cdef class Collector:
    cdef readonly Puzzles puzzles
    cdef public int64_t line  # the next to be read
    cdef readonly int64_t given  # the number of puzzles that have been taken
    cdef readonly int64_t skipped, first_skipped
    cdef public object announced  # a count at the top, or None

    cdef readonly object request
    cdef readonly object form  # of the boards, once they are known not to be 9x9; or None
    cdef bint only_answers

    # For `--keep`.
    cdef readonly dict kept  # rows that are not just the puzzle's line, by entry; or None
    cdef public str delimiter
    cdef public bytes header

    cdef Label heading  # for the grids to come
    cdef readonly bint saw_answer
    cdef bint expects_answer  # the last grid was open, or an answer
    cdef bint lacks_answer  # the last puzzle has none yet
    cdef bint answers_lead  # each stands before its puzzle
    cdef uint8_t early_answer[MOST_CELLS]

    cpdef skip(self, int64_t line)
    cpdef int keep(self, bytes row) except -1
    cdef void set_answer(self, Span symbols) noexcept
    cdef int settle(self, Label label, Span answer) except -1
    cpdef add(self, text, int64_t line, answer=*, int shape=*, int label=*)
