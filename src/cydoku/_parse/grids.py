"""Parses symbols into the cells of a board, or says why they are none. All layouts end here."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import isqrt
from typing import Any

from cydoku._core.alphabets import symbols_of
from cydoku._core.errors import InvalidPuzzle, counted
from cydoku._core.geometry import (
    SIDES_BY_AREA,
    STANDARD,
    USUAL,
    VARIANT_SIDES,
    Regions,
    why_unsupported,
)
from cydoku._core.puzzles import DAMAGED, FROM_ZERO, LETTERS, LOWER_CASE, NUMBERS, ONE_LINE, Puzzles
from cydoku._parse.board_spec import BoardSpec, has_no_boxes

BLANKS = "._-*?xX"  # and 0, where the alphabet leaves it over
MARKS = 729  # symbols, nine for each cell of a 9x9
FLOAT_PUZZLES = (
    "a float keeps only 15 of a puzzle's 81 digits; load the column as text, as with dtype=str"
)
FLOAT_CELLS = "make the cells integers with 0 for a blank, as with .astype(int) or .long()"
# What a spreadsheet leaves of a long number. It matches "5.6001E+80", but not "1E+05".
ROUNDED = r"\d([.,]\d+)?[eE]\+([2-9]\d|\d{3})"

_AS_SYMBOL = {"": ".", **{f"{n:02}": symbol for n, symbol in enumerate(["0", *symbols_of(0)])}}
_UNKNOWN_SYMBOL = "\ufffd"


class ParsedGrid:
    """What stood in the place of one board: its cells, or else a problem."""

    problem = ""
    faulty_cell = 0
    cells = b""
    forbidden = b""  # as in Puzzles
    geometry = STANDARD
    blank = "."  # as it is to be written again
    own_blank = "."
    alphabet = 0
    shows_alphabet = False
    line = 1
    arrangement = ONE_LINE
    is_apart = False
    rules: Any = None  # its `Rules`, if it has some of its own
    credits: dict[str, str] | None = None  # its "title" and "author", if the spec keeps them

    def __init__(self, symbols: Sequence[str] = "", problem: str = "") -> None:
        """Give `symbols` as one string, or as a string for each cell."""
        self.symbols = symbols
        self.problem = problem

    @property
    def is_open(self) -> bool:
        """Say whether it is well formed and has a blank."""
        return 0 in self.cells

    @property
    def has_blanks(self) -> bool:
        """Say whether it is open, or if it is damaged, whether it looks so."""
        if self.cells:
            return self.is_open
        return not all(symbol.isalnum() and symbol not in "0xX" for symbol in self.symbols)

    @property
    def is_full(self) -> bool:
        """Say whether it is well formed and has no blank."""
        return not self.problem and 0 not in self.cells


def parse_symbols(
    symbols: Sequence[str], spec: BoardSpec, side: int = 0, boxes_in_a_row: int = 0
) -> ParsedGrid:
    """Parse the symbols of one board. A grid that is malformed gets a problem, and no cells.

    side: as the rows show it. On one line it is the spec's, since a shorter line may be a cut one.
    """
    grid = ParsedGrid(symbols)
    try:
        if len(symbols) == MARKS and not side and spec.side in (0, 9):
            _read_marks(grid)
        else:
            grid.geometry = spec.geometry(side or _side_of_line(symbols, spec), boxes_in_a_row)
            _read_cells(grid, spec)
    except InvalidPuzzle as error:
        grid.problem, grid.cells, grid.alphabet = str(error), b"", spec.alphabet or 0
        if not (side or spec.side) and len(symbols) in (16, 36, 64):
            grid.problem = f"the puzzle has {len(symbols)} cells, not 81; or else {error}"
    return grid


def bare_grid(text: str, spec: BoardSpec) -> ParsedGrid | None:
    """Parse a text that is a well-formed grid and nothing else, or return None.

    A separator line such as "----------------" is no grid, though dashes may be blanks.
    """
    if len(text) not in SIDES_BY_AREA or not text.strip("-_*"):
        return None
    return grid if (grid := parse_symbols(text, spec)).cells else None


def _needs_no_boxes(side: int, spec: BoardSpec) -> bool:
    return side in VARIANT_SIDES and has_no_boxes(spec.rules)


def why_no_size(side: int, spec: BoardSpec) -> str:
    """Say why a board in so many rows is refused, or return "" if it is not."""
    if side == spec.side:
        return ""
    if side not in USUAL and not _needs_no_boxes(side, spec):
        return why_unsupported(side)
    if spec.is_strict:
        return f"this is a {side}x{side} board, but the size is {spec.side}x{spec.side}"
    return ""


def _side_of_line(symbols: Sequence[str], spec: BoardSpec) -> int:
    """Return the side of a grid on one line, or raise InvalidPuzzle with a likely cause."""
    count, side = len(symbols), spec.side or SIDES_BY_AREA.get(len(symbols), 9)
    if count == side * side:
        return side
    if not spec.side and isqrt(count) ** 2 == count and _needs_no_boxes(isqrt(count), spec):
        return isqrt(count)
    text, problem = "".join(symbols), f"the puzzle has {counted(count, 'cell')}, not {side * side}"
    if not text:
        problem = f"the puzzle is empty: it has 0 cells, not {side * side}"
    elif re.fullmatch(ROUNDED, text):
        problem = f"a spreadsheet has rounded the puzzle to {text}; keep that column as text"
    elif count < 20 and not (text[0].isdigit() or text[0] in BLANKS):
        problem = f"{text!r} stands where the puzzle should"
    elif count in SIDES_BY_AREA and not spec.is_strict:
        problem += f"; if it is a {isqrt(count)}x{isqrt(count)} board, give --size any"
        problem += ' (size="any" in Python)'
    elif count >= 25 and isqrt(count) ** 2 == count and count not in SIDES_BY_AREA:
        problem += f": {why_unsupported(isqrt(count))}"
    elif 0 < side * side - count <= 10 and text.isdigit() and text[0] != "0":
        problem += " (were leading zeros lost?)"
    raise InvalidPuzzle(problem)


def _read_cells(grid: ParsedGrid, spec: BoardSpec) -> None:
    """Fill in a grid's cells, blank and alphabet from its symbols, or raise InvalidPuzzle."""
    side, symbols = grid.geometry.side, grid.symbols
    text = _one_character_each(symbols)
    blank = _blank_of(text, side)
    if side != 9:
        alphabet = _alphabet_of(grid, text, blank, spec)
    else:  # It has letters only on request, since they are far more likely to be damage.
        alphabet = LETTERS if spec.alphabet == LETTERS and not re.search("[1-9]", text) else 0
    cells = text.encode("ascii", "replace" if blank != "?" else "ignore").ljust(len(text), b"~")
    grid.cells = cells.translate(_translation_table(side, alphabet, blank))
    if side > 9 and not isinstance(symbols, str) and not any(map(str.isalpha, symbols)):
        alphabet |= NUMBERS
    if DAMAGED in grid.cells:
        raise InvalidPuzzle(_why_unknown_symbol(grid, text, alphabet, blank))
    grid.own_blank = blank
    grid.blank = "0" if "0" in text and not alphabet & FROM_ZERO else "."
    grid.alphabet = alphabet
    if (side > 9 or alphabet & LETTERS) and re.search("[a-w]", text):
        grid.alphabet |= LOWER_CASE


