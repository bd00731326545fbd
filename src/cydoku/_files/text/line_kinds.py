"""Sorts one line of a text: it is a separator, a title, a row of a board, or whole grids."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum
from functools import partial
from itertools import pairwise

from cydoku._files.detect_variants import variants_on
from cydoku._files.text.line_grids import (
    DATE,
    grids_on,
    is_certain,
    is_four_by_four,
    looks_like_cells,
)
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import plain
from cydoku._parse.grids import ParsedGrid, bare_grid, parse_symbols
from cydoku._parse.line_cells import WIDEST_ROW, Cells, row_of

_BARE_ROW = re.compile(r" *([0-9.]{1,15}) *[\r\n]*")
# An id, and no comment. It matches "#17 " and "#b,", but not "#old ".
_NUMBER_SIGN = re.compile(r"#(\w{1,9}[,;|\t]|(?=[A-Za-z_]{0,8}\d)\w{1,9}\W)")


# It matches "r1:", "Row 2." and "- row 3)".
_ROW_NUMBER = r"(?i)\s*(?:[-*] )?(?:r|row) ?\d+\b[:.)]?"


class LineKind(Enum):
    EMPTY, COMMENT, SEPARATOR, TITLE, ROW, GRIDS = range(6)


class Line:
    """A line with its kind, and with the cells or grids that it has."""

    cells = Cells("")  # of a row; or of a separator or an empty line that may be one
    grids: Sequence[ParsedGrid] = ()
    fragment: ParsedGrid | None = None  # on a title: among puzzle lines, it is what is left of one
    label = ""  # the words before the row or the first grid
    format: str | None = None  # if it is another program's, for a variant

    def __init__(self, text: str, number: int, size: int, spec: BoardSpec) -> None:
        """Give the line's `size` in bytes, with its end."""
        self.number, self.size = number, size
        if bare := _BARE_ROW.fullmatch(text):  # the commonest in a file of blocks
            self.text, self.cells, self.kind = bare[1], Cells(bare[1]), LineKind.ROW
        else:
            self.text = plain(text).rstrip("\r\n")
            self.kind = self._classify(self.text.strip(), spec)

    def _classify(self, text: str, spec: BoardSpec) -> LineKind:
        """Return the line's kind, and note its cells or grids. The cheapest tests come first."""
        if len(text) > 16 and (grid := bare_grid(text, spec)):
            self.grids = [grid]
            return LineKind.GRIDS
        if text.startswith(("#", "//", "%")) and not _NUMBER_SIGN.match(text):
            return LineKind.COMMENT
        if len(text) > 9 and not spec.is_answer and self._finds_variants(text, spec):
            return LineKind.GRIDS
        if bare := _BARE_ROW.fullmatch(self.text):  # It had look-alikes.
            self.cells = Cells(bare[1])
            return LineKind.ROW
        is_empty = not text.strip(',;" \t')
        if is_empty or _is_separator(text):
            if self.text.strip(" ") and "+" not in text:
                self.cells = row_of(self.text, spec.side) or self.cells
            return LineKind.EMPTY if is_empty else LineKind.SEPARATOR
        if len(text) > 5 and self._finds_grids(text, spec):
            return LineKind.GRIDS
        return LineKind.COMMENT if text.startswith("#") else self._classify_as_row(text, spec)

    def _finds_variants(self, text: str, spec: BoardSpec) -> bool:
        """Take each link or killer string. A plain grid beside them might be their clues."""
        if not (found := variants_on(text)):
            return False
        starts, formats = zip(*found, strict=True)
        pieces = [text[start:end] for start, end in pairwise([*starts, len(text)])]
        self.format = formats[0]
        self.grids = [*map(partial(variant_of, spec=spec), pieces, formats)]
        rest = " ".join([text[: starts[0]], *(piece.partition(" ")[2] for piece in pieces)])
        if self.format != "jigsaw" and any(grid.is_open for grid in grids_on(rest, spec)):
            self.grids = [ParsedGrid("", "the line has a plain grid beside a variant")]
        return True

    def _finds_grids(self, text: str, spec: BoardSpec) -> bool:
        """Take the whole grids of a line such as "Puzzle 7: GRID 7.2", if there surely are any."""
        grids = grids_on(text, spec)
        if not any(map(is_certain, grids)):
            self.fragment = max(grids, key=lambda grid: len(grid.symbols), default=None)
            return False
        at = text.find("".join(grids[0].symbols[:10]))
        self.label = text[:at] if at >= 0 else re.split(r"[\d\[]", text, maxsplit=1)[0]
        self.grids = grids
        return True

    def _classify_as_row(self, text: str, spec: BoardSpec) -> LineKind:
        """Sort a line without whole grids. "r1: 56. .1. ..8" is a row, and "Rating: 7" a title."""
        numbered = re.match(_ROW_NUMBER, self.text)
        cells = row_of(self.text[numbered.end() if numbered else 0 :], spec.side)
        if not cells and (end := max(map(self.text.rfind, ":=>")) + 1):
            self.label, cells = self.text[:end], row_of(self.text[end:], spec.side)
        width = len(cells.symbols) if cells else 0
        if not cells or width < (4 if self.label else 1) or re.fullmatch(DATE, text):
            return LineKind.TITLE
        if width > WIDEST_ROW and not looks_like_cells("".join(cells.symbols), spec):
            return LineKind.TITLE
        self.cells = cells
        if width > WIDEST_ROW or is_four_by_four(cells.symbols, spec):
            self.grids = [parse_symbols(cells.symbols, spec)]
        return LineKind.GRIDS if self.grids else LineKind.ROW


def variant_of(text: str, format: str, spec: BoardSpec) -> ParsedGrid:
    """Parse a variant in another program's format, which loads the rules."""
    from cydoku._files.variant_formats import grid_of_format

    return grid_of_format(format, text, spec)


def _is_separator(text: str) -> bool:
    """Recognise "+---+---+" and ".-----.". Without such dashes, dots are blanks."""
    if text.strip("-=+|:*_~ \t.'!") or not text.strip("| \t"):
        return False
    return "." not in text or "---" in text
