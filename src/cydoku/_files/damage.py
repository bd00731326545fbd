"""Checks what might be lost with a record that could not be taken apart cleanly.

A row with a field too many, or JSON with a bracket astray, mostly still shows its puzzle. That is
answered only if the record has nothing else that could be a puzzle or a rule.
"""

import re
from typing import NamedTuple

from cydoku._files.field_values import grids_in
from cydoku._files.rules_in_text import has_keyword
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.grids import ROUNDED, ParsedGrid
from cydoku._parse.line_cells import count_plain

_FEWEST_SYMBOLS = 30  # A date with its time has up to 29.


class Damage(NamedTuple):
    """What is known of a record that could not be taken apart cleanly."""

    text: str  # all of the record
    could_lack_rules: bool  # It is cut off, or it has a column for rules.


def why_unsafe(damage: Damage, spec: BoardSpec, puzzles_read: int = 1) -> str:
    """Say what of a damaged record would be left unread, or return "" if that cannot matter."""
    if spec.is_answer:
        return ""
    if damage.could_lack_rules or has_keyword(damage.text):
        return "so any rules that it has cannot be read"
    if has_more_puzzles(damage.text, spec, puzzles_read):
        return "and it holds another puzzle, which cannot be told apart"
    return ""


def has_more_puzzles(text: str, spec: BoardSpec, puzzles_read: int) -> bool:
    """Say whether a text has more different open grids than were read from it."""
    grids = filter(is_nearly_a_grid, grids_in(text, spec))
    return len({"".join(grid.symbols) for grid in grids if grid.has_blanks}) > puzzles_read


def is_nearly_a_grid(grid: ParsedGrid) -> bool:
    """Tell a damaged grid from "2026-03-14 09:26:53" or "claude-3-5-sonnet-20241022"."""
    text = "".join(grid.symbols)
    if grid.cells or not text or len(text) > 80 or re.fullmatch(ROUNDED, text):
        return True
    if len(text) < _FEWEST_SYMBOLS:  # It could only be a 4x4, or the start of a grid with dots.
        return len(re.sub("[0-4.]", "", text)) < 2 < len(text) - 11 or ".." in text
    return 10 * count_plain(text) >= 9 * len(text)
