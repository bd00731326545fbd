"""Parses the grid in one value: a field of a record, or a puzzle that comes from Python."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from cydoku._core.errors import ReadingFault
from cydoku._core.geometry import USUAL, Geometry
from cydoku._files.cursor import LONGEST_RECORD, Cursor
from cydoku._files.detect_variants import has_rule_field, is_fpuzzles
from cydoku._files.field_names import credits_in, names_description, names_rules
from cydoku._files.rule_fields import Path, RuleFields
from cydoku._files.rules_in_text import (
    UNREAD_RULES,
    expects_no_rules,
    names_a_variant,
    refuse_labelled_rules,
)
from cydoku._files.text.replies import answer_in, text_of_reply
from cydoku._files.text.scanner import Scanner
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import encode, plain
from cydoku._parse.grids import ParsedGrid, bare_grid, parse_symbols
from cydoku._parse.python_values import grid_of

_DEEPEST = 3  # mappings within a record, which in Python may go round in a circle


def grid_among(
    puzzle: Any, fields: RuleFields, spec: BoardSpec, checks_all: bool = True
) -> ParsedGrid:
    """Read a record's puzzle with the rules and the boxes that its other fields give.

    checks_all: or else rules that are not in our own form are left aside.
    """
    if checks_all and fields.foreign:
        return _with_other_rules(fields.foreign)
    if fields.own:
        from cydoku._files.variant_formats import own_spec, with_rules

        grid = _grid_with_box(puzzle, fields.box, own_spec(puzzle, spec))
        return with_rules(grid, fields.own, spec)
    grid = _grid_with_box(puzzle, fields.box, spec)
    if checks_all and not (grid.rules or spec.rules) and (field := fields.naming()):
        return _with_other_rules(field)
    return grid


def _grid_with_box(puzzle: Any, box: Geometry | None, spec: BoardSpec) -> ParsedGrid:
    """Parse a puzzle with its record's boxes. Beside a 9x9, that field is left aside."""
    if box is None:
        return grid_of(puzzle, spec, takes_floats=True)
    is_shape = min(box.box_rows, box.box_columns) > 1 and box.side in USUAL
    is_allowed = spec.box in (None, box) and (box.side == spec.side or not spec.is_strict)
    if is_shape and is_allowed and box.side != 9:
        alphabet = spec.alphabet if spec.side in (0, box.side) else None
        grid = grid_of(puzzle, spec.fixed_to(box)._replace(alphabet=alphabet), takes_floats=True)
        if grid.cells:
            return grid
    grid = grid_of(puzzle, spec, takes_floats=True)
    if grid.problem or grid.geometry.side == 9 or grid.geometry == box:
        return grid
    return ParsedGrid(
        "", f"the record's boxes are {box}, but it is read as a board with {grid.geometry}"
    )


def _with_other_rules(field: str) -> ParsedGrid:
    advice = 'a variant needs "rules", a list such as ["diagonal"]'
    return ParsedGrid("", f"the field {field!r} has rules in another form; {advice}")


def grid_of_record(record: Mapping[Any, Any], spec: BoardSpec) -> ParsedGrid:
    """Parse a mapping with "puzzle" and perhaps "rules" and "box", or the JSON of f-puzzles."""
    if is_fpuzzles(record):
        from cydoku._files.variant_formats import grid_of_fpuzzles

        return grid_of_fpuzzles(dict(record), spec)
    puzzle = record.get("puzzle", record)
    if not isinstance(puzzle, str) and isinstance(puzzle, Mapping):
        return ParsedGrid("", 'a record must have a grid as its "puzzle"')
    grid = grid_among(puzzle, RuleFields(dict(_fields_beside(record))), spec)
    if spec.keeps_credits:
        grid.credits = credits_in(record.items()) or grid.credits
    return grid


