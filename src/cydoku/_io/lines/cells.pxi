# The cells of a line that has them apart or in groups: a row of a block, or a whole puzzle.
#
#     5,6,,,1,,,,8               a sheet: an empty field is a blank
#     | 5 6   |   1   |     8 |  a frame: a space is a blank
#     r1: 56. .1. ..8  # hard    tokens, perhaps between a label and a remark

cdef enum:
    MOST_FIELDS = 1024  # The rest of a line cannot make it a grid.
    FEWEST_DELIMITERS = 6  # of a sheet's row, also a damaged one
    FEWEST_SPREAD = 49  # cells that make a line a puzzle, and no row


cdef struct Fields:
    Span each[MOST_FIELDS]
    int count


cdef struct Cells:
    char symbols[MOST_FIELDS]
    int width
    int known  # the symbols that are cells
    int digits
    Span stray  # the first field that became STRAY
    bint has_remark  # or a label


cdef inline void push(Fields* fields, Span field) noexcept:
    if fields.count < MOST_FIELDS:
        fields.each[fields.count] = field
        fields.count += 1


cdef inline bint is_whole_float(Span field) noexcept:
    """5.0 or 5.000e+00, as pandas and NumPy write a cell."""
    for index in range(2, field.size):
        if field.start[index] not in b"0eE+":
            return False
    return is_digit(field.start[0]) and field.start[1] in b".eE" and field.size > 2


cdef inline char symbol_of(Span field) noexcept:
    if field.size <= 1:
        return field.start[0] if field.size else <char>EMPTY
    if is_whole_float(field):
        return field.start[0]
    if field.size == 2 and starts_with(field, "-1") or field.size == 4 and (
        starts_with(field, "None") or starts_with(field, "null")
    ) or field.size == 3 and (starts_with(field, "nan") or starts_with(field, "NaN")):
        return c"."
    return STRAY


cdef inline void put(Cells* cells, Span field) noexcept:
    cdef char symbol = symbol_of(field)
    if <uint8_t>symbol > 127:
        symbol = STRAY
    if symbol == STRAY and not cells.stray.size:
        cells.stray = field
    if cells.width < MOST_FIELDS:
        cells.symbols[cells.width] = symbol
        cells.width += 1
        cells.known += is_cell(symbol)
        cells.digits += is_digit(symbol)


cdef void gather(Cells* cells, const Span* fields, int count, bint as_runs) noexcept:
    """A symbol for each field; or, `as_runs`, for each of its characters."""
    cdef Span field
    cdef Py_ssize_t start, stop
    cells.width = cells.known = cells.digits = cells.stray.size = 0
    for field in fields[:count]:
        if not as_runs:
            put(cells, field)
            continue
        start = 0
        for stop in range(1, field.size + 1):
            if stop == field.size or field.start[stop] & 0xC0 != 0x80:
                put(cells, span_of(field.start + start, stop - start))
                start = stop


cdef inline bint is_word(Span field) noexcept:
    return field.size > 1 and is_letter(field.start[0]) and symbol_of(field) == STRAY and (
        not is_most(tally(field).cells, field.size)
    )


cdef bint split_sheet(Span text, Fields* fields) noexcept:
    cdef const char* start
    cdef const char* cursor
    cdef const char* end = end_of(text)
    cdef char delimiter
    for delimiter in b",;\t&":
        if not holds(text, delimiter):
            continue
        if delimiter == b"&":  # LaTeX ends a row with backslashes.
            end = find(text.start, end, b"\\")
        fields.count = 0
        start = cursor = text.start
        while cursor <= end:
            if cursor == end or cursor[0] == delimiter:
                push(fields, unpadded(between(start, cursor)))
                start = cursor + 1
            cursor += 1
        if fields.count > FEWEST_DELIMITERS:
            return True
    return False


cdef bint split_frame(Span text, Fields* fields) noexcept:
    """Nine cells between bars, or three boxes of one width. Labels stand outside the bars."""
    cdef const char* end = end_of(text)
    cdef const char* bar = find(text.start, end, b"|")
    cdef const char* next_bar
    cdef Span boxes[3]
    cdef Span part
    cdef int index, step, margin
    if bar == end or unpadded(between(text.start, bar)).size > 2:
        return False
    fields.count = 0
    while (next_bar := find(bar + 1, end, b"|")) < end:
        if next_bar > bar + 1:  # Double bars part the boxes.
            boxes[fields.count % 3] = part = between(bar + 1, next_bar)
            push(fields, unpadded(part))
        bar = next_bar
    if unpadded(between(bar + 1, end)).size > 1 or fields.count != 3:
        return unpadded(between(bar + 1, end)).size <= 1 and fields.count == 9
    # A box is "123", "1 2 3", " 1 2 3 " or " 1  2  3 ".
    step, margin = (boxes[0].size + 1) // 3, boxes[0].size > 5
    fields.count = 0
    for part in boxes:
        if part.size != boxes[0].size or part.size not in (3, 5, 7, 9):
            return False
        for index in range(part.size):
            if index % step == margin and index + margin < part.size:
                push(fields, span_of(part.start + index, part.start[index] != b" "))
            elif part.start[index] != b" ":
                return False
    return True


