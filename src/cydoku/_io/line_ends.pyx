"""Old Macintosh line ends."""
from cpython.bytes cimport PyBytes_FromStringAndSize

from cydoku._io.spans cimport find


def unify_line_ends(bytes text not None):
    """Turn each CR that no LF follows into LF. CR LF is left alone, which saves a copy."""
    cdef const char* start = text
    cdef const char* end = start + len(text)
    cdef const char* cursor = find(start, end, b"\r")
    cdef bytes unified = text
    while cursor < end:
        if cursor + 1 == end or cursor[1] != b"\n":
            if unified is text:
                if len(text) == 1:  # One-byte objects are shared.
                    return b"\n"
                unified = PyBytes_FromStringAndSize(start, len(text))
            (<char*>unified)[cursor - start] = b"\n"
        cursor = find(cursor + 1, end, b"\r")
    return unified
