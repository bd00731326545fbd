# Converts between cells and their symbols by arithmetic, which the compiler vectorises.
#
#     digit    1 2 3 ... 9    10 11 ... 16
#     symbol   1 2 3 ... 9     A  B ...  G
#              from `low`      from `high`
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_CheckExact, PyBytes_GET_SIZE
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND, PyUnicode_New
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport (
    BLOCK, FROM_ZERO, LETTERS, LOWER_CASE, NUMBERS, ONE_LINE, Origin,
)
from cydoku._core.shape cimport MOST_CELLS


cdef extern from "standard.h" nogil:
    const bint HAS_SIXTEENS
    int read_sixteens(const char* text, uint8_t* cells) noexcept
    void write_sixteens(const uint8_t* cells, char blank, char* text) noexcept


cdef enum:  # what `read_symbols` has met
    HAS_DOT = 1  # or whatever else the blank is
    HAS_ZERO = 2  # as a blank
    HAS_UNKNOWN = 4


cdef enum:
    LONGEST_TEXT = 3 * MOST_CELLS  # of a grid: its numbers with their spaces


cdef struct Symbols:
    uint8_t low, low_count
    uint8_t high, high_count
    uint8_t blank
    uint8_t zero  # a second blank: "0" beside ".", or else the blank again


cdef inline Symbols symbols_for(int side, int alphabet, char blank) noexcept nogil:
    """Describe the symbols of a board with this side, alphabet and blank."""
    cdef uint8_t letter = c"a" if alphabet & LOWER_CASE else c"A"
    if alphabet & LETTERS:
        return Symbols(letter, side, letter, 0, blank, blank)
    cdef bint from_zero = alphabet & FROM_ZERO
    cdef int digits = min(side, 9 + from_zero)
    cdef uint8_t zero = c"0" if blank == b"." and not from_zero else blank
    return Symbols(c"1" - from_zero, digits, letter, side - digits, blank, zero)


cdef inline int read_symbols(
    const char* text, int count, Symbols symbols, uint8_t* cells
) noexcept nogil:
    """Parse so many symbols into cells, and return flags for what it has met."""
    cdef uint8_t symbol, low, high, is_low, is_high, kind, met = 0
    cdef uint8_t zero_kind = HAS_ZERO if symbols.zero == b"0" else HAS_DOT
    cdef int cell
    for cell in range(count):
        symbol = text[cell]
        low, high = symbol - symbols.low, symbol - symbols.high
        is_low, is_high = -(low < symbols.low_count), -(high < symbols.high_count)
        cells[cell] = is_low & (low + 1) | is_high & (high + symbols.low_count + 1)
        kind = HAS_DOT if symbol == symbols.blank else HAS_UNKNOWN
        kind = zero_kind if symbol == symbols.zero else kind
        met |= kind & ~(is_low | is_high)
    return met


cdef inline int read_standard(const char* text, uint8_t* cells) noexcept nogil:
    """Parse a 9x9 in digits, with dots or zeros for its blanks, as `read_symbols` would."""
    if HAS_SIXTEENS:
        return read_sixteens(text, cells)
    return read_symbols(text, CELLS, symbols_for(9, 0, b"."), cells)


cdef inline int read_grid(
    const char* text, int area, Symbols symbols, uint8_t* cells
) noexcept nogil:
    """Parse a board's symbols. A 9x9 in digits has a path that takes a third of the time."""
    if area == CELLS and symbols.blank == b"." and symbols.low == b"1":
        return read_standard(text, cells)
    return read_symbols(text, area, symbols, cells)


cdef inline void write_symbols(
    const uint8_t* cells, int count, Symbols symbols, char* text
) noexcept nogil:
    """Format so many cells as one character each."""
    cdef uint8_t digit, low = symbols.low - 1, high = symbols.high - symbols.low_count - 1
    cdef int cell
    for cell in range(count):
        digit = cells[cell]
        text[cell] = <uint8_t>(digit + (high if digit > symbols.low_count else low)) if digit else (
            symbols.blank
        )


