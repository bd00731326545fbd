# The kinds of constraint that the variant engine knows. _core/program.pxd has their encoding.

cdef enum:
    MOST_WORDS = 1 << 21
    MOST_AREA = 256


@lru_cache(1024)
def words_of(table, side, *numbers):
    return array("I", table(side, *numbers)).tobytes()


def partners(side, relation, *numbers):
    """Return for each digit the set of digits that it has a relation to."""
    digits = range(1, side + 1)
    return [
        sum([1 << other - 1 for other in digits if relation(one, other, *numbers)])
        for one in digits
    ]


@cython.final
cdef class Program:
    """Gathers a puzzle's constraints as words.

    A *table* is a function from the side and some numbers to words, which are cached.
    """

    cdef readonly object geometry
    cdef readonly int side
    cdef public tuple regions
    cdef readonly dict marked  # for each family of marks, the pairs that have one
    cdef public int64_t unrolled  # the moves of a setter's automata, times their cells
    cdef int32_t* words
    cdef int64_t size, room
    cdef int64_t entry  # where the last one starts

    def __cinit__(self, geometry):
        self.geometry, self.side, self.marked = geometry, geometry.side, {}
        self.regions = boxes_of(geometry.box_rows, geometry.box_columns)

    def __dealloc__(self):
        free(self.words)

    cdef int32_t* extend(self, int64_t count) except NULL:
        """Append so many words, and return the first."""
        cdef void* words
        if self.size + count > MOST_WORDS:
            raise InvalidPuzzle("with the rules before it, it is more than the engine can hold")
        if self.size + count >= self.room:
            words = realloc(self.words, sizeof(int32_t) * (2 * (self.size + count) + 1024))
            if not words:
                raise MemoryError
            self.words, self.room = <int32_t*>words, 2 * (self.size + count) + 1024
        self.size += count
        return self.words + self.size - count

    cdef int start(self, int kind, cells) except -1:
        """Start an entry of this kind over some cells."""
        cdef int32_t* head = self.extend(3)
        self.entry, head[0], head[1], head[2] = self.size - 3, kind, 0, 0
        for cell in cells:
            self.put_cell(cell)
        return 0

    cdef inline int put_cell(self, int cell) except -1:
        if not 0 <= cell < self.side * self.side:
            raise IndexError(cell)
        self.extend(1)[0] = cell
        self.words[self.entry + 1] += 1
        return 0

    cdef inline int put_word(self, int word) except -1:
        self.extend(1)[0] = word
        self.words[self.entry + 2] += 1
        return 0

    cdef int put_table(self, bytes table) except -1:
        """End an entry with a table. An empty one has no options, so its cells get no digit."""
        memcpy(self.extend(len(table) // 4), <char*>table, len(table))
        self.words[self.entry + 2] = len(table) // 4
        if not table:
            self.words[self.entry] = ALLOWED
            self.put_word(0)
        return 0

    def start_rule(self, int number):
        """Say that the next entries are those of the rule with this number."""
        self.start(RULE, ())
        self.put_word(number)

    def allow(self, cells, digits):
        """Confine some cells to some digits."""
        cdef int digit, mask = 0
        for digit in digits:
            mask |= 1 << digit - 1
        self.start(ALLOWED, cells)
        self.put_word(mask)

    def distinct(self, cells):
        """Require that some cells all differ."""
        self.start(DISTINCT, cells)
        cdef const int32_t* listed = self.words + self.entry + 3
        cdef int one, other, count = self.words[self.entry + 1]
        cdef bint is_possible = count <= self.side
        if is_possible:
            for one in range(count):
                for other in range(one):
                    is_possible &= listed[one] != listed[other]
        if not is_possible:
            self.put_table(b"")

    def relate(self, pairs, relation, *numbers):
        """Require `relation(first digit, second digit, *numbers)` of each pair of cells."""
        self.start(PAIRS, ())
        for first, second in pairs:
            self.put_cell(first)
            self.put_cell(second)
        self.put_table(words_of(partners, self.side, relation, *numbers))

    def choose_set(self, cells, table, *numbers):
        """Require that the cells hold exactly one of the table's sets of digits."""
        self.start(SETS, cells)
        self.put_table(words_of(table, self.side, *numbers))

    def choose(self, cells, table, *numbers):
        """Require that the cells meet one of the table's options."""
        self.start(CHOICE, cells)
        self.put_table(words_of(table, self.side, *numbers))

    def follow(self, cells, table, *numbers):
        """Require that the table's automaton accepts the cells' digits, in order."""
        self.start(AUTOMATON, cells)
        self.put_table(words_of(table, self.side, *numbers))

    def add_up(self, cells, int total, weights=None):
        """Require a weighted sum. A cell that is there twice counts twice."""
        cdef int merged[MOST_AREA]
        cdef int order[MOST_AREA]
        cdef char is_listed[MOST_AREA]
        cdef int index, cell, count = 0
        memset(is_listed, 0, sizeof(is_listed))
        for index, cell in enumerate(cells):
            if not 0 <= cell < MOST_AREA:
                raise IndexError(cell)
            if not is_listed[cell]:
                is_listed[cell], merged[cell], order[count], count = True, 0, cell, count + 1
            merged[cell] += 1 if weights is None else <int>weights[index]
        self.start(SUM, ())
        for index in range(count):
            if merged[order[index]]:
                self.put_cell(order[index])
        self.put_word(total)
        for index in range(count):
            if merged[order[index]]:
                self.put_word(merged[order[index]])

    def expect(self, bytes solution):
        """Require that there is just one solution, which has any digits that are given here."""
        self.start(EXPECTED, ())
        for digit in solution:
            self.put_word(digit)

    def finish(self):
        """Return the program. The regions go first, though a rule may have set them last."""
        cdef int64_t size = self.size
        self.extend(1)[0] = END
        self.extend(1)[0] = self.side
        for cells in self.regions:
            self.start(REGION, cells)
        cdef const char* words = <char*>self.words
        return words[4 * size + 4:4 * self.size] + words[:4 * size + 4]
