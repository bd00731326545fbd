"""A variant before it is pared down: its grid, its regions, and all the marks proposed for it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from string import ascii_lowercase
from typing import Any, NamedTuple

from cydoku._core.errors import Unattainable
from cydoku._core.geometry import Geometry
from cydoku._generate.jobs import Dice
from cydoku._generate.shapes import Canvas, Kind, Lines, Mark
from cydoku._generate.variant_kinds import KINDS
from cydoku._variants.cell_groups import name_cell
from cydoku._variants.rules import Rules

# The rules of a call that a new kind cannot have: they depend on its regions, or forbid its marks.
_AT_ODDS = {
    "jigsaw": {"jigsaw", "no-boxes", "disjoint-groups", "region-sum"},
    "kropki": {"all-given"},
    "xv": {"all-given"},
}
_LINES = {kind.name for kind in KINDS.values() if isinstance(kind, Lines)}


class Design(NamedTuple):
    """What all the variants of one run have in common."""

    geometry: Geometry
    given: Sequence[Any]  # the call's rules
    kinds: tuple[str, ...]
    level: str | None
    base: Rules  # that a grid is drawn for

    @property
    def is_jigsaw(self) -> bool:
        return "jigsaw" in self.kinds

    def start(self, dice: Dice) -> Sketch:
        """Return the empty sketch for an attempt."""
        return Sketch(self, dice)


def design_for(
    geometry: Geometry, given: Sequence[Any], kinds: tuple[str, ...], level: str | None
) -> Design:
    """Check that the call's rules go with the kinds of variant, and return the design."""
    lacks_regions = "jigsaw" in kinds and geometry.box_rows == 1
    base = Rules(geometry, (), [*given, "no-boxes"] if lacks_regions else given)
    names = {name for name, _ in base.checked[: len(given)]}
    for kind in kinds:
        if clashing := names & _AT_ODDS.get(kind, set()):
            raise Unattainable(f"a new {kind} cannot have the rule {min(clashing)}")
    return Design(geometry, given, kinds, level, base)


class Sketch:
    """One attempt's rules. The job gives it its grid."""

    def __init__(self, design: Design, dice: Dice) -> None:
        self._design, self._dice = design, dice
        self._rules = [*design.given]
        self.grid = b""
        self.numbers_by_kind: list[list[int]] = []  # of the rules that each kind has added
        self.droppable: list[int] = []  # those numbers, in the order in which to try them

    def compile(self) -> Rules:
        """Return the rules so far. Without a new kind, they stay the call's."""
        design = self._design
        return Rules(design.geometry, [*self._rules]) if design.kinds else design.base

    def add_regions(self) -> bool:
        """Add a jigsaw's regions if the design has any, and say whether that has worked."""
        if not self._design.is_jigsaw:
            return True
        if not (labels := self._dice.regions(self.grid)):
            return False
        letters = dict(zip(dict.fromkeys(labels), ascii_lowercase, strict=False))
        self._rules.append({"rule": "jigsaw", "regions": "".join(map(letters.__getitem__, labels))})
        return True

    def add_marks(self, may_drop_all: bool) -> bool:
        """Add the marks of all other kinds, and say whether each has got some.

        may_drop_all: or else one mark of each kind is sure to stay.
        """
        kinds = [kind for kind in self._design.kinds if kind != "jigsaw"]
        turns: list[tuple[float, int]] = []
        for marks in self._propose(kinds):
            if not marks:
                return False
            first = len(self._rules)
            marks.sort(key=lambda mark: min(mark.cells))
            self._rules += map(self._rule_of, marks)
            self.numbers_by_kind.append([*range(first, len(self._rules))])
            if kinds != ["killer"]:  # A killer by itself keeps all its cages.
                # Short lines go first, and the kinds lose their marks at the same pace.
                order = self._dice.shuffled(range(len(marks)))
                order.sort(key=[len(mark.cells) for mark in marks].__getitem__)
                order = order if may_drop_all else order[:-1]
                turns += [(at / len(marks), first + number) for at, number in enumerate(order)]
        self.droppable = [number for _, number in sorted(turns)]
        return True

    def _propose(self, kinds: list[str]) -> list[list[Mark]]:
        """Return the marks of each kind. They take turns, and so share the room."""
        design = self._design
        canvas = Canvas(self.grid, design.geometry.side, self._dice, design.level)
        for name, fields in design.base.checked:
            if name in _LINES:
                canvas.take_line([*fields.get("circle", ()), *fields["cells"]])
        portion = 2 / (len(kinds) + 1)
        proposals = [_up_to_share(KINDS[kind], canvas, portion) for kind in kinds]
        marks: list[list[Mark]] = [[] for _ in kinds]
        for turn in zip_longest(*proposals):
            for own, mark in zip(marks, turn, strict=True):
                if mark:
                    own.append(mark)
        return marks

    def _rule_of(self, mark: Mark) -> dict[str, Any]:
        names = [name_cell(cell, self._design.geometry.side) for cell in mark.cells]
        if mark.name == "arrow":
            return {"rule": mark.name, "circle": names[:1], "cells": names[1:]}
        return {"rule": mark.name, "cells": names, **mark.fields}


def _up_to_share(kind: Kind, canvas: Canvas, portion: float) -> Iterator[Mark]:
    """Yield a kind's marks until they cover a portion of its share of the board."""
    cells_left = portion * kind.share * len(canvas.grid)
    for mark in kind.propose(canvas):
        yield mark
        cells_left -= len(mark.cells)
        if cells_left <= 0:
            return
