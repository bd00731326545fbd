# Rows of blocks, as they are held until it is clear where each block starts.

cdef struct Row:
    int64_t line
    int width
    char symbols[10]  # the first of them
    uint8_t is_sound  # nine cells, or nine groups of candidates
    uint8_t is_empty  # a sheet's: blanks of a grid, or space between two
    uint8_t is_spare  # might be no part of a grid: empty, unsound, headings, or beside a remark
    uint8_t is_scrap  # if it is no part of a grid, it may be a puzzle that was cut
    uint8_t after_gap
    uint8_t is_spaced
    uint8_t has_groups
    uint16_t groups[9]  # digit sets
    char stray[24]


cdef inline bint is_heading(const char* symbols) noexcept:
    """Labels of rows or of columns."""
    return symbols[8] - symbols[0] == 8 and (
        memcmp(symbols, b"123456789", 9) == 0 or memcmp(symbols, b"012345678", 9) == 0
        or memcmp(symbols, b"ABCDEFGHI", 9) == 0 or memcmp(symbols, b"abcdefghi", 9) == 0
    )


cdef inline bint repeats(const Row* row, char symbol) noexcept:
    return row.is_sound and row.symbols[0] == symbol and not memcmp(row.symbols, row.symbols + 1, 8)


cdef inline bint is_dashed(const Row* row) noexcept:
    return row.symbols[0] in b"-_*" and repeats(row, row.symbols[0])


cdef bint read_groups(const Fields* fields, uint16_t* groups) noexcept:
    """Each token as a set of different digits."""
    cdef int index
    cdef char byte
    for index in range(9):
        groups[index] = 0
        for at in range(fields.each[index].size):
            byte = fields.each[index].start[at]
            if not c"1" <= byte <= c"9" or groups[index] >> (byte - c"1") & 1:
                return False
            groups[index] |= 1 << (byte - c"1")
    return True


cdef inline void fill_row(Row* row, const Line* line, bint among_lines, bint has_started) noexcept:
    cdef const Cells* cells = &line.cells
    cdef Span text
    row.width = cells.width
    memcpy(row.symbols, cells.symbols, sizeof(row.symbols))
    row.has_groups = line.has_groups and read_groups(&line.fields, row.groups)
    row.is_sound = cells.width == 9 and cells.known == 9 or row.has_groups
    row.is_empty = repeats(row, EMPTY)
    row.is_spare = not row.is_sound or row.is_empty or cells.has_remark or is_heading(row.symbols)
    row.is_spaced = line.is_spaced
    row.stray[0] = 0
    if cells.stray.size:
        row.stray[min(cells.stray.size, 23)] = 0
        memcpy(row.stray, cells.stray.start, min(cells.stray.size, 23))
    row.is_scrap = not row.is_spare
    if row.is_sound or cells.has_remark:
        return
    text = trimmed(line.text)
    if row.width >= SHORTEST_RUN:  # Among blocks, a number may be an id; no puzzle has 16 clues.
        row.is_scrap = not is_date(text) and (among_lines or cells.digits > 16 or has_gap(text))
    elif has_gap(text):
        row.is_scrap = cells.digits or among_lines and has_started
    elif among_lines and has_started:  # not a puzzle's number, such as "12." or "7.2"
        row.is_scrap = row.width > 4 or not c"1" <= text.start[0] <= c"9"


cdef inline int fill_bare_row(Row* row, const char* text, Py_ssize_t size) noexcept:
    """The commonest rows, at ten times the speed: nine digits and dots, with nothing, one space
    or one comma between them. Returns the size of the line with its end, or 0 for any other.
    """
    cdef uint8_t faults = 0
    cdef int index, end = 9
    if size < 19:
        return 0
    if text[1] == b" " or text[1] == b",":
        end = 17
        for index in range(8):
            row.symbols[index] = text[2 * index]
            faults |= text[2 * index + 1] != text[1]
    else:
        memcpy(row.symbols, text, 8)
    row.symbols[8] = text[end - 1]
    for index in range(8):
        faults |= (
            <uint8_t>(row.symbols[index] - c".") > c"9" - c"."
        ) | (row.symbols[index] == c"/")
    faults |= (not is_digit(text[end - 1])) & (text[end - 1] != c".")
    end += text[end] == b"\r"
    if faults or text[end] != b"\n":
        return 0
    row.width, row.is_sound, row.is_spaced = 9, True, text[1] == b" "
    row.is_empty = row.has_groups = row.stray[0] = 0
    row.is_spare = is_heading(row.symbols)
    row.is_scrap = not row.is_spare
    return end + 1


