"""Equivalent grids share a minlex form, and `shuffle` gives each as often as any other."""

import numpy as np
import pytest

import cydoku
from tests import reference
from tests.samples import EMPTY, OTHER_SOLUTION, PUZZLE, SMALLEST, SOLUTION, UNSOLVABLE, hard, mixed
from tools.puzzles import random_sparse, to_array, to_strings

CYCLIC = "".join(
    str((3 * row + row // 3 + column) % 9 + 1) for row in range(9) for column in range(9)
)


@pytest.mark.parametrize(
    "grid",
    [
        *to_array([PUZZLE, UNSOLVABLE, SOLUTION, CYCLIC, CYCLIC[:9] + EMPTY[9:]]),
        *to_array([CYCLIC[:27] + EMPTY[27:], "".join(c if c == "1" else "." for c in CYCLIC)]),
        *random_sparse(np.random.default_rng(1), 8, fewest=3, most=20),
        hard()[0],
        *to_array([OTHER_SOLUTION, SMALLEST, "." + SOLUTION[1:], PUZZLE[:27] + SOLUTION[27:]]),
    ],
)
@pytest.mark.unsanitized
def test_canonical_is_the_brute_force_minimum(grid):
    assert cydoku.canonical(grid).tolist() == reference.smallest_form(grid)


def test_canonical_sees_through_every_disguise():
    grids = np.vstack([random_sparse(np.random.default_rng(2), 5000, 0, 40), mixed(1000), hard()])
    forms = cydoku.canonical_many(grids).values
    assert np.array_equal(
        cydoku.canonical_many(cydoku.shuffle_many(grids, seed=1).values).values, forms
    )
    assert len(np.unique(forms[-len(hard()) :], axis=0)) == len(hard())
    assert cydoku.canonical(EMPTY) == "0" * 81


def test_canonical_of_full_and_nearly_full_grids():
    full = cydoku.solve_many(np.vstack([hard(), to_array([CYCLIC])])).values
    rng = np.random.default_rng(3)
    for share in 1, 0.99, 0.9:
        grids = full * (rng.random(full.shape) < share)
        forms = cydoku.canonical_many(grids).values
        assert np.array_equal(cydoku.canonical_many(disguised(grids)).values, forms)
        assert np.array_equal(cydoku.canonical_many(forms).values, forms)
        assert all(a.tobytes() <= b.tobytes() for a, b in zip(forms, disguised(grids), strict=True))


def disguised(grids):
    return cydoku.shuffle_many(grids, seed=1).values


def test_shuffle_keeps_pairs_on_any_thread_count():
    puzzles = np.tile(hard(), (10, 1))
    shuffled = cydoku.shuffle_many(puzzles, seed=9, threads=1).values
    answers = cydoku.shuffle_many(cydoku.solve_many(puzzles).values, seed=9, threads=3).values
    assert reference.are_solutions(shuffled, answers)
    assert len(np.unique(shuffled, axis=0)) == len(puzzles)
    assert cydoku.shuffle(to_strings(puzzles)[0], seed=9) == to_strings(shuffled)[0]
    assert cydoku.shuffle(PUZZLE) != cydoku.shuffle(PUZZLE)


def test_shuffle_is_uniform():
    """Two clues of a triad go to any of 162 pairs of cells, with any of 72 pairs of digits."""
    grids = cydoku.shuffle_many(np.tile(to_array(["12" + "." * 79]), (200_000, 1)), seed=1).values
    cells = np.nonzero(grids)[1].reshape(-1, 2)
    for outcomes, kinds in (cells, 162), (np.take_along_axis(grids, cells, 1), 72):
        counts = np.unique(outcomes, axis=0, return_counts=True)[1]
        assert len(counts) == kinds
        assert ((counts - counts.mean()) ** 2 / counts.mean()).sum() < 1.6 * kinds  # chi squared
