"""The phrases that sentences are made of. r2c5 is the cell in row 2 and column 5."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from cydoku._core.geometry import Candidate
from cydoku._explain.encoded_steps import Argument, DecodedStep, Unit

NOTHING_TO_DO = "The grid is full."
_TITLES = {"xy-wing": "XY-wing", "xyz-wing": "XYZ-wing", "bug": "BUG"}


@cache
def title(technique: str) -> str:
    spaced = technique if technique[1] == "-" else technique.replace("-", " ")
    return _TITLES.get(technique) or spaced.capitalize()


def capitalized(sentence: str) -> str:
    """Give a sentence its capital, unless it starts with a cell's name."""
    is_cell = sentence[0] == "r" and sentence[1].isdigit()
    return sentence if is_cell else sentence[0].upper() + sentence[1:]


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join some items as in "1, 2 and 3"."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def cell(place: Sequence[Any]) -> str:
    """Name the cell of anything that starts with a row and a column."""
    return f"r{place[0] + 1}c{place[1] + 1}"


def cells(candidates: Iterable[Candidate], last: str = "and") -> str:
    return listed(dict.fromkeys(map(cell, candidates)), last)


def digits(candidates: Iterable[Candidate], last: str = "and") -> str:
    return listed(sorted({digit for *_, digit in candidates}), last)


def units(some: Sequence[Unit]) -> str:
    """Name some units of one kind, as in "rows 1 and 4"."""
    kind = some[0][0] if len(some) == 1 else f"{some[0][0]}s"
    return f"{kind.replace('boxs', 'boxes')} {listed(number + 1 for _, number in some)}"


def is_(candidate: Candidate, holds: bool = True) -> str:
    return f"{cell(candidate)} is {'' if holds else 'not '}{candidate[2]}"


def removal(candidates: Iterable[Candidate]) -> str:
    """Describe some eliminations. Cells that lose the same digits are named together."""
    by_cell: dict[str, list[Candidate]] = {}
    for candidate in candidates:
        by_cell.setdefault(cell(candidate), []).append(candidate)
    by_digits: dict[str, list[str]] = {}
    for name, lost in by_cell.items():
        by_digits.setdefault(digits(lost), []).append(name)
    parts = [f"{lost} from {listed(names)}" for lost, names in by_digits.items()]
    return "remove " + "; ".join(parts)


def effect(step: DecodedStep) -> str:
    return is_(step.placements[0]) if step.placements else removal(step.eliminations)


def describe(argument: Argument) -> str:
    """Describe a locking, a subset or a fish: as a step, in a direct step, or inside a chain."""
    technique, pattern, (first, *others) = argument.technique, argument.pattern, argument.units
    where, places, held = units([first]), cells(pattern), digits(pattern)
    if technique.endswith(("pointing", "claiming")):
        return f"in {where}, {held} fits only in {places}, which lie in {units(others[:1])}"
    if "naked" in technique:
        return f"in {where}, {places} have only {held} between them"
    if "hidden" in technique:
        return f"in {where}, {held} fit only in {places}"
    half = len(argument.units) // 2
    bases, covers = units(argument.units[:half]), units(argument.units[half:])
    return f"in {bases}, {held} fits only in {covers} ({places})"
