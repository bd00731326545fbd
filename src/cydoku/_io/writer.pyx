"""Fills in a template for each puzzle, without a Python object each."""
cimport cython
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from libc.stdint cimport UINT64_MAX, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS, is_malformed
from cydoku._core.puzzles cimport SPACED_BLOCK, Origin, Puzzles
from cydoku._core.results cimport Results
from cydoku._io.plain cimport write_marks, write_plain

from cydoku._core.kinds import Count, Rating, Word
from cydoku._core.status import STATUS_WORDS


cdef enum:  # the placeholders, which formats.py spells out
    CELL = 1  # only in a picture
    VALUE = 2
    PUZZLE = 3
    LINE = 4
    STATUS = 5
    GAP = 6  # an empty line, unless this is the very first result
    GAP_IF_APART = 7  # the same, if something stood before the puzzle in the input


cdef enum:
    SHAPES = SPACED_BLOCK + 1
    MOST_WORDS = 8
    LONGEST_WORD = 24  # or number


cdef enum Spelling:
    AS_GRID, AS_COUNT, AS_RATING, AS_WORD


cdef struct Picture:  # how to draw a grid
    const char* text
    int size
    uint16_t places[CELLS]


cdef inline char* put_text(char* out, const char* text) noexcept nogil:
    while text[0]:
        out[0] = text[0]
        out += 1
        text += 1
    return out


cdef inline char* put_number(char* out, uint64_t number) noexcept nogil:
    cdef char digits[21]
    cdef int start = 20
    digits[start] = 0
    while number or start == 20:
        start -= 1
        digits[start] = c"0" + number % 10
        number //= 10
    return put_text(out, digits + start)


cdef inline char* put_tenths(char* out, uint64_t tenths) noexcept nogil:
    return put_number(put_text(put_number(out, tenths // 10), "."), tenths % 10)


cdef char* put_wide_number(char* out, uint64_t high, uint64_t low) noexcept nogil:
    """Long division by ten, 32 bits at a time, until the rest fits one word."""
    cdef uint64_t upper = high % 10 << 32 | low >> 32
    cdef uint64_t lower = upper % 10 << 32 | <uint32_t>low
    if not high:
        return put_number(out, low)
    return put_number(put_wide_number(out, high // 10, upper // 10 << 32 | lower // 10), lower % 10)


cdef inline char* put_grid(
    char* out, const uint8_t* cells, char blank, const Picture* picture
) noexcept nogil:
    cdef char symbols[CELLS]
    cdef int cell
    write_plain(cells, out if picture.size == CELLS else symbols, blank)
    if picture.size > CELLS:
        memcpy(out, picture.text, picture.size)
        for cell in range(CELLS):
            out[picture.places[cell]] = symbols[cell]
    return out + picture.size


@cython.final
cdef class Writer:
    cdef list keep_alive
    cdef const char* with_value
    cdef const char* without_value
    cdef const char* damaged
    cdef Picture pictures[SHAPES]
    cdef const char* statuses[MOST_WORDS]
    cdef const char* words[MOST_WORDS]
    cdef Spelling spelling
    cdef int width
    cdef int room  # for the longest template, filled in
    cdef uint64_t limit[2]  # a count that has reached it gets a plus sign
    cdef char blank  # overrides the puzzles' own
    cdef bint started

    def __init__(self, templates, pictures, kind, bint marks_limit):
        """Three templates: for a value, for none, and for damage. A picture for each shape."""
        self.keep_alive = []
        self.with_value, self.without_value = self.keep(templates[0]), self.keep(templates[1])
        self.damaged = self.keep(templates[2])
        for shape, picture in enumerate(pictures):
            drawn = picture.encode()
            self.pictures[shape].text, self.pictures[shape].size = self.keep(picture), len(drawn)
            self.pictures[shape].places = [at for at, byte in enumerate(drawn) if byte == CELL]
        self.room = max(map(len, templates)) + max(map(len, self.keep_alive)) + LONGEST_WORD
        self.room += (CELLS + LONGEST_WORD) * (chr(PUZZLE) in templates[0]) + LONGEST_WORD
        for status, word in enumerate(STATUS_WORDS):
            self.statuses[status] = self.keep(word)
        self.width = kind.width
        if isinstance(kind, Count):
            self.spelling = AS_COUNT
            limit = kind.limit if marks_limit and kind.limit else 0
            self.limit[0], self.limit[1] = limit & UINT64_MAX, min(limit >> 64, UINT64_MAX)
        elif isinstance(kind, Rating):
            self.spelling = AS_RATING
        elif isinstance(kind, Word):
            self.spelling = AS_WORD
            for index, word in enumerate(kind.words):
                self.words[index] = self.keep(word)
        else:
            self.blank = ord(kind.blank or "\0")

    cdef const char* keep(self, str text) except NULL:
        cdef bytes encoded = text.encode()
        self.keep_alive.append(encoded)
        return encoded

    def write(self, Puzzles puzzles not None, Results results not None):
        if self.spelling == AS_COUNT and isinstance(results.kind, Count):
            self.width = results.kind.width
        if len(results) != puzzles.size or results.kind.width != self.width:
            raise ValueError("the results do not match the puzzles")
        cdef const uint8_t* values = results.values
        cdef bytearray text = PyByteArray_FromStringAndSize(
            NULL, puzzles.size * (self.room + (8 * CELLS if puzzles.forbidden else 0))
        )
        cdef char* beginning = text
        cdef char* out = beginning
        cdef const char* template
        cdef int64_t index
        with nogil:
            for index in range(puzzles.size):
                template = self.with_value
                if not results.has_value(index):
                    template = self.damaged if is_malformed(puzzles.grid(index)) else (
                        self.without_value
                    )
                out = self.fill(
                    out, template, puzzles, index, values + self.width * index, results.codes[index]
                )
                self.started = True
        del text[out - beginning:]
        return text

    cdef inline char* fill(
        self, char* out, const char* template, Puzzles puzzles, int64_t index,
        const uint8_t* value, uint8_t status,
    ) noexcept nogil:
        cdef Origin origin = puzzles.origin(index)
        cdef char code
        while code := template[0]:
            template += 1
            if code == VALUE:
                out = self.put_value(out, value, origin)
            elif code == PUZZLE and puzzles.has_marks(index):
                write_marks(puzzles.forbidden + CELLS * index, out)
                out += 9 * CELLS
            elif code == PUZZLE:
                write_plain(puzzles.grid(index), out, origin.blank)
                out += CELLS
            elif code == LINE:
                out = put_number(out, origin.line)
            elif code == STATUS:
                out = put_text(out, self.statuses[status])
            elif code == GAP or code == GAP_IF_APART:
                out = put_text(out, "\n" if self.started and (code == GAP or origin.apart) else "")
            else:
                out[0] = code
                out += 1
        return out

    cdef inline char* put_value(
        self, char* out, const uint8_t* value, Origin origin
    ) noexcept nogil:
        cdef uint64_t count[2]
        if self.spelling == AS_GRID:
            return put_grid(out, value, self.blank or origin.blank, &self.pictures[origin.shape])
        if self.spelling == AS_WORD:
            return put_text(out, self.words[value[0]])
        if self.spelling == AS_RATING:
            return put_tenths(out, <uint64_t>(10 * (<const double*>value)[0] + 0.5))
        count[1] = 0
        memcpy(count, value, self.width)
        out = put_wide_number(out, count[1], count[0]) if count[1] else put_number(out, count[0])
        if count[0] == self.limit[0] and count[1] == self.limit[1] and (count[0] or count[1]):
            return put_text(out, "+")
        return out
