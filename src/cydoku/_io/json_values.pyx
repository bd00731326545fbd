"""Values in JSON, and lists as Python and NumPy print them.

This module only finds where values start and end. The standard `json` module parses each value
that stands on one line. One that spans lines, or is no valid JSON, is opened, and its members
are taken in the same way. So each puzzle has its line, and damage stays local.
"""
import json

from libc.stdint cimport int64_t

from cydoku._io.spans cimport Span, between, end_of, find, holds, span_of

from cydoku._core.errors import UnreadableInput
from cydoku._io.characters import decode, plain
from cydoku._io.deep import DEEPEST_NESTING, LEVELS_PER_STACK, on_fresh_stack
from cydoku._io.records import Placed, PlacedRecord
from cydoku._io.source import LONGEST_RECORD


cdef Py_ssize_t LONGEST = LONGEST_RECORD, DEEPEST = DEEPEST_NESTING, PER_STACK = LEVELS_PER_STACK
cdef object decode_json = json.JSONDecoder(strict=False).raw_decode


cdef inline bint is_word(char byte) noexcept nogil:
    return c"a" <= byte | 32 <= c"z" or c"0" <= byte <= c"9" or byte == b"."


cdef bint scan_value(Scan* scan, const char* text, Py_ssize_t size) noexcept nogil:
    """Go on to the value's end, if the text reaches that far. No string goes past its line."""
    cdef Py_ssize_t index = scan.size
    cdef char byte
    cdef bint is_whole = False
    while index < size and not is_whole and scan.depth <= DEEPEST:
        byte = text[index]
        if scan.closer and byte != b"\n":
            if byte == b"\\" and index + 1 == size:
                break
            index += byte == b"\\" and text[index + 1] != b"\n"
            scan.closer = 0 if byte == scan.closer else scan.closer
        elif scan.depth == 0 and byte in b",: \t\r\n]})":
            is_whole = True
            break
        elif byte == b"\n":
            scan.closer = 0
            scan.line_ends += 1
        elif byte == b'"' or byte == b"'" and (
            not (index > 1 and is_word(text[index - 1]) and is_word(text[index - 2]))
        ):
            scan.closer, scan.string_start = byte, index
        elif byte == b"#" or byte == b"/" and text[index - (index > 0)] == b"/":
            scan.closer, scan.string_start = b"\n", index
        elif byte in b"[{(":
            scan.depth += 1
        elif byte in b"]})":
            scan.depth -= 1
            is_whole = scan.depth == 0
        index += 1
    scan.size = index
    return is_whole


cdef bint find_end(Scan* scan, Span text, int64_t line) except -1:
    cdef bint is_whole
    if text.size - scan.size > LONGEST and scan.depth:
        with nogil:
            is_whole = scan_value(scan, text.start, text.size)
    else:
        is_whole = scan_value(scan, text.start, text.size)
    if scan.depth > DEEPEST:
        raise UnreadableInput(f"line {line} is nested over {DEEPEST} brackets deep")
    return is_whole


cdef const char* next_value(const char* cursor, const char* end, int64_t* line) noexcept:
    """Past spaces, commas and whole comments."""
    while cursor < end:
        if cursor[0] in b"#/":
            if find(cursor, end, b"\n") == end:
                break
            cursor = find(cursor, end, b"\n")
        elif cursor[0] not in b", \t\r\n":
            break
        line[0] += cursor[0] == b"\n"
        cursor += 1
    return cursor


def _members_in(bytes text, int64_t line, bint is_record):
    return members_of(span_of(text, len(text)), line, is_record, 0)


cdef object members_of(Span text, int64_t line, bint is_record, int depth):
    """The values in a text, up to a bracket that it did not open. depth: on this thread's stack."""
    if depth == PER_STACK:
        return on_fresh_stack(_members_in, text.start[:text.size], line, is_record)
    cdef const char* end = end_of(text)
    cdef const char* cursor = next_value(text.start, end, &line)
    cdef Scan scan
    cdef bint has_colon = False
    members = PlacedRecord() if is_record else Placed()
    members.lines = {} if is_record else []
    key = None
    while cursor < end and cursor[0] not in b"]})#/":
        scan = Scan(0, 0, 0, 0, 0)
        find_end(&scan, between(cursor, end), line)
        if not scan.size:
            has_colon = True
        elif not is_record:
            members.append(parse(span_of(cursor, scan.size), line, depth))
            members.lines.append(line)
        elif has_colon:
            members[key] = parse(span_of(cursor, scan.size), line, depth)
            members.lines[key], has_colon = line, False
        else:
            key = str(parse(span_of(cursor, scan.size), line, depth))
        line += scan.line_ends
        cursor = next_value(cursor + max(scan.size, 1), end, &line)
    if is_record and has_colon:
        members[key], members.lines[key] = None, line
    return members


cdef bint is_too_deep(Span text) noexcept:
    cdef Scan scan = Scan(0, 0, 0, 0, 0)
    cdef Py_ssize_t index, openings = 0
    for index in range(text.size):
        openings += text.start[index] | 32 == c"{"  # or "["
    if openings > DEEPEST:
        scan_value(&scan, text.start, text.size)
    return scan.depth > DEEPEST


cdef object parse_strictly(Span text):
    """NotImplemented unless it is valid JSON, of a depth at which `json` is safe."""
    if is_too_deep(text):
        return NotImplemented
    try:
        string = text.start[:text.size].decode("utf-8")
        value, size = decode_json(string)
    except (ValueError, RecursionError):
        return NotImplemented
    return value if <Py_ssize_t>size == len(string) else NotImplemented


cdef object parse(Span text, int64_t line, int depth):
    cdef Py_ssize_t index
    if text.size <= LONGEST and (not holds(text, b"\n") or is_flat(text)):
        if (value := parse_strictly(text)) is not NotImplemented:
            return value
    for index in range(text.size):
        if text.start[index] in b"\"'":
            break
        if text.start[index] in b"[{(":
            members = members_of(
                between(text.start + index + 1, end_of(text)), line, text.start[index] == b"{",
                depth + 1,
            )
            is_call = index and text.start[index] == b"(" and members  # as in "array([...], ...)"
            return members[0] if is_call else members
    return parse_word(plain(decode(text.start[:text.size])).strip())


cdef inline bint is_flat(Span text) noexcept:
    """Is it a list of numbers, whose lines do not matter?"""
    return not (holds(span_of(text.start + 1, text.size - 1), b"[") or holds(text, b'"'))


cdef object parse_word(str word):
    """What JSON has no spelling for: Python's strings and None, NumPy's "5.", a string cut off."""
    if word.startswith(("'", '"', "b'")):
        return word.removeprefix("b").strip(word[word[0] == "b"] + ",").replace("\\n", "\n")
    if len(word) == 2 and word[0].isdigit() and word[1] == "." or word == "-1":
        return int(float(word))
    return None if word in ("None", "null", "nan") else word
