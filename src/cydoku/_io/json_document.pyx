"""The JSON layout: lists, which stream item by item, and objects, which are held whole."""
import re

cimport cython
from libc.stdint cimport int64_t

from cydoku._io.collector cimport ANSWER, PERHAPS_ANSWER, Collector
from cydoku._io.json_values cimport Scan, find_end, next_value, parse
from cydoku._io.spans cimport Span, between, end_of, find, span_of

from cydoku._core.errors import UnreadableInput
from cydoku._io.characters import decode
from cydoku._io.names import names_answer
from cydoku._io.records import Finder, Items
from cydoku._io.source import LONGEST_RECORD, RecordTooLong
from cydoku._io.text import TextReader, kind_of


cdef enum:
    LONGEST_OPENING = 200  # bytes of a line that show whether a value starts on it


cdef Py_ssize_t LONGEST = LONGEST_RECORD
cdef object OPENING = re.compile(
    rb"""(?: [\s,]* | [\w \t=(:.]{1,60}? (?=\[\s*(?:\[|$)) | [\w \t=(:.]{0,60}?[=(:]\s* )
         (?= \{\s*(?:$|["']|\w+\s*:) | \[\s*(?:$|[\[({"']|null|None|array|-?\d[\s,]|\d{30}) )""",
    re.VERBOSE,
)


def find_opening(bytes line not None):
    """Where a value starts, perhaps after a label; or -1. One row in brackets is text."""
    line = line[:LONGEST_OPENING]
    match = OPENING.match(line)
    if not match or line.count(b"[") == 1 and b"]" in line and b"{" not in line and (
        kind_of(line) in ("row", "scrap")
    ):
        return -1
    return match.end()


@cython.final
cdef class JsonReader:
    """Any number of lists and objects. What stands between them is read as text."""

    takes_pieces = True

    cdef Collector collector
    cdef object finder, text, new_items
    cdef bytearray buffer
    cdef Py_ssize_t position
    cdef Scan scan
    cdef object items  # of the list that is open, or None
    cdef bint is_in_object
    cdef int label
    cdef int64_t opening_line

    def __init__(
        self, Collector collector, new_finder=Finder, new_items=Items, new_text=TextReader
    ):
        self.collector, self.new_items = collector, new_items
        self.finder = new_finder(collector, keeps_records=collector.kept is not None)
        collector.delimiter = "{"
        self.text = new_text(collector)
        self.buffer = bytearray()

    def feed(self, bytes piece not None, bint is_last=False):
        self.buffer += piece
        try:
            while self.position < len(self.buffer) and (
                self.read_object(is_last) if self.is_in_object
                else self.read_between(is_last) if self.items is None else self.read_item(is_last)
            ):
                pass
        finally:
            if self.items is not None:
                self.items.flush(self.label)
        del self.buffer[:self.position]
        self.position = 0

    def pause(self):
        self.text.pause()

    def finish(self):
        self.feed(b"", True)
        self.text.finish()
        if self.items is not None:
            self.items.flush(self.label, self.opening_line)
        if self.items is not None or self.is_in_object:
            raise UnreadableInput(f"the JSON that opens on line {self.opening_line} is cut off")
        self.finder.finish()

    cdef Span rest(self) noexcept:
        return span_of(<char*>self.buffer + self.position, len(self.buffer) - self.position)

    cdef bint read_between(self, bint is_last) except -1:
        cdef Span rest = self.rest()
        cdef Py_ssize_t size = find(
            rest.start, rest.start + min(rest.size, LONGEST + 1), b"\n"
        ) - rest.start
        cdef bint is_whole = size < rest.size and size <= LONGEST or is_last
        if not is_whole and size < LONGEST_OPENING:
            return False
        line = rest.start[:min(size, <Py_ssize_t>LONGEST_OPENING)]
        opening = find_opening(line.replace(b"\xc2\xa0", b"  ").replace(b"\xef\xbb\xbf", b"   "))
        if opening < 0:
            if size > LONGEST:
                raise RecordTooLong("line")
            if is_whole:
                self.text.feed(rest.start[:size] + b"\n")
                self.position += size + 1
            return is_whole
        self.text.finish()
        words = decode(line[:opening]).lower()
        self.label = ANSWER if names_answer(words) else PERHAPS_ANSWER * ("output" in words)
        self.opening_line = self.collector.line
        self.is_in_object = line[opening] == c"{"
        self.items = None if self.is_in_object else self.new_items(self.finder, is_top=True)
        self.position += opening + (not self.is_in_object)
        return True

    cdef object take_value(self):
        value = parse(span_of(self.rest().start, self.scan.size), self.collector.line, 0)
        self.position += self.scan.size
        self.collector.line += self.scan.line_ends
        self.scan = Scan(0, 0, 0, 0, 0)
        return value

    cdef bint read_object(self, bint is_last) except -1:
        """An object is held whole, since any member may be the one that names its puzzles."""
        cdef bint is_whole = find_end(&self.scan, self.rest(), self.collector.line)
        if self.scan.closer and self.scan.size - self.scan.string_start > LONGEST:
            raise RecordTooLong("string")
        if is_whole or is_last:
            self.finder.add_record(self.take_value(), self.opening_line, None, self.label)
            self.is_in_object = not is_whole
        return is_whole

    cdef bint read_item(self, bint is_last) except -1:
        cdef Span rest = self.rest()
        cdef const char* start = next_value(rest.start, end_of(rest), &self.collector.line)
        cdef int64_t line = self.collector.line
        self.position += start - rest.start
        if start == end_of(rest):
            return False
        if start[0] in b"]}):":
            self.position += 1
            if start[0] == b"]":
                items, self.items = self.items, None
                items.flush(self.label, self.opening_line)
            return True
        cdef bint is_whole = find_end(&self.scan, between(start, end_of(rest)), line)
        if self.scan.size > LONGEST:
            raise RecordTooLong("item")
        if start[0] in b"#/":  # a comment whose end is still to come
            self.scan = Scan(0, 0, 0, 0, 0)
            return False
        if is_whole or is_last:
            self.items.add(self.take_value(), line)
        return is_whole
