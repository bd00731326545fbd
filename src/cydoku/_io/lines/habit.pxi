# Where on its line a file's first puzzle stands. That tells a damaged puzzle from prose, and
# a solution that has lost its puzzle from a puzzle that is full.

cdef struct Habit:
    bint is_known
    char delimiter  # or 0, for tokens
    int column, width  # in fields, or tokens
    bint has_answer
    char label[24]  # words before the puzzle, such as "Puzzle:"; or ""


cdef int split_line(Span text, char delimiter, int column, Span* field) noexcept:
    """Find one field or token, and count them all."""
    cdef const char* cursor = text.start
    cdef const char* end = end_of(text)
    cdef Span part
    cdef int count = 0
    field[0] = span_of(end, 0)
    while cursor <= end:
        if delimiter:
            part = between(cursor, find(cursor, end, delimiter))
            cursor = end_of(part) + 1
        elif not (part := next_token(&cursor, end)).size:
            break
        if count == column:
            field[0] = unpadded(part)
        count += 1
    return count


cdef void learn_habit(Habit* habit, const Line* line) noexcept:
    cdef Span field, before
    cdef char delimiter
    habit.is_known, habit.width = True, 1
    if line.puzzle.start == line.cells.symbols:
        return
    habit.has_answer = line.answer.size and rank_of(line.puzzle) == OPEN_GRID
    before = between(line.text.start, line.puzzle.start)
    for delimiter in b"\t;,\0":
        habit.column = split_line(before, delimiter, 0, &field) - (delimiter != 0)
        habit.width = split_line(line.text, delimiter, habit.column, &field)
        habit.delimiter = delimiter
        if habit.width > 1 and field.size == line.puzzle.size:
            break
    before = trimmed(before)
    if 1 < before.size < <int>sizeof(habit.label) and holds(before, b":") and (
        not tally(before).digits
    ):
        memcpy(habit.label, before.start, before.size)


cdef bint is_out_of_habit(const Habit* habit, Line* line, Kind kind) except -1:
    """Does the line have a damaged puzzle, or none, in the usual place? Then make that its own."""
    cdef Span field, text = trimmed(line.text)
    cdef bint is_alike = split_line(line.text, habit.delimiter, habit.column, &field) == habit.width
    cdef Py_ssize_t run = run_length(field)
    cdef bint is_cut = field.size and run == field.size and (
        tally(field).digits or field.start[0] == b"."
    )
    if kind == PUZZLE:  # It is full, and alone.
        if not habit.has_answer or text.size == CELLS:
            return False
        line.answer = line.puzzle
        is_cut, field.size = True, field.size if field.start != line.puzzle.start else 0
    elif habit.label[0]:
        field = unpadded(
            between(text.start + min(strlen(habit.label), <size_t>text.size), end_of(text))
        )
        is_cut = starts_with(text, habit.label) and field.size
    elif run >= SHORTEST_RUN and not is_date(field):
        is_cut = tally(span_of(field.start, run)).digits or field.start[0] == b"."
    elif habit.delimiter:
        is_cut = is_alike and (run == field.size or is_missing(field))
    else:
        is_cut &= has_gap(field) and field.size > 3 or is_alike and habit.width > 1 and run > 4
    if is_cut:
        line.puzzle = field
    return is_cut


cdef inline bint is_date(Span text) noexcept:
    cdef const char* day = text.start
    return text.size >= 10 and tally(span_of(day, 10)).digits == 8 and (
        day[4] == day[7] and not is_digit(day[4]) and starts_century(day)
        or day[2] == day[5] and not is_digit(day[2]) and starts_century(day + 6)
    ) and run_length(text) == 10


cdef inline bint starts_century(const char* year) noexcept:
    return starts_with(span_of(year, 2), "19") or starts_with(span_of(year, 2), "20")
