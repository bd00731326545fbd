# Reads puzzles from any Arrow column, through Arrow's C data interface.

cdef struct Span:
    const char* start
    Py_ssize_t size


cdef inline bint is_null(const ArrowArray* array, int64_t index) noexcept:
    cdef const uint8_t* validity = <const uint8_t*>array.buffers[0]
    index += array.offset
    return validity and not validity[index >> 3] >> (index & 7) & 1


cdef inline Integers integers_of(const char* format) noexcept:
    """Return the size and sign of an integer format, with size 0 for any other format."""
    cdef char code = format[0] | 32  # The upper case is unsigned.
    cdef int size = 0
    if format[1]:
        return Integers(0, False)
    if code == b"c":
        size = 1
    elif code == b"s":
        size = 2
    elif code == b"i":
        size = 4
    elif code == b"l":
        size = 8
    return Integers(size, format[0] == code)


cdef inline int64_t integer_at(const ArrowArray* array, Integers kind, int64_t index) noexcept:
    """Return an index into a dictionary, or an offset. Neither is negative."""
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
    """Return the size of a string or a list, and set its start. `format` has no "+"."""
    cdef Integers offsets = Integers(8 if format[0] < c"a" else 4, True)
    cdef int64_t size
    if format[0] == b"w":
        size = atoi(format + 2)
        start[0] = size * (array.offset + index)
        return size
    start[0] = integer_at(array, offsets, index)
    return integer_at(array, offsets, index + 1) - start[0]


cdef inline Span text_at(const ArrowArray* array, const char* format, int64_t index) noexcept:
    """Return where a string is, in any of Arrow's layouts for strings."""
    cdef const char* view
    cdef int32_t fields[4]
    cdef int64_t start, size
    if format[0] != b"v":
        size = extent(array, format, index, &start)
        view = <const char*>array.buffers[1 if format[0] == b"w" else 2]
        return Span(view + start, size) if size else Span("", 0)
    view = <const char*>array.buffers[1] + VIEW_SIZE * (array.offset + index)
    memcpy(fields, view, VIEW_SIZE)
    if fields[0] <= LONGEST_INLINE:
        return Span(view + 4, fields[0])
    return Span(<const char*>array.buffers[2 + fields[2]] + fields[3], fields[0])


cdef bint copy_cells(
    const ArrowArray* lists, const ArrowSchema* schema, int64_t index, int side, int wanted,
    uint8_t* cells,
) noexcept:
    """Copy a list of so many cells, or of `side` rows of them; or return False.

    A null cell is a blank.
    """
    cdef const ArrowArray* items = lists.children[0]
    cdef const ArrowSchema* item = schema.children[0]
    cdef Integers kind = integers_of(item.format)
    cdef int64_t start, place
    if is_null(lists, index) or extent(lists, schema.format + 1, index, &start) != (
        wanted if kind.size else side
    ):
        return False
    if not kind.size:
        for place in range(side):
            if not copy_cells(items, item, start + place, side, side, cells + side * place):
                return False
        return True
    narrow(<const char*>items.buffers[1] + kind.size * (items.offset + start), kind, wanted, cells)
    if items.null_count:
        for place in range(wanted):
            if is_null(items, start + place):
                cells[place] = 0
    return True


cdef bint holds_grids(const ArrowSchema* schema) noexcept:
    """Say whether a type is strings, or lists of integers, or lists of such lists."""
    if schema.dictionary:
        return is_text(schema.dictionary.format)
    if not is_list(schema.format):
        return is_text(schema.format)
    schema = schema.children[0]
    if is_list(schema.format):
        schema = schema.children[0]
    return integers_of(schema.format).size and not schema.dictionary


cdef bint is_whole(const ArrowArray* array, const ArrowSchema* schema) noexcept:
    """Say whether lists of a fixed size have the items that their offset and length call for."""
    if not is_list(schema.format):
        return True
    cdef const ArrowArray* items = array.children[0]
    cdef int64_t size = atoi(schema.format + 3) if schema.format[1] == b"w" else 0
    return items.length >= size * (array.offset + array.length) and (
        is_whole(items, schema.children[0])
    )


