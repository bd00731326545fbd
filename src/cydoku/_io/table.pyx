"""The table layout: CSV, TSV and Markdown, with one entry for each row.

The grammar is RFC 4180's. A quote that does not close as the RFC says is an ordinary character,
so that it cannot swallow the rows after it.
"""
cimport cython
from libc.stdint cimport int64_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport ONE_LINE, Origin, Puzzles
from cydoku._io.collector cimport Collector
from cydoku._io.spans cimport Span, between, find, holds, line_until, span_of, unpadded
from cydoku._io.symbols cimport EMPTY, add_plain, add_sound, read_cells

from cydoku._core.errors import Unreadable, UnreadableInput
from cydoku._io.characters import decode, plain_bytes
from cydoku._io.header import bare, named_columns
from cydoku._io.source import LONGEST_RECORD
from cydoku._io.text import kind_of, read_field


cdef enum:
    NEEDS_MORE = -1


cdef struct Row:
    Span text  # without its line end
    const char* next
    int64_t lines
    Py_ssize_t count
    Py_ssize_t room
    Span* fields  # the first `room` of them


cdef inline const char* after_quotes(
    const char* quote, const char* limit, char delimiter
) noexcept nogil:
    """The end of a quoted field; NULL if it is malformed, and `limit` if it is not closed."""
    while quote < limit and quote[0] == b'"':  # A doubled quote goes round again.
        quote = find(quote + 1, limit, b'"')
        quote += quote < limit
    while quote < limit and quote[0] in b" \r":
        quote += 1
    return quote if quote == limit or quote[0] == delimiter or quote[0] == b"\n" else NULL


cdef inline int split_row(
    Row* row, const char* start, const char* limit, char delimiter, bint may_wait
) noexcept nogil:
    """Quoted fields may reach up to `limit`, before which the text has a line end."""
    cdef const char* end = find(start, limit, b"\n")
    cdef const char* cursor = start
    cdef const char* stop
    row.count, row.lines = 0, 1
    while cursor <= end:
        while cursor < end and cursor[0] == b" ":
            cursor += 1
        if delimiter == b" " and (cursor == end or cursor[0] == b"\r"):
            break
        stop = after_quotes(cursor, limit, delimiter) if cursor[0] == b'"' and (
            delimiter not in b" |"
        ) else NULL
        if stop == limit and may_wait:
            return NEEDS_MORE
        if not stop or stop == limit:
            stop = cursor + 1 if cursor + 1 < end and cursor[1] == delimiter != cursor[0] else (
                find(cursor, end, delimiter)
            )
        while end < stop:
            end = find(end + 1, limit, b"\n")
            row.lines += 1
        if row.count < row.room:
            row.fields[row.count] = between(cursor, stop)
        row.count += 1
        cursor = stop + 1
    row.text = line_until(start, end)
    row.next = end + 1
    return 0


cdef str content_of(Span field):
    text = decode(field.start[:field.size]).rstrip(" \r")
    is_quoted = len(text) > 1 and text.startswith('"') and text.endswith('"')
    return text[1:len(text) - 1].replace('""', '"') if is_quoted else text


def split_fields(bytes text not None, str delimiter):
    """The contents of the fields of one row."""
    cdef Row row
    cdef bytearray memory = bytearray(sizeof(Span) * (text.count(ord(delimiter)) + 1))
    text += b"\n"
    row.fields, row.room = <Span*><char*>memory, len(memory) // sizeof(Span)
    split_row(&row, text, <const char*>text + len(text), ord(delimiter), False)
    return [content_of(field) for field in row.fields[:row.count]]


