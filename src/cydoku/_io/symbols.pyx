"""Between a puzzle and its symbols: one for each cell, or nine for each as pencil marks.

As a Python string, a damaged puzzle is an `Unreadable` that says why.
"""
from libc.stdint cimport int64_t, uint8_t, uint16_t
from libc.string cimport memset

from cydoku._core.cells cimport CELLS, is_malformed
from cydoku._core.puzzles cimport DAMAGED, ONE_LINE, Origin, Puzzles
from cydoku._io.plain cimport new_text, read_plain, write_marks, write_plain
from cydoku._io.spans cimport Span, as_text, is_digit, span_of

from cydoku._core.errors import Unreadable
from cydoku._io.problems import why_malformed


cdef inline char blank_of(Span symbols) noexcept:
    """The first symbol that is no digit from 1 to 9, with "." for "0"."""
    cdef char symbol
    for index in range(symbols.size):
        symbol = symbols.start[index]
        if not c"1" <= symbol <= c"9":
            return c"." if symbol == b"0" else symbol
    return c"."


cdef bint read_cells(Span symbols, uint8_t* cells) noexcept:
    """False if they are malformed; then the cells are marked as damaged."""
    cdef char blank
    if symbols.size == CELLS:
        if read_plain(symbols.start, cells, b"."):
            return True
        blank = blank_of(symbols)
        if is_cell(blank) and read_plain(symbols.start, cells, blank):
            return True
    memset(cells, DAMAGED, CELLS)
    return False


cdef bint read_marks(Span symbols, uint16_t* forbidden) noexcept:
    cdef char symbol, blank = blank_of(symbols)
    cdef char other_blank = c"0" if blank == b"." else blank
    cdef bint is_out, faults = not is_cell(blank)
    cdef int cell, digit, digits
    for cell in range(CELLS):
        digits = 0
        for digit in range(9):
            symbol = symbols.start[9 * cell + digit]
            is_out = (symbol == blank) | (symbol == other_blank)
            digits |= is_out << digit
            faults |= (not is_out) & (symbol != c"1" + digit)
        forbidden[cell] = digits
    return not faults


cdef bint add_sound(Puzzles puzzles, Span symbols, Origin origin) except -1:
    """Add the puzzle unless it is malformed."""
    cdef uint8_t* cells = puzzles.next_cells()
    cdef char unmarked[CELLS]
    cdef Py_ssize_t index, size = 0
    if CELLS < symbols.size <= 2 * CELLS:  # HoDoKu puts "+" before the digits that a player placed.
        for index in range(symbols.size):
            if symbols.start[index] != b"+":
                if size == CELLS:
                    return False
                unmarked[size] = symbols.start[index]
                size += 1
            elif index + 1 == symbols.size or not is_digit(symbols.start[index + 1]):
                return False
        symbols = span_of(unmarked, size)
    if symbols.size == 9 * CELLS:
        if not read_marks(symbols, puzzles.next_forbidden()):
            return False
        memset(cells, 0, CELLS)
        origin.blank = b"."
    elif read_cells(symbols, cells):
        origin.blank = blank_in_kind(symbols)
    else:
        return False
    puzzles.commit(origin)
    return True


cdef int add_symbols(Puzzles puzzles, Span symbols, Origin origin, str stray=None) except -1:
    """Add the puzzle, sound or damaged. If a field has become STRAY, `stray` is its text."""
    if add_sound(puzzles, symbols, origin):
        return 0
    text = as_text(symbols)
    if text.count("+") > 1:
        text = text.replace("+", "") if len(text) - text.count("+") != CELLS else text
    if stray is not None:
        text = [{EMPTY: "", STRAY: stray}.get(ord(symbol), symbol) for symbol in text]
    puzzles.add_damaged(why_malformed(text), origin.line)
    return 0


cdef int add_text(Puzzles puzzles, text, int64_t line, uint8_t shape=ONE_LINE) except -1:
    if isinstance(text, Unreadable):
        puzzles.add_damaged(str(text), line)
        return 0
    cdef bytes symbols = text.encode("utf-8", "backslashreplace")
    return add_symbols(puzzles, span_of(symbols, len(symbols)), Origin(line, shape, False, b".", 0))


cdef object text_of(Puzzles puzzles, int64_t index):
    cdef char symbols[9 * CELLS]
    if is_malformed(puzzles.grid(index)):
        return Unreadable(puzzles.why_invalid(index))
    if puzzles.has_marks(index):
        write_marks(puzzles.forbidden + CELLS * index, symbols)
        return symbols[:9 * CELLS].decode("ascii")
    write_plain(puzzles.grid(index), symbols, puzzles.origin(index).blank)
    return new_text(symbols)


def as_strings(Puzzles puzzles not None):
    """As `cydoku.read` gives them: a damaged one also names its place."""
    if puzzles.area == CELLS:
        texts = [text_of(puzzles, index) for index in range(puzzles.size)]
    else:
        from cydoku._io.sizes.writer import texts_of
        texts = [*texts_of(puzzles)]
    for index in range(puzzles.size):
        if type(texts[index]) is not str:
            texts[index] = Unreadable(f"{puzzles.place(index)}: {texts[index]}")
    return texts