cdef inline bint join_rows(const Row* rows, char* symbols) noexcept:
    """The symbols of nine rows, if each has nine, or a label and nine."""
    cdef char labels[9]
    cdef int index, width = rows[0].width
    for index in range(9):
        if rows[index].width != width or not 9 <= width <= 10:
            return False
        labels[index] = rows[index].symbols[0]
        memcpy(symbols + 9 * index, rows[index].symbols + width - 9, 9)
    return width == 9 or is_heading(labels)


cdef inline bint is_plausible(const Row* rows) noexcept:
    """Could nine rows be one grid? Rows of two puzzles nearly always clash."""
    cdef char symbols[CELLS]
    cdef uint8_t cells[CELLS]
    cdef uint8_t digit
    cdef int index
    for index in range(9):
        if rows[index].width == 9 and not rows[index].is_sound:
            return False
    if not join_rows(rows, symbols):
        return False
    for index in range(CELLS):
        digit = symbols[index] - c"0"
        cells[index] = digit & -(digit <= 9)
    return is_valid(cells)


cdef inline bint has_even_gaps(const Row* rows) noexcept:
    """Gaps between no rows of a block, between its bands, or between all."""
    cdef int index, gaps = 0
    for index in range(1, 9):
        gaps |= rows[index].after_gap << index
    return gaps in (0, 0b001001000, 0b111111110)


cdef inline bint is_square(const Row* rows, int size) noexcept:
    """Is it a board of another size?"""
    cdef int index
    for index in range(size):
        if rows[index].width != size:
            return False
    return size >= 4 and size != 9


cdef str candidates_of(const Row* rows):
    """Nine rows as pencil marks; None unless they are a grid of candidates, which has no blanks."""
    cdef uint16_t forbidden[CELLS]
    cdef char marks[9 * CELLS]
    cdef char symbol
    cdef int row, column
    for row in range(9):
        for column in range(9):
            symbol = rows[row].symbols[column]
            if rows[row].has_groups:
                forbidden[9 * row + column] = ~rows[row].groups[column]
            elif c"1" <= symbol <= c"9":
                forbidden[9 * row + column] = ~(1 << (symbol - c"1"))
            else:
                return None
    write_marks(forbidden, marks)
    return marks[:9 * CELLS].decode("ascii")


cdef int add_block(Puzzles puzzles, const Row* rows, int size, bint apart) except -1:
    """Add rows that are known to belong together as one puzzle, sound or damaged."""
    cdef char symbols[CELLS]
    cdef Origin origin = Origin(rows[0].line, SPACED_BLOCK, apart, b".", 0)
    cdef const Row* faulty = NULL
    cdef int index, grouped = 0
    if size != 9:
        problem = f"the grid has {size} row{'s' * (size > 1)}, not 9"
        puzzles.add_damaged(
            name_other_size(size) if is_square(rows, size) else problem, origin.line
        )
        return 0
    if not join_rows(rows, symbols):
        index = [rows[index].width != 9 for index in range(9)].index(True)
        puzzles.add_damaged(
            f"row {index + 1} has {rows[index].width} cells, not 9", rows[index].line
        )
        return 0
    for index in reversed(range(9)):
        grouped += rows[index].stray[0] != 0
        if not rows[index].is_spaced:
            origin.shape = BLOCK
        if not rows[index].is_sound or rows[index].has_groups:
            faulty = rows + index
    if grouped and (marks := candidates_of(rows)):
        add_text(puzzles, marks, origin.line, origin.shape)
        puzzles.origins[puzzles.size - 1].apart = apart
    elif not add_sound(puzzles, span_of(symbols, CELLS), origin):
        faulty = faulty if faulty else rows
        origin.line = faulty.line
        add_symbols(
            puzzles, span_of(symbols, CELLS), origin, as_text(
                span_of(faulty.stray, strlen(faulty.stray))
            )
        )
    return 0
