"""`check` accepts any solution, and nothing else."""

import numpy as np
import pytest

import cydoku
from cydoku import Status
from tests import reference
from tests.samples import (
    CLASHING,
    EMPTY,
    OTHER_SOLUTION,
    PUZZLE,
    SEVERAL,
    SMALLEST,
    SOLUTION,
    block,
    mixed,
)


def test_check_accepts_any_solution_and_nothing_else():
    assert cydoku.check(SEVERAL, SOLUTION) is cydoku.check(SEVERAL, block(SMALLEST)) is True
    for answer in (
        OTHER_SOLUTION,
        PUZZLE,
        SOLUTION[:80] + ".",
        SOLUTION[1:],
        "",
        None,
        5,
        [1.5] * 81,
    ):
        assert cydoku.check(PUZZLE, answer) is False
    assert not cydoku.check(EMPTY, "123456789" * 9)
    with pytest.raises(cydoku.InvalidPuzzle):
        cydoku.check(CLASHING, SOLUTION)


def test_check_many():
    rng = np.random.default_rng(0)
    answers = cydoku.solve_many(mixed(1000)).values
    answers[np.arange(1000), rng.integers(0, 81, 1000)] = rng.integers(0, 11, 1000)
    expected = [
        reference.are_solutions(p[None], a[None]) for p, a in zip(mixed(1000), answers, strict=True)
    ]
    assert 20 < sum(expected) < 500
    assert cydoku.check_many(mixed(1000), answers).values.tolist() == expected
    assert cydoku.check_many([CLASHING], [SOLUTION]) == ([None], [Status.INVALID])
    with pytest.raises(ValueError, match="1 puzzles but 2 answers"):
        cydoku.check_many([PUZZLE], [SOLUTION] * 2)
