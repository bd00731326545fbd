"""Why some symbols are no puzzle, in words."""

from __future__ import annotations

from cydoku._core.geometry import STANDARD, USUAL, why_unsupported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FLOAT_PUZZLES = (
    "a float keeps only 15 of a puzzle's 81 digits; load the column as text, as with dtype=str"
)
FLOAT_CELLS = "make the cells integers with 0 for a blank, as with .astype(int) or .long()"

_DIGITS = frozenset("123456789")
_BLANKS = frozenset([*"0._-*?xX", ""])


def name_other_size(side: int) -> str:
    if side not in USUAL:
        return why_unsupported(side)
    return f"this looks like a {side}x{side} board that is damaged, or stands among 9x9 ones"


def wrong_count(cells: int) -> str:
    problem = f"the puzzle has {cells} cell{'s' * (cells != 1)}, not 81"
    for side in 4, 5, 6, 7, 8, *range(10, 26), 36:
        if cells == side * side:
            return f"{problem}: {name_other_size(side)}"
    return problem


def why_malformed(symbols: Sequence[str]) -> str:
    """Given what should have been a symbol for each cell, or nine pencil marks for each."""
    if len(symbols) not in (STANDARD.area, 9 * STANDARD.area):
        return _wrong_length(symbols)
    # A puzzle has one kind of blank, its commonest, so that a stray `x` is not taken for one.
    blank = max(sorted(_BLANKS.intersection(symbols)), key=list(symbols).count, default=".")
    allowed = _DIGITS | ({"0", "."} if blank in ("0", ".") else {blank})
    for index, symbol in enumerate(symbols):
        if symbol not in allowed:
            place = STANDARD.name_cell(index * STANDARD.area // len(symbols))
            if symbol in _BLANKS:
                return f"{place} holds {symbol!r}, but this puzzle's blank is {blank!r}"
            return f"{place} holds {symbol[:20]!r}, which is neither a digit nor a blank"
    index = next(i for i, mark in enumerate(symbols) if mark in _DIGITS - {str(i % 9 + 1)})
    place = STANDARD.name_cell(index // 9)
    return f"{place} has the pencil mark {symbols[index]} in the place for {index % 9 + 1}"


def _wrong_length(symbols: Sequence[str]) -> str:
    text = "".join(symbols)
    mantissa, _, exponent = text.upper().partition("E+")
    if not text:
        return "the puzzle is empty: it has 0 cells, not 81"
    if exponent.isdigit() and not mantissa.strip("0123456789.,"):
        return f"a spreadsheet has rounded the puzzle to {text}; keep that column as text"
    if len(text) < 20 and not _DIGITS.union(_BLANKS).intersection(text[0]):
        return f"{text!r} stands where the puzzle should"
    problem = wrong_count(len(symbols))
    if 70 < len(symbols) < STANDARD.area and text.isdigit() and text[0] != "0":
        return f"{problem} (were leading zeros lost?)"
    return problem
