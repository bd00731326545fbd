"""The text layout: puzzles on lines and in blocks, which may be mixed, and what stands between.

Each line is sorted by itself (lines/sort.pxi). Rows wait until their block is certain
(lines/blocks.pxi). No line is dropped unless it is empty, a rule, a comment or a title.
"""
cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t
from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memchr, memcmp, memcpy, memmove, memset, strlen

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.puzzles cimport BLOCK, ONE_LINE, SPACED_BLOCK, Origin, Puzzles
from cydoku._io.collector cimport ANSWER, PERHAPS_ANSWER, UNLABELLED, Collector, Label
from cydoku._io.plain cimport write_marks
from cydoku._io.spans cimport (
    Span, as_text, between, end_of, find, holds, is_digit, line_until, span_of, starts_with,
    unpadded,
)
from cydoku._io.symbols cimport (
    EMPTY, STRAY, add_plain, add_sound, add_symbols, add_text, is_cell, text_of,
)

from cydoku._core.errors import Unreadable, UnreadableInput
from cydoku._core.status import STATUS_WORDS
from cydoku._core.geometry import STANDARD
from cydoku._io.characters import plain, plain_bytes
from cydoku._io.names import ANSWER_WORDS, MISSING_VALUES
from cydoku._io.problems import name_other_size, wrong_count

include "lines/tokens.pxi"
include "lines/cells.pxi"
include "lines/sort.pxi"
include "lines/habit.pxi"
include "lines/rows.pxi"
include "lines/cuts.pxi"
include "lines/blocks.pxi"

KINDS = ("gap", "comment", "title", "row", "puzzle", "lost")


