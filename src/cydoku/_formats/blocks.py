"""Blocks: cuts a run of rows into puzzles of nine, and never shifts one by a missing row."""

from __future__ import annotations

from cydoku._formats.rows import Row
from cydoku._formats.symbols import (
    GRID,
    SPACED,
    Entry,
    count_digits,
    find_clash,
    name_other_size,
    read_symbols,
)

# Rows are held until their run ends, since its length shows whether one is missing.
MOST_ROWS_HELD = 9000
_LABELS = ("123456789", "012345678", "ABCDEFGHI")  # of rows or columns


class Blocks:
    """Collects rows, and adds the puzzles they make to `entries`."""

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.rows: list[Row] = []
        self.stretch = 0  # rows between the last two gaps
        self.gaps = 0  # since the last row
        self.after_record = False  # the line before the run held a puzzle
        self.starts_apart = False  # the run does not go on from the block before it

    def add(self, row: Row) -> None:
        self.stretch = 1 if self.gaps else self.stretch + 1
        self.gaps = 0
        self.rows.append(row)
        if len(self.rows) >= MOST_ROWS_HELD:
            self._release(_safe_cut(self.rows))

    def gap(self) -> None:
        """A blank, ruled or comment line. Such lines also part the bands or rows of one block."""
        self.gaps += 1
        if self.stretch > 4 or (self.gaps > 1 and self.stretch > 1) or self._is_complete():
            self.end()

    def pause(self) -> None:
        """No more input for now: whoever typed a whole block is waiting for its answer."""
        if self._is_complete():
            self._release(len(self.rows))

    def end(self) -> None:
        if self.rows:
            self._release(len(self.rows))
        self.stretch = 0
        self.starts_apart = True

    def _is_complete(self) -> bool:
        return len(_without_rules(self.rows)) % 9 == 0

    def _release(self, count: int) -> None:
        rows, self.rows = _without_rules(self.rows[:count]), self.rows[count:]
        entries = read_run(rows, self.after_record)
        if entries:
            entries[0].apart = self.starts_apart
            self.starts_apart = self.after_record = False
        self.entries += entries


def read_run(rows: list[Row], after_record: bool = False) -> list[Entry]:
    """The puzzles, damaged ones too, in rows that nothing clearly parts."""
    rows = _without_labels(rows)
    if not any(row.is_sound and row.repeats != "" for row in rows):
        return _read_unsound(rows, after_record)
    for strict in True, False:
        earliest = _tile(rows, strict, eager=True)
        latest = _tile(rows, strict, eager=False)
        if earliest and latest:
            return _read_tiles(rows, earliest, set(latest))
    return _read_around_damage(rows)


def _without_rules(rows: list[Row]) -> list[Row]:
    """Nine dashes are a rule, unless they are a row of a block whose blanks are dashes."""
    dashed = [row.repeats in ("-", "_", "*") for row in rows]
    if not any(dashed):
        return rows
    blanks = {s for row, dash in zip(rows, dashed, strict=True) if not dash for s in row.symbols}
    if len(rows) == 11 and dashed[3] and dashed[7] and rows[3].repeats in blanks:
        return rows[:3] + rows[4:7] + rows[8:]
    return [
        row for row, dash in zip(rows, dashed, strict=True) if not dash or row.repeats in blanks
    ]


def _without_labels(rows: list[Row]) -> list[Row]:
    """One block, perhaps under headings, whose rows each start with a label."""
    labelled = [row for row in rows[-9:] if len(row.symbols) == 10]
    if len(rows) > 10 or "".join(row.symbols[0] for row in labelled).upper() not in _LABELS:
        return rows
    if len(rows) == 10 and "".join(rows[0].symbols) not in _LABELS:
        return rows
    return [Row(row.line, row.symbols[1:]) for row in labelled]


def _is_spare(rows: list[Row], index: int) -> bool:
    """Could the row lie between blocks: a sheet's empty row, a number or date, or headings?"""
    row = rows[index]
    if not row.is_sound:
        return count_digits(row.symbols) < 17
    return row.repeats == "" or (index == 0 and "".join(row.symbols) in _LABELS)


