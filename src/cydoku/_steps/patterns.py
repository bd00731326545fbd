"""Says what a locking, a subset or a fish is: as a step, in a direct step, or inside a chain."""

from __future__ import annotations

from cydoku._steps.records import Argument
from cydoku._steps.words import cells, digits, units


def describe(argument: Argument) -> str:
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
