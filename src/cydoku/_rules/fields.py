"""What each field of a rule must be. It means the same in every rule that has it."""

from collections.abc import Callable
from functools import cache
from operator import index as as_integer
from typing import Any

from cydoku._core.errors import InvalidPuzzle
from cydoku._rules.program import regions_of

MOST_IN_LIST = 256
LARGEST_NUMBER = 10_000
MARKS = ("white-dot", "black-dot", "x", "v")
Check = Callable[[Any, int], Any]  # from a value and the board's side to what the rule is given


def name_cell(cell: int, side: int) -> str:
    return f"r{cell // side + 1}c{cell % side + 1}"


@cache
def _cells_by_name(side: int) -> dict[str, int]:
    cells = {name_cell(cell, side): cell for cell in range(side * side)}
    return cells | {name.upper(): cell for name, cell in cells.items()}


def shown(value: object) -> str:
    return text if len(text := repr(value)) < 50 else f"{text[:45]}..."


def _items(value: Any) -> list[Any] | tuple[Any, ...]:
    if not isinstance(value, (list, tuple)):
        raise InvalidPuzzle(f"must be a list, not {shown(value)}")
    if not 0 < len(value) <= MOST_IN_LIST:
        raise InvalidPuzzle(f"must have 1 to {MOST_IN_LIST} items, not {len(value)}")
    return value


def _cells(value: Any, side: int) -> list[int]:
    known = _cells_by_name(side)
    try:
        return [*map(known.__getitem__, _items(value))]
    except (KeyError, TypeError):
        stray = next(name for name in value if not isinstance(name, str) or name not in known)
        raise InvalidPuzzle(
            f"has {shown(stray)}, but the cells go from 'r1c1' to 'r{side}c{side}'"
        ) from None


def _number(least: int, most: int = LARGEST_NUMBER) -> Check:
    """most: 0 for the board's side."""

    def check(value: Any, side: int) -> int:
        is_whole = hasattr(value, "__index__") and not isinstance(value, bool)
        if not is_whole or not least <= (number := as_integer(value)) <= (most or side):
            wanted = f"a whole number from {least} to {most or side}"
            raise InvalidPuzzle(f"must be {wanted}, not {shown(value)}")
        return number

    return check


def _one_of(*choices: str) -> Check:
    def check(value: Any, _: int) -> Any:
        if value not in choices:
            raise InvalidPuzzle(f"must be one of {', '.join(choices)}, not {shown(value)}")
        return value

    return check


def _list_of(check: Check) -> Check:
    return lambda value, side: [check(item, side) for item in _items(value)]


def _regions(value: Any, side: int) -> Any:
    if not isinstance(value, str) or len(value) != side * side:
        got = len(value) if isinstance(value, str) else shown(value)
        raise InvalidPuzzle(f"must be {side * side} characters, not {got}")
    for cells in (regions := regions_of(value)):
        if len(cells) != side:
            raise InvalidPuzzle(f"has {len(cells)} cells in {value[cells[0]]!r}, not {side}")
    return regions


CHECKS: dict[str, Check] = {
    "cells": _cells,
    "circle": _cells,
    "groups": _list_of(_cells),
    "regions": _regions,
    "digits": _list_of(_number(1, 0)),
    "sum": _number(0),
    "value": _number(0),
    "difference": _number(0),
    "count": _number(1, 0),
    "modulus": _number(2, 0),
    "direction": _one_of("down", "up", "both"),
    "marks": _list_of(_one_of(*MARKS)),
}
