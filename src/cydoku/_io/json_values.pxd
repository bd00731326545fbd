from libc.stdint cimport int64_t

from cydoku._io.spans cimport Span


cdef struct Scan:  # how far the search for a value's end has come
    Py_ssize_t size
    int depth
    char closer  # of the string or comment that it is in, or 0
    Py_ssize_t string_start
    int64_t line_ends


cdef bint find_end(Scan* scan, Span text, int64_t line) except -1
cdef const char* next_value(const char* cursor, const char* end, int64_t* line) noexcept
cdef object members_of(Span text, int64_t line, bint is_record, int depth)
cdef object parse_strictly(Span text)
cdef object parse(Span text, int64_t line, int depth)