@cython.final
cdef class TextReader:
    cdef Collector collector
    cdef Blocks blocks
    cdef Habit habit
    cdef Line* line
    cdef bint has_sections, skips_section

    def __init__(self, Collector collector, bytes first_puzzle=b""):
        """first_puzzle: the first line that has a sound one, if that comes before any block."""
        self.line = new_line()
        self.collector = collector
        self.blocks = Blocks(collector)
        start_line(self.line, span_of(first_puzzle, len(first_puzzle)))
        if sort_line(self.line) == PUZZLE:
            learn_habit(&self.habit, self.line)
            self.blocks.among_lines = True
            if self.habit.width > 1:
                collector.delimiter = chr(self.habit.delimiter or c" ")

    def __dealloc__(self):
        free(self.line)

    def feed(self, bytes lines not None):
        lines = plain_bytes(lines)
        cdef const char* start = lines
        cdef const char* limit = start + len(lines)
        cdef const char* end
        cdef Line* line = self.line
        while start < limit:
            if not self.skips_section and (
                (start := self.blocks.add_bare_rows(start, limit)) == limit
            ):
                break
            end = find(start, limit, b"\n")
            start_line(line, line_until(start, end))
            size = self.collector.puzzles.size
            self.read_line(line)
            self.collector.line += 1
            start = end + 1
            if line.puzzle.size == CELLS and self.collector.puzzles.size > size and (
                self.collector.expects_answer and self.collector.puzzles.answers is None
            ):
                with nogil:
                    start = self.read_plain_lines(start, limit, line)

    cdef const char* read_plain_lines(
        self, const char* start, const char* limit, Line* line
    ) noexcept nogil:
        """After an open puzzle, more of them with no label. Returns where they end."""
        cdef const char* end
        while start < limit and (is_cell(start[0]) or is_letter(start[0]) or start[0] == b'"'):
            end = find(start, limit, b"\n")
            start_line(line, line_until(start, end))
            if gather_bare_spread(&line.cells, line.text):
                spread_puzzle(line)
            elif not find_grids(line):
                break
            if line.label or not (holds(line.puzzle, b".") or holds(line.puzzle, b"0")) or (
                not add_plain(self.collector.puzzles, line.puzzle, self.collector.line)
            ):
                break
            self.collector.lacks_answer = not line.answer.size and not self.collector.answers_lead
            self.collector.line += 1
            start = end + 1
        return start

    def pause(self):
        self.blocks.pause()

    def finish(self):
        self.blocks.end()

    cdef int read_line(self, Line* line) except -1:
        cdef Kind kind = sort_line(line)
        if kind == TITLE and self.enters_section(trimmed(line.text)) or self.skips_section:
            return 0
        if kind == ROW and line.cells.known == line.cells.width == 9 and not line.label:
            return self.blocks.add(line) if not self.is_cut_record(line) else self.add(line)
        if kind == GAP or kind == COMMENT and not self.is_record(line):
            return self.blocks.gap()
        if kind == PUZZLE or kind == COMMENT:
            if line.is_full and self.habit.is_known and not line.label:
                is_out_of_habit(&self.habit, line, PUZZLE)
            return self.add(line)
        if kind == ROW and self.read_count(trimmed(line.text)):
            return 0
        if self.collector.only_answers and self.stands_for_answer(line, kind):
            line.puzzle = line.text
            return self.add(line)
        if self.blocks.among_lines and not self.blocks.is_open() and (
            kind != ROW or self.habit.width > 1 and not line.has_groups
        ):
            line.puzzle = unpadded(line.text)
            if kind == LOST or is_out_of_habit(&self.habit, line, kind):
                return self.add(line)
        if kind == ROW and not line.label:
            return self.blocks.add(line)
        return self.read_title(line, kind)

    cdef bint stands_for_answer(self, Line* line, Kind kind) except -1:
        """In a file of answers, words such as "no-solution" keep their place."""
        if as_text(trimmed(line.text)) in STATUS_WORDS:
            return True
        return self.blocks.among_lines and self.blocks.has_started() and (
            not self.habit.label[0] and kind != ROW and not (line.label and line.fields.count < 3)
        )

    cdef bint is_cut_record(self, Line* line) except -1:
        """An id and what is left of a puzzle may happen to be nine cells."""
        return (
            self.blocks.among_lines and self.habit.width > 1 and not self.blocks.is_open()
            and line.cells.has_remark and is_out_of_habit(&self.habit, line, ROW)
        )

    cdef bint is_record(self, Line* line) except -1:
        """Among records, one whose first field starts with "#" is no comment."""
        cdef Span field
        cdef Habit* habit = &self.habit
        return (
            habit.delimiter and habit.column and starts_with(line.text, "#")
            and not starts_with(line.text, "# ")
            and split_line(line.text, habit.delimiter, habit.column, &field) == habit.width
            and find_grids(line)
        )

    cdef bint read_count(self, Span text) except -1:
        """A number alone at the top. Eight digits or more are rather a row."""
        text = unpadded(text)
        if self.blocks.count or self.blocks.has_started() or self.collector.announced is not None:
            return False
        if 0 < text.size < 8 and tally(text).digits == text.size and (
            text.start[0] != b"0" or text.size == 1
        ):
            self.collector.announced = int(as_text(text))
        return self.collector.announced is not None

    cdef bint enters_section(self, Span text) except -1:
        """Of a file with `[Puzzle]`, only that section counts."""
        if not starts_with(text, "[") or text.start[text.size - 1] != b"]":
            return False
        name = as_text(text)[1:text.size - 1].lower()
        if not name.replace(" ", "").isalpha():
            return False
        self.blocks.end()
        self.has_sections |= name == "puzzle"
        self.collector.heading = ANSWER if name == "solution" else UNLABELLED
        self.skips_section = name not in ("puzzle", "solution") and (
            self.has_sections or name in ("state", "colours", "colors", "pencilmarks")
        )
        return True

    cdef int read_title(self, Line* line, Kind kind) except -1:
        cdef Span text = trimmed(line.text)
        if holds(text, 0):
            raise UnreadableInput(f"line {self.collector.line} holds binary data, not text")
        if kind == TITLE and self.blocks.is_open() and line.fields.count < 3 and has_gap(text):
            return self.blocks.add(line)  # a row with words in it
        self.blocks.end()
        if line.label:
            self.collector.heading = line.label
        elif self.collector.heading == ANSWER:
            self.collector.heading = PERHAPS_ANSWER
        if kind == ROW:
            return self.blocks.add(line)
        if self.blocks.among_lines and self.blocks.has_started() and not line.label and (
            as_text(text).rstrip(" \t,;").lower() != "end"
        ):
            self.collector.skip(self.collector.line)
        return 0

    cdef int add(self, Line* line) except -1:
        cdef Collector collector = self.collector
        cdef Origin origin = Origin(collector.line, ONE_LINE, False, b".", 0)
        self.blocks.end()
        self.blocks.among_lines = True
        if line.text.start[0] == b":" and (struck := struck_out(as_text(line.text))):
            return collector.add(with_marks(as_text(line.puzzle), struck), origin.line) or 0
        if line.puzzle.start != line.text.start and collector.heading == ANSWER and not line.label:
            collector.heading = PERHAPS_ANSWER  # It has a label of its own.
        cdef bint is_spread = line.puzzle.start == line.cells.symbols
        if is_spread and starts_with(line.text, "[["):
            origin.shape = BLOCK
        if not add_sound(collector.puzzles, line.puzzle, origin):
            stray = as_text(line.cells.stray) if is_spread and line.cells.stray.size else ""
            add_symbols(collector.puzzles, line.puzzle, origin, stray if is_spread else None)
        elif not self.habit.is_known:
            learn_habit(&self.habit, line)
        collector.settle(line.label, line.answer)
        if line.answer.size and trimmed(line.text).start[0] in b"<[":
            self.add_others(line, origin)
        return 0

    cdef int add_others(self, Line* line, Origin origin) except -1:
        """Markup and lists may have any number of puzzles on a line."""
        cdef const char* cursor = end_of(line.puzzle)
        cdef Span token
        while line.puzzle.start != line.cells.symbols and (
            token := next_token(&cursor, end_of(line.text))
        ).size:
            if rank_of(token) == OPEN_GRID:
                add_symbols(self.collector.puzzles, token, origin)
                self.collector.settle(UNLABELLED, span_of(NULL, 0))
        return 0


