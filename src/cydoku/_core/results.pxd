cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t


@cython.final
cdef class Results:
    cdef readonly object kind
    cdef readonly bytearray values  # `kind.width` bytes for each puzzle, or `kind.absent`
    cdef public list objects  # for each puzzle, any list of encoded steps or any new `Rules`
    cdef readonly bytearray status
    cdef const uint8_t* codes  # those of `status`
    cdef readonly int value_statuses  # Bit s is set if a puzzle of status s has a value.
    cdef readonly uint64_t guesses

    cdef inline bint has_value(self, int64_t index) noexcept nogil:
        return self.value_statuses >> self.codes[index] & 1
