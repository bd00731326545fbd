"""Record templates copy the entries that look like one that Python has read, in any layout.

A pattern is that record's bytes, with a mark for each cell and for each gap that may vary:

    17,56..1...8.39.4 ... ,easy⏎        the record
    ~,############### ... ,~⏎           its pattern
"""
cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.machine cimport prefetch_grid_ahead
from cydoku._core.puzzles cimport Origin, Puzzles
from cydoku._core.shape cimport MOST_CELLS, Shape, count_clues, fits_shape, lay_out
from cydoku._parse.symbols cimport (
    HAS_UNKNOWN, HAS_ZERO, Symbols, read_grid, read_standard, symbols_for,
)

include "keywords.pxi"


cpdef enum:  # the marks in a pattern
    FIRST_CELL = 1  # of the puzzle
    SECOND_CELL = 2  # of a grid beside it
    FIRST_GAP = 3  # and up, one for each kind


cpdef enum:  # what a byte is to a gap
    ENDS_GAP, PARTS_RUNS, IN_RUN, ESCAPES


cpdef enum:
    LOOKAHEAD = 128  # Rules under a puzzle have a keyword within so many bytes.


cdef enum:
    MOST_GAP_KINDS = 5
    SAFE_DIGITS = 15  # A spreadsheet keeps so many of a number's.


cdef struct Gap:
    uint8_t roles[256]
    int longest_run
    bint is_watched  # A keyword in it is a mismatch, so that Python judges what it says.


cdef struct CellRun:  # cells at even distances
    int place  # in its part
    int target  # among the symbols of both grids
    int size
    int step  # from one to the next


cdef struct Part:  # a stretch of fixed width, and the gap after it
    const uint8_t* text
    int size
    int first_fixed, end_of_fixed  # Only cells stand outside these.
    int end_of_runs
    const Gap* gap  # NULL for the last


cdef inline bint are_digits(const uint8_t* text, int count) noexcept nogil:
    cdef uint8_t highest = 0
    cdef int index
    for index in range(count):
        highest = max(highest, <uint8_t>(text[index] - c"0"))
    return highest < 10


cdef inline const uint8_t* skip_gap(
    const Gap* gap, const uint8_t* at, const uint8_t* end
) noexcept nogil:
    """Return the end of a gap, or NULL if it has too long a run of characters.

    An escape is a backslash, or a quote that is doubled.
    """
    cdef const uint8_t* run
    while True:
        run = at
        while end - at > CELLS and are_digits(at, CELLS - 1):  # a solution that nobody asks for
            at += CELLS - 1
        while at < end and gap.roles[at[0]] == IN_RUN:
            at += 1
        if at - run > gap.longest_run or end - at < 2:
            return at if at - run <= gap.longest_run else NULL
        if gap.roles[at[0]] == PARTS_RUNS:
            at += 1
        elif gap.roles[at[0]] == ESCAPES and (at[1] == b'"' or at[0] == b"\\" and at[1] >= b" "):
            at += 2
        else:
            return at


cdef inline bint ends_in_blanks(const uint8_t* cells, int area) noexcept nogil:
    """Recognise what may be a separator line or a spreadsheet's rounding, for Python to judge."""
    cdef int first = SAFE_DIGITS if area > 16 else 0
    cdef uint64_t last[2]  # They mostly settle it, and with no branch that could be mispredicted.
    memcpy(last, cells + area - 16, 16)
    return not (last[0] | last[1] or count_clues(cells + first, area - first))


cdef struct Gathered:  # the symbols of a record's grids
    const char* grids[2]  # in the text itself, if they stand together there
    char apart[2 * MOST_CELLS]


cdef inline void gather(
    CellRun run, const uint8_t* part, int area, Gathered* symbols
) noexcept nogil:
    """Note where a run's symbols are, and copy them together unless they are a whole grid."""
    cdef int cell
    if run.step == 1 and run.size == area:
        symbols.grids[run.target > 0] = <const char*>part + run.place
    elif run.step == 1:
        memcpy(symbols.apart + run.target, part + run.place, run.size)
    else:
        for cell in range(run.size):
            symbols.apart[run.target + cell] = part[run.place + run.step * cell]


cdef inline bint joins(CellRun* run, int place, int target) noexcept nogil:
    """Add a cell to the run if it comes next, and say whether it does."""
    cdef int step = place - run.place if run.size == 1 else run.step
    if place != run.place + step * run.size or target != run.target + run.size:
        return False
    run.size, run.step = run.size + 1, step
    return True


