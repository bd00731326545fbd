"""Rules reach each function that takes them, and bad ones are named."""

import json
import random
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import cydoku
from cydoku import Status
from cydoku._variants.catalogue import RULES
from tests.boards import numbers
from tests.samples import CLASHING, EMPTY, PUZZLE, SEVERAL, SMALLEST, SOLUTION, pencil_marks, run
from tests.variants.checker import meets
from tests.variants.samples import KILLER, cells, kinds_for, random_case

RECORD = json.loads(KILLER)
SOLVED = cydoku.solve(KILLER)
X = cydoku.generate(rules=["diagonal"], seed=1)
CAGE = {"rule": "cage", "cells": cells("11 12"), "sum": 3}


def test_rules_come_with_the_call_or_the_puzzle_or_both():
    first, *others = RECORD["rules"]
    assert meets(SOLVED, RECORD["rules"])
    assert cydoku.solve(RECORD) == cydoku.solve(EMPTY, rules=RECORD["rules"]) == SOLVED
    assert cydoku.solve({"puzzle": EMPTY, "rules": others}, rules=[first]) == SOLVED
    assert cydoku.solve(KILLER.encode()) == SOLVED.encode()
    assert cydoku.solve(RECORD | {"puzzle": [0] * 81}) == numbers(SOLVED)
    assert cydoku.solve({"puzzle": PUZZLE, "rules": [], "name": "plain"}) == SOLUTION
    assert cydoku.solve(X, rules="Diagonal") == cydoku.solve(X, rules=[{"rule": "diagonal"}])


def test_a_batch_may_mix_plain_puzzles_and_variants():
    batch = [PUZZLE, KILLER, CLASHING, RECORD, SEVERAL, {"puzzle": PUZZLE, "rules": [CAGE]}, "{"]
    values, status = cydoku.solve_many(batch * 100, threads=3)
    assert values == [SOLUTION, SOLVED, None, SOLVED, SMALLEST, None, None] * 100
    assert status[5:7] == [Status.NO_SOLUTION, Status.INVALID]
    counts = cydoku.count_many([EMPTY, {"puzzle": EMPTY, "rules": [CAGE]}], 20_000).values
    assert counts == [20_000] * 2
    assert cydoku.count_many([EMPTY, KILLER], None).values == [6670903752021072936960, 1]


def test_containers_and_executors():
    arrow = pytest.importorskip("pyarrow")
    solved = cydoku.solve(X, rules=["diagonal"])
    array = cydoku.solve_many(np.array([numbers(X)] * 3), rules=["diagonal"]).values
    assert array.tolist() == [numbers(solved)] * 3
    column = arrow.array([KILLER, PUZZLE])
    assert cydoku.solve_many(column).values.to_pylist() == [SOLVED, SOLUTION]
    assert cydoku.minimize_many(column).values[0].as_py() == KILLER
    with ProcessPoolExecutor(1) as pool:
        assert cydoku.solve_many([KILLER, PUZZLE], executor=pool).values == [SOLVED, SOLUTION]
        made = cydoku.generate_many(3, seed=1, variant="killer", executor=pool).values
    assert made[0] == KILLER


def test_a_jigsaw_has_regions_in_place_of_boxes():
    rules = [{"rule": "jigsaw", "regions": "aaab" + "cabb" + "ccdb" + "cddd"}]
    assert cydoku.conflicts(".1..1" + "." * 11, rules=rules) == []
    with pytest.raises(cydoku.InvalidPuzzle, match="region 1 has two 1s") as caught:
        cydoku.solve("..1..1" + "." * 10, rules=rules)
    assert caught.value.cells == [(0, 2), (1, 1)]
    with pytest.raises(cydoku.InvalidPuzzle, match="region 1 has two 1s"):
        cydoku.solutions("..1..1" + "." * 10, rules=rules)


def test_a_board_without_boxes_is_never_solved_without_regions():
    jigsaw = cydoku.generate(variant="jigsaw", size=5, seed=1)
    record = json.loads(jigsaw)
    assert cydoku.solve_many([jigsaw, record["puzzle"]]).status == [Status.UNIQUE, Status.INVALID]
    array = np.array([numbers(record["puzzle"])])
    assert cydoku.count_many(array, 2, rules=record["rules"]).values.tolist() == [1]
    with pytest.raises(cydoku.InvalidPuzzle, match="need the rule jigsaw"):
        cydoku.solve(record | {"rules": ["diagonal"]})


def test_pencil_marks_go_with_rules():
    assert cydoku.solve(pencil_marks(X), rules=["diagonal"]) == cydoku.solve(X, rules=["diagonal"])


def test_what_a_player_is_told():
    assert cydoku.candidates(EMPTY, rules=[CAGE])[0][:2] == [(1, 2), (1, 2)]
    assert 5 not in cydoku.candidates("5" + "." * 80, rules=["diagonal"])[8][8]
    assert cydoku.conflicts("5" + "." * 79 + "5", rules=["diagonal"]) == [(0, 0), (8, 8)]
    assert cydoku.conflicts("139" + "." * 78, rules=[CAGE]) == [(0, 0), (0, 1)]
    wrong = str(int(SOLVED[0]) % 9 + 1)
    assert cydoku.mistakes(KILLER, wrong + SOLVED[1:5] + "." * 76) == [(0, 0)]


