"""A puzzle's rules: checked, and compiled for the variant engine."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.geometry import Geometry
from cydoku._rules.catalogue import RULES, Rule
from cydoku._rules.fields import CHECKS, shown
from cydoku._rules.program import EXPECTED, Program, boxes_of

LARGEST_SIDE = 16
MOST_RULES = 1000
MOST_CELLS = 10_000  # in all rules together
_TURNS = {"jigsaw": -1, "all-given": 1}  # Others need the regions; and this needs all marks.

Checked = tuple[str, dict[str, Any]]  # a rule's name and fields, with its cells as numbers


class Doubt(NamedTuple):
    """A file may have rules that are only drawn or told. Then its count or solution shows it."""

    signs: str
    solution: bytes  # as the file has it, or empty
    source: str  # the file


class Rules:
    """Raises InvalidPuzzle, with the name of the rule at fault."""

    def __init__(
        self,
        geometry: Geometry,
        own: Sequence[Any],
        imposed: Sequence[Any] = (),
        doubt: Doubt | None = None,
    ) -> None:
        """own: those that came with the puzzle, and stay with it. imposed: those of the call."""
        if geometry.side > LARGEST_SIDE:
            raise InvalidPuzzle(f"rules are for boards up to {LARGEST_SIDE}x{LARGEST_SIDE}")
        if len(listed := [*own, *imposed]) > MOST_RULES:
            raise InvalidPuzzle(f"there are {len(listed):,} rules, but the most is {MOST_RULES:,}")
        self.own, self.doubt = own, doubt
        self.checked = _check_all(listed, geometry)
        program = Program(geometry)
        for number in sorted(range(len(listed)), key=lambda at: _TURNS.get(self.checked[at][0], 0)):
            name, fields = self.checked[number]
            try:
                RULES[name](program, **fields)
            except InvalidPuzzle as error:
                raise InvalidPuzzle(f"rule {number + 1}, {name}: {error}") from None
        if doubt:
            program.add(EXPECTED, (), doubt.solution)
        self.regions, self.program = program.regions, program.finish()
        self.is_jigsaw = program.regions is not boxes_of(geometry)

    def as_json(self) -> str:
        """Its own rules."""
        listed = [{"rule": rule} if isinstance(rule, str) else dict(rule) for rule in self.own]
        return json.dumps(listed, separators=(",", ":"), default=int)

    def record_of(self, grid: str) -> str:
        return f'{{"puzzle":"{grid}","rules":{self.as_json()}}}' if self.own else grid


def _check_all(listed: list[Any], geometry: Geometry) -> list[Checked]:
    checked, cells, side = [], 0, geometry.side
    for number, rule in enumerate(listed, 1):
        name, fields = _check(rule, number, side)
        checked.append((name, fields))
        cells += (
            len(fields["cells"]) if "cells" in fields else sum(map(len, fields.get("groups", ())))
        )
        if cells > MOST_CELLS:
            raise InvalidPuzzle(f"the rules have over {MOST_CELLS:,} cells, which is the most")
    jigsaws = [name for name, _ in checked].count("jigsaw")
    if jigsaws > 1:
        raise InvalidPuzzle(f"there are {jigsaws} jigsaw rules; further regions are `distinct`")
    if not jigsaws and geometry.box_rows == 1:
        raise InvalidPuzzle(f"{side}x{side} boards have no boxes, so they need the rule jigsaw")
    return checked


def _check(rule: Any, number: int, side: int) -> Checked:
    """A field that is null is missing, as tables have it."""
    if isinstance(rule, str):
        rule = {"rule": rule}
    if not isinstance(rule, (dict, Mapping)) or not isinstance(name := rule.get("rule"), str):
        raise InvalidPuzzle(f'rule {number} must be a name, or have one as "rule": {shown(rule)}')
    if name not in RULES and (name := name.lower()) not in RULES:
        raise InvalidPuzzle(f"rule {number}: {_why_unknown(rule['rule'])}")
    known, required = _fields_of(RULES[name])
    fields = {}
    try:
        for field, value in rule.items():
            if field != "rule" and value is not None:
                if field not in known:
                    raise InvalidPuzzle(f"is no field of it; it has {', '.join(known) or 'none'}")
                fields[field] = CHECKS[field](value, side)
        for field in required:
            if field not in fields:
                raise InvalidPuzzle("is missing")
    except InvalidPuzzle as error:
        raise InvalidPuzzle(f"rule {number}, {name}: {shown(field)} {error}") from None
    return name, fields


@cache
def _fields_of(rule: Rule) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """All, and those that have no default."""
    known = rule.__code__.co_varnames[1 : rule.__code__.co_argcount]
    return known, known[: len(known) - len(rule.__defaults__ or ())]


def _why_unknown(name: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name[:50].lower(), RULES, 1)
    advice = f"did you mean {close[0]!r}?" if close else f"the rules are {', '.join(sorted(RULES))}"
    return f"there is no rule {shown(name)}; {advice}"
