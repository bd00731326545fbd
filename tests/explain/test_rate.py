"""`rate` agrees with a reference that is written apart."""

from collections import Counter

import numpy as np

import cydoku
from tests import reference
from tests.samples import SOLUTION, mixed
from tools.puzzles import BUNDLED

FAMOUS = list(cydoku.read(BUNDLED / "famous.txt"))


def test_rate_agrees_with_the_reference():
    puzzles = [*cydoku.generate_many(60, seed=2).values, *FAMOUS[:2], SOLUTION]
    levels = cydoku.rate_many(puzzles).values
    assert levels == list(map(reference.level_of, puzzles))
    assert len(Counter(levels)) == 5


def test_rate_knows_the_number_of_solutions_without_always_searching():
    assert np.array_equal(cydoku.rate_many(mixed(3000))[1], cydoku.solve_many(mixed(3000))[1])


def test_rate_is_the_same_for_equivalent_puzzles():
    puzzles = cydoku.generate_many(3000, seed=3).values
    assert cydoku.rate_many(puzzles) == cydoku.rate_many(
        cydoku.shuffle_many(puzzles, seed=1).values
    )
