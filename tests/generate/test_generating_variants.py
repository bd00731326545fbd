"""Killers and jigsaws are made, and puzzles with rules are minimized."""

import json
from itertools import chain

import pytest

import cydoku
from tests.variants.checker import meets, place
from tests.variants.samples import KILLER, cells

SOLVED = cydoku.solve(KILLER)
X = cydoku.generate(rules=["diagonal"], seed=1)
CAGE = {"rule": "cage", "cells": cells("11 12"), "sum": 3}


def test_minimize_needs_each_clue_and_keeps_the_rules():
    record = {"puzzle": cydoku.solve(X, rules=["diagonal"]), "rules": ["diagonal"]}
    minimal = cydoku.minimize(record)
    clues = minimal["puzzle"]
    assert json.loads(cydoku.minimize(json.dumps(record)))["puzzle"] == clues
    assert cydoku.minimize(record["puzzle"], rules=["diagonal"]) == clues
    assert cydoku.solve(minimal, mode="unique") == record["puzzle"]
    thinner = [f"{clues[:at]}.{clues[at + 1 :]}" for at in range(81) if clues[at] != "."]
    assert {*cydoku.count_many(thinner, 2, rules=["diagonal"]).values} == {2}


def is_connected(places):
    reached = {min(places)}
    for _ in places:
        reached |= {
            (r, c) for r, c in places if {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & reached
        }
    return reached == set(places)


@pytest.mark.parametrize("size", [4, 6, 9, 12])
def test_generated_killers(size):
    for text in cydoku.generate_many(8, variant="killer", size=size, seed=1).values:
        record = json.loads(text)
        cages = [[*map(place, cage["cells"])] for cage in record["rules"]]
        assert meets(cydoku.solve(text, mode="unique"), record["rules"])
        assert sorted(chain(*cages)) == [divmod(cell, size) for cell in range(size * size)]
        assert all(2 <= len(cage) <= 5 and is_connected(cage) for cage in cages)
        assert size > 9 or not record["puzzle"].strip(".")


@pytest.mark.parametrize("size", [4, 5, 6, 7, 9, 12])
def test_generated_jigsaws(size):
    for text in cydoku.generate_many(8, variant="jigsaw", size=size, seed=1).values:
        (rule,) = json.loads(text)["rules"]
        labels = [*enumerate(rule["regions"])]
        regions = [
            [divmod(at, size) for at, one in labels if one == own] for own in {*rule["regions"]}
        ]
        assert meets(cydoku.solve(text, mode="unique"), [rule])
        assert all(map(is_connected, regions))
        spans = [len({r for r, _ in one}) * len({c for _, c in one}) for one in regions]
        assert 4 * spans.count(size) <= size
        assert size > 9 or cydoku.minimize(text) == text


def test_generating_combines_with_other_options():
    made = cydoku.generate(
        variant="killer", rules=["diagonal"], clues=9, symmetry="half-turn", seed=1
    )
    record = json.loads(made)
    assert (81 - record["puzzle"].count("."), record["rules"][0]) == (9, {"rule": "diagonal"})
    assert [one == "." for one in record["puzzle"]] == [
        one == "." for one in record["puzzle"][::-1]
    ]
    assert meets(cydoku.solve(made, mode="unique"), record["rules"])
    assert (cydoku.count(X, 2), cydoku.count(X, 2, rules=["diagonal"])) == (2, 1)
    for options, message in [
        ({"rules": [CAGE | {"sum": 2}]}, "no grid meets"),
        ({"rules": ["diagonal"], "level": "easy"}, "plain Sudoku only"),
        ({"variant": "jigsaw", "rules": ["disjoint-groups"]}, "cannot have the rule"),
        ({"variant": "killer", "size": 7}, "no boxes"),
        ({"variant": "killer", "symmetry": "mirror"}, "is to have none"),
    ]:
        with pytest.raises(cydoku.Unattainable, match=message):
            cydoku.generate(**options)


def test_a_seed_gives_the_same_variants_everywhere():
    for threads in 1, 3:
        assert (
            cydoku.generate_many(20, variant="killer", seed=1, threads=threads).values[0] == KILLER
        )
    jigsaw = cydoku.solve(cydoku.generate(variant="jigsaw", seed=1))
    starts = SOLVED[:18], X[:18], jigsaw[:18]
    assert starts == ("534826791697153482", "5...2.79.....5....", "982651473457396821")