@pytest.mark.parametrize("side", [4, 6, 9])
def test_candidates_and_conflicts_never_blame_a_solution(side):
    rng = random.Random(side)
    for _ in range(25):
        _, rules, grids = random_case(rng, side, rng.choices(kinds_for(side, RULES), k=3))
        for grid in rng.sample(grids, 5):
            is_right = meets(grid, rules)
            assert (cydoku.conflicts(grid, rules=rules) == []) == is_right, (grid, rules)
            board = "".join(rng.choice([".", digit]) for digit in grid)
            found = [digits for row in cydoku.candidates(board, rules=rules) for digits in row]
            assert not is_right or all(map(tuple.__contains__, found, numbers(grid)))
            assert not is_right or not cydoku.conflicts(board, rules=rules)


@pytest.mark.parametrize("name", ["canonical", "shuffle", "difficulty"])
def test_the_others_refuse_by_name(name):
    record = json.dumps({"puzzle": PUZZLE, "rules": [{"rule": "odd", "cells": ["r1c1"]}]})
    with pytest.raises(cydoku.InvalidPuzzle, match=f"variant.*{name}"):
        getattr(cydoku, name)(record)
    assert getattr(cydoku, f"{name}_many")([PUZZLE, record]).status[1] == Status.INVALID
    assert f"{name} is for plain Sudoku only" in run(name, "--rule", "diagonal", PUZZLE).stderr
    with pytest.raises(cydoku.InvalidPuzzle, match="classic engine"):
        cydoku.solve(record, engine="classic")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (["anti-night"], "rule 1: there is no rule 'anti-night'; did you mean 'anti-knight'"),
        (["killer"], "a rule for each cage"),
        (["x-sudoku"], "did you mean 'diagonal'"),
        (["hyper"], "did you mean 'windoku'"),
        ([{"rule": "table", "cells": ["r1c1"], "rows": [[1, 2]]}], "each row must have 1"),
        ([{"rule": "sum", "cells": ["r1c1"], "sum": 1, "weights": [1, 2]}], "a weight for each"),
        ([{"rule": "pair", "cells": ["r1c1", "r1c2"], "allowed": [[1]]}], "must have 2 digits"),
        (["diagonal", 7], "rule 2: it must be a name"),
        ([CAGE | {"total": 3}], "rule 1, cage: 'total' is no field of it; it has cells, sum"),
        ([{"rule": "sum", "cells": ["r1c1"]}], "rule 1, sum: 'sum' is missing"),
        ([CAGE | {"cells": ["r1c10"]}], "cage: 'cells' has 'r1c10', but the cells go from"),
        ([CAGE | {"cells": [[0, 0]]}], r"cage: 'cells' has \[0, 0\]"),
        ([CAGE | {"cells": "r1c1"}], "cage: 'cells' must be a list"),
        ([CAGE | {"cells": []}], "cage: 'cells' must have 1 to 256 items"),
        ([CAGE | {"sum": 3.5}], "cage: 'sum' must be a whole number"),
        ([CAGE | {"sum": True}], "cage: 'sum' must be a whole number"),
        ([CAGE | {"sum": 10**30}], "cage: 'sum' must be a whole number from 0 to 10000"),
        ([{"rule": "diagonal", "direction": "left"}], "must be one of down, up, both"),
        ([{"rule": "x", "cells": cells("11 12 13")}], "rule 1, x: it must have 2 cells"),
        ([{"rule": "between", "cells": cells("11")}], "between: it must have both its ends"),
        ([{"rule": "sandwich", "cells": cells("11 12"), "sum": 0}], "a whole row or column"),
        ([{"rule": "jigsaw", "regions": "a" * 81}], "jigsaw: 'regions' has 81 cells in 'a', not 9"),
        ([{"rule": "jigsaw", "regions": "ab"}], "must be 81 characters, not 2"),
        ([{"rule": "jigsaw", "regions": EMPTY}] * 2, "2 jigsaw rules"),
        (["diagonal"] * 1001, "1,001 rules, but the most is 1,000"),
        ([{"rule": "odd", "cells": ["r1c1"] * 256}] * 40, "past 10,000 cells"),
    ],
)
def test_a_bad_rule_is_named(rules, message):
    for call in (
        lambda: cydoku.solve(EMPTY, rules=rules),
        lambda: cydoku.solve_many([EMPTY], rules=rules),
        lambda: cydoku.solve(json.dumps({"puzzle": EMPTY, "rules": rules})),
    ):
        with pytest.raises(cydoku.InvalidPuzzle, match=message):
            call()


@pytest.mark.parametrize("puzzle", [{"puzzle": EMPTY, "cages": [1]}, {"grid": EMPTY}, KILLER[:-9]])
def test_a_record_is_never_solved_without_rules_that_it_has(puzzle):
    for value in (
        puzzle,
        puzzle if isinstance(puzzle, str) or "grid" in puzzle else json.dumps(puzzle),
    ):
        with pytest.raises(cydoku.InvalidPuzzle):
            cydoku.solve(value)


def test_plain_puzzles_load_no_rules():
    code = f"import cydoku, sys; cydoku.solve_many([[*{PUZZLE!r}]]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert [word in loaded for word in ("cydoku", "._variants", "variants")] == [True, False, False]
