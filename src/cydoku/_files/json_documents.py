"""Finds the records of a JSON value: in lists, under keys, or spread over columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from cydoku._files.damage import is_nearly_a_grid
from cydoku._files.detect_variants import is_fpuzzles
from cydoku._files.field_names import names_answer, names_puzzle, names_reply, names_rules
from cydoku._files.fields import grids_of, traverse
from cydoku._files.json_scanner import end_of_value
from cydoku._files.rule_fields import Path, key_of, name_of, rule_fields, with_outer
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.grids import ParsedGrid
from cydoku._parse.lists import is_board

BETWEEN = re.compile(rb"(?:[\s,\x1a]+|(?:#|//)[^\n]*)*")  # two values
Part = tuple[int, Any, bool]  # its place among the children, itself, and if it is an item


def parts_of(value: Any, is_item: bool, spec: BoardSpec) -> list[Part] | None:
    """Return the parts of a value that hold its records, or None if it is one record.

    is_item: it stands in a list or on a line of its own. Then it is a record, unless it has a list
        of puzzles.
    """
    if isinstance(value, dict):
        is_record = is_fpuzzles(value) or _is_record(value, is_item, spec)
        return None if is_record else _parts_of_object(value, spec)
    if not isinstance(value, list) or is_board(value):
        return None
    is_pair = is_item and _count_listed_puzzles(value, spec) < 2  # as in [puzzle, solution]
    return None if is_pair else [(place, item, True) for place, item in enumerate(value)]


def _parts_of_object(members: dict[str, Any], spec: BoardSpec) -> list[Part]:
    """Return the members with puzzles; or the rows, if the object is a table from pandas."""
    keys, names, data = [*members], members.get("columns"), members.get("data")
    has_rows = isinstance(data, list) and all(isinstance(row, list) for row in data)
    if isinstance(names, list) and has_rows:  # pandas' orientation "split"
        rows = [dict(zip(map(str, names), row, strict=False)) for row in members["data"]]
        return [(keys.index("data"), rows, False)]
    with_grids = {key: member for key, member in members.items() if _holds(member, key, spec)}
    if rows := _rows_of_columns(members, with_grids, spec):
        return [(keys.index(next(iter(with_grids))), rows, False)]
    return [(place, members[key], False) for place, key in enumerate(keys) if key in with_grids]


def _could_be_grid(member: Any) -> bool:
    return isinstance(member, str) or (isinstance(member, list) and is_board(member))


def _grids_of(key: object, value: Any, spec: BoardSpec) -> list[ParsedGrid]:
    """Return a member's grids. A string such as a date is none, unless it is called a puzzle."""
    grids = grids_of(value, spec)
    if isinstance(value, str) and not names_puzzle(str(key)):
        return [*filter(is_nearly_a_grid, grids)]
    return grids


def _has_numbered_grids(members: dict[str, Any], spec: BoardSpec) -> bool:
    """Recognise {"0": ..., "1": ...} and {"puzzle": ..., "puzzle2": ...}, open or full."""
    stems = Counter[str]()
    for key, member in members.items():
        is_answer = names_answer(key) or names_reply(key)
        if _could_be_grid(member) and not is_answer and _grids_of(key, member, spec):
            stems[stem := key.rstrip("0123456789").rstrip("_- #")] += 1
            if stems[stem] > 1:
                return True
    return False


def _is_record(members: dict[str, Any], is_item: bool, spec: BoardSpec) -> bool:
    """Tell a record such as {"id": 1, "board": ...} from a collection such as {"easy": [...]}."""
    if not is_item and _has_numbered_grids(members, spec):
        return False
    for key, member in members.items():
        is_named_grid = names_puzzle(key) and _could_be_grid(member)
        if is_named_grid and (is_item or "rules" in members or grids_of(member, spec)):
            return True
    if is_item:
        return _count_listed_puzzles(members, spec) < 2
    return _has_one_puzzle(members, spec)


