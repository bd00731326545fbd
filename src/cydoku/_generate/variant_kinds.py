"""The kinds of variant that `generate` makes. A new kind is a row in `KINDS`.

A row proposes marks that are true of a full grid. The generator then drops those it can spare.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from cydoku._generate.shapes import Cages, CellMarks, EdgeMarks, Kind, Lines, OutsideClues

Digits = Sequence[int]


def _whisper_gap(side: int) -> int:
    return (side + 1) // 2


def _is_between_its_ends(digits: Digits, side: int) -> bool:
    return digits[-1] > max(digits[:-1])


def _may_become_a_run(digits: Digits, side: int) -> bool:
    return digits[-1] not in digits[:-1] and max(digits) - min(digits) < 5


def _sandwich_sum(digits: Digits) -> int:
    start, end = sorted([digits.index(1), digits.index(len(digits))])
    return sum(digits[start + 1 : end])


def _skyline_count(digits: Digits) -> int:
    return len({*accumulate(digits, max)})


def _dot(one: int, other: int) -> str | None:
    if max(one, other) == 2 * min(one, other):
        return "black-dot"
    return "white-dot" if abs(one - other) == 1 else None


_LETTERS = {10: "x", 5: "v"}

# A jigsaw has no row, since its regions come before the grid. The shares are of the board's cells.
KINDS: dict[str, Kind] = {
    "killer": Cages(),
    "thermo": Lines("thermo", (3, 6), 0.65, lambda digits, _: digits[-1] > digits[-2]),
    "arrow": Lines(
        "arrow",
        (3, 5),
        0.6,
        goes_on=lambda digits, _: sum(digits[1:]) <= digits[0],
        is_whole=lambda digits, _: sum(digits[1:]) == digits[0],
    ),
    "whisper": Lines(
        "whisper",
        (3, 7),
        0.6,
        goes_on=lambda digits, side: abs(digits[-1] - digits[-2]) >= _whisper_gap(side),
        fields=lambda side: {"difference": _whisper_gap(side)},
    ),
    "renban": Lines(
        "renban",
        (3, 5),
        0.65,
        goes_on=_may_become_a_run,
        is_whole=lambda digits, _: max(digits) - min(digits) == len(digits) - 1,
    ),
    "between": Lines(
        "between", (4, 6), 0.65, lambda digits, _: digits[-1] > digits[0], _is_between_its_ends
    ),
    "kropki": EdgeMarks(0.5, _dot),
    "xv": EdgeMarks(0.5, lambda one, other: _LETTERS.get(one + other)),
    "greater": EdgeMarks(0.6, lambda one, other: "greater" if one > other else None),
    "sandwich": OutsideClues("sandwich", "sum", _sandwich_sum, is_at_both_ends=False),
    "skyscraper": OutsideClues("skyscraper", "count", _skyline_count),
    "x-sum": OutsideClues("x-sum", "sum", lambda digits: sum(digits[: digits[0]])),
    "even-odd": CellMarks(0.45, lambda digit: "odd" if digit % 2 else "even"),
}
