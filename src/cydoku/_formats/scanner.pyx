"""Takes runs of one-line records into a chunk, without a Python object each.

The scanner knows no rules of its own. It takes a line only where the parser would plainly
read the same puzzle, and stops at the first line that leaves any doubt.
"""
cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memchr, memcmp

from cydoku._engines.cells cimport CELLS
from cydoku._formats.chunk cimport Chunk, Origin
from cydoku._formats.plain cimport read_plain


cdef enum:
    ORDINARY, SEPARATOR, DOUBTFUL  # kinds of byte
    LONGEST_OTHER_TOKEN = 69  # from 70 on, the parser may see a damaged puzzle in it


cdef uint8_t KINDS[256]


cdef int fill_kinds() except -1:
    from cydoku._formats.symbols import SEPARATORS
    for code in range(256):
        if chr(code) in SEPARATORS:
            KINDS[code] = SEPARATOR
        elif not 32 < code < 127 or chr(code) == "+":  # "+" may be part of a rounded number
            KINDS[code] = DOUBTFUL
    return 0


fill_kinds()


cdef struct Layout:
    char blank
    char delimiter  # 0 for a line under no header
    int width
    int column
    int answer_column
    const char* lead  # for JSON Lines, the key that must stand right before the puzzle
    int lead_size


@cython.final
cdef class Pattern:
    """What the last record looked like."""

    cdef Layout layout
    cdef bytes lead

    def __init__(self, blank, delimiter="\0", width=0, column=0, answer_column=-1, lead=b""):
        self.lead = lead
        self.layout = Layout(
            ord("." if blank == "0" else blank), ord(delimiter), width, column, answer_column,
            self.lead, len(lead),
        )


cdef inline const char* find(const char* start, const char* end, char wanted) noexcept nogil:
    cdef const char* found = <const char*>memchr(start, wanted, end - start)
    return found if found else end


cdef inline const char* end_of_field(const char* start, const char* end, char by) noexcept nogil:
    """The delimiter after a field, or the end of the line; NULL if its quotes are odd."""
    cdef const char* cursor = start
    if start == end or start[0] != b'"':
        while by != b" " and cursor < end and cursor[0] == b" ":
            cursor += 1
        if cursor < end and cursor[0] == b'"':
            return NULL
        cursor = find(start, end, by)
        if by == b" " and cursor == start:
            return NULL
        return cursor
    while cursor < end and cursor[0] == b'"' and by != b" ":  # A doubled quote goes round again.
        cursor = find(cursor + 1, end, b'"')
        if cursor == end:
            return NULL
        cursor += 1
    if cursor < end and cursor[0] != by:
        return NULL
    return cursor


cdef inline const char* cells_in_field(const char* start, const char* end) noexcept nogil:
    while start < end and (start[0] == b" " or start[0] == b'"'):
        start += 1
    while start < end and ((end - 1)[0] == b" " or (end - 1)[0] == b'"'):
        end -= 1
    return start if end - start == CELLS else NULL


cdef inline bint is_printable(const char* start, const char* end) noexcept nogil:
    cdef uint8_t faults = 0
    cdef int64_t index
    for index in range(end - start):
        faults |= <uint8_t>(start[index] - 32) > 126 - 32
    return not faults


cdef inline bint locate_in_table(
    const char* start, const char* end, const Layout* layout, const char** found
) noexcept nogil:
    cdef const char* stop
    cdef int column
    if layout.delimiter == b" " and not is_printable(start, end):  # other kinds of space
        return False
    for column in range(layout.width):
        stop = end_of_field(start, end, layout.delimiter)
        if not stop or (stop == end) != (column == layout.width - 1):
            return False
        if column == layout.column:
            found[0] = cells_in_field(start, stop)
        elif column == layout.answer_column:
            found[1] = cells_in_field(start, stop)
        start = stop + 1
    return True


cdef inline const char* next_long_token(const char* start, const char* end) noexcept nogil:
    """The start of the next token that is not short, provided that 81 bytes on a token ends."""
    cdef const char* token = start
    while end - token >= CELLS:
        if KINDS[<uint8_t>start[0]] == DOUBTFUL:
            return NULL
        if KINDS[<uint8_t>start[0]] == SEPARATOR:
            token = start + 1
        elif start == token and (token + CELLS == end or KINDS[<uint8_t>token[CELLS]] == SEPARATOR):
            if is_one_token(token):
                return token
        elif start - token >= LONGEST_OTHER_TOKEN:
            return NULL
        start += 1
    return NULL


