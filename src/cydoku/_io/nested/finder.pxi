# Which of a record's grids are puzzles, and which are answers.

@cython.final
cdef class Finder:
    cdef Collector collector
    cdef object column, answer_column
    cdef bint keeps_records
    cdef bint has_answer_column
    cdef dict roles
    cdef object key  # of the puzzle in the record last read
    cdef int depth
    cdef bint is_in_item
    cdef bint has_dropped  # a grid that is not in `column`

    def __init__(self, Collector collector, bint keeps_records=False):
        self.collector, self.keeps_records = collector, keeps_records
        self.column, self.answer_column = [
            column.lower() if isinstance(column, str) else column
            for column in (collector.request.column, collector.request.answer_column)
        ]
        if collector.only_answers:
            self.column = self.answer_column
        self.roles = {}

    def add_record(self, record, int64_t line, habit=None, int label=UNLABELLED):
        """Collect the puzzles of a record. Returns the key of the first."""
        self.collect(self.in_record(record, line, habit, False), label)
        return self.key

    def add_text(self, str text, int64_t line, bint is_named, int label):
        """Collect the puzzles of an element's text, and say whether it had any."""
        grids = [as_puzzle(text, line)] if is_named else []
        if len(text) >= SHORTEST_GRID and in_string(text, line):
            grids = [new_found(grid, line + at - 1, shape) for grid, at, shape in puzzles_in(text)]
        for found in grids:
            (<Found>found).is_named = True
        self.collect(grids, label)
        return bool(grids)

    def finish(self):
        if self.has_dropped and not self.collector.given + self.collector.puzzles.size:
            raise no_such_column(self.column, list(map(str, self.roles)))

    cdef int collect(self, list grids, int label) except -1:
        cdef Found found
        if grids and self.answer_column and not (self.has_answer_column or self.column):
            raise no_such_column(self.answer_column, list(map(str, self.roles)))
        for found in grids:
            if found.is_named or self.column is None:
                self.collector.add(found.text, found.line, found.answer, found.shape, label)
                if self.keeps_records and found.record is not None:
                    self.collector.keep(json.dumps(found.record).encode())
            else:
                self.has_dropped = True
        return 0

    cdef Role role_of(self, key) except *:
        role = self.roles.get(key)
        if role is None:
            name = str(key)
            is_puzzle = name.lower() in (
                (self.column,) if isinstance(self.column, str) else PUZZLE_NAMES
            )
            role = PUZZLE if is_puzzle else ANSWER if names_answer(name) else OTHER
            if self.collector.only_answers and not self.column:
                role = PUZZLE if role == ANSWER else OTHER
            elif name.lower() == self.answer_column and not is_puzzle:
                role, self.has_answer_column = ANSWER, True
            role = CHAT if name in ("messages", "conversations") and not is_puzzle else role
            if len(self.roles) < MOST_BARREN:
                self.roles[key] = role
        return role

    cdef list in_value(self, value, int64_t line, bint is_named=False):
        if isinstance(value, str):
            return in_string(value, line)
        if isinstance(value, dict):
            return self.in_record(value, line, None, is_named)
        if not isinstance(value, list):
            is_long = isinstance(
                value, (int, float)
            ) and value >= LONG_NUMBER  # digits without quotes
            return [as_puzzle(value, line)] if is_long else NOTHING
        if (boards := as_boards(<list>value, line, is_named)) or not is_named and is_barren(value):
            return boards
        if self.is_in_item and not is_named:
            return self.in_record(by_position(value), line, None, False)
        cdef Items items = Items(self)
        for index, item in enumerate(value):
            items.add(item, line_of(value, index, line))
        return items.close(line, is_named)

    cdef list in_item(self, item, int64_t line, habit):
        cdef bint was_in_item = self.is_in_item
        self.is_in_item, self.key = True, None
        if isinstance(item, list):
            found = as_boards(<list>item, line, True) or (
                NOTHING if habit is None and is_barren(item)
                else self.in_record(by_position(item), line, habit, False)
            )
        elif isinstance(item, dict):
            found = self.in_record(item, line, habit, False)
        else:
            found = self.in_value(item, line)
        self.is_in_item = was_in_item
        return found

    cdef list in_record(self, record, int64_t line, habit, bint is_named):
        self.depth += 1
        if self.depth > DEEPEST:
            raise UnreadableInput(f"line {line} is nested over {DEEPEST} brackets deep")
        if self.depth % PER_STACK:
            puzzles = self._choose_member(record, line, habit, is_named)
        else:
            puzzles = on_fresh_stack(self._choose_member, record, line, habit, is_named)
        self.depth -= 1
        return puzzles

    cpdef list _choose_member(self, record, int64_t line, habit, bint is_named):
        if "columns" in <dict>record and (table := as_table(record)) is not None:
            record = table
        # 1. The member that is named, if it has grids.
        cdef list puzzles = NOTHING
        cdef Found found
        key = self.named_key(record)
        if key is not None:
            puzzles = self.in_value(record[key], line_of(record, key, line), True)
        # 2. Or else the open grids, in any member that is not named as an answer.
        if not puzzles:
            key, puzzles = self.in_members(record, line, key, habit, is_named)
        else:
            for found in puzzles:
                found.is_named = True
        if self.keeps_records and len(puzzles) == 1 and not (<Found>puzzles[0]).is_item:
            (<Found>puzzles[0]).record = record
        if puzzles and self.collector.puzzles.answers is not None:
            self.pair(puzzles, record, key, line)
        self.key = key
        return puzzles

    cdef object named_key(self, record):
        if isinstance(self.column, int) and self.column <= len(record):
            key = list(record)[self.column - 1]
            if self.is_in_item or not isinstance(record[key], (list, dict)):
                return key
        for key in <dict>record:
            if self.role_of(key) == PUZZLE:
                return key
        return None

    cdef tuple in_members(self, record, int64_t line, named, habit, bint is_named):
        cdef list grids, puzzles = [], full = []
        cdef Found found
        cdef bint was_in_item = self.is_in_item
        cdef Role role
        first = first_full = None
        for key, value in (<dict>record).items():
            role = self.role_of(key)
            if role == ANSWER or key is named:
                continue
            self.is_in_item = was_in_item or role == CHAT
            grids = self.in_value(value, line_of(record, key, line))
            if not grids and is_scrap(value, SHORTEST_SCRAP) and ".." in value:
                grids = [as_puzzle(value, line_of(record, key, line))]
            if has_open(grids):
                first = key if first is None else first
                puzzles += grids
            elif grids:
                first_full = key if first_full is None else first_full
                full += grids
        self.is_in_item = was_in_item
        if len(puzzles) > 1:
            puzzles = [found for found in puzzles if not found.is_doubtful] or (
                [found for found in puzzles if type(found.text) is str] or puzzles[:1]
            )
        # A named member without a grid is a damaged puzzle, unless it is a number or a title.
        if named is not None and (
            self.column is not None and self.is_in_item and not puzzles_are_named(puzzles)
            or record[named] is None or is_scrap(record[named], 0) and ".." in record[named] or (
                not puzzles and (
                    not (full and type(record[named]) is int and record[named] < LONG_NUMBER)
                )
            )
        ):
            found = as_puzzle(record[named], line_of(record, named, line))
            found.is_named = True
            return named, [found]
        if not puzzles and habit is not None and habit != first_full and habit in <dict>record:
            return habit, [as_puzzle(record[habit], line_of(record, habit, line))]
        if not (puzzles and full) and (puzzles or full or is_named) and is_numbered(record):
            return first, self.with_lost(record, line, puzzles or full, is_named)
        return (first, puzzles) if puzzles else (first_full, full)

    cdef list with_lost(self, record, int64_t line, list grids, bint is_named):
        """A column that is keyed by row, as pandas writes one, has an entry for each."""
        lost = [
            key for key, value in (<dict>record).items()
            if (value is None or is_scrap(value, 0) or is_named and not isinstance(value, dict))
            and not self.in_value(value, line)
        ]
        if not lost or self.is_in_item and len(grids) == 1:
            return grids
        cdef list entries = []
        lost = set(lost)
        for key, value in (<dict>record).items():
            at = line_of(record, key, line)
            entries += [as_puzzle(value, at)] if key in lost else self.in_value(value, at)
        return entries

    cdef int pair(self, list puzzles, record, puzzle_key, int64_t line) except -1:
        """Give the puzzles the answers so named, or else the first member with only full grids."""
        cdef list answers = NOTHING
        cdef Found puzzle, answer
        for number, (key, value) in enumerate((<dict>record).items(), 1):
            if key != puzzle_key and (self.role_of(key) == ANSWER or number == self.answer_column):
                self.has_answer_column |= number == self.answer_column
                if self.answer_column in (None, number, str(key).lower()) and (
                    answers := self.in_value(value, line, True)
                ):
                    break
        else:
            for key, value in (<dict>record).items() if self.answer_column is None else ():
                grids = NOTHING if key == puzzle_key else self.in_value(value, line)
                if any([answer.is_full and not answer.is_named for answer in grids]):
                    answers = grids
                    break
        for puzzle, answer in zip(puzzles, answers):
            puzzle.answer = puzzle.answer or answer.text
        return 0


cdef bint puzzles_are_named(list puzzles) noexcept:
    return len(puzzles) > 0 and (<Found>puzzles[0]).is_named


cdef bint is_barren(value) except -1:
    """Is it a list of nothing but small numbers and short words?"""
    for item in <list>value:
        if not (type(item) is int and item < 1 << 29 or type(item) is str and item.isalpha()):
            return False
    return True


cdef bint is_numbered(record) except -1:
    for key in <dict>record:
        if not (type(key) is int or key.isdigit()):
            return False
    return True


cdef object by_position(items):
    if type(items) is list:
        return dict(enumerate(items))
    record = PlacedRecord(enumerate(items))
    record.lines = items.lines
    return record


cdef object as_table(record):
    """pandas' "split" form, with a record for each row; or None."""
    columns, rows = record["columns"], record.get("data")
    if not (isinstance(columns, list) and isinstance(rows, list)) or is_rows(<list>rows):
        return None
    records = Placed([
        dict(zip(map(str, columns), row))
        if isinstance(row, list) and not is_flat_board(<list>row, False) else row
        for row in rows
    ])
    records.lines = getattr(rows, "lines", None)
    return {"data": records if records.lines else list(records)}
