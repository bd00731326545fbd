"""The text layout for a known size: puzzles on lines and in blocks, and what stands between."""

from __future__ import annotations

import re

from cydoku._core.errors import Unreadable
from cydoku._core.geometry import USUAL
from cydoku._core.puzzles import BLOCK, ONE_LINE, SPACED_BLOCK
from cydoku._core.status import STATUS_WORDS
from cydoku._io.characters import decode, plain
from cydoku._io.collector import LABELS, Collector
from cydoku._io.names import names_answer
from cydoku._io.sizes.spelling import in_doubt, read_symbols

_FIELD = re.compile(r"""[^\s,;:|+=!\[\](){}"']+""")
_CELLS = re.compile(r"[0-9A-Pa-p._*?xX-]+")
_WORD = re.compile(r"[^\W\d_xX]{3}")
_NO_CAPITALS = re.compile(r"[a-wyz]{2}")
_MOST_HELD = 1000  # blocks

Cells = list[str] | str
Row = tuple[int, Cells]  # with its line


def _is_ruled(cells: Cells) -> bool:
    return not "".join(cells).strip("-_*")


def sides_for(line: str) -> set[int]:
    """The sizes of which it might hold a row or a board. This only spares trying the others."""
    fields = _FIELD.findall(line)
    delimiters = sum(map(line.count, ",;\t"))
    counts = {len(fields), sum(map(len, fields)), delimiters, delimiters + 1}
    areas = counts.union(map(len, fields))
    return {side for side in USUAL if side in counts or side**2 in areas or side**2 < len(fields)}


