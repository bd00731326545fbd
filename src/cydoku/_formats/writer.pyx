"""Fills in a template for each puzzle of a chunk, without a Python object each."""
cimport cython
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from libc.stdint cimport UINT64_MAX, int64_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy

from cydoku._engines.cells cimport CELLS
from cydoku._formats.chunk cimport Chunk, Origin
from cydoku._formats.plain cimport write_plain


cdef enum:  # the placeholders, which layouts.py spells out
    NEXT_CELL = 1
    VALUE = 2
    PUZZLE = 3
    LINE = 4
    STATUS = 5
    GAP = 6  # an empty line, unless this is the very first answer
    GAP_IF_APART = 7  # the same, if something stood before the puzzle in the input


cdef enum:
    SHAPES = 3
    WITHOUT_VALUE = SHAPES  # the templates after those for the shapes
    DAMAGED = SHAPES + 1
    TEMPLATES = SHAPES + 2
    STATUSES = 6
    MOST_WORDS = 8
    LONGEST_WORD = 24  # or number


cdef struct Item:  # one puzzle's part
    const Origin* origin
    const uint8_t* puzzle
    const uint16_t* forbidden  # or NULL
    const uint8_t* value
    uint8_t status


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


cdef inline char* put_puzzle(char* out, const Item* item) noexcept nogil:
    cdef int mark, marked = 0
    if item.forbidden:
        for mark in range(CELLS):
            marked |= item.forbidden[mark]
    if not marked:
        write_plain(item.puzzle, out, item.origin.blank)
        return out + CELLS
    for mark in range(9 * CELLS):
        out[mark] = c"." if item.forbidden[mark // 9] >> mark % 9 & 1 else c"1" + mark % 9
    return out + 9 * CELLS


@cython.final
cdef class Writer:
    """The values are grids (`width` 81), counts (8), or indexes into `words` (1).

    A count that has reached `limit` gets a plus sign. `blank` overrides the input's own.
    """

    cdef object keep_alive
    cdef const char* templates[TEMPLATES]
    cdef const char* statuses[STATUSES]
    cdef const char* words[MOST_WORDS]
    cdef int width
    cdef int room  # for the longest template, filled in
    cdef uint64_t limit
    cdef char blank
    cdef bint started

    def __init__(self, templates, statuses, int width, words=(), limit=None, blank=None):
        texts = [text.encode() for text in (*templates, *statuses, *words)]
        texts += [b""] * (MOST_WORDS - len(words))
        for index in range(TEMPLATES):
            self.templates[index] = <bytes>texts[index]
        for index in range(STATUSES):
            self.statuses[index] = <bytes>texts[TEMPLATES + index]
        for index in range(MOST_WORDS):
            self.words[index] = <bytes>texts[TEMPLATES + STATUSES + index]
        self.keep_alive = texts
        self.width = width
        self.limit = UINT64_MAX if limit is None else min(limit, UINT64_MAX)
        self.blank = ord(blank) if blank else 0
        self.room = max([
            len(text)
            + CELLS * (text.count(VALUE) + text.count(PUZZLE))
            + LONGEST_WORD * (text.count(LINE) + text.count(STATUS))
            for text in texts
        ])

    def write(self, Chunk chunk not None, int64_t start, values, status, int answered, wanted=None):
        """The text for the puzzles from `start`, or those with a non-zero byte in `wanted`."""
        cdef int64_t index, count = len(status)
        if start + count > chunk.size or len(values) != count * self.width:
            raise ValueError("the results do not match the chunk")
        cdef const uint8_t* value_bytes = values
        cdef const uint8_t* statuses = status
        cdef const uint8_t* mask = NULL
        if wanted is not None:
            mask = wanted
        cdef const uint8_t* cells = chunk.cells
        cdef const uint16_t* forbidden = NULL
        if chunk.forbidden is not None:
            forbidden = <const uint16_t*><char*>chunk.forbidden
        cdef bytearray text = PyByteArray_FromStringAndSize(
            NULL, count * (self.room + (8 * CELLS if forbidden else 0))
        )
        cdef char* beginning = text
        cdef char* out = beginning
        cdef Item item
        with nogil:
            for index in range(count):
                if mask and not mask[index]:
                    continue
                item.origin = &chunk.origins[start + index]
                item.puzzle = cells + CELLS * (start + index)
                item.forbidden = forbidden + CELLS * (start + index) if forbidden else NULL
                item.value = value_bytes + self.width * index
                item.status = statuses[index]
                if answered >> item.status & 1:
                    out = self.fill(out, item.origin.shape, &item)
                else:
                    out = self.fill(out, DAMAGED if item.puzzle[0] > 9 else WITHOUT_VALUE, &item)
                self.started = True
        del text[out - beginning:]
        return text

    cdef char* fill(self, char* out, int template, const Item* item) noexcept nogil:
        cdef const char* cursor = self.templates[template]
        cdef const uint8_t* cell = item.value
        cdef char code, blank = self.blank or item.origin.blank
        while cursor[0]:
            code = cursor[0]
            cursor += 1
            if code == VALUE:
                out = self.put_value(out, item.value, blank)
            elif code == PUZZLE:
                out = put_puzzle(out, item)
            elif code == LINE:
                out = put_number(out, item.origin.line)
            elif code == STATUS:
                out = put_text(out, self.statuses[item.status])
            elif code == GAP or code == GAP_IF_APART:
                if self.started and (code == GAP or item.origin.apart):
                    out = put_text(out, "\n")
            elif code == NEXT_CELL:
                out[0] = c"0" + cell[0] if cell[0] else blank
                out += 1
                cell += 1
            else:
                out[0] = code
                out += 1
        return out

    cdef inline char* put_value(self, char* out, const uint8_t* value, char blank) noexcept nogil:
        cdef uint64_t count
        if self.width == CELLS:
            write_plain(value, out, blank)
            return out + CELLS
        if self.width == 1:
            return put_text(out, self.words[value[0]])
        memcpy(&count, value, sizeof(count))
        return put_text(put_number(out, count), "+" if count == self.limit else "")