def _tile(rows: list[Row], strict: bool, eager: bool) -> list[int] | None:
    """Where blocks start so that only spare rows are left over; if `strict`, sound blocks only."""
    starts_block = [False] * len(rows)
    can_finish = [False] * len(rows) + [True]
    for index in reversed(range(len(rows))):
        block = rows[index : index + 9]
        can_take = (
            len(block) == 9
            and can_finish[index + 9]
            and sum(row.is_sound for row in block) >= (9 if strict else 1)
            and any(row.repeats != "" for row in block)
        )
        can_skip = can_finish[index + 1] and _is_spare(rows, index)
        can_finish[index] = can_take or can_skip
        starts_block[index] = can_take and (eager or not can_skip)
    if not can_finish[0]:
        return None
    starts, index = [], 0
    while index < len(rows):
        if starts_block[index]:
            starts.append(index)
        index += 9 if starts_block[index] else 1
    return starts


def _read_tiles(rows: list[Row], starts: list[int], certain: set[int]) -> list[Entry]:
    entries = []
    for start in starts:
        if start in certain:
            entry = read_block(rows[start : start + 9])
        else:
            entry = Entry(
                rows[start].line, problem="empty rows leave it open where the grid starts"
            )
        entry.apart = start > 0 and rows[start].line > rows[start - 1].line + 1
        entries.append(entry)
    return entries


def read_block(rows: list[Row]) -> Entry:
    """The puzzle of rows that are known to belong together."""
    line = rows[0].line
    widths = {len(row.symbols) for row in rows}
    if widths == {len(rows)} and len(rows) != 9:
        return Entry(line, problem=name_other_size(len(rows)))
    if sum(any(len(symbol) > 1 for symbol in row.symbols) for row in rows) > len(rows) // 2:
        return Entry(line, problem="this looks like a grid of candidates; give one digit a cell")
    if len(rows) != 9:
        return Entry(line, problem=f"the grid has {len(rows)} row{'s'[: len(rows) - 1]}, not 9")
    for number, row in enumerate(rows, 1):
        if len(row.symbols) != 9:
            return Entry(row.line, problem=f"row {number} has {len(row.symbols)} cells, not 9")
    entry = read_symbols(line, [symbol for row in rows for symbol in row.symbols])
    entry.line = next((row.line for row in rows if not row.is_sound), line)
    entry.shape = SPACED if all(row.spaced for row in rows) else GRID
    return entry


def _read_unsound(rows: list[Row], after_record: bool) -> list[Entry]:
    """Rows of which none has nine cells: another kind of board, scraps of puzzles, or titles."""
    rows = [row for row in rows if row.repeats != ""]
    if len(rows) >= 4:
        return [read_block(rows)]
    return [
        read_symbols(row.line, row.symbols)
        for row in rows
        if count_digits(row.symbols) >= 17
        or (len(row.symbols) >= 15 and "." in row.symbols)
        or (after_record and (len(row.symbols) > 4 or "." in row.symbols))
    ]


def _is_plausible(rows: list[Row]) -> bool:
    entry = read_block(rows)
    return entry.problem is None and find_clash(entry.cells) is None


def _read_around_damage(rows: list[Row]) -> list[Entry]:
    """The rows do not come out even, so one block has too few or too many.

    Blocks before it line up with the run's start, and those after it with its end. Rows of
    two puzzles nearly always clash, which shows how far each way of lining up holds. A block
    that only one of the possible places for the damage would vouch for is refused as well.
    """
    extra = len(rows) % 9
    size = extra + 9 if extra <= 2 and len(rows) > 9 else extra
    others = (len(rows) - size) // 9
    before = [rows[9 * index : 9 * index + 9] for index in range(others)]
    after = [rows[9 * index + size : 9 * index + size + 9] for index in range(others)]
    scores = [0]  # for each place of the damage: how many blocks are plausible, less a constant
    for from_start, from_end in zip(before, after, strict=True):
        scores.append(scores[-1] + _is_plausible(from_start) - _is_plausible(from_end))
    first = scores.index(max(scores))
    last = others - scores[::-1].index(max(scores))
    if first == last:
        damaged = [read_block(rows[9 * first : 9 * first + size])]
    else:
        problem = f"this grid or one next to it has {size} rows, not 9"
        damaged = [Entry(rows[9 * index].line, problem=problem) for index in range(first, last + 1)]
    return [*map(read_block, before[:first]), *damaged, *map(read_block, after[last:])]


def _safe_cut(rows: list[Row]) -> int:
    """A place near the end of a long run where, by all appearances, a block ends."""
    for end in range(len(rows) // 9 * 9, len(rows) - 90, -1):
        if all(_is_plausible(rows[start : start + 9]) for start in range(end - 45, end, 9)):
            return end
        empty = [row.repeats == "" for row in rows[end - 11 : end]]
        if empty == [True, *[False] * 9, True]:  # a sheet's grid between two empty rows
            return end
    return len(rows) // 9 * 9
