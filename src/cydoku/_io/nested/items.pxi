# A list of puzzles or records, which has an entry for each item.

@cython.final
cdef class Items:
    """The entries of a list. Items wait until one shows where their puzzles stand."""

    cdef Finder finder
    cdef list found, held, lines
    cdef int doubtful
    cdef bint is_top  # in no record, which could have other columns for it
    cdef bint is_settled, has_named
    cdef object habit
    cdef object keys  # of the first record with a puzzle
    cdef int64_t count

    def __init__(self, Finder finder, bint is_top=False):
        self.finder, self.is_top = finder, is_top
        self.found, self.held, self.lines = [], [], []

    cpdef add(self, item, int64_t line):
        """If the item is now an entry with one open grid, returns that and its answer."""
        self.count += 1
        if self.count % 4096 == 0:
            with nogil:  # Ctrl-C may be waiting on another thread.
                pass
            PyErr_CheckSignals()
        cdef list grids = self.finder.in_item(item, line, self.habit)
        if self.is_settled:
            self.enter(item, line, grids)
            is_simple = len(grids) == 1 and not (<Found>grids[0]).is_full and (
                (<Found>grids[0]).is_named or self.finder.column is None
            )
            return ((<Found>grids[0]).text, (<Found>grids[0]).answer) if is_simple else None
        self.doubtful += len(grids) > 0
        key = self.finder.key
        if grids and self.keys is None:
            self.keys = item.keys() if isinstance(item, dict) else ()
        if grids and (has_open(grids) or key is None or self.doubtful == MOST_DOUBTFUL):
            self.habit, self.has_named = key, (<Found>grids[0]).is_named
            self.settle()
            self.enter(item, line, grids)
        else:
            self.held.append(item)
            self.lines.append(line)

    cdef int enter(self, item, int64_t line, list grids) except -1:
        cdef Found found
        if not grids and isinstance(item, dict) and item and self.keys and (
            self.keys.isdisjoint(item)
        ):
            self.finder.collector.skip(line)  # another kind of record, such as a file's heading
        elif not grids:
            found = as_puzzle(item, line)
            grids, found.is_named = [found], self.has_named
        if self.finder.keeps_records and len(grids) == 1 and (
            (self.is_top or isinstance(item, dict))
        ):
            found = grids[0]
            found.record, found.is_item = item if isinstance(item, dict) else {"puzzle": item}, True
        self.found += grids
        return 0

    cdef int settle(self) except -1:
        self.is_settled = True
        for item, line in zip(self.held, self.lines):
            self.enter(item, line, self.finder.in_item(item, line, self.habit))
        self.held, self.lines = [], []
        return 0

    cdef list close(self, int64_t line, bint is_named):
        if self.is_settled:
            return self.found
        rows = Placed(self.held)
        rows.lines = self.lines
        if not self.doubtful and (boards := as_boards(<list>rows, line, is_named)):
            return boards
        if self.doubtful or any([
            is_scrap(item, 0) and ".." in item or is_scrap(item, 2 * SHORTEST_SCRAP)
            or is_named and len(self.held) != 9 and (item is None or isinstance(item, str))
            for item in self.held
        ]):
            self.settle()
        return self.found

    def flush(self, int label=UNLABELLED, opening_line=None):
        """Collect what is certain of a list that streams; given the line where it opened, all."""
        self.finder.collect(
            self.found if opening_line is None else self.close(opening_line, False), label
        )
        self.found = []
        if len(self.held) > MOST_BARREN:
            raise UnreadableInput(f"there is no puzzle in {<int>MOST_BARREN:,} items of a list")