cdef inline bint is_one_token(const char* text) noexcept nogil:
    """True only if no separator is among 81 bytes; it covers digits and all ASCII blanks."""
    cdef uint8_t byte, faults = 0
    cdef int index
    for index in range(CELLS):
        byte = text[index]
        faults |= not (
            (<uint8_t>(byte - c"0") <= 9) | (byte == c".") | (byte == c"-") | (byte == c"_")
            | (byte == c"*") | (byte == c"?") | (byte | 32 == c"x")
        )
    return not faults


cdef inline bint is_flat_object(
    const char* start, const char* end, const char* puzzle, const Layout* layout
) noexcept nogil:
    return (
        start[0] == b"{"
        and (end - 1)[0] == b"}"
        and find(start + 1, end, b"{") == end
        and find(start, end, b"[") == end
        and puzzle - start > layout.lead_size
        and memcmp(puzzle - layout.lead_size, layout.lead, layout.lead_size) == 0
        and puzzle[CELLS] == b'"'
    )


cdef inline bint gather_spread(const char* start, const char* end, char* symbols) noexcept nogil:
    """81 one-cell fields, with nothing else on the line."""
    cdef int cell
    if end - start != 2 * CELLS - 1 or start[1] not in b",; ":
        return False
    for cell in range(CELLS):
        symbols[cell] = start[2 * cell]
        if cell and start[2 * cell - 1] != start[1]:
            return False
    return True


cdef inline char scan_line(
    const char* start, const char* end, const Layout* layout, uint8_t* cells, uint8_t* answer
) noexcept nogil:
    """Read a record. Returns the blank to answer with, or 0 to leave the line to the parser."""
    cdef const char* found[2]
    cdef char spread[CELLS]
    cdef bint loose = not layout.delimiter
    found[0] = found[1] = NULL
    if end - start < CELLS or start[0] == b"#" or start[0] == b"/":
        return 0
    if KINDS[<uint8_t>start[0]] != ORDINARY and not may_start_record(start, end, layout):
        return 0
    if not loose:
        if not locate_in_table(start, end, layout, found):
            return 0
    elif not layout.lead_size and gather_spread(start, end, spread):
        found[0] = spread
    else:
        found[0] = next_long_token(start, end)
        if found[0] and layout.lead_size:
            if answer or not is_flat_object(start, end, found[0], layout):
                return 0
        elif found[0] and find(start, found[0], b"[") != found[0]:
            return 0
        if found[0] and answer:
            found[1] = next_long_token(found[0] + CELLS, end)
    if not found[0] or not read_plain(found[0], cells, layout.blank):
        return 0
    if answer and not (found[1] and read_plain(found[1], answer, b".")):
        return 0
    if layout.blank != b"." and not memchr(found[0], b"1", CELLS):  # perhaps a ruled line
        return 0
    if memchr(found[0], b".", CELLS):
        return b"."
    if memchr(found[0], b"0", CELLS):
        return b"0"
    # A full grid after other fields may be the solution of a puzzle that is missing.
    return 0 if loose and end - start > CELLS and not memchr(cells, 0, CELLS) else c"."


cdef inline bint may_start_record(
    const char* start, const char* end, const Layout* layout
) noexcept nogil:
    """False if, after its indent, the line could be a comment, or hold more than one puzzle."""
    while start < end - 1 and (start[0] == b" " or start[0] == b"\t"):
        start += 1
    if start[0] == b"{":
        return layout.lead_size != 0
    if start[0] == b"<":
        return end - start <= CELLS + LONGEST_OTHER_TOKEN
    return start[0] != b"#" and start[0] != b"/" and KINDS[<uint8_t>start[0]] != DOUBTFUL


def scan(
    Chunk chunk not None, bytes lines not None, int64_t position, int64_t line,
    Pattern pattern not None,
):
    """Take records from a position on. Returns the position and number of the next line."""
    cdef const char* text = lines
    cdef const char* limit = text + len(lines)
    cdef const char* start = text + position
    cdef const char* end
    cdef uint8_t* cells = chunk.cells
    cdef uint8_t* answers = NULL if chunk.answers is None else <uint8_t*>chunk.answers
    cdef char blank
    with nogil:
        while start < limit and chunk.size < chunk.capacity:
            end = find(start, limit, b"\n")
            blank = scan_line(
                start, end - (end > start and (end - 1)[0] == b"\r"), &pattern.layout,
                cells + CELLS * chunk.size, answers + CELLS * chunk.size if answers else NULL,
            )
            if not blank:
                break
            chunk.origins[chunk.size] = Origin(line, 0, False, blank)
            chunk.size += 1
            line += 1
            start = end + 1
    return start - text, line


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
