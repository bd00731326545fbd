"""A *row group* is the rows of one board or of many, up to what surely parts them from the next."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import count
from operator import eq

from cydoku._core.geometry import USUAL
from cydoku._files.field_names import names_answer
from cydoku._files.text.line_kinds import Line, LineKind
from cydoku._files.text.lookahead import Lookahead
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.line_cells import Cells, count_plain

BOARDS_AT_ONCE = 60  # of a group that goes on and on
_PUNCTUATION = re.compile(r"[^\w\s.*?-]")  # neither a cell nor a space


class BoardRow:
    """A line that has the cells of one row of a board."""

    def __init__(self, line: Line, gap: int, end: int) -> None:
        """Take a line's cells.

        gap: the empty lines and separators before it.
        end: the lines of the group up to and including it.
        """
        self.cells, self.boxes = line.cells.symbols, line.cells.boxes
        self.line, self.gap, self.end = line.number, gap, end
        self.has_label = bool(line.label)
        self.is_empty, self.is_spaced = not self.cells, False
        if not isinstance(self.cells, str):
            self.is_empty, self.is_spaced = not any(self.cells), not _PUNCTUATION.search(line.text)


def width_of(rows: Sequence[BoardRow], spec: BoardSpec) -> int:
    """Return the commonest width among the first rows."""
    widths = [len(row.cells) for row in rows[:12]]
    if len({*widths}) == 1:
        return widths[0]
    return max({*widths}, key=lambda one: (widths.count(one), one == spec.side, one in USUAL, one))


def gather_group(ahead: Lookahead) -> tuple[list[BoardRow], bool]:
    """Return the rows ahead, and whether they are all of their group."""
    rows: list[BoardRow] = []
    spec = ahead.spec
    gap = band = largest_band = 0  # Here a band is any rows with no gap between them.
    for index in count():
        if rows and _is_complete(rows, gap, largest_band, ahead, index):
            break
        if (line := ahead.line(index)) is None:
            break
        if line.kind is not LineKind.ROW or line.label:
            if _ends_group(line, rows, spec):
                break
            is_gap = line.kind in (LineKind.EMPTY, LineKind.SEPARATOR)
            if is_gap and not is_row_of_blanks(ahead, index, rows):
                gap, band = gap + 1, 0
                continue
        rows.append(BoardRow(line, gap, index + 1))
        gap, band, largest_band = 0, band + 1, max(largest_band, band + 1)
        if len(rows) == 3 and all(len(row.cells) < 4 for row in rows):  # numbers, and no board
            break
        if len(rows) > 9 * BOARDS_AT_ONCE and len(rows) > BOARDS_AT_ONCE * width_of(rows, spec):
            return rows, False
    return rows, True


def _is_complete(
    rows: list[BoardRow], gap: int, largest_band: int, ahead: Lookahead, index: int
) -> bool:
    """Say whether a gap that cannot be one between bands, or a pause in typing, ends the group."""
    if not gap and not ahead.is_paused(index):
        return False
    width = width_of(rows, ahead.spec)
    is_parted = gap > 2 or (gap > 0 and 2 * largest_band > width)
    if is_parted and len(rows) >= width - 1:
        return True
    return len(rows) % width == 0 and ahead.is_paused(index)


def _ends_group(line: Line, rows: list[BoardRow], spec: BoardSpec) -> bool:
    """Say whether a line that is no plain row ends the group.

    In the middle of a board, a title with much that a row has, as "56..l..?8", is a damaged row.
    """
    if line.kind is not LineKind.TITLE:
        return line.kind in (LineKind.GRIDS, LineKind.COMMENT) or bool(line.label and rows)
    width, text = width_of(rows, spec), line.text.replace(" ", "")
    if len(rows) % width == 0 or names_answer(text):
        return True
    if 2 * (count_plain(text) + sum(map(text.count, ",;|\t"))) < max(len(text), width):
        return True
    fields = re.split("[,;\t]", line.text)
    line.cells = Cells(fields if len(fields) > 3 else text)
    return False


def is_row_of_blanks(ahead: Lookahead, index: int, before: list[BoardRow]) -> bool:
    """Say whether a line such as "---------" or ",,,,,,,," is a row of a board.

    It is a separator or a gap, unless the rows near it have such blanks.
    """
    line = ahead.line(index)
    blanks = [*line.cells.symbols] if line else []
    if len(blanks) < 4 or len({*blanks}) > 1:
        return False
    for row in reversed(before[-25:]):
        if blanks[0] in [*row.cells] and len({*row.cells}) > 1:
            return any(len(row.cells) == len(blanks) for row in before[-25:])
    for later in range(index + 1, index + 2 * len(blanks)):
        other = None if ahead.is_paused(later) else ahead.line(later)
        if other is None or other.kind in (LineKind.TITLE, LineKind.GRIDS):
            break
        if other.kind is LineKind.ROW and blanks[0] in [*other.cells.symbols]:
            return len(other.cells.symbols) == len(blanks)
    return False


def trim(rows: list[BoardRow], spec: BoardSpec) -> int:
    """Take away what stands beside the boards, and return their side."""
    return _drop_labels(rows) or _drop_empty_columns(rows, spec) or width_of(rows, spec)


def _drop_labels(rows: list[BoardRow]) -> int:
    """Take away labels such as 1 to 9 or A to I before the rows, and return the side or 0."""
    side = max(len(row.cells) for row in rows[:2]) - 1
    has_heading = len(rows[0].cells) == side or not rows[0].cells[0]
    first = 1 if has_heading else 0
    labels = [row.cells[0] for row in rows[first : first + side + 1]]
    if side not in USUAL or len(labels) < side or not _counts_up(labels[:side]):
        return 0
    if not has_heading and len(labels) > side:  # They may be the first column of a larger board.
        is_restarted = labels[side] == labels[0] or _counts_up(rows[side].cells[1:])
        if not is_restarted or len(rows) == side + 1:
            return 0
    for row in rows:
        row.cells, row.boxes = row.cells[1:] if len(row.cells) > side else row.cells, 0
    return side


def _drop_empty_columns(rows: list[BoardRow], spec: BoardSpec) -> int:
    """Take away the empty fields in rows such as "5,6,,,1,,,,8,,,", and return the side or 0.

    A sheet is as wide as its widest row, which may be a title.
    """
    width = len(rows[0].cells)
    if isinstance(rows[0].cells, str):
        return 0
    if width in USUAL and len(rows) >= width - 1:
        ends_in_delimiters = not any(row.cells[-1] for row in rows) and width - 1 in USUAL
        if not ends_in_delimiters or width in (9, len(rows), spec.side):
            return 0
        spec = spec._replace(side=width - 1)
    used = [at for row in rows for at, cell in enumerate(row.cells) if cell]
    first, last = min(used, default=0), max(used, default=0)
    for side in sorted(USUAL, key=lambda side: (side != len(rows), side != spec.side, side)):
        start = 0 if last < side else first  # Off the corner, a board must show both its edges.
        if (last < side or last - first + 1 == side) and side < width and side <= len(rows):
            for row in rows:
                row.cells = row.cells[start : start + side]
            return side
    return 0


def first_title(rows: list[BoardRow], side: int) -> int:
    """Return the place of the first row that is really a title, or else the number of rows.

    That is a number or a word at the start of a board, such as "12.", or the columns' numbers over
    a board that is whole without them.
    """
    if _is_labelled_number(rows, side):
        return 0
    for at in range(0, len(rows), side):
        cells, text = rows[at].cells, "".join(rows[at].cells).replace("-", "")
        text = text.removesuffix(".") if len(text) < min(side, 6) else text  # as in "12."
        is_short = isinstance(cells, str) or len(cells) < side // 2
        if (len(cells) != side and is_short and text.isalnum()) or _is_heading(rows, at, side):
            return at
    return len(rows)


def _is_labelled_number(rows: list[BoardRow], side: int) -> bool:
    """Tell "Rating: 10.5" above a board from "Puzzle: 56..1...8", which is its first row."""
    if not rows[0].has_label:
        return False
    return len(rows[0].cells) != side or (len(rows) % side == 1 and len(rows) > side)


def _is_heading(rows: list[BoardRow], at: int, side: int) -> bool:
    """Recognise "1 2 3 4 5 6 7 8 9" over a board that has all its rows without it."""
    cells, board, after = rows[at].cells, rows[at + 1 : at + side + 1], rows[at + side + 1 :]
    if len(cells) != side or len(board) < side or not all(cells) or not _counts_up(cells):
        return False
    return not after or after[0].cells == cells or after[0].gap > max(row.gap for row in board[1:])


def _counts_up(cells: Sequence[str]) -> bool:
    """Say whether some cells count up by one, from 0, 1 or A."""
    numbers = (int(cell) if cell.isdecimal() else ord(cell[:1] or "?") & 31 for cell in cells)
    first = next(numbers, 0)
    return first < 2 and all(map(eq, numbers, count(first + 1)))


def first_parting(rows: list[BoardRow], side: int) -> int:
    """Return the place of the first gap that parts two boards, or else the number of rows.

    A gap after every third row, or after every row, is only the spacing within a board.
    """
    starts = [0, *[at for at, row in enumerate(rows) if at and row.gap], len(rows)]
    for before, at, after in zip(starts, starts[1:], starts[2:], strict=False):
        is_beside_board = 2 * max(at - before, after - at) > side
        is_wider = at >= side - 1 and rows[at].gap > (rows[before].gap if before else 1)
        if after != side and (is_beside_board or is_wider):
            return at
    return len(rows)
