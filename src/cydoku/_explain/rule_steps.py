"""Decodes a step of a variant. Users pickle steps, so this encoding must stay.

It starts with the board, as at other sizes in encoded_steps.py, and is in the same words.

    step      board, finding; for a contradiction, the findings under its assumption; rules
    finding   0x100 + technique, tenths, digit set, placement, the lists of removals, cells, other
              cells and the area's cells; a total; the numbers of its rules, and 0xFFFF
    rules     all the puzzle's, as compressed JSON; and their length in bytes, in 32 bits
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any, NamedTuple

from cydoku._core.geometry import Candidate, Geometry, digits_in
from cydoku._core.techniques import RULE_STEPS
from cydoku._explain.encoded_steps import (
    FIRST_RULE_STEP,
    NOTHING,
    Argument,
    DecodedStep,
    Link,
    Numbering,
    Position,
    Unit,
    read_board,
    read_list,
)
from cydoku._variants.rules import Rules


class Finding(NamedTuple):
    """What one technique has done at one place of a variant."""

    technique: str
    difficulty: float
    digits: tuple[int, ...]  # of a locking, or the one that has no place
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    cells: list[int]  # of a rule or a pair; the innies; or the leftovers that lose digits
    others: list[int]  # the outies, or the leftovers on the other side
    area: list[int]  # the cells of its house or houses
    total: int  # of the innies less the outies
    rule_numbers: list[int]


class VariantReason(NamedTuple):
    """The part of a decoded step that only a variant has."""

    rules: Rules
    listed: list[dict[str, Any]]  # as users write them
    finding: Finding
    consequences: list[Finding]  # of an assumption, up to its dead end

    def rule_numbers(self) -> list[int]:
        """Return the numbers of the rules that the step rests on, each once."""
        findings = [self.finding, *self.consequences]
        return [*dict.fromkeys(number for one in findings for number in one.rule_numbers)]


@lru_cache(8)
def _unpack_rules(packed: bytes, geometry: Geometry) -> tuple[Rules, list[dict[str, Any]]]:
    listed = json.loads(zlib.decompressobj().decompress(packed))
    return Rules(geometry, listed), listed


def decode_rule_step(encoded: bytes, is_for_words: bool) -> DecodedStep:
    """Decode a step of a variant."""
    board, numbering = read_board(encoded, is_for_words)
    end = len(encoded) - 4 - int.from_bytes(encoded[-4:], "little")
    rules, listed = _unpack_rules(encoded[end:-4], board.geometry)
    finding, *consequences = _read_findings(encoded[2 * board.end : end], numbering)
    chains: tuple[tuple[Link, ...], ...] = ()
    if consequences:
        assumed = Link(*finding.eliminations[0], True, "assumed", (), None)
        placed = [(place, one.technique) for one in consequences for place in one.placements]
        chains = ((assumed, *[Link(*place, True, why, (), None) for place, why in placed]),)
    pattern = _pattern_of(finding, board, numbering)
    units = units_of_area(finding.area, board.geometry, rules)
    return DecodedStep(
        board,
        finding.difficulty,
        0,
        finding.placements,
        finding.eliminations,
        (),
        Argument(finding.technique, pattern, units, chains),
        VariantReason(rules, listed, finding, consequences),
    )


def _read_findings(encoded: bytes, numbering: Numbering) -> Iterator[Finding]:
    words, candidates = iter(memoryview(encoded).cast("H")), numbering.candidates
    all_digits = (1 << numbering.geometry.side) - 1
    for technique in words:
        tenths, digit_set, placement = islice(words, 3)
        eliminations = tuple([candidates[number] for number in read_list(words)])
        cells, others, area = (read_list(words) for _ in range(3))
        total = (next(words) ^ 0x8000) - 0x8000
        yield Finding(
            RULE_STEPS[technique - FIRST_RULE_STEP],
            tenths / 10,
            tuple([candidates[digit - 1][2] for digit in digits_in(digit_set & all_digits)]),
            () if placement == NOTHING else (candidates[placement],),
            eliminations,
            cells,
            others,
            area,
            total,
            [*takewhile(NOTHING.__ne__, words)],
        )


def _pattern_of(finding: Finding, board: Position, numbering: Numbering) -> tuple[Candidate, ...]:
    """Return the candidates of the open cells that a finding is about, and that it leaves."""
    if finding.placements:
        return finding.placements
    side = board.geometry.side
    cells = [*finding.cells, *finding.others] or finding.area
    candidates = [
        numbering.candidates[side * cell + digit - 1]
        for cell in sorted(cells)
        for digit in digits_in(board.marks[cell])
        if not board.cells[cell] and digit in finding.digits
    ]
    return tuple([one for one in candidates if one not in finding.eliminations])


def units_of_area(area: list[int], geometry: Geometry, rules: Rules) -> tuple[Unit, ...]:
    """Return the boxes, regions, rows or columns that make up an area; or none, if none do."""
    block = "region" if rules.is_jigsaw else "box"
    kinds = {block: rules.regions}
    for kind in "row", "column":
        kinds[kind] = tuple([geometry.cells_of(kind, number) for number in range(geometry.side)])
    order = [*kinds] if len(area) == geometry.side else ["row", "column", block]
    for kind in order:
        inside = [number for number, cells in enumerate(kinds[kind]) if {*cells} <= {*area}]
        if len(inside) * geometry.side == len(area):
            return tuple([(kind, number) for number in inside])
    return ()
