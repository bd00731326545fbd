"""Grids on which the search stalls and probes. Run for every variant."""

import numpy as np
import pytest

import cydoku
from tests import reference
from tests.samples import EMPTY, hard
from tools.puzzles import (
    count_guesses,
    disguise_marks,
    format_marks,
    random_marks,
    read_marks,
    to_array,
    to_strings,
)


def four_digit_trap():
    """It has solutions, and beside them dead ends that take millions of guesses to refute."""
    allowed = np.ones((81, 9), bool)
    held = [9, 20, 21, 22, 25, 29, 48, 49, 52, 56, 57, 58, 61, 65, 66, 67, 70]
    allowed[np.ix_(held, [0, 1, 2, 6, 7])] = False
    allowed[np.ix_([8, 18, 22, 27, 30, 31, 38, 41, 45, 50, 51, 63, 70], [3, 4, 8])] = False
    return format_marks(allowed)


def keeps_to(marks, solution):
    digits = to_array([solution])
    fits = read_marks(marks)[np.arange(81), digits[0] - 1].all()
    return fits and reference.are_solutions(to_array([EMPTY]), digits)


def test_the_trap_takes_few_guesses():
    assert count_guesses(four_digit_trap()) < 10_000
    copies = disguise_marks([four_digit_trap()] * 50, 1)
    assert np.mean([count_guesses(marks) for marks in copies]) < 10_000
    for marks in four_digit_trap(), *copies:
        assert cydoku.solve(marks) == next(cydoku.solutions(marks))
        assert keeps_to(marks, cydoku.solve(marks, mode="any"))


def test_random_pencil_marks_get_one_verdict_however_they_are_disguised():
    puzzles = random_marks(np.random.default_rng(1), 400)
    smallest, status = cydoku.solve_many(puzzles)
    assert 20 < status.count(cydoku.Status.NO_SOLUTION) < 380
    assert sum(count_guesses(marks) > 300 for marks in puzzles) > 20  # These were probed.
    assert cydoku.solve_many(disguise_marks(puzzles, 1)).status == status
    assert smallest == [next(cydoku.solutions(marks), None) for marks in puzzles]
    assert all(keeps_to(*pair) for pair in zip(puzzles, smallest, strict=True) if pair[1])


@pytest.mark.parametrize("seed", range(4))
def test_no_probe_refutes_a_grid_that_has_a_solution(seed):
    """Marks that are eliminated at random, but never those of one solution."""
    rng = np.random.default_rng(seed)
    probed = 0
    for solution in cydoku.solve_many(hard()[40 * seed : 40 * seed + 40]).values:
        allowed = rng.random((81, 9)) < 0.49
        allowed[np.arange(81), solution - 1] = True
        marks = format_marks(allowed)
        found = list(cydoku.solutions(marks))
        assert to_strings(solution[None])[0] in found
        assert found == sorted(set(found))
        assert cydoku.count(marks, None) == len(found)
        probed += count_guesses(marks) > 300
    assert probed > 1


def test_heading_for_a_probes_solution_neither_loses_nor_repeats_any():
    grids = hard()[:60].copy()
    grids[np.arange(60), grids.argmax(axis=1)] = 0
    for grid in to_strings(grids):
        assert cydoku.count(grid, None) == sum(1 for _ in cydoku.solutions(grid))
