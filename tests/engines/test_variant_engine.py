"""The variant engine agrees with brute force and a checker that was written apart."""

import json
import random
from array import array
from itertools import combinations, compress, islice

import pytest

import cydoku
from cydoku._variants.catalogue import RULES
from cydoku._variants.rules import Rules
from tests.boards import pair
from tests.samples import ROOT
from tests.variants.checker import MARKS, Board, meets, name, seen
from tests.variants.samples import (
    REGION_RULES,
    all_marks,
    any_rule,
    cells,
    kinds_for,
    latin_squares,
    open_fields,
    random_case,
    true_rule,
)


def assert_agrees(puzzle, rules, grids):
    """grids: all that could be solutions, in order."""
    wanted = [*compress(grids, meets(grids, rules))]
    assert cydoku.count(puzzle, None, rules=rules) == len(wanted), rules
    assert [*cydoku.solutions(puzzle, rules=rules)] == wanted, rules
    assert cydoku.solve_many([puzzle], rules=rules).values == [min(wanted, default=None)], rules
    verdicts = cydoku.check_many([puzzle] * len(grids), grids, rules=rules).values
    assert verdicts == [grid in wanted for grid in grids], rules
    return len(wanted)


@pytest.mark.parametrize("kind", sorted({*RULES} - REGION_RULES))
def test_each_rule_alone(kind):
    rng, shares = random.Random(kind), set()
    for side in 4, 4, 4, 4, 6, 6, 9, 9, 9, 9:
        if kinds_for(side, [kind]):
            puzzle, rules, grids = random_case(rng, side, [kind])
            rules = rules or [any_rule(rng, kind, Board(grids[0]))]
            shares.add(assert_agrees(puzzle, rules, grids) / len(grids))
    assert min(shares) < 1


@pytest.mark.parametrize(("side", "cases"), [(4, 60), (6, 25), (8, 6), (9, 25), (12, 4), (16, 3)])
def test_a_mix_of_rules_is_listed_and_checked_too(side, cases):
    rng, kinds = random.Random(side), kinds_for(side, RULES)
    mixes = [rng.choices(kinds, k=rng.randint(2, 7)) for _ in range(cases)]
    assert sum(assert_agrees(*random_case(rng, side, mix)) for mix in mixes)


def test_jigsaws_of_any_shape():
    rng, counts = random.Random(1), set()
    for _ in range(60):
        labels = rng.sample("aaaabbbbccccdddd", 16)
        if rng.random() < 0.7:  # Each region takes every digit of some square once.
            square, pools = rng.choice(latin_squares()), {n: rng.sample("abcd", 4) for n in "1234"}
            labels = [pools[digit].pop() for digit in square]
        regions = "".join(labels).replace(rng.choice("ax"), ".")
        rules = [{"rule": "jigsaw", "regions": regions}]
        board = Board(rng.choice(latin_squares()), rules)
        for kind in rng.sample(["cage", "cage", "region-sum", "disjoint-groups", "arrow"], 2):
            rules += filter(None, [true_rule(rng, kind, board)])
        counts.add(assert_agrees("." * 16, rng.sample(rules, len(rules)), latin_squares()))
    assert (min(counts), len(counts) > 3) == (0, True)


def test_no_boxes():
    rng = random.Random(1)
    assert assert_agrees("." * 16, [{"rule": "no-boxes"}], latin_squares()) == 576
    for _ in range(20):
        board = Board(rng.choice(latin_squares()))
        rules = [true_rule(rng, kind, board) for kind in ("skyscraper", "cage", "greater")]
        assert assert_agrees("." * 16, [{"rule": "no-boxes"}, *rules], latin_squares())
    assert cydoku.count("." * 25, None, rules=["no-boxes"]) == 161_280