@cython.final
cdef class TableReader:
    cdef Collector collector
    cdef char delimiter
    cdef int64_t first_line
    cdef readonly object columns
    cdef Py_ssize_t puzzle, answer, span
    cdef bytearray memory
    cdef Row row
    cdef object read_grid  # for the other sizes
    cdef bytes rest  # a row whose quotes are still open

    def __init__(self, Collector collector, str delimiter, columns, int64_t first_line):
        self.collector = collector
        self.delimiter = ord(delimiter)
        self.first_line = first_line
        self.rest = b""
        if collector.form is not None:
            from cydoku._io.sizes.values import read_grid
            self.read_grid = read_grid
        self.bind(columns)

    cdef int bind(self, columns) except -1:
        self.columns = columns
        self.puzzle, self.answer, self.span = columns.puzzle, columns.answer, columns.span
        if self.span > 1 and self.collector.form is not None:
            raise UnreadableInput("a table with 81 columns of cells holds 9x9 boards")
        self.row.room = len(columns.names)
        self.memory = bytearray(sizeof(Span) * self.row.room)
        self.row.fields = <Span*><char*>self.memory
        return 0

    def feed(self, bytes lines not None, bint may_wait=True):
        lines = self.rest + lines
        cdef const char* start = lines
        cdef const char* limit = start + len(lines)
        cdef Py_ssize_t longest = LONGEST_RECORD
        cdef Row* row = &self.row
        while start < limit and self.collector.line < self.first_line:
            start = find(start, limit, b"\n") + 1
            self.collector.line += 1
        while start < limit:
            if split_row(
                row, start, limit, self.delimiter, may_wait and limit - start <= longest
            ) == NEEDS_MORE:
                break
            if row.lines > 1 and (row.count != row.room or row.text.size > longest):
                split_row(row, start, find(start, limit, b"\n") + 1, self.delimiter, False)
            is_sound = self.read_sound_row()
            if not is_sound:
                self.read_odd_row()
            elif self.collector.kept is not None and holds(row.text, b'"'):
                self.collector.keep(self.mended())
            self.collector.line += row.lines
            start = row.next
            if is_sound and self.span == 1 and self.collector.puzzles.answers is None and (
                self.collector.kept is None and self.collector.form is None
            ):
                with nogil:
                    start = self.read_plain_rows(start, limit)
        self.rest = start[:limit - start]

    def pause(self):
        pass

    def finish(self):
        self.feed(b"", False)

    cdef Span symbols_at(self, Py_ssize_t column, char* spread) noexcept:
        cdef Span field
        cdef int cell
        if self.span == 1:
            return unpadded(self.row.fields[column])
        for cell in range(CELLS):
            field = unpadded(self.row.fields[column + cell])
            if field.size > 1 and (
                not (field.size == 3 and field.start[1] == b"." and field.start[2] == b"0")
            ):
                return span_of(spread, 0)
            spread[cell] = field.start[0] if field.size else <char>EMPTY
        return span_of(spread, CELLS)

    cdef const char* read_plain_rows(self, const char* start, const char* limit) noexcept nogil:
        """Returns the start of the first row that is something else."""
        cdef Row* row = &self.row
        while start < limit:
            if split_row(row, start, limit, self.delimiter, True) == NEEDS_MORE:
                break
            if row.count != row.room or row.lines > 1 or not add_plain(
                self.collector.puzzles, unpadded(row.fields[self.puzzle]), self.collector.line
            ):
                break
            self.collector.line += 1
            start = row.next
        return start

    cdef bint read_sound_row(self) except -1:
        cdef char spread[CELLS]
        cdef Origin origin = Origin(self.collector.line, ONE_LINE, False, b".", 0)
        if self.row.count != self.row.room:
            return False
        if self.collector.form is not None:
            return self.read_sized_row()
        cdef Span symbols = self.symbols_at(self.puzzle, spread)
        if symbols.size and symbols.start[0] in b"-_*\1" and self.is_no_row():
            return False
        if not add_sound(self.collector.puzzles, symbols, origin):
            return False
        cdef Puzzles answers = self.collector.puzzles.answers
        if answers is not None and self.answer >= 0 and not read_cells(
            self.symbols_at(self.answer, spread), answers.grid(answers.size - 1)
        ):
            answer = self.text_at(self.fields(), self.answer).encode("ascii", "ignore")
            self.collector.set_answer(span_of(answer, len(answer)))
        return True

    cdef bint read_sized_row(self) except -1:
        fields = [content_of(field) for field in self.row.fields[:self.row.count]]
        grid = self.text_at(fields, self.puzzle)
        if not isinstance(grid, Unreadable):
            self.add(grid, fields)
        return not isinstance(grid, Unreadable)

    cdef int add(self, puzzle, list fields) except -1:
        cdef Collector collector = self.collector
        has_answer = 0 <= self.answer < len(fields) and collector.puzzles.answers is not None
        answer = self.text_at(fields, self.answer, True) if has_answer else None
        if collector.form is None:
            collector.add(puzzle, collector.line, answer)
        else:
            collector.add_sized(puzzle, collector.line, answer)
        collector.lacks_answer = False
        return 0

    cdef bint is_no_row(self) except -1:
        """Is it ruled, or has it nothing but delimiters?"""
        for index in range(self.row.text.size):
            if c"1" <= self.row.text.start[index] <= c"9":
                return False
        return kind_of(
            plain_bytes(self.row.text.start[:self.row.text.size])
        ) in ("gap", "scrap") and (
            not any([field.strip(" \t\x1a-=_+*:|~") for field in self.fields()])
        )

    cdef list fields(self):
        return split_fields(self.row.text.start[:self.row.text.size], chr(self.delimiter))

    cdef object text_at(self, list fields, Py_ssize_t column, bint is_answer=False):
        if (form := self.collector.form) is not None:
            form = form.for_answers() if is_answer else form
            return self.read_grid(fields[column].strip(" `"), form, True)[0]
        if self.span == 1:
            return read_field(fields[column])
        return read_field(",".join(fields[column:column + CELLS]))

    cdef int read_odd_row(self) except -1:
        """A row whose puzzle is in another form, or damaged; or a line that is no row."""
        cdef Collector collector = self.collector
        text = plain_bytes(self.row.text.start[:self.row.text.size]).strip(b" ")
        fields, width, names = self.fields(), self.row.room, list(map(bare, self.columns.names))
        if self.is_no_row() and not (width == 1 and text == b"-") or text.lower() == b"end":
            if text and not text.strip(b" \t,;\""):
                collector.skip(collector.line)
            return 0
        if columns := named_columns(fields, [], collector.request):  # another file's header
            if collector.kept is not None and list(map(bare, fields)) != names:
                raise UnreadableInput(f"line {collector.line} has other columns than --keep keeps")
            if columns.answer < 0 and len(fields) == width and columns.puzzle == self.puzzle:
                columns.answer = self.answer
            return self.bind(columns)
        if any(names) and list(map(bare, fields)) == names:
            return 0
        if self.is_remark(text, len(fields) < width or width == 1):
            return collector.skip(collector.line) or 0
        puzzle = Unreadable(
            f"the row has {len(fields)} field{'s' * (len(fields) > 1)}, not {width}"
        )
        if len(fields) == width or self.span == 1 and self.puzzle < len(fields):
            found = self.text_at(fields, self.puzzle)
            # If fields have shifted, a full grid in the puzzle's place is its solution.
            is_open = 0 in found[0] if isinstance(found, tuple) else found.strip("123456789")
            if len(fields) == width or not self.puzzle or is_open:
                puzzle = found
        self.add(puzzle, fields)
        return 0 if collector.kept is None else collector.keep(self.mended())

    cdef bytes mended(self):
        """The row with all its fields and its quotes closed, so that more can follow."""
        delimiter = self.collector.delimiter.encode()
        row = self.row.text.start[:self.row.text.size]
        if self.delimiter not in b" |" and row.count(b'"') % 2:
            quoted = ['"' + field.replace('"', '""') + '"' for field in self.fields()]
            row = delimiter.join(map(str.encode, quoted))
        return row + delimiter * (self.row.room - self.row.count) or b'""'

    cdef bint is_remark(self, bytes text, bint is_short) except -1:
        """A comment that cannot be a row, or prose after a Markdown table."""
        if kind_of(text) == "comment":
            return text.startswith((b"# ", b"//")) or is_short and kind_of(text[1:]) != "puzzle"
        return self.delimiter in b"| " and is_short and b"|" not in text and (
            kind_of(text) == "title"
        )
