"""A puzzle as the text of a record, with whatever its grid alone does not show."""

from typing import Any

from cydoku._core.geometry import Geometry


def members_beside(geometry: Geometry, rules: Any, with_imposed: bool = True) -> str:
    """Return the JSON members that follow "puzzle", as in `,"rules":[...],"box":"3x2"`.

    rules: the puzzle's `Rules`, or None.
    with_imposed: also the rules that came with the call, and not only the puzzle's own.
    """
    members = ""
    if rules and (listed := rules.as_json(with_imposed)) != "[]":
        members = f',"rules":{listed}'
    if geometry.has_unusual_boxes and not (rules and rules.is_jigsaw):
        members += f',"box":"{geometry}"'
    return members


def record_of(grid: str, members: str) -> str:
    """Return the record for a grid, or the bare grid if it needs no further members."""
    return f'{{"puzzle":"{grid}"{members}}}' if members else grid
