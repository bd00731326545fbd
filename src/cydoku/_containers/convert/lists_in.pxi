# Reads Python values as puzzles.

cdef tuple BUILT_IN = (str, bytes, bytearray, int, float, type(None), list, tuple, dict)
cdef object UNREAD = ParsedGrid("", "time ran out before it was read")


@cython.final
cdef class Collector:
    """Gathers the puzzles of one size. What is slow to read after the deadline is left unread."""

    cdef readonly Puzzles puzzles
    cdef object spec
    cdef double deadline
    cdef int alphabet
    cdef bint is_alphabet_known
    cdef Symbols symbols
    cdef int box_rows

    def __cinit__(self, spec, geometry, double deadline):
        self.puzzles = Puzzles.__new__(Puzzles, "", geometry)
        self.spec, self.deadline, self.box_rows = spec, deadline, geometry.box_rows
        if self.puzzles.side != 9 and spec.alphabet is not None:
            self.alphabet = spec.alphabet
        self.is_alphabet_known = self.puzzles.side == 9 or spec.alphabet is not None
        self.symbols = symbols_for(self.puzzles.side, self.alphabet, b".")

    cdef int commit(self, int arrangement, char blank, int alphabet) except -1:
        cdef int64_t line = self.puzzles.size + 1
        return self.puzzles.commit(Origin(line, arrangement, False, blank, alphabet))

    cdef bint add_plain_text(self, const char* text, Py_ssize_t size) except -1:
        """Add a line, rows, or pencil marks; or return False for any other text."""
        cdef int side = self.puzzles.side, area = self.puzzles.area, arrangement = ONE_LINE, met
        cdef uint8_t* cells = self.puzzles.next_cells()
        cdef char gathered[MOST_CELLS]
        if size > area and text[size - 1] == b"\n":
            size -= 1
        if size > area and text[size - 1] == b"\r":
            size -= 1
        if size == 9 * CELLS == 9 * area:
            if not read_marks(text, self.puzzles.next_forbidden()):
                return False
            memset(cells, 0, CELLS)
            return not self.commit(ONE_LINE, b".", 0)
        if size != area:
            arrangement = gather_rows(text, size, self.box_rows, side // self.box_rows, gathered)
            if arrangement == NO_ROWS:
                return False
            text = gathered
        met = read_grid(text, area, self.symbols, cells)
        if met & HAS_UNKNOWN:
            return False
        if not self.is_alphabet_known and not shows_usual_alphabet(cells, side, met):
            return False  # It takes `parse_symbols` to tell which it is.
        return not self.commit(arrangement, c"0" if met & HAS_ZERO else c".", self.alphabet)

    cdef bint add_plain(self, value) except -1:
        """Add plain text, or a list of rows or cells; or return False for any other value."""
        cdef Py_ssize_t size = 0
        cdef const char* text = characters_of(value, &size)
        cdef char drawn[LONGEST_FRAMED]
        cdef int met
        if text:
            return self.add_plain_text(text, size)
        if isinstance(value, str):
            return draw_in_ascii(value, drawn) and self.add_plain_text(drawn, len(value))
        if type(value) is not list and type(value) is not tuple:
            return False
        met = gather_board(value, self.puzzles.side, self.puzzles.next_cells())
        if met & HAS_UNKNOWN or met & HAS_TEXT and self.puzzles.side != 9:
            return False
        cdef int alphabet = NUMBERS if self.puzzles.side > 9 else 0
        return not self.commit(ONE_LINE, c"0" if met & HAS_ZERO else c".", alphabet)

    cdef bint add_plain_reply(self, value) except -1:
        """Add the full grid on which a reply ends, or return False for any other value."""
        if type(value) is not str or not self.spec.is_answer:
            return False
        ending = after_last_prose(value)
        # An open grid may be the puzzle, quoted again after the answer.
        return "." not in ending and "0" not in ending and self.add_plain(ending)

    cdef bint add_other(self, value) except -1:
        """Add any other value, mostly through the parser in Python, if there is time for it."""
        if not isinstance(value, BUILT_IN) and self.add_plain(value := as_built_in(value)):
            return True
        if self.add_plain_reply(value):
            return True
        grid = read_in_time(value, self.spec, self.deadline)
        grid.line = self.puzzles.size + 1
        self.puzzles.add(grid)
        return grid is not UNREAD


cdef enum:
    HAS_TEXT = 8  # beside what `read_symbols` can meet


cdef bint shows_usual_alphabet(const uint8_t* cells, int side, int met) noexcept nogil:
    """Say whether symbols that were read as 1 to 9 and from A on can be nothing else."""
    cdef bint has_digit = False, has_letter = False
    cdef int cell
    if side < 9:
        return met != HAS_DOT | HAS_ZERO
    for cell in range(side * side):
        has_digit |= 0 < cells[cell] <= 9
        has_letter |= cells[cell] > 9
    return has_digit and has_letter and not met & HAS_ZERO


cdef int gather_board(board, int side, uint8_t* cells) except -1:
    """Fill the cells from a list or tuple of rows or of cells, and return what it has met."""
    cdef int number, met = 0
    if PySequence_Fast_GET_SIZE(board) != side:
        return gather_cells(board, side * side, side, cells)
    for number in range(side):
        with cython.critical_section(board):  # Another thread may change the caller's list.
            if PySequence_Fast_GET_SIZE(board) != side:
                return HAS_UNKNOWN
            row = <object>PySequence_Fast_ITEMS(board)[number]
        met |= gather_cells(row, side, side, cells + side * number)
    return met


cdef inline int gather_cells(row, int count, int side, uint8_t* cells) except -1:
    """Fill so many cells from a string, list or tuple, and return what it has met."""
    cdef Py_ssize_t size = 0
    cdef const char* text = characters_of(row, &size)
    cdef PyObject** items
    cdef int index, met = 0
    if size == count:
        return HAS_TEXT | read_symbols(text, count, symbols_for(side, 0, b"."), cells)
    if type(row) is not list and type(row) is not tuple:
        return HAS_UNKNOWN
    with cython.critical_section(row):
        if PySequence_Fast_GET_SIZE(row) != count:
            return HAS_UNKNOWN
        items = PySequence_Fast_ITEMS(row)
        for index in range(count):
            met |= read_cell(items[index], side, cells + index)
    return met


cdef struct KnownCell:
    PyObject* value
    uint8_t digit
    uint8_t met


cdef enum:
    KNOWN_CELLS = 1024


# Python shares small integers and single characters, so most cells are known by their address.
cdef tuple COMMONEST = (None, -1, *INTEGERS, *".0123456789")
cdef KnownCell KNOWN[KNOWN_CELLS]
for _value in COMMONEST:
    _digit = 0 if _value in (None, -1, ".") else int(_value)
    _met = (HAS_TEXT if isinstance(_value, str) else 0) | (HAS_ZERO if _value in (0, "0") else 0)
    _slot = (<size_t><PyObject*>_value >> 3) % KNOWN_CELLS
    KNOWN[_slot] = KnownCell(<PyObject*>_value, _digit, _met)


cdef inline int read_cell(PyObject* value, int side, uint8_t* cell) except -1:
    """Fill a cell from an integer, a character or None, and return what it has met."""
    cdef KnownCell* known = &KNOWN[(<size_t>value >> 3) % KNOWN_CELLS]
    cdef Py_ssize_t size = 0
    cdef const char* text
    cdef long number
    cdef int overflow
    if known.value == value:
        cell[0] = known.digit
        return HAS_UNKNOWN if known.digit > side else known.met
    if type(<object>value) is int:
        number = PyLong_AsLongAndOverflow(<object>value, &overflow)
        cell[0] = max(number, 0)
        if overflow or not -1 <= number <= side:
            return HAS_UNKNOWN
        return HAS_ZERO if number == 0 else 0
    text = characters_of(<object>value, &size)
    if size != 1:
        return HAS_UNKNOWN
    return HAS_TEXT | read_symbols(text, 1, symbols_for(side, 0, b"."), cell)


cdef inline object as_built_in(value):
    """Turn an array or a tensor into lists, and leave any other value as it is."""
    array = None if isinstance(value, BUILT_IN) else as_array(value)
    return value if array is None else array.tolist()


cdef object read_in_time(value, spec, double deadline):
    """Parse a value, or return UNREAD if the deadline has passed."""
    try:
        return grid_of(as_built_in(value), spec) if monotonic() < deadline else UNREAD
    except TimedOut:  # Its rules took too long to compile.
        return UNREAD


def count_read(Puzzles puzzles not None):
    """Count the puzzles before the first that was left unread."""
    unread = [index for index in puzzles.damaged() if puzzles.problem(index) is UNREAD.problem]
    return min(unread, default=puzzles.size)


cdef object likely_geometry(value, spec):
    """Guess a value's geometry by its number of cells alone."""
    if spec is not UNKNOWN or not isinstance(value, (str, bytes, list)):
        return spec.geometry()
    cdef Py_ssize_t area = len(value)
    if type(value) is str and area < LONGEST_FRAMED and "\n" in <str>value:
        area = count_symbols(value)
    elif type(value) is list and 3 < area <= MOST_SIDE and (area != 16 or has_rows(value)):
        area *= area
    return USUAL[SIDES_BY_AREA.get(area, 9)]


cdef inline bint has_rows(list board) except -1:
    return any([type(item) is list for item in board[:1]])


def read_value(value, spec=UNKNOWN):
    """Return one value as `Puzzles`."""
    value = as_built_in(value)
    geometry = likely_geometry(value, spec)
    cdef Collector collector = Collector.__new__(Collector, spec, geometry, INFINITY)
    if type(value) is not Unreadable:
        if collector.add_plain(value) or collector.add_plain_reply(value):
            return collector.puzzles
    grid = grid_of(value, spec)
    cdef Puzzles puzzles = Puzzles("", spec.geometry() if grid.problem else grid.geometry)
    puzzles.add(grid)
    return puzzles


def spec_of_batch(list first not None, spec, double deadline):
    """Fix the size, boxes and alphabet for a batch that starts with these values."""
    if spec.is_strict and spec.box and (spec.side == 9 or spec.alphabet is not None):
        return spec
    likely = likely_geometry(first[0], spec) if first else spec.geometry()
    cdef Collector trial = Collector(spec, likely, deadline)
    if likely.side == 9 and first and trial.add_plain(first[0]):
        return spec.fixed_to(likely)
    if spec is UNKNOWN and first and all([trial.add_plain(one) for one in first[:FIRST_PUZZLES]]):
        return spec.fixed_to(likely)._replace(alphabet=0)
    grids = []

    def read_first():
        for value in first[:FIRST_PUZZLES]:
            grids.append(read_in_time(value, spec, deadline))
            yield grids[len(grids) - 1]

    settled_spec = settle_spec(spec._replace(takes_any_size=False), read_first())
    geometry = settled_spec.geometry()
    drawn = [grid.geometry for grid in grids if grid.cells and grid.geometry.side == geometry.side]
    return settled_spec.fixed_to(max(drawn, key=drawn.count, default=geometry))


def collector_for(list first not None, spec, double deadline):
    """Return a collector for a batch that starts with these values."""
    fixed = spec_of_batch(first, spec, deadline)
    return Collector(fixed, fixed.geometry(), deadline)


def read_values(list values not None, double deadline, spec=UNKNOWN):
    """Return a list of values as `Puzzles`, up to the first that is left unread."""
    cdef Collector collector = collector_for(values, spec, deadline)
    collector.puzzles.reserve(len(values))
    for value in values:
        if not collector.add_plain(value) and not collector.add_other(value):
            break
        if collector.puzzles.size & SIGNAL_MASK == 0:
            PyErr_CheckSignals()
    return collector.puzzles


def read_each_size(list values not None, spec, bint keeps_order):
    """Read each value at its own size, up to the first that is left unread, and group them.

    Returns a list of pairs: the indexes of a group's values, and their puzzles.
    keeps_order: a group has only values that follow each other.
    """
    cdef dict by_geometry = {}
    cdef list groups = [], indexes
    cdef Collector collector
    geometry = spec.geometry()
    for index, value in enumerate(values):
        likely = likely_geometry(value, UNKNOWN)
        if likely in by_geometry:
            indexes, collector = by_geometry[likely]
            if type(value) is not Unreadable and collector.add_plain(value):
                indexes.append(index)
                continue
        if (grid := read_in_time(value, spec, spec.deadline)) is UNREAD:
            break
        geometry = geometry if grid.problem else grid.geometry
        if geometry not in by_geometry:
            if keeps_order:
                by_geometry.clear()
            indexes, collector = [], Collector(spec, geometry, spec.deadline)
            by_geometry[geometry] = indexes, collector
            groups.append((indexes, collector.puzzles))
        indexes, collector = by_geometry[geometry]
        indexes.append(index)
        collector.puzzles.add(grid)
    return groups
