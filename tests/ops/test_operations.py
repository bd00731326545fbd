"""check, minimize, canonical, shuffle and rate."""

from collections import Counter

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
    UNSOLVABLE,
    block,
    hard,
    mixed,
)
from tools.puzzles import BUNDLED, random_sparse, to_array, to_strings

FAMOUS = list(cydoku.read(BUNDLED / "famous.txt"))
CYCLIC = "".join(
    str((3 * row + row // 3 + column) % 9 + 1) for row in range(9) for column in range(9)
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


def test_minimize_drops_clues_in_reading_order():
    puzzles = [SOLUTION, *cydoku.generate_many(700, seed=1, clues=40).values]
    minimal = cydoku.minimize_many(puzzles).values
    for puzzle, result in zip(puzzles[::25], minimal[::25], strict=True):
        for cell in range(81):
            fewer = puzzle[:cell] + "." + puzzle[cell + 1 :]
            puzzle = fewer if cydoku.count(fewer, 2) == 1 else puzzle
        assert result == puzzle
    assert minimal == list(map(cydoku.minimize, puzzles)) == cydoku.minimize_many(minimal).values
    assert cydoku.minimize(block(minimal[0].replace(".", "0"))) == block(
        minimal[0].replace(".", "0")
    )


@pytest.mark.parametrize("name", ["minimize", "rate"])
def test_only_puzzles_with_one_solution(name):
    batch = getattr(cydoku, f"{name}_many")([SEVERAL, UNSOLVABLE, CLASHING])
    assert batch == ([None] * 3, [Status.MULTIPLE, Status.NO_SOLUTION, Status.INVALID])
    with pytest.raises(cydoku.MultipleSolutions):
        getattr(cydoku, name)(SEVERAL)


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
