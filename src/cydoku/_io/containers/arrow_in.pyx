"""Puzzles from any Arrow column, with no Python object for each."""
from time import monotonic

from cpython.exc cimport PyErr_CheckSignals
from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t
from libc.stdlib cimport atoi
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport ONE_LINE, Origin, Puzzles
from cydoku._io.containers.arrow_abi cimport (
    LONGEST_INLINE, VIEW_SIZE, ArrowArray, ArrowArrayStream, ArrowSchema,
)
from cydoku._io.containers.integers cimport Integers, narrow
from cydoku._io.spans cimport Span, span_of
from cydoku._io.symbols cimport add_plain
from cydoku._io.values cimport SIGNAL_MASK, add_other


cdef inline bint is_null(const ArrowArray* array, int64_t index) noexcept:
    cdef const uint8_t* validity = <const uint8_t*>array.buffers[0]
    index += array.offset
    return validity and not validity[index >> 3] >> (index & 7) & 1


cdef inline Integers integers_of(const char* format) noexcept:
    cdef char code = format[0] | 32
    if format[1]:
        return Integers(0, False)
    return Integers(
        1 if code == b"c" else 2 if code == b"s" else 4 if code == b"i" else 8 * (code == b"l"),
        format[0] == code,
    )


cdef inline int64_t integer_at(const ArrowArray* array, Integers kind, int64_t index) noexcept:
    """A dictionary's index, or an offset; neither is negative."""
    cdef const void* values = array.buffers[1]
    index += array.offset
    if kind.size <= 2:
        return (<const uint8_t*>values)[index] if kind.size == 1 else (
            (<const uint16_t*>values)[index]
        )
    return (<const int32_t*>values)[index] if kind.size == 4 else (<const int64_t*>values)[index]


cdef inline bint is_text(const char* format) noexcept:
    return format[0] in b"uUzZwv"


cdef inline bint is_list(const char* format) noexcept:
    return format[0] == b"+" and format[1] in b"wlL"


cdef inline int64_t extent(
    const ArrowArray* array, const char* format, int64_t index, int64_t* start
) noexcept:
    """The size of a string or a list, and where it starts. `format` is without any "+"."""
    cdef Integers offsets = Integers(8 if format[0] < c"a" else 4, True)
    cdef int64_t size
    if format[0] == b"w":
        size = atoi(format + 2) if format[2] != b"8" or format[3] != b"1" or format[4] else CELLS
        start[0] = size * (array.offset + index)
        return size
    start[0] = integer_at(array, offsets, index)
    return integer_at(array, offsets, index + 1) - start[0]


cdef inline Span text_at(const ArrowArray* array, const char* format, int64_t index) noexcept:
    cdef const char* view
    cdef int32_t fields[4]
    cdef int64_t start, size
    if format[0] != b"v":
        size = extent(array, format, index, &start)
        view = <const char*>array.buffers[1 + (format[0] != b"w")]
        return span_of(view + start, size) if size else span_of("", 0)
    view = <const char*>array.buffers[1] + VIEW_SIZE * (array.offset + index)
    memcpy(fields, view, VIEW_SIZE)
    if fields[0] <= LONGEST_INLINE:
        return span_of(view + 4, fields[0])
    return span_of(<const char*>array.buffers[2 + fields[2]] + fields[3], fields[0])


cdef bint copy_cells(
    const ArrowArray* lists, const ArrowSchema* schema, int64_t index, int wanted, uint8_t* cells
) noexcept:
    """False unless the list has so many cells, or 81 in nine rows. A null cell is a blank."""
    cdef const ArrowArray* items = lists.children[0]
    cdef const ArrowSchema* item = schema.children[0]
    cdef Integers kind = integers_of(item.format)
    cdef int64_t start, place
    if is_null(lists, index) or extent(lists, schema.format + 1, index, &start) != (
        wanted if kind.size else 9
    ):
        return False
    if not kind.size:
        for place in range(9):
            if not copy_cells(items, item, start + place, 9, cells + 9 * place):
                return False
        return True
    narrow(<const char*>items.buffers[1] + kind.size * (items.offset + start), kind, wanted, cells)
    for place in range(wanted if items.null_count else 0):
        if is_null(items, start + place):
            cells[place] = 0
    return True