class TextReader:
    def __init__(self, collector: Collector) -> None:
        assert collector.form.geometry
        self._collector = collector
        self._side, self._area = collector.form.geometry.side, collector.form.geometry.area
        self._rows: list[Row] = []
        self._band = 0  # rows between the gaps inside a block, if it has those
        self._has_blocks = self._is_apart = False
        self._label = LABELS["none"]

    def feed(self, lines: bytes) -> None:
        for line in plain(decode(lines)).split("\n")[: lines.count(b"\n")]:
            is_tabbed = line.count("\t") == self._side - 1
            self._read_line(line.strip(" \r" if is_tabbed else None))
            self._collector.line += 1

    def pause(self) -> None:
        if len(self._true_rows()) % self._side == 0:
            self.finish()

    def finish(self) -> None:
        """The rows so far are all that their blocks will get."""
        rows, self._rows = self._true_rows(), []
        if len(rows) % self._side:
            problem = f"the block has {len(rows)} row{'s' * (len(rows) > 1)}, not {self._side}"
            if len(rows) > 2 * self._side:
                problem = f"a row is lost or spare among these {len(rows)}, which no gap parts"
            for line, _ in rows[: max(len(rows) - self._side // 2, 1) : self._side]:
                self._add(self._misshapen(problem, rows), line, BLOCK)
        else:
            for start in range(0, len(rows), self._side):
                self._add_block(rows[start : start + self._side])

    def _true_rows(self) -> list[Row]:
        """One of nothing but dashes or the like is a rule, unless that is its block's blank."""
        others = [row for row in self._rows if not _is_ruled(row[1])]
        blanks = {blank for blank in "-_*" if any(blank in cells for _, cells in others)}
        return [row for row in self._rows if row[1][0] in blanks or not _is_ruled(row[1])]

    def _read_line(self, line: str) -> None:
        if len(line) == self._area and line.strip("-_*") and _CELLS.fullmatch(line):
            return self._add_line(line, None)
        if not line or line.startswith(("# ", "//")) or (line[0] == "#" and self._is_prose(line)):
            return self._gap()
        fields = self._fields_in(line)
        if _is_ruled(fields):
            if len(cells := self._cells_in(fields)) == self._side and "+" not in line:
                self._add_row(cells)
            self._is_apart |= not self._rows
            return None
        if fields[0].isalpha() and names_answer(fields[0]) and line.lower() not in STATUS_WORDS:
            self.finish()
            self._label, fields = LABELS["answer"], fields[1:]
        whole = [field for field in fields if len(field) == self._area and _CELLS.fullmatch(field)]
        cells = self._cells_in(fields)
        if whole:
            puzzle = next((grid for grid in whole if not grid.isalnum() or "0" in grid), whole[0])
            whole.remove(puzzle)
            self._add_line(puzzle, whole[0] if whole else None)
        elif self._is_prose(" ".join(fields)) or self._is_count(line):
            self._read_title(line)
        elif len(cells) == self._side or (
            len(cells) < 2 * self._side and (self._has_blocks or not self._has_started())
        ):
            self._add_row(cells)
        else:
            self._add_line(cells, None)
        return None

    def _fields_in(self, line: str) -> list[str]:
        """In a row of a sheet, an empty field is a blank, unless another spelling is."""
        fields = [field.strip(' "') for field in re.split("[,;\t]", line)]
        fields = [field.removesuffix(".0") if len(field) in (3, 4) else field for field in fields]
        if len(fields) in (self._side + 1, self._area + 1) and not fields[-1] and len(fields) != 9:
            fields.pop()
        is_sheet = len(fields) > 2 and all(re.fullmatch(r"\w{0,2}|\.|-1", one) for one in fields)
        if not is_sheet:
            return _FIELD.findall(line)
        if "" in fields and not {"0", ".", "-1"}.isdisjoint(fields):
            return [*filter(None, fields)]
        return [field or "." for field in fields]

    def _cells_in(self, fields: list[str]) -> Cells:
        """A field is a cell, unless they are groups of cells."""
        joined, counts = "".join(fields), (self._side, self._area)
        if len(fields) in counts and max(map(len, fields)) <= 2:
            return ["." if field == "-1" else field for field in fields]
        is_grouped = len(joined) in counts and min(map(len, fields)) > 1
        return joined if is_grouped or not fields or max(map(len, fields)) > 2 else fields

    def _is_prose(self, text: str) -> bool:
        """It has words, and nothing long enough to be a damaged row or puzzle."""
        for run in _CELLS.findall(text):
            is_word = run.isalpha() and _NO_CAPITALS.search(run)
            if len(run) >= max(self._side - 2, 10) and not is_word:
                return False
        is_lower_row = _CELLS.fullmatch(text) and text.islower() and len(text) == self._side
        has_words = _WORD.search(text) and _NO_CAPITALS.search(text) and not is_lower_row
        return not _CELLS.search(text) or text[0] in "#`" or bool(has_words)

    def _is_count(self, line: str) -> bool:
        """A short number alone at the top."""
        if self._has_started() or self._rows or self._collector.announced is not None:
            return False
        if line.isascii() and line.isdigit() and len(line) < min(self._side - 1, 8):
            self._collector.announced = int(line)
        return self._collector.announced is not None

    def _has_started(self) -> bool:
        return self._collector.given + self._collector.puzzles.size > 0

    def _read_title(self, line: str) -> None:
        self.finish()
        self._is_apart = True
        if self._collector.request.only_answers and line in STATUS_WORDS:
            self._add(Unreadable(line), self._collector.line, ONE_LINE)
        elif self._has_started() and not (self._has_blocks or self._label or line == "end"):
            self._collector.skip(self._collector.line)

    def _gap(self) -> None:
        count = len(self._true_rows())
        if not (self._band or self._has_started()) and 1 < count < self._side:
            self._band = count * (self._side % count == 0)
        if not self._band or not 0 < 2 * count < 2 * self._side - self._band:
            self.finish()
            self._is_apart = True

    def _add_row(self, cells: Cells) -> None:
        """Rows are held back until a gap, where their number shows whether one was lost."""
        self._has_blocks |= not _is_ruled(cells)
        self._rows.append((self._collector.line, cells))
        if len(self._rows) == _MOST_HELD * self._side:
            rows = self._true_rows()
            whole = len(rows) - len(rows) % self._side
            self._rows = rows[:whole]
            self.finish()
            self._rows = rows[whole:]

    def _add_block(self, rows: list[Row]) -> None:
        is_text = all(isinstance(cells, str) for _, cells in rows)
        shape = BLOCK if is_text else SPACED_BLOCK
        for number, (_, row) in enumerate(rows, 1):
            if len(row) != self._side:
                problem = f"row {number} has {len(row)} cells, not {self._side}"
                return self._add(self._misshapen(problem, rows), rows[0][0], shape)
        tokens = [cell for _, row in rows for cell in row]
        return self._add("".join(tokens) if is_text else tokens, rows[0][0], shape)

    def _misshapen(self, problem: str, rows: list[Row]) -> Unreadable:
        fitting = sum(len(cells) == self._side for _, cells in rows)
        return Unreadable(problem) if fitting >= self._side - 1 else in_doubt(problem, self._side)

    def _add_line(self, tokens: Cells, answer: str | None) -> None:
        if self._rows:
            self.finish()
        self._is_apart = False
        self._add(tokens, self._collector.line, ONE_LINE, answer)

    def _add(self, tokens: Cells, line: int, shape: int, answer: str | None = None) -> None:
        form = self._collector.form
        form = form.for_answers() if self._label else form
        grid = tokens if isinstance(tokens, Unreadable) else read_symbols(tokens, form)
        answered = answer and read_symbols(answer, form.for_answers())
        self._collector.add_sized(grid, line, answered, shape, self._label, self._is_apart)
        self._label, self._is_apart = LABELS["none"], False
