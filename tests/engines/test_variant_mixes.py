"""The variant engine agrees with the checker on over 50,000 seeded mixes of rules.

Each case starts from a loose grid, whose solutions are listed once without the variant engine. The
checker says which of them each rule of a pool allows. A mix's solutions are those that all its
rules allow, which takes microseconds to find.
"""

import json
import random
from typing import NamedTuple

import numpy as np
import pytest

import cydoku
from cydoku._variants.catalogue import RULES
from tests.boards import numbers, text_of
from tests.variants.checker import MARKS, Board, every, name
from tests.variants.samples import (
    REGION_RULES,
    all_marks,
    any_rule,
    kinds_for,
    loosened,
    path,
    short_path,
)

MOST_SOLUTIONS = 400
SUMS = ["little-killer", "sum", "cage", "arrow", "double-arrow", "equal-sums", "region-sum"]


class Case(NamedTuple):
    side: int
    mixes: int
    holding: str = ""  # a rule for the whole board, which chance would not make true of any grid


CASES = [
    *[Case(4, 2500)] * 2,
    *[Case(6, 2000)] * 3,
    *[Case(9, 2000)] * 8,
    *[Case(side, 1000) for side in (8, 10, 12)],
    *[Case(side, 400) for side in (14, 15, 16, 16, 16)],
    *[Case(side, 1200, "jigsaw") for side in (4, 5, 6, 7, 9)],
    *[Case(side, 600, "no-boxes") for side in (5, 6, 9)],
    *[Case(side, 1200, "diagonal") for side in (6, 8, 9)],
    *[Case(side, 1200, "anti-knight") for side in (6, 9)],
    *[Case(side, 1200, "anti-king") for side in (6, 9)],
    *[Case(side, 1200, "non-consecutive") for side in (6, 9)],
    *[Case(9, 1400, holding) for holding in ("windoku", "disjoint-groups")],
    Case(16, 400, "windoku"),
]


def long_path(rng, side):
    return path(rng, side, rng.randint(side - 1, 2 * side))


def scattered(rng, side):
    """Anywhere on the board, and sometimes the same cell twice."""
    length = rng.choice([2, 3, 4, side, 2 * side, 4 * side])
    return [name(rng.randrange(side), rng.randrange(side)) for _ in range(length)]


def diagonal(rng, side):
    """As a little killer has it: from one edge to another."""
    offset, is_rising = rng.choice([0, 0, rng.randrange(side - 1)]), rng.random() < 0.5
    places = [(step, step + offset) for step in range(side - offset)]
    return [name(side - 1 - row if is_rising else row, column) for row, column in places]


def fillings(puzzle, units):
    """List a jigsaw's solutions in order, breadth first, since no plain engine knows regions."""
    grids, side = np.array([numbers(puzzle)], np.uint8), len(units[0])
    units = [[side * row + column for row, column in unit] for unit in units]
    peers = [
        [*{peer for unit in units if cell in unit for peer in unit}] for cell in range(side**2)
    ]

    def options(cell):
        is_free = np.ones((len(grids), side + 1), bool)
        is_free[np.arange(len(grids))[:, None], grids[:, peers[cell]]] = False
        return np.nonzero(is_free[:, 1:])

    while blanks := np.flatnonzero(grids[0] == 0).tolist():
        cell = min(blanks, key=lambda cell: len(options(cell)[0]))
        parents, digits = options(cell)
        grids = grids[parents]
        grids[:, cell] = digits + 1
    return sorted(map(text_of, grids))


def loose_grid(rng, case):
    """Return a puzzle, the rules that replace its boxes if any, and all its solutions in order."""
    options = {"size": case.side, "seed": rng.randrange(1 << 32)}
    if case.holding in REGION_RULES:
        record = json.loads(cydoku.generate(variant="jigsaw", clues="minimal", **options))
        puzzle = cydoku.solve(record)
        rules = record["rules"] if case.holding == "jigsaw" else [{"rule": "no-boxes"}]
        units = Board(puzzle, rules).units()
        for cell in rng.sample(range(len(puzzle)), len(puzzle)):
            if cydoku.count(puzzle, 100, rules=rules) < 100:
                puzzle = f"{puzzle[:cell]}.{puzzle[cell + 1 :]}"
        return puzzle, rules, fillings(puzzle, units)
    rules = [case.holding] if case.holding else None
    grid = cydoku.generate(rules=rules, clues=case.side**2, **options)
    puzzle = loosened(rng, grid, MOST_SOLUTIONS)
    return puzzle, [], [*cydoku.solutions(puzzle)]


