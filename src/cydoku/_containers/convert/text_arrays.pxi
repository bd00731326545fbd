# Reads and writes NumPy's strings of fixed width, which have one or four bytes for each symbol.

def read_texts(array, Collector collector not None):
    """Collect the strings of a contiguous, aligned array that has a symbol for each cell."""
    memory = memoryview(array.view("uint8"))
    cdef int64_t index, size = array.itemsize
    cdef char narrowed[MOST_CELLS]
    cdef const char* text
    cdef int cell, area = collector.puzzles.area
    collector.puzzles.reserve(len(array))
    for index in range(len(array)):
        text = <const char*>start_of(memory) + size * index
        if size > area:
            for cell in range(area):
                narrowed[cell] = min((<const uint32_t*>text)[cell], 127)
            text = narrowed
        if not collector.add_plain_text(text, area):
            collector.add_other(array[index])
        if index & SIGNAL_MASK == SIGNAL_MASK:
            PyErr_CheckSignals()


def format_in_place(Puzzles puzzles not None, Results results not None):
    """Turn the grids of some results into their symbols, where they are."""
    cdef char blank = ord(results.kind.blank or "\0")
    cdef uint8_t* cells = results.values
    cdef char text[MOST_CELLS]
    cdef Origin origin
    cdef int64_t index
    for index in range(puzzles.size):
        if results.has_value(index):
            origin = with_blank(puzzles.origin(index), blank)
            origin.arrangement, origin.alphabet = ONE_LINE, origin.alphabet & ~NUMBERS
            put_grid(text, cells + puzzles.area * index, puzzles.side, origin)
            memcpy(cells + puzzles.area * index, text, puzzles.area)
