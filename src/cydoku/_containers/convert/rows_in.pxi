# Finds the symbols of a board that is written in rows, all in the same frame.
#
#     +-------+-------+      Within a box, the symbols touch or a space or a comma parts them.
#     | 1 . . | 4 . 6 |      Spaces and bars may stand round the boxes, and a separator line or an
#     | . 5 . | . 2 . |      empty one between the bands.
#     +-------+-------+
#
# The reader in `_files` takes these too, and must give the same for them, down to the arrangement.

cdef enum:
    NO_ROWS = -1  # in place of an arrangement
    LONGEST_FRAMED = 4096  # characters


cdef struct Frame:
    const char* first_row
    int length
    int places[MOST_SIDE]  # of the symbols


cdef inline bint is_in_frame(char character) noexcept nogil:
    return character == b" " or character == b"|" or character == b","


cdef inline bint is_gap(const char* line, int length) noexcept nogil:
    """Say whether a line is empty, or a separator such as "+-----+-----+"."""
    cdef int at, dashes = 0, spaces = 0
    for at in range(length):
        if line[at] == b"-":
            dashes += 1
        elif line[at] == b" ":
            spaces += 1
        elif line[at] != b"+" and line[at] != b"|":
            return False
    return spaces == length or dashes > 3


cdef int find_frame(Frame* frame, int side, int box_columns) noexcept nogil:
    """Find the places of the first row's symbols, and return the arrangement or NO_ROWS."""
    cdef const char* row = frame.first_row
    cdef int at, column, step, count = 0, bars = 0, commas = 0
    for at in range(frame.length):
        if row[at] == b"|":
            bars += 1
        elif row[at] == b",":
            commas += 1
        elif row[at] != b" ":
            if count == side:
                return NO_ROWS
            frame.places[count] = at
            count += 1
    if count != side:
        return NO_ROWS
    cdef int first = frame.places[0], inner = frame.places[1] - first
    cdef int outer = frame.places[box_columns] - frame.places[box_columns - 1]
    for column in range(1, side):
        at, step = frame.places[column], frame.places[column] - frame.places[column - 1]
        if step != (inner if column % box_columns else outer):
            return NO_ROWS
        if column % box_columns and (inner > 2 or row[at - 1] == b"|"):
            return NO_ROWS
    if commas:  # They must be all that stands between the symbols.
        if commas != side - 1 or inner != 2 or frame.length != 2 * side - 1:
            return NO_ROWS
        return BLOCK
    if outer < inner or bars and outer == inner:
        return NO_ROWS
    if bars not in (0, side // box_columns - 1, side // box_columns + 1):
        return NO_ROWS
    return SPACED_BLOCK if inner == 2 and not bars else BLOCK


cdef inline bint gather_row(
    const Frame* frame, const char* row, int side, char* symbols
) noexcept nogil:
    """Copy a row's symbols, and say whether all else in it is as in the first row."""
    cdef int at, column, differing = 0
    for at in range(frame.length):
        differing += (row[at] != frame.first_row[at]) & is_in_frame(frame.first_row[at])
    for column in range(side):
        symbols[column] = row[frame.places[column]]
    return not differing


cdef int gather_rows(
    const char* text, Py_ssize_t size, int box_rows, int box_columns, char* symbols
) noexcept nogil:
    """Gather a board's symbols, and return its arrangement; or NO_ROWS for any other text."""
    cdef const char* end = text + size
    cdef const char* line_end
    cdef Frame frame
    cdef int length, rows = 0, gaps = 0, arrangement = NO_ROWS, side = box_rows * box_columns
    if size > LONGEST_FRAMED or box_rows == 1:
        return NO_ROWS
    while text < end:
        line_end = <const char*>memchr(text, c"\n", end - text) or end
        length = line_end - text
        if length and text[length - 1] == b"\r":
            length -= 1
        if is_gap(text, length):
            gaps += 1
            if 0 < rows < side and (rows % box_rows or gaps > 1):
                return NO_ROWS
        else:
            if not rows:
                frame.first_row, frame.length = text, length
                arrangement = find_frame(&frame, side, box_columns)
            if arrangement == NO_ROWS or rows == side or length != frame.length:
                return NO_ROWS
            if not gather_row(&frame, text, side, symbols + side * rows):
                return NO_ROWS
            rows, gaps = rows + 1, 0
        text = line_end + 1
    return arrangement if rows == side else NO_ROWS


cdef bint draw_in_ascii(str text, char* drawn) noexcept:
    """Copy a text with its box-drawing characters as "-", "|" and "+", if it has no others."""
    cdef Py_UCS4 character
    cdef int at
    if len(text) > LONGEST_FRAMED:
        return False
    for at, character in enumerate(text):
        if character < 128:
            drawn[at] = <char>character
        elif character == "─":
            drawn[at] = b"-"
        elif character == "│":
            drawn[at] = b"|"
        elif character in "┌┬┐├┼┤└┴┘":
            drawn[at] = b"+"
        else:
            return False
    return True


cdef int count_symbols(str text) noexcept:
    """Count the digits, dots and capital letters."""
    cdef Py_UCS4 character
    cdef int count = 0
    for character in text:
        count += ("0" <= character <= "9") | (character == ".") | ("A" <= character <= "Y")
    return count


cdef str after_last_prose(str reply):
    """Return what follows the last line of words in a reply, without the fences of Markdown.

    Returns "" if tags may say that the answer is elsewhere, or that line could be part of a grid.
    """
    cdef Py_ssize_t start = len(reply)
    cdef Py_UCS4 character
    while start and len(reply) - start < LONGEST_FRAMED:
        character = reply[start - 1]
        if "a" <= character <= "z":
            break
        start -= 1
    prose, _, ending = reply[reply.rfind("\n", 0, start) + 1:].partition("\n")
    if "<" in reply or " " not in prose or count_symbols(prose) > 8:
        return ""
    return ending.strip("`\n")
