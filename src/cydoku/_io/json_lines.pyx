"""The JSON Lines layout: each line is an item, however it is damaged."""
cimport cython

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport ONE_LINE, Origin
from cydoku._io.collector cimport UNLABELLED, Collector
from cydoku._io.json_values cimport members_of, parse_strictly
from cydoku._io.spans cimport Span, between, end_of, find, holds, is_digit, line_until, span_of
from cydoku._io.symbols cimport add_sound

from cydoku._io.characters import decode, plain_bytes
from cydoku._io.records import Finder, Items
from cydoku._io.text import kind_of


cdef enum:
    LONGEST_NUMBER = 9  # A longer run of digits and dots might be a puzzle.
    MODEL_INTERVAL = 16  # lines, so that trying costs little where no two are alike


cdef inline Span run_at(const char* start, const char* end) noexcept:
    cdef const char* stop = start
    while stop < end and (is_digit(stop[0]) or stop[0] == b"."):
        stop += 1
    return between(start, stop)


cdef inline bint has_blank(Span run) noexcept:
    return holds(run, b".") or holds(run, b"0")


@cython.final
cdef class JsonLinesReader:
    cdef Collector collector
    cdef object finder, items
    # A line that was parsed, and where its puzzle and answer stand. Parsing takes five times as
    # long as solving an easy puzzle, so lines that differ from it only in digits are not parsed.
    cdef bytes model
    cdef Py_ssize_t puzzle_at, answer_at

    def __init__(self, Collector collector, new_finder=Finder, new_items=Items):
        self.collector = collector
        self.finder = new_finder(collector)
        collector.delimiter = "{"
        self.items = new_items(self.finder)

    def feed(self, bytes lines not None):
        cdef const char* start = lines
        cdef const char* limit = start + len(lines)
        cdef const char* end
        cdef Span line
        try:
            while start < limit:
                end = find(start, limit, b"\n")
                line = line_until(start, end)
                if self.model is None or not self.read_like_model(line):
                    self.read_line(line)
                self.collector.line += 1
                start = end + 1
        finally:
            self.items.flush()

    def pause(self):
        pass

    def finish(self):
        self.items.flush(UNLABELLED, 1)
        self.finder.finish()

    cdef int read_line(self, Span line) except -1:
        self.model = None
        value = parse_strictly(line)
        if value is NotImplemented:
            for value in self.values_in(line.start[:line.size]):
                self.items.add(value, self.collector.line)
        elif (entry := self.items.add(value, self.collector.line)) and (
            self.collector.line % MODEL_INTERVAL == 0
        ):
            self.take_as_model(line.start[:line.size], entry[0], entry[1])
        return 0

    cdef list values_in(self, bytes line):
        line = line.removeprefix(b"\xef\xbb\xbf").strip(b" \t\r\x1a")
        if line.startswith((b"{", b"[")):
            values = members_of(span_of(line, len(line)), self.collector.line, False, 0)
            return [value for value in values if isinstance(value, (dict, list))]
        kind = "string" if line.startswith(b'"') else kind_of(plain_bytes(line))
        if kind == "title" and self.collector.line > 1:
            self.collector.skip(self.collector.line)
        return [] if kind in ("gap", "comment", "title") else [decode(line)]

    cdef int take_as_model(self, bytes line, puzzle, answer) except -1:
        quoted = [f'"{grid}"'.encode() for grid in (puzzle, answer) if grid is not None]
        if len(quoted) == 1 + (self.collector.puzzles.answers is not None) and all([
            len(grid) == CELLS + 2 and line.count(grid) == 1 and not grid.strip(b'".0123456789')
            for grid in quoted
        ]):
            self.items.flush()
            self.model, self.puzzle_at = line, line.find(quoted[0]) + 1
            self.answer_at = line.find(quoted[1]) + 1 if len(quoted) > 1 else -1
        return 0

    cdef bint read_like_model(self, Span line) except -1:
        cdef Span ours, theirs, puzzle, answer, model = span_of(self.model, len(self.model))
        cdef Origin origin = Origin(self.collector.line, ONE_LINE, False, b".", 0)
        cdef const char* cursor = line.start
        cdef const char* place = model.start
        puzzle = answer = span_of(line.start, 0)
        while cursor < end_of(line) and place < end_of(model):
            ours, theirs = run_at(cursor, end_of(line)), run_at(place, end_of(model))
            if place - model.start == self.puzzle_at:
                puzzle = ours
            elif place - model.start == self.answer_at:
                if has_blank(ours) or ours.size != CELLS:
                    return False
                answer = ours
            elif not (ours.size and theirs.size):
                if cursor[0] != place[0]:
                    return False
                ours.size = theirs.size = 1
            elif max(ours.size, theirs.size) > LONGEST_NUMBER and (
                ours.size != theirs.size or ours.size > 3 * LONGEST_NUMBER and has_blank(ours)
            ):
                return False
            cursor, place = end_of(ours), end_of(theirs)
        if cursor != end_of(line) or place != end_of(model) or not has_blank(puzzle) or (
            not add_sound(self.collector.puzzles, puzzle, origin)
        ):
            return False
        self.collector.settle(UNLABELLED, answer)
        return True