def _one_character_each(symbols: Sequence[str]) -> str:
    """Turn cells such as ["5", "", "12"] into "5.C"."""
    if isinstance(symbols, str):
        return symbols
    text = "".join(symbols)
    if len(text) == len(symbols) and "" not in symbols:
        return text
    return "".join(
        [one if len(one) == 1 else _AS_SYMBOL.get(one, _UNKNOWN_SYMBOL) for one in symbols]
    )


def _blank_of(text: str, side: int) -> str:
    """Return a puzzle's commonest blank, so that the x in "5.3..x...7" is not taken for one.

    Zeros go with dots, since some files have both.
    """
    if side == 9 and not text.strip("0123456789."):  # by far the commonest
        return "."
    has_x_as_digit = side > 23 and not re.search("[0-9]", text)
    counts = {one: text.count(one) for one in (BLANKS.rstrip("xX") if has_x_as_digit else BLANKS)}
    if side == 9 or text.count("0") > side:  # As digits, there would be too many zeros.
        counts["."] += text.count("0")
    return max(counts, key=counts.__getitem__)


def _alphabet_of(grid: ParsedGrid, text: str, blank: str, spec: BoardSpec) -> int:
    """Guess the alphabet of a board that is not 9x9, or raise InvalidPuzzle if it is ambiguous.

    "AB..P" has letters only. "0F..3" has dots for blanks and no G, so its digits run from 0. In
    "0G003", the G shows that they run from 1, and so 0 is a blank.
    """
    side = grid.geometry.side
    has_digits = re.search("[0-9]", "".join(grid.symbols))
    has_only_letters = bool(re.search("[A-Wa-w]", text)) and not has_digits
    has_late_letters = re.search("[H-Wh-w]" if side <= 16 else "[Q-Wq-w]", text)
    # A variant may have so few clues that "B....." is just the digit 11.
    if (spec.rules or spec.has_own_rules) and spec.alphabet is None:
        has_only_letters &= not {*text.upper()} <= {*symbols_of(0)[:side], blank.upper()}
    if has_only_letters and (spec.alphabet is None or side < 10 or has_late_letters):
        return LETTERS
    if spec.alphabet is not None:
        return spec.alphabet
    has_highest = symbols_of(0)[side - 1] in text.upper()
    grid.shows_alphabet = has_highest or "0" in text
    if "0" not in text or (has_highest and (blank not in text or side < 9)):
        return 0
    if blank in text and side > 9 and not has_highest:
        return FROM_ZERO
    could_be_full = side > 9 and text.count("0") == side
    zeros = bytes(symbol == "0" for symbol in text)
    if not (blank in text or could_be_full) or grid.geometry.find_clash(zeros):
        return 0
    raise InvalidPuzzle(
        f"{grid.geometry.name_cell(text.index('0'))} holds a 0 that could be a blank or a digit;"
        " say which with --symbols (symbols= in Python) 1-9A-G or 0-F"
    )


