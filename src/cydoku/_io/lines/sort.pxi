# What one line is, judged by itself alone.

cdef enum Kind:
    GAP  # empty, or ruled
    COMMENT
    TITLE  # any prose
    ROW  # of a block, sound or damaged
    PUZZLE  # sound or damaged
    LOST  # what a program writes in place of a value


cdef struct Line:  # 17 KB, so never on the stack
    Span text
    Label label
    Span puzzle, answer  # for PUZZLE; a size of 0 is none
    bint is_full  # the puzzle is, and has no other grid beside it
    Fields fields
    Cells cells  # for ROW, and for a puzzle that is spread
    bint is_spaced  # for ROW: nine cells with only spaces between them
    bint has_groups  # for ROW: `fields` has nine tokens, some of several characters


cdef Line* new_line() except NULL:
    cdef Line* line = <Line*>malloc(sizeof(Line))
    if not line:
        raise MemoryError
    return line


cdef inline Span trimmed(Span text) noexcept:
    while text.size and text.start[0] in b" \t\v\f":
        text = span_of(text.start + 1, text.size - 1)
    while text.size and text.start[text.size - 1] in b" \t\v\f":
        text.size -= 1
    return text


cdef inline Py_ssize_t count_spaces(Span text) noexcept:
    cdef Py_ssize_t index, count = 0
    for index in range(text.size):
        count += text.start[index] in b" \t"
    return count


cdef bint is_rule(Span text) noexcept:
    """One that could also be a row of blanks is left for its block to decide."""
    cdef char byte, only = 0
    cdef int strokes = 0, symbols = 0
    for index in range(text.size):
        byte = text.start[index]
        if byte not in b" \t-_=+*|:.'~#":
            return False
        strokes += byte in b"-_=+*~"
        if byte not in b" \t|":
            only = byte if not symbols or byte == only else 0
            symbols += 1
    return strokes and not (8 <= symbols <= 10 and is_cell(only))


cdef bint find_grids(Line* line) noexcept nogil:
    """The puzzle is the first grid that is open; the answer is so labelled, or else the next."""
    cdef const char* cursor = line.text.start
    cdef const char* previous_end
    cdef Span token, full, scrap, labelled
    cdef Rank rank
    cdef Label label = UNLABELLED
    full = scrap = labelled = span_of(NULL, 0)
    while not (line.puzzle.size and line.answer.size):
        previous_end, token = cursor, next_token(&cursor, end_of(line.text))
        if not token.size:
            break
        rank = rank_of(token)
        if rank == NO_GRID:
            if answer_word_in(token):
                label = line.label = PERHAPS_ANSWER
            continue
        if label and (
            holds(between(previous_end, token.start), b":")
            or holds(between(previous_end, token.start), b"=")
        ):
            labelled = token
        elif line.puzzle.size and rank != SCRAP:
            line.answer = token
        elif rank == OPEN_GRID:
            line.puzzle = token
        elif rank == FULL_GRID:
            line.answer, full = (token, full) if full.size else (line.answer, token)
        elif not full.size and token.size > scrap.size:
            scrap = token
        label = UNLABELLED
    if not line.puzzle.size:  # A full grid after a scrap is the solution of a puzzle that was cut.
        line.puzzle = scrap
    if not line.puzzle.size:
        line.puzzle, line.is_full = full, full.size and not line.answer.size
    elif full.size:
        line.answer = full
    if labelled.size and not line.puzzle.size:
        line.puzzle, line.label = labelled, ANSWER
    elif labelled.size:
        line.answer, line.label = labelled, UNLABELLED
    return line.puzzle.size > 0


cdef Label label_of_title(const Fields* tokens) noexcept:
    """ANSWER for no more than "Solution", "Answer 12:" or the like."""
    cdef Span first = tokens.each[0]
    if answer_word_in(first) == first.size and first.start[first.size - 1] | 32 != c"d" and (
        tokens.count == 1
        or tokens.count == 2 and is_digit(tokens.each[1].start[0]) and end_of(first)[0] == b" "
    ):
        return ANSWER
    return PERHAPS_ANSWER


cdef inline void start_line(Line* line, Span text) noexcept nogil:
    line.text = text
    line.label = UNLABELLED
    line.puzzle.size = line.answer.size = 0
    line.is_full = line.is_spaced = line.has_groups = line.cells.has_remark = False


cdef Kind sort_line(Line* line) except *:
    cdef Span text = trimmed(line.text)
    if not line.text.size or not text.size and not holds(line.text, b"\t"):
        return GAP
    if starts_with(text, "#") or starts_with(text, "//"):
        end = find(text.start, find(text.start, end_of(text), b";"), b",")
        if is_missing(between(text.start, end)):
            return ROW if split_sheet(text, &line.fields) and line.fields.count == 9 and (
                gather_fields(&line.cells, &line.fields)
            ) else LOST
        if text.size > 1 and is_digit(text.start[1]) and find_grids(line):  # "#12 <puzzle>"
            return PUZZLE if line.puzzle.start > text.start + 1 else COMMENT
        return COMMENT
    if gather_bare_spread(&line.cells, text):
        return spread_puzzle(line)
    if find_grids(line):
        return PUZZLE
    if is_rule(text):
        return GAP
    return sort_cells(line, text)


cdef Kind sort_cells(Line* line, Span text) except *:
    cdef Fields* fields = &line.fields
    cdef Cells* cells = &line.cells
    if split_sheet(line.text, fields) or split_frame(text, fields):
        if gather_spread(cells, fields):
            return spread_puzzle(line)
        if gather_fields(cells, fields):
            return ROW
    split_tokens(text, fields)
    if not fields.count:
        return LOST if text.size == 2 and starts_with(text, '""') else GAP
    if not are_candidates(fields) and gather_spread(cells, fields):
        return spread_puzzle(line)
    if gather_tokens(cells, fields, text):
        line.has_groups = fields.count == 9 and cells.stray.size
        line.is_spaced = fields.count == 9 and (
            line.has_groups or count_spaces(text) + 9 == text.size
        )
        if line.text.size == CELLS and not line.has_groups and cells.digits == cells.width > 10:
            line.puzzle = line.text  # Spaces for blanks, which trimming could shift.
            return PUZZLE
        return ROW
    if line.label:
        line.label = label_of_title(fields)
    return LOST if is_missing(text) else TITLE


cdef inline bint are_candidates(const Fields* tokens) noexcept:
    """Nine rows on a line have "123456789" once at most."""
    cdef int index, count = 0
    for index in range(tokens.count):
        count += starts_with(tokens.each[index], "123456789")
    return count > 1


cdef inline Kind spread_puzzle(Line* line) noexcept nogil:
    line.puzzle = span_of(line.cells.symbols, line.cells.width)
    if line.cells.width == 2 * CELLS:
        line.puzzle.size, line.answer = CELLS, span_of(line.cells.symbols + CELLS, CELLS)
    return PUZZLE
