"""The one type that carries puzzles, from any source to any job."""
from _thread import get_ident

cimport cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from cpython.list cimport PyList_GET_ITEM
from cpython.object cimport PyObject
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcpy, memset

from cydoku._core.marks cimport fill_settled_cells
from cydoku._core.shape cimport (
    MOST_UNITS, Shape, fits_shape, has_cell_out_of_range, lay_out, note_used, used_around,
)

cdef object STANDARD
from cydoku._core.geometry import STANDARD


cdef extern from "Python.h":
    Py_ssize_t reference_count "Py_REFCNT"(PyObject* value)


include "buffer_pool.pxi"


cdef void* resized(void* memory, size_t size) except NULL:
    memory = realloc(memory, size or 1)
    if not memory:
        raise MemoryError
    return memory


def view(
    cells, forbidden=None, Puzzles answers=None, int64_t first=0, geometry=STANDARD, rules=None
):
    """Return the grids in a flat buffer as `Puzzles`, without copying them."""
    cdef Puzzles puzzles = Puzzles("", geometry)
    puzzles.is_view = True
    PyObject_GetBuffer(cells, &puzzles.buffer, PyBUF_SIMPLE)
    puzzles.cells = <uint8_t*>puzzles.buffer.buf
    puzzles.size = puzzles.buffer.len // puzzles.area
    puzzles.answers, puzzles.first, puzzles.rules = answers, first, rules
    if forbidden is not None:
        puzzles.lender = view(forbidden, geometry=geometry)
        puzzles.forbidden = <uint16_t*>puzzles.lender.cells
    return puzzles


def is_valid_board(bytes cells not None, geometry):
    """Say whether the cells are a board of this geometry, without a clash."""
    cdef Shape shape
    lay_out(&shape, geometry.box_rows, geometry.box_columns)
    return len(cells) == shape.area and fits_shape(&shape, cells)


def plain_candidates(bytes cells not None, geometry):
    """Return each cell's set of the digits that no peer has. A filled cell has its own."""
    cdef Shape shape
    cdef uint32_t used[MOST_UNITS]
    cdef const uint8_t* digits = cells
    cdef int cell
    lay_out(&shape, geometry.box_rows, geometry.box_columns)
    if len(cells) != shape.area or has_cell_out_of_range(digits, shape.side):
        raise ValueError("the cells are no board of this size")
    note_used(&shape, used, digits)
    cdef int all_digits = (1 << shape.side) - 1
    return [
        1 << digits[cell] >> 1 if digits[cell] else all_digits & ~used_around(&shape, used, cell)
        for cell in range(shape.area)
    ]


