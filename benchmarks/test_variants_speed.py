"""The variant engine on puzzles of our own making, on one thread, reading their rules included."""

import json
import random

import pytest

import cydoku
from cydoku._generate.variant_kinds import KINDS
from tests.boards import pair
from tests.variants.checker import Board, meets
from tests.variants.samples import true_rule

COUNT = 40
MADE = {kind: {"variant": kind, "clues": "minimal"} for kind in ("killer", "jigsaw")}
MADE |= {name: {"rules": [name]} for name in ("diagonal", "windoku")}
DRAWN = ["thermo", "arrow", "renban", "whisper", "little-killer", "sandwich", "skyscraper"]


def records_of(kind):
    if kind in MADE:
        texts = cydoku.generate_many(COUNT, seed=1, **MADE[kind]).values
        return [json.loads(one) if "{" in one else {"puzzle": one} | MADE[kind] for one in texts]
    rng, grids = random.Random(kind), [pair(9, seed)[1] for seed in range(COUNT // 4)]
    rules = [[true_rule(rng, kind, Board(grid)) for _ in range(10)] for grid in grids]
    full = [{"puzzle": a, "rules": [*filter(None, b)]} for a, b in zip(grids, rules, strict=True)]
    return cydoku.minimize_many(full).values


@pytest.mark.parametrize("kind", [*MADE, *DRAWN])
def test_solve_variant(measure, kind):
    records = records_of(kind)
    solutions = measure(lambda: [cydoku.solve(record) for record in records], len(records))
    for record, solution in zip(records, solutions, strict=True):
        rules = [{"rule": rule} if isinstance(rule, str) else rule for rule in record["rules"]]
        assert meets(solution, rules)


@pytest.mark.parametrize("kind", ["jigsaw", *KINDS])
def test_generate_a_medium_variant(measure, kind):
    batch = measure(lambda: cydoku.generate_many(COUNT, seed=1, threads=1, variant=kind), COUNT)
    assert cydoku.rate_many(batch.values).values == ["medium"] * COUNT


@pytest.mark.parametrize("kind", MADE)
def test_generate_a_minimal_variant(measure, kind):
    batch = measure(lambda: cydoku.generate_many(COUNT, seed=1, threads=1, **MADE[kind]), COUNT)
    assert cydoku.count_many(batch.values, 2, rules=MADE[kind].get("rules")).values == [1] * COUNT