cdef object value_at(const ArrowArray* array, const ArrowSchema* schema, int64_t index):
    """Return an item as a Python value, for `grid_of`."""
    cdef int64_t start, size
    cdef Span text
    cdef uint8_t cell
    cdef Integers kind = integers_of(schema.format)
    if is_null(array, index):
        return None
    if schema.dictionary:
        return value_at(array.dictionary, schema.dictionary, integer_at(array, kind, index))
    if is_text(schema.format):
        text = text_at(array, schema.format, index)
        return text.start[:text.size]
    if kind.size:
        narrow(<const char*>array.buffers[1] + kind.size * (array.offset + index), kind, 1, &cell)
        return cell
    size = min(extent(array, schema.format + 1, index, &start), 999)  # more than any board has
    return [value_at(array.children[0], schema.children[0], start + at) for at in range(size)]


cdef int add_array(
    Collector collector, const ArrowArray* array, const ArrowSchema* schema
) except -1:
    """Add each item of an array to the puzzles."""
    cdef const ArrowArray* texts = array
    if schema.dictionary:
        texts = array.dictionary
    cdef const char* format = schema.dictionary.format if schema.dictionary else schema.format
    cdef Integers indexes = integers_of(schema.format)
    cdef Puzzles puzzles = collector.puzzles
    cdef int64_t index, entry
    cdef bint is_added
    cdef Span text
    for index in range(array.length):
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()
        if is_null(array, index):
            is_added = False
        elif is_list(format):
            is_added = copy_cells(
                array, schema, index, puzzles.side, puzzles.area, puzzles.next_cells()
            ) and not collector.commit(ONE_LINE, b"0", 0)
        else:
            entry = integer_at(array, indexes, index) if schema.dictionary else index
            text = Span("", 0) if is_null(texts, entry) else text_at(texts, format, entry)
            is_added = collector.add_plain_text(text.start, text.size)
        if not is_added:
            collector.add_other(value_at(array, schema, index))
    return 0


cdef tuple describe(const ArrowSchema* schema):
    """Return a type's formats and field names from the outside in; a dictionary has its values'."""
    if schema.dictionary:
        return describe(schema.dictionary)
    inner = describe(schema.children[0]) if schema.n_children else ()
    return ((schema.format.decode(), schema.name.decode() if schema.name else ""), *inner)


def read_column(column, spec, double deadline):
    """Return the puzzles, or None for a type that is not read here; and the type's description."""
    if hasattr(column, "__arrow_c_array__"):
        schema_capsule, *capsules = column.__arrow_c_array__()
    else:
        schema_capsule, capsules = drain(column.__arrow_c_stream__(None))
    cdef ArrowSchema* schema = <ArrowSchema*>PyCapsule_GetPointer(schema_capsule, "arrow_schema")
    cdef ArrowArray* array
    cdef int64_t size = 0
    if not holds_grids(schema):
        return None, describe(schema)
    first = []
    for capsule in capsules:
        array = <ArrowArray*>PyCapsule_GetPointer(capsule, "arrow_array")
        if not is_whole(array, schema):
            raise OSError("the Arrow array's lists reach beyond their items")
        size += array.length
        for index in range(min(array.length, FIRST_PUZZLES - len(first))):
            first.append(value_at(array, schema, index))
    cdef Collector collector = collector_for(first, spec, deadline)
    collector.puzzles.reserve(size)
    for capsule in capsules:
        add_array(collector, <ArrowArray*>PyCapsule_GetPointer(capsule, "arrow_array"), schema)
    return collector.puzzles, describe(schema)


cdef tuple drain(stream_capsule):
    """Return a stream's schema and arrays, as capsules."""
    stream = <ArrowArrayStream*>PyCapsule_GetPointer(stream_capsule, "arrow_array_stream")
    cdef ArrowSchema* schema = <ArrowSchema*>allocate(sizeof(ArrowSchema))
    cdef ArrowArray* array
    schema_capsule, capsules = PyCapsule_New(schema, "arrow_schema", drop_schema), []
    check(stream, stream.get_schema(stream, schema))
    while holds_grids(schema):
        array = <ArrowArray*>allocate(sizeof(ArrowArray))
        capsule = PyCapsule_New(array, "arrow_array", drop_array)
        check(stream, stream.get_next(stream, array))
        if not array.release:
            break
        capsules.append(capsule)
    return schema_capsule, capsules


cdef int check(ArrowArrayStream* stream, int code) except -1:
    """Raise OSError if a call on a stream has returned an error code."""
    cdef const char* message = stream.get_last_error(stream) if code else NULL
    if code:
        raise OSError(
            code, message.decode(errors="replace") if message else "the Arrow stream failed"
        )
    return 0
