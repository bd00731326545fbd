# Stretches of UTF-8 text, without a Python object each.
from libc.string cimport memchr, memcmp, strlen


cdef struct Span:
    const char* start
    Py_ssize_t size


cdef inline Span span_of(const char* start, Py_ssize_t size) noexcept nogil:
    """Cython's own `Span(start, size)` would copy an array, and not point to it."""
    return Span(start, size)


cdef inline Span between(const char* start, const char* end) noexcept nogil:
    return span_of(start, end - start)


cdef inline const char* end_of(Span span) noexcept nogil:
    return span.start + span.size


cdef inline const char* find(const char* start, const char* end, char wanted) noexcept nogil:
    """Where it is, or else the end."""
    cdef const char* found = <const char*>memchr(start, wanted, end - start)
    return found if found else end


cdef inline Span line_until(const char* start, const char* end) noexcept nogil:
    """Without the CR of a CR LF."""
    return between(start, end - (end > start and (end - 1)[0] == b"\r"))


cdef inline bint holds(Span span, char wanted) noexcept nogil:
    return memchr(span.start, wanted, span.size) != NULL


cdef inline bint starts_with(Span span, const char* prefix) noexcept nogil:
    return <size_t>span.size >= strlen(prefix) and memcmp(span.start, prefix, strlen(prefix)) == 0


cdef inline bint is_digit(char byte) noexcept nogil:
    return c"0" <= byte <= c"9"


cdef inline bint is_padding(char byte) noexcept nogil:
    """What may stand round a field's content: `="..."` and `'...` keep it text in a sheet."""
    return byte in b" \t\r\"'=`[](){}"


cdef inline Span unpadded(Span span) noexcept nogil:
    while span.size and is_padding(span.start[0]):
        span.start += 1
        span.size -= 1
    while span.size and is_padding(span.start[span.size - 1]):
        span.size -= 1
    return span


cdef inline str as_text(Span span):
    return span.start[:span.size].decode("utf-8", "replace")
