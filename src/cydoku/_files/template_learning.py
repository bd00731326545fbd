"""Learns a record template from an entry that Python has read, for the entries like it."""

from __future__ import annotations

import re
from functools import cache

from cydoku._core.puzzles import LETTERS, NUMBERS
from cydoku._files import record_template
from cydoku._files.cursor import LONGEST_RECORD, count_lines
from cydoku._files.field_names import names_box, names_rules, names_variant
from cydoku._files.layout import Entry, Layout
from cydoku._files.record_template import ENDS_GAP, ESCAPES, IN_RUN, PARTS_RUNS, RecordTemplate
from cydoku._files.rules_in_text import KEYWORDS
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import decode, encode
from cydoku._parse.grids import ParsedGrid

CELLS = chr(record_template.FIRST_CELL) + chr(record_template.SECOND_CELL)
GAPS = [chr(record_template.FIRST_GAP + kind) for kind in range(5)]
_LONGEST_PATTERN = 1 << 14
# A cell as a word of its own: "-1", "12", "5.0" or "null"; or one symbol that is in no word.
_CELL_AS_WORD = r"-1|\d+(?:\.0+)?|null|None|(?<![a-zA-Z])[{}](?![a-zA-Z])"


@cache
def gap(
    ends: str,
    parts: str = "",
    escapes: str = "",
    longest_run: int = LONGEST_RECORD // 1024,
    is_watched: bool = False,
) -> tuple[bytes, int, bool]:
    """Describe a stretch of a record that may vary.

    ends: a class of bytes as in a regular expression; line ends always do.
    is_watched: the record is left to Python if the gap has a word that could name rules.
    """
    roles = bytearray([IN_RUN]) * 256
    for role, members in (PARTS_RUNS, parts), (ENDS_GAP, ends), (ESCAPES, escapes):
        if members:
            for byte in re.findall(f"[{members}]".encode(), bytes(range(256))):
                roles[ord(byte)] = role
    roles[ord("\r")] = roles[ord("\n")] = ENDS_GAP
    return bytes(roles), longest_run, is_watched


def has_cells(text: str) -> bool:
    """Say whether a text has marks for cells."""
    return CELLS[0] in text or CELLS[1] in text


def must_stay(name: str, value: str, grid: ParsedGrid) -> bool:
    """Say whether a field could change what its record's grid means, if its value were another."""
    if names_box(name):
        return grid.geometry.side != 9
    return names_rules(name) or (names_variant(name) and not value.isdecimal())


def places_of(grid: ParsedGrid, text: str, start: int = 0) -> list[tuple[int, int]] | None:
    """Return where each of a grid's cells first stands in a text, whatever is between them.

    It finds "5.3" in "[5, null, 3]" and in "5 . 3", for example.
    """
    symbols = grid.symbols
    if isinstance(symbols, str) and (first := text.find(symbols, start)) >= 0:
        return [(at, at + 1) for at in range(first, first + len(symbols))]
    known = re.escape("".join({*symbols}))
    for cell in f"[0-9{known}]", _CELL_AS_WORD.format(known):
        found = [*re.compile(rf"\\[nrt]|({cell})").finditer(text, start)]
        found = [one for one in found if one[1]]
        words = [
            "." if one[0] in ("-1", "null", "None") else one[0].removesuffix(".0") for one in found
        ]
        joined = f" {' '.join(words)} "
        if (first := joined.find(f" {' '.join(symbols)} ")) >= 0:
            skipped = joined.count(" ", 0, first)
            return [one.span() for one in found[skipped : skipped + len(symbols)]]
    return None


def template_for(entry: Entry, layout: Layout) -> RecordTemplate | None:
    """Return a template for the entries like this one, or None if it is too unusual."""
    grids = [entry.grid, *filter(None, [entry.beside])]
    text = decode(entry.text)
    has_mixed_ends = "\n" in text and re.search("\r(?!\n)", text)
    if len(text) > _LONGEST_PATTERN or has_mixed_ends or re.search("[\0-\b]", text):
        return None
    for grid, mark in zip(grids, CELLS, strict=False):
        if grid.geometry.side != entry.grid.geometry.side or not _is_copyable(grid, layout.spec):
            return None
        places = places_of(grid, text)
        if not places or any(end - at > 1 for at, end in places):
            return None
        if places_of(grid, text, places[0][1]):  # Which of the two was read?
            return None
        characters = [*text]
        for at, _ in places:
            characters[at] = mark
        text = "".join(characters)
    if not (pattern := layout.pattern_of(text, entry)):
        return None
    line, lines = entry.grid.line - entry.first_line, count_lines(entry.text)
    marked = encode(pattern.text)
    return RecordTemplate(marked, pattern.gaps, KEYWORDS, grids, line, lines, pattern.confirmations)


def _is_copyable(grid: ParsedGrid, spec: BoardSpec) -> bool:
    """Say whether a grid is plain, and its alphabet would be that of all grids like it."""
    is_special = grid.problem or grid.forbidden or grid.rules or grid.alphabet & NUMBERS
    if is_special or not all(grid.symbols):
        return False
    return grid.geometry.side == 9 or spec.alphabet is not None or bool(grid.alphabet & LETTERS)