@cython.final
@cython.no_gc  # or the collector may clear a memoryview that `buffer` still uses
cdef class Puzzles:
    """Grids in flat memory, with their pencil marks and where each came from.

    To add one, fill `next_cells` and perhaps `next_forbidden`, and `commit`.
    """

    def __cinit__(self, str name="", geometry=STANDARD):
        self.name = name
        self.geometry = geometry
        self.side, self.area = geometry.side, geometry.area
        self.problems, self.credits = {}, {}
        self.first_line = 1

    def __dealloc__(self):
        PyBuffer_Release(&self.buffer)
        if not self.is_view:
            free(self.forbidden)

    def __reduce__(self):
        """Pickle only what a job on another machine needs."""
        forbidden = (<char*>self.forbidden)[:2 * self.area * self.size] if self.forbidden else None
        return view, (bytes(self), forbidden, self.answers, self.first, self.geometry, self.rules)

    def __bytes__(self):
        return (<char*>self.cells)[:self.area * self.size] if self.size else b""

    def copy_to(self, uint8_t[::1] target not None):
        """Copy all the cells to a buffer of their size."""
        if len(target) != self.area * self.size:
            raise ValueError("the buffer does not match the puzzles")
        with nogil:
            memcpy(&target[0], self.cells, self.area * self.size)

    cdef int reserve(self, int64_t room) except -1:
        """Make room for so many puzzles in all."""
        if self.is_view or self.is_lent:
            raise BufferError("puzzles that are shared cannot grow")
        cdef bytearray storage = new_buffer((sizeof(Origin) + self.area) * room, self.pool)
        cdef uint8_t* start = storage
        if self.size:
            memcpy(start, self.origins, sizeof(Origin) * self.size)
            memcpy(start + sizeof(Origin) * room, self.cells, self.area * self.size)
        self.storage, self.origins = storage, <Origin*>start
        self.cells = start + sizeof(Origin) * room
        if self.forbidden:
            self.forbidden = <uint16_t*>resized(self.forbidden, 2 * self.area * room)
        self.room = room
        return 0

    cdef uint8_t* next_cells(self) except NULL:
        """Return the memory for the cells of the next puzzle."""
        if self.size >= self.room:
            self.reserve(2 * self.size + 1)
        if self.forbidden:
            memset(self.forbidden + self.area * self.size, 0, 2 * self.area)
        return self.grid(self.size)

    cdef uint16_t* next_forbidden(self) except NULL:
        """Return the memory for its pencil marks. Call `next_cells` first."""
        if not self.forbidden:
            self.forbidden = <uint16_t*>resized(NULL, 2 * self.area * self.room)
            memset(self.forbidden, 0, 2 * self.area * (self.size + 1))
        return self.forbidden + self.area * self.size

    cdef int commit(self, Origin origin) except -1:
        """Count the puzzle whose cells have been filled."""
        self.origins[self.size] = origin
        self.size += 1
        if self.rules is not None:
            self.rules.append(None)
        return 0

    def add(self, grid):
        """Append a `ParsedGrid` that is of this size, or damaged."""
        cdef bytes cells = grid.cells, forbidden = grid.forbidden
        if grid.credits:
            self.credits[self.size] = grid.credits
        if grid.problem:
            memset(self.next_cells(), DAMAGED, self.area)
            self.problems[self.size] = grid.problem
        elif len(cells) != self.area or len(forbidden) not in (0, 2 * self.area):
            raise ValueError("the grid is of another size")
        else:
            memcpy(self.next_cells(), <char*>cells, self.area)
            if forbidden:
                memcpy(self.next_forbidden(), <char*>forbidden, 2 * self.area)
        self.commit(
            Origin(grid.line, grid.arrangement, grid.is_apart, ord(grid.blank), grid.alphabet)
        )
        if grid.rules:
            self.rules = self.rules or [None] * self.size
            self.rules[self.size - 1] = grid.rules

    def rules_of(self, int64_t index):
        """Return a puzzle's `Rules`, or None if it is plain."""
        self.problem(index)
        return self.rules[index] if self.rules else None

    @property
    def has_marks(self):
        """Say whether any puzzle may have pencil marks."""
        return self.forbidden != NULL

    def plain_only(self):
        """Return a copy in which the puzzles with rules are damaged, so that jobs skip them."""
        cdef Puzzles plain = self.take(range(self.size))
        cdef int64_t index
        for index in range(self.size):
            if self.rules[index]:
                plain.grid(index)[0] = DAMAGED
        plain.first, plain.rules = self.first, None
        return plain

    def part(self, int64_t start, int64_t stop):
        """Return a view of a range of the puzzles."""
        cdef Puzzles part = Puzzles(self.name, self.geometry)
        if not 0 <= start <= min(stop, self.size):
            raise IndexError(start)
        self.is_lent = part.is_view = True
        part.lender, part.pool = self, self.pool
        part.size = min(stop, self.size) - start
        part.first, part.offset = self.first + start, self.offset + start
        part.cells = self.grid(start) if self.cells else NULL
        part.forbidden = self.forbidden + self.area * start if self.forbidden else NULL
        part.origins = self.origins + start if self.origins else NULL
        part.problems, part.credits = self.problems, self.credits
        part.first_line = self.first_line + start
        part.rows = None if self.rows is None else self.rows.part(start, stop)
        part.answers = None if self.answers is None else self.answers.part(start, stop)
        part.rules = self.rules and self.rules[start:stop] or None
        return part

    def take(self, indexes):
        """Return a copy of the puzzles at these indexes."""
        cdef Puzzles taken = Puzzles(self.name, self.geometry)
        cdef int64_t index
        for index in indexes:
            if problem := self.problem(index):
                taken.problems[taken.size] = problem
            if self.credits:
                taken.credits[taken.size] = self.credits_of(index)
            memcpy(taken.next_cells(), self.grid(index), self.area)
            if self.marks(index):
                memcpy(taken.next_forbidden(), self.marks(index), 2 * self.area)
            taken.commit(self.origin(index))
        taken.rows = None if self.rows is None else self.rows.take(indexes)
        taken.answers = None if self.answers is None else self.answers.take(indexes)
        taken.rules = self.rules and [self.rules[index] for index in indexes] or None
        return taken

    def renumber(self, int64_t first_line):
        """Number the puzzles from a line on, for a source that has no lines of its own."""
        cdef int64_t index
        self.first_line = first_line
        if self.origins:
            for index in range(self.size):
                self.origins[index].line = first_line + index

    def lines(self):
        """Return the line on which each puzzle stood."""
        return [self.origin(index).line for index in range(self.size)]

    def problem(self, int64_t index):
        """Say why a puzzle is malformed, or return None."""
        if not 0 <= index < self.size:
            raise IndexError(index)
        return self.problems.get(self.offset + index)

    def credits_of(self, int64_t index):
        """Return whichever of "title" and "author" a puzzle's record has, if they were kept."""
        return self.credits.get(self.offset + index) or {}

    def damaged(self):
        """Return the indexes of the puzzles that have a problem, in order."""
        indexes = [key - self.offset for key in self.problems]
        return [index for index in indexes if 0 <= index < self.size]

    def board(self, int64_t index):
        """Return a well-formed puzzle's filled cells, and each cell's pencil marks or None."""
        cdef bytearray cells = bytearray(bytes(self.part(index, index + 1)))
        cdef const uint16_t* forbidden = self.marks(index)
        if not forbidden:
            return bytes(cells), None
        cdef Shape shape
        lay_out(&shape, self.geometry.box_rows, self.geometry.box_columns)
        fill_settled_cells(&shape, cells, forbidden)
        return bytes(cells), [(1 << self.side) - 1 & ~forbidden[cell] for cell in range(self.area)]

    def are_malformed(self):
        """Say whether every puzzle has a cell that is out of range."""
        cdef int64_t index
        for index in range(self.size):
            if not self.is_malformed(index):
                return False
        return True

    def style_of(self, int64_t index):
        """Return a puzzle's arrangement, whether it stood apart, its blank and its alphabet."""
        cdef Origin origin = self.origin(index)
        return origin.arrangement, origin.apart, chr(origin.blank), origin.alphabet

    def place(self, int64_t index):
        """Return where a puzzle stood, as FILE:LINE."""
        self.problem(index)
        return f"{self.name}:{self.origin(index).line}"
