"""`solve_many` on each kind of container, on one thread. The first is the one to compare with."""

import numpy as np
import pytest

import cydoku
from tests.reference import are_solutions
from tools.containers import CONTAINERS, as_cells


@pytest.mark.parametrize("name", CONTAINERS)
def test_container(measure, puzzles, name):
    library, make = CONTAINERS[name]
    sample = puzzles[cydoku.count_many(puzzles, 1).values == 1]
    batch = make(pytest.importorskip(library), sample)
    values = measure(lambda: cydoku.solve_many(batch, threads=1), len(sample)).values
    assert are_solutions(sample, np.array([as_cells(value) for value in values]))