def spoiled(rng, rule):
    """With a number that is a little or far off, and so perhaps impossible."""
    fields = sorted(rule.keys() & {"sum", "value", "difference"})
    return rule | {one: max(rule[one] + rng.choice([-9, -2, -1, 1, 2, 40]), 1) for one in fields}


def make_pool(rng, board, grids, base):
    """Return rules of every kind, and for each of them which grids it allows."""
    boards = [Board(grid, base) for grid in rng.choices(grids, k=20)]
    pool = []
    for kind in kinds_for(board.side, RULES) * 3 + SUMS * 8 + SUMS[:2] * 20:
        if kind == "all-given":
            continue
        draw_cells = rng.choice([short_path, long_path, scattered, diagonal])
        for _ in range(12):  # Most rules should allow some grid. Short ones more often do.
            rule = any_rule(rng, kind, rng.choice(boards), draw_cells)
            rule = spoiled(rng, rule) if rng.random() < 0.15 else rule
            allowed = np.broadcast_to(board.holds(rule), len(grids))
            if allowed.any() or "cells" not in rule or rng.random() < 0.05:
                break
            draw_cells = short_path if rng.random() < 0.3 else draw_cells
        pool.append((rule, allowed))
    rules, allowed = zip(*pool, strict=True)
    return rules, np.array(allowed)


def make_mixes(rng, case, grids, base):
    """Yield lists of rules, each with the grids that it allows."""
    board = Board(grids, base)
    rules, allowed = make_pool(rng, board, grids, base)
    holding_in = [np.flatnonzero(column).tolist() for column in allowed.T]
    # A mix is made to hold in one grid, its anchor. The few that meet the case's rule weigh more.
    rare = allowed[[rule["rule"] == case.holding for rule in rules]].any(0)
    anchors = [*range(len(grids)), *np.flatnonzero(rare).tolist() * 50]
    for _ in range(case.mixes):
        anchor = rng.choice(anchors)
        chosen = rng.choices(holding_in[anchor], k=rng.choice([1, 1, 2, 2, 3, 4, 6, 12]))
        if rng.random() < 0.3:
            chosen[0] = rng.randrange(len(rules))
        mix, in_mix = [*base, *[rules[number] for number in chosen]], allowed[chosen].all(0)
        if rng.random() < 0.004:
            mix += all_marks(rng, Board(grids[anchor]), rng.sample([*MARKS], rng.randint(1, 4)))
            board.rules = mix
            in_mix = every(map(board.holds, mix))
        yield mix, in_mix


# Every other case is enough for the sanitizers, under which they are slow.
SEEDS = [
    pytest.param(seed, marks=[pytest.mark.unsanitized] if seed % 2 else [])
    for seed in range(len(CASES))
]


@pytest.mark.parametrize("seed", SEEDS, ids=[f"{c.side}{c.holding}" for c in CASES])
def test_counts_and_smallest_solutions(seed):
    rng, case = random.Random(seed), CASES[seed]
    puzzle, base, grids = loose_grid(rng, case)
    mixes, allowed = zip(*make_mixes(rng, case, grids, base), strict=True)
    records = [{"puzzle": puzzle, "rules": mix} for mix in mixes]
    counts = cydoku.count_many(records, None, threads=1).values
    solutions = cydoku.solve_many(records, threads=1).values
    for record, in_mix, count, solution in zip(records, allowed, counts, solutions, strict=True):
        smallest = grids[in_mix.argmax()] if in_mix.any() else None
        assert (count, solution) == (in_mix.sum(), smallest), record
    assert 0 in counts
    assert len({*counts}) > 5
