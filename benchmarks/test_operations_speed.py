"""The batch functions other than solving, on one thread."""

import math

import numpy as np

import cydoku
from tests.reference import are_solutions, count_solutions


def test_generate(measure):
    batch = measure(lambda: cydoku.generate_many(2000, seed=1, threads=1), 2000)
    assert all(count_solutions(puzzle, 2) == 1 for puzzle in batch.values[::100])


def test_minimize(measure):
    full = cydoku.solve_many(cydoku.generate_many(2000, seed=1).values).values
    batch = measure(lambda: cydoku.minimize_many(full, threads=1), len(full))
    assert cydoku.solve_many(batch.values, mode="unique").values == full


def test_canonical(measure, puzzles):
    sample = puzzles[:5000]
    batch = measure(lambda: cydoku.canonical_many(sample, threads=1), len(sample))
    assert np.array_equal(batch.values, cydoku.canonical_many(cydoku.shuffle_many(sample)[0])[0])
    assert np.array_equal(np.count_nonzero(batch.values, 1), np.count_nonzero(sample, 1))


def test_canonical_of_full_grids(measure):
    full = cydoku.solve_many(cydoku.generate_many(2000, seed=1).values).values
    batch = measure(lambda: cydoku.canonical_many(full, threads=1), len(full))
    assert batch.values == cydoku.canonical_many(cydoku.shuffle_many(full).values).values


def test_count_by_bands(measure):
    """Relabellings share out the empty grid's solutions evenly among the fillings of a box."""
    box = "".join(row + "." * 6 for row in ("123", "456", "789")) + "." * 54
    count = measure(lambda: cydoku.count(box, None, threads=1), 1)
    assert count * math.factorial(9) == 6_670_903_752_021_072_936_960


def test_check(measure, puzzles):
    answers, status = cydoku.solve_many(puzzles)
    batch = measure(lambda: cydoku.check_many(puzzles, answers, threads=1), len(puzzles))
    assert np.array_equal(batch.values, status != cydoku.Status.NO_SOLUTION)


def test_shuffle(measure, puzzles):
    answers, status = cydoku.solve_many(puzzles)
    batch = measure(lambda: cydoku.shuffle_many(puzzles, seed=1, threads=1), len(puzzles))
    solved = status != cydoku.Status.NO_SOLUTION
    assert are_solutions(batch.values[solved], cydoku.shuffle_many(answers, seed=1).values[solved])


def test_rate(measure, puzzles):
    sample = puzzles[:500]
    batch = measure(lambda: cydoku.rate_many(sample, threads=1), len(sample))
    assert np.array_equal(batch.values != "", cydoku.count_many(sample, 2).values == 1)
