# The grids in one value: a string, or a list of cells or rows.

@cython.final
@cython.no_gc
cdef class Found:
    cdef object text, answer
    cdef object record  # that holds it and no other puzzle; or None
    cdef bint is_item  # The record is an item of a list, and so its row.
    cdef int64_t line
    cdef uint8_t shape
    cdef bint is_full
    cdef bint is_named
    cdef bint is_doubtful  # within prose, or a list of numbers that is no valid grid


cdef Found new_found(text, int64_t line, uint8_t shape=ONE_LINE):
    cdef Found found = Found.__new__(Found)
    found.text, found.line, found.shape = text, line, shape
    found.is_full = type(text) is str and "." not in <str>text and "0" not in <str>text
    return found


cdef bint has_open(list grids) noexcept:
    cdef Found found
    for found in grids:
        if not found.is_full or found.is_named:
            return True
    return False


cdef list in_string(str text, int64_t line):
    cdef uint8_t cells[CELLS]
    cdef Py_ssize_t symbols = 0, letters = 0
    cdef Py_UCS4 character
    cdef Found found
    if len(text) < SHORTEST_GRID:
        return NOTHING
    if plain_text(text) and read_plain(plain_text(text), cells, b"."):
        return [new_found(text, line)]
    for character in text:
        symbols += character in "0123456789._-*?xX\xb7" or character > 0xFF00
        letters += character.isalpha() and character not in "xX"
    if symbols < SHORTEST_GRID and "|" not in text and "," * 3 not in text:
        return NOTHING
    grids = [new_found(grid, line) for grid, _, _ in puzzles_in(text)]
    for found in grids:
        found.is_doubtful = 8 * letters > symbols
    sound = [found for found in grids if type(found.text) is str]
    return sound or grids[:1]


cdef bint is_scrap(value, Py_ssize_t shortest) except -1:
    """Is it a string of cells, such as a cut leaves?"""
    return isinstance(value, str) and len(<str>value) >= shortest and (
        not (<str>value).strip("0123456789.")
    )


cdef list as_boards(list rows, int64_t line, bint is_expected):
    """A list of cells or of rows, sound or damaged."""
    cdef uint8_t cells[CELLS]
    cdef Found found
    if is_flat_board(rows, is_expected):
        found = new_found(read_board(rows, True), line)
        found.is_doubtful = not plain_text(found.text)
    elif not is_rows(rows):
        return NOTHING
    elif len(rows) > 9 and len(rows) % 9 == 0:
        return [
            new_found(read_board(rows[start:start + 9], True), line_of(rows, start, line), BLOCK)
            for start in range(0, len(rows), 9)
        ]
    else:
        found = new_found(read_board(rows, True), line_of(rows, 0, line), BLOCK)
    if not is_expected and plain_text(found.text) and (
        read_plain(plain_text(found.text), cells, b".")
    ):
        # A mask of the clues has only 0 and 1, and a column of levels has no blanks.
        found.is_doubtful = not is_valid(cells) and (found.is_full or not found.text.strip("01"))
    return [found]


cdef Found as_puzzle(value, int64_t line):
    """A value that should have been a puzzle."""
    if isinstance(value, list):
        return new_found(read_board(value, True), line, BLOCK)
    if isinstance(value, dict):
        return new_found(Unreadable("the record holds no puzzle"), line)
    return new_found(read_field("null" if value is None else str(value)), line)
