"""Puzzles as they were read, in flat buffers."""
cimport cython
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from libc.stdint cimport int64_t
from libc.stdlib cimport free, malloc

from cydoku._engines.cells cimport CELLS


@cython.final
cdef class Chunk:
    """Some consecutive puzzles of one file."""

    def __cinit__(self, str name, int64_t capacity, bint with_answers=False):
        self.name = name
        self.capacity = capacity
        self.cells = PyByteArray_FromStringAndSize(NULL, CELLS * capacity)
        if with_answers:
            self.answers = PyByteArray_FromStringAndSize(NULL, CELLS * capacity)
        self.problems = {}
        self.origins = <Origin*>malloc(sizeof(Origin) * max(capacity, 1))
        if not self.origins:
            raise MemoryError

    def __dealloc__(self):
        free(self.origins)

    @staticmethod
    def numbered(str name, cells, int64_t line):
        """Grids that were made, not read, with their numbers from `line` on for lines."""
        cdef Chunk chunk = Chunk(name, len(cells) // CELLS)
        cdef int64_t index
        chunk.cells[:] = cells
        chunk.size = chunk.capacity
        for index in range(chunk.size):
            chunk.origins[index] = Origin(line + index, 0, False, b".")
        return chunk

    def repeat(self, int64_t index, int64_t count, bint is_first):
        """One puzzle many times, for a list of its solutions, which an empty line sets off."""
        cdef Chunk chunk = Chunk.numbered(
            self.name, self.cells[CELLS * index:CELLS * (index + 1)] * count, self.origin(index)[0]
        )
        cdef int64_t copy
        if marks := self.marks(index):
            chunk.forbidden = bytearray(marks * count)
        for copy in range(count):
            chunk.origins[copy] = self.origins[index]
            chunk.origins[copy].apart = self.origins[index].shape or (is_first and copy == 0)
        return chunk

    @property
    def is_full(self):
        return self.size == self.capacity

    def origin(self, int64_t index):
        """A puzzle's line, shape and blank."""
        if not 0 <= index < self.size:
            raise IndexError(index)
        return self.origins[index].line, self.origins[index].shape, chr(self.origins[index].blank)

    def marks(self, int64_t index):
        """A puzzle's part of `forbidden`, or None if it has no pencil marks."""
        marks = self.forbidden and self.forbidden[2 * CELLS * index:2 * CELLS * (index + 1)]
        return bytes(marks) if marks and any(marks) else None

    def append(self, entry):
        cdef int64_t start = CELLS * self.size
        if self.size == self.capacity:
            raise IndexError("the chunk is full")
        self.cells[start:start + CELLS] = entry.cells
        if self.answers is not None:
            self.answers[start:start + CELLS] = entry.answer
        if entry.forbidden:
            if self.forbidden is None:
                self.forbidden = bytearray(2 * CELLS * self.capacity)
            self.forbidden[2 * start:2 * (start + CELLS)] = entry.forbidden
        if entry.problem:
            self.problems[self.size] = entry.problem
        self.origins[self.size] = Origin(entry.line, entry.shape, entry.apart, ord(entry.blank))
        self.size += 1