cdef void split_tokens(Span text, Fields* fields) noexcept:
    cdef const char* cursor = text.start
    cdef Span token = next_token(&cursor, end_of(text))
    fields.count = 0
    while token.size:
        push(fields, token)
        token = next_token(&cursor, end_of(text))


cdef inline bint has_width(Span field, int width, bint are_floats) noexcept:
    if width > 1:
        return field.size == width
    return field.size <= 1 or symbol_of(field) != STRAY and (
        (are_floats or not is_digit(field.start[0]))
    )


cdef bint gather_spread(Cells* cells, const Fields* fields) noexcept:
    """A puzzle as 81 cells, nine rows or 27 triads, without the ids and ratings round it."""
    cdef int width, index, first, last, fitting, singles = 0
    for index in range(fields.count):
        singles += fields.each[index].size == 1
    for width in (1, 9, 3):
        first = last = fitting = 0
        for index in range(fields.count if fields.count * width >= FEWEST_SPREAD else 0):
            if has_width(fields.each[index], width, singles <= 9):  # or a lone 1.0 is a rating
                first, last, fitting = first if fitting else index, index + 1, fitting + 1
        if fitting * width < FEWEST_SPREAD or not is_most(fitting, last - first):
            continue
        while last - first > CELLS and not fields.each[last - 1].size:  # A sheet pads its lines.
            last -= 1
        gather(cells, fields.each + first, last - first, width > 1)
        if is_most(cells.known, cells.width) and (
            cells.digits or memchr(cells.symbols, c".", cells.width)
        ):
            return True
    return False


cdef inline bint gather_bare_spread(Cells* cells, Span text) noexcept nogil:
    """The commonest of those, at ten times the speed: 81 digits and dots with one delimiter."""
    cdef uint8_t faults = text.size != 2 * CELLS - 1 or text.start[1] not in b",; "
    cdef int cell
    if faults:
        return False
    for cell in range(CELLS - 1):
        cells.symbols[cell] = text.start[2 * cell]
        faults |= text.start[2 * cell + 1] != text.start[1]
    cells.symbols[CELLS - 1], cells.width, cells.stray.size = text.start[2 * CELLS - 2], CELLS, 0
    return not faults and is_plain(cells.symbols)


cdef bint gather_fields(Cells* cells, Fields* fields) noexcept:
    """A row of a sheet or a frame."""
    while fields.count > 9 and (
        not fields.each[fields.count - 1].size or is_word(fields.each[fields.count - 1])
    ):
        fields.count -= 1
    gather(cells, fields.each, fields.count, False)
    return cells.width - cells.known <= (cells.digits > 0 or 0 < cells.stray.size < 4)


cdef bint gather_tokens(Cells* cells, const Fields* fields, Span text) noexcept:
    """A row of tokens, perhaps a damaged one, or one of candidates or of a larger board."""
    cdef const char* hash_sign = find(text.start, end_of(text), b"#")
    cdef int last, first = 0
    while first < fields.count and is_word(fields.each[first]):
        first += 1
    last = first
    while last < fields.count and fields.each[last].start < hash_sign and (
        not is_word(fields.each[last])
    ):
        last += 1
    if last - first < fields.count:
        gather(cells, fields.each + first, last - first, last - first < 9)
        cells.has_remark = cells.known == cells.width and 9 <= cells.width <= 10
        if cells.has_remark:
            return True
    gather(cells, fields.each, fields.count, True)
    cdef bint are_cells = is_most(cells.known, cells.width) and (cells.digits or cells.width > 3)
    if fields.count < 9:  # A larger board has letters for digits.
        return are_cells or cells.width in (12, 16, 25) and fields.count == 1 and has_gap(text)
    gather(cells, fields.each, fields.count, False)
    return are_cells or is_most(cells.known, cells.width)


cdef inline bint has_gap(Span text) noexcept:
    """Two dots in a row, which no number, date or sentence has."""
    cdef Py_ssize_t index
    for index in range(1, text.size):
        if text.start[index] == text.start[index - 1] == c".":
            return True
    return False
