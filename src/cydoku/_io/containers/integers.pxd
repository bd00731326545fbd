from libc.stdint cimport uint8_t


cdef struct Integers:
    int size  # in bytes; 0 if they are no integers
    bint is_signed


cdef void narrow(const char* source, Integers kind, Py_ssize_t count, uint8_t* cells) noexcept nogil
