# Results as Arrow arrays.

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
    """Lists of `step` integers, or of so many such lists."""
    format, name = levels[0]
    cdef const uint8_t* cells = start_of(memory)
    if len(levels) > 1:
        buffers = [validity] + [even_offsets(format, count, step)] * (format[1] != "w")
        child = export_cells(memory, levels[1:], step, count * step, None)
        return Export(format if format[1] != "w" else f"+w:{step}", count, buffers, child, name)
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
    """Or else some text has lines, numbers or rules, and so must its result."""
    cdef int64_t index
    for index in range(puzzles.size):
        if puzzles.origin(index).shape != ONE_LINE or puzzles.origin(index).alphabet & NUMBERS:
            return False
    return not puzzles.rules


def export_grids(Puzzles puzzles not None, Results results not None, tuple levels):
    """Arrays of the type that `read_column` described. They take over the results' memory."""
    cdef int area = puzzles.area, step = area if len(levels) == 2 else puzzles.side
    if len(levels) == 1:
        spell_values(puzzles, results)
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
    """Counts, ratings, truth values or words."""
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
    cdef list spelled = list(map(str.encode, words))
    cdef bytearray text = new_memory(len(codes) * max(map(len, spelled)))
    cdef bytearray memory = bytearray(4 * (len(codes) + 1))
    cdef int32_t* offsets = <int32_t*><char*>memory
    cdef bytes word
    cdef int64_t index
    for index in range(len(codes)):
        word = spelled[codes[index]]
        memcpy(<char*>text + offsets[index], <char*>word, len(word))
        offsets[index + 1] = offsets[index] + len(word)
    return Export("u", len(codes), [validity, memory, text])
