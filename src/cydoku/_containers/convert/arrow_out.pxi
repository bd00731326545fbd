# Exports results as Arrow arrays.

ROWS_PER_ARRAY = 1 << 22  # so that 32-bit offsets reach all the cells


cdef inline bytearray new_memory(int64_t size):
    return PyByteArray_FromStringAndSize(NULL, size)


cdef bytearray as_bits(bytearray flags):
    cdef bytearray bits = bytearray((len(flags) + 7) // 8)
    cdef uint8_t* packed = bits
    cdef int64_t index
    for index in range(len(flags)):
        packed[index >> 3] |= flags[index] << (index & 7)
    return bits


cdef object validity_of(bytearray present):
    return as_bits(present) if 0 in present else None


cdef bytearray even_offsets(str format, int64_t count, int64_t step):
    """Return the offsets of so many items, each `step` long."""
    cdef int size = 8 if format[len(format) - 1].isupper() else 4
    cdef bytearray memory = new_memory(size * (count + 1))
    cdef char* offsets = memory
    cdef int64_t index
    for index in range(count + 1):
        if size == 8:
            (<int64_t*>offsets)[index] = step * index
        else:
            (<int32_t*>offsets)[index] = step * index
    return memory


cdef object export_texts(symbols, str format, int area, validity):
    """Export strings that each have a symbol for every cell."""
    cdef int64_t index, count = len(symbols) // area
    cdef bytearray views
    cdef int32_t* view
    if format.startswith("w"):
        return Export(f"w:{area}", count, [validity, symbols])
    if not format.startswith("v"):
        return Export(format, count, [validity, even_offsets(format, count, area), symbols])
    views = new_memory(VIEW_SIZE * count)
    for index in range(count):
        view = <int32_t*><char*>views + 4 * index
        view[0], view[2], view[3] = area, 0, area * index
        memcpy(view + 1, start_of(symbols) + area * index, 4)
    sizes = bytearray(len(symbols).to_bytes(8, sys.byteorder))
    return Export(format, count, [validity, views, symbols, sizes])


cdef object export_cells(memory, tuple levels, int step, int64_t count, validity):
    """Export lists of `step` integers, or lists of so many such lists."""
    format, name = levels[0]
    cdef const uint8_t* cells = start_of(memory)
    if len(levels) > 1:
        child = export_cells(memory, levels[1:], step, count * step, None)
        if format[1] == "w":
            return Export(f"+w:{step}", count, [validity], child, name)
        return Export(format, count, [validity, even_offsets(format, count, step)], child, name)
    cdef int size = 1 << "csil".index(format.lower())
    if size == 1:
        return Export(format, count, [None, memory], None, name)
    cdef bytearray widened = new_memory(size * count)
    cdef char* out = widened
    cdef int64_t index
    for index in range(count):
        if size == 2:
            (<uint16_t*>out)[index] = cells[index]
        elif size == 4:
            (<uint32_t*>out)[index] = cells[index]
        else:
            (<uint64_t*>out)[index] = cells[index]
    return Export(format, count, [None, widened], None, name)


def are_plain(Puzzles puzzles not None):
    """Say whether no puzzle has lines, numbers or rules, which its result would need too."""
    cdef Origin origin
    cdef int64_t index
    for index in range(puzzles.size):
        origin = puzzles.origin(index)
        if origin.arrangement != ONE_LINE or origin.alphabet & NUMBERS:
            return False
    return not puzzles.rules


def export_grids(Puzzles puzzles not None, Results results not None, tuple levels):
    """Export grids in the type that `read_column` described, in the results' own memory."""
    cdef int area = puzzles.area, step = area if len(levels) == 2 else puzzles.side
    if len(levels) == 1:
        format_in_place(puzzles, results)
    arrays, present = [], results.present
    for start in range(0, max(puzzles.size, 1), ROWS_PER_ARRAY):
        flags = present[start:start + ROWS_PER_ARRAY]
        memory = memoryview(results.values)[area * start:area * (start + len(flags))]
        if len(levels) == 1:
            arrays.append(export_texts(memory, levels[0][0], area, validity_of(flags)))
        else:
            arrays.append(export_cells(memory, levels, step, len(flags), validity_of(flags)))
    return arrays


def export_values(Results results not None):
    """Export counts, ratings, truth values or words."""
    validity = validity_of(results.present)
    if results.kind.element is float:
        return Export("g", len(results), [validity, results.values])
    if not isinstance(results.kind, Word):
        format = "L" if results.kind.width == 8 else "d:38,0"  # A decimal has 128 bits.
        return Export(format, len(results), [validity, results.values])
    if results.kind.element is bool:
        return Export("b", len(results), [validity, as_bits(results.values)])
    return export_words(results.values, results.kind.words, validity)


def export_words(bytearray codes not None, words, validity=None):
    """Export the word for each code, as strings."""
    cdef list encoded = list(map(str.encode, words))
    cdef bytearray text = new_memory(len(codes) * max(map(len, encoded)))
    cdef bytearray memory = bytearray(4 * (len(codes) + 1))
    cdef int32_t* offsets = <int32_t*><char*>memory
    cdef bytes word
    cdef int64_t index
    for index in range(len(codes)):
        word = encoded[codes[index]]
        memcpy(<char*>text + offsets[index], <char*>word, len(word))
        offsets[index + 1] = offsets[index] + len(word)
    return Export("u", len(codes), [validity, memory, text])
