"""Exact candidates are the digits that some solution has."""

import json
import random

import pytest

import cydoku
from cydoku._variants.catalogue import RULES
from tests.boards import numbers, pair
from tests.samples import EMPTY, PUZZLE, SOLUTION, UNSOLVABLE, pencil_marks
from tests.variants.checker import meets
from tests.variants.samples import kinds_for, random_case


@pytest.mark.parametrize("side", [4, 6, 9, 16])
def test_exact_candidates_agree_with_enumeration(side):
    rng = random.Random(side)
    for number in range(12 if side < 16 else 3):
        puzzle, rules, grids = random_case(
            rng, side, rng.choices(kinds_for(side, RULES), k=number % 3)
        )
        solutions = [numbers(grid) for grid in grids if meets(grid, rules)]
        wanted = [tuple(sorted({grid[cell] for grid in solutions})) for cell in range(side * side)]
        found = cydoku.candidates(puzzle, exact=True, rules=rules)
        assert [digits for row in found for digits in row] == wanted, json.dumps(rules)


def test_exact_candidates_at_the_extremes():
    assert cydoku.candidates(EMPTY, exact=True) == cydoku.candidates(EMPTY)
    assert cydoku.candidates(pencil_marks(PUZZLE), exact=True) == cydoku.candidates(SOLUTION)
    assert cydoku.candidates(UNSOLVABLE, exact=True) == [[()] * 9] * 9
    assert cydoku.candidates(pair(25)[0], exact=True) == cydoku.candidates(pair(25)[1])
    with pytest.raises(cydoku.TimedOut):
        cydoku.candidates("." * 625, exact=True, timeout=0)
