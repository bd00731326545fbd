"""Variants get levels, steps and hints that follow from the rules which they name."""

import json
import pickle
import random
import re
from typing import get_args
from xml.etree import ElementTree

import pytest

import cydoku
from cydoku._core.types import LEVELS
from cydoku._variants.catalogue import RULES
from tests.boards import numbers, text_of
from tests.explain.variant_checker import Player
from tests.samples import run
from tests.variants.checker import Board
from tests.variants.samples import KILLER, REGION_RULES, cells, kinds_for, true_rule

pytestmark = pytest.mark.unsanitized
LEVEL_OF = {"locked-candidates": 2, "rule-locking": 2, "leftovers": 2, "contradiction": 3}
LEVEL_OF |= {"hidden-single": 0, "naked-pair": 2, "hidden-pair": 2, "innies": 1, "trial": 4}


def follow_all(record):
    """Confirm a puzzle's steps, and return them with the number that were too large for that."""
    solution, steps = cydoku.solve(record, mode="unique"), cydoku.explain(record)
    player = Player(numbers(record["puzzle"]), solution, record["rules"])
    unconfirmed = sum(not player.follow(step) for step in steps)
    assert [digit for (digit,) in player.marks] == numbers(solution)
    return steps, unconfirmed


@pytest.mark.parametrize("kind", get_args(cydoku.Variant))
def test_the_steps_of_each_kind_are_confirmed(kind):
    count = unconfirmed = 0
    for size, level, puzzles in (6, "easy", 3), (6, "medium", 3), (6, "hard", 2), (9, "medium", 1):
        made = cydoku.generate_many(puzzles, variant=kind, size=size, level=level, seed=2)
        for text in made.values:
            steps, too_large = follow_all(json.loads(text))
            count, unconfirmed = count + len(steps), unconfirmed + too_large
            assert max(LEVEL_OF.get(step.technique, 0) for step in steps) <= LEVELS.index(level)
    assert unconfirmed < count / 100


@pytest.mark.parametrize("kind", sorted({*RULES} - REGION_RULES))
def test_any_rule_is_graded_at_once(kind):
    rng, side = random.Random(kind), 6 if kinds_for(6, [kind]) else 9
    used = False
    for seed in range(6):
        if kind in ("windoku", "disjoint-groups", "diagonal") or kind.startswith(("anti", "non")):
            rules = [{"rule": kind}]
            puzzle = cydoku.generate(rules=rules, size=side, seed=seed)
        else:
            grid = cydoku.generate(size=side, clues=side * side, seed=seed)
            rules = [*filter(None, [true_rule(rng, kind, Board(grid)) for _ in range(4)])]
            puzzle = cydoku.minimize(grid, rules=rules)
        if rules:
            steps, _ = follow_all({"puzzle": puzzle, "rules": rules})
            used |= cydoku.count(puzzle, 2) == 2
            assert all(str(step) and step.nudge and step.as_dict() for step in steps)
    assert used or kind == "all-given"


def test_public_variants(request):
    if not (folder := request.config.getoption("--variants")):
        pytest.skip("needs --variants")
    records = [*map(json.loads, (folder / "newspaper.jsonl").read_text("utf-8").splitlines())]
    kinds = [{rule["rule"] for rule in record["rules"]} for record in records]
    records = [
        one for one, own in zip(records, kinds, strict=True) if own in ({"cage"}, {"jigsaw"})
    ]
    levels = cydoku.rate_many(records).values
    assert "extreme" not in levels
    assert levels.count("hard") <= len(levels) / 10
    assert sum(follow_all(record)[1] for record in records[::10]) == 0


def test_a_rule_that_says_nothing_new_leaves_the_level():
    row = cells("11 12 13 14 15 16 17 18 19")
    puzzles = cydoku.generate_many(300, seed=1).values
    levels = cydoku.rate_many(puzzles).values
    assert len({*levels}) >= 3
    for rule in [
        {"rule": "cage", "cells": row, "sum": 45},
        {"rule": "distinct", "cells": row[:4]},
        {"rule": "renban", "cells": row},
        {"rule": "candidates", "cells": row, "digits": [*range(1, 10)]},
    ]:
        assert cydoku.rate_many(puzzles, rules=[rule]).values == levels, rule


def steps_with(rules, seed):
    return cydoku.explain(cydoku.generate(rules=rules, seed=seed), rules=rules)


def test_a_cage_and_an_innie_in_words():
    cage = {"rule": "cage", "cells": cells("11 12"), "sum": 17}
    words = (str(step) for seed in range(20) for step in steps_with([cage], seed) if step.rules)
    assert "Cage: The cage of 17 in r1c1 and r1c2 must be 8 and 9." in words
    innies = [step for step in cydoku.explain(KILLER) if step.technique == "innies"]
    assert re.search(r"adds? up to \d+, and (its|their) cages? ha(s|ve) \d+", str(innies[0]))
    assert {rule["rule"] for rule in innies[0].rules} == {"cage"}


@pytest.mark.parametrize("kind", ["killer", "thermo", "jigsaw", "sandwich"])
def test_hints_lead_to_the_solution_with_no_spare_step(kind):
    record = json.loads(cydoku.generate(variant=kind, size=6, level="medium", seed=3))
    board, solution = numbers(record["puzzle"]), cydoku.solve(record)
    while steps := cydoku.hint(record | {"puzzle": text_of(board)}):
        player = Player(board, solution, record["rules"])
        assert all(map(player.follow, steps))
        assert [bool(step.placements) for step in steps] == [False] * (len(steps) - 1) + [True]
        ((row, column, digit),) = steps[-1].placements
        board[6 * row + column] = digit
    assert text_of(board) == solution


def test_a_hint_is_shorter_than_the_way_to_the_same_digit():
    killers = cydoku.generate_many(20, variant="killer", level="hard", seed=1).values
    hints, routes = cydoku.hint_many(killers).values, cydoku.explain_many(killers).values
    before = [next(at for at, step in enumerate(route) if step.placements) for route in routes]
    assert all(
        hint[-1].placements == route[at].placements
        for hint, route, at in zip(hints, routes, before, strict=True)
    )
    assert sum(map(len, hints)) < sum(before) / 2 + 20


def test_a_hint_goes_on_from_notes():
    notes = [[[digit] for digit in row] for row in Board(cydoku.solve(KILLER)).at.tolist()]
    notes[0][0] = [*range(1, 10)]
    (step,) = cydoku.hint(notes, rules=json.loads(KILLER)["rules"])
    assert step.placements == ((0, 0, int(cydoku.solve(KILLER)[0])),)


def test_a_step_has_a_picture_that_marks_its_rule_and_pickles():
    step = next(step for step in cydoku.explain(KILLER) if step.technique == "rule")
    picture = ElementTree.fromstring(cydoku.render(step, "svg"))
    assert [one for one in picture.iter() if one.get("class") == "rule"]
    assert not re.search(r"r\dc\d", step.nudge)
    assert str(pickle.loads(pickle.dumps(step))) == str(step)


def test_the_commands_take_rules():
    assert run("rate", input=KILLER).stdout == "medium\n"
    assert str(cydoku.hint(KILLER)[0]) in run("hint", input=KILLER).stdout
    (line,) = run("explain", "--brief", "--format", "jsonl", input=KILLER).stdout.splitlines()
    assert len(json.loads(line)["steps"]) == len(cydoku.explain(KILLER))
