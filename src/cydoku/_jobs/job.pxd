cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint64_t

from cydoku._engines.batch cimport Queue
from cydoku._engines.watch cimport Watch


@cython.final
cdef class Grids:
    cdef Py_buffer view
    cdef object cells  # a flat buffer of 81 bytes a grid; not checked yet
    cdef readonly int64_t size
    cdef bytes forbidden  # for pencil marks, a 16-bit digit set for each cell; or None
    cdef readonly Grids answers  # the grids to be checked against these; or None
    cdef int64_t first  # the place of the first grid in the whole run

    cdef const uint8_t* grid(self, int64_t index) noexcept nogil


@cython.final
cdef class Results:
    cdef readonly bytearray values  # the same number of bytes for each puzzle; 0 if it has none
    cdef readonly bytearray status
    cdef readonly int answered  # bit s is set if a puzzle of status s has a value
    cdef readonly uint64_t guesses


cdef class Job:
    # Set by the subclass.
    cdef int width  # bytes in a value
    cdef int answered  # as in Results
    cdef int ticks  # the rough effort of one call of `answer`

    # Set by `run`.
    cdef Grids grids
    cdef Queue queue
    cdef const uint16_t* forbidden  # or NULL
    cdef uint8_t* values
    cdef uint8_t* status
    cdef int threads  # the most that may be used; 0 for one per core
    cdef double deadline
    cdef list helpers  # for each helper thread, a lock that it releases when done
    cdef uint64_t guesses
    cdef int64_t cancelled  # read and written atomically
    cdef bint out_of_memory

    cpdef Results run(self, Grids grids, threads=*, timeout=*)
    cdef void work(self, Watch* watch) noexcept nogil
    cdef bint accepts(self, int64_t index) noexcept nogil
    cdef uint8_t answer(self, int64_t index, uint8_t* value, Watch* watch) noexcept nogil
    cdef bint has_marks(self, int64_t index) noexcept nogil
    cdef void cancel(self) noexcept nogil
