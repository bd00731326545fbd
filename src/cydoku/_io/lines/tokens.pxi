# A line's tokens: what stands between separators. A run is cells in a row, within one token.

cdef enum:
    SHORTEST_RUN = 10  # where a puzzle would start, so many cells are a damaged one
    SHORTEST_SCRAP = 30  # and so many, anywhere on a line
    SHORTEST_GRID = 70  # from here to LONGEST_GRID, a token outranks any scrap
    LONGEST_GRID = 90


cdef enum Rank:
    NO_GRID, SCRAP, FULL_GRID, OPEN_GRID  # A damaged grid counts as open.


cdef uint8_t IS_SEPARATOR[256]
for _character in " \t\v\f\r,;:|!\"'`=<>/()[]{}#&":
    IS_SEPARATOR[ord(_character)] = True

cdef bytes JOINED_WORDS = "".join([word + "\0" for word in ANSWER_WORDS]).encode()
cdef const char* FIRST_ANSWER_WORD = JOINED_WORDS
cdef frozenset MISSING = frozenset([value.encode() for value in MISSING_VALUES])


cdef inline bint is_letter(char byte) noexcept nogil:
    return c"a" <= byte | 32 <= c"z" or <uint8_t>byte > 127


cdef inline bint is_plain(const char* text) noexcept nogil:
    """Are these 81 digits and dots? The compiler does it in vectors."""
    cdef uint8_t faults = 0
    cdef int index
    for index in range(CELLS):
        faults |= (<uint8_t>(text[index] - c"0") > 9) & (text[index] != c".")
    return not faults


cdef inline Span next_token(const char** cursor, const char* end) noexcept nogil:
    """Of size 0 if there is none."""
    cdef const char* start = cursor[0]
    while start < end and IS_SEPARATOR[<uint8_t>start[0]]:
        start += 1
    cdef const char* stop = start
    if end - start >= CELLS and not IS_SEPARATOR[<uint8_t>start[1]] and is_plain(start):
        stop += CELLS
    while stop < end and not IS_SEPARATOR[<uint8_t>stop[0]]:
        stop += 1
    cursor[0] = stop
    return between(start, stop)


cdef inline bint is_most(Py_ssize_t part, Py_ssize_t whole) noexcept nogil:
    return 4 * part >= 3 * whole


cdef inline Py_ssize_t run_length(Span token) noexcept nogil:
    cdef Py_ssize_t length = 0
    while length < token.size and is_cell(token.start[length]):
        length += 1
    return length


cdef struct Tally:
    Py_ssize_t cells, digits, hex_letters


cdef inline Tally tally(Span text) noexcept nogil:
    cdef Tally counts = Tally(0, 0, 0)
    cdef char byte
    for index in range(text.size):
        byte = text.start[index]
        counts.cells += is_cell(byte)
        counts.digits += is_digit(byte)
        counts.hex_letters += c"a" <= byte | 32 <= c"f"
    return counts


cdef inline bint is_rounded(Span token) noexcept nogil:
    """Is it what a spreadsheet leaves of a long number, such as 4.3E+78?"""
    cdef const char* tail = end_of(token) - 4
    return (
        token.size > 4 and tail[1] == b"+" and tail[0] | 32 == c"e" and c"3" <= tail[2] <= c"9"
        and is_digit(token.start[0])
    )


cdef inline Rank rank_of(Span token) noexcept nogil:
    if token.size < SHORTEST_SCRAP:
        return OPEN_GRID if is_rounded(token) else NO_GRID
    if token.size == CELLS and is_plain(token.start):
        return OPEN_GRID if holds(token, b".") or holds(token, b"0") else FULL_GRID
    cdef Tally counts = tally(token)
    cdef bint has_plus_marks = token.size > CELLS and counts.cells == CELLS and holds(token, b"+")
    cdef bint is_sized = SHORTEST_GRID <= token.size <= LONGEST_GRID or token.size == 9 * CELLS
    if not counts.digits and not (is_sized and token.start[0] == b"."):  # a ruled line
        return NO_GRID
    if counts.hex_letters > 1 and counts.hex_letters + counts.digits == token.size:  # a hash
        return SCRAP if run_length(token) >= SHORTEST_SCRAP else NO_GRID
    if has_plus_marks or is_sized and is_most(counts.cells, token.size):
        return OPEN_GRID
    if is_most(counts.cells, token.size) or counts.cells >= SHORTEST_GRID and holds(token, b"."):
        return SCRAP
    return NO_GRID


cdef inline Py_ssize_t answer_word_in(Span token) noexcept nogil:
    """The length of the word for an answer with which the token starts, or 0."""
    cdef const char* word = FIRST_ANSWER_WORD
    cdef Py_ssize_t index
    while word[0] and is_letter(token.start[0]):
        index = 0
        while word[index] and index < token.size and token.start[index] | 32 == word[index]:
            index += 1
        if not word[index]:
            return index
        word += strlen(word) + 1
    return 0


cdef inline bint is_missing(Span field) except -1:
    """Is it what a program writes in place of a value?"""
    return field.size < SHORTEST_RUN and field.start[:field.size].lower() in MISSING
