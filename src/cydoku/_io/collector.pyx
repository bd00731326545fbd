"""Where every layout's reader puts what it finds. It pairs labelled answers with their puzzles."""
cimport cython
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memchr, memcpy, memset

from cydoku._core.puzzles cimport DAMAGED, ONE_LINE, Puzzles
from cydoku._io.spans cimport Span, span_of
from cydoku._io.symbols cimport add_text, read_cells

from cydoku._io.form import NINE
from cydoku._io.request import Request

LABELS = {"none": UNLABELLED, "perhaps": PERHAPS_ANSWER, "answer": ANSWER}


@cython.final
cdef class Collector:
    def __init__(self, request=Request(form=NINE)):
        self.request, self.only_answers = request, request.only_answers
        self.kept, self.delimiter = {} if request.keeps_rows else None, ","
        self.puzzles = Puzzles()
        self.puzzles.answers = Puzzles() if request.with_answers else None
        self.line = 1

    def use_form(self, form):
        """Before anything is collected."""
        self.form, self.puzzles = form, Puzzles("", form.geometry)
        self.puzzles.answers = Puzzles("", form.geometry) if self.request.with_answers else None

    def take(self, bint is_last=True):
        """The puzzles so far; but not one whose answer may be on a line to come."""
        cdef Puzzles taken = self.puzzles
        waits = not is_last and self.lacks_answer and taken.answers is not None and taken.size
        self.puzzles = taken.take([taken.size - 1] if waits else [])
        if waits:
            taken.drop_last()
        if not is_last:
            self.puzzles.reserve(taken.size + taken.size // 8 + 1)
        self.given += taken.size
        cdef int64_t index
        for index in range(taken.size if self.only_answers else 0):
            if taken.answers.grid(index)[0] != DAMAGED:
                memcpy(taken.grid(index), taken.answers.grid(index), taken.area)
        return taken

    cpdef skip(self, int64_t line):
        """Count a line that holds no puzzle, although it stands among puzzles."""
        self.first_skipped = self.first_skipped or line
        self.skipped += 1

    cpdef int keep(self, bytes row) except -1:
        self.kept[self.given + self.puzzles.size - 1] = row
        return 0

    cdef void set_answer(self, Span symbols) noexcept:
        if self.puzzles.answers is not None:
            read_cells(symbols, self.puzzles.answers.grid(self.puzzles.size - 1))

    cpdef add(self, text, int64_t line, answer=None, int shape=ONE_LINE, int label=UNLABELLED):
        cdef bytes symbols = b"" if answer is None else answer.encode("ascii", "ignore")
        add_text(self.puzzles, text, line, shape)
        self.settle(<Label>label, span_of(symbols, len(symbols)))

    def add_sized(
        self, grid, int64_t line, answer=None, int shape=ONE_LINE, int label=UNLABELLED,
        bint apart=False,
    ):
        """The grid and its answer are as `Puzzles.add_sized` takes them."""
        cdef Puzzles puzzles = self.puzzles
        cdef int64_t index = puzzles.size
        puzzles.add_sized(grid, line, shape, apart)
        self.settle(<Label>label, span_of(NULL, 0))
        if isinstance(answer, tuple) and puzzles.answers is not None and puzzles.size > index:
            memcpy(puzzles.answers.grid(index), <char*><bytes?>answer[0], puzzles.area)
            self.lacks_answer = False

    cdef int settle(self, Label label, Span answer) except -1:
        """Decide whether the grid just added is a puzzle, with this answer if any, or an answer."""
        cdef Puzzles puzzles = self.puzzles
        cdef int64_t last = puzzles.size - 1
        cdef const uint8_t* grid = puzzles.grid(last)
        cdef bint is_full = grid[0] != DAMAGED and not memchr(grid, 0, puzzles.area)
        label = max(label, self.heading)
        if self.only_answers and label and not (self.lacks_answer and self.expects_answer):
            self.heading, self.lacks_answer = UNLABELLED, False  # It has no puzzle, and needs none.
            return 0
        if label == ANSWER or label == PERHAPS_ANSWER and is_full and self.expects_answer:
            self.answers_lead |= not last and not self.given
            if self.answers_lead:
                memcpy(self.early_answer, grid, puzzles.area)
            elif self.lacks_answer and puzzles.answers is not None:
                memcpy(puzzles.answers.grid(last - 1), grid, puzzles.area)
            if not is_full or not (self.lacks_answer or self.answers_lead):
                self.skip(puzzles.origin(last).line)
            self.heading = min(self.heading, PERHAPS_ANSWER)
            self.saw_answer = self.expects_answer = True
            self.lacks_answer = False
            return puzzles.drop_last()
        if answer.size:
            self.set_answer(answer)
        elif self.answers_lead and puzzles.answers is not None:
            memcpy(puzzles.answers.grid(last), self.early_answer, puzzles.area)
            memset(self.early_answer, DAMAGED, puzzles.area)
        self.heading = UNLABELLED
        self.expects_answer = not is_full
        self.lacks_answer = not answer.size and not self.answers_lead
        return 0