cdef bint holds_grids(const ArrowSchema* schema) noexcept:
    if schema.dictionary:
        return is_text(schema.dictionary.format)
    if not is_list(schema.format):
        return is_text(schema.format)
    schema = schema.children[0]
    if is_list(schema.format):
        schema = schema.children[0]
    return integers_of(schema.format).size and not schema.dictionary


cdef int add_array(
    Puzzles puzzles, const ArrowArray* array, const ArrowSchema* schema, double deadline
) except -1:
    cdef const ArrowArray* texts = <const ArrowArray*>array.dictionary if schema.dictionary else (
        array
    )
    cdef const char* format = schema.dictionary.format if schema.dictionary else schema.format
    cdef Integers indexes = integers_of(schema.format)
    cdef int64_t index, entry
    cdef Span text
    if puzzles.size + array.length > puzzles.room:
        puzzles.reserve(max(puzzles.size + array.length, 2 * puzzles.size))
    for index in range(array.length):
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
        if is_null(array, index):
            add_other(puzzles, None, puzzles.size + 1)
        elif not is_list(format):
            entry = integer_at(array, indexes, index) if schema.dictionary else index
            text = span_of("", 0) if is_null(texts, entry) else text_at(texts, format, entry)
            if not add_plain(puzzles, text, puzzles.size + 1):
                value = text.start[:text.size] if monotonic() < deadline else None
                add_other(puzzles, value, puzzles.size + 1)
        elif copy_cells(array, schema, index, CELLS, puzzles.next_cells()):
            puzzles.commit(Origin(puzzles.size + 1, ONE_LINE, False, b"0", 0))
        else:
            puzzles.add_damaged("expected 81 cells, or 9 rows of 9", puzzles.size + 1)
    return 0


cdef tuple describe(const ArrowSchema* schema):
    """The formats and field names, from the outside in; for a dictionary, its values'."""
    if schema.dictionary:
        return describe(schema.dictionary)
    inner = describe(schema.children[0]) if schema.n_children else ()
    return ((schema.format.decode(), schema.name.decode() if schema.name else ""), *inner)


def read_column(column, double deadline):
    """The puzzles, or None for a type that is not read here; and a description of the type."""
    cdef Puzzles puzzles = Puzzles()
    cdef ArrowSchema* given
    if not hasattr(column, "__arrow_c_array__"):
        capsule = column.__arrow_c_stream__()
        return read_stream(
            <ArrowArrayStream*>PyCapsule_GetPointer(capsule, "arrow_array_stream"), deadline
        )
    schema, array = column.__arrow_c_array__()
    given = <ArrowSchema*>PyCapsule_GetPointer(schema, "arrow_schema")
    if not holds_grids(given):
        return None, describe(given)
    add_array(puzzles, <ArrowArray*>PyCapsule_GetPointer(array, "arrow_array"), given, deadline)
    return puzzles, describe(given)


cdef tuple read_stream(ArrowArrayStream* stream, double deadline):
    cdef Puzzles puzzles = Puzzles()
    cdef ArrowSchema schema
    cdef ArrowArray array
    check(stream, stream.get_schema(stream, &schema))
    try:
        if not holds_grids(&schema):
            return None, describe(&schema)
        while check(stream, stream.get_next(stream, &array)) == 0 and array.release:
            try:
                add_array(puzzles, &array, &schema, deadline)
            finally:
                array.release(&array)
        return puzzles, describe(&schema)
    finally:
        schema.release(&schema)


cdef int check(ArrowArrayStream* stream, int code) except -1:
    cdef const char* message = stream.get_last_error(stream) if code else NULL
    if code:
        raise OSError(
            code, message.decode(errors="replace") if message else "the Arrow stream failed"
        )
    return 0
