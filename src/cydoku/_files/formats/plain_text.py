"""A file of lines and blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cydoku._core.errors import NoPuzzles, ReadingFault
from cydoku._core.puzzles import ONE_LINE
from cydoku._files.cursor import Cursor
from cydoku._files.kept_rows import NO_ROWS, Table
from cydoku._files.layout import FIRST_RECORDS, Entry, Layout, TemplatePattern
from cydoku._files.request import ReadRequest
from cydoku._files.template_learning import CELLS, GAPS, gap, has_cells
from cydoku._files.text.blocks import CONFIRMING_BOARDS
from cydoku._files.text.entries import TextEntries
from cydoku._parse.characters import decode, encode
from cydoku._parse.grids import ParsedGrid, settle_spec, unless_rounded
from cydoku._parse.line_cells import SEPARATORS, TOKEN

_TRIAL_SIZE = 1 << 13
# It matches the ":12" in "GRID:12", a count; but not the ":123" that HoDoKu has for a candidate.
_COUNT_AFTER_GRID = rb":(?<=[\d.]{81}:)(?![1-9]{3}\b)\d"
# The delimiter after a grid, or else before one, or else any.
_DELIMITER = r"[\w.]{16}([,;\t |])|([,;\t |])[\w.]{16}|([,;\t])"
# It splits a line into the text before its cells, those, the text after them, and its end.
_ROUND_CELLS = f"(?s)([{CELLS}](?:.*[{CELLS}])?)(.*?)(?=[\r\n])"


def open_plain_text(cursor: Cursor, request: ReadRequest, head: bytes) -> PlainTextLayout:
    """Return the layout of a text that has no other."""
    if request.column is not None:
        raise NoPuzzles(f"there is no column {request.column!r}, since this is no table")
    return PlainTextLayout(cursor, request, head)


class PlainTextLayout(Layout):
    """The grids on lines and in blocks. A trial on the text's head settles their size."""

    input_format = "text"
    may_have_rules_below = True

    def __init__(self, cursor: Cursor, request: ReadRequest, head: bytes) -> None:
        super().__init__(cursor, request)
        has_counts = re.search(_COUNT_AFTER_GRID, head[:_TRIAL_SIZE]) is not None
        self.spec = request.spec._replace(has_counts=has_counts)
        trial = TextEntries(Cursor([head]), self.spec)
        self.spec = settle_spec(self.spec, _first_grids(trial))
        self._reader = TextEntries(cursor, self.spec, request.with_answers)
        self._reader.has_pairs, self.skipped = trial.has_pairs, self._reader.skipped

    def is_between_entries(self) -> bool:
        return self._reader.is_between_entries()

    def __iter__(self) -> Iterator[Entry | None]:
        for entry in self._reader:
            if entry and entry.grid.cells.endswith(bytes(21)) and re.search(b"[,;]", entry.row):
                entry.grid = unless_rounded(entry.grid)
            if entry and self.request.keeps_rows:
                entry.row = self._row_of(entry)
            if self.request.keeps_rows and self.skipped.answers:
                raise ReadingFault(NO_ROWS)
            yield entry

    def _row_of(self, entry: Entry) -> bytes:
        """Return what `--keep` keeps of an entry: its line, or a block's grid on one line."""
        if entry.grid.geometry.has_unusual_boxes and not self.request.spec.box:
            problem = "--keep makes a line of this board, which cannot show its boxes; give --box"
            raise ReadingFault(problem, entry.grid.line)
        *lead, row = entry.row.splitlines(keepends=True) or [b""]
        if lead or entry.grid.arrangement != ONE_LINE:
            entry.text = b""
        if entry.grid.arrangement != ONE_LINE and len(entry.grid.symbols) > len(row):
            space = " " if any(len(symbol) > 1 for symbol in entry.grid.symbols) else ""
            row = encode(space.join(symbol or "." for symbol in entry.grid.symbols) + "\n")
        if not self.table:
            beside = re.search(_DELIMITER, decode(row).strip())
            self.table = Table(None, beside[beside.lastindex or 0] if beside else ",")
        return bytes(row)

    def pattern_of(self, text: str, entry: Entry) -> TemplatePattern | None:
        """Let the numbers in titles vary, and whatever beside a grid could be no other grid."""
        *lines, last = text.splitlines(keepends=True)
        if not last.endswith(("\r", "\n")) or last.startswith(":"):  # HoDoKu's fields matter.
            return None
        lines = [line if has_cells(line) else re.sub(r"\d+", GAPS[0], line) for line in lines]
        is_block = any(CELLS[0] in line for line in lines)
        if not is_block and not (last := self._pattern_of_line(last, entry)):
            return None
        has_bare_numbers = any(line.strip() == GAPS[0] for line in lines)
        longest = entry.grid.geometry.area - 4 if entry.grid.is_open else 9
        gaps = [
            gap("^0-9", longest_run=3 if has_bare_numbers else 7),
            gap("^0-9A-Za-z._+-", longest_run=longest, is_watched=True),
            gap("\0{", SEPARATORS, longest_run=longest, is_watched=True),  # JSON could have rules.
        ]
        return TemplatePattern(
            "".join(lines) + last, gaps, CONFIRMING_BOARDS + 1 if is_block else 0
        )

    def _pattern_of_line(self, line: str, entry: Entry) -> str:
        """Mark the id and the remark in "17 GRID 7.2 hard"; or return "" if the remark matters."""
        before, grids, after, end = re.split(_ROUND_CELLS, line)
        if entry.grid.is_open:
            before = TOKEN.sub(_varied_id, before)
        if after.startswith(":") and not self.spec.has_counts:
            return ""
        if re.match(f"[{SEPARATORS}]", after) and line.count(CELLS[0] * 16):
            after = after[0] + GAPS[2]
        return before + grids + after + end


def _first_grids(entries: TextEntries) -> Iterator[ParsedGrid]:
    with suppress(ReadingFault):  # It is raised in its turn, after the puzzles before it.
        for entry in islice(filter(None, entries), FIRST_RECORDS):
            yield entry.grid


def _varied_id(token: re.Match[str]) -> str:
    """Mark an id before a grid as a gap. A word stays as it is, since it may be a label."""
    return token[0] if token[0].isalpha() else GAPS[1]