@cython.final
cdef class RecordTemplate:
    """Matches entries against one pattern, and parses their grids without the GIL."""
    cdef bytes pattern
    cdef object geometry
    cdef Keywords keywords
    cdef Part* parts
    cdef CellRun runs[2 * MOST_CELLS]
    cdef Gap gaps[MOST_GAP_KINDS]
    cdef Shape shape
    cdef int grid_count
    cdef Symbols symbols[2]
    cdef bint is_open[2]
    cdef Origin origin  # with the puzzle's line as counted from the record's first
    cdef int lines
    cdef int confirmations
    cdef bint is_plain_line
    cdef uint8_t unused[MOST_CELLS]  # the cells of a second grid that nobody asks for

    def __cinit__(
        self, bytes pattern, gaps, Keywords keywords not None, grids, int line, int lines,
        int confirmations,
    ):
        """Compile a pattern.

        gaps: for each kind, the role of each byte, the longest run, and whether it is watched.
        grids: those of the entry. Others must be as open or as full, and have the same symbols.
        confirmations: so many entries must follow one, all without a clash, before it is taken.
        """
        self.pattern, self.geometry, self.grid_count = pattern, grids[0].geometry, len(grids)
        self.keywords, self.lines, self.confirmations = keywords, lines, min(confirmations, 61)
        first = grids[0]
        self.origin = Origin(line, first.arrangement, first.is_apart, b".", first.alphabet)
        lay_out(&self.shape, self.geometry.box_rows, self.geometry.box_columns)
        for number, grid in enumerate(grids):
            if pattern.count(FIRST_CELL + number) != self.shape.area:
                raise ValueError("there must be a mark for each cell")
            self.symbols[number] = symbols_for(self.shape.side, grid.alphabet, ord(grid.own_blank))
            self.is_open[number] = grid.is_open
        for number, (roles, longest_run, is_watched) in enumerate(gaps):
            memcpy(self.gaps[number].roles, <char*>roles, 256)
            self.gaps[number].longest_run, self.gaps[number].is_watched = longest_run, is_watched
        self.parts = <Part*>calloc(len(pattern) + 1, sizeof(Part))
        if not self.parts:
            raise MemoryError
        self.cut_into_parts(len(gaps))
        self.is_plain_line = (
            pattern == bytes([FIRST_CELL]) * CELLS + b"\n" and lines == 1 and not confirmations
            and self.is_open[0] and self.symbols[0].blank == b"." and not self.origin.alphabet
        )

    def __dealloc__(self):
        free(self.parts)

    cdef void cut_into_parts(self, int gap_kinds) noexcept:
        """Cut the pattern at its gaps, and list the runs of cells in each part."""
        cdef const uint8_t* text = self.pattern
        cdef Part* part = self.parts
        cdef int at, grid, runs = 0, first_run = 0
        cdef int targets[2]
        targets[:] = [0, MOST_CELLS]
        part.text = text
        for at in range(len(self.pattern)):
            grid = text[at] - FIRST_CELL
            if FIRST_GAP <= text[at] < FIRST_GAP + gap_kinds:
                part.gap = &self.gaps[text[at] - FIRST_GAP]
                part += 1
                part.text, part.end_of_runs, first_run = text + at + 1, runs, runs
                continue
            if 0 <= grid < self.grid_count:
                if runs == first_run or not joins(&self.runs[runs - 1], part.size, targets[grid]):
                    self.runs[runs] = CellRun(part.size, targets[grid], 1, 1)
                    part.end_of_runs = runs = runs + 1
                targets[grid] += 1
            else:
                part.first_fixed = part.first_fixed if part.end_of_fixed else part.size
                part.end_of_fixed = part.size + 1
            part.size += 1

    cdef inline const uint8_t* match(
        self, const uint8_t* at, const uint8_t* end, Gathered* symbols
    ) noexcept nogil:
        """Return the end of the entry at a place, or NULL if it is of another kind."""
        cdef const Part* part = self.parts
        cdef const CellRun* run = self.runs
        cdef const uint8_t* gap_start
        cdef uint8_t faults = 0
        cdef bint is_cut  # in the middle of a CR LF
        cdef int index
        while at and end - at >= part.size:
            for index in range(part.first_fixed, part.end_of_fixed):
                faults |= (at[index] != part.text[index]) & (part.text[index] > SECOND_CELL)
            if faults:
                break
            while run < self.runs + part.end_of_runs:
                gather(run[0], at, self.shape.area, symbols)
                run += 1
            if not part.gap:
                at += part.size
                is_cut = at < end and at[0] == b"\n" and (at - 1)[0] == b"\r"
                return <const uint8_t*>NULL if is_cut else at
            gap_start = at + part.size
            at = skip_gap(part.gap, gap_start, end)
            if at and part.gap.is_watched and self.keywords.occur_between(gap_start, at):
                break
            part += 1
        return NULL

    cdef inline bint add(
        self, int number, const Gathered* symbols, Puzzles puzzles, int64_t line
    ) noexcept nogil:
        """Parse a grid into the place after the last, uncounted.

        Say whether it is like the model.
        """
        cdef uint8_t* cells = &self.unused[0] if puzzles is None else puzzles.grid(puzzles.size)
        cdef int area = self.shape.area
        cdef int met = read_grid(symbols.grids[number], area, self.symbols[number], cells)
        if met & HAS_UNKNOWN or (met != 0) != self.is_open[number] or ends_in_blanks(cells, area):
            return False
        if self.confirmations:
            if not (is_valid(cells) if area == CELLS else fits_shape(&self.shape, cells)):
                return False
        if puzzles is not None:
            puzzles.origins[puzzles.size] = Origin(
                self.origin.line + line, self.origin.arrangement, self.origin.apart,
                c"0" if met & HAS_ZERO else c".", self.origin.alphabet,
            )
        return True

    cdef inline int64_t copy_lines(
        self, const uint8_t* at, const uint8_t* end, Puzzles puzzles, int64_t most, int64_t line
    ) noexcept nogil:
        """Do what `match` and `add` do, for lines of just 81 cells. Return how many there were."""
        cdef uint8_t* cells = puzzles.grid(puzzles.size)
        cdef Origin* origins = puzzles.origins + puzzles.size
        cdef Origin origin = self.origin
        cdef int64_t index, count = min(most - puzzles.size, (end - at) // (CELLS + 1))
        cdef int met
        for index in range(count):
            prefetch_grid_ahead(cells)
            met = read_standard(<const char*>at, cells)
            if at[CELLS] != b"\n" or met & HAS_UNKNOWN or not met or ends_in_blanks(cells, CELLS):
                return index
            origins[index] = origin
            origins[index].line += line + index
            origins[index].blank = c"0" if met & HAS_ZERO else c"."
            at, cells = at + CELLS + 1, cells + CELLS
        return max(count, 0)

    cdef bint could_rules_follow(self, const uint8_t* at, const uint8_t* end, cursor) except -1:
        """Say whether the text after an entry has a keyword, or has not arrived yet."""
        if end - at < LOOKAHEAD and not cursor.is_over:
            return True
        return self.keywords.occur_between(at, at + min(end - at, <Py_ssize_t>LOOKAHEAD))

    def copy(self, cursor, Puzzles puzzles not None, int64_t most, bint looks_ahead):
        """Move the cursor over like records, until there are `most` puzzles; and count them.

        looks_ahead: leave the last one to Python if the text after it could give its rules.
        """
        cdef bytearray data = cursor.data
        cdef const uint8_t* first = data
        cdef const uint8_t* end = first + len(data)
        cdef const uint8_t* starts[64]  # of the last records, going round
        cdef Gathered symbols
        cdef Puzzles answers = puzzles.answers
        cdef int64_t line = cursor.line, before = puzzles.size, count = 0
        symbols.grids[0], symbols.grids[1] = symbols.apart, symbols.apart + MOST_CELLS
        starts[0] = first + <Py_ssize_t>cursor.at
        if puzzles.geometry is not self.geometry and puzzles.geometry != self.geometry:
            return 0
        if answers is not None and self.grid_count < 2 or not self.match(starts[0], end, &symbols):
            return 0
        most += self.confirmations
        if puzzles.room < most:
            puzzles.reserve(most)
        if answers is not None and answers.room < most:
            answers.reserve(most)
        with nogil:
            if self.is_plain_line:
                count = self.copy_lines(starts[0], end, puzzles, most, line)
                starts[count & 63] = starts[0] + (CELLS + 1) * count
                if count:  # The last one may be given back, for the rules under it.
                    starts[count - 1 & 63] = starts[count & 63] - (CELLS + 1)
                puzzles.size, line = before + count, line + count
            while puzzles.size < most:
                starts[count + 1 & 63] = self.match(starts[count & 63], end, &symbols)
                if not starts[count + 1 & 63] or not self.add(0, &symbols, puzzles, line):
                    break
                if self.grid_count > 1 and not self.add(1, &symbols, answers, line):
                    break
                count, line = count + 1, line + self.lines
                puzzles.size = before + count
                if answers is not None:
                    answers.size = before + count
        count = max(count - self.confirmations, 0)
        if count and looks_ahead and self.could_rules_follow(starts[count & 63], end, cursor):
            count -= 1
        puzzles.size = before + count
        if answers is not None:
            answers.size = before + count
        if puzzles.forbidden:
            memset(puzzles.forbidden + puzzles.area * before, 0, 2 * puzzles.area * count)
        cursor.advance(starts[count & 63] - first - cursor.at, count * self.lines)
        return count