cdef inline void write_standard(const uint8_t* cells, char blank, char* text) noexcept nogil:
    """Format a 9x9 in digits, as 81 characters."""
    if HAS_SIXTEENS:
        write_sixteens(cells, blank, text)
    else:
        write_symbols(cells, CELLS, symbols_for(9, 0, blank), text)


cdef inline char* put_number_cell(
    char* out, uint8_t digit, Origin origin, bint is_padded
) noexcept nogil:
    """Write a cell as a decimal number, and return the end of it."""
    cdef int number = digit - (origin.alphabet & FROM_ZERO)
    if number > 9 or is_padded:
        out[0] = <char>(c"0" + number // 10) if number > 9 else c" "
        out += 1
    out[0] = <char>(c"0" + number % 10) if digit else origin.blank
    return out + 1


cdef inline char* put_grid(char* out, const uint8_t* cells, int side, Origin origin) noexcept nogil:
    """Write a grid in the origin's arrangement and symbols, without a last line end."""
    cdef Symbols symbols = symbols_for(side, origin.alphabet, origin.blank)
    cdef bint has_rows = origin.arrangement != ONE_LINE, has_numbers = origin.alphabet & NUMBERS
    cdef char text[MOST_CELLS]
    cdef int row, cell
    if side == 9 and not has_rows and not origin.alphabet:
        write_standard(cells, origin.blank, out)
        return out + CELLS
    write_symbols(cells, side * side, symbols, &text[0] if has_rows or has_numbers else out)
    if not (has_rows or has_numbers):
        return out + side * side
    for row in range(side):
        if origin.arrangement == BLOCK and not has_numbers:
            memcpy(out, text + side * row, side)
            out += side + 1
        else:
            for cell in range(side * row, side * (row + 1)):
                out[0] = text[cell]
                out = put_number_cell(out, cells[cell], origin, has_rows) if has_numbers else (
                    out + 1
                )
                out[0] = c" "
                out += 1
        (out - 1)[0] = c"\n" if has_rows else c" "
    return out - 1


cdef inline bint read_marks(const char* text, uint16_t* forbidden) noexcept nogil:
    """Parse 729 pencil marks. Return False unless each is its digit or a dot.

    A cell's first eight marks are handled as one 64-bit word.
    """
    cdef uint64_t ones = 0x0101010101010101, digits = 0x3837363534333231, dots = c"." * ones
    cdef uint64_t word, is_dot, faults = 0
    cdef int cell
    cdef char last
    for cell in range(CELLS):
        memcpy(&word, text + 9 * cell, 8)
        is_dot, last = ~word >> 4 & ones, text[9 * cell + 8]  # Unlike a dot, a digit has bit 4.
        faults |= word ^ digits ^ ((digits ^ dots) & 255 * is_dot)
        faults |= (last != b"9") & (last != b".")
        forbidden[cell] = is_dot * 0x0102040810204080ULL >> 56 | (last == b".") << 8
    return not faults


cdef inline char* put_marks(char* out, const uint16_t* forbidden) noexcept nogil:
    """Write 729 pencil marks, and return the end of them."""
    cdef int cell, digit
    for cell in range(CELLS):
        for digit in range(9):
            out[9 * cell + digit] = c"." if forbidden[cell] >> digit & 1 else c"1" + digit
    return out + 9 * CELLS


cdef inline const char* characters_of(value, Py_ssize_t* size) noexcept:
    """Return the characters of `bytes`, or of a `str` that has one byte for each.

    For any other value, return NULL and leave the size alone.
    """
    if isinstance(value, str) and PyUnicode_KIND(value) == 1:
        size[0] = PyUnicode_GET_LENGTH(value)
        return <const char*>PyUnicode_DATA(value)
    if PyBytes_CheckExact(value):
        size[0] = PyBytes_GET_SIZE(value)
        return PyBytes_AS_STRING(value)
    return NULL


cdef inline str new_text(const char* symbols, Py_ssize_t size):
    """Return ASCII symbols as a `str`."""
    cdef str text = PyUnicode_New(size, 127)
    memcpy(PyUnicode_DATA(text), symbols, size)
    return text