@cache
def _translation_table(side: int, alphabet: int, blank: str) -> bytes:
    """Return the table for `bytes.translate` from symbols to digits."""
    table = bytearray([DAMAGED]) * 256
    table[ord(blank)] = 0
    if blank == "." and not alphabet & LETTERS:
        table[ord("0")] = 0
    for digit, symbol in enumerate(symbols_of(alphabet)[:side], 1):
        table[ord(symbol)] = table[ord(symbol.lower())] = digit
    return bytes(table)


def _why_unknown_symbol(grid: ParsedGrid, text: str, alphabet: int, blank: str) -> str:
    """Describe the first symbol that is neither a digit nor the puzzle's blank."""
    side = grid.geometry.side
    table = _translation_table(side, alphabet & ~NUMBERS, blank)
    cell = next(at for at, one in enumerate(text) if ord(one) > 127 or table[ord(one)] == DAMAGED)
    grid.faulty_cell = cell
    holds = f"{grid.geometry.name_cell(cell)} holds {grid.symbols[cell][:20]!r}"
    if text[cell] in f"0{BLANKS}":
        return f"{holds}, but this puzzle's blank is {blank!r}"
    symbols = symbols_of(alphabet)
    return f"{holds}, not {symbols[0]} to {symbols[side - 1]} or a blank"