def _has_one_puzzle(members: dict[str, Any], spec: BoardSpec) -> bool:
    """Say whether an object has no second puzzle, and none in a list."""
    puzzles = full_grids = 0
    for path, leaf in traverse(members):
        grids = [] if names_rules(str(path[-1])) else _grids_of(path[-1], leaf, spec)
        is_answer = names_answer(name_of(path)) and not any(grid.is_open for grid in grids)
        if grids and not is_answer:
            if all(grid.is_full for grid in grids):
                full_grids += 1
            else:
                puzzles += 1
            if puzzles > 1 or any(isinstance(key, int) for key in path):
                return False
    return puzzles == 1 or full_grids < 2  # A full grid beside one puzzle is its answer.


def _count_listed_puzzles(value: Any, spec: BoardSpec) -> int:
    """Count the open grids in lists, or return 0 if there is one outside them."""
    count = 0
    fields = [*traverse(value)]
    if not any(isinstance(key, int) for path, _ in fields for key in path):
        return 0
    for path, leaf in fields:
        if any(grid.is_open for grid in grids_of(leaf, spec)):
            if not any(isinstance(key, int) for key in path):
                return 0
            count += 1
    return count


def _holds(member: Any, key: str, spec: BoardSpec) -> bool:
    """Say whether a member has any grid that is no answer."""
    return not names_rules(key) and any(
        grid.is_open or not names_answer(name_of((key, *path)))
        for path, leaf in traverse(member)
        for grid in _grids_of(key_of((key, *path)), leaf, spec)
    )


def _rows_of_columns(
    members: dict[str, Any], with_grids: dict[str, Any], spec: BoardSpec
) -> list[Any]:
    """Return the rows of a table that is laid out by columns, or [] for any other object.

    pandas does so by default, as in {"id": {"0": 7, "1": 8}, "puzzle": {"0": ..., "1": ...}}.
    """

    def keys_of(column: Any) -> list[Any]:
        if isinstance(column, list) and not is_board(column):
            return [*range(len(column))]
        return [*column] if isinstance(column, dict) else []

    def has_open(column: Any) -> bool:
        return any(grid.is_open for _, leaf in traverse(column) for grid in grids_of(leaf, spec))

    keys = keys_of(first := next(iter(with_grids.values()), None))
    columns = {name: column for name, column in members.items() if keys and keys_of(column) == keys}
    if len(columns) < 2 or not with_grids.keys() <= columns.keys():
        return []
    has_one_of_puzzles = sum(map(has_open, with_grids.values())) < 2
    is_numbered = all(str(key).isdecimal() for key in keys)
    are_columns = any(map(names_puzzle, columns)) or (has_one_of_puzzles and is_numbered)
    if not are_columns or isinstance(first[keys[0]], dict):  # type: ignore[index]
        return []
    return [{name: column[key] for name, column in columns.items()} for key in keys]


def placed(
    raw: bytearray, start: int, value: Any, parts: list[Part], rules: dict[Any, Any]
) -> Iterator[tuple[int, Any, bool, dict[Any, Any]]]:
    """Yield each part with its place in the text, and with the rules that stand round it."""
    if isinstance(value, dict):
        rules = with_outer(rule_fields(dict(_members_beside(value, parts))), rules)
    starts = dict(enumerate(_starts_of_children(raw, start)))
    for place, part, is_item in parts:
        yield starts.get(place, start), part, is_item, rules


def _members_beside(members: dict[str, Any], parts: list[Part]) -> Iterator[tuple[Path, Any]]:
    """Yield the fields that stand beside the records, as {"meta": {"variant": "killer"}} does."""
    places = {place for place, _, _ in parts}
    are_columns = any(part is not [*members.values()][place] for place, part, _ in parts[:1])
    for place, (key, member) in enumerate(members.items()):
        if place not in places and not (are_columns and isinstance(member, (list, dict))):
            yield from traverse({key: member})


def _starts_of_children(raw: bytearray, start: int) -> Iterator[int]:
    """Yield where each item or member's value starts, in the list or object at `start`."""
    at = start + 1
    while between := BETWEEN.match(raw, at):
        at = end_of_value(raw, between.end())[0]
        if at <= between.end():
            return
        if raw[at : at + 9].lstrip().startswith(b":"):  # It was a key.
            at = raw.index(b":", at) + 1
        else:
            yield between.end()