cdef list struck_out(str line):
    """In HoDoKu's `:technique:digits:grid:struck-out candidates:...`."""
    fields = line.split(":")
    return fields[4].split() if len(fields) > 5 and len(fields[3]) >= CELLS else []


cdef object with_marks(str grid, list struck):
    """Each candidate that is struck out is a digit, a row and a column."""
    cdef Puzzles puzzles = Puzzles()
    add_text(puzzles, grid, 1)
    if puzzles.problems:
        return text_of(puzzles, 0)
    clues = bytes(puzzles)
    marks = [str(mark) if clue in (0, mark) else "." for clue in clues for mark in range(1, 10)]
    units = [{*STANDARD.units_of(cell)} for cell in range(CELLS)]
    for cell, clue in enumerate(clues):  # Or its cell would not count as filled.
        for peer in range(CELLS if clue else 0):
            if not clues[peer] and units[peer] & units[cell]:
                marks[9 * peer + clue - 1] = "."
    for candidate in struck:
        if len(candidate) != 3 or candidate.strip("123456789"):
            return Unreadable(f"the candidate {candidate[:20]!r} is not a digit, row and column")
        digit, row, column = [int(number) - 1 for number in candidate]
        marks[81 * row + 9 * column + digit] = "."
    return "".join(marks)


def kind_of(bytes text not None):
    """One of KINDS for a plain line; but "scrap" for a row that is damaged, or might be no row."""
    cdef Line* line = new_line()
    cdef Row row
    try:
        start_line(line, span_of(text, len(text)))
        kind = sort_line(line)
        if kind != ROW:
            return KINDS[kind]
        fill_row(&row, line, False, False)
        return "scrap" if row.is_spare else "row"
    finally:
        free(line)


def puzzles_in(str text not None):
    """For each puzzle in a field or string: its symbols, its line and its shape."""
    cdef Collector collector = Collector()
    cdef TextReader reader = TextReader(collector)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")
    reader.feed(lines.encode("utf-8", "backslashreplace"))
    reader.finish()
    cdef Puzzles puzzles = collector.puzzles
    return [
        (text_of(puzzles, index), puzzles.origin(index).line, puzzles.origin(index).shape)
        for index in range(puzzles.size)
    ]


def read_field(str text not None):
    """The symbols of a field that should hold one puzzle, in any form, or else why it does not."""
    found = [symbols for symbols, _, _ in puzzles_in(text)]
    if len(found) == 1 and (not isinstance(found[0], Unreadable) or len(text.split()) > 8):
        return found[0]
    if len(found) > 1 and not any([isinstance(symbols, Unreadable) for symbols in found]):
        return Unreadable(f"the field holds {len(found)} puzzles, not one")
    cdef Puzzles whole = Puzzles()
    add_text(whole, plain(text).strip(" \t\r\n\"'=`"), 1)
    return text_of(whole, 0)