def _read_marks(grid: ParsedGrid) -> None:
    """Fill in a grid from 729 pencil marks, as in "12......9" for each cell."""
    text = "".join(grid.symbols)
    blank = max(f"0{BLANKS}", key=text.count)
    groups = []
    for cell in range(81):
        marks = text[9 * cell : 9 * cell + 9].replace(blank, ".").replace("0", ".")
        if (digits := _digit_set_of_marks(marks)) < 0:
            place, mark = next((n, m) for n, m in enumerate(marks, 1) if m not in (".", str(n)))
            raise InvalidPuzzle(
                f"{STANDARD.name_cell(cell)} has the pencil mark {mark!r} in the place for {place}"
            )
        groups.append(digits)
    grid.cells, grid.forbidden = bytes(81), forbidding(groups)


@lru_cache(1024)
def _digit_set_of_marks(marks: str) -> int:
    """Return the digit set of one cell's nine marks, or -1 if one is out of place."""
    if any(mark not in (".", digit) for mark, digit in zip(marks, "123456789", strict=False)):
        return -1
    return sum(1 << place for place, mark in enumerate(marks) if mark != ".")


def digit_set(digits: Iterable[int], side: int = 9) -> int:
    """Return the digits as a set of bits, or -1 unless they are different digits of the board."""
    found = [*digits]
    is_valid = len({*found}) == len(found) and all(1 <= digit <= side for digit in found)
    return sum(1 << digit - 1 for digit in found) if is_valid else -1


def forbidding(allowed: Iterable[int], side: int = 9) -> bytes:
    """Turn each cell's allowed digit set into the forbidden ones that `Puzzles` keeps."""
    return array("H", [(1 << side) - 1 & ~digits for digits in allowed]).tobytes()


def unless_rounded(grid: ParsedGrid) -> ParsedGrid:
    """Return the grid, or a damaged one if it is 15 digits and then only zeros.

    That is what a spreadsheet makes of a long number, as in "560010008039040000000...".
    """
    text = grid.symbols
    if len(text) > 16 and isinstance(text, str) and re.fullmatch(r"[1-9]\d{14}0+", text):
        problem = "a spreadsheet has kept only 15 of the puzzle's digits; keep that column as text"
        rounded = ParsedGrid(text, problem)
        rounded.line = grid.line
        return rounded
    return grid


def settle_spec(spec: BoardSpec, grids: Iterable[ParsedGrid]) -> BoardSpec:
    """Return the spec with the size and the alphabet of an input that starts with these grids.

    It is 9x9 if any of them is, since a shorter line may be a cut one; or else as most are.
    """
    if spec.takes_any_size:
        return spec
    valid, large = [], []
    for grid in grids:
        if grid.cells and grid.geometry.side == 9 and not spec.side:
            return spec._replace(side=9)
        if grid.cells:
            valid.append(grid)
        if grid.geometry.side > 9:
            large.append(grid)
    sides = Counter(grid.geometry.side for grid in valid or large)
    side = spec.side or max(sides, key=sides.__getitem__, default=9)
    in_digits = [one for one in valid if one.geometry.side == side and not one.alphabet & LETTERS]
    if spec.alphabet is None and in_digits:
        shown = Counter(grid.alphabet & FROM_ZERO for grid in in_digits if grid.shows_alphabet)
        spec = spec._replace(alphabet=FROM_ZERO if shown[FROM_ZERO] > shown[0] else 0)
    return spec._replace(side=side)


def describe_fault(puzzles: Puzzles, index: int) -> str | None:
    """Say why a puzzle is malformed or which of its clues clash, or return None."""
    cells, symbols = bytes(puzzles.part(index, index + 1)), symbols_of(puzzles.style_of(index)[3])
    regions = jigsaw_of(puzzles, index)
    return puzzles.problem(index) or puzzles.geometry.find_clash(cells, symbols, regions)


def jigsaw_of(puzzles: Puzzles, index: int) -> Regions | None:
    """Return a puzzle's regions, or None if it has boxes."""
    rules = puzzles.rules_of(index)
    return rules.regions if rules and rules.is_jigsaw else None