def _fields_beside(record: Mapping[Any, Any], *path: str) -> Iterator[tuple[Path, Any]]:
    """Yield its own fields, however they are grouped; but not those of another puzzle within it."""
    for name, value in zip(map(str, record), record.values(), strict=True):
        if names_description(name) and isinstance(value, (list, tuple)):
            value = str(value)
        yield (*path, name), value
        is_group = isinstance(value, dict) and "puzzle" not in value and not names_rules(name)
        if is_group and len(path) < _DEEPEST:
            yield from _fields_beside(value, *path, name)


def _record_in(text: str, spec: BoardSpec) -> ParsedGrid | None:
    """Read a text that holds a record with rules or boxes, as a table's field may."""
    if spec.is_answer or len(text := text.strip()) < 10:
        return None
    if "{" in text and (has_rule_field(text, as_list=text[0] != "{") or '"box"' in text):
        from cydoku._files.json_literals import Loaded

        loaded = Loaded(encode(text[text.find("{") : text.rfind("}") + 1 or None]))
        if loaded.is_damaged or not isinstance(loaded.value, dict):
            return ParsedGrid(
                "", "the record is no valid JSON: it is cut off, damaged or encoded twice"
            )
        return grid_of_record(loaded.value, spec)
    return None


def grids_in(text: str, spec: BoardSpec) -> list[ParsedGrid]:
    """Return all the grids that a text holds, in order, the answers too."""
    if grid := bare_grid(text, spec) or _record_in(text, spec):
        return [grid]
    return _scan(text, spec)


def _scan(text: str, spec: BoardSpec) -> list[ParsedGrid]:
    if len(text) < 10:
        return []
    scanner = Scanner(Cursor([encode(text.replace("\0", "\ufffd"))]), spec)
    return [grid for piece in scanner for grid in piece.grids]


def grid_of_text(text: str, spec: BoardSpec) -> ParsedGrid:
    """Parse the one puzzle of a text, or its last grid if the spec is for an answer."""
    if len(text) > LONGEST_RECORD:
        return ParsedGrid("", "the text is over 1 MB long")
    try:
        if spec.is_answer:
            answer = answer_in(text, spec.side or 9, partial(grids_in, spec=spec))
            grids = [answer] if answer else []
        elif grid := _record_in(text, spec):
            return grid
        else:
            grids = _scan_without_unread_rules(text, spec)
    except ReadingFault as fault:
        return ParsedGrid("", str(fault))
    bare = plain(text).strip(" \t\r\n\"'=`")
    is_short_line = "\n" not in bare and len(bare) <= (spec.side or 9) ** 2
    is_refused = any(not grid.symbols for grid in grids)
    if not grids or (is_short_line and not is_refused and not any(grid.cells for grid in grids)):
        return parse_symbols(bare, spec)  # Taken whole, a line shows even a misplaced separator.
    return only_puzzle(grids)


def _scan_without_unread_rules(text: str, spec: BoardSpec) -> list[ParsedGrid]:
    """Return a text's grids, or raise ReadingFault if its words make them variants."""
    refuse_labelled_rules(text, spec)
    grids = _scan(text, spec)
    is_plain = expects_no_rules(spec) and any(one.cells and not one.rules for one in grids)
    if is_plain and names_a_variant(text):
        raise ReadingFault(UNREAD_RULES)
    return grids


def grid_of_reply(reply: Any, spec: BoardSpec) -> ParsedGrid | None:
    """Read an answer that is a chat or an object, or return None if it is neither."""
    text = text_of_reply(reply)
    return None if text is None else grid_of_text(text, spec)


def only_puzzle(grids: list[ParsedGrid]) -> ParsedGrid:
    """Return the one open grid among some; or else a damaged one, which says what is wrong."""
    opened = [grid for grid in grids if grid.is_open]
    if len({(grid.cells, grid.rules and grid.rules.program) for grid in opened}) > 1:
        return ParsedGrid("", f"the text holds {len(opened)} puzzles, not one")
    damaged = sorted((grid for grid in grids if grid.problem), key=lambda grid: -len(grid.symbols))
    # One without symbols is a variant that is refused, or a record that could not be read.
    are_fragments = all(0 < len(grid.symbols) <= 30 for grid in damaged)
    return (opened if opened and are_fragments else damaged or grids)[0]
