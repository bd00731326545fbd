# Holds rows until it is clear which belong together, and adds them as puzzles.

cdef enum:
    # A missing row shows by the clashes after it, so only half of these are given up at a time.
    MOST_HELD = 9 * 256
    LONGEST_BAND = 4  # rows between gaps; more show that the file's gaps part whole grids


@cython.final
cdef class Blocks:
    cdef Collector collector
    cdef Row* rows
    cdef int count, room
    cdef int checked  # rows at the start that are known to be regular
    cdef bint among_lines  # the last puzzle, or the file's first, had a line to itself
    cdef int64_t last_line  # of a row
    cdef int stretch  # rows since the last gap
    cdef bint gaps_part_grids
    cdef bint passed_gap  # before a row that was left out since the last grid
    cdef bint starts_grid  # the first row that is held is known to
    cdef bint has_dashes

    def __init__(self, Collector collector):
        self.collector = collector

    def __dealloc__(self):
        free(self.rows)

    cdef bint has_started(self) noexcept:
        return self.collector.given or self.collector.puzzles.size

    cdef bint is_open(self) noexcept:
        """Are rows of a grid still to come?"""
        return self.count % 9 and not self.rows[self.count - 1].is_spare

    cdef inline Row* next_row(self) except NULL:
        cdef Row* rows
        if self.count == self.room:
            rows = <Row*>realloc(self.rows, (2 * self.room + 18) * sizeof(Row))
            if not rows:
                raise MemoryError
            self.rows, self.room = rows, 2 * self.room + 18
        return self.rows + self.count

    cdef int add(self, const Line* line) except -1:
        cdef Row* row = self.next_row()
        fill_row(row, line, self.among_lines, self.has_started())
        self.has_dashes |= is_dashed(row)
        return self.hold(row)

    cdef const char* add_bare_rows(self, const char* start, const char* limit) except NULL:
        """Returns the start of the first line that is something else."""
        cdef int size
        while size := fill_bare_row(self.next_row(), start, limit - start):
            self.hold(self.rows + self.count)
            self.collector.line += 1
            start += size
        return start

    cdef inline int hold(self, Row* row) except -1:
        row.line = self.collector.line
        row.after_gap = row.line != self.last_line + 1
        self.stretch = 1 if row.after_gap else self.stretch + 1
        self.gaps_part_grids |= self.stretch > LONGEST_BAND
        self.last_line = row.line
        self.count += 1
        return self.release(True) if self.count == MOST_HELD else 0

    cdef int gap(self) except -1:
        if self.has_dashes:
            self.drop_rules(False)
        if self.count == 9 and not self.rows[0].is_spare and has_even_gaps(self.rows):
            self.give(0, 9)
            self.count = 0
        return 0

    cdef int pause(self) except -1:
        """No more input for now: whoever typed a whole puzzle is waiting for its solution."""
        self.gap()
        if self.is_regular() or self.among_lines and self.count == 1 and (
            self.rows[0].is_scrap and not 9 <= self.rows[0].width <= 10
        ):
            self.release(False)
        return 0

    cdef int end(self) except -1:
        if self.count:
            self.gap()
            self.release(False)
        return 0

    cdef void drop_rules(self, bint is_over) noexcept:
        """Nine dashes are a rule, unless they are a row of a block whose blanks are dashes."""
        cdef uint8_t is_blank[256]
        cdef bint knows_blank = is_over, is_rule, follows_rule = False
        cdef bint is_banded = self.count == 11 and is_dashed(self.rows + 3) and (
            is_dashed(self.rows + 7)
        )
        cdef int index, kept = 0
        cdef char symbol
        if self.count > 11 and not is_over:
            return
        memset(is_blank, 0, 256)
        for index in range(self.count):
            if self.rows[index].is_sound and not is_dashed(self.rows + index):
                for column in range(9):
                    symbol = self.rows[index].symbols[column]
                    is_blank[<uint8_t>symbol] = True
                    knows_blank |= not c"1" <= symbol <= c"9"
        for index in range(self.count):
            is_rule = is_dashed(self.rows + index) and knows_blank and (
                not is_blank[<uint8_t>self.rows[index].symbols[0]] or is_banded and index % 4 == 3
            )
            if not is_rule:
                self.rows[kept] = self.rows[index]
                self.rows[kept].after_gap |= follows_rule
                kept += 1
            follows_rule = is_rule
        self.last_line -= follows_rule
        self.count, self.checked = kept, 0

    cdef bint is_regular(self) noexcept:
        """Do the rows fall into nines that are valid grids?"""
        cdef int start
        for start in range(self.checked, self.count, 9):
            if start + 9 > self.count or self.rows[start].is_empty or not (
                has_even_gaps(self.rows + start) and is_plausible(self.rows + start)
            ):
                return False
        return True

    cdef int release(self, bint goes_on) except -1:
        cdef int start, done
        if self.has_dashes:
            self.drop_rules(True)
            self.has_dashes = goes_on
        if goes_on and self.count < MOST_HELD:
            return 0
        cdef int wanted = self.count // 2 if goes_on else self.count
        if self.is_regular():
            for start in range(0, wanted, 9):
                self.give(start, 9)
            done, self.checked, self.starts_grid = wanted, self.count - wanted, False
        else:
            done, self.checked = self.give_certain(wanted, goes_on), 0
        self.count -= done
        memmove(self.rows, self.rows + done, self.count * sizeof(Row))
        return 0

    cdef int give_certain(self, int wanted, bint goes_on) except -1:
        """Deal with about so many rows, up to a grid that is certain, and say how many."""
        cdef int start, size, done = 0
        soonest, latest = cut_run(
            self.rows, self.count, goes_on, self.starts_grid, self.gaps_part_grids
        )
        self.starts_grid = False
        certain = set(latest)
        for number, (start, size) in enumerate(soonest):
            for done in range(done, start):
                self.pass_over(self.rows + done)
            if (start, size) not in certain:
                self.refuse(start, soonest[max(number - 9, 0):number + 9])
            elif start < wanted:
                self.give(start, size)
            else:
                self.starts_grid = True
                return start
            done = start + size
        for start in range(done, wanted):
            self.pass_over(self.rows + start)
        return max(done, wanted)

    cdef int give(self, int start, int size) except -1:
        cdef const Row* rows = self.rows + start
        cdef int index, whole = 0, scraps = 0
        for index in range(size if self.among_lines else 0):
            whole += 9 <= rows[index].width <= 10
            scraps += rows[index].is_scrap
        if scraps and not is_square(rows, size) and whole <= max(3, size // 2):
            for index in range(size):  # puzzle lines that were cut, one after another
                self.pass_over(rows + index)
            return 0
        add_block(self.collector.puzzles, rows, size, rows[0].after_gap or self.passed_gap)
        self.among_lines = self.passed_gap = False
        if self.collector.kept is not None:
            text = text_of(self.collector.puzzles, self.collector.puzzles.size - 1)
            self.collector.keep(text.encode() if type(text) is str else b'""')
        return self.collector.settle(UNLABELLED, span_of(NULL, 0))

    cdef int refuse(self, int start, list neighbours) except -1:
        sizes = [size for _, size in neighbours if size != 9]
        problem = "empty rows leave it open where the grid starts"
        if sizes:
            problem = f"this grid or one next to it has {sizes[0]} rows, not 9"
        self.collector.add(Unreadable(problem), self.rows[start].line)
        return 0

    cdef int pass_over(self, const Row* row) except -1:
        """A row that is no part of a grid."""
        self.passed_gap |= row.after_gap
        if row.is_scrap:
            self.collector.add(Unreadable(wrong_count(row.width)), row.line)
        elif self.has_started() and not row.is_empty and (self.among_lines or 4 < row.width < 9):
            self.collector.skip(row.line)
        return 0
