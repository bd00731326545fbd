"""Variants of every kind are made, and puzzles with rules are minimized."""

import json
import random
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from itertools import chain, pairwise
from multiprocessing import get_context
from typing import get_args

import pytest

import cydoku
from tests.samples import run
from tests.variants.checker import Board, meets, place
from tests.variants.samples import KILLER, all_marks, cells

KINDS = get_args(cydoku.Variant)
X = cydoku.generate(rules=["diagonal"], seed=1)
LINES = "thermo", "arrow", "whisper", "renban", "between"
KIND_OF = {"cage": "killer", "white-dot": "kropki", "black-dot": "kropki", "x": "xv", "v": "xv"}
KIND_OF |= {"even": "even-odd", "odd": "even-odd"}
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


def test_minimize_drops_the_rules_that_can_go():
    made = json.loads(cydoku.generate(variant="thermo", level="easy", clues=30, seed=1))
    solution = cydoku.solve(made)
    odd = [{"rule": "odd", "cells": [f"r1c{at + 1}"]} for at in range(9) if solution[at] in "1357"]
    sketch = made | {"rules": [*odd, *made["rules"], *made["rules"]]}
    for drop in "rules", "both":
        fewer = cydoku.minimize(sketch, drop=drop)
        assert cydoku.solve(fewer, mode="unique") == solution
        assert (fewer["puzzle"] == made["puzzle"]) == (drop == "rules")
        for at in range(len(rules := fewer["rules"])):
            assert cydoku.count(fewer | {"rules": rules[:at] + rules[at + 1 :]}, 2) == 2
        for options in {}, {"timeout": 60}, {"progress": True}, {"size": "any"}:
            batch = cydoku.minimize_many([sketch, X, sketch], drop=drop, **options)
            assert batch.values == [fewer, None, fewer]
        assert json.loads(run("minimize", "--drop", drop, input=json.dumps(sketch)).stdout) == fewer
    assert "--keep" in run("minimize", "--drop", "rules", "--keep", input=KILLER).stderr
    with pytest.raises(ValueError, match="drop"):
        cydoku.minimize(sketch, drop="marks")


def test_minimize_keeps_regions_the_calls_rules_and_the_marks_of_all_given():
    jigsaw = cydoku.generate(variant="jigsaw", clues=81, seed=1)
    assert cydoku.minimize(jigsaw, drop="rules") == jigsaw
    assert cydoku.minimize(X, drop="rules", rules=["diagonal"]) == X
    grid = cydoku.generate(clues=81, seed=1)
    marks = all_marks(random.Random(1), Board(grid), ["x", "v"])
    left = cydoku.minimize({"puzzle": grid, "rules": marks}, drop="rules")["rules"]
    assert left == [rule for rule in marks if rule["rule"] in ("x", "v")]


def spots_of(rule):
    """Return the middles of a line's cells and of its steps, in half cells."""
    places = [*map(place, [*rule.get("circle", ()), *rule["cells"]])]
    assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(places))
    steps = [(a + c, b + d) for (a, b), (c, d) in pairwise(places)]
    return [*steps, *((2 * row, 2 * column) for row, column in places)]


def assert_is_well_made(text, kinds, level):
    record = json.loads(text)
    rules = record["rules"]
    assert meets(cydoku.solve(text, mode="unique"), rules)
    assert cydoku.rate(text) == level
    lines = [rule for rule in rules if rule["rule"] in LINES]
    spots = [spot for rule in lines for spot in spots_of(rule)]
    assert len({*spots}) == len(spots)
    for kind in {*kinds} - {"jigsaw"}:
        others = [rule for rule in rules if KIND_OF.get(rule["rule"], rule["rule"]) != kind]
        assert cydoku.count(record | {"rules": others}, 2) == 2


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_at_each_level(kind):
    for size, level in (9, "simple"), (9, "easy"), (9, "medium"), (9, "hard"), (6, "easy"):
        for text in cydoku.generate_many(6, variant=kind, size=size, level=level, seed=1).values:
            assert_is_well_made(text, [kind], level)
    assert cydoku.rate(cydoku.generate(variant=kind, seed=1)) == "medium"
    assert cydoku.count(cydoku.generate(variant=kind, size=4, seed=1), 2) == 1
    minimal = cydoku.generate(variant=kind, clues="minimal", size=6, seed=1)
    assert cydoku.minimize(minimal, drop="clues" if kind == "killer" else "both") == minimal


@pytest.mark.parametrize(
    "mix", ["killer thermo", "jigsaw killer", "arrow whisper kropki", "xv x-sum"]
)
def test_mixes(mix):
    made = cydoku.generate_many(4, variant=mix.split(), seed=1).values
    for text in made:
        assert_is_well_made(text, mix.split(), "medium")
    options = [word for kind in reversed(mix.split()) for word in ("--variant", kind)]
    assert run("generate", 4, "--seed", 1, *options).stdout.splitlines() == made


def test_a_level_goes_with_rules_and_with_a_pattern():
    for level in "simple", "easy", "medium", "hard", "extreme":
        made = cydoku.generate(rules=["diagonal"], level=level, seed=1)
        assert cydoku.rate(made, rules=["diagonal"]) == level
    pattern = cydoku.generate(clues=30, seed=1)
    made = cydoku.generate(rules=["diagonal"], level="easy", pattern=pattern, seed=1)
    assert cydoku.rate(made, rules=["diagonal"]) == "easy"


def test_a_variant_with_only_letters_for_clues_reads_back():
    cage = {"rule": "cage", "cells": ["r1c1"], "sum": 11}
    assert cydoku.solve({"puzzle": "B" + "." * 143, "rules": [cage]})[:3] == "B12"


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
        ({"rules": ["diagonal"], "difficulty": 3}, "plain Sudoku only"),
        ({"variant": "xv", "rules": [{"rule": "all-given", "marks": ["x"]}]}, "cannot have"),
        ({"variant": "jigsaw", "rules": ["disjoint-groups"]}, "cannot have the rule"),
        ({"variant": "killer", "size": 7}, "no boxes"),
        ({"variant": "killer", "symmetry": "mirror"}, "is to have none"),
    ]:
        with pytest.raises(cydoku.Unattainable, match=message):
            cydoku.generate(**options)


def test_a_seed_gives_the_same_variants_everywhere():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for options in {"threads": 1}, {"threads": 3}, {"executor": pool}:
            assert cydoku.generate_many(9, variant="killer", seed=1, **options).values[0] == KILLER
    made = [
        cydoku.generate(variant=kind, level=level, seed=1)
        for kind in KINDS
        for level in ("easy", "hard")
    ]
    assert len({*map(cydoku.solve, made)}) == len(made)
    assert sha256("".join(made).encode()).hexdigest()[:16] == "2e2cdf7c4b67fb53"
    killer, jigsaw = (cydoku.generate(variant=one, clues="minimal", seed=1) for one in KINDS[:2])
    starts = cydoku.solve(killer)[:18], X[:18], cydoku.solve(jigsaw)[:18]
    assert starts == ("534826791697153482", "5...2.79.....5....", "982651473457396821")
