"""This module finds where a JSON value ends, without parsing it."""
from libc.stdint cimport uint8_t


def end_of_value(bytearray data not None, Py_ssize_t start):
    """Return the end and the depth of a value of JSON, Python or JavaScript; -1 if it is cut off.

    The library's parsers recurse, so they must not see what is too deep for a small stack.
    """
    cdef const uint8_t* text = data
    cdef Py_ssize_t at = max(start, 0), size = len(data)
    cdef int depth = 0, deepest = 0
    cdef uint8_t quote = 0, byte
    while at < size:
        byte = text[at]
        at += 1
        if quote:
            if byte == b"\\":
                at += 1
            quote = 0 if byte == quote or byte == b"\n" and quote == b"'" else quote
            if not quote and not depth:
                return at, deepest
        elif byte == b'"' or byte == b"'":
            quote = byte
        elif byte == b"#" or byte == b"/" and at < size and text[at] == b"/":
            while at < size and text[at] != b"\n":
                at += 1
        elif byte in b"[{(":
            depth += 1
            deepest = max(depth, deepest)
        elif byte in b"]})" and depth:
            depth -= 1
            if not depth:
                return at, deepest
        elif not depth and byte in b",:]}) \t\r\n":
            return at - 1, deepest
    return -1, deepest
