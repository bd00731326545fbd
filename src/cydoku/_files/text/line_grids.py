"""Finds the whole grids on one line, among its ids, ratings and words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cydoku._core.geometry import SIDES_BY_AREA, STANDARD
from cydoku._core.puzzles import BLOCK, plain_candidates
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.grids import ROUNDED, ParsedGrid, forbidding, parse_symbols
from cydoku._parse.line_cells import (
    TOKEN,
    WIDEST_ROW,
    are_symbols,
    count_plain,
    is_most,
    row_of,
    stretches_of_cells,
)

DATE = r"\d{4}-\d\d-\d\d(T\d+)?"
# The start of a cut grid, with something after it. It matches "56..1...8.3junk", not "2026.10.14".
_CUT_GRID = r"[0-9.]{30}|(?=[0-9]*\.\.)[0-9.]{10}"
_GRID_AND_ELIMINATIONS = r"[\d.+]+:([1-9]{3} ?)+:*"  # as in "GRID:513 727"


def grids_on(text: str, spec: BoardSpec) -> list[ParsedGrid]:
    """Return a line's grids, valid or damaged. Cells that could be a row are left to be one."""
    tokens = [token for token in TOKEN.findall(text) if len(token) > 9]
    are_boxes = len(tokens) == 2 and len(tokens[0] + tokens[1]) <= WIDEST_ROW
    if are_boxes or (tokens == [text] and len(text) <= WIDEST_ROW):
        tokens = []
    grids = [grid for token in tokens if (grid := _grid_of(token, text, spec))]
    if "+" in text and not grids and (rounded := re.search(rf"(?<![\w.]){ROUNDED}", text)):
        grids = [parse_symbols(rounded[0], spec)]
    if len(text) > 30 and not any(grid.cells for grid in grids):
        grids = _spread_grids(text, spec) or grids
    longest = max([len(grid.symbols) for grid in grids if grid.cells], default=0)
    # An id can look like a small board.
    grids = [grid for grid in grids if grid.problem or len(grid.symbols) in (longest, 81)]
    if grids and len(grids[0].cells) == STANDARD.area and ":" in text:
        _eliminate(grids[0], _eliminations_in(text, spec))
    return grids


def _grid_of(token: str, text: str, spec: BoardSpec) -> ParsedGrid | None:
    """Parse a token; or return None if it is not even a damaged grid, but a word, hash or date."""
    if "+" in token and not re.search(r"\+(?![1-9])|[eE]", token):
        token = token.replace("+", "")  # HoDoKu's mark for a digit that the player has placed
    if len(token) - 1 in SIDES_BY_AREA and token.find(".") == len(token) - 1 and " " in text:
        token = token[:-1]  # It ends a sentence.
    elif len(token) - 4 in SIDES_BY_AREA and re.fullmatch(r"\*\*[^*]+\*\*", token):
        token = token[2:-2]
    is_likely = looks_like_cells(token, spec) or (token == text and not text.strip("."))
    if not is_likely and (len(token) not in SIDES_BY_AREA or not token.strip("-_*")):
        return None
    grid = parse_symbols(token, spec)
    return grid if is_likely or grid.cells else None


def looks_like_cells(token: str, spec: BoardSpec) -> bool:
    """Tell a grid, even a damaged one as "56..l...8.39...", from a hash, a date or a word."""
    if not token.strip("."):  # Dots may also lead to a page number.
        return len(token) > 60
    could_be_large = (spec.side or 16) > 9 and len(token) > 64
    letters = len(token) - count_plain(token)
    if len(token) > 30 and 16 * letters <= len(token):  # a grid with a wrong letter or two
        return True
    if letters > 1 and not token.strip("0123456789abcdef"):  # a hash
        return could_be_large
    unknown = r"(?i)[^0-9A-P._*?x-]" if len(token) < 300 else r"(?i)[^0-9A-Y._*?-]"
    if could_be_large and len(re.findall(unknown, token)) < 10:
        return True
    if letters and are_symbols(token) and len(token) > WIDEST_ROW:
        return not token.isalnum()
    if re.fullmatch(DATE, token) or not re.search("[0-9]", token):
        return False
    return bool(re.match(_CUT_GRID, token)) or is_most(len(token) - letters, len(token))


def is_certain(grid: ParsedGrid) -> bool:
    """Say whether a grid is surely one. "1234567890" may be an id, a row or part of a title."""
    text = "".join(grid.symbols)
    if grid.cells or len(text) > WIDEST_ROW or re.fullmatch(ROUNDED, text):
        return True
    return len(text) != 16 and text.count(".") > 3 and text.strip(".") != ""


def is_four_by_four(symbols: Sequence[str], spec: BoardSpec) -> bool:
    """Tell "34..2...1..2...3" from a row of a 16x16, which has higher symbols or no repeats."""
    if len(symbols) != 16 or spec.side not in (0, 4):
        return False
    clues = [symbol for symbol in symbols if symbol.isalnum() and symbol not in "0xX"]
    are_small = any({*clues} <= {*alphabet} for alphabet in ("1234", "ABCD", "abcd"))
    return are_small and (spec.side == 4 or len({*clues}) < len(clues))


def _spread_grids(text: str, spec: BoardSpec) -> list[ParsedGrid]:
    """Return the grids whose cells or rows stand apart on a line, as in "5,6,0,0,1,..."."""
    area, grids = (spec.side or 9) ** 2, []
    for symbols in stretches_of_cells(text):
        if len(symbols) > area and not any(symbols[area:]):  # A sheet pads its lines.
            symbols = symbols[:area]
        if len(symbols) == 2 * area > 32:  # with its solution
            grids += [parse_symbols(symbols[:area], spec), parse_symbols(symbols[area:], spec)]
        elif len(symbols) > WIDEST_ROW or (is_four_by_four(symbols, spec) and not row_of(text)):
            grids.append(parse_symbols(symbols, spec))
    if "[[" in text:
        for grid in grids:
            grid.arrangement = BLOCK
    return grids if any(grid.cells for grid in grids) else grids[-1:]  # A word may break one up.


def _eliminations_in(text: str, spec: BoardSpec) -> list[str]:
    """Return the eliminated candidates of HoDoKu's `:technique:digits:grid:513 727:...`.

    Its short form is `grid:513 727`.
    """
    fields = text.split(":")
    if not fields[0] and len(fields) > 5:
        return fields[4].split()
    is_short_form = not spec.has_counts and re.fullmatch(_GRID_AND_ELIMINATIONS, text)
    return fields[1].split() if is_short_form else []


def _eliminate(grid: ParsedGrid, eliminations: list[str]) -> None:
    """Give a grid pencil marks without some candidates, each a digit, a row and a column."""
    if not eliminations:
        return
    allowed = plain_candidates(grid.cells, STANDARD)
    for candidate in eliminations:
        if len(candidate) != 3 or candidate.strip("123456789"):
            grid.problem = f"the candidate {candidate[:20]!r} is not a digit, row and column"
            grid.cells = b""
            return
        digit, row, column = (int(number) - 1 for number in candidate)
        allowed[9 * row + column] &= ~(1 << digit)
    grid.forbidden = forbidding(allowed)
