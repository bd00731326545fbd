"""Parses one Python value as a grid. Whatever is not plain goes to `_files`."""

from collections.abc import Mapping
from typing import Any

from cydoku._core.errors import Unreadable
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import decode
from cydoku._parse.grids import FLOAT_PUZZLES, ParsedGrid, bare_grid, parse_symbols
from cydoku._parse.lists import grid_of_list


def grid_of(value: Any, spec: BoardSpec, takes_floats: bool = False) -> ParsedGrid:
    """Parse a puzzle that is text, a list, a number or a record.

    takes_floats: whole floats count as cells, as a file's field may have them.
    """
    if spec.is_answer and _could_be_chat(value):
        from cydoku._files.field_values import grid_of_reply

        if grid := grid_of_reply(value, spec):
            return grid
    if isinstance(value, (list, tuple)) and len(value) == 1:
        value = value if isinstance(value[0], (list, tuple)) else value[0]  # a table of one column
    if isinstance(value, Unreadable):
        return ParsedGrid("", str(value))
    if isinstance(value, (str, bytes, bytearray)):
        text = str(value) if isinstance(value, str) else decode(value)
        if grid := bare_grid(text, spec):
            return grid
        from cydoku._files.field_values import grid_of_text
        from cydoku._files.whole_text import grid_of_document

        return (grid_of_text if takes_floats else grid_of_document)(text, spec)
    if isinstance(value, (list, tuple)):
        return grid_of_list([*value], spec, takes_floats)
    if isinstance(value, int) and 1 << 64 <= value < 10**81:
        return parse_symbols(f"{value:081d}", spec)  # as pandas loads a grid's digits
    if isinstance(value, float) and value == value:
        return ParsedGrid("", f"{value} is a float: {FLOAT_PUZZLES}")
    if isinstance(value, (dict, Mapping)):
        from cydoku._files.field_values import grid_of_record

        return grid_of_record(value, spec)
    kind = "None" if value is None else f"a value of type {type(value).__name__}"
    return ParsedGrid("", f"expected text, a list, an array or a record, not {kind}")


def _could_be_chat(value: Any) -> bool:
    """Recognise an answer such as [{"role": "assistant", "content": "..."}]."""
    first = value[0] if isinstance(value, (list, tuple)) and value else value
    return isinstance(first, dict)
