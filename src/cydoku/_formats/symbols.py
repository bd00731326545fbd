"""From the symbols that stand for cells to the cells, and what is wrong if that fails."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

CELLS = 81
PENCIL_MARKS = 9 * CELLS
DIGITS = frozenset("123456789")
BLANKS = frozenset([*"0._-*?xX·", ""])
SYMBOLS = DIGITS | BLANKS
_VALUES = {symbol: int(symbol) if symbol in DIGITS else 0 for symbol in SYMBOLS}
# What a malformed puzzle's cells are set to, so that every job finds it invalid.
DAMAGED = bytes([255] * CELLS)

LINE, GRID, SPACED = range(3)  # the shapes in which an answer can be given in kind

SEPARATORS = " \t,;:|\"'=<>/()[]{}#&"
_SEPARATORS_TO_SPACES = str.maketrans(SEPARATORS, " " * len(SEPARATORS))

_LOOKALIKES: dict[int, str] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **dict.fromkeys([0x1A, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], ""),  # invisible
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # box drawing
    **dict.fromkeys(map(ord, "─━═┄┈╌"), "="),
    **dict.fromkeys(map(ord, "│┃║┆┊╎"), "|"),
    **dict.fromkeys([0x2022, 0x2219, 0x22C5, 0x30FB], "·"),
    **dict.fromkeys([0x2018, 0x2019], "'"),
    **dict.fromkeys([0x201C, 0x201D], '"'),
    **dict.fromkeys([0x2013, 0x2212], "-"),
    0x2026: "...",  # what a word processor makes of three blanks
}


class Entry:
    """One puzzle as it was read. If it is malformed, `problem` says why."""

    __slots__ = ("answer", "apart", "blank", "cells", "forbidden", "line", "problem", "shape")

    def __init__(self, line: int, cells: bytes = DAMAGED, problem: str | None = None) -> None:
        self.line = line
        self.cells = cells
        self.problem = problem
        self.forbidden: bytes | None = None  # pencil marks, as in `Grids`
        self.answer = DAMAGED  # for `check`
        self.blank = "."  # or "0": how to write a blank in kind
        self.shape = LINE
        self.apart = False  # something stood between this block and the one before

    @property
    def is_full(self) -> bool:
        return self.problem is None and 0 not in self.cells


class Unreadable(str):
    """What `read` gives for a damaged puzzle: its text is the place and the cause."""

    __slots__ = ()


def decode(line: bytes | bytearray) -> str:
    """UTF-8, or else some legacy encoding, of which only ASCII, NBSP and `·` matter."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def normalize(line: str) -> str:
    line = line.rstrip("\r\n")
    return line if line.isascii() and line.isprintable() else line.translate(_LOOKALIKES)


def tokens_of(text: str) -> list[str]:
    return text.translate(_SEPARATORS_TO_SPACES).split()


def count_digits(text: Sequence[str]) -> int:
    return sum(map("".join(text).count, "0123456789"))


def is_mostly_cells(symbols: Sequence[str], share: float = 0.85) -> bool:
    return sum(map(SYMBOLS.__contains__, symbols)) >= share * len(symbols)


def is_rounded(token: str) -> bool:
    """Is it what a spreadsheet leaves of a long number?"""
    return "+" in token and bool(re.fullmatch(r"[\d.,]+[Ee]\+[3-9]\d", token))


def name_cell(cell: int) -> str:
    return f"row {cell // 9 + 1}, column {cell % 9 + 1}"


def name_other_size(side: int) -> str:
    return f"this looks like a {side}x{side} board, and only 9x9 is supported"


def read_symbols(line: int, symbols: Sequence[str]) -> Entry:
    """A puzzle from one symbol for each cell, or from 729 pencil marks."""
    problem = _wrong_length(symbols) or _wrong_symbol(symbols)
    if problem:
        return Entry(line, problem=problem)
    if len(symbols) == PENCIL_MARKS:
        return _read_pencil_marks(line, symbols)
    entry = Entry(line, bytes(map(_VALUES.__getitem__, symbols)))
    if "0" in symbols and "." not in symbols:
        entry.blank = "0"
    return entry


def _wrong_length(symbols: Sequence[str]) -> str | None:
    if len(symbols) in (CELLS, PENCIL_MARKS):
        return None
    if isinstance(symbols, str) and is_rounded(symbols):
        return f"a spreadsheet has rounded the puzzle to {symbols}; keep that column as text"
    problem = f"the puzzle has {len(symbols)} cells, not 81"
    for side in 4, 6, 12, 16, 25:
        if len(symbols) == side * side:
            return f"{problem}: {name_other_size(side)}"
    if isinstance(symbols, str) and 70 < len(symbols) < CELLS and symbols.isdigit():
        return f"{problem} (were leading zeros lost?)" if symbols[0] != "0" else problem
    return problem


def _wrong_symbol(symbols: Sequence[str]) -> str | None:
    """A puzzle has one kind of blank, its commonest, so that a stray `x` is not taken for one."""
    others = set(symbols) - DIGITS
    if others <= {"0", "."}:
        return None
    blank = max(sorted(others & BLANKS), key=list(symbols).count, default=".")
    allowed = DIGITS | ({"0", "."} if blank in ("0", ".") else {blank})
    for index, symbol in enumerate(symbols):
        if symbol not in allowed:
            place = name_cell(index * CELLS // len(symbols))
            if symbol in BLANKS:
                return f"{place} holds {symbol!r}, but this puzzle's blank is {blank!r}"
            return f"{place} holds {symbol[:20]!r}, which is neither a digit nor a blank"
    return None


def _read_pencil_marks(line: int, symbols: Sequence[str]) -> Entry:
    from array import array

    forbidden = array("H", [0] * CELLS)
    for position, symbol in enumerate(symbols):
        cell, digit = divmod(position, 9)
        if symbol in BLANKS:
            forbidden[cell] |= 1 << digit
        elif int(symbol) != digit + 1:
            problem = f"{name_cell(cell)} has the pencil mark {symbol} in the place for {digit + 1}"
            return Entry(line, problem=problem)
    entry = Entry(line, bytes(CELLS))
    entry.forbidden = forbidden.tobytes()
    return entry


def find_clash(cells: bytes | bytearray) -> str | None:
    """Name the first digit that a unit has twice."""
    seen: dict[tuple[str, int, int], int] = {}
    for cell, digit in enumerate(cells):
        if not digit:
            continue
        row, column = divmod(cell, 9)
        for unit, number in ("row", row), ("column", column), ("box", row // 3 * 3 + column // 3):
            other = seen.setdefault((unit, number, digit), cell)
            if other != cell:
                return (
                    f"{unit} {number + 1} has two {digit}s"
                    f" ({name_cell(other)} and {name_cell(cell)})"
                )
    return None


def why_invalid(problem: str | None, cells: bytes | bytearray) -> str:
    """The cause of the status INVALID, given what the reader had to say."""
    return problem or find_clash(cells) or "pencil-mark grids can only be solved and counted"