@pytest.mark.parametrize("side", [6, 9, 12, 16])
def test_many_rules_keep_the_grid_that_they_came_from(side):
    """Without clues, so that the derived rules do the work."""
    rng, kinds = random.Random(side), ["cage", "cage", "cage", "little-killer", "arrow", "sum"]
    for seed in range(12 if side < 10 else 2):
        grid = pair(side, seed)[1]
        rules = [
            true_rule(rng, rng.choice(kinds), Board(grid)) for _ in range(3 * side * side // 4)
        ]
        rules = [*filter(None, rules)]
        found = [*islice(cydoku.solutions("." * side * side, rules=rules), 200)]
        assert grid in found or (len(found) == 200 and grid > found[-1])
        assert all(meets(one, rules) for one in found[:5])


def test_a_dot_of_either_colour_exempts_its_pair():
    rng = random.Random(1)
    for marks in ["white-dot"], ["black-dot"], ["white-dot", "black-dot"], ["x", "v"], [*MARKS]:
        puzzle, _, grids = random_case(rng, 6, [])
        assert assert_agrees(puzzle, all_marks(rng, Board(rng.choice(grids)), marks), grids)


EDGES = [
    {"rule": "cage", "cells": cells("11 11")},
    {"rule": "cage", "cells": cells("11"), "sum": 4},
    {"rule": "cage", "cells": cells("11 23 32 44 14")},
    {"rule": "cage", "cells": cells("11 23"), "sum": 0},
    {"rule": "cage", "cells": cells("11 23 32"), "sum": 10_000},
    {"rule": "sum", "cells": cells("11 11 11 23"), "sum": 7},
    {"rule": "sum", "cells": [name(*divmod(cell, 4)) for cell in range(16)] * 16, "sum": 640},
    {"rule": "arrow", "circle": cells("11"), "cells": cells("11")},
    {"rule": "arrow", "circle": cells("11 12 13"), "cells": cells("44 33") * 31},
    {"rule": "double-arrow", "cells": cells("11 23")},
    {"rule": "thermo", "cells": cells("11")},
    {"rule": "thermo", "cells": cells("11 23 11")},
    {"rule": "slow-thermo", "cells": cells("11 23 11")},
    {"rule": "greater", "cells": cells("11 11")},
    {"rule": "white-dot", "cells": cells("11 11"), "value": 0},
    {"rule": "black-dot", "cells": cells("11 23"), "value": 1},
    {"rule": "whisper", "cells": cells("11 12 22 21 11"), "difference": 2},
    {"rule": "whisper", "cells": cells("11 12"), "difference": 4},
    {"rule": "renban", "cells": cells("11 23 32 44 14")},
    {"rule": "renban", "cells": cells("11")},
    {"rule": "nabner", "cells": cells("11 23 32")},
    {"rule": "palindrome", "cells": cells("11")},
    {"rule": "between", "cells": cells("11 23")},
    {"rule": "between", "cells": cells("11 23 11")},
    {"rule": "lockout", "cells": cells("11 12 23"), "difference": 0},
    {"rule": "lockout", "cells": cells("11 12"), "difference": 4},
    {"rule": "region-sum", "cells": cells("11 12")},
    {"rule": "region-sum", "cells": cells("12 13 14 22 21")},
    {"rule": "zipper", "cells": cells("11")},
    {"rule": "modular", "cells": cells("11 12 13 14 24 23"), "modulus": 4},
    {"rule": "equal-sums", "groups": [cells(f"{row}1 {row}2") for row in "1234"] * 2},
    {"rule": "quadruple", "cells": cells("11 23"), "digits": [1, 1, 1]},
    {"rule": "quadruple", "cells": cells("11 12 13 21 23 32 33 44"), "digits": [1, 1, 1, 2, 2]},
    {"rule": "sandwich", "cells": cells("11 12 13 14"), "sum": 0},
    {"rule": "sandwich", "cells": cells("41 31 21 11"), "sum": 4},
    {"rule": "x-sum", "cells": cells("11 12 13 14"), "sum": 1},
    {"rule": "x-sum", "cells": cells("11 12 13 14"), "sum": 10},
    {"rule": "x-sum", "cells": cells("11 12 13 14"), "sum": 2},
    {"rule": "counting-circles", "cells": cells("11")},
    {"rule": "counting-circles", "cells": cells("11 12 13 14 21 23 32 33 42 44")},
    {"rule": "counting-circles", "cells": cells("11 12 13 14 21 23 32 33 42 44 41")},
    {"rule": "column-index", "cells": cells("11 12 13 14")},
]


@pytest.mark.parametrize("rule", EDGES, ids=lambda rule: rule["rule"])
def test_a_rule_at_its_edges(rule):
    assert_agrees("." * 16, [rule], latin_squares())


@pytest.mark.parametrize("count", range(1, 17))
def test_the_largest_automata(count):
    row = [name(0, column) for column in range(16)]
    rules = [{"rule": "skyscraper", "cells": row, "count": count}]
    assert seen(Board(cydoku.solve("." * 256, rules=rules, mode="any")).digits(row)) == count


@pytest.mark.parametrize("side", [4, 9, 16])
def test_rules_up_to_the_limits(side):
    """For the sanitizers: the longest lists, with the largest numbers."""
    rng, board = random.Random(side), Board(pair(side)[1])
    for kind in kinds_for(side, RULES):
        rule = any_rule(rng, kind, board)
        for field in rule.keys() & {"sum", "value", "difference"}:
            rule[field] = rng.choice([1, 100, 10_000])
        if len(rule.get("cells", ())) not in (0, 2, side):
            rule["cells"] = [name(rng.randrange(side), rng.randrange(side)) for _ in range(256)]
        if rule.keys() & {"rows", "weights"}:
            rule |= open_fields(rng, kind, board.digits(rule["cells"]).tolist(), side)
            rule |= {"sum": min(abs(rule["sum"]), 10_000)} if "sum" in rule else {}
        is_bulky = "index" in kind or kind in ("counting-circles", "automaton")
        rules = [rule] if is_bulky else [rule] * rng.choice([1, 30])
        grid = pair(side)[1]
        assert cydoku.check(grid, grid, rules=rules) == board.holds(rule), rule
        assert bool(cydoku.conflicts(grid, rules=rules)) != board.holds(rule), rule


FAULTS = [*map(json.loads, (ROOT / "tests/variants/faults.jsonl").read_text().splitlines())]


@pytest.mark.parametrize("record", FAULTS, ids=lambda record: record["name"])
def test_records_that_have_been_answered_wrongly_or_slowly(record):
    """The first three need a long sum to be checked again after it narrows its totals."""
    assert cydoku.count(record, None) == record["count"]
    assert cydoku.solve_many([record]).values == [record["solution"]]


@pytest.mark.parametrize("side", [4, 16])
def test_a_sum_of_more_different_cells_than_there_are_digits(side):
    listed = [name(*divmod(cell, side)) for cell in range(side + 1)]
    rules = [{"rule": "distinct", "cells": [*two]} for two in combinations(listed, 2)]
    rules += [{"rule": "sum", "cells": listed, "sum": side * (side + 1) // 2}]
    assert cydoku.count("." * side * side, 2, rules=rules) == 0


def test_a_grid_that_breaks_its_program_is_an_error_and_no_answer(monkeypatch):
    """The engine relies on a sum's cells being different, so one listed twice misleads it."""
    one, other = (array("i", [4, 0, 1, cell, 7, 1, 1, 1]).tobytes() for cell in (2, 1))
    compile_rules = Rules.__init__

    def compile_wrongly(rules, *arguments):
        compile_rules(rules, *arguments)
        assert one in rules.program
        rules.program = rules.program.replace(one, other)

    monkeypatch.setattr(Rules, "__init__", compile_wrongly)
    record = {"puzzle": "." * 16, "rules": [{"rule": "sum", "cells": cells("11 12 13"), "sum": 7}]}
    for ask in cydoku.solve, lambda one: cydoku.count(one, 2), lambda one: [*cydoku.solutions(one)]:
        with pytest.raises(RuntimeError, match="internal error"):
            ask(record)
    with pytest.raises(RuntimeError, match="internal error"):
        cydoku.solve_many([record] * 500, threads=2)


def test_known_counts():
    latin = [{"rule": "jigsaw", "regions": "." * 25}]
    assert cydoku.count("." * 25, None, rules=latin) == 161_280
    assert cydoku.count("." * 81, None, rules=["anti-knight", "anti-king", "non-consecutive"]) == 72


def test_public_sets(request):
    if not (folder := request.config.getoption("--variants")):
        pytest.skip("needs --variants")
    for path in sorted(folder.glob("sets/*.jsonl")):
        for record in map(json.loads, path.read_text("utf-8").splitlines()):
            assert cydoku.count(record, 2) == record["count"], record["name"]
            assert cydoku.solve_many([record]).values == [record["solution"]], record["name"]
