"""`generate` with rules: what its job starts from, and the records that its results become."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from cydoku._core.errors import Unattainable
from cydoku._core.geometry import Geometry
from cydoku._core.kinds import Grid
from cydoku._core.puzzles import Puzzles, view
from cydoku._core.results import Results
from cydoku._variants.cell_groups import regions_of
from cydoku._variants.killers import cage
from cydoku._variants.rules import Rules

_NEED_REGIONS = {"jigsaw", "disjoint-groups", "region-sum"}


def base_rules(geometry: Geometry, given: Sequence[Any], variant: str | None) -> Rules:
    """Compile the rules that a new puzzle starts from.

    A jigsaw of a size without boxes starts with no regions at all.
    """
    listed = [*given]
    if variant == "jigsaw" and geometry.box_rows == 1:
        listed.append({"rule": "jigsaw", "regions": "." * geometry.area})
    rules = Rules(geometry, (), listed)
    names = {name for name, _ in rules.checked[: len(given)]}
    if variant == "jigsaw" and (clashing := names & _NEED_REGIONS):
        raise Unattainable(f"a new jigsaw cannot have the rule {min(clashing)}")
    return rules


def finish_variants(
    empty: Puzzles, made_variants: Results, given: Sequence[Any], variant: str
) -> tuple[Puzzles, Results]:
    """Return the boards with all their rules as their own, and their clues as the results."""
    geometry, area = empty.geometry, empty.geometry.area
    clues, rules = bytearray(), list[Rules | None]()
    for index, has_value in enumerate(made_variants.present):
        value = made_variants.values[3 * area * index : 3 * area * (index + 1)]
        clues += value[:area]
        made = _rules_of(value[area : 2 * area], value[2 * area :], variant, geometry.side)
        rules.append(Rules(geometry, [*given, *made]) if has_value else None)
    puzzles = view(bytes(empty), first=empty.first, geometry=geometry, rules=rules)
    return puzzles, Results(
        Grid(None, area, is_puzzle=True), clues, made_variants.status, made_variants.value_statuses
    )


def _rules_of(solution: bytearray, labels: bytearray, variant: str, side: int) -> list[Any]:
    """Return the cages or the jigsaw's regions that each cell's label shows."""
    pieces = regions_of(labels)
    if variant == "killer":
        return [cage(cells, sum([solution[cell] for cell in cells]), side) for cells in pieces]
    letters = {
        labels[cells[0]]: letter for cells, letter in zip(pieces, ascii_lowercase, strict=False)
    }
    return [{"rule": "jigsaw", "regions": "".join([letters[label] for label in labels])}]
