"""Results as Arrow arrays, with no Python object for each."""
import sys

from cpython.bytearray cimport PyByteArray_FromStringAndSize
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport ONE_LINE, Puzzles
from cydoku._core.results cimport Results
from cydoku._io.containers.arrow_abi cimport VIEW_SIZE
from cydoku._io.plain cimport write_plain

from cydoku._core.kinds import Word
from cydoku._io.containers.arrow_export import Export

ROWS_PER_ARRAY = 1 << 24  # so that 32-bit offsets reach all the cells


cdef inline bytearray new_memory(int64_t size):
    return PyByteArray_FromStringAndSize(NULL, size)


cdef bytearray as_bits(const uint8_t[::1] flags):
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


cdef object export_texts(const uint8_t[::1] symbols, str format, int64_t count, validity):
    cdef bytearray views
    cdef int32_t* view
    cdef int64_t index
    if format.startswith("w"):
        return Export(f"w:{<int>CELLS}", count, [validity, symbols.base])
    if not format.startswith("v"):
        return Export(format, count, [validity, even_offsets(format, count, CELLS), symbols.base])
    views = new_memory(VIEW_SIZE * count)
    for index in range(count):
        view = <int32_t*><char*>views + 4 * index
        view[0], view[2], view[3] = CELLS, 0, CELLS * index
        memcpy(view + 1, &symbols[CELLS * index], 4)
    sizes = bytearray(len(symbols).to_bytes(8, sys.byteorder))
    return Export(format, count, [validity, views, symbols.base, sizes])


cdef object export_cells(const uint8_t[::1] cells, tuple levels, int64_t count, validity):
    """Lists of integers, or lists of such lists."""
    format, name = levels[0]
    cdef int step = CELLS if len(levels) == 2 and count * CELLS == len(cells) else 9
    if len(levels) > 1:
        buffers = [validity] + [even_offsets(format, count, step)] * (format[1] != "w")
        child = export_cells(cells, levels[1:], count * step, None)
        return Export(format if format[1] != "w" else f"+w:{step}", count, buffers, child, name)
    cdef int size = 1 << "csil".index(format.lower())
    cdef bytearray widened = new_memory(size * count if size > 1 else 0)
    cdef char* out = widened
    cdef int64_t index
    for index in range(count if size > 1 else 0):
        if size == 2:
            (<uint16_t*>out)[index] = cells[index]
        elif size == 4:
            (<uint32_t*>out)[index] = cells[index]
        else:
            (<uint64_t*>out)[index] = cells[index]
    return Export(format, count, [None, widened if size > 1 else cells.base], None, name)


def are_on_one_line(Puzzles puzzles not None):
    """Or else some text has lines, and so must its result."""
    cdef int64_t index
    for index in range(puzzles.size):
        if puzzles.origin(index).shape != ONE_LINE:
            return False
    return True


def export_grids(Puzzles puzzles not None, Results results not None, tuple levels):
    """Arrays of the type that `read_column` described. They take over the results' memory."""
    cdef uint8_t* cells = results.values
    cdef char symbols[CELLS]
    cdef char blank = ord(results.kind.blank or "\0")
    cdef int64_t index
    for index in range(puzzles.size if len(levels) == 1 else 0):
        write_plain(cells + CELLS * index, symbols, blank or puzzles.origin(index).blank)
        memcpy(cells + CELLS * index, symbols, CELLS)
    arrays, present = [], results.present
    for start in range(0, max(puzzles.size, 1), ROWS_PER_ARRAY):
        flags = present[start:start + ROWS_PER_ARRAY]
        memory = memoryview(results.values)[CELLS * start:CELLS * (start + len(flags))]
        if len(levels) == 1:
            arrays.append(export_texts(memory, levels[0][0], len(flags), validity_of(flags)))
        else:
            arrays.append(export_cells(memory, levels, len(flags), validity_of(flags)))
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


def export_words(const uint8_t[::1] codes, words, validity=None):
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
